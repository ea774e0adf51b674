// Finds what to type into a program that asks questions, by reading each prompt as it comes.
#pragma once

#include "harness/judge/run/subject.hpp"

namespace gabarito::judge {

struct Conversation {
  /// One after which the program ended with the right answer; failing that, with a whole answer, if no reply
  /// was a guess. Empty if none was found, or none is needed.
  Dialogue dialogue{};
  /// The question at which the first try came to a stop, if the program asked for anything but its input.
  std::string obstacle{};
  /// Whether a menu stood before the input.
  bool starts_with_menu = false;
};

/// It changes the subject's way and dialogue. A program that `answers_already` is left alone unless it opens
/// with a question: the input's own lines may have been taken for replies.
Conversation converse(Subject& subject, bool answers_already);

/// The question that shows that the program takes its input a piece at a time, each with its place. Empty if
/// its first few questions hold none. It changes the subject's way and dialogue.
std::string question_for_one_piece(Subject& subject);

}  // namespace gabarito::judge
