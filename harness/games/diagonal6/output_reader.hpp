#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace gabarito::diagonal6 {

/// How to take towers whose direction the output leaves open. One layout must explain all cases of a program.
enum class Layout {
  usual,                 ///< A grid has towers as columns, top row first; "Torre 1: ..." starts at the base.
  listed_top_first,      ///< The same grid, but "Torre 1: ..." starts at the top.
  bare_rows_base_first,  ///< Each line of an unlabelled grid is a tower, from its base.
  bare_rows_top_first,   ///< Each line of an unlabelled grid is a tower, from its top.
};

/// The values found in a program's output. What it did not print, or not legibly, is empty.
struct Reported {
  /// Letters in the order A V R B, such as "VB".
  std::optional<std::string> winners;
  /// By player number: the colour and tower of each chip, such as "B5P5", or "" for an empty hand.
  std::array<std::optional<std::string>, 4> hands;
  /// By tower, base first, such as "BBAVBV". Short, over-full or with a P if the program printed so.
  std::optional<std::array<std::string, 6>> towers;

  bool operator==(const Reported&) const = default;
};

/// Reads the result out of free-form output, in Portuguese or English. The last statement of each section
/// counts. `colour_of_player` maps hands listed by colour, and winners named only by number.
Reported read_output(std::string_view output, std::array<char, 4> colour_of_player, Layout layout);

}  // namespace gabarito::diagonal6
