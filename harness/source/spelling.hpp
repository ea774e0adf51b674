#pragma once

#include <deque>

#include "harness/source/tokens.hpp"

namespace gabarito::source {

/// A file's tokens with each name as its compiler reads it: joined across line splices, with escapes such as
/// \u0073 decoded, and with letters such as the full-width ones in their plain form.
class PlainTokens {
 public:
  explicit PlainTokens(const LexedFile& file);
  PlainTokens(const PlainTokens&) = delete;
  PlainTokens& operator=(const PlainTokens&) = delete;

  const std::vector<Token>& tokens() const { return tokens_; }

 private:
  std::deque<std::string> names_;
  std::vector<Token> tokens_;
};

}  // namespace gabarito::source
