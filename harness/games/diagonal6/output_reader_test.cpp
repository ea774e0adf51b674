#include "harness/games/diagonal6/output_reader.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "harness/text/pattern.hpp"

namespace gabarito::diagonal6 {
namespace {

using Seats = std::array<char, 4>;

constexpr std::string_view colours = "AVRBP";
constexpr std::array layouts{Layout::usual, Layout::listed_top_first, Layout::bare_rows_base_first,
                             Layout::bare_rows_top_first};

std::size_t any_below(std::size_t end) {
  return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, end));
}

template <typename Options>
auto any_of(const Options& options) {
  return options[any_below(options.size())];
}

template <typename Range>
Range shuffled(Range range) {
  for (std::size_t at = range.size() - 1; at > 0; --at) std::swap(range[at], range[any_below(at + 1)]);
  return range;
}

template <typename... Values>
std::string fill(const char* form, const Values&... values) {
  return fmt::format(fmt::runtime(form), values...);
}

Reported any_answer(const Seats& seats) {
  Reported answer{"", {}, std::array<std::string, 6>{}};
  const std::size_t winners = 1 + any_below(14);
  for (std::size_t at = 0; at < 4; ++at) {
    if ((winners >> at & 1) != 0) *answer.winners += colours[at];
    std::string& hand = answer.hands[at].emplace();
    for (std::size_t chips = any_below(5); chips > 0; --chips)
      hand += {any_below(3) == 0 ? 'P' : seats[at], "123456"[any_below(6)]};
  }
  for (std::string& tower : *answer.towers) {
    while (tower.size() < 6) tower += colours[any_below(4)];
  }
  return answer;
}

/// Prints answers in a style chosen at random.
class Printer {
 public:
  explicit Printer(const Seats& seats) : seats_(seats) {}

  std::string print(const Reported& answer) {
    std::string text = any_of(std::array{"", "Digite o nome do arquivo (.d6a): ", "=== DIAGONAL 6 ===\n",
                                         "Maos iniciais:\nJogador 1: A1 A2\nJogador 2: V1 P2\nJogador 3: "
                                         "R4\nJogador 4: B6\nJogador 1 jogou A1 na torre 1\n"});
    const char* scores = any_of(
        std::array{"", "Pontuação:\nAzul: 3\nVermelho: 0\nRoxo: 2\nBranco: 1\n",
                   "Jogador 1: 3 pontos\nJogador 2: 0 pontos\nJogador 3: 2 pontos\nJogador 4: 1 ponto\n",
                   "Placar: A=3 V=0 R=2 B=1\n", "Diagonal principal: A V R B A A\n"});
    const char* gap = any_of(std::array{"", "\n", "-----------\n"});
    for (const std::string& section :
         shuffled(std::array{winners(answer), hands(answer), towers(answer), std::string(scores)})) {
      text += section + gap;
    }
    return text;
  }

  Layout layout() const { return layout_; }

 private:
  std::string name(char colour) const { return names_[colours.find(colour)]; }
  std::size_t number(char colour) const { return 1 + std::string_view(seats_.data(), 4).find(colour); }

  std::string winners(const Reported& answer) const {
    struct Style {
      const char *heading, *each, *between, *end;
    };
    const Style style = any_of(std::to_array<Style>({
        {"Vencedores:\n", "{0}", " ", "\n"},
        {"Vencedor(es): ", "{0}", ", ", "\n"},
        {"Houve empate entre ", "{0}", " e ", " com 2 pontos!\n"},
        {"", "O jogador {0} venceu!\n", "", ""},
        {"", "Vencedor: jogador {1}\n", "", ""},
        {"A cor vencedora é: ", "{0}", " ", "\n"},
        {"=== GANHADORES ===\n", "- Jogador {1} ({0}) com 2 pontos\n", "", ""},
        {"Winners: players ", "{1}", " and ", "\n"},
    }));
    if (!answer.winners) return "";
    std::string text = style.heading;
    for (const char colour : *answer.winners) {
      text += (colour == answer.winners->front() ? "" : style.between) +
              fill(style.each, name(colour), number(colour));
    }
    return text + style.end;
  }

  std::string hands(const Reported& answer) const {
    const char* label =
        any_of(std::array{"Mão do jogador {1}: ", "Jogador {1} ({0}): ", "Fila {0}: ", "{0}: ", "J{1} -> ",
                          "Fichas restantes do jogador {1}:\n",
                          "Jogador {1} ({2} fichas): ", "Jogador {1} - cor {0} - sobraram: "});
    const char* chip = any_of(std::array{
        "{2}{0}{1} ", "{2}{0}{1}", "{0}{1} ", "{3} {1}, ", "({0},{1}) ", "[{3}-{1}]", "{1}{0} ",
        "cor: {3}, torre: {1}; ", "Cor: {0} Torre: {1}\n", "{0}{1}\n", "{3} (torre {1}) ", "{0}{1} -> "});
    const char* empty = any_of(std::array{"", "Vazia", "(nenhuma ficha)", "[]", "-"});
    std::string text = "Fichas restantes:\n";
    for (std::size_t player = 0; player < 4; ++player) {
      if (!answer.hands[player]) continue;
      const std::string& hand = *answer.hands[player];
      text += fill(label, name(seats_[player]), player + 1, hand.size() / 2) + (hand.empty() ? empty : "");
      for (std::size_t at = 0; at < hand.size(); at += 2)
        text += fill(chip, hand[at], hand[at + 1], player + 1, name(hand[at]));
      text += '\n';
    }
    return text;
  }

