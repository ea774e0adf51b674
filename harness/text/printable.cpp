#include "harness/text/printable.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include "harness/text/strings.hpp"

namespace gabarito::text {
namespace {

struct Character {
  std::string_view bytes;
  /// Negative for a byte that is not UTF-8.
  utf8proc_int32_t code = -1;
};

Character take(std::string_view& text) {
  Character character;
  const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                 static_cast<utf8proc_ssize_t>(text.size()), &character.code);
  character.bytes = text.substr(0, size > 0 ? static_cast<std::size_t>(size) : 1);
  text.remove_prefix(character.bytes.size());
  return character;
}

bool is_unseen(utf8proc_int32_t code) {
  const utf8proc_category_t category = utf8proc_category(code);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP || (code & 0xFFFE) == 0xFFFE;
}

std::size_t columns_of(const Character& character) {
  return character.code < 0 ? 1 : static_cast<std::size_t>(utf8proc_charwidth(character.code));
}

}  // namespace

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const Character character = take(bytes);
    if (character.code >= 0 && !is_unseen(character.code)) {
      text += character.bytes;
    } else if (character.bytes.size() == 1) {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(character.bytes[0]));
    } else {
      text += fmt::format("\\u{:04x}", character.code);
    }
  }
  return text;
}

std::string printable_lines(std::string_view bytes) {
  std::vector<std::string> lines = split(bytes, '\n');
  for (std::string& line : lines) {
    if (line.ends_with('\r')) line.pop_back();
    line = printable(replace_all(line, "\t", "    "));
  }
  return join(lines, "\n");
}

std::size_t width(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) columns += columns_of(take(text));
  return columns;
}

std::string clip(std::string_view text, std::size_t columns) {
  if (width(text) <= columns) return std::string(text);
  std::string clipped;
  for (std::size_t used = 0; !text.empty();) {
    const Character character = take(text);
    used += columns_of(character);
    if (used >= columns) break;
    clipped += character.bytes;
  }
  return clipped + "…";
}

}  // namespace gabarito::text
