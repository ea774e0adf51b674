#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "properties/common/mistakes.hpp"

namespace gabarito {

/// A set of the parts of an answer, a bit each.
using Parts = std::uint32_t;

struct RuleInfo {
  std::string id;
  /// Its points out of a hundred; for an advisory rule, the weight that it has when enforced.
  int weight = 0;
  /// The parts of the answer that must be right for a case to show that the rule holds.
  Parts shown_by = 0;
  bool advisory = false;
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

std::string_view name_of(Channel channel);

enum class OutputMode : std::uint8_t { exact, values };

/// A square grid of digits that a program may hold in its source.
struct SourceGrid {
  int side = 0;
  char lowest = '0';
  char highest = '9';
};

/// What the rest of the harness knows about an exercise. The messages of exercise E have keys under `E.`.
struct Catalogue {
  std::string id;
  std::vector<std::string> aliases{};
  /// In the order of their numbers.
  std::vector<RuleInfo> rules{};
  std::vector<ReadingInfo> readings{};
  std::vector<properties::MistakeName> mistakes{};
  /// The names of the parts of an answer.
  std::vector<std::string> parts{};
  /// The statement's own comes first.
  std::vector<std::string> spellings{};
  /// In the order in which they are tried.
  std::vector<Way> ways{};
  /// The ways to take an output that does not say how it is laid out; the usual one first.
  std::vector<std::string> layouts{"usual"};
  OutputMode output = OutputMode::exact;
  std::string output_rule{};
  /// Which of that rule's cases is the handout's worked example.
  std::size_t handout_case = 0;
  /// The name under which an input is offered as a file, and the extension with which it is saved.
  std::string file_name{};
  std::string extension = ".in";
  std::optional<SourceGrid> source_grid{};
  /// The rule that bans conditionals, unless the reading that affects the source lifts it.
  std::string ban_rule{};
  /// The statement asks for something that no test can see.
  bool leaves_something_to_teacher = false;

  const RuleInfo* find_rule(std::string_view rule_id) const;
  const RuleInfo& rule(int number) const { return rules.at(static_cast<std::size_t>(number - 1)); }
  Parts all_parts() const { return (Parts{1} << parts.size()) - 1; }
  Readings default_readings() const;
  /// Such as "argv:packed".
  std::string name_of(Way way) const;
  /// The key of one of this exercise's messages.
  std::string key(const std::string& name) const { return id + "." + name; }
};

}  // namespace gabarito
