#include "harness/compare/pieces.hpp"

#include <algorithm>

#include "harness/data/embedded.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"
#include "harness/text/vocabulary.hpp"

namespace gabarito::compare {
namespace {

class Cutter {
 public:
  Cutter(std::string_view text, bool decimal_comma) : text_(text), decimal_comma_(decimal_comma) {}

  void add_to(Pieces& pieces) const {
    for (std::size_t begin = 0; begin < text_.size();) {
      const auto [kind, end] = piece_at(begin);
      std::string own(text_.substr(begin, end - begin));
      if (kind == Piece::Kind::number) std::ranges::replace(own, ',', '.');
      pieces.push_back({kind, std::move(own)});
      begin = end;
    }
  }

 private:
  /// An index before the start wraps round, and so is past the end too.
  char at(std::size_t index) const { return index < text_.size() ? text_[index] : '\n'; }
  bool is_digit(std::size_t index) const { return text::is_digit(at(index)); }
  bool is_blank(std::size_t index) const {
    return at(index) == ' ' || at(index) == '\t' || at(index) == '\r';
  }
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
    if (at(index) == '-' && !is_digit(begin - 1)) ++index;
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

}  // namespace

std::string on_screen(std::string_view bytes) {
  std::string shown = text::replace_all(text::without_colours(text::to_utf8(bytes)), "\r\n", "\n");
  if (!shown.empty() && !shown.ends_with('\n')) shown += '\n';
  return text::replace_all(std::move(shown), "−", "-");
}

Pieces cut(std::string_view text, bool decimal_comma, const std::vector<Span>& hidden) {
  Pieces pieces;
  std::size_t done = 0;
  for (const auto [begin, end] : hidden) {
    if (begin < done) continue;
    Cutter(text.substr(done, begin - done), decimal_comma).add_to(pieces);
    pieces.push_back({Piece::Kind::hidden, std::string(text.substr(begin, end - begin))});
    done = end;
  }
  Cutter(text.substr(done), decimal_comma).add_to(pieces);
  return pieces;
}

std::vector<std::span<const Piece>> lines_of(const Pieces& pieces) {
  std::vector<std::span<const Piece>> lines;
  for (auto begin = pieces.begin(); begin != pieces.end();) {
    const auto end = std::find_if(begin, pieces.end(), [](const Piece& piece) { return piece.ends_line(); });
    lines.emplace_back(begin, end);
    begin = end == pieces.end() ? end : end + 1;
  }
  return lines;
}

Pieces tokens_of(std::string_view text) {
  Pieces pieces = cut(text);
  std::erase_if(pieces, [](const Piece& piece) { return !piece.is_token(); });
  return pieces;
}

bool holds_word(std::string_view input, const std::string& word) {
  const auto is_letter_at = [&](std::size_t at) { return at < input.size() && text::is_letter(input[at]); };
  const auto same = [](char one, char other) { return text::to_lower(one) == text::to_lower(other); };
  for (std::size_t from = 0;;) {
    const auto found = std::ranges::search(input.substr(from), word, same);
    if (found.empty()) return false;
    const auto at = static_cast<std::size_t>(found.begin() - input.begin());
    if (!is_letter_at(at - 1) && !is_letter_at(at + word.size())) return true;
    from = at + 1;
  }
}

std::string folded(const std::string& word) {
  if (word.size() == 1) return word;
  const bool is_ascii = std::ranges::all_of(word, [](unsigned char byte) { return byte < 0x80; });
  return text::lower_case(is_ascii ? word : text::plain(word));
}

std::string lowered(const std::string& word) { return text::lower_case(folded(word)); }

std::optional<WordSense> sense_of(const std::string& folded_word) {
  static const text::Vocabulary<WordSense> known(data::embedded("compare/words.txt"),
                                                 {{"denies", WordSense::denies},
                                                  {"generic", WordSense::generic},
                                                  {"truth", WordSense::truth},
                                                  {"broken-number", WordSense::broken_number}});
  return known.find(folded_word);
}

}  // namespace gabarito::compare
