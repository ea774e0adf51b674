#include "harness/games/chess/output_reader.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <string>

namespace gabarito::chess {
namespace {

constexpr auto none = std::nullopt;
constexpr Reported set_sizes{8, 2, 2, 2, 1, 1};

std::size_t any_below(std::size_t end) {
  return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, end));
}

template <typename Options>
auto any_of(const Options& options) {
  return options[any_below(options.size())];
}

Reported any_counts() {
  // These look most like a legend, and chance would seldom give them.
  if (any_below(8) == 0)
    return any_of(std::array{set_sizes, Reported{1, 2, 3, 4, 0, 0}, Reported{1, 2, 3, 4, 1, 1}});
  Reported counts;
  for (std::size_t kind = 0; kind < 6; ++kind)
    counts[kind] = any_below(static_cast<std::size_t>(2 * *set_sizes[kind] + 1));
  return counts;
}

/// `counts` in some layout, without the kinds that it lacks.
std::string block_of(const Reported& counts) {
  using Names = std::array<const char*, 6>;
  const Names names = any_of(std::to_array<Names>({
      {"Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"},
      {"PEÕES", "BISPOS", "CAVALOS", "TORRES", "DAMAS", "REIS"},
      {"Pe\xE3o", "Bipo", "Cavlo", "Tore", "Rainha/Dama", "Rei"},
      {"pe??o(s)", "bispo(s)", "cavalo(s)", "torre(s)", "rainha(s)", "rei(s)"},
      {"Pawn", "Bishop", "Knight", "Rook", "Queen", "King"},
  }));
  const char* form = any_of(std::array{"{0}: {1} peça(s)\n",
                                       "{0}: {1} peça(s) ",
                                       "{0}: {1} peça(s)",
                                       "{0} {1}\r\n",
                                       "{0}:\n{1}\n",
                                       "{1} {0}\n",
                                       "{1} {0}, ",
                                       "{1} peça(s) de {0}\n",
                                       "Existem {1} {0} no tabuleiro.\n",
                                       "Quantidade de {0} no tabuleiro: {1}\n",
                                       "A peça {0} aparece {1} vezes\n",
                                       "{2} - {0}: {1}\n",
                                       "{0} ({2}): {1}\n",
                                       "Peça {2} ({0}) = {1}\n",
                                       "{0}....{1}\n",
                                       "| {0} | {1} |\n+---+---+\n",
                                       "| {2} | {0} | {1} |\n",
                                       "'{0}': {1}, ",
                                       "('{0}', {1}), ",
                                       "'{0}': np.int64({1}), ",
                                       "{0}: {1} (12.5%)\n",
                                       "{{\n\"nome\": \"{0}\",\n\"codigo\": {2},\n\"quantidade\": {1}\n}},\n",
                                       "\x1B[32m{0}\x1B[0m -> \x1B[1m{1}\x1B[0m\n",
                                       "<tr><td>{0}</td><td>{1}</td></tr>",
                                       "{0}: {1}<br>"});
  std::array<std::size_t, 6> order{0, 1, 2, 3, 4, 5};
  if (any_below(3) == 0) {
    for (std::size_t at = 5; at > 0; --at) std::swap(order[at], order[any_below(at + 1)]);
  }
  std::string text;
  for (const std::size_t kind : order) {
    if (counts[kind]) text += fmt::format(fmt::runtime(form), names[kind], *counts[kind], kind + 1);
  }
  return text + "\n";
}

std::string printed(const Reported& counts) {
  constexpr std::array surroundings{
      "",
      "Digite o tabuleiro 8x8, com valores de 0 a 6:\n",
      "4 3 2 5 6 2 3 4\n1 1 1 1 1 1 1 1\n",
      "0 - Vazio\n1 - Peão\n2 - Bispo\n3 - Cavalo\n4 - Torre\n5 - Rainha\n6 - Rei\n",
      "Peão = 1, Bispo = 2, Cavalo = 3, Torre = 4, Rainha = 5, Rei = 6\n",
      "Peão (8)\nBispo (2)\nCavalo (2)\nTorre (2)\nRainha (1)\nRei (1)\n",
      "Vazio: 60 casa(s)\nTotal: 4 peça(s)\n",
  };
  const char* prompt = any_of(std::array{
      "",
      "Linha 7: Linha 8: ", "Casa [7][7] (0 vazio, 1 peão, 2 bispo, 3 cavalo, 4 torre, 5 rainha, 6 rei): "});
  std::string text = any_of(surroundings);
  text += prompt;
  text += block_of(counts);
  return text + any_of(surroundings);
}

RC_GTEST_PROP(ChessOutput, AnyAnswerIsRecoveredFromAnyLayout, ()) {
  const Reported counts = any_counts();
  const std::string text = printed(counts);
  RC_LOG() << text;
  RC_ASSERT(read_output(text) == counts);
}

RC_GTEST_PROP(ChessOutput, AWrongAnswerIsNeverReadAsTheRightOne, ()) {
  const Reported right = any_counts();
  Reported wrong = right;
  const std::size_t kind = any_below(6);
  const std::size_t fault = any_below(3);
  if (fault == 0) wrong[kind] = any_below(17);
  if (fault == 1) wrong[kind].reset();
  if (fault == 2) std::swap(wrong[kind], wrong[any_below(6)]);
  RC_PRE(wrong != right);
  const std::string text = printed(wrong);
  RC_LOG() << text;
  RC_ASSERT(read_output(text) != right);
}

