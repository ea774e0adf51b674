#include <gtest/gtest.h>

#include "harness/games/diagonal6/output_reader.hpp"

namespace gabarito::diagonal6 {
namespace {

using HandTexts = std::array<std::optional<std::string>, 4>;
using TowerTexts = std::array<std::string, 6>;

constexpr auto none = std::nullopt;
const TowerTexts towers{"BBAVBV", "AVAVAR", "AVRVBB", "AVRARB", "VRAAVR", "RBRBBB"};
const std::string grid = "V R B B R B\nB A B R V B\nV V V A A B\nA A R R A R\nB V V V R B\nB A A A V R\n";
const std::string upside_down =
    "B A A A V R\nB V V V R B\nA A R R A R\nV V V A A B\nB A B R V B\nV R B B R B\n";

Reported read_text(const std::string& text, Layout layout = Layout::usual) {
  return read_output(text, {'R', 'V', 'A', 'B'}, layout);
}

/// Each tower under its label, with '#' in `label` for its number and in `cell` for the colour, '@' for the
/// height.
std::string listed(const std::string& label, const std::string& cell, bool top_first,
                   const std::string& end = "\n") {
  std::string text;
  for (std::size_t tower = 0; tower < 6; ++tower) {
    for (const char letter : label) text += letter == '#' ? "123456"[tower] : letter;
    for (std::size_t step = 0; step < 6; ++step) {
      const std::size_t height = top_first ? 5 - step : step;
      for (const char letter : cell)
        text += letter == '#' ? towers[tower][height] : letter == '@' ? "123456"[height] : letter;
    }
    text += end;
  }
  return text;
}

TEST(Diagonal6Output, ReadsTheWorkedExampleEvenWithoutLineBreaksBeforeLabels) {
  const Reported answer{"R", {"R5", "V2", "A2", "B5P5"}, towers};
  EXPECT_EQ(read_text("Vencedores:\nR\nMao do jogador 1: 1R5\nMao do jogador 2: 2V2\nMao do jogador 3: 3A2\n"
                      "Mao do jogador 4: 4B5 4P5\nTabuleiro final:\n" +
                      grid),
            answer);
  EXPECT_EQ(read_text("Vencedores: R Mao do jogador 1: 1R5 Mao do jogador 2: 2V2 Mao do jogador 3: 3A2 "
                      "Mao do jogador 4: 4B5 4P5 Tabuleiro final: " +
                      grid),
            answer);
}

TEST(Diagonal6Output, ReadsWinners) {
  for (const char* text : {
           "EMPATE!\nOs jogadores são:\nBranco\nVermelho\n",
           "Empate entre 2 jogadores: V B",
           "Vencedores (2): jogadores 2 e 4",
           "Vencedores: 2\nV\nB\n",
           "Vencedores: VB\nParabéns aos vencedores!\n",
           "Vencedor(a): Vermelho\nBranco\n",
           "Vencedores: 2 (Vermelho), 4 (Branco)",
           "Vencedores: V e B (A=1, V=2, R=1, B=2)",
           "Vencedores: V B Pontos: A=1 V=2 R=1 B=2",
           "Vencedores com 2 pontos na diagonal: V B\nPerdedores: A R\n",
           "Azul: 1 ponto\nVermelho: 2 pontos (vencedor)\nRoxo: 1 ponto\nBranco: 2 pontos (vencedor)\n",
           "Vencedores:\nV B\nAzul: 1\nVermelho: 2\nRoxo: 1\nBranco: 2\n",
           "Vencedores:\nV B\nJogador 1:\nJogador 2: V2\n",
           "Vencedor: A\nJogador 1 jogou R3\nVermelho venceu\nRoxo não venceu\nBranco venceu\n",
           "A partida terminou empatada entre a cor Vermelha e a cor Branca.",
           "A vitória é de V e B",
           "Maior pontuação: Vermelho, Branco",
           "Vencedores: P2 P4",
           "Vencedores:\nVermelho\n\nBranco\n\nMao do jogador 1: R2\n",
           "Vencedores:\n\nJogador 2\n-----\nJogador 4\n",
           "Vencedores:\nV\nB\n\nAzul\nA2 A3\nVermelho\nV1\n",
           "Vencedores:\nV\nB\n\nAzul\n\nVermelho\n\nRoxo\n\nBranco\n\n",
           "Vencedores:\nV\nB\n\nAzul: 1\nVermelho: 2\n",
       }) {
    EXPECT_EQ(read_text(text).winners, "VB") << text;
  }
  for (const char* text :
       {"Vencedor:\n", "Empate!\nAzul: 2\nVermelho: 2\nRoxo: 1\nBranco: 1\n", "Número de vencedores: 2"}) {
    EXPECT_EQ(read_text(text).winners, none) << text;
  }
  EXPECT_EQ(read_text("Vencedores: A V R B P\n").winners, "AVRBP");
}

TEST(Diagonal6Output, ReadsHands) {
  const std::string plain = "Jogador 1: R5\nJogador 2:\nJogador 3: P2\nJogador 4: B5 P5\n";
  for (const std::string& text : std::initializer_list<std::string>{
           plain,
           plain + "Pontos:\nJogador 1: R - 2\nJogador 2: V - 0\n",
           ("DIAGONAL 6\n1º jogador: Roxo 5\n2º jogador: jogou todas as fichas\n3º jogador: Preto:2\n4º "
            "jogador: B->5 P->5\n"),
           plain + "Azul 2\nVermelho 1\nRoxo 3\nBranco 0\n",
           plain + "Jogador 1: Roxo\nJogador 2: Vermelho\n",
           "Sobras:\n" + plain +
               "Jogador 1: 1 ficha\nJogador 2: 0 fichas\nJogador 3: 1 ficha\nJogador 4: 2 fichas\n",
           "Jogador 1: R1 R5\nJogador 2: V1\nJogador 3: A1 P2\nJogador 4: B1 B5 P5\n" + plain,
           "Jogador 0: R5\nJogador 1:\nJogador 2: P2\nJogador 3: B5 P5\n",
           "Jogador 1 (Azul): P2\nJogador 2 (Vermelho):\nJogador 3 (Roxo): R5\nJogador 4 (Branco): B5 P5\n",
           "Filas: {'A': ['P2'], 'V': [], 'R': ['R5'], 'B': ['B5', 'P5']}",
           "Mãos: {1: [('R', 5)], 2: [], 3: [('P', 2)], 4: [('B', 5), ('P', 5)]}",
           "Sobras:\n1 | Roxo | R5\n2 | Vermelho | -\n3 | Azul | P2\n4 | Branco | B5 P5\n",
           "P1: R:5\nP2: vazia\nP3: P:2\nP4: B:5 P:5\n",
           ("Jogador 1 ficou com R5\nJogador 2 não tem fichas\nJogador 3 ficou com P2\nJogador 4 ficou com "
            "B5 "
            "e P5\n"),
           ("Fila 1:\nJogador: 1 Cor: R Torre: 5\nFila 2:\nFila vazia!\nFila 3:\nJogador: 3 Cor: P Torre: 2\n"
            "Fila 4:\nJogador: 4 Cor: B Torre: 5\nJogador: 4 Cor: P Torre: 5\n"),
           ("Mão 1:\nCor: R\nTorre: 5\nMão 2:\nMão 3:\nCor: P\nTorre: 2\nMão 4:\nCor: B\nTorre: 5\n\nCor: "
            "P\nTorre: 5\n"),
           "Mão 1:\n1) Roxo 5\nMão 2:\nMão 3:\n1) Preto 2\nMão 4:\n1) Branco 5\n2) Preto 5\n",
           "Mão 1:\nFicha 1: R5\nMão 2:\nMão 3:\nFicha 1: P2\nMão 4:\nFicha 1: B5\nFicha 2: P5\n",
           "Mão 1:\nTorre 5, cor R\nMão 2:\nMão 3:\nTorre 2, cor P\nMão 4:\nTorre 5, cor B\nTorre 5, cor P\n",
           ("Jogador 1\nCor: Roxo\nPontos: 3\nFichas: R5\n\nJogador 2\nCor: Vermelho\nPontos: 0\nFichas:\n\n"
            "Jogador 3\nCor: Azul\nPontos: 2\nFichas: P2\n\nJogador 4\nCor: Branco\nPontos: 1\nFichas: B5 "
            "P5\n"),
           ("Roxo: 3 pontos, fichas: R5\nVermelho: 0 pontos, fichas:\nAzul: 2 pontos, fichas: P2\nBranco: 1 "
            "ponto, fichas: B5 P5\n"),
       }) {
    EXPECT_EQ(read_text(text).hands, (HandTexts{"R5", "", "P2", "B5P5"})) << text;
  }
  EXPECT_EQ(read_text("Fichas restantes:\nNenhuma\n").hands, (HandTexts{"", "", "", ""}));
}

TEST(Diagonal6Output, AssumesNoHandAndNoHalfOfAChip) {
  EXPECT_EQ(read_text("Fichas restantes:\n1R5 4B5\n4P5\n").hands, (HandTexts{"R5", none, none, "B5P5"}));
  EXPECT_EQ(read_text("Mão 1: R\nMão 2: 2 fichas\nMão 3: A2 3\nMão 4: B P5\n").hands, HandTexts{});
  EXPECT_EQ(read_text("Jogador 1: 0 pontos\nJogador 2: 0 pontos\n").hands, HandTexts{});
}

TEST(Diagonal6Output, MarkersOutrankTheLayout) {
  for (const std::string& text : {
           listed("Torre #: topo -> ", "# ", true),
           listed("Torre #: ", "# ", false, "<- topo\n"),
           listed("Torre # [base] ", "# ", false, "[topo]\n"),
           listed("Torre #:\n", "  [@] #\n", true),
           listed("Torre #:\n(topo)\n", "#\n", true, "(base)\n\n"),
           "Torres (topo à direita):\n" + listed("Torre #: ", "# ", false),
           "Topo\n" + grid + "T1 T2 T3 T4 T5 T6\n",
           upside_down + "topo\n",
       }) {
    for (int layout = 0; layout < 4; ++layout) {
      EXPECT_EQ(read_text(text, static_cast<Layout>(layout)).towers, towers) << text << layout;
    }
  }
}

TEST(Diagonal6Output, TheLastPictureOfTheTowersCounts) {
  const std::string lists = listed("Torre #: ", "# ", false);
  const std::string log = upside_down + "Torre 2: A V\n";
  const std::string diagonal = "Diagonal:\nV A V R R R\n";
  const std::string next_board = "\n" + grid + diagonal;
  for (const std::string& text : {
           upside_down + grid,
           upside_down + next_board,
           grid + "Torre 6 cheia!\nAzul: A1 A2 A3 A4 A5 A6\n",
           log + lists,
           lists + "Diagonal:\nTorre 1: V\nTorre 2: A\nTorre 3: V\nTorre 4: R\nTorre 5: R\nTorre 6: R\n",
           listed("Torre #: ", "# ", false, "(diagonal: A)\n"),
           listed("Torre #: ", "# ", false, ""),
       }) {
    EXPECT_EQ(read_text(text).towers, towers) << text;
  }
}

TEST(Diagonal6Output, FaultyTowersStayFaulty) {
  for (int layout = 0; layout < 4; ++layout) {
    for (const std::string& text : {upside_down, "A A A A A A\n" + grid, grid.substr(12)}) {
      EXPECT_NE(read_text(text, static_cast<Layout>(layout)).towers, towers) << text << layout;
    }
  }
  EXPECT_EQ(read_text(". . . . . .\n. . P . _ -\n" + grid.substr(24)).towers,
            (TowerTexts{"BBAV", "AVAV", "AVRVP", "AVRA", "VRAA", "RBRB"}));
}

}  // namespace
}  // namespace gabarito::diagonal6
