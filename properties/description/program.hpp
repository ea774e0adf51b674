// A parsed description, and the tree of choices that picks one of its inputs.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include <algorithm>
#include "properties/description/description.hpp"
#include "properties/description/range.hpp"

namespace gabarito::description {

/// An index into the program's names.
using Slot = std::size_t;
inline constexpr Slot no_slot = SIZE_MAX;

enum class Type { number, text, truth };

enum class Op {
  constant,
  name,
  add,
  subtract,
  multiply,
  divide,
  modulo,
  raise,
  absolute,
  lesser,
  greater,
  less,
  equal,
  negation,
  length,
  substrings,
  // Over a name's values.
  count,
  occurrences,
  /// How often the character that is its `text` stands in the rows of a grid.
  cells,
  sum,
  min,
  max,
  first,
  last,
  sorted,
  distinct,
};

/// `and` and `or` are the lesser and the greater of two truths.
struct Expression {
  Op op = Op::constant;
  Type type = Type::number;
  int decimals = 0;
  Integer number{};
  std::string text{};
  Slot slot = no_slot;
  /// Over every value that the name has had, and not only the list at hand.
  bool all_rounds = false;
  std::vector<Expression> operands{};
};

/// Lines, lists and regular expressions are all made of these.
enum class Kind {
  literal,
  number,
  /// Some characters of one alphabet.
  run,
  sequence,
  /// Rounds of its only part: a `repeat`, a list, or a group of a regular expression.
  repeat,
  either,
  where,
};

/// A `where` that only the solution can answer, as the text that it is asked. A value of the case stands
/// between every two pieces.
struct Question {
  std::vector<std::string> pieces{""};
  std::vector<Expression> values{};
  /// It is about an argument of the call above it, and so is asked before that call.
  bool precedes_call = false;
};

/// A tree is also connected and acyclic. If it is directed, the first vertex is the one that reaches the
/// rest.
struct GraphKind {
  bool tree = false;
  bool connected = false;
  bool simple = false;
  bool acyclic = false;
  bool directed = false;
};

struct Element {
  Kind kind = Kind::sequence;
  input::Place place{};
  /// A literal's text, a run's alphabet from its plainest character on, a repeat's separator, or a
  /// condition's or an edge's source.
  std::string text{};
  std::vector<Element> parts{};
  /// The bounds of a number, of a run's length or of a repeat's rounds.
  Expression low{};
  Expression high{};
  /// The count is one expression, and so no choice.
  bool exact = false;
  /// As `*` and `+`: `high` holds only for what is generated.
  bool unbounded = false;
  /// A `line`, which seldom starts with a space.
  bool is_line = false;
  bool is_name = false;
  /// For an `edge`, which is a sequence of two numbers: what those of the nearest repeat make.
  std::optional<GraphKind> graph{};
  int decimals = 0;
  int width = 1;
  /// For a date, whose number counts days: how it is written, as in "dd/mm/yyyy".
  std::string layout{};
  Slot slot = no_slot;
  /// Among the rounds of the nearest repeat.
  bool sorted = false;
  bool distinct = false;
  /// Written around it, and no part of a name's value.
  std::string opening{};
  std::string closing{};
  bool after_space = false;
  bool ends_line = false;
  /// A `where`'s condition. For others, what earlier values must meet for this one to have any.
  std::optional<Expression> test{};
  std::optional<Question> question{};
  /// For the literal that starts a call: its index among the program's calls.
  std::optional<std::size_t> call{};
  /// The names that a sequence declares, and that end with it.
  std::vector<Slot> names{};

  // The rest is filled in by `analyse`.
  const Element* parent = nullptr;
  /// Its place in the description's order, and the place after its last part.
  std::size_t id = 0;
  std::size_t end = 0;
  /// Holds its bounds whatever the earlier values are.
  Range range{};
  /// The later tests that a choice here can decide.
  std::vector<const Element*> watchers{};
  /// The named parts of which this is the nearest repeat.
  std::vector<const Element*> columns{};
  /// The same for edges, and the names of which its rounds make a grid.
  std::vector<const Element*> edges{};
  std::vector<Slot> grids{};
  /// The fewest and the most rounds that each graph with an edge in every round allows.
  std::vector<std::pair<Expression, Expression>> edge_counts{};

  bool contains(const Element& other) const { return id <= other.id && other.id < end; }
  bool has_count() const { return kind == Kind::run || kind == Kind::repeat; }
};

inline bool is_choice_of_characters(const Element& element) {
  return element.kind == Kind::either && std::ranges::all_of(element.parts, [](const Element& part) {
           return part.kind == Kind::literal && part.text.size() == 1;
         });
}

/// What a number does to the size of the input.
enum class Role { value, bounds_a_count, count };

/// Blocks that do not overlap may declare the same name, and then share it.
struct Name {
  std::string text;
  Type type = Type::number;
  int decimals = 0;
  bool is_list = false;
  /// One of some fixed texts.
  bool is_choice = false;
  /// A text of a given length, or a list of choices among characters.
  bool is_row = false;

  // The rest is filled in by `analyse`.
  std::vector<const Element*> sites{};
  /// Of its numbers, or of its texts' lengths.
  Range range{};
  /// In one list, and in the whole input.
  Range listed{};
  Integer most_values{};
  Role role = Role::value;
  bool is_mentioned = false;
};

/// The choice made at one element, and those made inside it.
struct Node {
  /// Null in a hint that leaves the choice open.
  const Element* element = nullptr;
  /// A number's value, a count, or the index of an either's branch.
  Integer number{};
  std::string text{};
  std::vector<Node> parts{};
};

/// Where it is optional, the root's last part is an either whose second branch leaves it out.
enum class FinalNewline { always, never, optional };

/// Elements point at one another, so it is never moved after `analyse`.
struct Program {
  Element root{};
  std::vector<Name> names{};
  /// In the description's order.
  std::vector<const Element*> elements{};
  /// Those of its conditions.
  Constants constants{};
  /// Whether a number may be followed by something other than white space.
  bool has_joins = false;
  FinalNewline final_newline = FinalNewline::always;
  bool has_calls = false;
  std::vector<CallSite> calls{};
  bool has_arguments = false;
  bool has_files = false;
  /// The first input that was found, and its weight.
  Node witness{};
  std::size_t witness_weight = 0;
};

struct Predicate {
  Expression test;
  /// The names that must have a value for it to be tested, and all whose values can decide it.
  std::set<Slot> needed{};
  std::set<Slot> deciding{};
  Constants constants{};
};

/// Orders the steps of shrinking.
using Step = std::array<std::int64_t, 4>;

struct Choices {
  std::shared_ptr<const Program> program;
  Node root;
  /// The step of shrinking that made it, from which the next ones go on.
  Step step{};
};

/// An input's weight is its bytes and this much for each round, which takes more memory than its text.
inline constexpr std::size_t round_weight = 4;
inline constexpr std::size_t most_weight = 20'000'000;

}  // namespace gabarito::description
