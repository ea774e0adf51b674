// The ways in which somebody's text becomes HTML other than through a template's own escaping.
#pragma once

#include <string>
#include <string_view>

namespace gabarito::site::pages {

/// Raw HTML stays text, a link can only lead to the web or to mail, and a picture becomes a link to it.
std::string from_markdown(std::string_view markdown);

/// For what the staff writes about code, where Markdown would eat each `*`, `_` and line break. Only a web
/// address, and lines between two fences of ```, are set apart.
std::string from_plain_text(std::string_view text);

/// For a text area, where tabs must stay tabs.
std::string verbatim(std::string_view text);

}  // namespace gabarito::site::pages
