// What counts in an exercise's output, as its solution's answers show.
#pragma once

#include "harness/compare/numbers.hpp"
#include "harness/compare/vocabulary.hpp"

namespace gabarito::compare {

/// The solution's answer on one input, read.
struct RightAnswer {
  Sample sample;
  Reading reading;
  /// Its folded words that count in any output.
  std::set<std::string> due;
};

class AnswerKey {
 public:
  /// The answers with pauses show the solution's prompts.
  AnswerKey(const std::vector<Exchange>& answers, std::string_view source, Terms terms = {});

  const Vocabulary& vocabulary() const { return vocabulary_; }
  /// The solution's own.
  const Reader& reader() const { return reader_; }
  const Tolerance& tolerance() const { return terms_.tolerance; }
  /// Whether the number of values grows with the input.
  bool is_list() const { return is_list_; }
  /// Whether the answers are tables, in which it counts where a line ends.
  bool has_rows() const { return has_rows_; }
  /// Whether it is the label of one of several lists, which may not run into one another.
  bool labels_a_list(const Place& place) const { return list_labels_.contains(place.words_before); }
  /// Whether each value is a copy of one place of the input, as after a swap.
  bool only_rearranges() const { return only_rearranges_; }

  RightAnswer read_right(const Exchange& answer) const;
  /// Another program's output on the same input.
  Reading read_beside(const RightAnswer& right, const Reader& reader, const Sample& sample) const;
  Match match(const RightAnswer& right, std::size_t index, const Value& other) const;
  /// The same for the like numbers of all answers.
  std::string slot_of(const RightAnswer& right, std::size_t index) const;

  /// A word such as `nan` that an answer has in place of a number; empty if there is none.
  std::string broken_number_in(const Exchange& answer) const;

 private:
  struct Slot {
    std::size_t decimals = 0;
    /// Its numbers differ in their decimals.
    bool is_ragged = false;
  };

  bool try_closed(const std::vector<Exchange>& answers);
  void use_text(const std::vector<Exchange>& answers);
  std::vector<RightAnswer> read_all(const std::vector<Exchange>& answers) const;
  void measure(const std::vector<Exchange>& answers);

  Terms terms_;
  Vocabulary vocabulary_;
  Reader reader_;
  std::map<std::string, Slot> slots_;
  std::set<std::vector<std::string>> list_labels_;
  bool is_list_ = true;
  bool has_rows_ = false;
  bool only_rearranges_ = false;
  bool pads_ = false;
  bool always_has_numbers_ = false;
};

}  // namespace gabarito::compare
