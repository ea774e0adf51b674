// What counts as a value in an exercise's output. It is learnt from the solution's answers: what varies among
// them is a value, and what never does is a label.
#pragma once

#include <set>

#include "harness/authored/decoration.hpp"

namespace gabarito::authored {

struct Exchange {
  std::string input;
  std::string output;
};

struct Value {
  std::string text;
  bool is_number = false;
  auto operator<=>(const Value&) const = default;
};
using Values = std::vector<Value>;

class AnswerKey {
 public:
  /// `source` is the solution's. Words that it does not hold are made from the input, so each of their
  /// letters counts.
  AnswerKey(const std::vector<Exchange>& answers, std::string_view source, std::optional<double> tolerance);

  /// The solution's own prompts and labels.
  const Decoration& decoration() const { return own_; }
  /// Whether the number of values varies.
  bool is_list() const { return is_list_; }
  /// Whether every word and symbol is a value.
  bool is_text() const { return strictness_ != Strictness::vocabulary; }
  /// Whether the solution's answers have this word or symbol.
  bool knows(const Piece& piece) const;
  bool is_value(const Piece& piece) const;

  /// The right values on an input, and those in another output.
  std::pair<Values, Values> read(const Exchange& right, std::string_view output,
                                 const Decoration& habits) const;
  bool has_right_values(const Exchange& right, std::string_view output, const Decoration& habits) const;
  bool agree(const Value& right, const Value& other) const;
  bool agree(const Values& right, const Values& other) const;
  /// Whether an output has the solution's labels in another order, as in "max 1 min 5" for "min 1 max 5".
  bool swaps_labels(std::string_view right, std::string_view output) const;
  /// Whether two texts differ only in numbers that are within the tolerance.
  bool is_near(std::string_view right, std::string_view output) const;

 private:
  enum class Strictness : std::uint8_t { vocabulary, text, layout };

  void find_phrases(const std::vector<Exchange>& answers);
  void find_vocabulary(const std::vector<Pieces>& answers);
  void anchor_empty_answers(const std::vector<Pieces>& answers);
  bool has_free_text(const std::vector<Pieces>& answers, std::string_view source) const;
  bool has_drawing(const std::vector<Pieces>& answers) const;
  bool tells_apart(const std::vector<Pieces>& answers) const;
  bool is_met_by_input(const std::vector<Exchange>& exchanges, const std::vector<Pieces>& answers) const;
  Values values_of(const Pieces& pieces, const std::set<std::string>& also = {}) const;

  std::optional<double> tolerance_;
  Decoration own_;
  Strictness strictness_ = Strictness::vocabulary;
  /// Folded words, and symbols.
  std::set<std::string> labels_;
  std::set<std::string> vocabulary_;
  bool is_list_ = false;
  bool pads_ = false;
};

}  // namespace gabarito::authored
