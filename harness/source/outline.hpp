#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "harness/source/tokens.hpp"

namespace gabarito::source {

/// The tokens from `begin` up to, but without, `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
};

/// Tokens with their brackets paired. Any index may be asked about: one outside the tokens, such as `0 - 1`,
/// is an empty symbol, so patterns need no bounds checks. The tokens must outlive the outline.
class Outline {
 public:
  explicit Outline(const std::vector<Token>& tokens);

  std::size_t size() const { return tokens_.size(); }
  const Token& operator[](std::size_t at) const;
  std::string_view text(std::size_t at) const { return (*this)[at].text; }

  /// Whether the token is one of `texts`, which are in lower case, whatever its own case.
  bool is(std::size_t at, std::initializer_list<std::string_view> texts) const;
  bool is_word(std::size_t at) const;
  bool is_number(std::size_t at) const { return (*this)[at].kind == Token::Kind::number; }
  bool is_string(std::size_t at) const { return (*this)[at].kind == Token::Kind::string; }
  bool opens(std::size_t at) const { return is(at, {"(", "[", "{"}); }
  bool closes(std::size_t at) const { return is(at, {")", "]", "}"}); }

  /// The bracket that pairs with this one; `at` itself for any other token.
  std::size_t partner(std::size_t at) const { return at < size() ? partners_[at] : at; }
  /// The token after this one, or after the whole group that it opens.
  std::size_t skip(std::size_t at) const { return (opens(at) ? partner(at) : at) + 1; }
  /// How many brackets are open around the token. A bracket is not around itself.
  int depth(std::size_t at) const { return at < size() ? depths_[at] : 0; }
  /// Whether the token is the first of a line that no backslash joins to the line before.
  bool starts_line(std::size_t at) const;
  /// Whether the tokens of `span` occur again from `at`.
  bool repeats(Span span, std::size_t at) const;

 private:
  const std::vector<Token>& tokens_;
  std::vector<std::size_t> partners_;
  std::vector<int> depths_;
};

}  // namespace gabarito::source
