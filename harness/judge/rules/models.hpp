// Looks for the known mistakes that give a program's answers. It plays the models, and never runs the
// program.
#pragma once

#include "harness/judge/rules/prove.hpp"

namespace gabarito::judge {

/// The values that a program with these readings and mistakes prints; none if it hangs or crashes.
Answer foretold(const Exercise& exercise, const Case& test, const Readings& readings,
                const Mistakes& mistakes);

/// Whether such a program gives the trial's answer, or like it gives none.
bool reproduces(const Exercise& exercise, const Trial& trial, const Readings& readings,
                const Mistakes& mistakes);

/// Whether a program must keep the rule to get the case right. The exercise has proofs.
bool needs_rule(const Exercise& exercise, const Case& test, const std::string& rule);

Mistakes minus(Mistakes mistakes, std::size_t mistake);

/// All that it is given must outlive it.
class Explainer {
 public:
  using Trials = std::vector<const Trial*>;

  Explainer(const CaseStream& stream, const ProofLog& proofs, const CaseLog& log);

  /// Small failures first, and then those that were added.
  const Trials& trials() const { return trials_; }
  void add(const Trial& trial) { trials_.push_back(&trial); }
  /// How many cases a guess is held against.
  std::size_t case_count() const { return trials_.size() + recalled_; }

  /// Adds one mistake at a time: the one that leaves the fewest trials unexplained.
  Mistakes guess();
  /// The sets of mistakes that explain every trial, starting from a guess.
  std::vector<Mistakes> whole_explanations(const Mistakes& guessed);
  /// Those of the mistakes that can be named though something else is wrong too.
  Mistakes standing_alone(Mistakes named);

  bool agrees(const Trial& trial, const Mistakes& guess);
  bool fits(const Mistakes& guess);
  /// How the tests come out where the mistakes of other rules excuse them.
  Outcomes charged(const Mistakes& named, bool are_whole);

 private:
  const std::string& rule_of(std::size_t mistake) const { return exercise_.catalogue.mistakes[mistake].rule; }
  bool has_answers() const;
  Answer foretell(const Case& test, const Mistakes& mistakes);
  std::size_t misses(const Mistakes& guess, const Trials& trials, std::size_t most = SIZE_MAX);
  Foreteller foreteller(const Mistakes& guess);
  Outcomes beyond(const Mistakes& guess);
  Mistakes additions(const Mistakes& named, const std::function<bool(const Mistakes&)>& is_wanted);
  Mistakes completing(const Mistakes& named);
  Mistakes mending(const Mistakes& named, const Outcomes& outcomes);
  std::size_t keep_best(const Mistakes& named, Mistakes& candidates, const Trials& trials,
                        std::size_t before);
  std::vector<Mistakes> rivals_of(const Mistakes& named);
  std::vector<Mistakes> pairs();
  bool stands(std::size_t mistake, const Mistakes& named, const Outcomes& with);

  const CaseStream& stream_;
  const ProofLog& proofs_;
  const CaseLog& log_;
  const Exercise& exercise_;
  /// How many of the cases that passed and were forgotten are made again, to hold a guess against.
  std::size_t recalled_;
  Trials proof_trials_;
  Trials trials_;
  /// For each mistake that was guessed, those that did as well.
  std::map<std::size_t, Mistakes> ties_;
  std::map<const Case*, std::map<std::string, Answer>> read_;
};

}  // namespace gabarito::judge
