#include "harness/explain/when/floating_point.hpp"

#include <algorithm>

#include "harness/text/ascii.hpp"
#include "harness/text/diff.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain::when {
namespace floating {
namespace {

constexpr std::size_t wanted_witnesses = 6;
constexpr std::size_t exact_cases_a_witness = 2;
constexpr std::int64_t farthest_exact_step = 12;
constexpr std::size_t most_doublings = 8;
constexpr std::size_t most_numbers_nudged = 3;
/// A double holds no more.
constexpr std::ptrdiff_t most_digits = 15;
/// With more digits than this, even an exact decimal is rounded when a `float` is scaled to its last place.
constexpr std::int64_t most_units_in_float = 1 << 24;
/// How many places past its last digit a number is nudged: within a `float`'s reach, and out of a double's.
constexpr std::size_t felt_places = 2;
constexpr std::size_t unfelt_places = 20;

/// A number with a point, as a count of its last place: 0.57 is 57 units, with 2 places.
struct Decimal {
  std::size_t token;
  bool is_negative;
  std::int64_t units;
  std::size_t places;

  /// The units between two decimals that binary holds exactly: 25, with two places.
  std::int64_t step() const {
    std::int64_t power = 1;
    for (std::size_t place = 0; place < places; ++place) power *= 5;
    return power;
  }
  bool is_exact() const { return units % step() == 0; }
  std::string with(std::int64_t count) const {
    std::string digits = std::to_string(count);
    digits.insert(0, places + 1 - std::min(digits.size(), places + 1), '0');
    return (is_negative ? "-" : "") + digits.insert(digits.size() - places, ".");
  }
  std::string nudged(bool outward, std::size_t more_places) const {
    return outward ? with(units) + std::string(more_places - 1, '0') + "1"
                   : with(units - 1) + std::string(more_places, '9');
  }
};

struct Written {
  text::Tokens tokens;
  std::vector<Decimal> inexact{};
  bool outgrows_float = false;

  /// The text, with each inexact number as `change` spells it.
  std::string changed(const std::function<std::string(const Decimal&)>& change) const {
    text::Tokens copy = tokens;
    for (const Decimal& number : inexact) copy[number.token] = change(number);
    return text::join(copy, "");
  }
};

Written written_of(const Seen& seen) {
  Written written{text::tokens_of(seen.test->input->spell(0))};
  for (std::size_t index = 0; index < written.tokens.size(); ++index) {
    std::string digits = written.tokens[index];
    const std::size_t point = digits.find('.');
    if (point == std::string::npos || !text::is_number_token(digits) ||
        std::ranges::count_if(digits, text::is_digit) > most_digits)
      continue;
    const std::size_t places = digits.size() - point - 1;
    const Decimal number{index, digits.starts_with('-'), std::abs(std::stoll(digits.erase(point, 1))),
                         places};
    if (!number.is_exact()) written.inexact.push_back(number);
    written.outgrows_float = written.outgrows_float || number.units > most_units_in_float;
  }
  return written;
}

/// A failing case's number, and one beside it with which the program prints that case's answer.
struct Nudge {
  std::string from;
  std::string to;
};

/// A forgotten coin is not mended by a nudge. A wrong comparison of exact numbers is, but by any nudge,
/// however small.
std::optional<Nudge> mending_nudge(Runs& runs, const Seen& failing) {
  const Written written = written_of(failing);
  for (std::size_t index = 0; index < std::min(written.inexact.size(), most_numbers_nudged); ++index) {
    const Decimal& number = written.inexact[index];
    for (const bool outward : {true, false}) {
      const auto sign_with = [&](std::size_t places) {
        text::Tokens tokens = written.tokens;
        tokens[number.token] = number.nudged(outward, places);
        return runs.run_in_place_of(failing.test, text::join(tokens, ""));
      };
      if (sign_with(felt_places) == Sign::passes && sign_with(unfelt_places) == Sign::fails)
        return Nudge{written.tokens[number.token], number.nudged(outward, felt_places)};
    }
  }
  return std::nullopt;
}

/// Doubling a number keeps its rounding error, so it finds more failing cases where few are known.
void run_doubles(Runs& runs, const Seen& failing) {
  const Written written = written_of(failing);
  for (std::size_t times = 1; times <= most_doublings; ++times) {
    const auto doubled = [&](const Decimal& number) { return number.with(number.units << times); };
    if (const InputPtr input = runs.decoded(written.changed(doubled))) runs.run(input);
  }
}

/// The fault's own case, and then the others that fail, shortest first.
std::vector<const Seen*> failing_cases(const Runs& runs) {
  std::vector<const Seen*> cases;
  for (const Seen& seen : runs.seen()) {
    if (seen.sign == Sign::fails) cases.push_back(&seen);
  }
  std::stable_sort(cases.begin() + 1, cases.end(), [](const Seen* one, const Seen* other) {
    return one->test->input->size() < other->test->input->size();
  });
  return cases;
}

/// Adds to `tried` the nearest new cases whose decimals are all exact. False unless enough are found, all
/// right.
bool is_right_when_exact(Runs& runs, const Seen& failing, std::set<const Seen*>& tried) {
  const Written written = written_of(failing);
  const std::size_t wanted = tried.size() + exact_cases_a_witness;
  for (std::int64_t away = 0; std::abs(away) <= farthest_exact_step && tried.size() < wanted;
       away = away > 0 ? -away : 1 - away) {
    const InputPtr input = runs.decoded(written.changed([&](const Decimal& number) {
      return number.with(std::max<std::int64_t>(0, number.units / number.step() + away) * number.step());
    }));
    const Seen* seen = input ? runs.run(input) : nullptr;
    if (seen == nullptr) continue;
    if (!seen->is_right) return false;
    tried.insert(seen);
  }
  return tried.size() == wanted;
}

bool fails_on_exact_numbers(const Runs& runs) {
  return std::ranges::any_of(failing_cases(runs), [](const Seen* seen) {
    const Written written = written_of(*seen);
    return written.inexact.empty() && !written.outgrows_float;
  });
}

}  // namespace
}  // namespace floating

std::vector<Message> floating_point_error(Runs& runs) {
  const Seen& own = runs.seen()[0];
  if (floating::fails_on_exact_numbers(runs)) return {};
  const std::optional<floating::Nudge> shown = floating::mending_nudge(runs, own);
  if (!shown) return {};
  floating::run_doubles(runs, own);
  std::set<std::string> numbers;
  std::set<const Seen*> exact;
  std::size_t mended = 0;
  for (const Seen* failing : floating::failing_cases(runs)) {
    const auto nudge = failing == &own ? shown : floating::mending_nudge(runs, *failing);
    if (!nudge) return {};
    ++mended;
    // At a number that the source holds, `<` in place of `<=` would look the same.
    if (runs.source_holds(nudge->from) || !numbers.insert(nudge->from).second) continue;
    if (!floating::is_right_when_exact(runs, *failing, exact)) return {};
    if (numbers.size() < floating::wanted_witnesses) continue;
    return {{"when.float.sign"},
            {"when.float.seen",
             {{"number", shown->from},
              {"nudged", shown->to},
              {"mended", std::to_string(mended)},
              {"exact", std::to_string(exact.size())}}},
            {"when.float.advice"}};
  }
  return {};
}

}  // namespace gabarito::explain::when
