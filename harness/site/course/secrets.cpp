#include "harness/site/course/secrets.hpp"

#include <sodium.h>

#include <array>
#include <cctype>
#include <mutex>
#include <new>
#include <stdexcept>

namespace gabarito::site::course {
namespace {

/// A password's hash takes 64 MiB, so a crowd at the door must wait its turn.
std::mutex one_hash_at_a_time;

void start_sodium() {
  static const int status = sodium_init();
  if (status < 0) throw std::runtime_error("libsodium did not start");
}

template <std::size_t size>
std::string hexadecimal(const std::array<unsigned char, size>& bytes) {
  std::array<char, 2 * size + 1> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), bytes.data(), size);
}

std::array<unsigned char, crypto_generichash_BYTES> hash_of(std::string_view token) {
  start_sodium();
  std::array<unsigned char, crypto_generichash_BYTES> hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(token.data()),
                     token.size(), nullptr, 0);
  return hash;
}

}  // namespace

std::string new_token() {
  start_sodium();
  std::array<unsigned char, 16> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return hexadecimal(bytes);
}

std::int64_t new_seed() {
  start_sodium();
  std::uint64_t bits = 0;
  randombytes_buf(&bits, sizeof bits);
  return static_cast<std::int64_t>(bits >> 1);
}

std::string new_code() { return code_from(new_token()); }

std::string code_from(std::string_view secret) {
  constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  const std::array bytes = hash_of(secret);
  std::string code;
  for (std::size_t place = 0; place < 16; ++place) {
    if (place > 0 && place % 4 == 0) code += '-';
    code += alphabet[bytes.at(place) % alphabet.size()];
  }
  return code;
}

std::string code_hash(std::string_view typed) {
  std::string code;
  for (const unsigned char c : typed) {
    const auto letter = static_cast<char>(std::toupper(c));
    if (std::isalnum(c) != 0) code += letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
  }
  return token_hash(code);
}

std::string token_hash(std::string_view token) { return hexadecimal(hash_of(token)); }

bool is_same_secret(std::string_view one, std::string_view other) {
  return one.size() == other.size() && sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

std::string password_hash(const std::string& password) {
  start_sodium();
  const std::scoped_lock lock(one_hash_at_a_time);
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str(hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                        crypto_pwhash_MEMLIMIT_INTERACTIVE) != 0)
    throw std::bad_alloc();
  return hash.data();
}

bool is_password_of(const std::string& hash, const std::string& password) {
  static const std::string nobodys = password_hash(new_token());
  const std::scoped_lock lock(one_hash_at_a_time);
  return crypto_pwhash_str_verify((hash.empty() ? nobodys : hash).c_str(), password.data(),
                                  password.size()) == 0;
}

}  // namespace gabarito::site::course
