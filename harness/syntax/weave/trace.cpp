#include "harness/syntax/weave/trace.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/syntax/weave/splices.hpp"
#include "harness/text/pattern.hpp"

namespace gabarito::syntax {
namespace tracing {
namespace {

using Nodes = std::vector<const Node*>;

bool is_called(const Node& node) { return node.is_first() && node.parent->kind == Kind::call; }

/// Its parts run at another time, many times over, or while compiling.
bool is_opaque(const Node& node) {
  return node.is_expanded || node.role == Role::size || node.is_constant ||
         node.is({Kind::macro, Kind::lambda, Kind::comprehension, Kind::function, Kind::record, Kind::block});
}

void collect(const Node& node, Nodes& found) {
  if (is_opaque(node)) return;
  found.push_back(&node);
  for (const Node* child : node.children) collect(*child, found);
}

Nodes parts_of(const Node& node) {
  Nodes found;
  collect(node, found);
  return found;
}

bool reads_stream(const Node& node) {
  return node.is(Kind::binary, {">>"}) && node.type.find("stream") != std::string::npos;
}

/// It stands for where a value goes, so no call may come between.
bool is_target(const Node& node) {
  const Node& outer = *node.parent;
  if (outer.is({Kind::list, Kind::group, Kind::other}) && is_target(outer)) return true;
  return node.role == Role::target || outer.is(Kind::unary, {"&", "++", "--"}) ||
         (node.is_first() ? outer.kind == Kind::assignment : reads_stream(outer));
}

bool is_whole_place(const Node& node) {
  return is_place(node) && !(node.is_first() && is_place(*node.parent));
}

bool is_conditional(const Node& node, const Node& within) {
  for (const Node* part = &node; part != &within; part = part->parent) {
    const Node& outer = *part->parent;
    if (outer.kind == Kind::conditional
            ? part->role != Role::condition
            : !part->is_first() && outer.is(Kind::binary, {"&&", "||", "and", "or"}))
      return true;
  }
  return false;
}

class Tracer {
 public:
  Tracer(const Tree& tree, Detail detail, std::vector<Tap>& taps)
      : tree_(tree), has_values_(detail == Detail::values), taps_(taps) {}

  const Splices& weave(bool outermost) {
    for (const Node& node : tree_.nodes) {
      if (node.is_expanded || node.parent == nullptr || taps_.size() + tree_.nodes.size() > most_taps)
        continue;
      if (is_in_c() && node.parent->kind == Kind::file && node.kind != Kind::macro)
        splices_.put_before(node, "\n#include <gabarito_trace.h>\n");
      keep_streams_together(node, splices_);
      if (has_values_ && tree_.dialect == Dialect::java) watch_buffer(node);
      if (is_function_body(node)) enter(node);
      if (!node.is_step() || (!outermost && node.inside({Kind::function}) == nullptr)) continue;
      if (node.is_flat()) {
        mark_statement(node);
      } else if (has_values_ && node.is({Kind::branch, Kind::loop, Kind::choice})) {
        mark_head(node);
      }
    }
    return splices_;
  }

 private:
  bool is_in_c() const { return tree_.dialect == Dialect::c || tree_.dialect == Dialect::cpp; }
  std::string both() const { return tree_.is_python() ? " and " : " && "; }

  std::size_t add(Tap::Kind kind, const Node& node) {
    taps_.push_back({kind, &tree_, &node});
    return taps_.size() - 1;
  }

  /// The start of a call to the runtime.
  std::string hook(std::string_view name) const {
    return fmt::format("{}{}(", tree_.dialect == Dialect::java ? "gabarito.GabaritoTrace." : "gabarito_",
                       name);
  }
  std::string hook(std::string_view name, Tap::Kind kind, const Node& node) {
    return hook(name) + fmt::format("{}, {}, ", step_, add(kind, node));
  }
  /// The call that starts a step, to which the next taps belong. Like `note`, it gives true.
  std::string begin(Tap::Kind kind, const Node& node) {
    step_ = add(kind, node);
    return hook("step") + std::to_string(step_) + ")";
  }

