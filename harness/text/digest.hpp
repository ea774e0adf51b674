#pragma once

#include <sha2.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace gabarito::text {

/// In hexadecimal.
inline std::string sha256(std::string_view bytes) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digits{};
  return SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), digits.data());
}

/// Of the pieces end to end, in hexadecimal. It is several times as fast, and is in no stored format.
std::string quick_digest(std::initializer_list<std::string_view> pieces);

}  // namespace gabarito::text
