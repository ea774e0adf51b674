#include "harness/source/shape.hpp"

#include <algorithm>
#include <map>

#include "harness/source/outline.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::source {
namespace {

/// Whether a formatter, or a change of style, adds and removes the token.
bool is_only_style(const Outline& code, std::size_t at, bool is_pascal) {
  if (code.is_string(at)) return code.is_string(at - 1);
  return code.is(at, {"{", "}", ";", "\\"}) || (is_pascal && code.is(at, {"begin", "end"})) ||
         (code.is(at, {","}) && code.closes(at + 1)) || (code.is(at, {"std"}) && code.is(at + 1, {"::"})) ||
         (code.is(at, {"::"}) && code.is(at - 1, {"std"}));
}

std::string file_shape(const LexedFile& file, std::size_t& tokens_left) {
  const bool is_pascal = file.lexer == "delphi";
  const Outline code(file.tokens);
  std::map<std::string, std::size_t> names;
  std::string shape;
  int line = 1;
  for (std::size_t at = 0; at < code.size() && tokens_left > 0; ++at) {
    if (is_only_style(code, at, is_pascal)) continue;
    --tokens_left;
    for (; line < code[at].line; ++line) shape += '\n';
    const std::string spelt = is_pascal ? text::lower_case(code.text(at)) : std::string(code.text(at));
    if (code.is_string(at)) {
      shape += '"';
    } else if (code[at].kind == Token::Kind::name || (code.is_number(at) && !code.is(at, {"0", "1", "2"}))) {
      shape.append("$").append(std::to_string(names.emplace(spelt, names.size()).first->second));
    } else {
      shape += text::to_utf8(spelt);
    }
    shape += ' ';
  }
  return shape;
}

/// FNV-1a. The standard library's hash may differ between machines, and the pairs that are listed must not.
std::uint64_t symbol_value(std::string_view word) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char letter : word) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
  return hash;
}

}  // namespace

std::vector<process::File> shapes_of(const std::vector<LexedFile>& files) {
  std::vector<process::File> shapes;
  std::size_t tokens_left = most_shape_tokens;
  for (const LexedFile& file : files) {
    std::string shape = file_shape(file, tokens_left);
    if (!shape.empty()) shapes.push_back({file.path, std::move(shape)});
  }
  return shapes;
}

std::vector<Symbol> symbols_of(const std::vector<process::File>& shapes) {
  std::vector<Symbol> symbols;
  for (std::size_t file = 0; file < shapes.size(); ++file) {
    std::size_t line = 1;
    for (std::string_view rest = shapes[file].content; !rest.empty();) {
      const std::string_view word = rest.substr(0, std::min(rest.find_first_of(" \n"), rest.size() - 1));
      if (!word.empty()) symbols.push_back({symbol_value(word), word.starts_with('$'), file, line});
      if (rest[word.size()] == '\n') ++line;
      rest.remove_prefix(word.size() + 1);
    }
  }
  return symbols;
}

}  // namespace gabarito::source
