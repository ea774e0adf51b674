#include "properties/description/cells.hpp"

#include <algorithm>

#include "properties/description/expression.hpp"

namespace gabarito::description {
namespace {

/// A character of a run, or a choice among characters.
struct Cell {
  Node* node;
  std::size_t at;

  char get() const {
    return node->element->kind == Kind::run ? node->text[at]
                                            : node->element->parts[to_count(node->number)].text[0];
  }

  std::string options() const {
    std::string all = node->element->text;
    for (const Element& part : node->element->parts) all += part.text;
    return all;
  }

  void set(char character) const {
    if (node->element->kind == Kind::run) {
      node->text[at] = character;
    } else {
      node->number = options().find(character);
    }
  }
};

void add_cells(Node& node, Slot slot, bool is_inside, std::vector<Cell>& cells) {
  if (node.element == nullptr) return;
  is_inside = is_inside || node.element->slot == slot;
  if (is_inside && is_choice_of_characters(*node.element)) return cells.push_back({&node, 0});
  for (std::size_t at = 0; is_inside && at < node.text.size(); ++at) cells.push_back({&node, at});
  for (Node& part : node.parts) add_cells(part, slot, is_inside, cells);
}

bool is_same_count(const Expression& one, const Expression& other) {
  return one.op == Op::cells && one.slot == other.slot && one.text == other.text;
}

void add_counts(Expression& term, const Expression& count, std::vector<Expression*>& found) {
  if (is_same_count(term, count)) found.push_back(&term);
  for (Expression& operand : term.operands) add_counts(operand, count, found);
}

/// The conditions that `and` joins, of those that have the count.
void add_clauses(const Expression& test, const Expression& count, Expression& all) {
  if (test.op == Op::lesser && test.type == Type::truth) {
    for (const Expression& operand : test.operands) add_clauses(operand, count, all);
    return;
  }
  bool has_it = false;
  for_each_term(test, [&](const Expression& term) { has_it = has_it || is_same_count(term, count); });
  if (has_it) all = combine(Op::lesser, std::move(all), test);
}

/// How many more cells must have the character, or fewer.
std::ptrdiff_t nearest_change(const Expression& test, const Expression& count, std::size_t cells,
                              Values& values) {
  Expression own = at_most(constant(0), constant(0));
  add_clauses(test, count, own);
  std::vector<Expression*> places;
  add_counts(own, count, places);
  const Integer now = values.evaluate(count).low;
  const std::size_t work = values.work;
  for (std::ptrdiff_t change = 0; std::cmp_less_equal(std::abs(change), cells);
       change = change < 0 ? -change : -change - 1) {
    if (now + change < 0) continue;
    for (Expression* place : places) *place = constant(now + change);
    if (values.evaluate(own).low == 1) return change;
    // A large grid may need many tries, each of which is quick unless another count is in it.
    if (values.work > work + 100 * cells) break;
  }
  return 0;
}

}  // namespace

bool change_cells(const Program& program, const Expression& test, Values& values, Node& block,
                  properties::Dice& dice) {
  std::string counted;
  for (const Element* element : program.elements) {
    if (element->kind != Kind::where) continue;
    for_each_term(*element->test,
                  [&](const Expression& term) { counted += term.op == Op::cells ? term.text : ""; });
  }
  const auto is_free = [&](char character) { return counted.find(character) == std::string::npos; };
  std::vector<Expression> counts;
  for_each_term(test, [&](const Expression& term) {
    if (term.op == Op::cells) counts.push_back(term);
  });
  for (const Expression& count : counts) {
    std::vector<Cell> cells;
    add_cells(block, count.slot, false, cells);
    std::ptrdiff_t change = nearest_change(test, count, cells.size(), values);
    if (change == 0) continue;
    const char sought = count.text[0];
    dice.shuffle(cells);
    // What replaces one is like the other cells, so that a maze with few walls stays so.
    std::string others;
    for (const Cell& cell : cells) others.append(is_free(cell.get()) ? 1 : 0, cell.get());
    std::ranges::stable_partition(cells, [&](const Cell& cell) { return is_free(cell.get()); });
    for (auto cell = cells.begin(); cell != cells.end() && change != 0; ++cell) {
      if ((cell->get() == sought) == (change > 0)) continue;
      std::string options = cell->options();
      if (change > 0 ? options.find(sought) == std::string::npos : options.size() < 2) continue;
      std::erase(options, sought);
      std::ranges::stable_partition(options, is_free);
      const std::size_t like = others.empty() ? std::string::npos : options.find(dice.pick(others));
      cell->set(change > 0 ? sought : options[like == std::string::npos ? 0 : like]);
      change += change > 0 ? -1 : 1;
    }
    return true;
  }
  return false;
}

}  // namespace gabarito::description
