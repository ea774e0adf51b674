#include "harness/games/diagonal6/free_form/hands.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gabarito::diagonal6::free_form {
namespace {

bool is_colour(const Item& item) { return item.term == Term::colour; }
bool is_named_tower(const Item& item) { return item.term == Term::tower_number; }

bool append_chip(std::string& chips, const Item& colour, const Item& tower) {
  if (is_colour(tower) || tower.value < 0 || tower.value > 9) return false;
  chips += colour.colour;
  chips += static_cast<char>('0' + tower.value);
  return true;
}

/// Each tower is introduced by its word, so other numbers do not matter.
std::optional<std::string> read_with_named_towers(std::span<const Item> parts) {
  std::string chips;
  auto tower = parts.begin();
  for (const Item& part : parts) {
    if (!is_colour(part)) continue;
    tower = std::find_if(tower, parts.end(), is_named_tower);
    if (tower == parts.end() || !append_chip(chips, part, *tower)) return std::nullopt;
    ++tower;
  }
  return std::any_of(tower, parts.end(), is_named_tower) ? std::nullopt : std::optional(chips);
}

/// Whether `item` can be part of a chip: a colour, a tower or a number that nothing explains.
bool is_chip_part(const Item& item) {
  return is_colour(item) || is_named_tower(item) || item.term == Term::number;
}

/// The colour and tower of each chip in `parts`, such as "B5P5". The tower may stand on either side of the
/// colour, and an owner or a list index before it. Empty if a colour has no tower or a tower no colour.
std::optional<std::string> read_chips(std::span<const Item> parts) {
  if (parts.empty()) return "";
  if (std::none_of(parts.begin(), parts.end(), is_colour)) return std::nullopt;
  if (std::any_of(parts.begin(), parts.end(), is_named_tower)) return read_with_named_towers(parts);

  const bool tower_first = is_colour(parts.back());
  std::string chips;
  std::size_t last = 0;
  std::optional<std::size_t> stride;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (!is_colour(parts[at])) continue;
    // All chips are spelt alike, so an uneven gap is a chip that lost its colour or its tower.
    if (!chips.empty()) {
      if (stride.value_or(at - last) != at - last || at - last < 2) return std::nullopt;
      stride = at - last;
    }
    if ((tower_first && at == 0) || !append_chip(chips, parts[at], parts[tower_first ? at - 1 : at + 1])) {
      return std::nullopt;
    }
    last = at;
  }
  return tower_first || last + 2 == parts.size() ? std::optional(chips) : std::nullopt;
}

bool is_colour_item(const Item& item) { return item.term == Term::colour; }
bool says_hand(const Clause& clause) {
  return clause.has(Term::queue, Term::hands) ||
         (clause.has(Term::chips, Term::chip) && !clause.has(Term::diagonal));
}
bool says_empty(const Clause& clause) {
  return clause.has(Term::empty) || (clause.has(Term::negation) && says_hand(clause));
}

/// Whether the colour at `at` names a player. A chip's colour has its tower beside it.
bool names_player(const Clause& clause, std::size_t at) {
  const std::size_t colon = clause.find(Term::colon);
  if (at < colon && clause[at - 1].is_mark(U"([") && clause[at + 1].is_mark(U")]")) return true;
  for (std::size_t next = at + 1; next < clause.size(); ++next) {
    const Item& item = clause[next];
    if (item.term == Term::colon)
      return clause[next + 1].term != Term::number || item.value == ':' ||
             (next == colon && clause.colours() == 1);
    if (item.term == Term::tower) return false;
    if (item.term == Term::number)
      return !item.glued && is_colour_item(clause[next + 1]) && clause[next + 1].glued;
    if (is_colour_item(item)) break;
  }
  // After the label, a lone letter is rather a chip that lost its tower.
  return at < colon || clause.has(Term::colour_word) || (clause[at].named && clause[at].colour != 'P');
}

}  // namespace

std::optional<std::size_t> HandReader::player_numbered(int number) const {
  const int index = counts_from_zero_ ? number : number - 1;
  return index >= 0 && index < 4 ? std::optional(static_cast<std::size_t>(index)) : std::nullopt;
}

HandReader::Label HandReader::label_of(const Clause& clause) const {
  Label label;
  std::size_t at = 0;
  while (at < clause.size() && !is_chip_part(clause[at])) ++at;
  const Item& after = clause[at + 1];
  const bool leads =
      clause[at].term == Term::number && at <= 1 && at + 1 < clause.size() &&
      (after.term == Term::colon || after.is_mark(U").|│") || (after.is_sign() && !after.glued));
  if (leads) {
    label.bare_number_at = at;
    for (++at; at < clause.size() && !is_chip_part(clause[at]);) ++at;
  }
  if (const std::size_t number = clause.find(Term::player_number); number < clause.size()) {
    label.player = player_numbered(clause[number].value);
  } else if (leads && heading_ == Heading::hands && (!open_ || statements_.back().by_bare_number)) {
    label.player = player_numbered(clause[*label.bare_number_at].value);
  }
  if (is_colour_item(clause[at]) && names_player(clause, at) && (clause[at].colour != 'P' || label.player)) {
    label.colour_at = at;
    // Some programs number the players in their order of play, so a colour outranks a number.
    const auto* owner = std::find(colour_of_player_.begin(), colour_of_player_.end(), clause[at].colour);
    if (owner != colour_of_player_.end())
      label.player = static_cast<std::size_t>(owner - colour_of_player_.begin());
  }
  return label;
}

