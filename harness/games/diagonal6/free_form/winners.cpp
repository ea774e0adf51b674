#include "harness/games/diagonal6/free_form/winners.hpp"

#include <algorithm>
#include <bit>
#include <string_view>

namespace gabarito::diagonal6::free_form {
namespace {

constexpr std::string_view colours = "AVRBP";

unsigned bit_of(char colour) {
  return colours.find(colour) < colours.size() ? 1U << colours.find(colour) : 0;
}

/// "Roxo não venceu", "Vencedor: não", "Vencedor parcial: Azul".
bool denies_victory(const Clause& clause) {
  const std::size_t word = std::min(clause.find(Term::winner), clause.find(Term::tie));
  const std::size_t answer = clause[word + 1].is_sign() ? word + 2 : word + 1;
  if (clause[word + 1].term == Term::move) return true;
  return clause[word].term == Term::winner &&
         (clause[word - 1].term == Term::negation ||
          (clause[answer].term == Term::negation && answer + 1 >= clause.size()));
}

/// The score that follows the colour at `at`, before any other name.
std::optional<int> score_of(const Clause& clause, std::size_t at) {
  for (++at; at < clause.size() && clause[at].term != Term::colour; ++at) {
    const Term term = clause[at].term;
    if (term == Term::points || term == Term::number || term == Term::count) return clause[at].value;
  }
  return std::nullopt;
}

/// Where the label ends, or 0 if there is none.
std::size_t start_of_body(const Clause& clause) {
  return clause.has(Term::colon) ? clause.find(Term::colon) + 1 : 0;
}

/// A hand has chips, or nothing at all after its label.
bool is_hand(const Clause& clause) {
  const std::size_t body = start_of_body(clause);
  const std::size_t colour = clause.find(Term::colour, body);
  const bool has_number = clause.find(Term::number, body) < clause.size() || clause.has(Term::tower_number);
  if (colour < clause.size() && has_number)
    return body > 0 || (clause[colour + 1].is_number() && clause[colour + 1].glued);
  return clause.has(Term::empty) ||
         std::all_of(clause.begin() + static_cast<std::ptrdiff_t>(body), clause.end(),
                     [](const Item& item) { return item.is_sign(); });
}

}  // namespace

unsigned WinnerReader::Names::winners() const {
  if (plain != 0 || scored != 0) return scores_differ ? plain : plain | scored;
  return scores_differ ? 0 : by_number != 0 ? by_number | bare_number : bare_number;
}

void WinnerReader::add_names(const Clause& clause, Names& names) const {
  const auto note = [&](int score) {
    names.scores_differ = names.scores_differ || names.score.value_or(score) != score;
    names.score = score;
  };
  const bool about_a_quantity =
      clause.has(Term::quantity) || (clause.has(Term::score) && !clause.has(Term::points));
  // "Vencedores: 1 (Azul), 3 (Roxo)" has players' numbers, not scores.
  const bool numbers_first = clause.find(Term::number, start_of_body(clause)) < clause.find(Term::colour);
  const std::size_t colon = clause.find(Term::colon);
  const std::size_t end = clause.find(Term::loser);
  bool after_player = false;
  for (std::size_t at = 0; at < end; ++at) {
    const Item& item = clause[at];
    const bool is_player = item.is_number() && item.value >= 1 && item.value <= 4;
    const unsigned player =
        is_player ? bit_of(colour_of_player_[static_cast<std::size_t>(item.value - 1)]) : 0;
    if (item.colour == 'P' && clause[at + 1].is_number() && clause[at + 1].glued)
      continue;  // "P3" is a player.
    if (item.term == Term::colour) {
      const auto score = numbers_first && !clause.has(Term::points) ? std::nullopt : score_of(clause, at);
      (score ? names.scored : names.plain) |= bit_of(item.colour);
      if (score && !numbers_first) note(*score);
    } else if (item.term == Term::player_number) {
      names.by_number |= player;
      after_player = true;
    } else if (item.term == Term::points || (item.term == Term::number && after_player && at > colon &&
                                             clause[at - 1].term == Term::colon)) {
      note(item.value);
    } else if (item.term == Term::number && !about_a_quantity && (at > colon || colon == clause.size())) {
      const bool aside = clause[at - 1].is_mark(U"(") && clause[at + 1].is_mark(U")");
      if (!aside) names.bare_number |= player;
    }
  }
}

void WinnerReader::read_statement(const Clause& clause) {
  close();
  if (denies_victory(clause)) return;
  open_ = true;
  tie_ = clause.has(Term::tie);
  add_names(clause, stated_);
}

bool WinnerReader::read_list_item(const Clause& clause) {
  if (!open_) return false;
  const bool stated = (stated_.plain | stated_.scored | stated_.by_number) != 0;
  const bool begun = stated || listed_.winners() != 0 || listed_.scores_differ;
  const bool other_section =
      clause.has(Term::board, Term::queue, Term::hands, Term::tower, Term::loser, Term::move) ||
      (clause.has(Term::score, Term::chips, Term::diagonal) && !clause.has(Term::points, Term::count));
  const bool names_someone = clause.has(Term::colour, Term::player_number) ||
                             (clause.has(Term::number) && clause.has_only(Term::number, Term::conjunction));
  if (!other_section && !names_someone && !begun && ++lines_skipped_ <= 2) return true;

  Names line;
  add_names(clause, line);
  const bool scored = line.score.has_value();
  const Shape shape{scored, clause.has(Term::colon), clause.has(Term::colour)};
  const bool like_the_rest =
      stated ? !clause.has(Term::colon) && !clause.has(Term::unknown) : !begun || shape == list_shape_;
  const bool runner_up = stated && line.score != stated_.score;
  if (other_section || runner_up || !names_someone || is_hand(clause) || clause.colours() > 4 ||
      !like_the_rest) {
    close();
    return false;
  }
  add_names(clause, listed_);
  list_shape_ = shape;
  return true;
}

void WinnerReader::pause() {
  if ((stated_.plain | stated_.scored | stated_.by_number) != 0) close();
  if (listed_.winners() != 0 && !after_pause_) after_pause_ = 0;
}

bool WinnerReader::read_after_pause(const Clause& clause) {
  if (!after_pause_) return false;
  Names line;
  add_names(clause, line);
  const Shape shape{line.score.has_value(), clause.has(Term::colon), clause.has(Term::colour)};
  const bool is_item = shape == list_shape_ && line.score == listed_.score &&
                       std::has_single_bit(line.winners()) &&
                       clause.has_only(Term::colour, Term::player, Term::player_number, Term::points,
                                       Term::score, Term::colon) &&
                       !is_hand(clause);
  const bool is_repeated = (line.winners() & (listed_.winners() | *after_pause_)) != 0;
  if (is_item && !is_repeated) {
    *after_pause_ |= line.winners();
    return true;
  }
  // A name given twice, or chips with no owner beside them, show that the names were headings of hands.
  const bool has_owner = clause.has(Term::player_number) || clause.find(Term::colour) < start_of_body(clause);
  if (is_item || (is_hand(clause) && !has_owner && clause.has(Term::colour, Term::empty))) after_pause_ = 0;
  close();
  return false;
}

void WinnerReader::interrupt() {
  close();
  one_at_a_time_ = false;
}

void WinnerReader::close() {
  // In "Vencedores: 2" over a list, the number is how many.
  if (listed_.winners() != 0) stated_.bare_number = 0;
  if (const unsigned named = stated_.winners() | listed_.winners() | after_pause_.value_or(0); named != 0) {
    const bool single = std::has_single_bit(named);
    winners_ = one_at_a_time_ && (single || tie_) ? winners_ | named : named;
    one_at_a_time_ = single;
  }
  open_ = false;
  lines_skipped_ = 0;
  after_pause_.reset();
  stated_ = listed_ = {};
}

std::optional<std::string> WinnerReader::finish() {
  close();
  if (winners_ == 0) return std::nullopt;
  std::string letters;
  for (const char colour : colours) {
    if ((winners_ & bit_of(colour)) != 0) letters += colour;
  }
  return letters;
}

}  // namespace gabarito::diagonal6::free_form
