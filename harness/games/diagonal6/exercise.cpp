#include "harness/games/diagonal6/exercise.hpp"

#include <algorithm>

#include "engine/diagonal6/read.hpp"
#include "engine/diagonal6/solve.hpp"
#include "harness/games/built_in.hpp"
#include "harness/games/diagonal6/contrast.hpp"
#include "harness/games/diagonal6/drawing.hpp"
#include "harness/games/diagonal6/output_invariants.hpp"
#include "harness/games/diagonal6/traits.hpp"
#include "harness/text/strings.hpp"
#include "properties/diagonal6/decode.hpp"
#include "properties/diagonal6/generate.hpp"
#include "properties/diagonal6/invariants.hpp"
#include "properties/diagonal6/mistakes.hpp"
#include "properties/diagonal6/proofs.hpp"
#include "properties/diagonal6/shrink.hpp"

namespace gabarito::diagonal6 {
namespace {

constexpr std::size_t winners_part = 0;
/// The four hands stand between these two.
constexpr std::size_t towers_part = 5;

/// How much a reader has to follow: odd seats, interleaving, black chips and overflows.
std::size_t events_in(const Deal& deal) {
  const auto events =
      std::ranges::count_if(trace(deal), [](const Turn& turn) { return turn.rule() != Rule::stacking; });
  return static_cast<std::size_t>(events) + (std::ranges::is_sorted(Rules::seat(deal)) ? 0 : 4) +
         (std::ranges::is_sorted(deal, {}, &Chip::player) ? 0 : 4);
}

Catalogue make_catalogue() {
  Catalogue catalogue{.id = "diagonal6",
                      .rules = {{"D1", 10},
                                {"D2", 10},
                                {"D3", 10},
                                {"D4", 10},
                                {"D5", 15},
                                {"D6", 10},
                                {"D7", 5},
                                {"D8", 10},
                                {"D9", 5},
                                {"D10", 10, {winners_part}},
                                {"D11", 5}},
                      .readings = {{"diagonal", {"falling", "rising"}, "D9"},
                                   {"seats", {"any", "fixed"}, "D3", ReadingInfo::Effect::on_inputs}},
                      .parts = {"winners", "hand-1", "hand-2", "hand-3", "hand-4", "towers"},
                      .spellings = {"packed", "spaced", "chip-per-line", "raw"},
                      .layouts = {"usual", "listed-top-first", "rows-base-first", "rows-top-first"},
                      .output = OutputMode::values,
                      .output_rule = "D11",
                      .file_name = "fichas.d6a",
                      .extension = ".d6a",
                      .leaves_something_to_teacher = true};
  catalogue.ways = games::ways_as_text(catalogue);
  catalogue.ways.push_back({Channel::all});
  return catalogue;
}

/// Puts a space after every `width` characters but the last.
std::string spaced(std::string_view text, std::size_t width) {
  std::string result;
  for (; !text.empty(); text.remove_prefix(std::min(width, text.size())))
    (result += result.empty() ? "" : " ") += text.substr(0, width);
  return result;
}

Answer answer_of(const Reported& reported) {
  Answer answer;
  answer.push_back(reported.winners ? std::optional(spaced(*reported.winners, 1)) : std::nullopt);
  for (const auto& hand : reported.hands)
    answer.push_back(hand ? std::optional(spaced(*hand, 2)) : std::nullopt);
  answer.emplace_back();
  // Programs draw a gap in too many ways, some of them invisible, for unfilled towers to be read reliably.
  const auto is_filled = [](const std::string& tower) { return tower.size() >= tower_capacity; };
  const bool legible = reported.towers && std::ranges::all_of(*reported.towers, is_filled);
  for (std::size_t tower = 0; legible && tower < tower_count; ++tower) {
    answer.back() = (tower == 0 ? "" : *answer.back() + " ") + (*reported.towers)[tower];
  }
  return answer;
}

Reported reported_of(const Answer& answer) {
  const auto joined = [](const std::optional<std::string>& part) {
    return part ? std::optional(text::replace_all(*part, " ", "")) : std::nullopt;
  };
  Reported reported{joined(answer.at(winners_part)), {}, {}};
  for (std::size_t player = 0; player < player_count; ++player)
    reported.hands[player] = joined(answer.at(1 + player));
  if (answer.at(towers_part))
    std::ranges::copy(text::split(*answer[towers_part], ' '), reported.towers.emplace().begin());
  return reported;
}

/// Whether each hand holds only its owner's colour and black.
bool has_own_colours(const Reported& reported, const std::array<char, player_count>& colour_of_player) {
  for (std::size_t player = 0; player < player_count; ++player) {
    if (reported.hands[player].value_or("").find_first_not_of(std::string("P0123456789") +
                                                              colour_of_player[player]) != std::string::npos)
      return false;
  }
  return true;
}

/// The same, for a program that numbers the players in their order of play.
Reported read_by_turn(std::string_view output, const Deal& deal, Layout layout) {
  const Reported by_turn = read_output(output, {'A', 'V', 'R', 'B'}, layout);
  Reported reported = by_turn;
  for (std::size_t seat = 0; const std::size_t player : Rules::seat(deal))
    reported.hands[player] = by_turn.hands[seat++];
  return reported;
}

Reported reported_of(const Outcome& outcome) {
  Reported reported{"", {"", "", "", ""}, std::array<std::string, tower_count>()};
  for (const Colour colour : outcome.winners) *reported.winners += letter(colour);
  for (std::size_t player = 0; player < player_count; ++player) {
    for (const Chip chip : outcome.hands[player]) *reported.hands[player] += write(chip).substr(1);
  }
  for (std::size_t tower = 0; tower < tower_count; ++tower) {
    for (const Colour colour : outcome.towers[tower]) (*reported.towers)[tower] += letter(colour);
  }
  return reported;
}

struct Traits {
  using Value = Deal;
  using Reading = diagonal6::Reading;
  using Variant = diagonal6::Variant;
  static constexpr auto schedule = diagonal6::schedule;
  static constexpr auto mistakes = diagonal6::mistakes;
  static constexpr auto invariants = diagonal6::invariants;
  static constexpr auto output = diagonal6::output;
  static constexpr auto probe = diagonal6::probe;
  static constexpr auto proofs = diagonal6::proofs;
  static constexpr auto skills = diagonal6::skills;
  static constexpr auto experiments = diagonal6::experiments;
  static auto shrinks(const Deal& deal, Reading /*reading*/) { return diagonal6::shrinks(deal); }
  static constexpr auto decode = diagonal6::decode;
  static auto form(std::size_t spelling, Reading reading) {
    return diagonal6::form(static_cast<Spelling>(spelling), reading);
  }
  static constexpr auto size = events_in;
  static constexpr auto draw = diagonal6::summary;
  static std::string rule_id(int number) { return id_of(static_cast<Rule>(number)); }
  static std::string spell(const Deal& deal, std::size_t spelling) {
    return write(deal, static_cast<Spelling>(spelling));
  }

