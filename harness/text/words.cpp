#include "harness/text/words.hpp"

#include <limits>

#include "harness/text/ascii.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/plain.hpp"

namespace gabarito::text {

LineReader::LineReader(std::string_view bytes) : text_(plain(bytes)) { tokens_.reserve(32); }

bool LineReader::next() {
  tokens_.clear();
  if (position_ >= text_.size()) return false;
  bool glued = false;
  while (at(position_) != '\n') {
    if (static_cast<unsigned char>(at(position_)) <= ' ') {
      glued = false;
      ++position_;
      continue;
    }
    Token& token = tokens_.emplace_back();
    token.glued = glued;
    glued = true;
    const std::size_t start = position_;
    if (is_letter(at(start))) {
      take_word(token);
    } else if (starts_number()) {
      take_number(token);
    } else {
      std::string_view rest = std::string_view(text_).substr(start);
      token.value = take_character(rest);
      position_ = text_.size() - rest.size();
    }
    token.text = std::string_view(text_).substr(start, position_ - start);
  }
  ++position_;
  return true;
}

bool LineReader::starts_number() const {
  if (at(position_) != '-') return is_digit(at(position_));
  const char before = position_ == 0 ? ' ' : at(position_ - 1);
  return is_digit(at(position_ + 1)) && !is_letter(before) && !is_digit(before) && before != '-' &&
         before != ')';
}

void LineReader::take_word(Token& token) {
  token.type = Token::Type::word;
  token.capitals = true;
  for (std::size_t lower_run = 0;; ++position_) {
    const char letter = at(position_);
    const char following = at(position_ + 1);
    if (letter == '?') {
      // One lost letter shows as a '?' for each of its bytes. A capital after it starts a new sentence.
      const char resumed = following == '?' ? at(position_ + 2) : following;
      if (is_lower(resumed) || (token.capitals && is_upper(resumed))) continue;
    }
    if (!is_letter(letter)) return;
    if (is_upper(letter) && lower_run >= 3) return;
    lower_run = is_lower(letter) ? lower_run + 1 : 0;
    token.capitals = token.capitals && is_upper(letter);
    text_[position_] = to_lower(letter);
  }
}

void LineReader::take_number(Token& token) {
  constexpr long long largest = std::numeric_limits<long long>::max();
  token.type = Token::Type::number;
  const bool negative = at(position_) == '-';
  if (negative) ++position_;
  for (; is_digit(at(position_)); ++position_) {
    const int digit = at(position_) - '0';
    token.value = token.value > (largest - digit) / 10 ? largest : token.value * 10 + digit;
  }
  if (negative) token.value = -token.value;
  if (at(position_) != '.' || !is_digit(at(position_ + 1))) return;
  for (++position_; is_digit(at(position_)); ++position_) {
    if (at(position_) != '0') token.type = Token::Type::fraction;
  }
}

}  // namespace gabarito::text
