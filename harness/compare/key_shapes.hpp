// What the shape of a solution's answers says of how to compare them.
#pragma once

#include "harness/compare/key.hpp"

namespace gabarito::compare {

/// Without what is hidden.
std::string visible_text(const Pieces& pieces);

/// Lines of symbols alone, in several widths; or several such lines in the only answer.
bool is_drawing(const std::vector<Utterance>& answers);
/// Rows of numbers in several lengths, pushed into place by spaces.
bool is_indented_pattern(const std::vector<RightAnswer>& answers);
/// Some answer has values that are indented, or more than one space apart.
bool is_spaced_out(const std::vector<RightAnswer>& answers);
/// Whether different answers have different values.
bool tells_apart(const std::vector<RightAnswer>& answers, const Vocabulary& vocabulary);
/// Whether printing the bare input would give the right values, so that the task is to lay them out.
bool is_met_by_input(const std::vector<RightAnswer>& answers);

bool are_lists(const std::vector<RightAnswer>& answers);
/// Several lines of several values without words, in several widths.
bool are_tables(const std::vector<RightAnswer>& answers);
/// The labels that a list of any length follows, if there are several.
std::set<std::vector<std::string>> list_labels(const std::vector<RightAnswer>& answers);
/// Whether zeros in front only fill every number up to one width, as in a time of day.
bool are_padded(const std::vector<RightAnswer>& answers);

}  // namespace gabarito::compare
