#pragma once

#include <string>
#include <string_view>

namespace gabarito::text {

/// What a person would see of `bytes` on a terminal or in a browser, as UTF-8 with '\n' between lines.
///
/// Colour codes and HTML tags go; entities and escapes (`&atilde;`, `\u00e3`, a literal `\n`) are resolved.
/// Letters lose their accents, also when these are decomposed, encoded twice or in CP850; a letter that was
/// lost on the way is a '?'. Case is kept. Takes linear time.
std::string plain(std::string_view bytes);

/// Only the codes that colour a terminal or move its cursor go.
std::string without_colours(std::string text);

}  // namespace gabarito::text
