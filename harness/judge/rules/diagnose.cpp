#include "harness/judge/rules/diagnose.hpp"

#include <algorithm>
#include <deque>

#include "harness/judge/run/shrink.hpp"

namespace gabarito::judge {
namespace {

/// New cases that are looked through for ones that tell rivals apart, or that a mistake gets wrong.
constexpr std::size_t searched_cases = 1500;
constexpr std::size_t most_deciding_runs = 12;
constexpr std::size_t challenges = 5;
constexpr std::size_t searched_advisory_cases = 40;
constexpr std::size_t shrinking_starts = 3;
constexpr std::size_t most_shrinking_steps = 4000;

class Diagnoser {
 public:
  Diagnoser(Subject& subject, const CaseStream& stream, const ProofLog& proofs, const CaseLog& log)
      : subject_(subject), stream_(stream), exercise_(subject.exercise()), explainer_(stream, proofs, log) {}

  Diagnosis conclude(bool may_name) {
    Mistakes named = may_name ? explainer_.guess() : Mistakes();
    std::vector<Mistakes> rivals = may_name ? explainer_.whole_explanations(named) : std::vector<Mistakes>();
    settle(rivals);
    settle_by_advisory_cases(rivals);
    const bool is_whole = !rivals.empty();
    named = is_whole ? rivals.front() : explainer_.standing_alone(named);
    // A later mistake may explain all that an earlier one did.
    for (const std::size_t mistake : Mistakes(named)) {
      if (is_whole && explainer_.fits(minus(named, mistake))) std::erase(named, mistake);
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
      fault->look_alikes = look_alikes(rivals, mistake);
      diagnosis.faults.push_back(std::move(*fault));
    }
    for (const Trial* trial : explainer_.trials()) {
      if (!explainer_.agrees(*trial, named)) diagnosis.unexplained.push_back(*trial);
    }
    std::ranges::stable_sort(diagnosis.unexplained, {},
                             [](const Trial& trial) { return trial.test->input->size(); });
    diagnosis.outcomes = explainer_.charged(named, is_whole);
    return diagnosis;
  }

 private:
  const MistakeInfo& info(std::size_t mistake) const { return exercise_.catalogue.mistakes[mistake]; }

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
      explainer_.add(trial);
      ++(divides ? runs : challenged);
      if (runs > most_deciding_runs) rivals.clear();
      std::erase_if(rivals, [&](const Mistakes& rival) { return !explainer_.agrees(trial, rival); });
    }
  }

  /// A program need not keep an advisory rule, so only a right answer there tells rivals apart.
  void settle_by_advisory_cases(std::vector<Mistakes>& rivals) {
    for (const RuleInfo& rule : exercise_.catalogue.rules) {
      for (std::size_t index = 0, runs = 0;
           rule.advisory && index < searched_advisory_cases && runs < challenges && rivals.size() > 1;
           ++index) {
        const CasePtr test = exercise_.generate(0, index, stream_.readings, rule.id);
        if (!test) break;
        const auto errs = [&](const Mistakes& rival) {
          return foretold(exercise_, *test, stream_.readings, rival) != test->expected.answer;
        };
        if (std::ranges::all_of(rivals, errs) || std::ranges::none_of(rivals, errs)) continue;
        ++runs;
        if (subject_.run(test, {.hurried = true}).has_right_values()) std::erase_if(rivals, errs);
      }
    }
  }

  /// The mistakes of other rules that stand in this one's place among the rivals, one of each rule.
  Mistakes look_alikes(const std::vector<Mistakes>& rivals, std::size_t mistake) const {
    Mistakes found;
    std::set<std::string> rules{info(mistake).rule};
    for (const Mistakes& rival : rivals) {
      Mistakes others = rival;
      for (const std::size_t kept : minus(rivals.front(), mistake)) std::erase(others, kept);
      if (others.size() == 1 && rules.insert(info(others.front()).rule).second)
        found.push_back(others.front());
    }
    return found;
  }

  /// The smallest case that shows one mistake of the guess, found on the model without running the program.
  CasePtr smallest_case(const Mistakes& guess, std::size_t mistake) {
    // Where it makes the program hang or crash, that is the graver thing to show.
    const bool is_fatal = std::ranges::any_of(explainer_.trials(), [&](const Trial* trial) {
      return !trial->finished() && explainer_.agrees(*trial, guess) &&
             !explainer_.agrees(*trial, minus(guess, mistake));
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
      for (const Trial* trial : explainer_.trials()) {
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
    Fault fault{subject_.run(test, {.cold = true}),
                info(mistake).rule,
                mistake,
                {},
                explainer_.case_count(),
                !is_whole};
    if (!is_whole) {
      fault.support =
          static_cast<std::size_t>(std::ranges::count_if(explainer_.trials(), [&](const Trial* trial) {
            return !trial->has_right_values() && explainer_.agrees(*trial, guess) &&
                   !explainer_.agrees(*trial, rest);
          }));
    }
    if (reproduces(exercise_, fault.trial, stream_.readings, guess)) return fault;
    if (is_whole) return std::nullopt;
    const std::vector<const ProofRun*> failed = explainer_.charged(guess, false).failed[fault.rule];
    if (failed.empty()) return std::nullopt;
    const Trial& proof = *failed.front()->trials.front();
    fault.trial = subject_.run(proof.test, {.cold = true});
    return fault.trial.answer == proof.answer && !proof.has_right_values() ? std::optional(fault)
                                                                           : std::nullopt;
  }

  Subject& subject_;
  const CaseStream& stream_;
  const Exercise& exercise_;
  Explainer explainer_;
  std::deque<Trial> later_;
};

}  // namespace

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

}  // namespace gabarito::judge
