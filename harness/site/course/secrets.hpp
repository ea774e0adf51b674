// Codes, tokens and passwords, on libsodium.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gabarito::site::course {

/// 128 random bits, in hexadecimal.
std::string new_token();
/// One that a course file and SQLite can both hold.
std::int64_t new_seed();

/// 80 random bits that are easy to read out and type, such as "K7QM-3XWD-9PTA-B52E".
std::string new_code();
/// The same one for the same secret, which must hold at least as many random bits.
std::string code_from(std::string_view secret);
/// Without regard to case, spaces and dashes, and with O, I and L read as digits.
std::string code_hash(std::string_view typed);

/// A quick hash, so only for secrets that are too long to guess.
std::string token_hash(std::string_view token);
/// In a time that does not tell where they differ.
bool is_same_secret(std::string_view one, std::string_view other);

/// Argon2id, with a salt.
std::string password_hash(const std::string& password);
/// Takes as long for an empty hash, which no password has.
bool is_password_of(const std::string& hash, const std::string& password);

}  // namespace gabarito::site::course
