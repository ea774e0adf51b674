#include "harness/games/diagonal6/output_reader.hpp"

#include <algorithm>

#include "harness/games/diagonal6/free_form/clauses.hpp"
#include "harness/games/diagonal6/free_form/hands.hpp"
#include "harness/games/diagonal6/free_form/towers.hpp"
#include "harness/games/diagonal6/free_form/winners.hpp"
#include "harness/text/words.hpp"

namespace gabarito::diagonal6 {
namespace {

using free_form::Clause;
using free_form::Term;

/// "Jogador 1 jogou A2", but not "Fichas que o jogador 1 não jogou" or "Torres após a última jogada: ...".
bool tells_a_move(const Clause& clause) {
  return clause.has(Term::move) && !clause.has(Term::board) &&
         !(clause.has(Term::negation, Term::all) && clause.has(Term::chips));
}

/// "Resultado: Azul" and "Maior pontuação: Azul" do so without the word, but "Resultado: Azul 3" is a score.
bool tells_the_winners(const Clause& clause) {
  if (clause.has(Term::winner, Term::tie)) return true;
  return clause.has(Term::outcome) && clause.colours() > 0 && clause.colours() < 4 &&
         clause.find(Term::colon) < clause.find(Term::colour) && !clause.has(Term::number, Term::points);
}

/// Hands each clause to the reader of its section. A heading helps, but the shape of a clause decides, since
/// many programs print no headings.
class Sections {
 public:
  Sections(std::array<char, 4> colour_of_player, Layout layout)
      : winners_(colour_of_player), hands_(colour_of_player), towers_(layout) {}

  void read(const Clause& clause) {
    if (std::all_of(clause.begin(), clause.end(),
                    [](const free_form::Item& item) { return item.is_sign(); })) {
      winners_.pause();
      hands_.pause();
      towers_.pause(clause);
    } else if (winners_.read_after_pause(clause)) {
      hands_.read(clause);
    } else if (tells_the_winners(clause)) {
      hands_.close();
      towers_.close();
      winners_.read_statement(clause);
    } else if (tells_a_move(clause)) {
      winners_.interrupt();
      hands_.end_listing();
      towers_.close();
    } else if (!hands_.claims(clause) && towers_.read(clause)) {
      winners_.interrupt();
      hands_.end_listing();
    } else if (!winners_.read_list_item(clause) && !hands_.read(clause)) {
      winners_.interrupt();
    }
  }

  Reported finish() { return {winners_.finish(), hands_.finish(), towers_.finish()}; }

 private:
  free_form::WinnerReader winners_;
  free_form::HandReader hands_;
  free_form::TowerReader towers_;
};

}  // namespace

Reported read_output(std::string_view output, std::array<char, 4> colour_of_player, Layout layout) {
  Sections sections(colour_of_player, layout);
  std::vector<free_form::Item> items;
  for (text::LineReader lines(output); lines.next();) {
    free_form::find_items(lines.line(), items);
    std::span<const free_form::Item> rest = items;
    do {
      const std::size_t size = free_form::first_clause_size(rest);
      sections.read(Clause(rest.first(size)));
      rest = rest.subspan(size);
    } while (!rest.empty());
  }
  return sections.finish();
}

}  // namespace gabarito::diagonal6
