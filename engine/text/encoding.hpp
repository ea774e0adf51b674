// Bytes as characters, by the C library's iconv.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace gabarito::input {

/// Takes up to `most` characters from the start of `bytes`, and stops before what is no character of that
/// encoding. Throws std::system_error if iconv does not know its name.
std::u32string take_characters(std::string_view& bytes, const char* encoding, std::size_t most = SIZE_MAX);

/// A byte in CP1252, which includes Latin-1. Its five holes keep their own value, as on Windows.
char32_t from_windows(char byte);

}  // namespace gabarito::input
