#include "harness/exercise/result.hpp"

#include <array>

namespace gabarito::inline exercise {

std::string_view name_of(Verdict verdict) {
  static constexpr std::array names{"compile-error", "crash",        "memory-limit",  "output-limit",
                                    "time-limit",    "wrong-answer", "other-reading", "forbidden-construct",
                                    "memory-leak",   "wrong-format", "accepted",      "unchecked"};
  return names.at(static_cast<std::size_t>(verdict));
}

std::string_view name_of(RuleStatus status) {
  static constexpr std::array<std::string_view, 4> names{"passed", "failed", "untested", "noted"};
  return names.at(static_cast<std::size_t>(status));
}

std::string_view name_of(LineEvidence evidence) {
  static constexpr std::array<std::string_view, 9> names{"",     "compiler", "runtime", "branch", "edit",
                                                         "read", "loop",     "unset",   "print"};
  return names.at(static_cast<std::size_t>(evidence));
}

}  // namespace gabarito::inline exercise
