#include "harness/exercise/exercise.hpp"

#include <algorithm>

namespace gabarito {

Parts differing(const Answer& one, const Answer& other) {
  Parts parts = 0;
  for (std::size_t part = 0; part < one.size(); ++part) {
    if (part >= other.size() || one[part] != other[part]) parts |= Parts{1} << part;
  }
  return parts;
}

bool is_complete(const Answer& answer) {
  return !answer.empty() && std::ranges::all_of(answer, [](const auto& part) { return part.has_value(); });
}

}  // namespace gabarito