bool HandReader::claims(const Clause& clause) const {
  if (!open_) return false;
  const Statement& hand = statements_.back();
  if (clause.has(Term::tower_number) && clause.colours() == 0) {  // "Cor: A" over "Torre: 2"
    return !hand.parts.empty() && is_colour_item(hand.parts.back()) && hand.parts.size() % 2 == 1;
  }
  if (clause.has(Term::tower_number))
    return clause.colours() == 1 && !clause.is_label(clause.find(Term::tower_number));
  if (!hand.parts.empty() || hand.says_empty || !clause.has(Term::number)) return false;
  const char own = colour_of_player_[hand.player];
  return clause.colours() > 1 && std::all_of(clause.begin(), clause.end(), [&](const Item& item) {
           return !is_colour_item(item) || item.colour == own || item.colour == 'P';
         });
}

bool HandReader::read(const Clause& clause) {
  if (const std::size_t number = clause.find(Term::player_number); number < clause.size()) {
    if (clause[number].value == 0 || clause[number].value == 4) counts_from_zero_ = clause[number].value == 0;
  }
  const Label label = label_of(clause);
  const bool colour_line = open_ && clause.has(Term::colour_word) && !says_hand(clause) &&
                           clause.has_only(Term::colour_word, Term::colour) &&
                           !clause.is_label(clause.find(Term::colour));
  const bool taken = label.player && !colour_line ? read_labelled(clause, label) : read_unlabelled(clause);
  paused_ = false;
  if (!taken) close();
  return taken;
}

bool HandReader::read_labelled(const Clause& clause, const Label& label) {
  const std::size_t chips = clause.colours() - (label.colour_at ? 1 : 0);
  if (!says_hand(clause)) {
    if (clause.has(Term::unknown) && !clause.has(Term::colon) && (chips > 0 || heading_ != Heading::hands))
      return false;
    if (clause.has(Term::diagonal)) return false;
    // "Jogador 1: Azul 3" is no chip in the four lines of a score table.
    if (heading_ == Heading::scores && ++score_lines_ <= 4 && chips == 1 && !label.colour_at &&
        !clause[clause.find(Term::colour) + 1].glued)
      return true;
  }
  const bool record = chips == 1 && !label.colour_at;
  const bool same_hand =
      open_ && statements_.back().player == *label.player &&
      (statements_.back().parts.empty() ? chips > 0 : record && statements_.back().by_records);
  Statement& hand = same_hand ? statements_.back() : start(*label.player);
  hand.by_records = record;
  hand.by_bare_number = label.bare_number_at && !clause.has(Term::player_number);
  const std::size_t colon = clause.find(Term::colon);
  hand.ends_at_colon = colon < clause.size() && label.colour_at.value_or(0) < colon;
  add(clause, label, hand);
  open_ = true;
  return true;
}

bool HandReader::continues(const Clause& clause) const {
  const Statement& hand = statements_.back();
  const bool has_chips = hand.parts.size() > 1;
  if (clause.has(Term::diagonal, Term::board, Term::players, Term::player_number)) return false;
  if (clause.colours() == 0) {
    if (clause.has(Term::score)) return clause.has(Term::points);
    if (clause.has(Term::tower_number)) return true;
    if (clause.has(Term::number, Term::count)) return !has_chips || says_hand(clause);
    if (has_chips || hand.says_empty) return false;
    // "Fichas:" under one player is that player's; under a table of them it is a heading.
    const Statement* above = statements_.size() > 1 ? &statements_[statements_.size() - 2] : nullptr;
    const bool in_table =
        above != nullptr && above->listing == listing_ && !above->says_hand && above->parts.empty();
    return says_empty(clause) || (says_hand(clause) && !hand.says_hand && !paused_ && !in_table);
  }
  if (hand.says_empty || clause.has(Term::score)) return false;
  if (!has_chips) return true;
  // A table of scores, "Azul 2", must not lengthen the hand above it.
  const Item& colour = clause[clause.find(Term::colour)];
  const auto last = std::find_if(hand.parts.rbegin(), hand.parts.rend(), is_colour_item);
  if (clause.has(Term::unknown) || (last != hand.parts.rend() && last->named != colour.named)) return false;
  return !paused_ || colour.colour == 'P' || colour.colour == colour_of_player_[hand.player];
}

