#include "harness/text/digest.hpp"

#include <sodium.h>

#include <stdexcept>

namespace gabarito::text {

std::string quick_digest(std::initializer_list<std::string_view> pieces) {
  static const int status = sodium_init();
  if (status < 0) throw std::runtime_error("libsodium did not start");
  std::array<unsigned char, crypto_generichash_BYTES> bytes{};
  crypto_generichash_state state;
  crypto_generichash_init(&state, nullptr, 0, bytes.size());
  for (const std::string_view piece : pieces)
    crypto_generichash_update(&state, reinterpret_cast<const unsigned char*>(piece.data()), piece.size());
  crypto_generichash_final(&state, bytes.data(), bytes.size());
  std::array<char, 2 * crypto_generichash_BYTES + 1> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), bytes.data(), bytes.size());
}

}  // namespace gabarito::text
