#include "harness/exercise/result.hpp"

#include <algorithm>
#include <array>

namespace gabarito {
namespace {

constexpr std::array<std::string_view, 11> verdict_names{
    "compile-error", "crash",        "memory-limit",  "output-limit",
    "time-limit",    "wrong-answer", "other-reading", "forbidden-construct",
    "wrong-format",  "accepted",     "unchecked"};

}  // namespace

std::string_view name_of(Verdict verdict) { return verdict_names.at(static_cast<std::size_t>(verdict)); }

std::optional<Verdict> verdict_named(std::string_view name) {
  const auto* found = std::ranges::find(verdict_names, name);
  if (found == verdict_names.end()) return std::nullopt;
  return static_cast<Verdict>(found - verdict_names.begin());
}

std::string_view name_of(RuleStatus status) {
  static constexpr std::array<std::string_view, 4> names{"passed", "failed", "untested", "noted"};
  return names.at(static_cast<std::size_t>(status));
}

}  // namespace gabarito
