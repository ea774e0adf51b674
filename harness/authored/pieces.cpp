#include "harness/authored/pieces.hpp"

#include <algorithm>
#include <cmath>

#include "harness/data/embedded.hpp"
#include "harness/exercise/required.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"
#include "harness/text/vocabulary.hpp"

namespace gabarito::authored {
namespace {

class Cutter {
 public:
  Cutter(std::string_view text, bool decimal_comma) : text_(text), decimal_comma_(decimal_comma) {}

  Pieces all() {
    Pieces pieces;
    for (std::size_t begin = 0; begin < text_.size();) {
      const auto [kind, end] = piece_at(begin);
      std::string own(text_.substr(begin, end - begin));
      if (kind == Piece::Kind::number) {
        std::erase(own, ' ');
        std::ranges::replace(own, ',', '.');
      }
      pieces.push_back({kind, std::move(own)});
      begin = end;
    }
    return pieces;
  }

 private:
  /// An index before the start wraps round, and so is past the end too.
  char at(std::size_t index) const { return index < text_.size() ? text_[index] : '\n'; }
  bool is_digit(std::size_t index) const { return at(index) >= '0' && at(index) <= '9'; }
  bool is_blank(std::size_t index) const { return at(index) == ' ' || at(index) == '\t'; }
  bool is_letter(std::size_t index) const {
    const auto byte = static_cast<unsigned char>(at(index));
    return byte >= 0x80 || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
  }

  std::size_t past(std::size_t index, bool (Cutter::*is_inside)(std::size_t) const) const {
    while ((this->*is_inside)(index)) ++index;
    return index;
  }

  /// `begin` if no number starts there.
  std::size_t number_end(std::size_t begin) const {
    std::size_t index = begin;
    if (at(index) == '-' && !is_digit(begin - 1))
      index = at(begin - 1) == '\n' ? past(index + 1, &Cutter::is_blank) : index + 1;
    const bool starts_with_point = at(index) == '.' && is_digit(index + 1) && at(index - 1) != '.' &&
                                   !is_digit(index - 1) && !is_letter(index - 1);
    if (!is_digit(index) && !starts_with_point) return begin;
    index = past(index, &Cutter::is_digit);
    if ((at(index) == '.' || (decimal_comma_ && at(index) == ',')) && is_digit(index + 1))
      index = past(index + 1, &Cutter::is_digit);
    if (at(index) != 'e' && at(index) != 'E') return index;
    const bool is_signed = at(index + 1) == '+' || at(index + 1) == '-';
    // Without a sign or a point, it may be a hexadecimal numeral.
    if (!is_signed && text_.substr(begin, index - begin).find('.') == std::string_view::npos) return index;
    const std::size_t exponent = index + (is_signed ? 2 : 1);
    return is_digit(exponent) ? past(exponent, &Cutter::is_digit) : index;
  }

  std::pair<Piece::Kind, std::size_t> piece_at(std::size_t begin) const {
    if (at(begin) == '\n') return {Piece::Kind::line_end, begin + 1};
    if (is_blank(begin)) return {Piece::Kind::blank, past(begin, &Cutter::is_blank)};
    if (is_letter(begin)) return {Piece::Kind::word, past(begin, &Cutter::is_letter)};
    const std::size_t end = number_end(begin);
    return end > begin ? std::pair(Piece::Kind::number, end) : std::pair(Piece::Kind::symbol, begin + 1);
  }

  std::string_view text_;
  bool decimal_comma_;
};

std::string plainest_numeral(std::string_view number) {
  const bool is_negative = number.starts_with('-');
  if (is_negative) number.remove_prefix(1);
  std::string digits = (number.starts_with('.') ? "0" : "") + std::string(number);
  if (digits.find('.') != std::string::npos) {
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
  }
  return is_negative && digits != "0" ? "-" + digits : digits;
}

bool is_prompt_mark(const Piece& piece) {
  return piece.is(Piece::Kind::symbol) && piece.text.find_first_of(":?>=") == 0;
}

}  // namespace

std::string on_screen(std::string_view bytes) {
  static const text::Pattern colour_code("\x1b\\[[0-9;?]*[A-Za-z]");
  const std::string shown = exact_form(colour_code.replace_all(std::string(bytes), ""));
  return text::replace_all(shown, "−", "-");
}

Pieces cut(std::string_view text, bool decimal_comma) { return Cutter(text, decimal_comma).all(); }

std::string folded(const std::string& word) {
  if (word.size() == 1) return word;
  const bool is_ascii = std::ranges::all_of(word, [](unsigned char byte) { return byte < 0x80; });
  return text::lower_case(is_ascii ? word : text::plain(word));
}

std::optional<WordSense> sense_of(const std::string& folded_word) {
  static const text::Vocabulary<WordSense> known(data::embedded("authored/words.txt"),
                                                 {{"asks", WordSense::asks},
                                                  {"denies", WordSense::denies},
                                                  {"broken-number", WordSense::broken_number}});
  return known.find(folded_word);
}

bool same_number(std::string_view right, std::string_view other, std::optional<double> tolerance) {
  if (right == other) return true;
  const auto has_exponent = [](std::string_view number) { return number.find_first_of("eE") != number.npos; };
  const bool are_plain = !has_exponent(right) && !has_exponent(other);
  if (are_plain && plainest_numeral(right) == plainest_numeral(other)) return true;
  if (are_plain && tolerance.value_or(0) == 0) return false;
  const long double due = std::strtold(std::string(right).c_str(), nullptr);
  const long double gap = std::fabs(due - std::strtold(std::string(other).c_str(), nullptr));
  // 0.13 and 0.12 are within 0.01, though their nearest binary fractions are not.
  constexpr long double slack = 1 + 1e-9L;
  return std::isfinite(gap) && gap <= tolerance.value_or(0) * slack * std::max(1.0L, std::fabs(due));
}

std::vector<Segment> segments_of(const Pieces& pieces) {
  std::vector<Segment> segments;
  for (std::size_t index = 0; index < pieces.size();) {
    if (pieces[index].is_space() || pieces[index].is(Piece::Kind::number)) {
      ++index;
      continue;
    }
    Segment segment{index};
    for (; index < pieces.size() && !pieces[index].is(Piece::Kind::line_end); ++index) {
      const Piece& piece = pieces[index];
      if (segment.ends_in_mark && !is_prompt_mark(piece)) break;
      segment.ends_in_mark = is_prompt_mark(piece);
      segment.skeleton += piece.is(Piece::Kind::number) ? "#" : piece.text;
      // "entre" asks only as the first word: "o maior entre 3 e 5" does not.
      const bool may_ask = piece.is(Piece::Kind::word) && (piece.text != "entre" || index == segment.begin);
      segment.asks =
          segment.asks || piece.text == "?" || (may_ask && sense_of(folded(piece.text)) == WordSense::asks);
    }
    segment.end = index;
    segments.push_back(std::move(segment));
  }
  return segments;
}

}  // namespace gabarito::authored
