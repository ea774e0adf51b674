// Small edits of a program. Mutants are the slips that people make; repairs undo those, and others.
#pragma once

#include <functional>

#include "harness/source/tokens.hpp"
#include "harness/syntax/tree.hpp"

namespace gabarito::syntax {

/// What a report says of a repair. From `skips_spaces` on, they are the classic ways to misread.
enum class Cause : std::uint8_t {
  none,
  order,
  missing,
  skips_spaces,
  strips_spaces,
  line_break_left,
  format_has_text,
  format_of_other_type,
  no_address,
};

/// Replaces `length` bytes at `offset`.
struct Edit {
  enum class Kind : std::uint8_t {
    operation,
    constant,
    index,
    condition,
    statement,
    move,
    addition,
    /// The value that a variable of C starts with.
    first_value,
    /// A new variable of C, at the start of its function.
    variable,
  };

  Kind kind;
  std::string file;
  int line;  ///< From 1, before the edit.
  std::size_t offset;
  std::size_t length;
  std::string replacement;
  int other_line = 0;  ///< The statement with which a moved one changes places, if any.
  /// Of two edits that both mend, the cheaper is the better account of the fault.
  int cost = 0;
  Cause cause = Cause::none;
  /// The one that a run must reach for it to matter; null outside all functions.
  const Node* step = nullptr;
  /// The node that it is about.
  const Node* site = nullptr;

  bool operator==(const Edit&) const = default;
};

std::string_view name_of(Edit::Kind kind);
std::string_view name_of(Cause cause);

std::string apply_edit(std::string source, const Edit& edit);
/// They must not overlap. `start` is where the text begins in its file.
std::string apply_edits(std::string text, std::vector<Edit> edits, std::size_t start = 0);

/// In the order of the text. Each gives another text with as many lines. A few do not compile, and some
/// change nothing that can be seen.
std::vector<Edit> find_mutants(const Tree& tree);
/// For a language without a tree: operators and constants alone.
std::vector<Edit> find_mutants(const source::LexedFile& file);

/// The same seed gives the same order with any standard library.
std::vector<Edit> shuffle_edits(std::vector<Edit> edits, std::uint64_t seed);

/// Edits of one file that are made together.
struct Repair {
  std::vector<Edit> edits;
  int cost = 0;
  /// How many changes a person would call it. The same one in several places is one.
  int size = 1;
  /// It prints or returns a fixed answer.
  bool is_special_case = false;
  /// It holds code of another student's, or of any right program.
  bool is_private = false;
  bool is_borrowed = false;
};

/// Changes within a statement; new clauses and statements; and those that need a build each.
enum class Tier : std::uint8_t { change, addition, declaration };

/// What the failing runs suggest.
struct Hints {
  /// Whether they reached a step.
  std::function<bool(const Node&)> reached = [](const Node&) { return true; };
  /// What the failing cases share, as code with @ for a number, # for another and $ for a list or a text.
  std::vector<std::string> conditions{};
  /// The first failing case's right answer, if it is short: what to print, or what to return.
  std::string answer{};
  std::string result{};
  /// Pieces of the output, each with the piece of the right answer that stands in its place.
  std::vector<std::pair<std::string, std::string>> words{};
  /// Its values are right.
  bool is_about_form = false;
  /// A line of the right answer that the output lacks.
  std::string missing_line{};
  /// The texts around the numbers of the right answer, and of its first line that differs.
  std::vector<std::vector<std::string>> shapes{};
  /// The different letters of the input, if they are few.
  std::string letters{};
  /// The lines of the file at which a crash or a memory error shows.
  std::vector<int> error_lines{};
};

/// For C, C++ and Python. Each gives another text, and some do not compile.
std::vector<Repair> find_repairs(const Tree& tree, Tier tier, const Hints& hints);

}  // namespace gabarito::syntax
