#include "harness/pipeline/shrink.hpp"

#include <unordered_set>

namespace gabarito::pipeline {

CasePtr shrink(CasePtr failing, const std::function<Try(const CasePtr&)>& attempt) {
  std::unordered_set<std::size_t> tried;
  // After a success the list starts again: its boldest steps are few, and often work only now.
  for (bool progressed = true; std::exchange(progressed, false);) {
    for (const auto& step : failing->shrinks()) {
      CasePtr simpler = step();
      if (!simpler || !tried.insert(std::hash<std::string>()(simpler->spell(0))).second) continue;
      const Try outcome = attempt(simpler);
      if (outcome == Try::give_up) return failing;
      if (outcome == Try::passes) continue;
      failing = std::move(simpler);
      progressed = true;
      break;
    }
  }
  return failing;
}

}  // namespace gabarito::pipeline
