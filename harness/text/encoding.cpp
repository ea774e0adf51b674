#include "harness/text/encoding.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "engine/text/encoding.hpp"

namespace gabarito::text {

void append_utf8(std::string& text, char32_t code) {
  if (code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) code = U'\uFFFD';
  std::array<utf8proc_uint8_t, 4> buffer{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), buffer.data());
  text.append(reinterpret_cast<const char*>(buffer.data()), static_cast<std::size_t>(size));
}

char32_t take_character(std::string_view& bytes) {
  utf8proc_int32_t code = 0;
  const auto size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &code);
  const char32_t taken = size > 0 ? static_cast<char32_t>(code) : input::from_windows(bytes.front());
  bytes.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  return taken;
}

std::string to_utf8(std::string_view bytes, const char* encoding) {
  constexpr std::size_t batch = 256;
  std::string text;
  while (!bytes.empty()) {
    const std::u32string whole = input::take_characters(bytes, encoding, batch);
    if (whole.empty()) bytes.remove_prefix(std::min<std::size_t>(2, bytes.size()));
    for (const char32_t code : whole.empty() ? U"\uFFFD" : whole) append_utf8(text, code);
  }
  return text;
}

std::string to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return to_utf8(bytes.substr(2), "UTF-16LE");
  if (bytes.starts_with("\xFE\xFF")) return to_utf8(bytes.substr(2), "UTF-16BE");
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);

  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const auto ascii = static_cast<std::size_t>(
        std::find_if(bytes.begin(), bytes.end(), [](char byte) { return (byte & 0x80) != 0; }) -
        bytes.begin());
    text.append(bytes.substr(0, ascii));
    bytes.remove_prefix(ascii);
    if (!bytes.empty()) append_utf8(text, take_character(bytes));
  }
  return text;
}

std::string composed(const std::string& utf8, bool as_names) {
  const int options = UTF8PROC_COMPOSE | (as_names ? UTF8PROC_STABLE | UTF8PROC_COMPAT | UTF8PROC_IGNORE : 0);
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()),
                                             static_cast<utf8proc_ssize_t>(utf8.size()), &bytes,
                                             static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
  return size < 0 ? utf8 : std::string(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size));
}

}  // namespace gabarito::text
