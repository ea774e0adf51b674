// A reader says where the values stand in one program's output. It is the same for every case, so a program
// cannot be right by printing several answers.
#pragma once

#include <map>
#include <memory>

#include "harness/compare/places.hpp"
#include "harness/compare/prompts.hpp"

namespace gabarito::compare {

/// Words that the teacher accepts in place of the solution's.
struct Synonym {
  /// Folded tokens.
  std::vector<std::string> other;
  Pieces own;
};

/// What can be a value in an exercise's answers.
struct Vocabulary {
  /// Numbers and a few known words; text that is made from the input; or such text with its spaces.
  enum class Kind : std::uint8_t { closed, text, layout } kind = Kind::closed;
  /// Folded words, and symbols: those that are values, and those of the solution's that are not.
  std::set<std::string> values{};
  std::set<std::string> labels{};
  /// The labels that name what the input chose, such as an operation.
  std::set<std::string> choices{};
  /// In free text, whether any answer has a symbol among its values.
  bool has_symbols = true;
  /// The longest first.
  std::vector<Synonym> synonyms{};

  bool is_text() const { return kind != Kind::closed; }
};

/// Fixed text beside free text, where no single word can be told from the answer's.
struct Phrase {
  std::vector<std::string> tokens;
  /// The spaces that always follow it.
  std::size_t spaces = 0;
  bool starts_line = true;
  bool ends_line = true;
  bool has_word = false;
};

/// Lines of the input that are said again between two tokens. An empty one is the edge of a line.
struct Quotation {
  std::string before;
  std::string after;
  /// The lines that were seen there. Any other counts only if it has a letter, or it could be a value.
  std::set<std::size_t> lines{};
};

/// A program's own words for the solution's. A row that only leaves some out is sure; any other is a guess,
/// which only a person can confirm.
struct Translation {
  /// What is looked up as one: all words of an answer, those of a line, or each word.
  enum class Unit : std::uint8_t { answer, line, word } unit = Unit::answer;
  std::set<std::string> words{};
  std::map<std::vector<std::string>, std::vector<std::string>> table{};
  std::set<std::vector<std::string>> sure{};
  /// The guesses as they were printed.
  std::vector<std::pair<std::string, std::string>> shown{};
};

struct Reader {
  std::shared_ptr<const SourceText> source = std::make_shared<SourceText>();
  std::vector<Prompt> prompts{};
  std::vector<Quotation> quotations{};
  /// The longest first.
  std::vector<Phrase> phrases{};
  std::vector<Extra> extras{};
  Translation translation{};
  /// For each of the answer's numbers, which of the program's it is. Empty for the same order.
  std::vector<std::size_t> order{};
  /// Where each line has its words on the other side of its numbers, the side on which the solution's are.
  std::optional<bool> numbers_first_in_line{};
  /// The labels do not show that the order is meant.
  bool doubts_order = false;
  bool decimal_comma = false;
  bool forgives_slips = true;
};

struct Value {
  std::string text;
  bool is_number = false;
  /// It is one of the few words, and folded.
  bool is_known_word = false;
  /// Its place in the layout, and its line from 0.
  std::size_t place = SIZE_MAX;
  std::size_t line = 0;
};
using Values = std::vector<Value>;

struct Reading {
  Values values{};
  /// By field.
  std::vector<bool> is_extra{};
  /// The fields that are constants or counters, and so part of a label.
  std::vector<std::pair<std::size_t, Extra::Kind>> numbering{};
  /// The first value that is neither the answer's, nor fixed text, nor a copy.
  std::optional<Value> stray{};
  bool has_guessed_words = false;
};

/// The pieces of an output, with its prompts and quotations hidden.
Pieces pieces_of(const Reader& reader, std::string_view input, std::string_view output);

/// Puts the solution's words in place of their synonyms.
void apply_synonyms(const Vocabulary& vocabulary, Pieces& pieces);

/// Tells fields from fixed text. `due` holds folded words of the right answer, which are never taken for
/// fixed text.
Sample sample_of(const Vocabulary& vocabulary, const Reader& reader, const std::string& input,
                 std::string_view output, const std::set<std::string>& due = {});

struct ReadOptions {
  /// Where answers are no lists, their words may stand before or after their numbers.
  bool numbers_first = false;
  /// A field that is not what its extra says stays a value.
  bool keeps_strays = false;
};

Reading read(const Vocabulary& vocabulary, const Reader& reader, const Sample& sample, ReadOptions options);

/// The indices of the known words among the values, in the groups that a translation looks up. A whole answer
/// is one group even if it has no word.
std::vector<std::vector<std::size_t>> units_of(const Values& values, Translation::Unit unit);

/// The fields that are not set apart, and the white space around them.
std::string values_text(const Layout& layout, const std::vector<bool>& is_extra);

/// The text without the pieces that are `dropped`, and without the lines that held nothing else.
std::string text_without(const Pieces& pieces, const std::vector<bool>& dropped);

}  // namespace gabarito::compare
