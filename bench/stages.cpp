// The stages of a check that are our own work: generating, shrinking and diagnosis.
#include <stdexcept>
#include <vector>

#include "bench/harness.hpp"
#include "bench/sample.hpp"
#include "harness/games/checkers/exercise.hpp"
#include "harness/games/chess/exercise.hpp"
#include "harness/games/diagonal6/exercise.hpp"
#include "harness/judge/probe/input.hpp"
#include "harness/judge/rules/diagnose.hpp"
#include "harness/judge/run/shrink.hpp"

namespace gabarito::bench {
namespace {

using benchmark::Counter;

/// All that a case costs apart from its run: making it, spelling it and working out its answer.
void time_generating(benchmark::State& state, const Exercise& exercise) {
  const Readings readings = default_settings(exercise.catalogue).readings;
  const auto cases = static_cast<std::size_t>(state.range(0));
  std::uint64_t seed = 0;
  std::size_t bytes = 0;
  for ([[maybe_unused]] auto iteration : state) {
    ++seed;
    for (std::size_t index = 0; index < cases; ++index) {
      const CasePtr input = exercise.generate(seed, index, readings);
      bytes += input->input->spell(0).size();
    }
  }
  state.counters = {{"cases", Counter(static_cast<double>(cases), Counter::kIsIterationInvariantRate)},
                    {"bytes", Counter(static_cast<double>(bytes), Counter::kIsRate)}};
  state.SetComplexityN(state.range(0));
}

/// Shrinks the first failing case of some known mistakes. Their models stand in for programs.
void time_shrinking(benchmark::State& state, const Exercise& exercise) {
  constexpr std::size_t most_mistakes = 20;
  constexpr std::size_t most_tries = 2000;
  const Readings readings = default_settings(exercise.catalogue).readings;
  const auto shows = [&](const Case& input, std::size_t mistake) {
    return exercise.models->output(*input.input, readings, {mistake}) != input.expected.text;
  };
  std::vector<std::pair<CasePtr, std::size_t>> failures;
  const std::size_t mistakes = exercise.catalogue.mistakes.size();
  for (std::size_t mistake = 0; mistake < mistakes; mistake += mistakes / most_mistakes + 1) {
    for (std::size_t index = 0; index < default_cases; ++index) {
      CasePtr input = exercise.generate(1, index, readings);
      if (!shows(*input, mistake)) continue;
      failures.emplace_back(std::move(input), mistake);
      break;
    }
  }
  std::size_t tries = 0;
  for ([[maybe_unused]] auto iteration : state) {
    for (const auto& failure : failures) {
      const std::size_t last_try = tries + most_tries;
      benchmark::DoNotOptimize(judge::shrink(exercise, failure.first, [&](const CasePtr& simpler) {
        if (++tries == last_try) return judge::Try::give_up;
        return shows(*simpler, failure.second) ? judge::Try::still_fails : judge::Try::passes;
      }));
    }
  }
  const auto shrunk = static_cast<double>(failures.size());
  state.counters = {
      {"cases", Counter(shrunk, Counter::kIsIterationInvariantRate)},
      {"tries_per_case", Counter(static_cast<double>(tries) / shrunk, Counter::kAvgIterations)}};
}

/// From the log of a wrong program's cases to its named mistakes, with the runs that confirm them.
void time_diagnosis(benchmark::State& state, const Exercise& exercise, const std::string& name) {
  Sample sample({exercise, path_of(exercise, name)});
  judge::probe_input(sample.subject());
  judge::Batches batches(sample.subject());
  const judge::ProofLog proofs = run_proofs(batches, sample.stream());
  const judge::CaseLog log = run_cases(batches, sample.stream());
  for ([[maybe_unused]] auto iteration : state) {
    if (diagnose(sample.subject(), sample.stream(), proofs, log).faults.empty()) {
      throw std::runtime_error("no mistake was named in " + name);
    }
  }
}

void add_exercise(const Exercise& exercise, const std::vector<std::string>& wrong_samples) {
  const std::string& id = exercise.catalogue.id;
  add("generate/" + id, [exercise](benchmark::State& state) { time_generating(state, exercise); })
      ->RangeMultiplier(10)
      ->Range(100, 10'000)
      ->Complexity();
  add("shrink/" + id, [exercise](benchmark::State& state) { time_shrinking(state, exercise); });
  const std::string prefix = "diagnose/" + id + "/";
  for (const std::string& name : wrong_samples) {
    add(prefix + name, [exercise, name](benchmark::State& state) {
      time_diagnosis(state, exercise, name);
    })->Iterations(2);
  }
}

}  // namespace

void add_stages() {
  add_exercise(checkers::make_exercise(), {"backward_capture.c", "two_faults.c"});
  add_exercise(diagonal6::make_exercise(), {"skips_left.c"});
  add_exercise(chess::make_exercise(), {"last_column_lost.c"});
}

}  // namespace gabarito::bench
