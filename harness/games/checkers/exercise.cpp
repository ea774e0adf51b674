#include "harness/games/checkers/exercise.hpp"

#include <algorithm>

#include "engine/checkers/read.hpp"
#include "harness/exercise/model.hpp"
#include "harness/games/checkers/blame.hpp"
#include "harness/games/checkers/drawing.hpp"
#include "harness/games/checkers/output_reader.hpp"
#include "properties/checkers/decode.hpp"
#include "properties/checkers/generate.hpp"
#include "properties/checkers/mistakes.hpp"
#include "properties/checkers/script.hpp"
#include "properties/checkers/shrink.hpp"

namespace gabarito::checkers {
namespace {

struct Model {
  using Input = Game;
  using Reading = checkers::Reading;
  using Variant = checkers::Variant;
  static constexpr auto schedule = checkers::schedule;
  static constexpr auto mistakes = checkers::mistakes;
  static constexpr auto shrinks = checkers::shrinks;
  static constexpr auto output = checkers::output;
  static constexpr auto probe = checkers::probe;
  static constexpr auto decode = checkers::decode;
  static auto form(std::size_t /*spelling*/, Reading reading) { return checkers::form(reading); }

  static Reading reading_of(const Readings& readings) {
    return {readings.at("axes") == "col-row", readings.at("origin") == "1",
            readings.at("far-row-start") == "man", readings.at("turns") == "alternate"};
  }
};

Catalogue make_catalogue() {
  constexpr Parts scores = black_part | white_part;
  return {.id = "checkers",
          .aliases = {"damas"},
          .rules = {{"C1", 10, scores},
                    {"C2", 5, scores, true},
                    {"C3", 10, scores},
                    {"C4", 10, scores},
                    {"C5", 5, scores},
                    {"C6", 15, scores},
                    {"C7", 15, scores},
                    {"C8", 10, scores},
                    {"C9", 10, scores},
                    {"C10", 5, scores, true},
                    {"C11", 5, scores},
                    {"C12", 5, scores},
                    {"C13", 5, scores | result_part}},
          .readings = {{"axes", {"row-col", "col-row"}, "C1"},
                       {"origin", {"0", "1"}, "C1"},
                       {"far-row-start", {"king", "man"}, "C10"},
                       {"turns", {"free", "alternate"}, "C11"}},
          .parts = {"black", "white", "result"},
          .spellings = {"lines"},
          .ways = {{Channel::stdin_stream}},
          .output = OutputMode::exact,
          .output_rule = "C13",
          .handout_case = 9};
}

std::string line_of(Claim claim) {
  return std::string(result_line({{claim == Claim::black_won ? 1 : 0, claim == Claim::white_won ? 1 : 0}}));
}

class GameCase : public ModelCase<Model, GameCase> {
 public:
  using ModelCase::ModelCase;

  std::string spell(std::size_t /*spelling*/) const override { return write(input_); }

  Expected expected() const override {
    const Score score = play(input_, reading_).score;
    return {{std::to_string(score[Colour::black]), std::to_string(score[Colour::white]),
             std::string(result_line(score))},
            write(score)};
  }

  Answer read(std::string_view output, Habit /*habit*/) const override {
    const Reported reported = read_output(output);
    Answer answer(3);
    if (reported.black) answer[0] = std::to_string(*reported.black);
    if (reported.white) answer[1] = std::to_string(*reported.white);
    if (reported.result) answer[2] = line_of(*reported.result);
    return answer;
  }

  std::vector<CasePtr> relatives() const override {
    std::vector<CasePtr> cases;
    for (Game& game : restage(input_, reading_))
      cases.push_back(std::make_shared<GameCase>(std::move(game), reading_));
    return cases;
  }

  std::size_t size() const override {
    return 16 * (input_.moves.size() + 2 * input_.board.occupied().size()) +
           static_cast<std::size_t>(input_.board.size());
  }

  Topics topics() const override { return topics_of(input_, reading_); }

  Blame blame(const Answer* actual) const override {
    if (actual != nullptr) {
      Parts parts = differing(expected().answer, *actual);
      if (!is_complete(*actual) && !(*actual)[0] && !(*actual)[1] && (topics() & ~plain_topics()) != 0)
        parts = 0;
      if (parts == result_part || (parts != 0 && !is_complete(*actual))) return {"C13", 0, parts};
    }
    return blame_of(input_, reading_);
  }

  std::string overrun_mistake(std::string_view via) const override {
    const std::string blamed = blame_of(input_, reading_).rule;
    if (blamed == "C11") return "fixed-move-array";
    return blamed == "C1" && via == "fgets" ? "row-buffer-too-short" : "";
  }

  Explanation explain() const override { return summary(input_, reading_); }
};

class Checkers : public ModelExercise<Model, GameCase> {
 public:
  Checkers() : ModelExercise(make_catalogue()) {}

  std::vector<Lead> leads(const Readings& readings) const override {
    // A crowning, then a terminator that is not zeros, and then a capture that must not be played.
    const Reading reading = Model::reading_of(readings);
    Game game{Board(8), {{{6, 1}, {7, 0}}, {{5, 5}, {5, 5}}, {{4, 3}, {2, 5}}}};
    game.board.put({6, 1}, {Colour::black});
    game.board.put({3, 4}, {Colour::black});
    game.board.put({4, 3}, {Colour::white});
    const auto& all = catalogue().mistakes;
    const auto mistake = std::ranges::find(all, "only-zeros-end", &properties::MistakeName::id);
    return {{std::make_shared<GameCase>(notated(game, reading), reading),
             static_cast<std::size_t>(mistake - all.begin())}};
  }

  bool is_telling(const Answer& answer) const override {
    return answer.at(0).value_or("0") != "0" || answer.at(1).value_or("0") != "0";
  }

  input::Parsed<Solution> solve(input::Source source, const Readings& readings,
                                const Narrator& narrator) const override {
    const Reading reading = Model::reading_of(readings);
    GameReader reader(std::move(source));
    const input::Parsed<Board> board = reader.board();
    if (!board) return input::refuse(board.error());
    State state = Rules::set_up(*board, reading);
    if (narrator) narrator(opening_block(state.board, reading));
    for (std::size_t number = 1;; ++number) {
      const auto move = reader.next_move();
      if (!move) return input::refuse(move.error());
      if (!*move) return Solution{write(state.score), reader.warnings()};
      const Turn turn = advance(Rules{}, state, locate(**move, reading), reading);
      if (narrator) narrator(turn_block(number, turn, reading, &state.board));
    }
  }
};

}  // namespace

const Exercise& exercise() {
  static const Checkers checkers;
  return checkers;
}

}  // namespace gabarito::checkers
