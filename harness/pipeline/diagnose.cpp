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

Answer foretold(const Case& input, const Readings& readings, const Mistakes& mistakes) {
  const std::string output = input.output(readings, mistakes);
  Expected expected = input.expected();
  return output == expected.text ? std::move(expected.answer) : input.read(output, {});
}

class Diagnosis {
 public:
  Diagnosis(Subject& subject, const CaseStream& stream, const Record& record, const Faults& faults)
      : subject_(subject), stream_(stream), record_(record), faults_(faults), readings_(stream.readings()) {
    std::vector<std::pair<std::size_t, const Trial*>> sized;
    for (const Trial& trial : record.trials) {
      if (trial.finished() && !faults.is_masked(*trial.input))
        sized.emplace_back(trial.input->size(), &trial);
    }
    // Small wrong answers first: they refute most guesses at once, and cheaply.
    std::ranges::stable_sort(sized, {}, [](const auto& entry) {
      return std::pair(entry.second->has_right_values(), entry.first);
    });
    for (const auto& entry : sized) evidence_.push_back(entry.second);
  }

  std::vector<Fault> conclude() {
    if (evidence_.empty() || evidence_.front()->has_right_values()) return {};
    std::vector<Mistakes> rivals = singles();
    settle(rivals);
    if (rivals.empty()) settle(rivals = pairs());
    return rivals.empty() ? std::vector<Fault>() : demonstrate(rivals.front());
  }

 private:
  bool fits(const Mistakes& guess) const {
    const auto agrees = [&](const Trial* trial) { return reproduces(*trial, readings_, guess); };
    if (!std::ranges::all_of(evidence_, agrees) ||
        !std::ranges::all_of(later_, [&](const Trial& trial) { return agrees(&trial); }))
      return false;
    for (std::size_t index = record_.forgotten_begin; index < record_.forgotten_end; ++index) {
      const CasePtr input = stream_.at(index);
      if (foretold(*input, readings_, guess) != input->expected().answer) return false;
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
    const Case& smallest = *evidence_.front()->input;
    const std::string right = smallest.expected().text;
    const std::size_t count = subject_.catalogue().mistakes.size();
    std::vector<bool> shows(count);
    for (std::size_t mistake = 0; mistake < count; ++mistake)
      shows[mistake] = smallest.output(readings_, {mistake}) != right;
    std::vector<Mistakes> found;
    for (std::size_t second = 0; second < count && found.size() < most_rivals; ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if ((shows[first] || shows[second]) && subject_.exercise().compose(first, second) &&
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
    for (std::size_t index = 0;
         index < searched_cases && !rivals.empty() && (rivals.size() > 1 || challenged < challenges);
         ++index) {
      const CasePtr input = stream_.at(record_.cases_run + index);
      if (faults_.is_masked(*input)) continue;
      const Answer leading = foretold(*input, readings_, rivals.front());
      const bool divides = std::any_of(rivals.begin() + 1, rivals.end(), [&](const Mistakes& rival) {
        return foretold(*input, readings_, rival) != leading;
      });
      if (!divides && (challenged >= challenges || leading == input->expected().answer)) continue;
      const Trial trial = subject_.run(input, {.hurried = true});
      ++(divides ? runs : challenged);
      if (runs > most_deciding_runs || trial.is_costly()) rivals.clear();
      if (!trial.finished()) continue;
      std::erase_if(rivals, [&](const Mistakes& rival) { return !reproduces(trial, readings_, rival); });
      later_.push_back(trial);
    }
  }

  /// The smallest case that shows one mistake of the guess, found on the model without running the program.
  CasePtr smallest_case(const Mistakes& guess, std::size_t mistake) const {
    Mistakes rest = guess;
    std::erase(rest, mistake);
    const auto shows = [&](const Case& input, bool alone) {
      const Answer whole = foretold(input, readings_, guess);
      const Answer right = input.expected().answer;
      if (whole == right || faults_.is_masked(input)) return false;
      return alone ? whole == foretold(input, readings_, {mistake})
                   : whole != foretold(input, readings_, rest);
    };
    CasePtr best;
    for (const bool alone : {true, false}) {
      std::size_t starts = 0;
      for (const Trial* trial : evidence_) {
        if (starts == shrinking_starts || trial->has_right_values()) break;
        if (!shows(*trial->input, alone)) continue;
        std::size_t steps = 0;
        const CasePtr small = shrink(trial->input, [&](const CasePtr& simpler) {
          return ++steps > most_shrinking_steps ? Try::give_up
                 : shows(*simpler, alone)       ? Try::still_fails
                                                : Try::passes;
        });
        starts = steps > most_shrinking_steps / 2 ? shrinking_starts : starts + 1;
        if (!best || small->size() < best->size()) best = small;
      }
      if (best) break;
    }
    return best;
  }

  std::vector<Fault> demonstrate(const Mistakes& guess) {
    const Catalogue& catalogue = subject_.catalogue();
    std::vector<Fault> found;
    for (const std::size_t mistake : guess) {
      const CasePtr input = smallest_case(guess, mistake);
      if (!input) return {};
      Trial trial = subject_.run(input, {.cold = true});
      if (!reproduces(trial, readings_, guess)) return {};
      found.push_back({std::move(trial), catalogue.rule(catalogue.mistakes[mistake].rule).id, mistake,
                       evidence_.size() + record_.forgotten_end - record_.forgotten_begin});
    }
    return found;
  }

  Subject& subject_;
  const CaseStream& stream_;
  const Record& record_;
  const Faults& faults_;
  const Readings& readings_;
  std::vector<const Trial*> evidence_;
  std::vector<Trial> later_;
};

}  // namespace

bool reproduces(const Trial& trial, const Readings& readings, const Mistakes& mistakes) {
  return trial.finished() && foretold(*trial.input, readings, mistakes) == trial.answer;
}

std::vector<Fault> diagnose(Subject& subject, const CaseStream& stream, const Record& record,
                            const Faults& faults) {
  return Diagnosis(subject, stream, record, faults).conclude();
}

std::optional<std::size_t> diagnose_form(const Subject& subject, const Readings& readings,
                                         const Record& record) {
  for (std::size_t mistake = 0; mistake < subject.catalogue().mistakes.size(); ++mistake) {
    const auto fits = [&](const Trial& trial) {
      return trial.fingerprint == fingerprint_of(trial.input->output(readings, {mistake}));
    };
    if (std::ranges::all_of(record.trials, fits)) return mistake;
  }
  return std::nullopt;
}

}  // namespace gabarito::pipeline
