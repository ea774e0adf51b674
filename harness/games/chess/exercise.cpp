#include "harness/games/chess/exercise.hpp"

#include <algorithm>

#include "engine/chess/read.hpp"
#include "engine/chess/solve.hpp"
#include "harness/games/built_in.hpp"
#include "harness/games/chess/output_reader.hpp"
#include "harness/games/chess/source_checks.hpp"
#include "harness/games/chess/traits.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"
#include "properties/chess/decode.hpp"
#include "properties/chess/invariants.hpp"
#include "properties/chess/mistakes.hpp"
#include "properties/chess/proofs.hpp"

namespace gabarito::chess {
namespace {

/// Stands before the last of several counts that should be equal.
constexpr std::string_view disagreeing = "… / ";

Catalogue make_catalogue() {
  Catalogue catalogue{
      .id = "chess",
      .aliases = {"xadrez"},
      .rules = {{"X1", 30}, {"X2", 40}, {"X3", 30}, {"X4", 0}},
      .readings = {{"conditionals", {"forbidden", "allowed"}, "X4", ReadingInfo::Effect::on_source}},
      .parts = {"pawn", "bishop", "knight", "rook", "queen", "king"},
      .spellings = {"lines", "one-line", "value-per-line", "packed"},
      .output = OutputMode::values,
      .output_rule = "X3",
      .handout_case = 1,
      .file_name = "tabuleiro.txt"};
  catalogue.ways = games::ways_as_text(catalogue);
  catalogue.ways.insert(catalogue.ways.end(), {{Channel::arguments}, {Channel::source}});
  return catalogue;
}

Block board_block(const Board& board) {
  Grid grid{numbered(side, 1), numbered(side, 1), std::vector<std::vector<Cell>>(side)};
  for (std::size_t square = 0; square < square_count; ++square) {
    const bool empty = board[square] == Kind::empty;
    const char* shade = (square + square / side) % 2 == 0 ? "light" : "dark";
    grid.rows[square / side].push_back(
        {empty ? "·" : std::to_string(code(board[square])), empty ? shade : "white"});
  }
  return {{"chess.story.board"}, "", grid};
}

void narrate(const Board& board, const Narrator& narrator) {
  narrator(board_block(board));
  play(Rules{}, board, [&](std::size_t square, const Counts& counts) {
    if (square % side != side - 1) return;
    std::vector<std::string> so_far;
    so_far.reserve(piece_kinds.size());
    for (const Kind kind : piece_kinds)
      so_far.push_back(std::string(label(kind)) + " " + std::to_string(counts[code(kind)]));
    narrator({{"chess.story.row",
               {{"number", std::to_string(square / side + 1)}, {"counts", text::join(so_far, ", ")}}},
              "X2"});
  });
}

/// The one name that the output has more often than any other; empty if there is none.
std::string repeated_label(std::string_view output) {
  const std::string words = text::lower_case(text::plain(output));
  std::vector<std::pair<std::size_t, std::string>> counts;
  for (const Kind kind : piece_kinds) {
    auto& [count, name] = counts.emplace_back(0, text::lower_case(text::plain(label(kind))));
    for (std::size_t at = words.find(name); at != std::string::npos; at = words.find(name, at + 1)) ++count;
  }
  std::ranges::sort(counts, std::greater{});
  return counts[0].first > std::max<std::size_t>(counts[1].first, 1) && counts[1].first == counts[4].first &&
                 counts[4].first > counts[5].first
             ? counts[0].second
             : "";
}

struct Traits {
  using Value = Board;
  using Reading = chess::Reading;
  using Variant = chess::Variant;
  static constexpr auto schedule = chess::schedule;
  static constexpr auto mistakes = chess::mistakes;
  static constexpr auto invariants = chess::invariants;
  static constexpr auto output = chess::output;
  static constexpr auto probe = chess::probe;
  static constexpr auto proofs = chess::proofs;
  static constexpr auto skills = chess::skills;
  static constexpr auto experiments = chess::experiments;
  static auto shrinks(const Board& board, Reading /*reading*/) { return chess::shrinks(board); }
  static auto decode(std::string_view text, Reading /*reading*/) { return chess::decode(text); }
  static auto form(std::size_t spelling, Reading /*reading*/) {
    return chess::form(static_cast<Spelling>(spelling));
  }
  static Reading reading_of(const Readings& /*readings*/) { return {}; }
  static Explanation draw(const Board& board, Reading /*reading*/) { return {board_block(board)}; }
  static std::string rule_id(int number) { return "X" + std::to_string(number); }
  static std::string spell(const Board& board, std::size_t spelling) {
    return write(board, static_cast<Spelling>(spelling));
  }
  static std::size_t size(const Board& board) {
    return square_count - static_cast<std::size_t>(play(board)[code(Kind::empty)]);
  }

