#include "harness/games/diagonal6/free_form/clauses.hpp"

namespace gabarito::diagonal6::free_form {

Clause::Clause(std::span<const Item> items) : items_(items) {
  for (const Item& item : items) {
    terms_ |= bit(item.term);
    if (item.term == Term::colour) ++colours_;
  }
}

std::size_t Clause::find(Term term, std::size_t from) const {
  while (from < size() && items_[from].term != term) ++from;
  return from;
}

namespace {

/// Whether a ':' ends the label that starts at `at`, within the few items that a label has.
bool starts_label(std::span<const Item> items, std::size_t at) {
  constexpr std::size_t longest_label = 9;
  for (std::size_t next = at + 1; next < items.size() && next < at + longest_label; ++next) {
    const Term term = items[next].term;
    if (term == Term::colon) return items[next].value == ':';
    if (term == Term::number || term == Term::tower || term == Term::colour_word) return false;
    if (term == Term::player && items[at].term != Term::queue && items[at].term != Term::chips) return false;
  }
  return false;
}

}  // namespace

std::size_t first_clause_size(std::span<const Item> items) {
  const auto term = [&](std::size_t at) { return at < items.size() ? items[at].term : Term::mark; };
  const auto is_colon = [&](std::size_t at) { return term(at) == Term::colon && items[at].value == ':'; };
  bool labelled = false, about_winners = false, about_player = false, about_hand = false, has_colour = false;
  for (std::size_t at = 0; at < items.size(); ++at) {
    const Term here = term(at);
    if (labelled) {
      const bool new_hand = (here == Term::queue || here == Term::chips || here == Term::hands) &&
                            (about_winners || !about_player || (about_hand && here == Term::queue));
      const bool new_player =
          here == Term::player && term(at + 1) == Term::player_number && (!about_winners || has_colour);
      const bool new_tower = here == Term::tower && term(at + 1) == Term::tower_number;
      const bool new_section =
          here == Term::board || (!about_winners && (here == Term::winner || here == Term::tie));
      const bool new_scores =
          here == Term::score && about_winners && has_colour && term(at - 1) != Term::points;
      if ((new_hand || new_player || new_tower || new_section || new_scores) && starts_label(items, at))
        return at;
      // The keys of a printed dictionary.
      const bool key =
          here == Term::colour || (here == Term::number && about_hand && items[at - 1].is_mark(U",{"));
      if (key && is_colon(at + 1) && term(at - 1) != Term::player) return at;
    }
    labelled = labelled || is_colon(at);
    about_winners = about_winners || here == Term::winner || here == Term::tie;
    about_player = about_player || here == Term::player_number || (here == Term::colour && !labelled);
    about_hand = about_hand || here == Term::queue || here == Term::hands || here == Term::chips ||
                 (at == 0 && here == Term::number);
    has_colour = has_colour || here == Term::colour;
  }
  return items.size();
}

}  // namespace gabarito::diagonal6::free_form
