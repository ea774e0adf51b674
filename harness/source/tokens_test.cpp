#include "harness/source/tokens.hpp"

#include <gtest/gtest.h>

#include "harness/source/tokens_test_support.hpp"

namespace gabarito::source {
namespace {

using test_support::Lexer;
using test_support::Sample;

TEST(Tokens, AreTheCodeAndNothingElse) {
  struct TokenCase {
    std::string lexer, source, tokens;
  };
  const std::vector<TokenCase> cases{
      {"c", "", ""},
      {"c", "\xEF\xBB\xBF/* pe\xC3\xA3o */ int\r\nx=-1; // fim", "int x = - 1 ;"},
      {"c", "/* pe\xE3o */ f(\"pe\xE7\x61\", '\"');", "f ( \"pe\xE7\x61\" , '\"' ) ;"},
      {"c", "#include <a.h>\n#define M(x) \\\r\n x+1\n#pragma once\ny", "M ( x ) x + 1 y"},
      {"c", "#if 0\ndon't\n#if 1\na\n#endif\n#elif X\nb\n#else\nc\n#endif", "b c"},
      {"c", "# if 1\na\n# else\nb\n# endif\nc", "a c"},
      {"cpp", R"(R"x(a")x" 1'000 b)", R"(R"x(a")x" 1 ' 000 b)"},
      {"python", "'''doc'''\nx = f'a{b+1}c' # d\r", "x = f'a{ b + 1 }c'"},
      {"python", "f(\n'''kept'''\n)", "f ( '''kept''' )"},
      {"javascript", "`a${ {b:1}.b }c` ?? d?.e", "`a${ { b : 1 } . b }c` ?? d ?. e"},
      {"rust", "/// doc\n[0u8; 0..8]", "[ 0u8 ; 0 .. 8 ]"},
      {"php", "<p>a</p><?php $a=/* b */1 // c ?> d <?= $e ?>", "$a = 1 $e"},
      {"delphi", "a[1..8]:='it''s'#10 {b {c} d} (* e *) end. f", "a [ 1 .. 8 ] := 'it''s'#10 end ."},
      {"main.LUA", "x = 1 -- y", "x = 1"},
  };
  const auto tokens = Lexer().tokens(cases);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    std::string joined;
    for (const Token& token : tokens[i]) joined += (joined.empty() ? "" : " ") + std::string(token.text);
    EXPECT_EQ(joined, cases[i].tokens) << cases[i].source;
  }
}

TEST(Tokens, KnowTheirKindAndPlaceUnderAnyLineEnd) {
  const std::vector<Sample> samples{{"c", "if\r\n x\r1\n\n\"\xC3\xA3\" ;"}};
  const auto tokens = Lexer().tokens(samples).front();
  using enum Token::Kind;
  std::vector<std::tuple<Token::Kind, std::size_t, int, int>> places;
  places.reserve(tokens.size());
  for (const Token& token : tokens) places.emplace_back(token.kind, token.offset, token.line, token.column);
  const decltype(places) expected{
      {keyword, 0, 1, 0}, {name, 5, 2, 1}, {number, 7, 3, 0}, {string, 10, 5, 0}, {symbol, 15, 5, 5}};
  EXPECT_EQ(places, expected);
}

TEST(Tokens, AnyBytesCanBeLexed) {
  std::string bytes = "<?php ";
  for (int i = 0; i < 1024; ++i) bytes.push_back(static_cast<char>(i * 37 + i / 256));
  std::vector<Sample> samples;
  for (const char* lexer : {"c", "python", "java", "javascript", "go", "rust", "php", "delphi"}) {
    samples.push_back({lexer, bytes});
  }
  EXPECT_NO_THROW(Lexer().tokens(samples));
}

TEST(Tokens, TheScriptExitsWith4WithoutALexer) {
  EXPECT_EQ(Lexer().status({"c", "int x;"}), 0);
  EXPECT_EQ(Lexer().status({"main.no-such-language", "x"}), 4);
}

TEST(Tokens, MalformedLexerOutputIsRefused) {
  for (const char* output : {"x 0 1\n", "n 0\n", "n 0 1", "n 0 0\n", "n 0 4\n", "n 9 1\n", "n -1 1\n", "\n",
                             "n 0 2\nn 1 1\n", "n 1 18446744073709551615\n", "Traceback\n"}) {
    EXPECT_THROW(parse_tokens(output, "abc"), std::runtime_error) << output;
  }
}

}  // namespace
}  // namespace gabarito::source
