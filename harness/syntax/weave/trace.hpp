// Rewrites a program so that it tells each step that it takes, with the values that it reads and writes.
// harness/runtime/trace/ is the other half.
#pragma once

#include "harness/syntax/tree.hpp"

namespace gabarito::syntax {

/// A place that tells of itself by its index.
struct Tap {
  enum class Kind : std::uint8_t {
    /// A function starts.
    entry,
    /// A statement, a condition, what a loop or a `switch` goes over, or a round of such a loop.
    step,
    outcome,
    read,
    returned,
    write,
    /// A container or an object after a call that may have changed it.
    touch,
    /// An object that holds output back, which is flushed when the program has ended.
    buffer,
  };

  Kind kind;
  const Tree* tree;
  const Node* node;
};

/// The runtimes have room for this many.
inline constexpr std::size_t most_taps = 1 << 18;

/// `statements` tells no value and no condition. It is for a program that the other leaves unfit to compile.
enum class Detail : std::uint8_t { values, statements };

/// `content` is the tree's, or has other characters in its literals. Without `outermost`, what stands outside
/// all functions is left as it is.
std::string weave_trace(const Tree& tree, std::string_view content, Detail detail, bool outermost,
                        std::vector<Tap>& taps);

/// A variable, or a part of one.
bool is_place(const Node& node);
/// The variable that a place is a part of.
const Node& root_of(const Node& place);
/// The places and the declared variables that the node gives a value, outside the functions in it.
std::vector<const Node*> written_in(const Node& node);

}  // namespace gabarito::syntax
