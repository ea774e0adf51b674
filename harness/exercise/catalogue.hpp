#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "harness/exercise/case.hpp"

namespace gabarito::inline exercise {

/// The name under which a course weighs all the derived rules of a teacher's exercise together.
inline constexpr const char* general_rule = "general";

struct RuleInfo {
  std::string id;
  /// Its points out of a hundred; for an advisory rule, the weight that it has when enforced.
  int weight = 0;
  /// The parts of the answer that follow from the others by this rule.
  Parts decides{};
  bool advisory = false;
  /// It earns the share of its tests that pass, and not all or nothing.
  bool partial = false;
  /// How many `RuleTests` it has.
  std::size_t tests = 0;
  /// It was derived, and is a part of the `general_rule`.
  bool is_derived = false;
};

/// A point on which the statement can be read in more than one way.
struct ReadingInfo {
  std::string key;
  /// The default first.
  std::vector<std::string> values;
  std::string rule;
  enum class Effect : std::uint8_t { on_answers, on_inputs, on_source } effect = Effect::on_answers;
};

/// A value for each reading's key.
using Readings = std::map<std::string, std::string>;

/// Where a program finds its input.
enum class Channel : std::uint8_t {
  stdin_stream,
  /// A path, as its first argument.
  argv,
  /// A file whose name is in its source.
  file,
  /// A file whose name it reads from stdin.
  asked,
  /// The same, where it adds the extension itself.
  asked_stem,
  /// Each word of the input, as an argument.
  arguments,
  /// A literal in its source, which is replaced.
  source,
  /// A path in argv, the fixed names and stdin at once, for when nothing tells which it uses.
  all,
};

struct Way {
  Channel channel = Channel::stdin_stream;
  std::size_t spelling = 0;
  bool operator==(const Way&) const = default;
};

/// The lines that are typed into a program that asks questions.
using Dialogue = std::vector<std::string>;
/// The line that stands for what the way of input types. Without it, that follows the last line.
inline constexpr std::string_view input_mark = "{input}";
/// The line that stands for Enter, pressed more often than any program pauses.
inline constexpr std::string_view enters_mark = "{enters}";

std::string_view name_of(Channel channel);

enum class OutputMode : std::uint8_t { exact, values };

/// What memory that is never freed brings.
enum class Leaks : std::uint8_t { ignore, note, charge };

/// A known mistake. Its variations share the id.
struct MistakeInfo {
  std::string id;
  std::string rule{};
  /// Where it is confined, such as to white pieces; empty for everywhere.
  std::string scope{};
  /// What its sentence needs, such as the two labels that are swapped.
  std::vector<std::string> details{};
};

/// The names that an exercise gives to things. Only the id is required.
struct Catalogue {
  std::string id;
  std::vector<std::string> aliases{};
  std::vector<RuleInfo> rules{};
  std::vector<ReadingInfo> readings{};
  std::vector<MistakeInfo> mistakes{};
  /// The names of the first parts of an answer. A report tells in words how those differ.
  std::vector<std::string> parts{};
  /// The statement's own comes first. With none, an input has one spelling.
  std::vector<std::string> spellings{};
  /// In the order in which they are tried.
  std::vector<Way> ways{Way{}};
  /// The ways to take an output that does not say how it is laid out; the usual one first.
  std::vector<std::string> layouts{"usual"};
  OutputMode output = OutputMode::exact;
  std::string output_rule{};
  /// Which of that rule's cases is the handout's worked example.
  std::size_t handout_case = 0;
  /// The name under which an input is offered as a file, and the extension with which it is saved.
  std::string file_name{};
  std::string extension = ".in";
  /// The statement asks for something that no test can see.
  bool leaves_something_to_teacher = false;
  /// In a teacher's exercise: the rule that any failing case breaks, and the one about the largest inputs.
  std::string every_case_rule{};
  std::string largest_rule{};
  /// A right output may differ from the oracle's, so a fixed suite can fail a right program.
  bool has_many_answers = false;
  /// How many cases there are, where there are only a few.
  std::optional<std::size_t> cases{};
  Leaks leaks = Leaks::ignore;

  const RuleInfo* find_rule(std::string_view rule_id) const;
  bool offers(Channel channel) const;
  Readings default_readings() const;
  /// Such as "argv:packed".
  std::string name_of(Way way) const;
  /// The key of one of this exercise's messages.
  std::string key(const std::string& name) const { return id + "." + name; }
  std::string spelling_key(std::size_t spelling) const;
};

}  // namespace gabarito::inline exercise
