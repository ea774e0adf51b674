#include "harness/compare/source_text.hpp"

#include <algorithm>

#include "harness/compare/numbers.hpp"
#include "harness/compare/pieces.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::compare {

SourceText::SourceText(std::string_view source) {
  static const text::Pattern comment(R"((?m)^[ \t]*#(?:[ \t]*(define\b.*)|.*))");
  whole_ = comment.replace_all(text::to_utf8(source), R"(\1)");
  static const text::Pattern escape(
      R"re(\\[abfnrtv]|%[-+\d.]*l*[a-z]|\{[^{}"'\n]*\}|(?i:float|Decimal)\(.[-+]?\w+.\))re");
  static const text::Pattern quotation(R"re("((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)')re");
  static const text::Pattern simple_escape(R"(\\[abfnrtv]|%[-+\d.]*l*[a-z])");
  for (const Piece& piece : tokens_of(simple_escape.replace_all(whole_, " ") + " " + whole_)) {
    if (piece.is_word()) words_.insert(lowered(piece.text));
    if (piece.is_number()) numbers_.insert(piece.text);
  }
  // A pair of quotes may hold a tag, which `plain` would drop.
  folded_ = text::lower_case(whole_ + text::plain(text::replace_all(whole_, "<", " ")));
  for (const text::Match& match : quotation.find_all(escape.replace_all(whole_, " "))) {
    std::string last;
    for (const Piece& piece : tokens_of(match.groups[0] + match.groups[1])) {
      if (!piece.is_number()) quoted_.insert(piece.text);
      if (!last.empty()) quoted_pairs_.emplace(last, piece.text);
      last = piece.text;
    }
  }
}

bool SourceText::has_word(const std::string& word) const { return words_.contains(lowered(word)); }

bool SourceText::could_spell(const std::string& word) const {
  static const text::Pattern letters("([A-Za-z]+)");
  static const text::Pattern by_code(R"(\\[xu0-3][0-9A-Fa-f]{2})");
  static const text::Pattern frame(R"(\A\xE2[\x94-\x96])");
  if (sense_of(folded(word)) == WordSense::broken_number) return prints(word);
  if (whole_.empty() || has_word(word)) return true;
  const std::vector<text::Match> runs = letters.find_all(word);
  if (runs.empty()) {
    constexpr std::size_t a_character = 2;
    return whole_.find(word.substr(0, a_character)) != std::string::npos || frame.is_in(word) ||
           by_code.is_in(whole_);
  }
  return std::ranges::all_of(runs, [&](const text::Match& match) {
    const std::string run = text::lower_case(match.groups[0]);
    for (std::size_t split = 1; split < run.size() && run.size() < 40; ++split) {
      if (words_.contains(run.substr(0, split)) && words_.contains(run.substr(split))) return true;
    }
    return folded_.find(run) != std::string::npos;
  });
}

bool SourceText::has_number(const std::string& before, const std::string& number,
                            const std::string& after) const {
  if (whole_.empty()) return true;
  if (same_number(number, "0") || same_number(number, "1"))
    return quoted_pairs_.contains({before, number}) || quoted_pairs_.contains({number, after});
  return std::ranges::any_of(numbers_, [&](const std::string& own) { return same_number(own, number); });
}

bool SourceText::joins(const std::string& word) const {
  const std::string whole = lowered(word);
  return std::ranges::any_of(quoted_, [&](const std::string& first) {
    const std::string start = lowered(first);
    return start.size() > 2 && whole.starts_with(start) &&
           std::ranges::any_of(quoted_, [&](const std::string& second) {
             return lowered(second) == whole.substr(start.size());
           });
  });
}

bool SourceText::has_symbol(const std::string& symbol) const {
  return whole_.find(symbol) != std::string::npos;
}

bool SourceText::prints(const std::string& word) const { return quoted_.contains(word); }

}  // namespace gabarito::compare
