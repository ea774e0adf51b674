#pragma once

#include <string>
#include <string_view>

namespace gabarito::text {

/// `bytes` as valid UTF-8, without a byte order mark. Valid UTF-8 stays, UTF-16 with a byte order mark is
/// converted, and every other byte is read as CP1252, so text that mixes the two comes out whole.
std::string to_utf8(std::string_view bytes);
/// The same from UTF-16 or a code page, by the name that iconv gives it.
std::string to_utf8(std::string_view bytes, const char* encoding);

/// Valid UTF-8 with each accent joined to its letter (NFC), where macOS may have stored them apart.
/// `as_names`, it is also what compilers make of a name: NFKC, without the characters that cannot be seen.
std::string composed(const std::string& utf8, bool as_names = false);

/// Appends `code` in UTF-8, or U+FFFD if it is no character.
void append_utf8(std::string& text, char32_t code);

/// Removes the first character of `bytes`, which must not be empty, and returns it. A byte that starts no
/// UTF-8 sequence is read as CP1252.
char32_t take_character(std::string_view& bytes);

}  // namespace gabarito::text
