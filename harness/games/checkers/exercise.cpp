#include "harness/games/checkers/exercise.hpp"

#include <algorithm>

#include "engine/checkers/solve.hpp"
#include "harness/games/built_in.hpp"
#include "harness/games/checkers/drawing.hpp"
#include "harness/games/checkers/output_reader.hpp"
#include "harness/games/checkers/traits.hpp"
#include "properties/checkers/decode.hpp"
#include "properties/checkers/generate.hpp"
#include "properties/checkers/invariants.hpp"
#include "properties/checkers/mistakes.hpp"
#include "properties/checkers/proofs.hpp"
#include "properties/checkers/script.hpp"
#include "properties/checkers/shrink.hpp"

namespace gabarito::checkers {
namespace {

constexpr std::size_t black_part = 0;
constexpr std::size_t white_part = 1;
constexpr std::size_t result_part = 2;

struct Traits {
  using Value = Game;
  using Reading = checkers::Reading;
  using Variant = checkers::Variant;
  static constexpr auto schedule = checkers::schedule;
  static constexpr auto mistakes = checkers::mistakes;
  static constexpr auto invariants = checkers::invariants;
  static constexpr auto shrinks = checkers::shrinks;
  static constexpr auto output = checkers::output;
  static constexpr auto probe = checkers::probe;
  static constexpr auto proofs = checkers::proofs;
  static constexpr auto skills = checkers::skills;
  static constexpr auto experiments = checkers::experiments;
  static constexpr auto decode = checkers::decode;
  static auto form(std::size_t /*spelling*/, Reading reading) { return checkers::form(reading); }
  static constexpr auto draw = checkers::summary;
  static std::string rule_id(int number) { return id_of(static_cast<Rule>(number)); }
  static std::string spell(const Game& game, std::size_t /*spelling*/) { return write(game); }

  static std::size_t size(const Game& game) {
    return 16 * (game.moves.size() + 2 * game.board.occupied().size()) +
           static_cast<std::size_t>(game.board.size());
  }

  static Expected expected(const Game& game, Reading reading) {
    const Score score = play(game, reading).score;
    return {{std::to_string(score[Colour::black]), std::to_string(score[Colour::white]),
             std::string(result_line(score))},
            write(score)};
  }

  static Reading reading_of(const Readings& readings) {
    return {readings.at("axes") == "col-row", readings.at("origin") == "1",
            readings.at("far-row-start") == "man", readings.at("turns") == "alternate"};
  }
};

Catalogue make_catalogue() {
  return {.id = "checkers",
          .aliases = {"damas"},
          .rules = {{"C1", 10},
                    {"C2", 5, {}, true},
                    {"C3", 10},
                    {"C4", 10},
                    {"C5", 5},
                    {"C6", 15},
                    {"C7", 15},
                    {"C8", 10},
                    {"C9", 10},
                    {"C10", 5, {}, true},
                    {"C11", 5},
                    {"C12", 5},
                    {"C13", 5, {result_part}}},
          .readings = {{"axes", {"row-col", "col-row"}, "C1"},
                       {"origin", {"0", "1"}, "C1"},
                       {"far-row-start", {"king", "man"}, "C10"},
                       {"turns", {"free", "alternate"}, "C11"}},
          .parts = {"black", "white", "result"},
          .spellings = {"lines"},
          .output = OutputMode::exact,
          .output_rule = "C13",
          .handout_case = 9};
}

std::string line_of(Claim claim) {
  return std::string(result_line({{claim == Claim::black_won ? 1 : 0, claim == Claim::white_won ? 1 : 0}}));
}

class Checkers : public games::BuiltIn<Traits> {
 public:
  Comparison compare(const Case& test, std::string_view output, OutputStyle /*style*/) const override {
    const Reported reported = read_output(output);
    Answer answer(3);
    if (reported.black) answer[black_part] = std::to_string(*reported.black);
    if (reported.white) answer[white_part] = std::to_string(*reported.white);
    if (reported.result) answer[result_part] = line_of(*reported.result);
    return {answer, differing(test.expected.answer, answer)};
  }

