// An exercise's legal inputs, as an `input.spec` describes them: see docs/teacher/input-spec.md.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <array>
#include <chrono>
#include "engine/text/problem.hpp"
#include "properties/common/form.hpp"

namespace gabarito::description {

// In the text of an input, these lines hold what is not typed: `[arguments] 3 "a.txt"`, and a file's lines
// between `[file a.txt]` and `[end]`.
inline constexpr std::string_view arguments_mark = "[arguments]";
inline constexpr std::string_view file_mark = "[file ";
inline constexpr std::string_view end_mark = "[end]";

/// Whether it can name a file in a program's working folder.
bool is_file_name(std::string_view name);

struct Program;
struct Choices;
struct Predicate;
struct Commands;

/// What the solution's source holds. Cases use each, and a number's neighbours, wherever they are legal.
struct Constants {
  /// In decimal, with an optional sign and point: "60", "-1", "273.15". Others are ignored.
  std::vector<std::string> numbers{};
  std::string characters{};
  std::vector<std::string> texts{};
};

/// One legal input. It belongs to the description that made it, and threads may share it.
struct Case {
  /// Values stand one space apart, and every line ends in "\n" unless the description says otherwise.
  std::string text;
  /// How it was made, in a word such as "bounds" or "largest". Empty if it was read or shrunk.
  std::string family{};
  std::shared_ptr<const Choices> choices{};
};

/// What a name holds in a case, as it is written there. A list has several, and so has a name in a `repeat`.
struct Named {
  std::string name;
  std::vector<std::string> values;
  /// If they are dates, the days that they stand for.
  std::vector<std::chrono::year_month_day> dates{};
  bool operator==(const Named&) const = default;
};

/// What the rounds of an `edge` make. Vertices are counted from 0.
struct Graph {
  std::size_t vertices = 0;
  bool is_directed = false;
  std::vector<std::array<std::size_t, 2>> links{};
};

/// A round of a `repeat` that chooses among commands or calls, with its first value if it has any.
struct Command {
  std::string name;
  std::string key{};
};

/// A condition on a description's names, such as `min(v) < 0`.
struct Condition {
  std::shared_ptr<const Predicate> predicate;
};

/// What sets a case apart from an ordinary one, which is short and has different positive numbers, or words
/// in lower case.
enum class Edge : std::uint8_t {
  negative,
  zero,
  /// Two numbers, or two words.
  equal,
  /// A list, a `repeat` or a text is as short, or as long, as it can be.
  fewest,
  most,
  bounds,
  /// Its integers add up to more than 32 bits hold.
  wide,
  /// At an end of a text, or two in a row.
  spaces,
  capitals,
  /// Digits and punctuation among letters.
  signs,
  /// The rounds of the outermost `repeat` are cases apart, and it has more than it must.
  several,
  /// It lacks a final newline that it may have.
  unended,
};

struct Features {
  std::set<Edge> edges{};
  /// Indices into the names of the description's operations.
  std::set<std::size_t> operations{};
};

/// The fixed texts among which an input chooses what is to be done.
struct Operations {
  std::vector<std::string> names{};
  bool are_repeated = false;
  /// Each starts a round of a `repeat`.
  bool are_commands = false;
};

/// In a sketch, it stands for a few rounds of any operations.
inline constexpr std::size_t any_operation = SIZE_MAX;

/// How a case is to differ from an ordinary one.
struct Sketch {
  std::optional<Edge> edge{};
  /// Its only operations: a few rounds of the first, then of the next. Later ones reuse earlier values.
  std::vector<std::size_t> operations{};
  std::optional<Condition> condition{};
  bool is_largest = false;
  /// Each round of the outermost `repeat` is a case apart, so an ordinary input has the fewest.
  bool are_rounds_apart = false;
  /// Of the most, for the counts and lengths of a largest case.
  double percent = 100;
};

/// A call in a `calls.spec`.
struct CallSite {
  struct Argument {
    /// Empty for one that goes by its place.
    std::string name;
    input::Place place;
    /// The result or the value from an earlier line that it passes on, if it does.
    std::string variable{};
  };

  input::Place place;
  /// As in `target = receiver.function(arguments) gives array[length]`.
  std::string target{};
  std::string receiver{};
  std::string function{};
  std::vector<Argument> arguments{};
  std::string array{};
  std::string length{};
  /// It has no brackets.
  bool is_attribute = false;
  /// It stands in a `where`, so only the solution gets it.
  bool is_query = false;
  /// The one among the description's operations that it is part of.
  std::optional<std::size_t> operation{};
};

/// Answers the preconditions of a `calls.spec`.
class Referee {
 public:
  struct Answers {
    std::set<std::size_t> unmet{};
    /// False if it broke down before the last line.
    bool are_whole = true;
  };

