// How the tests of a built-in exercise came out. Nothing here runs a program.
#pragma once

#include <map>
#include <span>

#include "harness/judge/run/trial.hpp"
#include "harness/score/score.hpp"

namespace gabarito::judge {

/// One staging of a test.
struct ProofRun {
  const Claim* claim;
  /// The input's, and then the controls'. Those are run only once the program has failed some input.
  std::vector<const Trial*> trials;
};

struct ProofTest {
  std::string rule;
  std::span<const Proof> stagings;
  /// Its place among its rule's tests. The first few places are spread over all of them.
  std::size_t rank = 0;
  /// The first stagings, as far as they were run.
  std::vector<ProofRun> runs{};
};

/// Points into itself, so it can only be moved.
struct ProofLog {
  ProofLog() = default;
  ProofLog(ProofLog&&) = default;
  ProofLog& operator=(ProofLog&&) = default;
  ProofLog(const ProofLog&) = delete;
  ProofLog& operator=(const ProofLog&) = delete;
  ~ProofLog() = default;

  const Exercise* exercise = nullptr;
  std::shared_ptr<const std::vector<Proof>> proofs;
  /// By the text of the input.
  std::map<std::string, Trial> trials;
  /// Those of the judged rules, the plainest first.
  std::vector<ProofTest> tests;
  /// The program breaks down in every case, so what it printed until then stands for its answers.
  bool is_cut_short = true;

  const Answer& answer_of(const Trial& trial) const { return is_cut_short ? trial.printed : trial.answer; }
};

/// The answer that some mistakes give on a case, or an empty one where they give none.
using Foreteller = std::function<Answer(const Case&)>;

enum class ProofSign : std::uint8_t { passes, excused, fails, shows_nothing };

/// What a staging shows against the right answers, or against those that `foretell` gives.
ProofSign sign_of(const ProofLog& log, const ProofRun& run, const Foreteller& foretell = {});

struct Excuses {
  /// The named mistakes that may excuse a rule's tests; null for none.
  std::function<Foreteller(const std::string& rule)> of_rule{};
  /// They explain every answer of the check, so they also excuse a test that they leave nothing to show.
  bool are_whole = false;
};

struct Outcomes {
  score::Counts counts{};
  /// The staging that decided each failed test, by rule. They point into the log, the plainest first.
  std::map<std::string, std::vector<const ProofRun*>> failed{};

  /// Whether fewer than half of the rules earn their points.
  bool shows_little() const;
};

/// A test is decided by its first staging whose controls are right, or failing that by the first whose
/// controls are as the named mistakes foretell.
Outcomes outcomes_of(const ProofLog& log, const Excuses& excuses = {});

}  // namespace gabarito::judge