  std::vector<Message> broken_invariants(const Input& input, const Answer& answer) const override {
    const Game& game = own(input).value;
    std::vector<Message> said;
    std::vector<long long> scores;
    for (const Colour colour : {Colour::black, Colour::white}) {
      const std::optional<std::string>& printed =
          answer.at(colour == Colour::black ? black_part : white_part);
      if (!printed) continue;
      // Each point takes an opposing piece or crowns one's own, and a move does each at most once.
      const auto most =
          // NOLINTNEXTLINE(readability-container-contains): Board::contains takes a square.
          game.board.count(colour) == 0 ? 0 : std::min(game.board.occupied().size(), 2 * game.moves.size());
      const long long score = scores.emplace_back(std::stoll(*printed));
      if (score >= 0 && static_cast<std::size_t>(score) <= most) continue;
      said.push_back({"checkers.invariant.score-out-of-reach",
                      {{"part_keys", colour == Colour::black ? "checkers.part.black" : "checkers.part.white"},
                       {"score", *printed},
                       {"most", std::to_string(most)}}});
    }
    if (scores.size() < 2 || !answer.at(result_part)) return said;
    const std::string own_result(
        result_line({{scores[0] > scores[1] ? 1 : 0, scores[1] > scores[0] ? 1 : 0}}));
    if (own_result != *answer[result_part])
      said.push_back({"checkers.invariant.not-own-result", {{"result", own_result}}});
    return said;
  }

  InvariantsSeen invariants(const Input& input, const Answer& answer) const override {
    if (!is_complete(answer)) return {};
    const std::vector<Message> said = broken_invariants(input, answer);
    if (!said.empty() && said.back().key.ends_with("not-own-result")) return {.broken = {"C13"}};
    return {.kept = {"C13"}};
  }

  bool is_telling(const Answer& answer) const override {
    return answer.at(black_part).value_or("0") != "0" || answer.at(white_part).value_or("0") != "0";
  }

  std::string overrun_mistake(const std::string& rule, std::string_view via) const override {
    if (rule == "C11") return "fixed-move-array";
    return rule == "C1" && via == "fgets" ? "row-buffer-too-short" : "";
  }

  std::vector<DiagnosticInput> diagnostic_inputs(const Readings& readings) const override {
    // A crowning, then a terminator that is not zeros, and then a capture that must not be played.
    const Reading reading = Traits::reading_of(readings);
    Game game{Board(8), {{{6, 1}, {7, 0}}, {{5, 5}, {5, 5}}, {{4, 3}, {2, 5}}}};
    game.board.put({6, 1}, {Colour::black});
    game.board.put({3, 4}, {Colour::black});
    game.board.put({4, 3}, {Colour::white});
    const auto mistake =
        std::ranges::find(mistakes(), "only-zeros-end", [](const auto& known) { return known.name.id; });
    return {{wrap(notated(game, reading), reading), static_cast<std::size_t>(mistake - mistakes().begin())}};
  }
};

std::vector<InputPtr> relatives_of(const Input& input) {
  const auto& own = Checkers::own(input);
  std::vector<InputPtr> inputs;
  for (Game& game : restage(own.value, own.reading))
    inputs.push_back(Checkers::wrap(std::move(game), own.reading));
  return inputs;
}

InputPtr first_moves(const Input& input, std::size_t moves) {
  Game game = Checkers::own(input).value;
  if (game.moves.size() <= moves) return nullptr;
  game.moves.resize(moves);
  return Checkers::wrap(std::move(game), Checkers::own(input).reading);
}

input::Parsed<Solution> solve_game(input::Source source, const Readings& readings, const Narrator& narrator) {
  const Reading reading = Traits::reading_of(readings);
  // Nothing is kept of a move, so no game is too long.
  GameReader reader(std::move(source), SIZE_MAX);
  if (!narrator)
    return solve_stream(reader, reading).map([&](Score score) {
      return Solution{write(score), reader.warnings()};
    });
  const input::Parsed<Board> board = reader.board();
  if (!board) return input::refuse(board.error());
  State state = Rules::set_up(*board, reading);
  narrator(opening_block(state.board, reading));
  for (std::size_t number = 1;; ++number) {
    const auto move = reader.next_move();
    if (!move) return input::refuse(move.error());
    if (!*move) return Solution{write(state.score), reader.warnings()};
    const Turn turn = advance(Rules{}, state, locate(**move, reading), reading);
    narrator(turn_block(number, turn, reading, &state.board));
  }
}

}  // namespace

Exercise make_exercise() {
  Exercise made = Checkers::assemble(std::make_shared<Checkers>(), make_catalogue());
  made.replay = [](const Input& input) {
    return replay(Checkers::own(input).value, Checkers::own(input).reading);
  };
  made.traits = [](const Input& input) {
    return traits_of(Checkers::own(input).value, Checkers::own(input).reading);
  };
  made.first_turns = first_moves;
  made.fuzzing->relatives = relatives_of;
  made.solve = solve_game;
  made.solution_tokens = "1a2e1d64889df8f344675102fd9fecce0d8ad1d3a354f13307d867fce77150ba";
  return made;
}

}  // namespace gabarito::checkers
