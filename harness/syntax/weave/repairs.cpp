#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <optional>

#include "harness/syntax/weave/splices.hpp"
#include "harness/syntax/weave/weave.hpp"

namespace gabarito::syntax {
namespace {

using Refused = std::set<std::pair<int, int>>;

struct Slot {
  enum class Kind : std::uint8_t { before, statement, after, condition, effect, value };

  Kind kind;
  Span span;
  int number = 0;
  std::vector<std::string> variants{};
};

/// Where some edits of a repair are woven.
struct Target {
  Slot::Kind kind;
  Span span;
  /// The statements that the span is made of.
  std::deque<const Node*> row{};
  std::vector<Edit> edits{};
};

const char* cast_of(Slot::Kind kind) {
  return kind == Slot::Kind::condition ? "!!" : kind == Slot::Kind::effect ? "(void)" : "";
}

bool holds(Span span, const Edit& edit) { return span.holds({edit.offset, edit.offset + edit.length}); }

/// What a variable starts as, or one item of that, or what a `switch` tests.
const Node* value_holding(const Node& node, const Edit& edit) {
  if (node.is_expanded || node.is_constant || !holds(node, edit) || node.parent->text == "forrange")
    return nullptr;
  if (!node.is({Kind::declaration, Kind::variable, Kind::list}))
    return (node.role == Role::value || node.parent->kind == Kind::list) &&
                   !node.is({Kind::string, Kind::other, Kind::lambda})
               ? &node
               : nullptr;
  for (const Node* part : node.children) {
    if (const Node* value = value_holding(*part, edit)) return value;
  }
  return nullptr;
}

/// The fewest statements in a row that hold the edit are switched off, and their edited text runs instead.
std::optional<Target> statements_holding(const Edit& edit) {
  // A label cannot be repeated.
  if (edit.step->kind == Kind::block) return std::nullopt;
  for (const Node* step = edit.step; step != nullptr; step = step->parent->step()) {
    std::deque<const Node*> row{step};
    while (row.front()->begin > edit.offset && row.front()->previous() != nullptr)
      row.push_front(row.front()->previous());
    while (row.back()->end < edit.offset + edit.length && row.back()->next() != nullptr)
      row.push_back(row.back()->next());
    const Span span{row.front()->begin, row.back()->end};
    if (!holds(span, edit)) continue;
    if (std::ranges::count(row, Kind::declaration, &Node::kind) > 0) return std::nullopt;
    return Target{Slot::Kind::statement, span, std::move(row)};
  }
  return std::nullopt;
}

std::optional<Target> target_of(const Edit& edit) {
  if (edit.step == nullptr) return std::nullopt;
  const Node& own = *edit.step;
  if (edit.kind == Edit::Kind::addition || edit.kind == Edit::Kind::first_value)
    return Target{edit.offset == own.begin ? Slot::Kind::before : Slot::Kind::after, own};
  for (const Node* part : own.children) {
    if (part->is_expanded || !holds(*part, edit)) continue;
    if (part->role == Role::condition) return Target{Slot::Kind::condition, *part};
    if (is_effect(*part)) return Target{Slot::Kind::effect, *part};
    if (const Node* value = value_holding(*part, edit)) return Target{Slot::Kind::value, *value};
  }
  return statements_holding(edit);
}

class Weaver {
 public:
  Weaver(const Tree& tree, const Refused& refused, int& slots)
      : tree_(tree), refused_(refused), count_(slots) {}

  /// Empty if the repair has no place.
  Choice place(const Repair& repair) {
    std::vector<Target> wanted;
    for (const Edit& edit : repair.edits) {
      if (edit.kind == Edit::Kind::variable) {
        variables_.emplace(edit.offset, edit.replacement);
        continue;
      }
      std::optional<Target> target = target_of(edit);
      if (!target || count_ + 100 > most_slots) return {};
      wanted.emplace_back(std::move(*target)).edits = {edit};
    }
    Choice choice;
    for (const Target& target : merged(std::move(wanted))) {
      Slot& slot = slot_at(target.kind, target.row.empty() ? target.span : Span(*target.row.front()));
      const std::string text = text_of(target);
      const auto known = std::ranges::find(slot.variants, text);
      choice.emplace_back(slot.number, static_cast<int>(known - slot.variants.begin()) + 1);
      if (known == slot.variants.end()) slot.variants.push_back(text);
      for (std::size_t index = 1; index < target.row.size(); ++index)
        choice.emplace_back(slot_at(Slot::Kind::statement, *target.row[index]).number, -1);
    }
    const bool is_refused =
        std::ranges::any_of(choice, [&](const auto& one) { return refused_.contains(one); });
    return is_refused ? Choice() : choice;
  }

