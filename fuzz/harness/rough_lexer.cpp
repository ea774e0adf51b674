#include "fuzz/harness/rough_lexer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace gabarito::fuzz {
namespace {

struct Lexeme {
  char kind;
  std::size_t length;
};

bool is_wordy(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80; }

Lexeme first_lexeme(std::string_view text) {
  static constexpr std::array<std::string_view, 7> keywords{"if",    "else", "switch", "case",
                                                            "while", "for",  "match"};
  static constexpr std::array<std::string_view, 18> pairs{
      "==", "!=", "<=", ">=", "+=", "-=", ":=", "->", "=>",
      "::", "&&", "||", "++", "--", "??", "?.", "..", ">>"};
  if (text[0] == '"' || text[0] == '\'' || text[0] == '`')
    return {'s', std::min(text.find(text[0], 1), text.size() - 1) + 1};
  const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_wordy));
  if (word.empty()) return {'p', std::ranges::count(pairs, text.substr(0, 2)) > 0 ? 2U : 1U};
  if (word[0] >= '0' && word[0] <= '9') return {'d', word.size()};
  return {std::ranges::count(keywords, word) > 0 ? 'k' : 'n', word.size()};
}

}  // namespace

std::string lex_roughly(std::string_view source) {
  std::string output;
  for (std::size_t offset = 0; (offset = source.find_first_not_of(" \t\r\n", offset)) < source.size();) {
    const Lexeme lexeme = first_lexeme(source.substr(offset));
    output += fmt::format("{} {} {}\n", lexeme.kind, offset, lexeme.length);
    offset += lexeme.length;
  }
  return output;
}

}  // namespace gabarito::fuzz
