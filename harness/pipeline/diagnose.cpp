#include "harness/pipeline/diagnose.hpp"

#include <algorithm>

#include "harness/pipeline/shrink.hpp"

namespace gabarito::pipeline {
namespace {

/// New cases that are looked through for ones that tell rivals apart, or that a mistake gets wrong.
constexpr std::size_t searched_cases = 1500;
constexpr std::size_t most_deciding_runs = 12;
constexpr std::size_t challenges = 5;
constexpr std::size_t shrinking_starts = 3;
constexpr std::size_t most_shrinking_steps = 4000;

class Diagnosis {
 public:
  Diagnosis(Subject& subject, const CaseStream& stream, const CaseLog& log, const Faults& faults)
      : subject_(subject),
        stream_(stream),
        log_(log),
        faults_(faults),
        readings_(stream.readings),
        exercise_(subject.exercise()),
        recalled_(exercise_.affordable(log.forgotten_end - log.forgotten_begin)) {
    std::vector<std::pair<std::size_t, const Trial*>> sized;
    for (const Trial& trial : log.trials) {
      if (trial.finished() && !faults.is_masked(*trial.test))
        sized.emplace_back(trial.test->input->size(), &trial);
    }
    // Small wrong answers first: they refute most guesses at once, and cheaply.
    std::ranges::stable_sort(sized, {}, [](const auto& entry) {
      return std::pair(entry.second->has_right_values(), entry.first);
    });
    for (const auto& entry : sized) evidence_.push_back(entry.second);
  }

  std::vector<Fault> conclude() {
    if (!exercise_.models || evidence_.empty() || evidence_.front()->has_right_values()) return {};
    std::vector<Mistakes> rivals = singles();
    settle(rivals);
    if (rivals.empty()) settle(rivals = pairs());
    return rivals.empty() ? std::vector<Fault>() : demonstrate(rivals.front());
  }

 private:
  Answer foretell(const Case& test, const Mistakes& guess) const {
    return foretold(exercise_, test, readings_, guess);
  }

  bool fits(const Mistakes& guess) const {
    const auto agrees = [&](const Trial* trial) { return reproduces(exercise_, *trial, readings_, guess); };
    if (!std::ranges::all_of(evidence_, agrees) ||
        !std::ranges::all_of(later_, [&](const Trial& trial) { return agrees(&trial); }))
      return false;
    for (std::size_t index = log_.forgotten_begin; index < log_.forgotten_begin + recalled_; ++index) {
      const CasePtr test = stream_.at(index);
      if (foretell(*test, guess) != test->expected.answer) return false;
    }
    return true;
  }

  std::vector<Mistakes> singles() const {
    std::vector<Mistakes> found;
    for (std::size_t mistake = 0; mistake < subject_.catalogue().mistakes.size(); ++mistake) {
      if (fits({mistake})) found.push_back({mistake});
    }
    return found;
  }

  /// One of a pair must show, by itself, on the smallest wrong answer.
  std::vector<Mistakes> pairs() const {
    constexpr std::size_t most_rivals = 40;
    const Case& smallest = *evidence_.front()->test;
    const std::size_t count = subject_.catalogue().mistakes.size();
    std::vector<bool> shows(count);
    for (std::size_t mistake = 0; mistake < count; ++mistake)
      shows[mistake] =
          exercise_.models->output(*smallest.input, readings_, {mistake}) != smallest.expected.text;
    std::vector<Mistakes> found;
    for (std::size_t second = 0; second < count && found.size() < most_rivals; ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if ((shows[first] || shows[second]) && exercise_.models->compose(first, second) &&
            fits({first, second}))
          found.push_back({first, second});
      }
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
      const CasePtr test = stream_.at(log_.cases_run + index);
      if (faults_.is_masked(*test)) continue;
      const Answer leading = foretell(*test, rivals.front());
      const bool divides = std::any_of(rivals.begin() + 1, rivals.end(), [&](const Mistakes& rival) {
        return foretell(*test, rival) != leading;
      });
      if (!divides && (challenged >= challenges || leading == test->expected.answer)) continue;
      const Trial trial = subject_.run(test, {.hurried = true});
      ++(divides ? runs : challenged);
      if (runs > most_deciding_runs || trial.is_costly()) rivals.clear();
      if (!trial.finished()) continue;
      std::erase_if(rivals,
                    [&](const Mistakes& rival) { return !reproduces(exercise_, trial, readings_, rival); });
      later_.push_back(trial);
    }
  }

  /// The smallest case that shows one mistake of the guess, found on the model without running the program.
  CasePtr smallest_case(const Mistakes& guess, std::size_t mistake) const {
    Mistakes rest = guess;
    std::erase(rest, mistake);
    const auto shows = [&](const Case& test, bool alone) {
      const Answer whole = foretell(test, guess);
      if (whole == test.expected.answer || faults_.is_masked(test)) return false;
      return alone ? whole == foretell(test, {mistake}) : whole != foretell(test, rest);
    };
    CasePtr best;
    for (const bool alone : {true, false}) {
      std::size_t starts = 0;
      for (const Trial* trial : evidence_) {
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

  std::vector<Fault> demonstrate(const Mistakes& guess) {
    std::vector<Fault> found;
    for (const std::size_t mistake : guess) {
      const CasePtr test = smallest_case(guess, mistake);
      if (!test) return {};
      Trial trial = subject_.run(test, {.cold = true});
      if (!reproduces(exercise_, trial, readings_, guess)) return {};
      found.push_back({std::move(trial), subject_.catalogue().mistakes[mistake].rule, mistake,
                       evidence_.size() + recalled_});
    }
    return found;
  }

  Subject& subject_;
  const CaseStream& stream_;
  const CaseLog& log_;
  const Faults& faults_;
  const Readings& readings_;
  const Exercise& exercise_;
  /// How many of the cases that passed and were forgotten are made again, to hold a guess against.
  std::size_t recalled_;
  std::vector<const Trial*> evidence_;
  std::vector<Trial> later_;
};

}  // namespace

Answer foretold(const Exercise& exercise, const Case& test, const Readings& readings,
                const Mistakes& mistakes) {
  const std::string output =
      exercise.models ? exercise.models->output(*test.input, readings, mistakes) : test.expected.text;
  return output == test.expected.text ? test.expected.answer
                                      : exercise.checker->compare(test, output, {}).answer;
}

bool reproduces(const Exercise& exercise, const Trial& trial, const Readings& readings,
                const Mistakes& mistakes) {
  return trial.finished() && foretold(exercise, *trial.test, readings, mistakes) == trial.answer;
}

std::vector<Fault> diagnose(Subject& subject, const CaseStream& stream, const CaseLog& log,
                            const Faults& faults) {
  return Diagnosis(subject, stream, log, faults).conclude();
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
