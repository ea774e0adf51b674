#include <gtest/gtest.h>

#include "engine/text/lines_test_support.hpp"

namespace gabarito::input {
namespace {

using namespace test_support;

/// Each line of data as "NUMBER TEXT|", then the refusal if there is one.
std::string lines_of(Source source) {
  LineReader reader(std::move(source), max_small_input, "opb");
  std::string all;
  auto line = reader.next();
  for (; line && *line; line = reader.next()) {
    all += std::to_string((*line)->number) + ' ';
    for (const char32_t c : (*line)->text) all += c == U' ' ? " " : show(c);
    all += '|';
  }
  return line ? all : all + refusal(line);
}

std::string lines_of(std::string_view text) { return lines_of(source_of(text)); }

Parsed<int> integer(std::u32string_view text) { return to_integer({{1, 1}, text}); }

TEST(InputLines, KeepTheNumbersThatAnEditorShows) {
  EXPECT_EQ(lines_of("Entrada\r\n\r\n1\r2\n-----\n3"), "3 1|4 2|6 3|");
}

TEST(InputLines, ATitleStandsAboveTheDataAndCannotBeData) {
  EXPECT_EQ(lines_of("Caso 1\n2\nCaso 2\n"), "2 2|3 Caso 2|");
  EXPECT_EQ(lines_of("bob\n"), "1 bob|");
  EXPECT_EQ(lines_of("x 1 2\n"), "1 x 1 2|");
  EXPECT_EQ(lines_of("8 linhas\n"), "1 8 linhas|");
}

TEST(InputLines, BrokenEncodingsComeOutAsCharactersThatNoGameTakes) {
  EXPECT_EQ(lines_of("1\xC3"), "1 1U+00C3|");
  EXPECT_EQ(lines_of("1\xE0\x80\xB1"), "1 1U+00E0U+20ACU+00B1|");
  EXPECT_EQ(lines_of("1\xF0\x9F\x98\x80"), "1 1U+1F600|");
  EXPECT_EQ(lines_of(utf16("1", false) + "2"), "1 1U+FFFD|");
}

TEST(InputLines, ACharacterMayBeCutBetweenTwoReads) {
  for (const auto& [name, text] : saved_forms("1 2\n3 4\n")) {
    const Source whole = source_of(text);
    EXPECT_EQ(lines_of([&whole](std::span<char> room) { return whole(room.first(1)); }), lines_of(text))
        << name;
  }
}

TEST(InputLimits, ALineHoldsUpToItsLimit) {
  const std::string longest(max_line_length, '1');
  EXPECT_EQ(lines_of(longest + "\r\n"), "1 " + longest + "|");
  EXPECT_EQ(lines_of("\n1" + longest), "2:4097 line-too-long expected=4096");
}

TEST(InputLimits, LinesWithoutDataAreCountedInARow) {
  const std::string most(max_lines_without_data, '\n');
  EXPECT_EQ(lines_of(most + "1\n" + most + "2"), "1001 1|2002 2|");
  EXPECT_EQ(lines_of(most + "\n1"), "1001:1 too-many-empty-lines expected=1000");
}

TEST(InputLimits, TheSizeIsInBytes) {
  const std::string full = repeated(std::string(1023, '1') + '\n', 64);
  EXPECT_TRUE(lines_of(full).ends_with("1|"));
  EXPECT_TRUE(lines_of(full + "1").ends_with("|65:1 input-too-large expected=64"));
}

TEST(InputLimits, AnEndlessSourceIsDroppedAtTheFirstLimitThatItPasses) {
  struct Stream {
    std::string unit;
    const char* cause;
    std::size_t bytes;
  };
  for (const Stream& stream : std::vector<Stream>{{"1", "line-too-long", max_line_length},
                                                  {{'\0'}, "line-too-long", max_line_length},
                                                  {"\xE2\x80\x8B", "line-too-long", 3 * max_line_length},
                                                  {"\r\n", "too-many-empty-lines", 2002},
                                                  {"Entrada\n", "too-many-empty-lines", 8008},
                                                  {"1 2 3 4\n", "input-too-large", max_small_input}}) {
    Endless pipe("", stream.unit);
    EXPECT_NE(lines_of(pipe.source()).find(stream.cause), std::string::npos) << stream.unit;
    EXPECT_TRUE(pipe.stopped_near(stream.bytes)) << stream.unit;
  }
}

TEST(InputLimits, ANumberFitsAnIntInTenDigits) {
  EXPECT_EQ(integer(U"2147483647").value(), 2147483647);
  EXPECT_EQ(integer(U"-2147483647").value(), -2147483647);
  EXPECT_EQ(integer(U"+0000000007").value(), 7);
  for (const char32_t* text : {U"2147483648", U"-2147483648", U"00000000007", U"99999999999999999999999"})
    EXPECT_EQ(refusal(integer(text)), "1:1 number-too-long expected=2147483647");
  EXPECT_EQ(refusal(integer(U"-")), "1:1 not-a-number found=-");
  EXPECT_EQ(refusal(integer(U"12.0")), "1:3 not-a-number found=.");
}

}  // namespace
}  // namespace gabarito::input
