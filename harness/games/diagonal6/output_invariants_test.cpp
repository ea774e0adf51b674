#include <gmock/gmock.h>

#include "harness/games/checkers/exercise.hpp"
#include "harness/games/chess/exercise.hpp"
#include "harness/games/diagonal6/exercise.hpp"

namespace gabarito::diagonal6::output_invariants_test {
namespace {

using testing::Contains;
using testing::IsEmpty;

std::vector<std::string> broken_by(const Exercise& exercise, const Input& input, const Answer& answer) {
  std::vector<std::string> names;
  for (const Message& said : exercise.checker->broken_invariants(input, answer))
    names.push_back(said.key.substr(said.key.rfind('.') + 1));
  return names;
}

TEST(OutputInvariants, NoRightAnswerBreaksOneInWholeOrInPartUnderAnyReading) {
  for (const Exercise& exercise : {make_exercise(), checkers::make_exercise(), chess::make_exercise()}) {
    for (std::size_t index = 0; index < 300; ++index) {
      Readings readings;
      for (std::size_t bit = 0; const ReadingInfo& info : exercise.catalogue.readings)
        readings[info.key] = info.values[index >> bit++ & 1];
      const CasePtr test = exercise.generate(3, index, readings);
      Answer answer = test->expected.answer;
      EXPECT_THAT(broken_by(exercise, *test->input, answer), IsEmpty()) << test->input->spell(0);
      answer[index % answer.size()].reset();
      EXPECT_THAT(broken_by(exercise, *test->input, answer), IsEmpty()) << test->input->spell(0);
    }
  }
}

/// What is broken when one part of a probe's right answer is changed.
std::vector<std::string> broken_after(const Exercise& exercise, std::size_t part,
                                      const std::function<std::string(std::string)>& change) {
  const CasePtr test = exercise.probe(0, exercise.catalogue.default_readings());
  Answer answer = test->expected.answer;
  answer[part] = change(*answer[part]);
  return broken_by(exercise, *test->input, answer);
}

TEST(OutputInvariants, EachCanBeBroken) {
  const auto into = [](const std::string& value) { return [value](const std::string&) { return value; }; };
  const Exercise towers = make_exercise();
  EXPECT_THAT(broken_after(towers, 5, [](const std::string& all) { return "A" + all; }),
              Contains("tower-too-high"));
  EXPECT_THAT(broken_after(towers, 5, [](const std::string& all) { return "P" + all.substr(1); }),
              Contains("black-in-tower"));
  EXPECT_THAT(broken_after(towers, 5, into("AAAAAA AAAAAA AAAAAA VVVVVV RRRRRR BBBBBB")),
              Contains("too-many-chips"));
  EXPECT_THAT(broken_after(towers, 5, into("PPPPPP PPPPPP AAAAAA VVVVVV RRRRRR BBBBBB")),
              Contains("chips-lost"));
  EXPECT_THAT(broken_after(towers, 0, into("A V R B")), Contains("not-own-diagonal"));
  EXPECT_THAT(broken_after(towers, 1, into("P1 P1 P1")), Contains("not-end-of-hand"));
  EXPECT_THAT(broken_after(towers, 2, into("")), Contains("turns-uneven"));
  const Exercise game = checkers::make_exercise();
  EXPECT_THAT(broken_after(game, 0, into("-1")), Contains("score-out-of-reach"));
  EXPECT_THAT(broken_after(game, 1, into("9999")), Contains("score-out-of-reach"));
  EXPECT_THAT(
      broken_after(game, 2,
                   [](const std::string& line) { return line == "EMPATE" ? "PRETAS VENCERAM" : "EMPATE"; }),
      Contains("not-own-result"));
  EXPECT_THAT(broken_after(chess::make_exercise(), 0, into("65")), Contains("total"));
}

TEST(HandsNumberedInTheOrderOfPlay, AreRightOnlyIfTheirChipsAre) {
  const Exercise exercise = make_exercise();
  for (std::size_t index = 0; index < 200; ++index) {
    const CasePtr test = exercise.generate(1, index, exercise.catalogue.default_readings());
    const std::string deal = test->input->spell(0);
    const std::string& right = test->expected.text;
    const auto printed = [&](std::string_view order) {
      std::string text = right.substr(0, right.find("Mao do"));
      for (int number = 1; const char colour : order) {
        const auto player = static_cast<std::size_t>(deal[deal.find(colour) - 1] - '0');
        text += "Fila " + std::to_string(number++) + ": " +
                (test->expected.answer[player]->empty() ? "vazia" : *test->expected.answer[player]) + "\n";
      }
      return text + right.substr(right.find("Tabuleiro"));
    };
    EXPECT_THAT(exercise.checker->compare(*test, printed("AVRB"), {}).wrong, IsEmpty()) << printed("AVRB");
    if (printed("AARB") == printed("AVRB")) continue;
    EXPECT_THAT(exercise.checker->compare(*test, printed("AARB"), {}).wrong, testing::Not(IsEmpty()))
        << printed("AARB");
  }
}

}  // namespace
}  // namespace gabarito::diagonal6::output_invariants_test
