#include "harness/games/checkers/output_reader.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <array>
#include <string>

namespace gabarito::checkers {
namespace {

constexpr auto none = std::nullopt;

int any_below(std::size_t end) { return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(end))); }

template <typename Options>
auto any_of(const Options& options) {
  return options[static_cast<std::size_t>(any_below(options.size()))];
}

Reported any_answer() { return {any_below(30) - 3, any_below(30) - 3, static_cast<Claim>(any_below(3))}; }

/// `answer` in some layout, without the values that it lacks.
std::string printed(const Reported& answer) {
  struct Style {
    const char *black, *white;
    std::array<const char*, 3> claims;
  };
  const Style style = any_of(std::to_array<Style>({
      {"PRETAS {}", "BRANCAS {}", {"EMPATE", "PRETAS VENCERAM", "BRANCAS VENCERAM"}},
      {"Pretas: {} pontos",
       "Brancas: {} pontos",
       {"Deu empate!", "As pretas ganharam", "As brancas ganharam"}},
      {"Pontos das pretas = {}",
       "Pontos das brancas = {}",
       {"Não houve vencedor", "Vencedor: pretas", "Vencedor: brancas"}},
      {"\x1B[1mBlack\x1B[0m {}", "\x1B[1mWhite\x1B[0m {}", {"Draw", "Black wins", "White wins"}},
  }));
  std::array<std::string, 3> lines;
  if (answer.black) lines[0] = fmt::format(fmt::runtime(style.black), *answer.black);
  if (answer.white) lines[1] = fmt::format(fmt::runtime(style.white), *answer.white);
  if (answer.result) lines[2] = style.claims[static_cast<std::size_t>(*answer.result)];
  for (int turns = any_below(6); turns > 0; --turns) std::next_permutation(lines.begin(), lines.end());

  std::string text =
      any_of(std::array{"", "Digite o tamanho: ", "Jogada 1: Jogada 2: ", " p p p p\no o b o \n"});
  const char* separator = any_of(std::array{"\n", "\r\n", " \n\n", " "});
  for (const std::string& line : lines) text += line + separator;
  return text;
}

RC_GTEST_PROP(CheckersOutput, AnyAnswerIsRecoveredFromAnyLayout, ()) {
  const Reported answer = any_answer();
  const std::string text = printed(answer);
  RC_LOG() << text;
  RC_ASSERT(read_output(text) == answer);
}

RC_GTEST_PROP(CheckersOutput, AWrongAnswerIsNeverReadAsTheRightOne, ()) {
  const Reported right = any_answer();
  const Reported wrong = any_of(std::to_array<Reported>({
      {right.white, right.black, right.result},
      {-*right.black, right.white, right.result},
      {none, right.white, right.result},
      {right.black, none, right.result},
      {right.black, right.white, none},
      {right.black, right.white, any_answer().result},
  }));
  RC_PRE(wrong != right);
  const std::string text = printed(wrong);
  RC_LOG() << text;
  RC_ASSERT(read_output(text) != right);
}

RC_GTEST_PROP(CheckersOutput, AnyBytesCanBeRead, (const std::string& bytes)) { read_output(bytes); }

TEST(CheckersOutput, ReadsOtherWaysToSayIt) {
  for (const char* text : {
           "PRETAS3BRANCAS2PRETAS VENCERAM",
           "PRETAS\n3\nBRANCAS\n2\nVencedor:\nPRETAS\n",
           "Pretas 3 x 2 Brancas\nPretas venceram por 3 a 2",
           "3 pretas, 2 brancas\nbrancas perderam",
           "3 PRETAS\n2 BRANCAS\nVitória das pretas",
           "PRETAS 0\nBRANCAS 0\nEMPATE\nPRETAS 3\nBRANCAS 2\nPRETAS VENCERAM\n",
           "PRETAS 3\nBRANCAS 2\nPRETAS VENCERAM\nPeças restantes: pretas 9, brancas 8\n",
           "PRETAS 3\nBRANCAS 2\nPRETAS VENCERAM\n0 1 2 3\n0 p o b\n",
       }) {
    EXPECT_EQ(read_output(text), (Reported{3, 2, Claim::black_won})) << text;
  }
}

TEST(CheckersOutput, AssumesNothing) {
  EXPECT_EQ(read_output(""), Reported{});
  EXPECT_EQ(read_output("PRETAS 3\nPRETAS 2\n"), (Reported{2, none, none}));
  EXPECT_EQ(read_output("PRETAS\nBRANCAS 2.5\nEMPATE"), (Reported{none, none, Claim::tie}));
  EXPECT_EQ(read_output("PRETAS 1\nBRANCAS 1\nBRANCAS VENCERAM\nEMPATE\n"), (Reported{1, 1, none}));
}

}  // namespace
}  // namespace gabarito::checkers
