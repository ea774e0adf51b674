#include "harness/text/words.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "harness/text/plain.hpp"
#include "harness/text/vocabulary.hpp"

namespace gabarito::text {
namespace {

/// Each token followed by a space, and each line by a '/'.
std::string tokens_of(std::string_view bytes) {
  std::string result;
  for (LineReader lines(bytes); lines.next(); result += '/') {
    for (const Token& token : lines.line()) {
      result += token.is_number() ? std::to_string(token.value) : std::string(token.text);
      result += ' ';
    }
  }
  return result;
}

TEST(Plain, RemovesAccentsHoweverTheyAreEncoded) {
  for (const char* word : {"mão", "ma\u0303o", "m\xE3o", "m\xC6o", "mÃ£o", "m├úo", "m&atilde;o", "m&#227;o",
                           "m&#xE3;o", "m\\u00e3o", "m\\xc3\\xa3o"}) {
    EXPECT_EQ(plain(word), "mao") << word;
  }
  EXPECT_EQ(plain("MÃO MÃƒO"), "MAO MAO");
  EXPECT_EQ(plain("m\uFFFDo mï¿½o"), "m?o m?o");
}

TEST(Plain, RemovesMarkupButNotWhatResemblesIt) {
  EXPECT_EQ(plain("\x1B[1;31mA\x1B[0m\r\n<b>B</b><br/>C\\nD"), "A\nB\nC\nD");
  EXPECT_EQ(plain("<A> <B> <- a < b & c"), "<A> <B> <- a < b & c");
  EXPECT_EQ(tokens_of("<tr>\n<td>a</td>\n<td>1</td>\n</tr>"), "/a 1 /");
  EXPECT_EQ(tokens_of("\x1B[2;1HA\x1B[2;5HB\x1B[3;1HC"), "/a b /c /");
}

TEST(LineReader, PartsWordsFromNumbersAndFromEachOther) {
  EXPECT_EQ(tokens_of("3A2 totalItems\n\nM??o ok?Sim"), "3 a 2 total items //m??o ok ? sim /");
}

TEST(LineReader, TellsSignsFromDashes) {
  EXPECT_EQ(tokens_of("-1 a:-2 a-3 4-5 --6 - 7"), "-1 a : -2 a - 3 4 - 5 - - 6 - 7 /");
}

TEST(LineReader, NeverRoundsOrWrapsANumber) {
  EXPECT_EQ(tokens_of("4.00 4.5 04"), "4 4.5 4 /");
  EXPECT_EQ(tokens_of("18446744073709551620"), std::to_string(std::numeric_limits<long long>::max()) + " /");
}

TEST(Vocabulary, ForgivesOneSlipWhereAsked) {
  const Vocabulary<int> words("opening: ~janela porta\ntable: ~mesa\n", {{"opening", 1}, {"table", 2}});
  for (const char* word : {"janela", "janla", "jaenla", "janella", "jamela", "p?rta", "p??rta"}) {
    EXPECT_EQ(words.find(word), 1) << word;
  }
  EXPECT_EQ(words.find("msa"), 2);
  for (const char* word : {"jnla", "prta", "meta", "mesma", "m", ""}) EXPECT_FALSE(words.find(word)) << word;
}

TEST(Vocabulary, ASlipGoesToTheFirstLineThatItFits) {
  EXPECT_EQ(Vocabulary<int>("b: ~pretas\na: ~pretos", {{"a", 1}, {"b", 2}}).find("prets"), 2);
  EXPECT_EQ(Vocabulary<int>("a: ~pretos\nb: ~pretas", {{"a", 1}, {"b", 2}}).find("prets"), 1);
}

TEST(Vocabulary, CommentsAndPlainListsHaveNoMeaningAndOtherNamesMustHaveOne) {
  const Vocabulary<int> words("# a: mesa\n\n+short: azu ver\n", {{"a", 1}});
  EXPECT_FALSE(words.find("mesa") || words.find("azu"));
  EXPECT_TRUE(words.lists("+short", "ver"));
  EXPECT_FALSE(words.lists("+short", "ve"));
  EXPECT_THROW(Vocabulary<int>("b: mesa", {{"a", 1}}), std::out_of_range);
}

}  // namespace
}  // namespace gabarito::text
