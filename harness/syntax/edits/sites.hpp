// What the rows of the table of edits share.
#pragma once

#include <map>
#include <optional>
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
  /// The same, for a repair of several edits: it is not kept, and may have been made before.
  std::optional<Edit> edit_of(Span span, const std::string& replacement, int cost = 0,
                              Cause cause = Cause::none) const;
  /// Puts a statement before a step, or after it. In Python, its later lines are indented as if it stood
  /// first in its own.
  std::optional<Edit> insertion(const Node& step, const std::string& statement, bool is_after,
                                int cost) const;
  std::optional<Edit> removal(const Node& step, int cost) const;
  Edit* keep(const std::optional<Edit>& edit);
  /// The white space before the node's line.
  std::string margin_of(const Node& node) const;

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
  /// Those that are more than an edit.
  std::vector<Repair> repairs;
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

/// The tests that a condition joins, each without its brackets.
std::vector<const Node*> tests_in(const Node& condition);
/// The variables that a piece of code names, by one use of each, in the order of the text.
std::vector<const Node*> variables_in(const Node& node);

// The rows, by file: slips, moves, operands, texts, additions and declarations.
using Finder = void(Sites&, const Node&);
Finder slip_operator, slip_constant, slip_index, drop_condition, drop_statement;
Finder move_statement, join_statements, drop_branch;
Finder change_operator, change_operand, change_value, change_name, move_argument, exchange_names;
Finder change_read, change_text;
Finder add_clause, add_branch, add_special_case, add_statement;
Finder give_first_value, change_size;

/// Variables of C with a wider type, and the formats that read and print them.
std::vector<Repair> other_types(Sites& sites);
/// For each change that can be made in several places: all of them, all of a statement, and two of a
/// statement.
std::vector<Repair> in_like_places(const Tree& tree, const std::vector<Edit>& edits);

/// Adds a test to a condition, or to one of those that it joins, with "and" and with "or".
void join_test(Sites& sites, const Node& to, const std::string& test, int cost);

}  // namespace gabarito::syntax
