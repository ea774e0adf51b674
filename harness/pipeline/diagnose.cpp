#include "harness/pipeline/diagnose.hpp"

#include <algorithm>
#include <deque>

#include "harness/pipeline/shrink.hpp"
#include "properties/common/mistakes.hpp"

namespace gabarito::pipeline {
namespace {

constexpr std::size_t most_named = 5;
constexpr std::size_t most_rivals = 40;
/// Of one rule's failed proofs, when looking for mistakes worth a closer look.
constexpr std::size_t most_proofs_tried = 9;
/// The broadest come first, and each costs a pass over the whole catalogue.
constexpr std::size_t most_first_of_pair = 80;
/// New cases that are looked through for ones that tell rivals apart, or that a mistake gets wrong.
constexpr std::size_t searched_cases = 1500;
constexpr std::size_t most_deciding_runs = 12;
constexpr std::size_t challenges = 5;
constexpr std::size_t shrinking_starts = 3;
constexpr std::size_t most_shrinking_steps = 4000;
/// Any program that never answers is like one that always hangs, so a name needs some answers to stand on.
constexpr std::size_t least_answers = 4;

using Trials = std::vector<const Trial*>;

Mistakes plus(Mistakes mistakes, std::size_t mistake) {
  mistakes.push_back(mistake);
  return mistakes;
}

Mistakes minus(Mistakes mistakes, std::size_t mistake) {
  std::erase(mistakes, mistake);
  return mistakes;
}

/// Small failures first: they refute most guesses at once, and cheaply.
void sort_for_refuting(Trials& trials) {
  std::vector<std::tuple<bool, std::size_t, std::size_t, const Trial*>> keyed;
  for (const Trial* trial : trials)
    keyed.emplace_back(trial->has_right_values(), trial->test->input->size(), keyed.size(), trial);
  std::ranges::sort(keyed);
  std::ranges::transform(keyed, trials.begin(), [](const auto& entry) { return std::get<3>(entry); });
}

class Diagnoser {
 public:
  Diagnoser(Subject& subject, const CaseStream& stream, const ProofLog& proofs, const CaseLog& log)
      : subject_(subject),
        stream_(stream),
        proofs_(proofs),
        log_(log),
        exercise_(subject.exercise()),
        recalled_(exercise_.affordable(log.forgotten_end - log.forgotten_begin)) {
    for (const auto& [text, trial] : proofs.trials) proof_trials_.push_back(&trial);
    sort_for_refuting(proof_trials_);
    trials_ = proof_trials_;
    for (const Trial& trial : log.trials) trials_.push_back(&trial);
    sort_for_refuting(trials_);
  }

