#include "harness/source/outline.hpp"

#include <algorithm>

#include "harness/text/ascii.hpp"

namespace gabarito::source {

Outline::Outline(const std::vector<Token>& tokens)
    : tokens_(tokens), partners_(tokens.size()), depths_(tokens.size()) {
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < size(); ++at) {
    partners_[at] = at;
    if (closes(at) && !open.empty()) {
      std::swap(partners_[at], partners_[open.back()]);
      open.pop_back();
    }
    depths_[at] = static_cast<int>(open.size());
    if (opens(at)) open.push_back(at);
  }
}

const Token& Outline::operator[](std::size_t at) const {
  static constexpr Token nothing{Token::Kind::symbol, "", 0, 0};
  return at < size() ? tokens_[at] : nothing;
}

bool Outline::is(std::size_t at, std::initializer_list<std::string_view> texts) const {
  const std::string_view own = text(at);
  return std::any_of(texts.begin(), texts.end(), [own](std::string_view other) {
    return own.size() == other.size() && std::equal(own.begin(), own.end(), other.begin(),
                                                    [](char a, char b) { return text::to_lower(a) == b; });
  });
}

bool Outline::is_word(std::size_t at) const {
  return (*this)[at].kind == Token::Kind::name || (*this)[at].kind == Token::Kind::keyword;
}

bool Outline::starts_line(std::size_t at) const {
  if (at == 0 || at >= size()) return true;
  const Token& before = tokens_[at - 1];
  if (before.line == tokens_[at].line || before.text == "\\") return false;
  return before.line + std::count(before.text.begin(), before.text.end(), '\n') < tokens_[at].line;
}

bool Outline::repeats(Span span, std::size_t at) const {
  for (std::size_t i = 0; i < span.size(); ++i) {
    if (text(span.begin + i) != text(at + i)) return false;
  }
  return true;
}

}  // namespace gabarito::source
