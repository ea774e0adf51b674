#pragma once

#include <string>

#include "properties/common/dice.hpp"

namespace gabarito::inline exercise {

/// A text near this one, for inputs whose form only a validator or a parser knows: a value is changed, or
/// taken from the `other` text, or a word or a line is added or removed along with a number that may count
/// it.
std::string varied(const std::string& text, const std::string& other, properties::Dice& dice);

}  // namespace gabarito::inline exercise
