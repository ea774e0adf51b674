#pragma once

#include <map>

#include "harness/syntax/tree.hpp"

namespace gabarito::syntax {

/// Text to put around stretches of a file, which must nest.
class Splices {
 public:
  /// Inside what already wraps the same span.
  void wrap(Span span, std::string before, std::string after);
  /// Outside all that wraps the span.
  void put_before(Span span, std::string text);
  void put_after(Span span, std::string text);
  std::string apply(std::string_view content) const;

 private:
  /// By offset, whether it opens, and the order among those.
  std::multimap<std::tuple<std::size_t, bool, std::size_t>, std::string> texts_;
};

/// The body of each function, which is no step.
inline bool is_function_body(const Node& node) {
  return node.kind == Kind::block && !node.is_expanded && node.parent->is({Kind::function, Kind::lambda});
}

/// A part of a `for` that is run for its effect.
inline bool is_effect(const Node& node) {
  return node.role == Role::step || (node.role == Role::start && node.kind >= Kind::name);
}

/// Makes a call of `sync_with_stdio` keep the streams together, since our runtimes use only C's.
void keep_streams_together(const Node& node, Splices& splices);

}  // namespace gabarito::syntax
