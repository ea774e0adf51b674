#include "harness/cli/exercises.hpp"

#include "harness/games/checkers/exercise.hpp"
#include "harness/games/chess/exercise.hpp"
#include "harness/games/diagonal6/exercise.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::cli {

const std::vector<const Exercise*>& exercises() {
  static const std::vector<const Exercise*> all{
      &checkers::exercise(),
      &diagonal6::exercise(),
      &chess::exercise(),
  };
  return all;
}

const Exercise& find_exercise(const std::string& name) {
  std::vector<std::string> names;
  for (const Exercise* exercise : exercises()) {
    std::vector<std::string> own = exercise->catalogue().aliases;
    own.insert(own.begin(), exercise->catalogue().id);
    for (const std::string& known : own) {
      if (text::lower_case(name) == known) return *exercise;
      names.push_back(known);
    }
  }
  throw not_a_choice("what.exercise", name, names);
}

Error not_a_choice(const std::string& what, const std::string& word,
                   const std::vector<std::string>& choices) {
  const std::string nearest = text::closest(word, choices);
  return wrong_call(
      {choices.empty()   ? "error.no-choices"
       : nearest.empty() ? "error.not-a-choice"
                         : "error.near-a-choice",
       {{"what_keys", what}, {"word", word}, {"nearest", nearest}, {"choices", text::join(choices, ", ")}}});
}

}  // namespace gabarito::cli
