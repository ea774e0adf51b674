// What the rows of the table of edits share.
#pragma once

#include <map>
#include <set>

#include "harness/syntax/edits/edits.hpp"

namespace gabarito::syntax {

using Texts = std::vector<std::string>;

/// A file's tree, and the edits found in it so far.
class Sites {
 public:
  Sites(const Tree& of, const Hints& given);

  /// Passes over a text that is already there, or that names something which is out of reach. Returns the
  /// edit if it is new.
  Edit* replace(Span span, const std::string& replacement, int cost = 0, Cause cause = Cause::none);
  /// Only the name or the operator.
  void rename(const Node& node, const std::string& replacement, int cost = 0);

  std::string text(Span span) const { return tree.text(span); }
  std::string negated(const Node& test) const;
  /// Nodes by their distance from this one, the nearest first.
  std::vector<const Node*> around(const Node& node) const;
  /// Other texts that could stand for a variable, a member or a character, the nearest first.
  Texts others_like(const Node& node, std::size_t most) const;
  /// The node's text with one variable, character, number or sign changed, in each way.
  Texts variations(const Node& node) const;

  const Tree& tree;
  const Hints& hints;
  std::vector<Edit> edits;
  /// The row that is being applied, and its node.
  Edit::Kind kind{};
  const Node* site = nullptr;

 private:
  bool is_in_reach(const std::string& code, Span span) const;

  std::multimap<std::string, const Node*, std::less<>> declarations_;
  std::set<std::tuple<std::size_t, std::size_t, std::string>> seen_;
};

/// A variable with its subscripts, members and arguments.
const Node& place_from(const Node& variable);

inline bool joins_tests(const Node& node) { return node.is(Kind::binary, {"&&", "||", "and", "or"}); }

// The rows, by file: slips, moves, operands, texts and additions.
using Finder = void(Sites&, const Node&);
Finder slip_operator, slip_constant, slip_index, drop_condition, drop_statement;
Finder move_statement, join_statements;
Finder change_operator, change_operand, change_name, change_declaration;
Finder change_read, change_text;
Finder add_condition, fill_empty_statement, add_statement;

/// A statement that prints the line that the output lacks; empty if there is none, or it is not plain.
std::string printing_missing_line(const Sites& sites);

}  // namespace gabarito::syntax
