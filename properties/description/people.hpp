// People's names. A choice holds one in Latin-1, so that a character is a byte, and the input has it in
// UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "properties/common/dice.hpp"

namespace gabarito::description {

/// From the plainest character on.
const std::string& name_alphabet();

std::string draw_name(std::size_t length, properties::Dice& dice);

/// As long as it was, with a capital first, single spaces inside, and so few accents that it fits the bytes.
std::string tidy_name(std::string name, std::size_t most_bytes);

std::string name_in_utf8(std::string_view name);

/// The longest start of a text that is words of a name, a space apart.
std::string read_name(std::string_view text);

}  // namespace gabarito::description
