#pragma once

#include <set>

#include "harness/source/syntax.hpp"
#include "harness/source/tokens.hpp"

namespace gabarito::source {

/// The indices of the tokens at which one of `names` means something that the file itself declares, and not
/// the library's. A variable covers the later uses in its block that are not calls. A function with a body, a
/// macro or a class covers calls too. It goes by tokens, so a use that they leave in doubt is not among
/// these.
std::set<std::size_t> own_uses(const LexedFile& file, const std::vector<Token>& tokens, const Syntax& syntax,
                               const Syntax::Words& names);

}  // namespace gabarito::source
