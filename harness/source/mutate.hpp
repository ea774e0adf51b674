// Small edits of a program, of the kinds that people make by mistake.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "harness/process/files.hpp"
#include "harness/source/syntax.hpp"
#include "harness/source/tokens.hpp"

namespace gabarito::source {

/// Replaces `length` bytes at `offset`. The file keeps its number of lines.
struct Edit {
  enum class Kind : std::uint8_t { operation, constant, index, condition, statement, move };

  Kind kind;
  std::string file;
  int line;  ///< From 1, before the edit.
  std::size_t offset;
  std::size_t length;
  std::string replacement;
  int other_line = 0;  ///< The statement with which a moved one changes places, if any.

  bool operator==(const Edit&) const = default;
};

/// "operator", "constant", "index", "dropped-condition", "dropped-statement" or "moved-line".
std::string_view name_of(Edit::Kind kind);

/// Every edit of a file whose blocks are marked by braces or indentation, in source order. Each gives another
/// text. Only tokens are looked at, so a few edits do not compile, and some change nothing that can be seen.
std::vector<Edit> find_edits(const process::File& file, const std::vector<Token>& tokens,
                             const Syntax& syntax);

/// The same seed gives the same order with any standard library.
std::vector<Edit> shuffle_edits(std::vector<Edit> edits, std::uint64_t seed);

std::string apply_edit(std::string source, const Edit& edit);

}  // namespace gabarito::source
