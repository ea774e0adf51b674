// What one statement of a solution reads.
#pragma once

#include <optional>

#include "harness/authored/draft/draft.hpp"

namespace gabarito::authored::drafting {

using syntax::Kind;
using syntax::Node;
using syntax::Role;

struct ReadValue {
  enum class Type : std::uint8_t { integer, real, word, line, character };

  std::string variable;
  Type type = Type::integer;
  /// For a list: a variable or a number.
  std::string count{};
  /// For a line of one value, which may be run together with the next: it was read whatever the spacing.
  bool is_loose = false;
  /// For a fixed text.
  std::string fixed{};
};

/// One line of input, or a `repeat`, `either` or `or` with its lines.
struct ReadItem {
  enum class Block : std::uint8_t { none, repeat, either, another };

  std::vector<ReadValue> values{};
  Block block = Block::none;
  std::string count{};
  std::vector<ReadItem> body{};
  std::vector<Message> guesses{};
};

/// A solution's trees.
struct SolutionCode {
  const std::vector<syntax::Tree>& files;

  /// The nodes with this name, in all files.
  std::vector<const Node*> named(const std::string& name) const;
  const syntax::Tree& file_of(const Node& node) const;
  std::string text(const Node& node) const { return file_of(node).text(node); }

  /// What an expression or a flat statement reads itself, if anything. A list on a line gets `count`.
  std::optional<ReadItem> read_by(const Node& code, const std::string& count) const;
  /// For a line that `code` has at hand, which goes into `variables`.
  ReadItem line_in(const Node& code, const std::vector<std::string>& variables,
                   const std::string& count) const;
};

/// Of `&v[i]` and `p.age`, `v` and `age`.
std::string variable_in(const Node& place);
/// The variables that take the value of the expression that holds this node.
std::vector<std::string> receivers_of(const Node& node);
bool mentions(const Node& code, std::initializer_list<std::string_view> names);

}  // namespace gabarito::authored::drafting