  virtual ~Referee() = default;
  /// `asked` is the case with a line `@where(NUMBER, LINES, CONDITION)` for each. Where one is not met, so
  /// many lines after it are left out.
  virtual Answers answer(const Case& whole, const std::string& asked) const = 0;
  /// What to throw if no case is found that meets the one at this place.
  virtual std::exception_ptr never_met(input::Place place) const = 0;
};

/// Immutable, cheap to copy, and safe to share between threads. A problem's cause is the whole key of a
/// message, such as "spec.empty". Its blanks are `found`, `expected` and `subject`; the caller says the
/// place.
class Description {
 public:
  /// Also refuses a description for which no input is found, or whose inputs can be huge.
  static input::Parsed<Description> parse(std::string_view source);
  /// The same for a `calls.spec`. Each line of a case is then a call, as Python writes one.
  static input::Parsed<Description> parse_calls(std::string_view source);
  /// One whose cases meet their preconditions, however they are made. The referee must outlive it.
  Description with_referee(const Referee& referee) const;

  /// The answer to an input; nothing if it is refused.
  using Solution = std::function<std::optional<std::string>(const std::string&)>;

  /// One whose sequences follow what a few experiments show of the commands: which store, and which only
  /// look.
  Description taught_by(const Solution& solution) const;
  /// Whether it repeats commands on which later answers depend. Until it is taught, any are taken for such.
  bool has_state() const;

  const std::vector<CallSite>& calls() const;
  bool has_arguments() const;
  bool has_files() const;

  /// Case `index` of a seed, which depends on nothing else. The smallest come first, and every kind of case
  /// comes up in the first hundred. With state, two cases in three are long sequences, from the first on.
  /// Counts reach their bounds only while the text stays under about 24 kB.
  Case generate(std::uint64_t seed, std::size_t index, const Constants& constants = {}) const;
  /// A case whose counts and lengths are `percent` of their most, however large that is. The index picks the
  /// kind of values: random, sorted, reversed, equal, at the bounds and so on.
  Case largest(std::uint64_t seed, std::size_t index, double percent = 100) const;
  /// A legal case near this one. It is the same one only if no other was found.
  Case mutate(const Case& from, std::uint64_t seed, const Constants& constants = {}) const;

  /// The case with all its numbers moved, mirrored or doubled, or its letters shifted. What was equal stays
  /// so.
  std::vector<Case> relabelled(const Case& from) const;

  /// The case that a text holds, with its clean text. Forgives CRLF, a byte order mark, a missing last
  /// newline, blank lines at the end, and the spacing around values that cannot hold a space.
  input::Parsed<Case> read(std::string_view text) const;
  /// As `read`, but a line break and a space may also stand for each other between values, as they can for
  /// `scanf`. The clean text has the description's lines.
  input::Parsed<Case> read_loosely(std::string_view text) const;

  /// Simpler legal cases, the largest simplification first. Each gives nothing if it does not apply. Every
  /// chain of them ends.
  std::vector<std::function<std::optional<Case>()>> shrinks(const Case& from) const;

  /// The names that the case gives a value, in the description's order.
  std::vector<Named> values(const Case& of) const;
  std::vector<Graph> graphs(const Case& of) const;
  std::vector<Command> commands(const Case& of) const;

  /// Parses a condition. The problem's place is in `source`.
  input::Parsed<Condition> condition(std::string_view source) const;
  /// A condition on a name inside `repeat` or `either` holds if it holds in any round.
  bool holds(const Condition& condition, const Case& in) const;
  /// Case `index` of those in which the condition is `wanted`, the smallest first; nothing if none is found.
  std::optional<Case> aim(const Condition& condition, bool wanted, std::uint64_t seed, std::size_t index,
                          const Constants& constants = {}) const;

  /// A case that is steered towards the sketch. A `where` may keep it from that, so see its `features`.
  std::optional<Case> sketch(const Sketch& wanted, std::uint64_t seed, std::size_t index,
                             const Constants& constants = {}) const;
  Features features(const Case& of, bool are_rounds_apart = false) const;
  /// The case with the first round of its outermost `repeat` put last. Nothing if it has fewer than two.
  std::optional<Case> rotated(const Case& from) const;
  /// The case without the rounds of one operation.
  std::optional<Case> without(const Case& from, std::size_t operation) const;
  Operations operations() const;
  /// Whether an input can be so large that a program's method decides whether it ends in time.
  bool can_be_large() const;

  /// The choices of the seed's first cases as tables, for a fuzzer that cannot link this library. What they
  /// spell may break a `where`, an order or a bound that depends on another value, so `read` must check it.
  properties::Form form(std::uint64_t seed, const Constants& constants = {}) const;

 private:
  Description() = default;
  static input::Parsed<Description> parse(std::string_view source, bool has_calls);
  /// The case less the rounds whose preconditions fail. Nothing if one fails that is in no round, and `unmet`
  /// is then its place.
  std::optional<Case> settled(Case whole, input::Place* unmet = nullptr) const;
  /// The first that can be settled.
  Case first_settled(const std::function<Case(std::size_t attempt)>& make) const;
  input::Parsed<Case> read(std::string_view text, bool loosely) const;
  std::shared_ptr<const Program> program_;
  std::shared_ptr<const Commands> commands_;
  const Referee* referee_ = nullptr;
};

}  // namespace gabarito::description
