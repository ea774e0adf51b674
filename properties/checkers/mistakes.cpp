#include "properties/checkers/mistakes.hpp"

#include <algorithm>
#include <bit>

#include "properties/checkers/mistake_list.hpp"

namespace gabarito::checkers {

bool Scope::covers(const Attempt& attempt) const {
  const auto fits = [](const auto& wanted, auto value) { return !wanted || *wanted == value; };
  return fits(colour, attempt.piece.colour) && fits(king, attempt.piece.king) &&
         fits(jump, attempt.is_jump()) && fits(down, attempt.move.rows() > 0) &&
         fits(right, attempt.move.columns() > 0);
}

std::string Scope::name() const {
  std::string words;
  if (colour) words += *colour == Colour::black ? " black" : " white";
  if (king) words += *king ? " kings" : " men";
  if (jump) words += *jump ? " jumps" : " steps";
  if (down) words += *down ? " down" : " up";
  if (right) words += *right ? " right" : " left";
  return words.erase(0, 1);
}

std::vector<Scope> scopes(unsigned axes) {
  std::vector<Scope> result;
  for (int narrowness = 0; narrowness <= 3; ++narrowness) {
    for (unsigned used = 0; used <= axes; ++used) {
      for (unsigned values = 0; values <= used && (used & ~axes) == 0 && std::popcount(used) == narrowness;
           ++values) {
        if ((values & ~used) != 0) continue;
        const auto along = [&](Axes axis) {
          return (used & axis) != 0 ? std::optional((values & axis) != 0) : std::nullopt;
        };
        Scope scope{std::nullopt, along(by_rank), along(by_length), along(by_row), along(by_column)};
        if (along(by_colour)) scope.colour = *along(by_colour) ? Colour::white : Colour::black;
        // A man's colour already says whether it goes up or down.
        if (!scope.down || scope.king == true || (axes & by_rank) == 0) result.push_back(scope);
      }
    }
  }
  return result;
}

const std::vector<Mistake>& mistakes() {
  static const std::vector<Mistake> all = [] {
    MistakeList list;
    add_text_mistakes(list);
    add_legality_mistakes(list);
    add_effect_mistakes(list);
    std::vector<Mistake> sorted = list.take();
    std::ranges::stable_sort(sorted, {}, [](const Mistake& mistake) {
      return mistake.name.scope.empty() ? 0 : 1 + std::ranges::count(mistake.name.scope, ' ');
    });
    return sorted;
  }();
  return all;
}

std::string output(Variant variant, const Game& game, Reading reading) {
  const Variant rules = std::move(variant);
  if (rules.breaks_down(game)) return std::string(properties::no_answer);
  return rules.announce(
      play(rules, rules.hear(game, reading), reading, [](const Turn&, const State&) {}).score);
}

}  // namespace gabarito::checkers
