#pragma once

#include "harness/authored/answer_key.hpp"

namespace gabarito::authored {

/// A probe, its right answer, and what a program printed on it.
struct Lesson {
  Exchange right;
  std::string output;
};

/// The program's prompts and labels. Text is one only if it recurs, and a number only if it is the same in
/// each probe, counts a loop's rounds, or repeats one place of the input. So nothing that the program works
/// out can be passed over.
Decoration learn_decoration(const AnswerKey& key, const std::vector<Lesson>& lessons);

}  // namespace gabarito::authored
