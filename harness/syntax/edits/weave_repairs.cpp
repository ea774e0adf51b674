#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "harness/syntax/edits/weave.hpp"

namespace gabarito::syntax {
namespace {

struct Slot {
  enum class Kind : std::uint8_t { before, statement, after, condition, effect, value };

  Kind kind;
  Span span;
  int number = 0;
  std::vector<std::string> variants{};
};

/// Chooses among the variants by halves, so that a slot with hundreds costs a run few steps.
std::string choose(const Slot& slot, std::size_t first, std::size_t end) {
  if (end - first == 1) return slot.variants[first];
  const std::size_t half = (first + end) / 2;
  const std::string low = choose(slot, first, half);
  const std::string high = choose(slot, half, end);
  return slot.kind <= Slot::Kind::after
             ? fmt::format("if (gabarito_slot[{}] <= {}) {} else {}", slot.number, half, low, high)
             : fmt::format("(gabarito_slot[{}] <= {} ? {} : {})", slot.number, half, low, high);
}

const char* cast_of(Slot::Kind kind) {
  return kind == Slot::Kind::condition ? "!!" : kind == Slot::Kind::effect ? "(void)" : "";
}

class Weaver {
 public:
  Weaver(const Tree& tree, int& slots) : tree_(tree), count_(slots) {}

  /// Empty if the repair has no place.
  Choice place(std::size_t number, const Edit& edit) {
    if (edit.step == nullptr || count_ + 100 > most_slots) return {};
    const Node& own = *edit.step;
    if (edit.kind == Edit::Kind::addition)
      return {add(edit.offset == own.begin ? Slot::Kind::before : Slot::Kind::after, own, number,
                  edit.replacement)};
    for (const Node* part : own.children) {
      if (part->is_expanded || !holds(*part, edit)) continue;
      if (part->role == Role::condition)
        return {add(Slot::Kind::condition, *part, number, edited(*part, edit))};
      if (is_effect(*part)) return {add(Slot::Kind::effect, *part, number, edited(*part, edit))};
      // A value of another type must be refused in its own line, and not where the variants are joined.
      if (const Node* value = value_holding(*part, edit))
        return {add(Slot::Kind::value, *value, number,
                    fmt::format("1 ? ({}) : ({})", edited(*value, edit), tree_.text(*value)))};
    }
    return place_among_statements(number, edit);
  }

  std::string text() const {
    Splices splices(tree_);
    for (const Node& node : tree_.nodes) {
      if (is_function_body(node))
        splices.put_after({node.begin, node.begin + 1},
                          R"( extern int gabarito_slot[] __asm__("gabarito_slot");)");
    }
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
    return splices.apply();
  }

 private:
  static bool holds(Span span, const Edit& edit) {
    return span.holds({edit.offset, edit.offset + edit.length});
  }

  std::string edited(Span span, const Edit& edit) const {
    return tree_.text(span).replace(edit.offset - span.begin, edit.length, edit.replacement);
  }

  /// What a variable starts as, or one item of that, or what a `switch` tests.
  static const Node* value_holding(const Node& node, const Edit& edit) {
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

  Slot& slot_at(Slot::Kind kind, Span span) {
    const auto [entry, is_new] = slots_.try_emplace({kind, span.begin}, Slot{kind, span});
    if (is_new) entry->second.number = count_++;
    return entry->second;
  }

  std::pair<int, int> add(Slot::Kind kind, Span span, std::size_t number, const std::string& text) {
    Slot& slot = slot_at(kind, span);
    const bool is_statement = kind <= Slot::Kind::after;
    slot.variants.push_back(fmt::format("\n#line 1 \"repair-{}\"\n{}{}{}\n{}\n#line 1 \"woven\"\n", number,
                                        cast_of(kind), is_statement ? '{' : '(', text,
                                        is_statement ? '}' : ')'));
    return {slot.number, static_cast<int>(slot.variants.size())};
  }

  /// The fewest statements in a row that hold the edit are switched off, and their edited text runs instead.
  Choice place_among_statements(std::size_t number, const Edit& edit) {
    // A label cannot be repeated.
    if (edit.step->kind == Kind::block) return {};
    for (const Node* step = edit.step; step != nullptr; step = step->parent->step()) {
      std::deque<const Node*> row{step};
      while (row.front()->begin > edit.offset && row.front()->previous() != nullptr)
        row.push_front(row.front()->previous());
      while (row.back()->end < edit.offset + edit.length && row.back()->next() != nullptr)
        row.push_back(row.back()->next());
      const Span span{row.front()->begin, row.back()->end};
      if (!holds(span, edit)) continue;
      if (std::ranges::count(row, Kind::declaration, &Node::kind) > 0) return {};
      Choice choice{add(Slot::Kind::statement, *row.front(), number, edited(span, edit))};
      row.pop_front();
      for (const Node* other : row) choice.emplace_back(slot_at(Slot::Kind::statement, *other).number, -1);
      return choice;
    }
    return {};
  }

  const Tree& tree_;
  int& count_;
  std::map<std::pair<Slot::Kind, std::size_t>, Slot> slots_;
};

}  // namespace

void Splices::wrap(Span span, std::string before, std::string after) {
  texts_.emplace(std::tuple(span.begin, true, SIZE_MAX - span.end), std::move(before));
  texts_.emplace(std::tuple(span.end, false, SIZE_MAX - 1 - span.begin), std::move(after));
}

void Splices::put_before(Span span, std::string text) {
  texts_.emplace(std::tuple(span.begin, true, 0), std::move(text));
}

void Splices::put_after(Span span, std::string text) {
  texts_.emplace(std::tuple(span.end, false, SIZE_MAX), std::move(text));
}

std::string Splices::apply() const {
  std::string result;
  std::size_t copied = 0;
  for (const auto& [where, text] : texts_) {
    const std::size_t offset = std::get<0>(where);
    result.append(tree_.content.substr(copied, offset - copied)).append(text);
    copied = offset;
  }
  return result.append(tree_.content.substr(copied));
}

std::string weave_repairs(const Tree& tree, const NumberedRepairs& repairs,
                          std::map<std::size_t, Choice>& choices, int& slots) {
  Weaver weaver(tree, slots);
  for (const auto& [number, repair] : repairs) {
    if (Choice choice = weaver.place(number, *repair); !choice.empty()) choices[number] = std::move(choice);
  }
  return weaver.text();
}

}  // namespace gabarito::syntax
