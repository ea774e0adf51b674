#include "harness/source/spelling.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "harness/text/pattern.hpp"

namespace gabarito::source {
namespace {

std::string encoded(const std::string& hexadecimal) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size =
      utf8proc_encode_char(static_cast<utf8proc_int32_t>(std::stoul(hexadecimal, nullptr, 16)), bytes.data());
  return {bytes.begin(), bytes.begin() + size};
}

/// NFKC, without the characters that cannot be seen. Bytes that are not UTF-8 stay as they are.
std::string normalised(const std::string& name) {
  utf8proc_uint8_t* bytes = nullptr;
  const auto size = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &bytes,
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE));
  const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
  return size <= 0 ? name : std::string(bytes, bytes + size);
}

/// Takes the name that starts the text from it. In Python a backslash at a line's end parts two words.
std::string take_name(std::string_view& rest, bool splices) {
  static const text::Pattern piece(
      R"(\A(([\w$\x80-\xff]+)|\\(?:u+|U0000)([[:xdigit:]]{4})|\\u\{([[:xdigit:]]{1,5})\}|\\[ \t]*\r?\n))");
  std::string name;
  for (std::vector<text::Match> found; !(found = piece.find_all(rest)).empty();) {
    const std::vector<std::string>& groups = found.front().groups;
    if (groups[0].ends_with('\n') && !splices) break;
    const std::string escape = groups[2] + groups[3];
    name += escape.empty() ? groups[1] : encoded(escape);
    rest.remove_prefix(groups[0].size());
  }
  return normalised(name);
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
