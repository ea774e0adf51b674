#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace gabarito::chess {

/// The counts found in a program's output, for codes 1 to 6. What it did not print is empty.
using Reported = std::array<std::optional<long long>, 6>;

/// Reads the counts out of free-form output, in Portuguese or English.
///
/// Legends are dropped: the codes 1 to 6 always, the set's sizes 8, 2, 2, 2, 1, 1 when there is another block
/// of counts. Of the other blocks the last counts. With `answers` = 2, for a program that counts the same
/// board twice, a kind on which the last two blocks differ is empty.
Reported read_output(std::string_view output, int answers = 1);

}  // namespace gabarito::chess