  /// Adds one mistake at a time: the one that leaves the fewest trials unexplained.
  Mistakes guess() {
    Mistakes named;
    const auto answers = std::ranges::count_if(trials_, &Trial::finished);
    if (!exercise_.models || answers < static_cast<std::ptrdiff_t>(least_answers)) return named;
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

  Diagnosis conclude(bool may_name) {
    Mistakes named = may_name ? guess() : Mistakes();
    std::vector<Mistakes> rivals = rivals_of(named);
    // Two mistakes that spoil the same proofs cannot be found one at a time.
    if (may_name && exercise_.models && rivals.empty() && !trials_.empty() &&
        !trials_.front()->has_right_values() &&
        (2 * weigh(named).holding.size() < proofs_.rules.size() || (!named.empty() && named.size() <= 2))) {
      rivals = pairs();
    }
    settle(rivals);
    const bool is_whole = !rivals.empty();
    named = is_whole ? rivals.front() : standing_alone(named);
    // A later mistake may explain all that an earlier one did.
    for (const std::size_t mistake : Mistakes(named)) {
      if (is_whole && fits(minus(named, mistake))) std::erase(named, mistake);
    }

    Diagnosis diagnosis{named};
    for (const std::size_t mistake : named) {
      const std::string& id = info(mistake).id;
      // Two steps can go wrong from one misunderstanding.
      if (std::ranges::any_of(diagnosis.faults,
                              [&](const Fault& fault) { return info(*fault.mistake).id == id; }))
        continue;
      std::optional<Fault> fault = demonstrate(named, mistake, is_whole);
      if (!fault) return conclude(false);
      diagnosis.faults.push_back(std::move(*fault));
    }
    for (const Trial* trial : trials_) {
      if (!agrees(*trial, named)) diagnosis.unexplained.push_back(*trial);
    }
    std::ranges::stable_sort(diagnosis.unexplained, {},
                             [](const Trial& trial) { return trial.test->input->size(); });
    diagnosis.weighing = weigh(named);
    return diagnosis;
  }

 private:
  const MistakeInfo& info(std::size_t mistake) const { return exercise_.catalogue.mistakes[mistake]; }

  /// Reading an output costs more than playing a game, and many mistakes give the same one.
  Answer foretell(const Case& test, const Mistakes& mistakes) {
    std::string output = exercise_.models->output(*test.input, stream_.readings, mistakes);
    if (output == test.expected.text) return test.expected.answer;
    if (output == properties::no_answer) return {};
    const auto [known, is_new] = read_[&test].try_emplace(std::move(output));
    if (is_new) known->second = exercise_.checker->compare(test, known->first, {}).answer;
    return known->second;
  }

  bool agrees(const Trial& trial, const Mistakes& guess) {
    return guess.empty() ? trial.has_right_values() : foretell(*trial.test, guess) == trial.answer;
  }

  /// How many of the trials the guess does not explain; it stops counting past `most`.
  std::size_t misses(const Mistakes& guess, const Trials& trials, std::size_t most = SIZE_MAX) {
    std::size_t count = 0;
    for (auto trial = trials.begin(); trial != trials.end() && count <= most; ++trial)
      count += agrees(**trial, guess) ? 0U : 1U;
    return count;
  }

  bool fits(const Mistakes& guess) {
    if (misses(guess, trials_, 0) > 0) return false;
    for (std::size_t index = 0; index < recalled_ && !guess.empty(); ++index) {
      const CasePtr test = stream_.at(log_.forgotten_begin + index);
      if (foretold(exercise_, *test, stream_.readings, guess) != test->expected.answer) return false;
    }
    return true;
  }

  ProofOutcome outcome(const ProofRun& run, const Mistakes& guess) {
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

  Weighing weigh(const Mistakes& guess) {
    std::vector<ProofOutcome> outcomes;
    outcomes.reserve(proofs_.runs.size());
    for (const ProofRun& run : proofs_.runs) outcomes.push_back(outcome(run, guess));
    return weigh_proofs(std::move(outcomes));
  }

  template <class Wanted>
  Mistakes additions(const Mistakes& named, Wanted is_wanted) {
    Mistakes found;
    for (std::size_t mistake = 0; mistake < exercise_.catalogue.mistakes.size(); ++mistake) {
      const auto composes = [&](std::size_t other) { return exercise_.models->compose(mistake, other); };
      if (std::ranges::all_of(named, composes) && is_wanted(plus(named, mistake))) found.push_back(mistake);
    }
    return found;
  }

  /// The mistakes that explain all that is left.
  Mistakes completing(const Mistakes& named) {
    const Trial* first =
        *std::ranges::find_if(trials_, [&](const Trial* trial) { return !agrees(*trial, named); });
    return additions(named, [&](const Mistakes& guess) { return agrees(*first, guess) && fits(guess); });
  }

  /// The mistakes that explain the first failed proof of a broken rule, and a good share of its others.
  Mistakes mending(const Mistakes& named, const Weighing& weighing) {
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
  std::size_t keep_best(const Mistakes& named, Mistakes& candidates, const Trials& trials,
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
  std::vector<Mistakes> rivals_of(const Mistakes& named) {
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
  std::vector<Mistakes> pairs() {
    std::vector<Mistakes> found;
    if (std::ranges::count_if(trials_, &Trial::finished) < static_cast<std::ptrdiff_t>(least_answers))
      return found;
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

  /// Runs new cases that tell the rivals apart, and some that the leader gets wrong, and drops those that are
  /// refuted. Any that are left behave alike on all cases looked at, and the broadest comes first.
  void settle(std::vector<Mistakes>& rivals) {
    std::size_t runs = 0;
    std::size_t challenged = 0;
    for (std::size_t index = 0; index < exercise_.affordable(searched_cases) && !rivals.empty() &&
                                (rivals.size() > 1 || challenged < challenges);
         ++index) {
      const CasePtr test = stream_.at(case_count(subject_) + index);
      const auto answer_of = [&](const Mistakes& guess) {
        return foretold(exercise_, *test, stream_.readings, guess);
      };
      const Answer leading = answer_of(rivals.front());
      const bool divides = std::any_of(rivals.begin() + 1, rivals.end(),
                                       [&](const Mistakes& rival) { return answer_of(rival) != leading; });
      if (!divides && (challenged >= challenges || leading == test->expected.answer)) continue;
      const Trial& trial = later_.emplace_back(subject_.run(test, {.hurried = true}));
      trials_.push_back(&trial);
      ++(divides ? runs : challenged);
      if (runs > most_deciding_runs) rivals.clear();
      std::erase_if(rivals, [&](const Mistakes& rival) { return !agrees(trial, rival); });
    }
  }

  /// Those of the mistakes that can be named though something else is wrong too. Each must leave no failed
  /// proof of its rule unexplained, and must not foretell a wrong answer to a proof that the program passes.
  Mistakes standing_alone(Mistakes named) {
    while (!named.empty()) {
      const Weighing with = weigh(named);
      // A program that does little of the job is like some mistake on a few proofs, by chance.
      if (2 * with.holding.size() < proofs_.rules.size()) return {};
      const auto falls = [&](std::size_t mistake) {
        const Mistakes rest = minus(named, mistake);
        const auto is_refuted = [&](const ProofRun& run) {
          const ProofSign before = sign_of(outcome(run, rest), with.absent);
          const ProofSign after = sign_of(outcome(run, named), with.absent);
          return after == ProofSign::fails &&
                 (before == ProofSign::passes || run.claim->rule == info(mistake).rule);
        };
        const Weighing without = weigh(rest);
        const auto is_touched = [&](std::size_t index) {
          const Case& test = *proofs_.runs[index].test->test;
          return foretell(test, named) != foretell(test, rest);
        };
        // A rule that fails only where this mistake was due to show is no second fault: the name does not
        // fit.
        const auto is_misfit = [&](const BrokenRule& broken) {
          return without.find(broken.rule) == nullptr && std::ranges::all_of(broken.failed, is_touched);
        };
        return without.find(info(mistake).rule) == nullptr || std::ranges::any_of(with.broken, is_misfit) ||
               with.find(info(mistake).rule) != nullptr || std::ranges::any_of(proofs_.runs, is_refuted);
      };
      const auto fallen = std::find_if(named.rbegin(), named.rend(), falls);
      if (fallen == named.rend()) break;
      named.erase(std::next(fallen).base());
    }
    return named;
  }

  /// The smallest case that shows one mistake of the guess, found on the model without running the program.
  CasePtr smallest_case(const Mistakes& guess, std::size_t mistake) {
    // Where it makes the program hang or crash, that is the graver thing to show.
    const bool is_fatal = std::ranges::any_of(trials_, [&](const Trial* trial) {
      return !trial->finished() && agrees(*trial, guess) && !agrees(*trial, minus(guess, mistake));
    });
    const auto shows = [&](const Case& test, bool alone) {
      const auto answer_of = [&](const Mistakes& some) {
        return foretold(exercise_, test, stream_.readings, some);
      };
      const Answer whole = answer_of(guess);
      if (whole == test.expected.answer || (is_fatal && !whole.empty())) return false;
      return whole != answer_of(minus(guess, mistake)) && (!alone || whole == answer_of({mistake}));
    };
    CasePtr best;
    for (const bool alone : {true, false}) {
      std::size_t starts = 0;
      for (const Trial* trial : trials_) {
        if (starts == shrinking_starts || trial->has_right_values()) break;
        if (!shows(*trial->test, alone)) continue;
        std::size_t steps = 0;
        const CasePtr small = shrink(exercise_, trial->test, [&](const CasePtr& simpler) {
          return ++steps > most_shrinking_steps ? Try::give_up
                 : shows(*simpler, alone)       ? Try::still_fails
                                                : Try::passes;
        });
        starts = steps > most_shrinking_steps / 2 ? shrinking_starts : starts + 1;
        if (!best || small->input->size() < best->input->size()) best = small;
      }
      if (best) break;
    }
    return best;
  }

  /// The mistake on a small case, in a new process. Beside an unknown fault that spoils that case, a proof
  /// that the mistake explains stands in.
  std::optional<Fault> demonstrate(const Mistakes& guess, std::size_t mistake, bool is_whole) {
    const Mistakes rest = minus(guess, mistake);
    const CasePtr test = smallest_case(guess, mistake);
    if (!test) return std::nullopt;
    Fault fault{subject_.run(test, {.cold = true}), info(mistake).rule, mistake, trials_.size() + recalled_,
                !is_whole};
    if (!is_whole) {
      fault.support = static_cast<std::size_t>(std::ranges::count_if(trials_, [&](const Trial* trial) {
        return !trial->has_right_values() && agrees(*trial, guess) && !agrees(*trial, rest);
      }));
    }
    if (reproduces(exercise_, fault.trial, stream_.readings, guess)) return fault;
    if (is_whole) return std::nullopt;
    const Weighing without = weigh(rest);
    const Trial& proof = *proofs_.runs[without.find(fault.rule)->failed.front()].test;
    fault.trial = subject_.run(proof.test, {.cold = true});
    return fault.trial.answer == proof.answer && !proof.has_right_values() ? std::optional(fault)
                                                                           : std::nullopt;
  }

  Subject& subject_;
  const CaseStream& stream_;
  const ProofLog& proofs_;
  const CaseLog& log_;
  const Exercise& exercise_;
  /// How many of the cases that passed and were forgotten are made again, to hold a guess against.
  std::size_t recalled_;
  Trials proof_trials_;
  Trials trials_;
  std::deque<Trial> later_;
  /// For each mistake that was guessed, those that did as well.
  std::map<std::size_t, Mistakes> ties_;
  /// Only for the cases of trials, which outlive it.
  std::map<const Case*, std::map<std::string, Answer>> read_;
};

}  // namespace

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

Mistakes guess_mistakes(Subject& subject, const CaseStream& stream, const ProofLog& proofs) {
  const CaseLog none;
  return Diagnoser(subject, stream, proofs, none).guess();
}

Diagnosis diagnose(Subject& subject, const CaseStream& stream, const ProofLog& proofs, const CaseLog& log,
                   bool may_name) {
  return Diagnoser(subject, stream, proofs, log).conclude(may_name);
}

std::optional<std::size_t> diagnose_form(const Subject& subject, const Readings& readings,
                                         const CaseLog& log) {
  for (std::size_t mistake = 0; mistake < subject.catalogue().mistakes.size(); ++mistake) {
    const auto fits = [&](const Trial& trial) {
      return trial.fingerprint ==
             fingerprint_of(subject.exercise().models->output(*trial.test->input, readings, {mistake}));
    };
    if (std::ranges::all_of(log.trials, fits)) return mistake;
  }
  return std::nullopt;
}

}  // namespace gabarito::pipeline
