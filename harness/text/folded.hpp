// Forms of a text under which the ways that people type it are equal.
#pragma once

#include <string>
#include <string_view>

namespace gabarito::text {

/// Lower case, without accents, and with one space for any run of punctuation.
std::string folded(std::string_view text);

/// The same, but an apostrophe is dropped, so that D'Ávila is "davila" and not "d avila".
std::string folded_name(std::string_view name);

}  // namespace gabarito::text