bool HandReader::read_unlabelled(const Clause& clause) {
  if (open_ && continues(clause)) {
    Statement& hand = statements_.back();
    // "Cor: Azul" over "Fichas: A2" was the player's colour.
    if (hand.parts.size() == 1 && says_hand(clause)) hand.parts.clear();
    add(clause, {}, hand);
    return true;
  }
  close();
  if (says_hand(clause) && !clause.has(Term::score)) {
    heading_ = Heading::hands;
    if (clause.colours() == 0 && clause.has(Term::number, Term::count)) return true;  // A total.
    if (!says_empty(clause) || clause.has(Term::all)) ++listing_;
  } else if (clause.has(Term::score, Term::diagonal)) {
    // With values on its own line, or as the game's name, it heads nothing.
    heading_ = clause.has(Term::colour, Term::number, Term::points) ? Heading::none : Heading::scores;
    score_lines_ = 0;
    return true;
  }
  if (heading_ != Heading::hands) return false;
  const bool nothing_listed = statements_.empty() || statements_.back().listing != listing_;
  if (clause.has(Term::empty) && clause.colours() == 0 && nothing_listed) {  // "Nenhuma ficha restante"
    for (std::size_t player = 0; player < 4; ++player) start(player).says_empty = true;
    return true;
  }
  return read_loose_chips(clause) || says_hand(clause);
}

/// Whole chips, "3A2 4B5", straight under the heading: each names its own player.
bool HandReader::read_loose_chips(const Clause& clause) {
  std::vector<Item> parts;
  std::copy_if(clause.begin(), clause.end(), std::back_inserter(parts), is_chip_part);
  if (parts.empty() || parts.size() != 3 * clause.colours()) return false;
  for (std::size_t at = 0; at < parts.size(); at += 3) {
    if (!is_colour_item(parts[at + 1]) || !player_numbered(parts[at].value)) return false;
  }
  for (std::size_t at = 0; at < parts.size(); at += 3) {
    const std::size_t player = *player_numbered(parts[at].value);
    const auto recent =
        statements_.end() - static_cast<std::ptrdiff_t>(std::min<std::size_t>(4, statements_.size()));
    const auto known = std::find_if(recent, statements_.end(), [&](const Statement& hand) {
      return hand.player == player && hand.listing == listing_;
    });
    Statement& hand = known != statements_.end() ? *known : start(player);
    hand.parts.insert(hand.parts.end(), {parts[at + 1], parts[at + 2]});
  }
  return true;
}

HandReader::Statement& HandReader::start(std::size_t player) {
  Statement& hand = statements_.emplace_back();
  hand.player = player;
  hand.listing = listing_;
  hand.under_heading = heading_ == Heading::hands;
  return hand;
}

void HandReader::add(const Clause& clause, const Label& label, Statement& hand) {
  const bool has_chips = clause.colours() > (label.colour_at ? 1U : 0U) || clause.has(Term::tower_number);
  hand.says_hand = hand.says_hand || says_hand(clause);
  hand.says_empty = hand.says_empty || (says_empty(clause) && !clause.has(Term::score));
  hand.says_score = hand.says_score || clause.has(Term::score);
  for (std::size_t at = 0; at < clause.size(); ++at) {
    const Item& item = clause[at];
    if (at == label.colour_at || at == label.bare_number_at) continue;
    if (has_chips && is_chip_part(item)) {
      hand.parts.push_back(item);
    } else if (item.term == Term::count || item.term == Term::number) {
      hand.count = item.value;
    }
  }
}

void HandReader::end_listing() {
  close();
  ++listing_;
  heading_ = Heading::none;
}

std::array<std::optional<std::string>, 4> HandReader::finish() const {
  // A doubtful statement may be an empty hand, or a score, a legend or a count of chips listed elsewhere.
  const auto is_sure = [](const Statement& hand) {
    return !hand.parts.empty() || hand.says_empty ||
           (!hand.count && (hand.says_hand || (hand.ends_at_colon && !hand.says_score)));
  };
  const auto is_doubtful = [&](const Statement& hand) {
    return !is_sure(hand) && (hand.says_hand || (hand.under_heading && !hand.says_score));
  };

  std::array<std::optional<std::string>, 4> counted_only;
  for (auto end = statements_.rbegin(); end != statements_.rend();) {
    const auto start = end;
    end = std::find_if(start, statements_.rend(),
                       [&](const Statement& hand) { return hand.listing != start->listing; });
    std::array<std::optional<std::string>, 4> hands;
    std::array<bool, 4> seen{};
    auto hand = start;
    for (; hand != end; ++hand) {
      if (!is_sure(*hand)) continue;
      if (std::exchange(seen[hand->player], true)) break;
      hands[hand->player] = read_chips(hand->parts);
    }
    const bool any_sure = seen != std::array<bool, 4>{};
    for (auto other = start; other != hand; ++other) {
      if (!is_doubtful(*other) || std::exchange(seen[other->player], true)) continue;
      if (other->count.value_or(0) == 0) hands[other->player] = "";
    }
    if (any_sure || std::count(hands.begin(), hands.end(), "") == 4) return hands;
    if (start == statements_.rbegin()) counted_only = hands;
  }
  return counted_only;
}

}  // namespace gabarito::diagonal6::free_form