  /// What C can show: it has no way to ask how long an array parameter is.
  std::string_view note_for(const Node& place) const {
    if (!is_in_c() || !place.type.ends_with(']')) return "note";
    const Node* declared = place.kind == Kind::variable ? &place : place.declaration;
    const bool is_whole = declared == nullptr || declared->role != Role::parameter;
    return is_whole && place.holds_numbers() && std::ranges::count(place.type, '[') == 1 &&
                   !place.type.ends_with("[]")
               ? "array"
               : "";
  }

  /// Each call stands after `joint`.
  std::string notes(const Nodes& places, Tap::Kind kind, const std::string& joint) {
    std::string calls;
    for (const Node* place : has_values_ ? places : Nodes()) {
      const std::string name = place->kind == Kind::variable ? place->text : tree_.text(*place);
      if (note_for(*place).empty() || name.empty()) continue;
      calls.append(joint).append(hook(note_for(*place), kind, *place)).append("(" + name + "))");
    }
    return calls;
  }

  /// The places are looked at again after the node has run. Where that could mean another place, or do
  /// something, the whole variable is.
  std::string notes_after(const Node& node, const std::string& joint) {
    const Nodes written = written_in(node);
    const auto is_steady = [&](const Node& place) {
      return std::ranges::none_of(place.all(), [&](const Node* part) {
        const auto sets_it = [&](const Node* one) {
          return one->kind == Kind::name && one->declaration == part->declaration;
        };
        return part->is({Kind::call, Kind::assignment, Kind::macro}) || part->is(Kind::unary, {"++", "--"}) ||
               (part != &place && part->is_variable() && std::ranges::any_of(written, sets_it));
      });
    };
    const bool deletes = tree_.is_python() && tree_.text(node).starts_with("del ");
    Nodes writes;
    Nodes touches;
    for (const Node* part : parts_of(node)) {
      const bool is_written = std::ranges::count(written, part) > 0;
      if (!is_written && !may_be_changed(*part)) continue;
      const bool is_sure = !is_conditional(*part, node);
      if (part->kind == Kind::variable || (is_sure && !deletes && is_steady(*part))) {
        (is_written ? writes : touches).push_back(part);
      } else if ((is_sure || is_in_c()) && (!deletes || part->kind != Kind::name)) {
        touches.push_back(&root_of(*part));
      }
    }
    std::string calls = notes(writes, Tap::Kind::write, joint);
    return calls + notes(touches, Tap::Kind::touch, joint);
  }

  bool may_be_changed(const Node& node) const {
    if (!is_whole_place(node) || is_called(node)) return false;
    const Node& outer = *node.parent;
    const bool is_handed = outer.kind == Kind::call || (outer.kind == Kind::member && is_called(outer));
    return is_handed && (tree_.dialect != Dialect::c || node.type.ends_with(']'));
  }

  bool can_pass_through(const Node& node) const {
    const Node* declared = node.declaration;
    const bool is_constant = node.kind == Kind::name && declared != nullptr && declared->is_constant &&
                             (tree_.dialect == Dialect::java || declared->type.starts_with("const"));
    // Python prints the text of such a field.
    const bool is_quoted = node.inside({Kind::string}) != nullptr &&
                           tree_.text(*node.inside({Kind::string})).find("=}") != std::string::npos;
    if (is_constant || is_quoted || node.type == "void" || tree_.text(node).starts_with("new ")) return false;
    return !is_in_c() || !(node.type.empty() || node.type.ends_with(']') || node.type.ends_with(')'));
  }

  void pass_through(const Node& node, Tap::Kind kind) {
    if (can_pass_through(node)) splices_.wrap(node, " " + hook("value", kind, node) + "(", "))");
  }

  void tap_reads(const Node& whole) {
    for (const Node* node : has_values_ ? parts_of(whole) : Nodes()) {
      const bool is_read = is_whole_place(*node) && !is_target(*node) && !is_called(*node);
      const bool is_used = node->kind == Kind::call && node->parent->kind != Kind::simple &&
                           !(node->is_first() && is_target(*node->parent));
      if (is_read || is_used) pass_through(*node, Tap::Kind::read);
    }
  }

