#include "engine/text/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <map>
#include <memory>
#include <system_error>

namespace gabarito::input {

std::u32string take_characters(std::string_view& bytes, const char* encoding, std::size_t most) {
  thread_local std::map<std::string, std::shared_ptr<void>> converters;
  std::shared_ptr<void>& converter = converters[encoding];
  if (!converter) {
    iconv_t opened = iconv_open("WCHAR_T", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
      throw std::system_error(errno, std::generic_category(), encoding);
    converter.reset(opened, iconv_close);
  }
  std::u32string characters(std::min(most, bytes.size()), U'\0');
  char* from = const_cast<char*>(bytes.data());
  char* to = reinterpret_cast<char*>(characters.data());
  std::size_t left = bytes.size();
  std::size_t room = characters.size() * sizeof(char32_t);
  if (room > 0) iconv(converter.get(), &from, &left, &to, &room);
  bytes.remove_prefix(bytes.size() - left);
  characters.resize(characters.size() - room / sizeof(char32_t));
  return characters;
}

char32_t from_windows(char byte) {
  static const std::array<char32_t, 256> table = [] {
    std::array<char32_t, 256> all{};
    for (char32_t code = 0; code < all.size(); ++code) {
      const char one = static_cast<char>(code);
      std::string_view rest(&one, 1);
      all[code] = (take_characters(rest, "CP1252") + code).front();
    }
    return all;
  }();
  return table[static_cast<unsigned char>(byte)];
}

}  // namespace gabarito::input
