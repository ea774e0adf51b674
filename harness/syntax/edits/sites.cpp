#include "harness/syntax/edits/sites.hpp"

#include <algorithm>

#include "harness/text/ascii.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::syntax {
namespace {

/// A character is replaced with its quotes.
Span word_of(const Node& node) {
  return node.is({Kind::character, Kind::number, Kind::truth})
             ? Span(node)
             : Span{node.at, std::min(node.end, node.at + node.text.size())};
}

bool is_of_word(char c) { return text::is_letter(c) || text::is_digit(c) || c == '_'; }

bool is_field(const Node& node) {
  return node.kind == Kind::member && (node.parent->kind != Kind::call || !node.is_first());
}

}  // namespace

Sites::Sites(const Tree& of, const Hints& given) : tree(of), hints(given) {
  for (const Node& node : tree.nodes) {
    const bool is_variable = (node.kind == Kind::variable || node.declaration == &node) &&
                             node.is({Kind::variable, Kind::name}) &&
                             !node.parent->is({Kind::record, Kind::call});
    // C takes a call of a function that is declared later, and then refuses the declaration, which spoils the
    // build of all repairs.
    if (is_variable || (node.kind == Kind::function && tree.dialect == Dialect::c))
      declarations_.emplace(node.text, &node);
  }
}

bool Sites::is_in_reach(const std::string& code, Span span) const {
  static const text::Pattern name(R"re("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:\.|->)\s*\w+|(\w+))re");
  return std::ranges::all_of(name.find_all(code), [&](const text::Match& match) {
    const auto [first, last] = declarations_.equal_range(match.groups[0]);
    return first == last || std::any_of(first, last, [&](const auto& entry) {
             return tree.sees(span.begin, *entry.second) || span.holds(*entry.second);
           });
  });
}

std::optional<Edit> Sites::edit_of(Span span, const std::string& replacement, int cost, Cause cause) const {
  if (span.begin > span.end || text(span) == replacement) return std::nullopt;
  if (kind != Edit::Kind::move && !is_in_reach(replacement, span)) return std::nullopt;
  // `return(a)` must not become a call of `returnabs`.
  const bool joins_word = span.begin == site->begin && span.begin > 0 &&
                          is_of_word(tree.content[span.begin - 1]) && is_of_word(replacement[0]);
  return Edit{kind,
              tree.path,
              tree.line_at(span.begin),
              span.begin,
              span.end - span.begin,
              (joins_word ? " " : "") + replacement,
              0,
              cost,
              cause,
              site->step(),
              site};
}

Edit* Sites::keep(const std::optional<Edit>& edit) {
  if (!edit || !seen_.emplace(edit->offset, edit->length, edit->replacement).second) return nullptr;
  return &edits.emplace_back(*edit);
}

Edit* Sites::replace(Span span, const std::string& replacement, int cost, Cause cause) {
  return keep(edit_of(span, replacement, cost, cause));
}

std::string Sites::margin_of(const Node& node) const {
  const std::size_t start = tree.line_starts[static_cast<std::size_t>(tree.line_of(node) - 1)];
  return text({start, std::min(node.begin, tree.content.find_first_not_of(" \t", start))});
}

std::optional<Edit> Sites::insertion(const Node& step, const std::string& statement, bool is_after,
                                     int cost) const {
  const std::string margin = margin_of(step);
  const bool starts_line =
      tree.line_starts[static_cast<std::size_t>(tree.line_of(step) - 1)] + margin.size() == step.begin;
  if (tree.is_python() && (!step.is_in_block() || (!starts_line && statement.find(':') != std::string::npos)))
    return std::nullopt;
  const std::string gap = starts_line ? "\n" + margin : tree.is_python() ? "; " : " ";
  const std::string own = text::replace_all(statement, "\n", "\n" + margin);
  const std::size_t at = is_after ? step.end : step.begin;
  if (!is_in_reach(own, {at, at})) return std::nullopt;
  std::optional<Edit> edit =
      step.is_in_block()
          ? edit_of({at, at}, is_after ? gap + own : own + gap, cost, Cause::missing)
          : edit_of(step, "{ " + (is_after ? text(step) + " " + own : own + " " + text(step)) + " }", cost,
                    Cause::missing);
  if (!edit) return edit;
  edit->kind = step.is_in_block() ? Edit::Kind::addition : Edit::Kind::statement;
  edit->step = edit->site = &step;
  return edit;
}