  std::string towers(const Reported& answer) {
    struct Style {
      const char *heading, *label;
      bool line_per_tower, top_first;
      std::optional<Layout> needs;
    };
    const Style style = any_of(std::to_array<Style>({
        {"Tabuleiro final:\n", "", false, true, Layout::usual},
        {"Torres:\n", "Linha {0}: ", false, true, Layout::listed_top_first},
        {"  T1 T2 T3 T4 T5 T6\n+---+---+\n", "| ", false, true, {}},
        {"    1 2 3 4 5 6\n", "{1} | ", false, true, {}},
        {"", "Altura {0}: ", false, false, {}},
        {"", "Torre {0}: ", true, false, Layout::usual},
        {"", "Pilha {0}:\n", true, true, Layout::listed_top_first},
        {"", "Torre {0} (topo -> base): ", true, true, {}},
        {"Torres, de baixo para cima:\n", "T{0} = ", true, false, {}},
        {"Torres:\n", "", true, false, Layout::bare_rows_base_first},
        {"Torres:\n", "{0}: ", true, true, Layout::bare_rows_top_first},
    }));
    layout_ = style.needs.value_or(any_of(layouts));
    const char* cell = any_of(std::array{"{1} ", "{0}", "[{1}]", "{1} | ", "{1} - ", "{2}{0}{3} ", "{0}{3}\t",
                                         "\x1B[31m{1}\x1B[0m "});
    if (!answer.towers) return "";
    std::string text = style.heading;
    for (std::size_t line = 0; line < 6; ++line) {
      text += fill(style.label, line + 1, 6 - line);
      for (std::size_t place = 0; place < 6; ++place) {
        const std::size_t tower = style.line_per_tower ? line : place,
                          step = style.line_per_tower ? place : line;
        const char colour = (*answer.towers)[tower][style.top_first ? 5 - step : step];
        text += fill(cell, colour, name(colour), number(colour), tower + 1);
      }
      text += '\n';
    }
    return text;
  }

  using Names = std::array<const char*, 5>;
  Seats seats_;
  Names names_ = any_of(std::to_array<Names>({{"A", "V", "R", "B", "P"},
                                              {"Azul", "Vermelho", "Roxo", "Branco", "Preto"},
                                              {"AZUL", "VERMELHA", "ROXA", "BRANCA", "PRETA"},
                                              {"blue", "red", "purple", "white", "black"}}));
  Layout layout_ = Layout::usual;
};

RC_GTEST_PROP(Diagonal6Output, AnyAnswerIsRecoveredFromAnyLayout, ()) {
  const Seats seats = shuffled(Seats{'A', 'V', 'R', 'B'});
  const Reported answer = any_answer(seats);
  Printer printer(seats);
  const std::string text = printer.print(answer);
  RC_LOG() << text;
  const Reported found = read_output(text, seats, printer.layout());
  RC_ASSERT(found.winners == answer.winners);
  RC_ASSERT(found.hands == answer.hands);
  RC_ASSERT(found.towers == answer.towers);
}

RC_GTEST_PROP(Diagonal6Output, AWrongAnswerIsNeverReadAsTheRightOne, ()) {
  const Seats seats = shuffled(Seats{'A', 'V', 'R', 'B'});
  const Reported right = any_answer(seats), other = any_answer(seats);
  Reported wrong = right;
  const std::size_t player = any_below(4), tower = any_below(6), fault = any_below(8);
  if (fault == 0) wrong.winners = other.winners;
  if (fault == 1) wrong.winners.reset();
  if (fault == 2) wrong.hands[player] = other.hands[player];
  if (fault == 3) wrong.hands[player].reset();
  if (fault == 4) std::swap(wrong.hands[player], wrong.hands[any_below(4)]);
  if (fault == 5) (*wrong.towers)[tower][any_below(6)] = any_of(colours);
  if (fault == 6) std::swap((*wrong.towers)[tower], (*wrong.towers)[any_below(6)]);
  if (fault == 7) wrong.towers.reset();
  RC_PRE(wrong != right);
  const std::string text = Printer(seats).print(wrong);
  RC_LOG() << text;
  for (const Layout layout : layouts) RC_ASSERT(read_output(text, seats, layout) != right);
}

RC_GTEST_PROP(Diagonal6Output, AJumbleOfItsWordsGivesWellFormedValuesOrNone, ()) {
  constexpr std::array words{
      "Torre ",      "Jogador ", "Vencedor", "fichas ", "topo ", "base ", "vazia",
      "pontos ",     "Azul ",    "cor ",     "A",       "P",     "a ",    "A V R B A V\n",
      "1 2 3 4 5 6", "0",        "1",        "7",       "-1",    ":",     "(",
      ")",           "->",       ". ",       " ",       "\n",    "\n",    "\xC3"};
  std::string text;
  for (std::size_t count = any_below(80); count > 0; --count) text += any_of(words);
  RC_LOG() << text;
  const Reported found = read_output(text, {'A', 'V', 'R', 'B'}, any_of(layouts));
  static const text::Pattern winners("^A?V?R?B?P?$"), hand("^(?:[AVRBP][0-9])*$"), tower("^[AVRBP]*$");
  RC_ASSERT(winners.is_in(found.winners.value_or("")));
  for (const auto& chips : found.hands) RC_ASSERT(hand.is_in(chips.value_or("")));
  for (const std::string& chips : found.towers.value_or(std::array<std::string, 6>{}))
    RC_ASSERT(tower.is_in(chips));
  // Nothing else in the jumble announces a winner.
  if (text.find("Vencedor") == std::string::npos) RC_ASSERT(!found.winners);
}

}  // namespace
}  // namespace gabarito::diagonal6
