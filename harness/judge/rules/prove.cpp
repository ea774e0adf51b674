#include "harness/judge/rules/prove.hpp"

#include <algorithm>

#include "harness/process/progress.hpp"

namespace gabarito::judge {
namespace {

/// Claims of each rule for a program that is slow to run: while it passes, and once it has failed.
constexpr std::size_t few_claims = 4;
constexpr std::size_t more_claims = 9;
/// Runs that may use up a limit: for one rule, in all, and before any run has ended by itself.
constexpr int costly_runs_a_rule = 3;
constexpr int costly_proof_runs = 24;
constexpr std::size_t costly_runs_at_first = 5;

std::vector<ProofTest> tests_of(const std::vector<Proof>& proofs, const CaseStream& stream) {
  const Catalogue& catalogue = stream.exercise.catalogue;
  std::vector<ProofTest> tests;
  // Multiples of the golden section, of which the least few fractions are always evenly spread.
  std::map<std::string, std::map<std::uint16_t, std::size_t>> spread;
  for (auto begin = proofs.begin(), end = begin; begin != proofs.end(); begin = end) {
    const Claim& claim = begin->claim;
    while (end != proofs.end() && end->claim.name == claim.name && end->claim.rule == claim.rule) ++end;
    if (!is_judged(*catalogue.find_rule(claim.rule), catalogue, stream.settings)) continue;
    spread[claim.rule].emplace(static_cast<std::uint16_t>(spread[claim.rule].size() * 40503), tests.size());
    tests.push_back({claim.rule, {begin, end}});
  }
  for (const auto& [rule, places] : spread) {
    for (std::size_t rank = 0; const auto& [fraction, place] : places) tests[place].rank = rank++;
  }
  return tests;
}

struct Prover {
  Batches& batches;
  ProofLog log{};
  std::map<std::string, int> costly{};
  int all_costly = 0;
  bool has_failed = false;

  /// The first tests are settled before the next are begun, so that a program that hangs still shows
  /// something of each rule.
  ProofLog prove(const CaseStream& stream, std::size_t while_passing, std::size_t once_failed) {
    log.exercise = &stream.exercise;
    log.proofs =
        log.exercise->proofs->of_seed(stream.own_seed.value_or(properties::public_proofs), stream.readings);
    log.tests = tests_of(*log.proofs, stream);
    const auto most = [&] { return has_failed ? once_failed : while_passing; };
    const auto is_like_first = [&](const auto& entry) {
      return log.answer_of(entry.second) == log.answer_of(log.trials.begin()->second);
    };
    for (const std::size_t ranks : {std::size_t{1}, std::size_t{2}, few_claims, SIZE_MAX}) {
      while (advance(std::min(ranks, most()))) continue;
      // One and the same answer to every rule's first test, or none: more would show nothing.
      if (has_failed && std::ranges::all_of(log.trials, is_like_first)) break;
    }
    std::erase_if(log.tests, [&](const ProofTest& test) { return test.rank >= most(); });
    return std::move(log);
  }

  /// Those of its next staging, if it needs one. The case is last, so that a hang leaves its controls run.
  std::vector<InputPtr> next_inputs(const ProofTest& test) const {
    if (!test.runs.empty() && (test.runs.size() == test.stagings.size() ||
                               sign_of(log, test.runs.back()) != ProofSign::shows_nothing ||
                               std::ranges::any_of(test.runs.back().trials, &Trial::is_costly)))
      return {};
    std::vector<InputPtr> inputs =
        has_failed ? test.stagings[test.runs.size()].controls : std::vector<InputPtr>();
    inputs.push_back(test.stagings[test.runs.size()].input);
    return inputs;
  }

  /// Runs the next staging of each open test below a rank. False if that brought nothing new.
  bool advance(std::size_t ranks) {
    std::vector<std::pair<InputPtr, std::string>> missing;
    std::set<std::string> listed;
    for (const ProofTest& test : log.tests) {
      if (test.rank >= ranks || costly[test.rule] >= costly_runs_a_rule) continue;
      for (const InputPtr& input : next_inputs(test)) {
        const std::string text = input->spell(0);
        if (!log.trials.contains(text) && listed.insert(text).second) missing.emplace_back(input, test.rule);
      }
    }
    const bool had_failed = has_failed;
    if (all_costly < costly_proof_runs) run(missing);
    bool grew = has_failed != had_failed;
    for (ProofTest& test : log.tests) {
      // Those that were run without their controls are done again.
      if (has_failed != had_failed) test.runs.clear();
      std::vector<const Trial*> trials;
      for (const InputPtr& input : test.rank < ranks ? next_inputs(test) : std::vector<InputPtr>()) {
        const auto found = log.trials.find(input->spell(0));
        trials.push_back(found == log.trials.end() ? nullptr : &found->second);
      }
      if (trials.empty() || std::ranges::count(trials, nullptr) > 0) continue;
      std::ranges::rotate(trials, trials.end() - 1);
      test.runs.push_back({&test.stagings[test.runs.size()].claim, std::move(trials)});
      grew = true;
    }
    return grew;
  }

  void run(const std::vector<std::pair<InputPtr, std::string>>& inputs) {
    process::Stage stage("tests", inputs.size());
    const auto make = [&](std::size_t index) {
      stage.advance();
      const auto& [input, rule] = inputs[index];
      return costly.at(rule) < costly_runs_a_rule ? log.exercise->answered(input) : nullptr;
    };
    const auto goes_on = [&, hung = std::size_t{0}](std::size_t index) mutable {
      ++costly.at(inputs[index].second);
      all_costly += batches.subject().is_hard_to_hurry() ? 2 : 1;
      // Where the very first runs all hang, the rest would too.
      if (log.trials.empty() && hung == index) ++hung;
      if (hung == costly_runs_at_first) all_costly = costly_proof_runs;
      return all_costly < costly_proof_runs;
    };
    for (std::optional<Trial>& trial : batches.run(inputs.size(), make, goes_on)) {
      if (!trial) continue;
      has_failed = has_failed || !trial->has_right_values();
      log.is_cut_short = log.is_cut_short && !trial->finished();
      const std::string text = trial->test->input->spell(0);
      log.trials.emplace(text, std::move(*trial));
    }
  }
};

}  // namespace

ProofLog run_proofs(Batches& batches, const CaseStream& stream) {
  if (!stream.exercise.proofs) return {};
  const bool is_slow = is_slow_to_run(batches.subject());
  return Prover{batches}.prove(stream, is_slow ? few_claims : SIZE_MAX, is_slow ? more_claims : SIZE_MAX);
}

score::Counts proof_counts(const ProofLog& log) { return outcomes_of(log).counts; }

score::Counts fresh_proof_counts(Batches& batches, const CaseStream& own, std::size_t most) {
  return own.exercise.proofs ? proof_counts(Prover{batches}.prove(own, most, most)) : score::Counts();
}

}  // namespace gabarito::judge
