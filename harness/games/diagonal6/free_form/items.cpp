#include "harness/games/diagonal6/free_form/items.hpp"

#include <algorithm>

#include "harness/data/embedded.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/vocabulary.hpp"

namespace gabarito::diagonal6::free_form {
namespace {

struct Meaning {
  Term term;
  char colour = 0;
};

const text::Vocabulary<Meaning>& vocabulary() {
  using enum Term;
  // clang-format off
  static const text::Vocabulary<Meaning> words(data::embedded("games/diagonal6/words.txt"), {
      {"blue", {colour, 'A'}}, {"red", {colour, 'V'}}, {"purple", {colour, 'R'}}, {"white", {colour, 'B'}},
      {"black", {colour, 'P'}}, {"player", {player}}, {"players", {players}}, {"tower", {tower}},
      {"board", {board}}, {"queue", {queue}}, {"hands", {hands}}, {"chip", {chip}}, {"chips", {chips}},
      {"colour_word", {colour_word}}, {"winner", {winner}}, {"tie", {tie}}, {"outcome", {outcome}},
      {"loser", {loser}}, {"score", {score}}, {"quantity", {quantity}}, {"diagonal", {diagonal}},
      {"top", {top}}, {"base", {base}}, {"far_end", {far_end}}, {"height", {height}}, {"level", {level}},
      {"empty", {empty}}, {"negation", {negation}}, {"all", {all}}, {"move", {move}},
      {"conjunction", {conjunction}}, {"filler", {filler}}});
  // clang-format on
  return words;
}

/// Coloured circles and squares stand for the names.
char colour_of_symbol(char32_t symbol) {
  const auto at = std::u32string_view(U"🔵🔴🟣⚪⚫🟦🟥🟪⬜⬛").find(symbol);
  return at == std::u32string_view::npos ? '\0' : "AVRBP"[at % 5];
}

/// In an `abbreviated` line BRA is one colour, and elsewhere three.
void add_word(const text::Token& token, bool abbreviated, std::vector<Item>& items) {
  const std::string_view word = token.text;
  const bool only_colours = word.find_first_not_of("avrbp") == std::string_view::npos && word != "para";
  if (only_colours && (token.capitals || word != "barra") && !(abbreviated && word == "bra")) {
    for (std::size_t at = 0; at < word.size(); ++at) {
      items.push_back(
          {.term = Term::colour, .colour = text::to_upper(word[at]), .glued = at > 0 || token.glued});
    }
    return;
  }
  const bool is_verb = word == "ver" && !token.capitals && !abbreviated;
  const Meaning meaning = vocabulary().find(is_verb ? "" : word).value_or(Meaning{Term::unknown});
  items.push_back({.term = meaning.term, .colour = meaning.colour, .named = true, .glued = token.glued});
}

/// Whether the "a" at `at` is Portuguese and not the colour. `before` is the last item that is no sign.
bool is_article(text::Line line, std::size_t at, Term before) {
  const bool capital = line[at].capitals;
  if (at > 1 && line[at].glued && line[at - 1].glued && line[at - 2].text.size() > 3 && !capital) {
    if (line[at - 1].is(U"(") && before != Term::colour) return true;  // "vencedor(a)"
  }
  if (at + 1 == line.size()) return false;
  const text::Token& next = line[at + 1];
  if (next.is_number())
    return !capital && !next.glued && at > 0 && !line[at].glued && line[at - 1].is_number();
  if (!next.is_word() || next.text.find_first_not_of("avrbp") == std::string_view::npos) return false;
  const Term after = vocabulary().find(next.text).value_or(Meaning{Term::unknown}).term;
  if (after == Term::conjunction) return false;
  if (!capital) return before != Term::colour_word;
  const bool expected = before == Term::colour || before == Term::number || before == Term::player ||
                        before == Term::player_number || before == Term::colour_word ||
                        before == Term::queue || before == Term::conjunction || before == Term::winner;
  const bool noun_follows = after == Term::colour_word || vocabulary().lists("+feminine_noun", next.text);
  if (expected) return before == Term::winner && noun_follows;
  return noun_follows ||
         (after != Term::winner && after != Term::top && after != Term::base && after != Term::colour);
}

void add_number(text::Line line, std::size_t at, std::vector<Item>& items) {
  const text::Token& token = line[at];
  const int value = token.is_number() ? static_cast<int>(std::clamp(token.value, -1000LL, 1000LL)) : -1;
  const bool between_colours = token.glued && !items.empty() && items.back().term == Term::colour &&
                               at + 1 < line.size() && line[at + 1].glued && line[at + 1].is_word();
  if (between_colours && token.text.size() == 2 && value >= 0) {  // "3A23P5"
    items.push_back({.term = Term::number, .glued = true, .value = value / 10});
    items.push_back({.term = Term::number, .glued = true, .value = value % 10});
  } else {
    items.push_back({.term = Term::number, .glued = token.glued, .value = value});
  }
}

void add_mark(text::Line line, std::size_t at, std::vector<Item>& items) {
  const text::Token& token = line[at];
  if (const char colour = colour_of_symbol(static_cast<char32_t>(token.value))) {
    items.push_back({.term = Term::colour, .colour = colour, .glued = token.glued});
    return;
  }
  if (token.is(U"'\"º°ª")) return;
  const bool in_chip = token.glued && !items.empty() && items.back().term == Term::colour &&
                       (!items.back().named || at > 2) && at + 1 < line.size() && line[at + 1].glued &&
                       line[at + 1].is_number();  // "A:2"
  const bool arrow = token.is(U"→") || (token.is(U">") && token.glued && line[at - 1].is(U"-="));
  // A run of '=' is a border.
  const bool border = (at > 0 && line[at - 1].is(U"=")) || (at + 1 < line.size() && line[at + 1].is(U"="));
  const bool colon = (token.is(U":") && !in_chip) || (token.is(U"=") && !border) || arrow;
  if (arrow && !items.empty() && items.back().is_mark(U"-=")) items.pop_back();
  items.push_back({.term = colon ? Term::colon : Term::mark,
                   .glued = token.glued,
                   .value = static_cast<int>(token.value)});
}

/// Drops the second of "A (Azul)", "Azul - A" and the like, but not the first chip of "Azul: A2".
void merge_letters_with_names(std::vector<Item>& items) {
  const Item* last = nullptr;
  for (std::size_t at = 0; at < items.size(); ++at) {
    Item& item = items[at];
    if (item.term == Term::mark) continue;
    const bool starts_chip = !item.named && at + 1 < items.size() && items[at + 1].term == Term::number;
    if (last != nullptr && item.colour == last->colour && item.named != last->named && !starts_chip) {
      item = {.term = Term::filler};
    }
    last = item.term == Term::colour ? &item : nullptr;
  }
}

/// What the words round the number at `at` make of it.
Term role_of_number(const std::vector<Item>& items, std::size_t at) {
  const auto term = [&](std::size_t index) { return index < items.size() ? items[index].term : Term::mark; };
  std::size_t before = at - 1;
  bool colon = false;
  for (; before < items.size() && at - before < 4; --before) {
    const Term passed = term(before);
    if (passed != Term::colon && passed != Term::filler && passed != Term::quantity &&
        passed != Term::level && !items[before].is_mark(U"#[(._")) {
      break;
    }
    colon = colon || passed == Term::colon;
    if (passed == Term::level && term(before - 1) != Term::player && term(before - 1) != Term::tower) break;
  }
  if (at == 0 && term(2) != Term::number) {  // "1ª torre"
    if (term(1) == Term::tower) return Term::tower_number;
    if (term(1) == Term::player) return Term::player_number;
  }
  const bool starts_chip = term(at + 1) == Term::colour && items[at + 1].glued && !items[at + 1].named;
  if (term(before) == Term::player && !starts_chip) return Term::player_number;
  if (term(before) == Term::queue && !starts_chip && !colon) return Term::player_number;
  if (term(before) == Term::tower && !(starts_chip && colon)) return Term::tower_number;
  if (items[at].glued && term(at - 1) == Term::colour) return Term::number;
  if (term(before) == Term::score || (term(at + 1) == Term::score && term(at + 2) != Term::colon))
    return Term::points;

  const Term next = term(at + 1);
  const bool between_chips = term(at - 1) == Term::colour && next == Term::chip && at + 2 < items.size();
  const bool counts = next == Term::chip || next == Term::chips || next == Term::players ||
                      next == Term::hands || next == Term::winner;
  return counts && !between_chips ? Term::count : Term::number;
}

/// "P1:" and "P2 (Azul)" at the start of a line are players, not black chips.
void recognise_short_player(std::vector<Item>& items) {
  if (items.size() < 3 || items[0].colour != 'P' || items[0].named || items[1].term != Term::number) return;
  if ((items[2].term == Term::colon && items[2].value == ':') || items[2].is_mark(U"("))
    items[0] = {.term = Term::player};
}

}  // namespace

void find_items(text::Line line, std::vector<Item>& items) {
  items.clear();
  const bool abbreviated =
      std::ranges::count_if(
          line, [](auto word) { return vocabulary().lists("+abbreviation", word); }, &text::Token::text) > 1;
  Term before = Term::mark;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const text::Token& token = line[at];
    if (token.text == "d" && at + 2 < line.size() && line[at + 1].text == "6" && line[at + 2].text == "a") {
      items.push_back({});  // The file's extension.
      at += 2;
    } else if (token.is_word()) {
      if (token.text == "a" && is_article(line, at, before)) {
        items.push_back({.term = Term::filler});
      } else {
        add_word(token, abbreviated, items);
      }
    } else if (token.is_mark()) {
      add_mark(line, at, items);
    } else {
      add_number(line, at, items);
    }
    if (!items.empty() && !items.back().is_sign()) before = items.back().term;
  }
  recognise_short_player(items);
  merge_letters_with_names(items);
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (items[at].term == Term::number) items[at].term = role_of_number(items, at);
  }
}

}  // namespace gabarito::diagonal6::free_form
