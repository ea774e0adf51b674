// One tree of a source file, in the same shape for C, C++, Python and Java. Each language's own parser makes
// it: see harness/runtime/syntax/.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gabarito::syntax {

enum class Kind : std::uint8_t {
  file,
  variable,
  label,
  // Statements. A `simple` one holds an expression, and a `compound` one is such as `try` or `with`.
  function,
  record,
  block,
  branch,
  loop,
  choice,
  compound,
  declaration,
  simple,
  exit,
  empty,
  // Expressions, with their operands as children in the order of the text. A call starts with what is called.
  name,
  member,
  call,
  subscript,
  unary,
  binary,
  assignment,
  conditional,
  group,
  list,
  comprehension,
  lambda,
  number,
  string,
  character,
  truth,
  /// The use of a macro, with what it makes as children; or its definition, with the numbers in it.
  macro,
  other,
};

/// What a node is to its parent. `start` and `step` are parts of a loop's head.
enum class Role : std::uint8_t {
  none,
  condition,
  body,
  otherwise,
  start,
  step,
  value,
  target,
  parameter,
  size,
  definition
};

/// Bytes of a file.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool holds(Span other) const { return begin <= other.begin && other.end <= end; }
};

struct Node : Span {
  Kind kind = Kind::other;
  Role role = Role::none;
  /// The name as the compiler reads it, the operator, the number, or the keyword of a branch, loop or exit.
  std::string text{};
  /// Where that name or operator stands.
  std::size_t at = 0;
  /// As the compiler spells it. In Python it is "object" for a variable that has parts, and otherwise empty.
  std::string type{};
  const Node* parent = nullptr;
  std::vector<const Node*> children{};
  /// What a name refers to, if that is in this file. In Python, the first place that binds the name.
  const Node* declaration = nullptr;
  /// The program defines this name, in any of its files. Otherwise it is the library's.
  bool is_own = false;
  /// It has no text of its own that could be edited, as when a macro made it.
  bool is_expanded = false;
  /// A variable whose first value is not computed where it stands.
  bool is_constant = false;

  bool is(std::initializer_list<Kind> kinds) const;
  bool is(Kind own, std::initializer_list<std::string_view> texts) const;
  /// Null if it has none.
  const Node* part(Role wanted) const;
  /// The nearest node around it that is of one of these kinds, or null.
  const Node* inside(std::initializer_list<Kind> kinds) const;
  /// This node and all below it, in the order of the text.
  std::vector<const Node*> all() const;
  /// For a call, the name or the member that is called; otherwise empty.
  std::string_view callee() const { return kind == Kind::call ? children.front()->text : std::string_view(); }
  bool is_first() const { return parent != nullptr && parent->children.front() == this; }

  /// A statement that runs, and can be replaced by another. A function's body is none.
  bool is_step() const;
  /// A step with no other inside it.
  bool is_flat() const { return kind >= Kind::declaration && is_step(); }
  /// Others can stand beside it, which is not so for a body without braces.
  bool is_in_block() const { return parent != nullptr && parent->kind == Kind::block; }
  /// The innermost step that holds it, or null.
  const Node* step() const;
  /// The steps before and after it in its block; null also where a label stands between.
  const Node* previous() const { return beside(-1); }
  const Node* next() const { return beside(1); }

  bool is_variable() const {
    return kind == Kind::name && declaration != nullptr && declaration->is({Kind::variable, Kind::name});
  }
  /// It is assigned to, read into, or has its address taken.
  bool is_written() const;
  /// Also for an array of numbers.
  bool holds_numbers() const;
  bool is_number() const { return holds_numbers() && !type.ends_with(']'); }

 private:
  const Node* beside(std::ptrdiff_t distance) const;
};

enum class Dialect : std::uint8_t { c, cpp, python, java };

struct Tree {
  std::string path;
  std::string_view content;
  Dialect dialect = Dialect::c;
  /// False if the parser left out code that it did not understand, such as an extension of gcc's.
  bool is_whole = true;
  /// Each before those below it. They point at each other, so a tree can only be moved.
  std::vector<Node> nodes{};
  std::vector<std::size_t> line_starts{};

  Tree(std::string file, std::string_view source, Dialect language);
  Tree(Tree&&) = default;
  Tree& operator=(Tree&&) = default;

  bool is_python() const { return dialect == Dialect::python; }
  std::string text(Span span) const { return std::string(content.substr(span.begin, span.end - span.begin)); }
  /// From 1.
  int line_at(std::size_t offset) const;
  int line_of(const Node& node) const { return line_at(node.begin); }
  /// Whether a name at this offset could mean the declaration.
  bool sees(std::size_t offset, const Node& declaration) const;
};

/// Fills the trees with what a parser printed for their files. Throws std::exception if that is malformed, or
/// nested too deeply.
void read_trees(std::string_view printed, std::vector<Tree>& trees);

}  // namespace gabarito::syntax
