// The constructs that an exercise can ban. Tokens show whether a file may have one, and only then is it
// parsed.
#pragma once

#include <functional>

#include "harness/source/conditionals.hpp"
#include "harness/syntax/tree.hpp"

namespace gabarito::syntax {

struct SourceFile : source::LexedFile {
  /// Null for a language without a parser. Throws if the parser refuses the program.
  std::function<const Tree*()> tree;
};

using source::Construct;

/// Every conditional, and every loop that stands in for one, by line.
std::vector<Construct> find_conditionals(const SourceFile& file);

/// Each use of these keywords, operators and names, by line. A name counts only where it is the library's.
std::vector<Construct> find_words(const SourceFile& file, const std::vector<std::string>& words);

/// Every loop, and `goto`.
std::vector<Construct> find_loops(const SourceFile& file);

/// Each variable that outlives a call and can change: one outside any function in C and C++, a static field
/// in Java, and in Python one that a function changes. Other languages show only the keyword `global`.
std::vector<Construct> find_globals(const SourceFile& file);

}  // namespace gabarito::syntax
