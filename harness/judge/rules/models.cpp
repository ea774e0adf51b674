#include "harness/judge/rules/models.hpp"

#include <algorithm>

#include "properties/common/mistakes.hpp"

namespace gabarito::judge {
namespace {

constexpr std::size_t most_named = 5;
constexpr std::size_t most_rivals = 40;
/// Of one rule's failed proofs, when looking for mistakes worth a closer look.
constexpr std::size_t most_proofs_tried = 9;
/// The broadest come first, and each costs a pass over the whole catalogue.
constexpr std::size_t most_first_of_pair = 80;
/// Any program that never answers is like one that always hangs, so a name needs some answers to stand on.
constexpr std::ptrdiff_t least_answers = 4;

Mistakes plus(Mistakes mistakes, std::size_t mistake) {
  mistakes.push_back(mistake);
  return mistakes;
}

/// Small failures first: they refute most guesses at once, and cheaply.
void sort_for_refuting(Explainer::Trials& trials) {
  std::vector<std::tuple<bool, std::size_t, std::size_t, const Trial*>> keyed;
  for (const Trial* trial : trials)
    keyed.emplace_back(trial->has_right_values(), trial->test->input->size(), keyed.size(), trial);
  std::ranges::sort(keyed);
  std::ranges::transform(keyed, trials.begin(), [](const auto& entry) { return std::get<3>(entry); });
}

}  // namespace

Mistakes minus(Mistakes mistakes, std::size_t mistake) {
  std::erase(mistakes, mistake);
  return mistakes;
}

Answer foretold(const Exercise& exercise, const Case& test, const Readings& readings,
                const Mistakes& mistakes) {
  const std::string output =
      exercise.models ? exercise.models->output(*test.input, readings, mistakes) : test.expected.text;
  if (output == properties::no_answer) return {};
  return output == test.expected.text ? test.expected.answer
                                      : exercise.checker->compare(test, output, {}).answer;
}

bool reproduces(const Exercise& exercise, const Trial& trial, const Readings& readings,
                const Mistakes& mistakes) {
  return (trial.finished() || !mistakes.empty()) &&
         foretold(exercise, *trial.test, readings, mistakes) == trial.answer;
}

bool needs_rule(const Exercise& exercise, const Case& test, const std::string& rule) {
  const std::vector<Skill> skills = exercise.proofs->skills(*test.input);
  return std::ranges::find(skills, rule, &Skill::rule) != skills.end();
}

Explainer::Explainer(const CaseStream& stream, const ProofLog& proofs, const CaseLog& log)
    : stream_(stream),
      proofs_(proofs),
      log_(log),
      exercise_(stream.exercise),
      recalled_(exercise_.affordable(log.forgotten_end - log.forgotten_begin)) {
  for (const auto& [text, trial] : proofs.trials) proof_trials_.push_back(&trial);
  sort_for_refuting(proof_trials_);
  trials_ = proof_trials_;
  for (const Trial& trial : log.trials) trials_.push_back(&trial);
  sort_for_refuting(trials_);
}

Mistakes Explainer::guess() {
  Mistakes named;
  if (!exercise_.models || !has_answers()) return named;
  for (std::size_t left = misses(named, trials_); left > 0 && named.size() < most_named;) {
    const Outcomes outcomes = beyond(named);
    Mistakes best = outcomes.failed.empty() ? completing(named) : mending(named, outcomes);
    if (!outcomes.failed.empty()) keep_best(named, best, proof_trials_, misses(named, proof_trials_));
    left = keep_best(named, best, trials_, left);
    if (best.empty()) break;
    named.push_back(best.front());
    ties_[best.front()] = std::move(best);
  }
  return named;
}

std::vector<Mistakes> Explainer::whole_explanations(const Mistakes& guessed) {
  std::vector<Mistakes> rivals = rivals_of(guessed);
  if (!rivals.empty() || !exercise_.models || !has_answers() || trials_.front()->has_right_values())
    return rivals;
  // Two mistakes that spoil the same proofs cannot be found one at a time.
  const bool may_be_pair = beyond(guessed).shows_little() || (!guessed.empty() && guessed.size() <= 2);
  return may_be_pair ? pairs() : rivals;
}

bool Explainer::has_answers() const {
  return std::ranges::count_if(trials_, &Trial::finished) >= least_answers;
}

/// Reading an output costs more than playing a game, and many mistakes give the same one.
Answer Explainer::foretell(const Case& test, const Mistakes& mistakes) {
  std::string output = exercise_.models->output(*test.input, stream_.readings, mistakes);
  if (output == test.expected.text) return test.expected.answer;
  if (output == properties::no_answer) return {};
  const auto [known, is_new] = read_[&test].try_emplace(std::move(output));
  if (is_new) known->second = exercise_.checker->compare(test, known->first, {}).answer;
  return known->second;
}

bool Explainer::agrees(const Trial& trial, const Mistakes& guess) {
  return guess.empty() ? trial.has_right_values() : foretell(*trial.test, guess) == trial.answer;
}

/// How many of the trials the guess does not explain; it stops counting past `most`.
std::size_t Explainer::misses(const Mistakes& guess, const Trials& trials, std::size_t most) {
  std::size_t count = 0;
  for (auto trial = trials.begin(); trial != trials.end() && count <= most; ++trial)
    count += agrees(**trial, guess) ? 0U : 1U;
  return count;
}

bool Explainer::fits(const Mistakes& guess) {
  if (misses(guess, trials_, 0) > 0) return false;
  for (std::size_t index = 0; index < recalled_ && !guess.empty(); ++index) {
    const CasePtr test = stream_.at(log_.forgotten_begin + index);
    if (foretold(exercise_, *test, stream_.readings, guess) != test->expected.answer) return false;
  }
  return true;
}

Foreteller Explainer::foreteller(const Mistakes& guess) {
  if (guess.empty()) return {};
  return [this, guess](const Case& test) { return foretell(test, guess); };
}

/// What the tests show beyond the mistakes.
Outcomes Explainer::beyond(const Mistakes& guess) {
  return outcomes_of(proofs_, {[&](const std::string&) { return foreteller(guess); }});
}

Outcomes Explainer::charged(const Mistakes& named, bool are_whole) {
  const auto of_other_rules = [&](const std::string& rule) {
    Mistakes others = named;
    std::erase_if(others, [&](std::size_t mistake) { return rule_of(mistake) == rule; });
    return foreteller(others);
  };
  return outcomes_of(proofs_, {of_other_rules, are_whole});
}

Mistakes Explainer::additions(const Mistakes& named, const std::function<bool(const Mistakes&)>& is_wanted) {
  Mistakes found;
  for (std::size_t mistake = 0; mistake < exercise_.catalogue.mistakes.size(); ++mistake) {
    const auto composes = [&](std::size_t other) { return exercise_.models->compose(mistake, other); };
    if (std::ranges::all_of(named, composes) && is_wanted(plus(named, mistake))) found.push_back(mistake);
  }
  return found;
}

/// The mistakes that explain all that is left.
Mistakes Explainer::completing(const Mistakes& named) {
  const Trial* first =
      *std::ranges::find_if(trials_, [&](const Trial* trial) { return !agrees(*trial, named); });
  return additions(named, [&](const Mistakes& guess) { return agrees(*first, guess) && fits(guess); });
}

/// The mistakes that explain the first failed proof of a broken rule, and a good share of its others.
Mistakes Explainer::mending(const Mistakes& named, const Outcomes& outcomes) {
  return additions(named, [&](const Mistakes& guess) {
    const auto is_mended = [&](const ProofRun* run) {
      const Case& test = *run->trials.front()->test;
      return (foretell(test, guess) != foretell(test, named) || run->claim->demand == Demand::steadiness) &&
             sign_of(proofs_, *run, foreteller(guess)) == ProofSign::passes;
    };
    return std::ranges::any_of(outcomes.failed, [&](const auto& broken) {
      const std::vector<const ProofRun*>& failed = broken.second;
      if (!is_mended(failed.front())) return false;
      const std::size_t tried = std::min(failed.size(), most_proofs_tried);
      std::size_t mended = 1;
      for (std::size_t nth = 1; nth < tried; ++nth)
        mended += is_mended(failed[nth * failed.size() / tried]) ? 1U : 0U;
      return 3 * mended >= tried;
    });
  });
}

/// Keeps the candidates that leave the fewest trials unexplained, and no more than `before`. Returns how
/// many.
std::size_t Explainer::keep_best(const Mistakes& named, Mistakes& candidates, const Trials& trials,
                                 std::size_t before) {
  Mistakes best;
  for (const std::size_t mistake : candidates) {
    const std::size_t left = misses(plus(named, mistake), trials, before);
    if (left < before) best.clear();
    if (left <= before && best.size() < most_rivals) best.push_back(mistake);
    before = std::min(before, left);
  }
  candidates = std::move(best);
  return before;
}

/// The guess, and the same with one mistake put in another's place, as far as they explain everything.
std::vector<Mistakes> Explainer::rivals_of(const Mistakes& named) {
  if (named.empty() || !fits(named)) return {};
  std::vector<Mistakes> rivals{named};
  for (std::size_t place = 0; place < named.size(); ++place) {
    for (const std::size_t other : ties_[named[place]]) {
      Mistakes rival = named;
      rival[place] = other;
      if (rival != named && fits(rival)) rivals.push_back(rival);
    }
  }
  return rivals;
}

/// One of a pair must show, by itself, on the smallest failure.
std::vector<Mistakes> Explainer::pairs() {
  std::vector<Mistakes> found;

  std::size_t tried = 0;
  const Case& smallest = *trials_.front()->test;
  for (const std::size_t first : additions(
           {}, [&](const Mistakes& one) { return foretell(smallest, one) != smallest.expected.answer; })) {
    if (found.size() >= most_rivals || ++tried > most_first_of_pair) break;
    for (const std::size_t second : additions({first}, [&](const Mistakes& both) { return fits(both); }))
      found.push_back({first, second});
  }
  return found;
}

/// A name must give some of the wrong answers exactly, leave no failed test of its rule unexplained, and
/// foretell no wrong answer to a proof that the program passes. What it leaves must be a fault apart, and not
/// the rest of a wider one, as it may well be beside a mistake that is confined to some pieces.
bool Explainer::stands(std::size_t mistake, const Mistakes& named, const Outcomes& with) {
  const Mistakes rest = minus(named, mistake);
  const auto is_its_doing = [&](const Trial* trial) {
    return !trial->has_right_values() && agrees(*trial, named) && !agrees(*trial, rest);
  };
  const auto refutes = [&](const Trial* trial) { return agrees(*trial, rest) && !agrees(*trial, named); };
  const auto is_touched = [&](const ProofRun* run) {
    return foretell(*run->trials.front()->test, named) != foretell(*run->trials.front()->test, rest);
  };
  const std::vector<const ProofRun*> own = beyond(rest).failed[rule_of(mistake)];
  // A rule is no second fault if it fails only where this mistake was due to show, or if the mistake shows
  // only where that rule is needed.
  const auto is_misfit = [&](const auto& broken) {
    const auto needs_it = [&](const ProofRun* run) {
      return needs_rule(exercise_, *run->trials.front()->test, broken.first);
    };
    return broken.first == rule_of(mistake) || std::ranges::all_of(broken.second, is_touched) ||
           std::ranges::all_of(own, needs_it);
  };
  return exercise_.catalogue.mistakes[mistake].scope.empty() && !own.empty() &&
         std::ranges::count_if(trials_, is_its_doing) >= least_answers &&
         std::ranges::none_of(proof_trials_, refutes) && std::ranges::none_of(with.failed, is_misfit);
}

Mistakes Explainer::standing_alone(Mistakes named) {
  while (!named.empty()) {
    const Outcomes with = beyond(named);
    // A program that does little of the job is like some mistake on a few proofs, by chance. And a fault
    // that fails no test of its own may be the rest of a named one.
    if (with.shows_little() || with.failed.empty()) return {};
    const auto fallen = std::find_if(named.rbegin(), named.rend(),
                                     [&](std::size_t mistake) { return !stands(mistake, named, with); });
    if (fallen == named.rend()) break;
    named.erase(std::next(fallen).base());
  }
  return named;
}

}  // namespace gabarito::judge