RC_GTEST_PROP(ChessOutput, ALegendNeverFillsInACountLeftOut, ()) {
  Reported counts = any_counts();
  std::replace(counts.begin(), counts.end(), std::optional(0LL), std::optional<long long>());
  RC_PRE(std::count(counts.begin(), counts.end(), none) < 6);
  const std::string text = printed(counts);
  RC_LOG() << text;
  RC_ASSERT(read_output(text) == counts);
}

RC_GTEST_PROP(ChessOutput, TwoAnswersCountOnlyWhereTheyAgree, ()) {
  const Reported first = any_counts();
  Reported second = first, agreed = first;
  const std::size_t kind = any_below(6);
  second[kind] = any_below(3);
  RC_PRE(first != set_sizes && second != set_sizes);
  if (second != first) agreed[kind].reset();
  std::string text = "Exemplo 1\n" + block_of(first);
  text += "Exemplo 2\n" + block_of(second);
  RC_LOG() << text;
  RC_ASSERT(read_output(text, 2) == agreed);
  RC_ASSERT(read_output(text, 1) == second);
}

RC_GTEST_PROP(ChessOutput, AnyBytesCanBeRead, (const std::string& bytes)) { read_output(bytes, 2); }

TEST(ChessOutput, ReadsOtherWaysToSayIt) {
  for (const char* text : {
           "Peão Bispo Cavalo Torre Rainha Rei\n---- ----\n9 2 3 4 0 1\n",
           "Vazio | Peão | Bispo | Cavalo | Torre | Rainha | Rei | Total\n45 | 9 | 2 | 3 | 4 | 0 | 1 | 19\n",
           "Peça Código Quantidade\nPeão 1 9\nBispo 2 2\nCavalo 3 3\nTorre 4 4\nRainha 5 0\nRei 6 1\n",
           "Peão 9 16\nBispo 2 4\nCavalo 3 4\nTorre 4 4\nRainha 0 2\nRei 1 2\n",
           "1 - Peão (9)\n2 - Bispo (2)\n3 - Cavalo (3)\n4 - Torre (4)\n5 - Rainha (0)\n6 - Rei (1)\n",
           "Peão (8): 9\nBispo (2): 2\nCavalo (2): 3\nTorre (2): 4\nRainha (1): 0\nRei (1): 1\n",
           R"({"Pe\u00e3o": 9, "Bispo": 2, "Cavalo": 3, "Torre": 4, "Rainha": 0, "Rei": 1})",
           "Array\n(\n[Peão] => 9\n[Bispo] => 2\n[Cavalo] => 3\n[Torre] => 4\n[Rainha] => 0\n[Rei] => 1\n)\n",
           "Peão: 9/nBispo: 2/nCavalo: 3/nTorre: 4/nRainha: 0/nRei: 1/n",
           "{0: 45, 1: 9, 2: 2, 3: 3, 4: 4, 5: 0, 6: 1}",
           "Peça 1: 9\nPeça 2: 2\nPeça 3: 3\nPeça 4: 4\nPeça 5: 0\nPeça 6: 1\n",
           ("Peo: 9 pea(s)\nBispo: 2 pea(s)\nCavalo: 3 pea(s)\nTorre: 4 pea(s)\nRainha: 0 pea(s)\nRei: 1 "
            "pea(s)\n"),
           "Peã: 9 peçasBispo: 2 peçasCavalo: 3 peçasTorre: 4 peçasRainha: 0 peçasRei: 1 peças",
           ("Peão: 9 peões\nBispo: 2 bispos\nCavalo: 3 cavalos\nTorre: 4 torres\nRainha: 0 rainhas\nRei: 1 "
            "rei\n"),
           "Há 9 peões, 2 bispos, 3 cavalos, 4 torres, nenhuma rainha e 1 rei em 64 casas.",
           "Peão: 9\nBispo: 2\nCavalo: 3\nTorre: 4\nRainha: 0\nRei: 1\nO mais raro é o rei, em 3 lugar\n",
           "Digite de 0 (vazio) a 6 (rei): Peão: 9\nBispo: 2\nCavalo: 3\nTorre: 4\nRainha: 0\nRei: 1\n",
           "Torre Cavalo Bispo Rainha Rei\nPeão: 9\nBispo: 2\nCavalo: 3\nTorre: 4\nRainha: 0\nRei: 1\n",
       }) {
    EXPECT_EQ(read_output(text), (Reported{9, 2, 3, 4, 0, 1})) << text;
  }
}

TEST(ChessOutput, ALabelPrintedTwiceLeavesTheOtherEmpty) {
  const std::string text = "Peão: 9\nBispo: 2\nCavalo: 3\nCavalo: 4\nRainha: 0\nRei: 1\n";
  EXPECT_EQ(read_output(text), (Reported{9, 2, 3, none, 0, 1}));
  EXPECT_EQ(read_output(text + text, 2), (Reported{9, 2, 3, none, 0, 1}));
}

TEST(ChessOutput, AssumesNothing) {
  EXPECT_EQ(read_output("9 2 3 4 0 1\n"), Reported{});
  EXPECT_EQ(read_output("1 Peão\n2 Bispo\n3 Cavalo\n4 Torre\n5 Rainha\n6 Rei\n"), Reported{});
  EXPECT_EQ(read_output("Linha 8: Peão: peça(s)\nBispo: -2\nTorre: 1.5\nRei:\nTotal: 1\n"),
            (Reported{none, -2}));
}

TEST(ChessOutput, FindsNothingInLongRepetitiveText) {
  for (const std::string_view piece : {"rei 6 ", "rei\n", "<b", "\x1B[", "1:", "&#", "a?"}) {
    std::string text;
    while (text.size() < 150'000) text += piece;
    EXPECT_FALSE(read_output(text)[0]);
  }
}

}  // namespace
}  // namespace gabarito::chess
