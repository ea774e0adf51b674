#include "harness/source/spelling.hpp"

#include "harness/text/encoding.hpp"
#include "harness/text/pattern.hpp"

namespace gabarito::source {
namespace {

/// Takes the name that starts the text from it. In Python a backslash at a line's end parts two words.
std::string take_name(std::string_view& rest, bool splices) {
  static const text::Pattern piece(
      R"(\A(([\w$\x80-\xff]+)|\\(?:u+|U0000)([[:xdigit:]]{4})|\\u\{([[:xdigit:]]{1,5})\}|\\[ \t]*\r?\n))");
  std::string name;
  for (std::vector<text::Match> found; !(found = piece.find_all(rest)).empty();) {
    const std::vector<std::string>& groups = found.front().groups;
    if (groups[0].ends_with('\n') && !splices) break;
    const std::string escape = groups[2] + groups[3];
    name += groups[1];
    if (!escape.empty()) text::append_utf8(name, static_cast<char32_t>(std::stoul(escape, nullptr, 16)));
    rest.remove_prefix(groups[0].size());
  }
  return text::composed(name, true);
}

}  // namespace

PlainTokens::PlainTokens(const LexedFile& file) {
  const bool splices = file.lexer == "c" || file.lexer == "cpp";
  std::size_t covered = 0;
  for (Token token : file.tokens) {
    if (token.offset < covered) continue;
    std::string_view rest = file.content.substr(token.offset);
    const bool is_word = token.kind == Token::Kind::name || token.kind == Token::Kind::keyword;
    const std::string name = is_word || token.text == "\\" ? take_name(rest, splices) : "";
    const std::size_t end = file.content.size() - rest.size();
    if (!name.empty() && name != token.text && end >= token.offset + token.text.size()) {
      token.kind = Token::Kind::name;
      token.text = names_.emplace_back(name);
      covered = end;
    }
    tokens_.push_back(token);
  }
}

}  // namespace gabarito::source
