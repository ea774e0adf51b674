#include "harness/source/tokens.hpp"

#include <charconv>
#include <optional>
#include <stdexcept>
#include <string>

namespace gabarito::source {
namespace {

std::optional<Token::Kind> kind_of(char letter) {
  switch (letter) {
    case 'k':
      return Token::Kind::keyword;
    case 'n':
      return Token::Kind::name;
    case 'd':
      return Token::Kind::number;
    case 's':
      return Token::Kind::string;
    case 'p':
      return Token::Kind::symbol;
    default:
      return std::nullopt;
  }
}

/// Removes a space and a number from the front of `rest`.
std::optional<std::size_t> take_number(std::string_view& rest) {
  if (!rest.starts_with(' ')) return std::nullopt;
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(rest.data() + 1, rest.data() + rest.size(), number);
  if (error != std::errc{}) return std::nullopt;
  rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
  return number;
}

}  // namespace

std::vector<Token> parse_tokens(std::string_view lexer_output, std::string_view source) {
  std::vector<Token> tokens;
  std::size_t taken = 0;
  std::size_t counted = 0;
  std::size_t line_start = source.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  int line = 1;
  for (std::string_view rest = lexer_output; !rest.empty(); rest.remove_prefix(1)) {
    const auto kind = kind_of(rest.front());
    rest.remove_prefix(1);
    const auto offset = take_number(rest);
    const auto length = take_number(rest);
    if (!kind || !offset || !length || !rest.starts_with('\n') || *length == 0 || *offset < taken ||
        *offset > source.size() || *length > source.size() - *offset) {
      throw std::runtime_error("malformed lexer output at line " + std::to_string(tokens.size() + 1));
    }
    for (; counted < *offset; ++counted) {
      if (source[counted] == '\n' || (source[counted] == '\r' && source[counted + 1] != '\n')) {
        ++line;
        line_start = counted + 1;
      }
    }
    const int column = *offset > line_start ? static_cast<int>(*offset - line_start) : 0;
    tokens.push_back({*kind, source.substr(*offset, *length), *offset, line, column});
    taken = *offset + *length;
  }
  return tokens;
}

}  // namespace gabarito::source
