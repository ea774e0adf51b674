#pragma once

#include <string>
#include <string_view>

namespace gabarito::fuzz {

/// Roughly what `harness/runtime/lex.py` prints for `source`. The real one starts Python, and would allow
/// only a few runs a second. This one knows no comments.
std::string lex_roughly(std::string_view source);

}  // namespace gabarito::fuzz
