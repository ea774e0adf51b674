#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/chess/write.hpp"
#include "properties/chess/generate.hpp"
#include "properties/common/mistakes.hpp"

namespace gabarito::chess {

/// The rules with each step replaceable.
struct Variant {
  std::function<bool(std::size_t)> covers = Rules::covers;
  std::function<void(Counts&, Kind)> tally = Rules::tally;
  /// The line that is printed in a kind's place.
  std::function<std::string(Kind, const Counts&)> line = [](Kind kind, const Counts& counts) {
    return write(kind, counts[code(kind)]);
  };
};

using Mistake = properties::Mistake<Variant>;

const std::vector<Mistake>& mistakes();

/// What a program with these rules prints.
std::string output(const Variant& variant, const Board& board, Reading reading);

}  // namespace gabarito::chess