std::optional<Edit> Sites::removal(const Node& step, int cost) const {
  std::optional<Edit> edit = edit_of(step, tree.is_python() ? "pass" : ";", cost);
  if (edit) edit->step = edit->site = &step;
  return edit;
}

void Sites::rename(const Node& node, const std::string& replacement, int cost) {
  replace(word_of(node), replacement, cost);
}

std::string Sites::negated(const Node& test) const {
  const bool is_loose = test.is({Kind::binary, Kind::assignment, Kind::conditional});
  return (tree.is_python() ? "not " : "!") + (is_loose ? "(" + text(test) + ")" : text(test));
}

std::vector<const Node*> Sites::around(const Node& node) const {
  constexpr std::size_t farthest = 1000;
  const auto index = static_cast<std::size_t>(&node - tree.nodes.data());
  std::vector<const Node*> near;
  for (std::size_t distance = 1; distance <= std::min(farthest, tree.nodes.size()); ++distance) {
    for (const std::size_t other : {index - distance, index + distance}) {
      if (other < tree.nodes.size() && !tree.nodes[other].is_expanded) near.push_back(&tree.nodes[other]);
    }
  }
  return near;
}

Texts Sites::others_like(const Node& node, std::size_t most) const {
  const auto is_like = [&](const Node& other) {
    if (node.kind == Kind::character) return other.kind == Kind::character;
    const bool has_parts = &place_from(node) != &node;
    const bool fits = other.type == node.type || (other.is_number() && node.is_number()) ||
                      (tree.is_python() && !has_parts) ||
                      (other.holds_numbers() && node.holds_numbers() &&
                       std::ranges::count(other.type, '[') == std::ranges::count(node.type, '['));
    if (is_field(node)) return is_field(other) && fits;
    return fits && (other.is_variable() || other.kind == Kind::variable) &&
           other.parent->kind != Kind::record &&
           tree.sees(node.begin, other.kind == Kind::variable ? other : *other.declaration);
  };
  Texts found;
  if (!node.is_variable() && node.kind != Kind::character && !is_field(node)) return found;
  for (const Node* other : around(node)) {
    if (found.size() == most) break;
    if (!other->is({Kind::name, Kind::variable, Kind::member, Kind::character})) continue;
    const std::string word = other->kind == Kind::character ? text(*other) : other->text;
    if (word != text(word_of(node)) && !word.empty() && std::ranges::count(found, word) == 0 &&
        is_like(*other))
      found.push_back(word);
  }
  return found;
}

Texts Sites::variations(const Node& node) const {
  constexpr std::size_t most_others = 5;
  static const std::map<std::string, Texts> signs{
      {"+", {"-"}},        {"-", {"+"}},       {"++", {"--"}}, {"--", {"++"}},     {"+=", {"-="}},
      {"-=", {"+="}},      {"==", {"!="}},     {"!=", {"=="}}, {"<", {">", ">="}}, {">", {"<", "<="}},
      {"<=", {">"}},       {">=", {"<"}},      {"0", {"1"}},   {"1", {"0", "2"}},  {"2", {"1"}},
      {"True", {"False"}}, {"False", {"True"}}};
  Texts texts;
  for (const Node* part : node.all()) {
    const Span word = word_of(*part);
    if (part->is_expanded || !node.holds(word)) continue;
    const auto sign = signs.find(text(word));
    for (const std::string& other : sign != signs.end() ? sign->second : others_like(*part, most_others))
      texts.push_back(text({node.begin, word.begin}) + other + text({word.end, node.end}));
  }
  return texts;
}

std::vector<const Node*> tests_in(const Node& condition) {
  if (!joins_tests(condition) && condition.kind != Kind::group) return {&condition};
  std::vector<const Node*> tests;
  for (const Node* part : condition.children) std::ranges::copy(tests_in(*part), std::back_inserter(tests));
  return tests;
}

std::vector<const Node*> variables_in(const Node& node) {
  std::vector<const Node*> found;
  for (const Node* part : node.all()) {
    if (part->is_variable() && !part->is_expanded && std::ranges::count(found, part->text, &Node::text) == 0)
      found.push_back(part);
  }
  return found;
}

const Node& place_from(const Node& variable) {
  const Node& outer = *variable.parent;
  return variable.is_first() && !outer.is_expanded && outer.is({Kind::subscript, Kind::member, Kind::call})
             ? place_from(outer)
             : variable;
}

}  // namespace gabarito::syntax