  std::string text() const {
    Splices splices;
    for (const Node& node : tree_.nodes) {
      if (is_function_body(node))
        splices.put_after({node.begin, node.begin + 1},
                          R"( extern int gabarito_slot[] __asm__("gabarito_slot");)");
    }
    for (const auto& [offset, declaration] : variables_) splices.put_after({offset - 1, offset}, declaration);
    for (const auto& [key, slot] : slots_) {
      const std::string variants = slot.variants.empty() ? "{}" : choose(slot, 0, slot.variants.size());
      const std::string chosen = fmt::format(" if (gabarito_slot[{}] > 0) {{ {} }} ", slot.number, variants);
      if (slot.kind == Slot::Kind::before) {
        splices.put_before(slot.span, chosen);
      } else if (slot.kind == Slot::Kind::after) {
        splices.put_after(slot.span, chosen);
      } else if (slot.kind == Slot::Kind::statement) {
        splices.wrap(slot.span, fmt::format("{{ if (!gabarito_slot[{}]) {{", slot.number),
                     "} else" + chosen + "}");
      } else {
        splices.wrap(slot.span, fmt::format("(!gabarito_slot[{}] ? {}(", slot.number, cast_of(slot.kind)),
                     ") : " + variants + ")");
      }
    }
    return splices.apply(tree_.content);
  }

 private:
  static bool is_beside(const Target& target) {
    return target.kind == Slot::Kind::before || target.kind == Slot::Kind::after;
  }

  /// A slot that is switched on hides those within it, and so takes their edits too.
  static std::vector<Target> merged(std::vector<Target> wanted) {
    std::ranges::stable_sort(wanted, {}, [](const Target& one) { return one.span.begin - one.span.end; });
    std::vector<Target> targets;
    for (Target& target : wanted) {
      const auto outer = std::ranges::find_if(targets, [&](const Target& one) {
        const bool is_same = one.span.begin == target.span.begin && one.span.end == target.span.end;
        return is_same ? one.kind == target.kind : !is_beside(one) && one.span.holds(target.span);
      });
      if (outer == targets.end()) {
        targets.push_back(std::move(target));
      } else {
        outer->edits.push_back(target.edits.front());
      }
    }
    return targets;
  }

  std::string text_of(const Target& target) const {
    if (!is_beside(target)) {
      const std::string own = tree_.text(target.span);
      const std::string edited = apply_edits(own, target.edits, target.span.begin);
      // A value of another type must be refused in its own line, and not where the variants are joined.
      return target.kind == Slot::Kind::value ? fmt::format("1 ? ({}) : ({})", edited, own) : edited;
    }
    std::string added;
    for (const Edit& edit : target.edits)
      added +=
          edit.kind == Edit::Kind::first_value ? edit.site->text + edit.replacement + ";" : edit.replacement;
    return added;
  }

  /// Chooses among the variants by halves, so that a slot with hundreds costs a run few steps.
  std::string choose(const Slot& slot, std::size_t first, std::size_t end) const {
    const bool is_statement = slot.kind <= Slot::Kind::after;
    if (end - first == 1) {
      const bool is_refused = refused_.contains({slot.number, static_cast<int>(end)});
      return fmt::format("\n#line 1 \"repair-{}-{}\"\n{}{}{}\n{}\n#line 1 \"woven\"\n", slot.number, end,
                         cast_of(slot.kind), is_statement ? '{' : '(',
                         !is_refused    ? slot.variants[first]
                         : is_statement ? ""
                                        : tree_.text(slot.span),
                         is_statement ? '}' : ')');
    }
    const std::size_t half = (first + end) / 2;
    const std::string low = choose(slot, first, half);
    const std::string high = choose(slot, half, end);
    return is_statement ? fmt::format("if (gabarito_slot[{}] <= {}) {} else {}", slot.number, half, low, high)
                        : fmt::format("(gabarito_slot[{}] <= {} ? {} : {})", slot.number, half, low, high);
  }

  Slot& slot_at(Slot::Kind kind, Span span) {
    const auto [entry, is_new] = slots_.try_emplace({kind, span.begin}, Slot{kind, span});
    if (is_new) entry->second.number = count_++;
    return entry->second;
  }

  const Tree& tree_;
  const Refused& refused_;
  int& count_;
  std::map<std::pair<Slot::Kind, std::size_t>, Slot> slots_;
  std::set<std::pair<std::size_t, std::string>> variables_;
};

}  // namespace

std::string weave_repairs(const Tree& tree, const std::vector<Repair>& repairs, const Refused& refused,
                          std::map<std::size_t, Choice>& choices, int& slots) {
  Weaver weaver(tree, refused, slots);
  for (std::size_t index = 0; index < repairs.size(); ++index) {
    if (repairs[index].edits.front().file != tree.path) continue;
    if (Choice choice = weaver.place(repairs[index]); !choice.empty()) choices[index] = std::move(choice);
  }
  return weaver.text();
}

}  // namespace gabarito::syntax
