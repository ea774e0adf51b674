#include "harness/explain/trace/wording.hpp"

#include <algorithm>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain::trace {
namespace {

using syntax::Kind;
using syntax::Role;

constexpr std::size_t longest_text = 300;

/// On one line, without the semicolon or the colon at its end.
std::string tidied(const std::string& code) {
  static const text::Pattern line_break(R"((?://[^"\n]*)?[ \t\r\\]*\n\s*)");
  static const text::Pattern ending(R"([\s;:]+\z)");
  return ending.replace_all(line_break.replace_all(code.substr(0, longest_text), " "), "");
}

/// A call that is all of a condition or of a value says more by its arguments, since its result is told
/// anyway.
bool is_outermost_call(const Node& node, const Node& whole) {
  return node.kind == Kind::call && (&node == &whole || node.parent->is({Kind::exit, Kind::variable}) ||
                                     (node.parent->is(Kind::assignment, {"="}) && !node.is_first()));
}

std::string with_values(const Moment& moment, const Node& node, const Node& whole) {
  const syntax::Tree& tree = *moment.tap->tree;
  const bool is_acted_on = node.parent->kind == Kind::member && node.parent->parent->parent == &whole &&
                           whole.kind == Kind::simple;
  const Sighting* seen =
      is_outermost_call(node, whole) || is_acted_on ? nullptr : moment.seen(node, Tap::Kind::read);
  if (seen != nullptr && !seen->value.empty()) {
    const bool follows_sign =
        node.parent->kind == Kind::unary || node.parent->is(Kind::binary, {"**"}) ||
        (!node.is_first() && node.parent->is(Kind::binary, {"+", "-", "*", "/", "//", "%"}));
    return follows_sign && seen->value.starts_with('-') ? "(" + seen->value + ")" : seen->value;
  }
  std::string text;
  std::size_t copied = node.begin;
  for (const Node* child : node.children) {
    if (child->is_expanded || child->begin < copied) continue;
    text.append(tree.text({copied, child->begin})).append(with_values(moment, *child, whole));
    copied = child->end;
  }
  return text + tree.text({copied, node.end});
}

/// Of a compound statement or a function, what comes before its body.
std::string head_of(const syntax::Tree& tree, const Node& statement) {
  const Node* body = statement.part(Role::body);
  if (body == nullptr) return tree.text(statement);
  if (statement.is(Kind::loop, {"do"})) return std::string(text::trim(tree.text({body->end, statement.end})));
  // A comment may stand before the body.
  const auto place = std::ranges::find(statement.children, body);
  const std::size_t from = place == statement.children.begin() ? statement.at : place[-1]->end;
  const std::size_t closing = tree.content.find(tree.is_python() ? ':' : ')', from);
  return tree.text({statement.begin, closing < body->begin ? closing + 1 : body->begin});
}

}  // namespace

std::string name_of_place(const Moment& moment, const Node& place) {
  if (place.kind == Kind::variable) return place.text;
  const syntax::Tree& tree = *moment.tap->tree;
  if (place.kind == Kind::name) return tree.text(place);
  const Node& base = *place.children.front();
  std::string name = tree.text({place.begin, base.begin}) +
                     (syntax::is_place(base) ? name_of_place(moment, base) : tree.text(base));
  if (place.kind != Kind::subscript) return name + tree.text({base.end, place.end});
  return name + "[" + with_values(moment, *place.children[1], place) + "]";
}

TraceStep worded(const Moment& moment, const std::vector<const Sighting*>& changed) {
  const syntax::Tree& tree = *moment.tap->tree;
  const Node& node = *moment.tap->node;
  const bool is_part = node.role == Role::condition || node.role == Role::value;
  TraceStep step{
      .file = tree.path,
      .line = tree.line_at(node.kind == Kind::function ? node.at : node.begin),
      .code = tidied(node.is_flat() ? tree.text(node) : head_of(tree, is_part ? *node.parent : node)),
      .outcome = moment.outcome,
      .depth = moment.depth,
      .call = moment.call,
      .follows_gap = moment.follows_gap};
  if (is_part || node.is_flat()) {
    step.values = tidied(with_values(moment, node, node));
    if (step.values == tidied(tree.text(node))) step.values.clear();
  }
  for (const Sighting& seen : moment.sightings) {
    if (seen.tap->kind == Tap::Kind::returned) step.returned = seen.value;
    const bool is_change = seen.tap->kind == Tap::Kind::write || std::ranges::count(changed, &seen) > 0;
    if (is_change && !seen.value.empty())
      step.changes.push_back({name_of_place(moment, *seen.tap->node), seen.value});
  }
  return step;
}

}  // namespace gabarito::explain::trace
