#include "harness/judge/run/shrink.hpp"

#include <unordered_set>

#include "harness/process/progress.hpp"

namespace gabarito::judge {

CasePtr shrink(const Exercise& exercise, CasePtr failing, const std::function<Try(const CasePtr&)>& attempt) {
  std::unordered_set<std::size_t> tried;
  const std::size_t most_tried = exercise.affordable(SIZE_MAX);
  // Where a program gives the answers, a long input costs far more than the usual one.
  constexpr std::size_t most_bytes_answered = 4'000'000;
  const std::size_t most_bytes =
      failing->expected.effort ? most_bytes_answered + 4 * failing->input->size() : SIZE_MAX;
  std::size_t bytes = 0;
  process::Stage stage("shrinking");
  // After a success the list starts again: its largest steps are few, and often work only now.
  for (bool progressed = true; std::exchange(progressed, false);) {
    for (const auto& step : exercise.inputs->shrinks(*failing->input)) {
      if (tried.size() == most_tried || bytes > most_bytes) return failing;
      const InputPtr input = step();
      if (input) bytes += input->size();
      if (!input || !tried.insert(std::hash<std::string>()(input->spell(0))).second) continue;
      stage.advance();
      CasePtr simpler = exercise.answered(input);
      const Try outcome = simpler ? attempt(simpler) : Try::passes;
      if (outcome == Try::give_up) return failing;
      if (outcome == Try::passes) continue;
      failing = std::move(simpler);
      progressed = true;
      break;
    }
  }
  return failing;
}

}  // namespace gabarito::judge
