// Rewrites C and C++ so that one build can be watched, or can run as any of many repairs.
// harness/runtime/batch.cpp is the other half.
#pragma once

#include <map>

#include "harness/syntax/edits/edits.hpp"

namespace gabarito::syntax {

/// Values for some of a woven program's slots. With all slots at 0 it runs as it was written.
using Choice = std::vector<std::pair<int, int>>;

/// The runtime has room for this many.
inline constexpr int most_slots = 1 << 16;

/// A repair, and the number by which a compiler's complaint about it will call it: "repair-N".
using NumberedRepairs = std::map<std::size_t, const Edit*>;

/// The file with each repair behind a switch. Sets the choice of each that could be placed, which those
/// outside statements and expressions cannot. `slots` counts the slots of all files.
std::string weave_repairs(const Tree& tree, const NumberedRepairs& repairs,
                          std::map<std::size_t, Choice>& choices, int& slots);

/// A line of one of a program's files, as the runtimes name it.
inline int place_of(std::size_t file, int line) { return static_cast<int>(file << 16) + line; }

/// The file with a call to the runtime before each statement and condition, and with its reads going through
/// the runtime. Each variable that gets no value is added to `unset`, and takes the slot of its index there:
/// a value of `b + 1` fills it with the byte `b`.
std::string weave_watch(const Tree& tree, std::size_t file, std::vector<const Node*>& unset);

/// The body of each function, which is no step.
inline bool is_function_body(const Node& node) {
  return node.kind == Kind::block && !node.is_expanded && node.parent->is({Kind::function, Kind::lambda});
}

/// A part of a `for` that is run for its effect.
inline bool is_effect(const Node& node) {
  return node.role == Role::step || (node.role == Role::start && node.kind >= Kind::name);
}

/// Text to put around stretches of a file, which must nest.
class Splices {
 public:
  explicit Splices(const Tree& tree) : tree_(tree) {}

  void wrap(Span span, std::string before, std::string after);
  /// Outside all that wraps the span.
  void put_before(Span span, std::string text);
  void put_after(Span span, std::string text);
  std::string apply() const;

 private:
  const Tree& tree_;
  /// By offset, whether it opens, and the order among those.
  std::multimap<std::tuple<std::size_t, bool, std::size_t>, std::string> texts_;
};

}  // namespace gabarito::syntax
