#pragma once

#include <string>
#include <vector>

#include "harness/source/tokens.hpp"

namespace gabarito::authored::drafting {

/// A statement or a definition, with those that it governs. Its text has a space only between two words, as
/// in `for(int i=0;i<n;i++)`, and no `;` or `:` at its end.
struct Statement {
  std::string text;
  std::vector<Statement> body{};
  int line = 0;
  /// Its bytes in the file.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// It is the head of a block, which may be empty.
  bool governs = false;
  /// It follows an `if`, an `else` or a loop without braces.
  bool stands_alone = false;
};

/// Told from the tokens alone, so it is a fair picture of a plain program and no more.
std::vector<Statement> statements_of(const source::LexedFile& file);

}  // namespace gabarito::authored::drafting
