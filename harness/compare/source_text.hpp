#pragma once

#include <set>
#include <string>

namespace gabarito::compare {

/// The text that stands in a program's source, which it can print without working anything out.
class SourceText {
 public:
  explicit SourceText(std::string_view source = "");

  /// Whether it stands there whole, in any case.
  bool has_word(const std::string& word) const;
  /// Whether the source could spell it, if only in two parts or by the codes of its accents. Where there is
  /// no source to read, it could.
  bool could_spell(const std::string& word) const;
  /// Every program has 0 and 1, and an unset variable often does. So those count only between quotes, beside
  /// one of the same two tokens.
  bool has_number(const std::string& before, const std::string& number, const std::string& after) const;
  /// Whether it is two words that stand between quotes, as "FizzBuzz" is.
  bool joins(const std::string& word) const;
  bool has_symbol(const std::string& symbol) const;
  /// Whether it stands between quotes, as this very word, and is not handed to `float`.
  bool prints(const std::string& word) const;

 private:
  std::string whole_;
  std::string folded_;
  std::set<std::string> words_;
  std::set<std::string> quoted_;
  std::set<std::string> numbers_;
  std::set<std::pair<std::string, std::string>> quoted_pairs_;
};

}  // namespace gabarito::compare
