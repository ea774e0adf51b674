// One output beside the right answer.
#pragma once

#include "harness/compare/key.hpp"
#include "harness/data/message.hpp"

namespace gabarito::compare {

class Outcome {
 public:
  /// The key and the reader must outlive it.
  Outcome(const AnswerKey& key, const Reader& reader, const Exchange& answer, std::string_view output);

  bool has_right_values() const { return !difference_ && !misplaced_ && !broken_row_; }
  /// Whether it prints a value beside the answer's, such as a count or an unset variable.
  bool has_stray() const { return reading_.stray.has_value(); }
  /// For right values, whether it also has the solution's very form. The solution's prompts may be left out.
  bool has_form() const;
  /// For right values, whether that takes other words for the solution's, or labels that do not show what
  /// they stand for.
  bool is_guess() const;
  bool has_slips() const { return has_slips_; }
  /// Whether its values are the first of the right ones, and not all.
  bool stops_short() const;
  const Values& right_values() const { return right_.reading.values; }
  const Values& values() const { return reading_.values; }

  /// The indices of the right values that it has, in their places. Where it has too few, some may be skipped.
  std::set<std::size_t> right_places() const;

  /// Names that value.
  std::optional<Message> stray() const;
  /// What is wrong with the values, naming a value by its label or its line. Nothing if that is all plain to
  /// see.
  std::optional<Message> objection() const;
  /// For a guess, each of the program's labels beside the solution's, where they stand in another order.
  std::vector<std::pair<std::string, std::string>> moved_labels() const;
  /// Adds how each decimal went, by its slot.
  void count_slips(std::map<std::string, Slips>& slips) const;

  /// The output as a checker of the teacher's may expect it: without its prompts, and then also without all
  /// that is neither a value nor the solution's.
  std::array<std::string, 2> plainer_outputs() const;

 private:
  const AnswerKey& key_;
  const Reader& reader_;
  RightAnswer right_;
  Sample sample_;
  Reading reading_;
  /// The index of the first value that is wrong, missing or one too many.
  std::optional<std::size_t> difference_;
  std::optional<std::string> misplaced_;
  std::optional<std::size_t> broken_row_;
  bool has_slips_ = false;
  /// It has colour codes, and the answer has none.
  bool is_coloured_;
};

/// An answer without its prompts, and with each value between ⟦ and ⟧.
std::string marked_answer(const AnswerKey& key, const Exchange& answer);

}  // namespace gabarito::compare