  /// Runs these calls first in a body, which in Python may start with a statement that needs its own line.
  void start_with(const Node& body, const std::string& calls) {
    if (!tree_.is_python()) return splices_.wrap(body, "{ " + calls + "; ", "}");
    const Node& first = *body.children.front();
    if (first.is_flat()) return splices_.put_before(first, calls + "; ");
    const std::size_t start = tree_.line_starts[static_cast<std::size_t>(tree_.line_of(first) - 1)];
    const std::size_t indented = tree_.content.find_first_not_of(" \t", start);
    splices_.put_before({indented, indented}, calls + "\n" + tree_.text({start, indented}));
  }

  /// Java lets nothing come before the call of another constructor.
  bool delegates(const Node& statement) const {
    static const text::Pattern call(R"(\A(?:this|super)\s*\()");
    return tree_.dialect == Dialect::java && call.is_in(tree_.text(statement));
  }

  void enter(const Node& body) {
    Nodes parameters = body.parent->children;
    std::erase_if(parameters, [](const Node* part) { return part->role != Role::parameter; });
    std::string calls = begin(Tap::Kind::entry, *body.parent);
    calls += notes(parameters, Tap::Kind::write, "; ");
    if (!body.children.empty() && delegates(*body.children.front())) {
      splices_.put_after(*body.children.front(), calls + ";");
    } else {
      start_with(body, calls);
    }
  }

  void mark_statement(const Node& step) {
    const bool is_text =
        step.kind == Kind::simple && step.children.front()->is({Kind::string, Kind::character});
    const bool sets_nothing =
        step.kind == Kind::declaration && (tree_.is_python() || written_in(step).empty());
    if (is_text || sets_nothing || step.kind == Kind::empty || delegates(step)) return;
    const std::string before = begin(Tap::Kind::step, step) + "; ";
    std::string after = step.kind == Kind::exit ? "" : notes_after(step, "; ");
    // Only in Python does the statement lack a semicolon of its own.
    if (!after.empty() && !tree_.is_python()) after = after.substr(1) + ";";
    if (step.is_in_block()) {
      splices_.put_before(step, before);
      splices_.put_after(step, after);
    } else {
      splices_.wrap(step, "{ " + before, after + "}");
    }
    const bool returns = has_values_ && step.is(Kind::exit, {"return"}) && step.children.size() == 1;
    if (const Node* value = returns ? step.children.front() : nullptr;
        value != nullptr && !is_opaque(*value) && (tree_.is_python() || is_computed(*value)))
      pass_through(*value, Tap::Kind::returned);
    tap_reads(step);
  }

  /// A constant, or a list in braces, may take its type from where it stands.
  static bool is_computed(const Node& value) {
    return !value.is({Kind::list, Kind::other, Kind::conditional}) &&
           std::ranges::any_of(parts_of(value),
                               [](const Node* part) { return part->is({Kind::name, Kind::call}); });
  }

  void mark_head(const Node& statement) {
    if (const Node* condition = statement.part(Role::condition); condition && statement.kind != Kind::choice)
      return mark_condition(statement, *condition);
    const Node* value = statement.part(Role::value);
    if (value == nullptr || value->is_expanded) return;
    if (tree_.is_python()) {
      splices_.wrap(*value, " " + begin(Tap::Kind::step, *value) + " and (", ")");
      tap_reads(*value);
    } else if (statement.is_in_block()) {
      splices_.put_before(statement, begin(Tap::Kind::step, *value) + "; ");
      tap_reads(*value);
    }
    const Node* body = statement.part(Role::body);
    if (statement.kind != Kind::loop || body == nullptr || body->is_expanded) return;
    Nodes targets;
    for (const Node* part : statement.children) {
      if (part->role != Role::target && part->role != Role::start) continue;
      std::ranges::copy_if(part->all(), std::back_inserter(targets), [&](const Node* one) {
        return tree_.is_python() ? one->kind == Kind::name
                                 : one->kind == Kind::variable && one->text[0] != '[';
      });
    }
    std::string calls = begin(Tap::Kind::step, statement);
    start_with(*body, calls + notes(targets, Tap::Kind::write, "; "));
  }

