#include "harness/cli/exercises.hpp"

#include <algorithm>

#include "harness/games/checkers/exercise.hpp"
#include "harness/games/chess/exercise.hpp"
#include "harness/games/diagonal6/exercise.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::cli {

Library built_in_exercises() {
  return {checkers::make_exercise(), diagonal6::make_exercise(), chess::make_exercise()};
}

const Exercise* exercise_named(const std::string& name, const Library& library) {
  const auto found = std::ranges::find_if(library, [&](const Exercise& exercise) {
    return exercise.catalogue.id == name || std::ranges::count(exercise.catalogue.aliases, name) > 0;
  });
  return found == library.end() ? nullptr : &*found;
}

const Exercise& find_exercise(const std::string& name, const Library& library) {
  if (const Exercise* found = exercise_named(text::lower_case(name), library)) return *found;
  std::vector<std::string> names;
  for (const Exercise& exercise : library) {
    names.push_back(exercise.catalogue.id);
    std::ranges::copy(exercise.catalogue.aliases, std::back_inserter(names));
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
