// Vector code for cleanly written text. It knows no rule, and the instruction set is chosen at run time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace gabarito::input {

using Quartet = std::array<std::uint16_t, 4>;

/// Takes lines such as "3 10 4 9\n" off the front of `text`, and says how many: four numbers of one or two
/// digits, apart by single spaces. It may stop at any line, and does at one of another form, so the caller
/// needs a second way to read a line.
std::size_t scan_quartets(std::string_view& text, std::span<Quartet> quartets);

/// A text of fixed length in which only some digits vary.
struct Form {
  static constexpr std::size_t length = 128;
  static constexpr std::uint8_t highest_digit = 6;

  /// The text with 0 for every digit.
  std::array<std::uint8_t, length> blank{};
  /// `highest_digit` where a digit stands, and 0 elsewhere.
  std::array<std::uint8_t, length> leeway{};
};

/// Whether the text fills the form. If it does, `counts[d - 1]` is how many of its digits are d.
bool count_digits(std::string_view text, const Form& form, std::span<int, Form::highest_digit> counts);

}  // namespace gabarito::input
