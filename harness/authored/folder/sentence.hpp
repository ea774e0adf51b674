#pragma once

#include "harness/authored/folder/folder.hpp"

namespace gabarito::authored {

/// The first comment of a source in any usual language, on one line. Its lines that start with "en:" and
/// "pt:" begin the text in that language.
Wording first_comment(std::string_view source);

/// The same text in each language; empty if it is blank.
Wording in_any_language(const std::string& text);

/// Gives a language that has no text the other's.
Wording completed(Wording wording);

}  // namespace gabarito::authored
