#include "harness/pipeline/explain.hpp"

#include <algorithm>

#include "harness/pipeline/causes.hpp"
#include "properties/common/mistakes.hpp"

namespace gabarito::pipeline {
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
    const Weighing weighing = weigh(named);
    Mistakes best = weighing.broken.empty() ? completing(named) : mending(named, weighing);
    if (!weighing.broken.empty()) keep_best(named, best, proof_trials_, misses(named, proof_trials_));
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
  const bool may_be_pair =
      2 * weigh(guessed).holding.size() < proofs_.rules.size() || (!guessed.empty() && guessed.size() <= 2);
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

ProofOutcome Explainer::outcome(const ProofRun& run, const Mistakes& guess) {
  const Foreteller foreteller = [&](const Case& test) { return foretell(test, guess); };
  ProofOutcome seen = outcome_of(run, guess.empty() ? Foreteller() : foreteller);
  // A program that does nothing passes a proof in which nothing is due to happen.
  const auto is_telling = [&](const Observation& one) {
    return !one.due.empty() && exercise_.checker->is_telling(one.due);
  };
  seen.is_vacuous =
      seen.is_vacuous || (!is_telling(seen.test) && std::ranges::none_of(seen.controls, is_telling));
  return seen;
}

Weighing Explainer::weigh(const Mistakes& guess) {
  std::vector<ProofOutcome> outcomes;
  outcomes.reserve(proofs_.runs.size());
  for (const ProofRun& run : proofs_.runs) outcomes.push_back(outcome(run, guess));
  return weigh_proofs(std::move(outcomes));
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
Mistakes Explainer::mending(const Mistakes& named, const Weighing& weighing) {
  return additions(named, [&](const Mistakes& guess) {
    const auto is_mended = [&](std::size_t index) {
      const ProofRun& run = proofs_.runs[index];
      const bool is_touched = foretell(*run.test->test, guess) != foretell(*run.test->test, named);
      return (is_touched || run.claim->demand == Demand::steadiness) &&
             sign_of(outcome(run, guess), weighing.absent) == ProofSign::passes;
    };
    return std::ranges::any_of(weighing.broken, [&](const BrokenRule& broken) {
      if (!is_mended(broken.failed.front())) return false;
      const std::size_t tried = std::min(broken.failed.size(), most_proofs_tried);
      std::size_t mended = 1;
      for (std::size_t nth = 1; nth < tried; ++nth)
        mended += is_mended(broken.failed[nth * broken.failed.size() / tried]) ? 1U : 0U;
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

/// A name must give some of the wrong answers exactly, leave no failed proof of its rule unexplained, and
/// foretell no wrong answer to a proof that the program passes. What it leaves must be a fault apart, and not
/// the rest of a wider one.
bool Explainer::stands(std::size_t mistake, const Mistakes& named, const Weighing& with) {
  const Mistakes rest = minus(named, mistake);
  const Weighing without = weigh(rest);
  const BrokenRule* own = without.find(rule_of(mistake));
  const auto is_its_doing = [&](const Trial* trial) {
    return !trial->has_right_values() && agrees(*trial, named) && !agrees(*trial, rest);
  };
  if (own == nullptr || std::ranges::count_if(trials_, is_its_doing) < least_answers) return false;
  for (std::size_t index = 0; index < with.signs.size(); ++index) {
    if (with.signs[index] == ProofSign::fails &&
        (sign_of(without.outcomes[index], with.absent) == ProofSign::passes ||
         with.outcomes[index].claim->rule == own->rule))
      return false;
  }
  const auto is_touched = [&](std::size_t index) {
    return with.outcomes[index].test.due != without.outcomes[index].test.due;
  };
  return std::ranges::none_of(with.broken, [&](const BrokenRule& broken) {
    // A rule that fails only where this mistake was due to show is no second fault: the name does not fit.
    const bool is_misfit =
        without.find(broken.rule) == nullptr && std::ranges::all_of(broken.failed, is_touched);
    return is_misfit || accounts_for({without, *own}, {with, broken});
  });
}

Mistakes Explainer::standing_alone(Mistakes named) {
  while (!named.empty()) {
    const Weighing with = weigh(named);
    // A program that does little of the job is like some mistake on a few proofs, by chance.
    if (2 * with.holding.size() < proofs_.rules.size()) return {};
    const auto fallen = std::find_if(named.rbegin(), named.rend(),
                                     [&](std::size_t mistake) { return !stands(mistake, named, with); });
    if (fallen == named.rend()) break;
    named.erase(std::next(fallen).base());
  }
  return named;
}

}  // namespace gabarito::pipeline