  void mark_condition(const Node& statement, const Node& condition) {
    // A compiler draws conclusions from these, and from a loop's test that never changes.
    static const text::Pattern telling(R"(\bconstexpr\b|\binstanceof\b)");
    const auto varies = [](const Node* part) { return part->is({Kind::name, Kind::call}); };
    if (condition.is_expanded ||
        (statement.text != "do" && telling.is_in(tree_.text({statement.begin, condition.end}))) ||
        (statement.kind == Kind::loop && std::ranges::none_of(condition.all(), varies)))
      return;
    std::string before = " (" + begin(Tap::Kind::step, condition);
    Nodes counters;
    for (const Node* part : statement.children) {
      for (const Node* one :
           part->role == Role::start || part->role == Role::step ? written_in(*part) : Nodes()) {
        if (one->is({Kind::name, Kind::variable}) &&
            std::ranges::count(counters, one->text, &Node::text) == 0)
          counters.push_back(one);
      }
    }
    before += notes(counters, Tap::Kind::write, both());
    before += both() + hook("outcome", Tap::Kind::outcome, condition);
    std::string after = notes_after(condition, both());
    // The same notes for a condition that is false, which it stays.
    if (!after.empty()) after += (tree_.is_python() ? " or True" : " || 1 == 1") + after + both() + "0 == 1";
    splices_.wrap(condition, before + "(", "))" + after + ")");
    tap_reads(condition);
  }

  void watch_buffer(const Node& node) {
    static const text::Pattern writer(
        R"(\Anew\s+(?:[\w.]+\.)?(?:\w+Writer|BufferedOutputStream|PrintStream)\s*\((?s:.*)\b(?:System|FileDescriptor)\.out\b)");
    if (node.kind == Kind::call && node.parent->kind != Kind::call && writer.is_in(tree_.text(node)))
      splices_.wrap(node, hook("buffer") + std::to_string(add(Tap::Kind::buffer, node)) + ", ", ")");
  }

  const Tree& tree_;
  bool has_values_;
  std::vector<Tap>& taps_;
  Splices splices_;
  std::size_t step_ = 0;
};

}  // namespace
}  // namespace tracing

bool is_place(const Node& node) {
  if (node.is_expanded) return false;
  if (node.kind == Kind::name) return node.is_variable();
  if (node.kind == Kind::member && tracing::is_called(node)) return false;
  if (node.kind == Kind::member && node.declaration != nullptr && node.declaration->kind == Kind::variable &&
      node.children.front()->text == "this")
    return true;
  return (node.is({Kind::subscript, Kind::member}) || node.is(Kind::unary, {"*"})) &&
         is_place(*node.children.front());
}

const Node& root_of(const Node& place) {
  return place.is({Kind::name, Kind::variable}) || place.children.empty() ||
                 !is_place(*place.children.front())
             ? place
             : root_of(*place.children.front());
}

std::vector<const Node*> written_in(const Node& node) {
  std::vector<const Node*> found = tracing::parts_of(node);
  std::erase_if(found, [](const Node* part) {
    if (part->kind != Kind::variable) return !tracing::is_whole_place(*part) || !tracing::is_target(*part);
    // A variable of C++ may get its value from a constructor.
    return part->parent->kind != Kind::declaration ||
           std::ranges::none_of(part->children, [&](const Node* one) {
             return one->role == Role::value ||
                    (one->role != Role::size && one->begin >= part->at && part->at > part->begin);
           });
  });
  return found;
}

std::string weave_trace(const Tree& tree, std::string_view content, Detail detail, bool outermost,
                        std::vector<Tap>& taps) {
  return tracing::Tracer(tree, detail, taps).weave(outermost).apply(content);
}

}  // namespace gabarito::syntax
