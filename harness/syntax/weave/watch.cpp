#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "harness/syntax/weave/splices.hpp"
#include "harness/syntax/weave/weave.hpp"

namespace gabarito::syntax {
namespace {

/// They stand in each function, because a header that is kept compiled must be the first thing in its file.
constexpr std::string_view watch_declarations =
    R"( extern int gabarito_slot[] __asm__("gabarito_slot");)"
    R"( extern void gabarito_at(int) __asm__("gabarito_at");)"
    R"( extern void gabarito_stream(int) __asm__("gabarito_stream");)"
    R"( extern void gabarito_use(int, const void*, unsigned long) __asm__("gabarito_use");)"
    R"( extern int gabarito_enter(void) __asm__("gabarito_enter");)"
    R"( extern void gabarito_leave(int*) __asm__("gabarito_leave");)"
    R"( extern int gabarito_scanf(const char*, ...) __asm__("gabarito_scanf");)"
    R"( extern int gabarito_fscanf(void*, const char*, ...) __asm__("gabarito_fscanf");)"
    R"( extern char* gabarito_fgets(char*, int, void*) __asm__("gabarito_fgets");)"
    R"( int gabarito_caller __attribute__((cleanup(gabarito_leave))) = gabarito_enter();)";

class Watcher {
 public:
  Watcher(const Tree& tree, std::size_t file, std::vector<const Node*>& unset)
      : tree_(tree),
        file_(file),
        unset_(unset),
        has_cin_(std::ranges::any_of(
            tree.nodes, [](const Node& node) { return node.is(Kind::name, {"cin"}) && !node.is_own; })) {}

  std::string text() {
    for (const Node& node : tree_.nodes) {
      if (node.is_expanded) continue;
      if (is_function_body(node))
        splices_.put_after({node.begin, node.begin + 1}, std::string(watch_declarations));
      if (node.step() == nullptr) continue;
      if (node.kind == Kind::variable) offer_fill(node);
      if (node.is_step()) mark(node);
      if (node.is(Kind::name, {"scanf", "fscanf", "fgets"}) && node.at == node.begin &&
          node.parent->callee() == node.text)
        splices_.wrap(node, "gabarito_", "");
      keep_streams_together(node, splices_);
    }
    return splices_.apply(tree_.content);
  }

 private:
  void offer_fill(const Node& variable) {
    const bool is_plain =
        tree_.dialect == Dialect::c || variable.holds_numbers() || variable.type.ends_with('*');
    const bool has_value = std::ranges::any_of(variable.children, [&](const Node* part) {
      return part->role != Role::size && part->begin >= variable.at;
    });
    if (has_value || variable.is_constant || !is_plain || variable.parent->kind != Kind::declaration ||
        !variable.parent->is_in_block() || unset_.size() == static_cast<std::size_t>(most_slots))
      return;
    splices_.put_after(
        *variable.parent,
        fmt::format(" if (gabarito_slot[{0}]) __builtin_memset(&{1}, gabarito_slot[{0}] - 1, sizeof {1});",
                    unset_.size(), variable.text));
    unset_.push_back(&variable);
  }

  /// The calls that go before a statement or a condition, as one expression.
  std::string calls(const Node& node, bool with_uses = true) const {
    std::string text = has_cin_ ? "gabarito_stream(::std::cin.fail()), " : "";
    text += fmt::format("gabarito_at({})", place_of(file_, tree_.line_of(node)));
    std::set<const Node*> seen;
    for (const Node* use : with_uses ? node.all() : std::vector<const Node*>()) {
      const auto slot = use->is_variable() ? std::ranges::find(unset_, use->declaration) : unset_.end();
      if (slot == unset_.end() || use->type.ends_with(']') || (*slot)->at >= node.begin ||
          !seen.insert(*slot).second)
        continue;
      if (use->is_written() || use->is_expanded || use->parent->is_expanded ||
          (use->parent->kind == Kind::member && !use->type.ends_with('*')))
        continue;
      text += fmt::format(", gabarito_use({0}, &{1}, sizeof {1})", slot - unset_.begin(), use->text);
    }
    return text;
  }

  void mark(const Node& step) {
    const std::string before = calls(step, step.is_flat()) + "; ";
    if (step.is_in_block()) {
      splices_.put_before(step, before);
    } else {
      splices_.wrap(step, "{ " + before, "}");
    }
    for (const Node* part : step.children) {
      if (part->is_expanded) continue;
      if (part->role == Role::condition) splices_.wrap(*part, "(" + calls(*part) + ", !!(", "))");
      if (is_effect(*part)) splices_.wrap(*part, "(" + calls(*part) + ", (void)(", "))");
    }
  }

  const Tree& tree_;
  std::size_t file_;
  std::vector<const Node*>& unset_;
  Splices splices_;
  bool has_cin_;
};

}  // namespace

std::string weave_watch(const Tree& tree, std::size_t file, std::vector<const Node*>& unset) {
  return Watcher(tree, file, unset).text();
}

}  // namespace gabarito::syntax
