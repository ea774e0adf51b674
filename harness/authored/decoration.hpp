// What one program prints around its values. It is taken away by the same rules in every case, and without a
// look at the right answer, so a program cannot be right by printing several answers.
#pragma once

#include <map>

#include "harness/authored/pieces.hpp"
#include "harness/exercise/required.hpp"

namespace gabarito::authored {

/// A prompt, a label or a heading.
struct Phrase {
  /// The spaces that always follow it.
  std::size_t spaces = 0;
  bool with_numbers = false;
};

/// The nearest word or symbol on each side of a number, on its line. A list's numbers share theirs.
struct Setting {
  std::string left;
  std::string right;
  auto operator<=>(const Setting&) const = default;
};

/// Numbers in a sentence that are no answer. Each is dropped only if it has the value that is due.
struct Aside {
  /// Those on one side alone, or on both.
  std::optional<std::string> left{};
  std::optional<std::string> right{};
  enum class Kind : std::uint8_t { constant, counter, echo } kind = Kind::constant;
  /// For constants, those that come in turn.
  std::vector<std::string> constants{};
  /// A counter's first value, or the first echoed number's place among the input's.
  std::size_t first = 0;
  std::size_t stride = 1;

  bool covers(const Setting& setting) const;
  /// Whether `number` is what is due as its `nth` in an output.
  bool foretells(std::size_t nth, const std::string& number, const std::vector<std::string>& input) const;
};

/// A line of the input, said again inside a sentence.
struct Quotation {
  std::size_t line = 0;
  std::string before{};
  std::string after{};
};

struct Decoration : Habits {
  /// By skeleton.
  std::map<std::string, Phrase> phrases;
  /// The pieces with which a line of the answer starts, where no mark ends them.
  std::vector<std::string> opening;
  std::vector<Aside> asides;
  std::optional<Quotation> quotation;
  bool decimal_comma = false;
};

/// By the index of each number that stands beside a word or a symbol, and is not dropped.
std::map<std::size_t, Setting> settings_of(const Pieces& pieces);

std::vector<std::string> numbers_in(std::string_view input);

/// Cuts an output and marks its decoration. Where answers are lists, an aside must stand apart from the
/// values, or it could be one value too many.
Pieces undress(std::string_view output, std::string_view input, const Decoration& decoration, bool is_list);

/// The text that is left, without the lines that held only decoration.
std::string bare_text(const Pieces& pieces);

}  // namespace gabarito::authored