  static Expected expected(const Deal& deal, Reading reading) {
    const Outcome outcome = play(deal, reading);
    return {answer_of(reported_of(outcome)), write(outcome)};
  }

  static Reading reading_of(const Readings& readings) {
    return {readings.at("diagonal") == "rising", readings.at("seats") == "fixed"};
  }
};

class Diagonal6 : public games::BuiltIn<Traits> {
 public:
  Comparison compare(const Case& test, std::string_view output, OutputStyle style) const override {
    std::array<char, player_count> letters{};
    std::ranges::transform(colours_of_players(own(*test.input).value), letters.begin(), letter);
    const auto compared = [&](const Reported& reported) {
      const Answer answer = answer_of(reported);
      return Comparison{answer, differing(test.expected.answer, answer)};
    };
    const auto layout = static_cast<Layout>(style.layout);
    const Reported by_player = read_output(output, letters, layout);
    Comparison usual = compared(by_player);
    if (usual.wrong.empty()) return usual;
    // The chips' colours tell how the hands are numbered. Black or empty hands cannot, so either way is
    // right.
    const Reported by_turn = read_by_turn(output, own(*test.input).value, layout);
    if (!has_own_colours(by_turn, letters)) return usual;
    const Comparison other = compared(by_turn);
    return !has_own_colours(by_player, letters) || other.wrong.empty() ? other : usual;
  }

  std::vector<Message> broken_invariants(const Input& input, const Answer& answer) const override {
    return diagonal6::broken_invariants(own(input).value, own(input).reading, reported_of(answer));
  }

  InvariantsSeen invariants(const Input& input, const Answer& answer) const override {
    return invariants_seen(own(input).value, own(input).reading, reported_of(answer));
  }

  bool is_telling(const Answer& answer) const override {
    return answer.back().value_or("").size() > tower_count;
  }
};

void contrast_answer(const Case& test, const Answer& answer, Example& example) {
  const auto& own = Diagonal6::own(*test.input);
  if (answer.at(towers_part))
    contrast_towers(own.value, own.reading, text::split(*answer[towers_part], ' '), example);
}

input::Parsed<Solution> solve_deal(input::Source source, const Readings& readings, const Narrator& narrator) {
  const Reading reading = Traits::reading_of(readings);
  OutputBuffer buffer;
  if (!narrator)
    return solve_stream(std::move(source), reading).map([&](const Outcome& outcome) {
      return Solution{std::string(write(outcome, buffer))};
    });
  return read(std::move(source)).map([&](const Deal& deal) {
    std::ranges::for_each(story(deal, reading), narrator);
    return Solution{write(play(deal, reading))};
  });
}

}  // namespace

Exercise make_exercise() {
  Exercise made = Diagonal6::assemble(std::make_shared<Diagonal6>(), make_catalogue());
  made.replay = [](const Input& input) {
    return replay(Diagonal6::own(input).value, Diagonal6::own(input).reading);
  };
  made.traits = [](const Input& input) {
    return traits_of(Diagonal6::own(input).value, Diagonal6::own(input).reading);
  };
  made.contrast = contrast_answer;
  made.solve = solve_deal;
  made.solution_tokens = "184e1b994565c307a443bbef300b73ece82cc3c3bf4cfadbff7150f5ee7509da";
  return made;
}

}  // namespace gabarito::diagonal6