  static Expected expected(const Board& board, Reading /*reading*/) {
    const Counts counts = play(board);
    Expected right{{}, write(counts)};
    for (const Kind kind : piece_kinds) right.answer.emplace_back(std::to_string(counts[code(kind)]));
    return right;
  }
};

class Chess : public games::BuiltIn<Traits> {
 public:
  Comparison compare(const Case& test, std::string_view output, OutputStyle style) const override {
    Answer answer;
    for (const auto& count : read_output(output, style.answers))
      answer.push_back(count ? std::optional(std::to_string(*count)) : std::nullopt);
    // A count on which two answers disagree is wrong, and not left out.
    const Reported last = style.answers > 1 ? read_output(output) : Reported();
    for (std::size_t kind = 0; kind < last.size(); ++kind) {
      if (!answer[kind] && last[kind])
        answer[kind] = std::string(disagreeing) + std::to_string(last[kind].value_or(0));
    }
    // Past the parts that are judged: it tells a name that is printed twice from a line that is left out.
    const std::string repeated = is_complete(answer) ? "" : repeated_label(output);
    if (!repeated.empty()) answer.emplace_back(repeated);
    return {answer, differing(test.expected.answer, answer)};
  }

  /// Copies of the statement show the answer on one line.
  bool is_exact(const Case& test, std::string_view output) const override {
    return Checker::is_exact(test, output) ||
           exact_form(output) == exact_form(text::replace_all(test.expected.text, "\n", " "));
  }

  std::vector<Message> broken_invariants(const Input& input, const Answer& answer) const override {
    constexpr long long far_too_many = 1LL << 56;
    long long total = 0;
    for (std::size_t kind = 0; kind < piece_kinds.size(); ++kind) {
      if (!answer.at(kind) || answer[kind]->starts_with(disagreeing)) return {};
      total += std::clamp(std::stoll(*answer[kind]), -far_too_many, far_too_many);
    }
    if (std::cmp_equal(total, input.size())) return {};
    return {{"chess.invariant.total",
             {{"total", std::to_string(total)}, {"pieces", std::to_string(input.size())}}}};
  }

  bool is_telling(const Answer& answer) const override {
    return std::any_of(answer.begin(), answer.begin() + piece_kinds.size(),
                       [](const auto& count) { return count.value_or("0") != "0"; });
  }
};

input::Parsed<Solution> solve_board(input::Source source, const Readings& /*readings*/,
                                    const Narrator& narrator) {
  OutputBuffer buffer;
  if (!narrator)
    return solve_stream(std::move(source)).map([&](const Counts& counts) {
      return Solution{std::string(write(counts, buffer))};
    });
  return read(std::move(source)).map([&](const Board& board) {
    narrate(board, narrator);
    return Solution{write(play(board))};
  });
}

}  // namespace

Exercise make_exercise() {
  Exercise made = Chess::assemble(std::make_shared<Chess>(), make_catalogue());
  made.traits = [](const Input& input) { return traits_of(Chess::own(input).value); };
  made.source_checks = source_checks();
  made.solve = solve_board;
  made.solution_tokens = "c7b236eb550a606ad53072e2c70d9792839d6fd770040b57965d141cbc3aed0c";
  return made;
}

}  // namespace gabarito::chess
