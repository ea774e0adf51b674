#pragma once

#include <optional>
#include <string_view>

namespace gabarito::checkers {

/// What a program says of the match, whatever scores it printed.
enum class Claim { tie, black_won, white_won };

/// The values found in a program's output. What it did not print is empty.
struct Reported {
  std::optional<long long> black, white;
  std::optional<Claim> result;

  bool operator==(const Reported&) const = default;
};

/// Reads the scores and the result out of free-form output, in Portuguese or English. The last score of each
/// side counts. Two different results with no score between them are no result.
Reported read_output(std::string_view output);

}  // namespace gabarito::checkers
