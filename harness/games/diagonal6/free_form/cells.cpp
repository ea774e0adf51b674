#include "harness/games/diagonal6/free_form/cells.hpp"

#include <algorithm>

namespace gabarito::diagonal6::free_form {
namespace {

/// Whether the words round the marker at `at` put it at the end: "topo à direita", "6 = topo".
bool is_put_last(const Clause& clause, std::size_t at) {
  const auto ends_phrase = [](const Item& item) {
    return item.is_mark(U",;") || item.term == Term::top || item.term == Term::base;
  };
  const auto says_last = [](const Item& item) {
    return item.term == Term::far_end || (item.term == Term::number && item.value >= 5);
  };
  std::size_t next = at + 1;
  for (; next < clause.size() && !ends_phrase(clause[next]); ++next) {
    if (clause[next].term == Term::far_end) return true;
  }
  if (clause[at].term == Term::base && clause[next].term == Term::base) return true;  // "base em baixo"
  for (std::size_t before = at - 1; before < at && at - before <= 3 && !ends_phrase(clause[before]);
       --before) {
    if (says_last(clause[before])) return true;
  }
  return false;
}

bool starts_chip(const Clause& clause, std::size_t at) {
  return clause[at + 1].term == Term::colour && clause[at + 1].glued && clause[at + 2].is_number();
}

}  // namespace

std::optional<Start> marked_start(const Clause& clause) {
  const std::size_t at = std::min(clause.find(Term::top), clause.find(Term::base));
  if (at == clause.size()) return std::nullopt;
  const std::size_t cells_before = clause.colours() - colours_in(clause, at).size();
  const bool is_legend = cells_before == 0 || (clause.find(Term::top, at) < clause.size() &&
                                               clause.find(Term::base, at) < clause.size());
  const bool last =
      is_legend || is_put_last(clause, at) ? is_put_last(clause, at) : 2 * cells_before > clause.colours();
  return (clause[at].term == Term::top) != last ? Start::top : Start::base;
}

std::string colours_in(const Clause& clause, std::size_t from) {
  std::string colours;
  for (std::size_t at = from; at < clause.size(); ++at) {
    if (clause[at].term == Term::colour) colours += clause[at].colour;
  }
  return colours;
}

std::string row_in(const Clause& clause) {
  if (clause.colours() >= side) return colours_in(clause);
  std::string cells;
  for (std::size_t at = 0; at < clause.size(); ++at) {
    const Item& item = clause[at];
    const bool repeats = item.glued && clause[at - 1].value == item.value;
    const bool gap = (item.is_mark(U".-_·") && !repeats) || item.term == Term::empty ||
                     (item.is_mark(U"[") && clause[at + 1].is_mark(U"]")) ||
                     (item.is_mark(U"|") && clause[at + 1].is_mark(U"|") && !clause[at + 1].glued);
    if (item.term == Term::colour || gap) cells += gap ? empty_cell : item.colour;
  }
  return cells.size() == side ? cells : colours_in(clause);
}

void Labels::add(const Clause& clause, std::size_t from, std::size_t cells) {
  heights_ = heights_ || clause.has(Term::height);
  levels_ = levels_ || clause.has(Term::level);
  std::optional<int> label;
  for (std::size_t at = from; at < clause.size() && cells > 0; ++at) {
    const Item& item = clause[at];
    const bool ends_chip = item.glued && clause[at - 1].term == Term::colour;
    if (item.term == Term::number && !label && !ends_chip && !starts_chip(clause, at)) label = item.value;
    if (item.term != Term::colour) continue;
    values_.push_back(label);
    label.reset();
    --cells;
  }
}

void Labels::add_row(const Clause& clause) {
  if (clause.colours() > 0) return add(clause, 0, 1);
  const std::size_t at = clause.find(Term::number);
  values_.push_back(at < clause.size() ? std::optional(clause[at].value) : std::nullopt);
}

int Labels::step() const {
  const auto last = std::span(values_).last(std::min(side, values_.size()));
  if (last.size() < side - 1 || std::count(last.begin(), last.end(), std::nullopt) > 0) return 0;
  const int first = *last[1] - *last[0];
  for (std::size_t at = 2; at < last.size(); ++at) {
    if (*last[at] - *last[at - 1] != first) return 0;
  }
  return first;
}

}  // namespace gabarito::diagonal6::free_form
