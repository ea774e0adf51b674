#include "harness/explain/when/condition.hpp"

#include <algorithm>
#include <charconv>
#include "harness/process/parallel.hpp"

namespace gabarito::explain::when {
namespace {

constexpr std::size_t most_guesses = 12;
/// Where the examination's cases say too little, so many are run before the first guess.
constexpr std::size_t least_seen = 60;
constexpr std::size_t most_passes_studied = 500;
constexpr double least_ruled_out = 0.08;
/// The share of the cases that meet a condition which must fail. A number must part them more sharply.
constexpr double least_failing = 0.15;
constexpr double least_failing_past_bound = 0.5;
/// A second clause must rule out this share of the passing cases that the first lets in.
constexpr double least_gain = 0.6;
constexpr std::size_t least_gained_cases = 6;
constexpr std::size_t sources_challenged = 5;
constexpr std::size_t challenges_a_source = 8;
constexpr std::size_t most_fresh_draws = 500;
constexpr std::size_t wanted_inside = 20;
constexpr std::size_t wanted_outside = 30;
constexpr std::size_t least_failures = 3;
constexpr std::size_t least_outside = 8;
/// If a clause had nothing to do with failing, about so many of the cases without it would have failed.
constexpr double least_failures_missed = 5;
/// A longer number stands as this, and is never a bound.
constexpr std::int64_t huge = 1'000'000'000'000'000'000;

/// For each trait of the fault's own case, its number in some input: 0 if it has none, and nothing if the
/// input lacks the trait.
using Facts = std::vector<std::optional<std::int64_t>>;

struct Clause {
  enum class Kind : std::uint8_t { present, exactly, at_least, at_most };
  std::size_t trait;
  Kind kind;
  std::int64_t value;
  bool operator==(const Clause&) const = default;

  bool is_bound() const { return kind == Kind::at_least || kind == Kind::at_most; }
  /// The first value past the bound.
  std::int64_t beyond() const { return kind == Kind::at_least ? value - 1 : value + 1; }
  bool holds(const Facts& facts) const {
    if (!facts[trait]) return false;
    if (!is_bound()) return *facts[trait] == value;
    return kind == Kind::at_least ? *facts[trait] >= value : *facts[trait] <= value;
  }
};
using Clauses = std::vector<Clause>;

/// The index of the only clause that is false; `clauses.size()` if none is, and nothing if several are.
std::optional<std::size_t> side_of(const Clauses& clauses, const Facts& facts) {
  std::size_t side = clauses.size();
  for (std::size_t index = 0; index < clauses.size(); ++index) {
    if (clauses[index].holds(facts)) continue;
    if (side != clauses.size()) return std::nullopt;
    side = index;
  }
  return side;
}

std::string identity_of(const Message& what) {
  std::string identity = what.key;
  for (const auto& [name, value] : what.arguments) (identity += '\n') += value;
  return identity;
}

std::int64_t number_in(const std::string& decimal) {
  std::int64_t number = decimal.starts_with('-') ? -huge : huge;
  std::from_chars(decimal.data(), decimal.data() + decimal.size(), number);
  return std::clamp(number, -huge, huge);
}

double share(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

double least_share(const Clauses& clauses) {
  return std::ranges::any_of(clauses, &Clause::is_bound) ? least_failing_past_bound : least_failing;
}

struct Known {
  InputPtr input;
  Facts facts;
  /// The most that it has of anything.
  std::int64_t extent = 0;
};

/// The cases on one side of a condition.
struct Side {
  std::size_t cases = 0;
  std::size_t failures = 0;
  /// Drawn, but seen before.
  std::size_t repeats = 0;
  /// So few inputs lie on this side that the counts are of all that were ever run.
  bool is_exhausted = false;
};

class Finder {
 public:
  explicit Finder(Runs& runs) : runs_(runs), traits_(runs.exercise().traits(*runs.seen()[0].test->input)) {
    for (std::size_t index = 0; index < traits_.size(); ++index)
      indices_.emplace(identity_of(traits_[index].what), index);
  }

  std::optional<Condition> find() {
    if (runs_.seen().size() < least_seen && !runs_.is_costly()) {
      for (std::size_t index = 0; index < least_seen; ++index) {
        if (const Known* known = drawn(index)) runs_.run(known->input);
      }
    }
    for (std::size_t round = 0; round < most_guesses; ++round) {
      catch_up();
      const Clauses clauses = guess();
      if (clauses.empty()) break;
      std::optional<Condition> condition = survives_neighbours(clauses) ? try_afresh(clauses) : std::nullopt;
      catch_up();
      // A failure on the other side changes the next guess by itself.
      if (!std::ranges::all_of(failing_, [&](const Known& known) { return meets(clauses, known); })) continue;
      if (condition) return condition;
      dropped_.push_back(clauses.back());
      if (clauses.size() > 1) --second_clauses_left_;
    }
    return std::nullopt;
  }

 private:
  static bool meets(const Clauses& clauses, const Known& known) {
    return side_of(clauses, known.facts) == clauses.size();
  }

  Known known_of(const InputPtr& input) const {
    Known known{input, Facts(traits_.size())};
    for (const Trait& trait : runs_.exercise().traits(*input)) {
      if (trait.is_extent) known.extent = std::max(known.extent, number_in(trait.value.value_or("0")));
      const auto index = indices_.find(identity_of(trait.what));
      if (index != indices_.end()) known.facts[index->second] = trait.value ? number_in(*trait.value) : 0;
    }
    return known;
  }

  /// Takes in the cases that were run since the last call.
  void catch_up() {
    const bool is_first = taken_ == 0;
    std::vector<const Seen*> studied;
    for (std::size_t passes = 0; taken_ < runs_.seen().size(); ++taken_) {
      const Seen& seen = runs_.seen()[taken_];
      if (seen.sign == Sign::fails ||
          (seen.sign == Sign::passes && (!is_first || passes++ < most_passes_studied)))
        studied.push_back(&seen);
    }
    std::vector<Known> all(studied.size());
    process::for_each_index(all.size(), runs_.jobs(), [&](std::size_t index, std::size_t) {
      all[index] = known_of(studied[index]->test->input);
      return true;
    });
    for (std::size_t index = 0; index < all.size(); ++index)
      (studied[index]->sign == Sign::fails ? failing_ : passing_).push_back(std::move(all[index]));
  }

  const Known* drawn(std::size_t index) {
    while (fresh_.size() <= index) {
      const InputPtr input = runs_.fresh(fresh_.size());
      fresh_.push_back(input ? known_of(input) : Known());
    }
    return fresh_[index].input ? &fresh_[index] : nullptr;
  }

  /// Every clause that all failing cases meet, in the order of the traits.
  Clauses shared() const {
    Clauses clauses;
    for (std::size_t trait = 0; trait < traits_.size(); ++trait) {
      const auto fact = [&](const Known& known) { return known.facts[trait]; };
      const auto [least, most] = std::ranges::minmax_element(failing_, {}, fact);
      if (!fact(*least)) continue;
      if (!traits_[trait].value) {
        clauses.push_back({trait, Clause::Kind::present, 0});
      } else if (fact(*least) == fact(*most)) {
        clauses.push_back({trait, Clause::Kind::exactly, *fact(*least)});
      } else {
        clauses.push_back({trait, Clause::Kind::at_least, *fact(*least)});
        clauses.push_back({trait, Clause::Kind::at_most, *fact(*most)});
      }
    }
    std::erase_if(clauses, [&](const Clause& clause) {
      return std::abs(clause.value) == huge || std::ranges::find(dropped_, clause) != dropped_.end();
    });
    return clauses;
  }

  std::size_t passes_within(const Clauses& clauses) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(passing_, [&](const Known& known) { return meets(clauses, known); }));
  }

  /// `clauses` with the candidate that lets in the fewest passing cases, if that is `most` or fewer.
  Clauses narrowed(const Clauses& clauses, const Clauses& candidates, std::size_t most) const {
    Clauses best = clauses;
    std::size_t fewest = most + 1;
    for (const Clause& candidate : candidates) {
      Clauses tried = clauses;
      tried.push_back(candidate);
      const std::size_t passes = passes_within(tried);
      const bool is_sharp = runs_.is_costly() || !candidate.is_bound() ||
                            share(failing_.size(), failing_.size() + passes) >= least_failing_past_bound;
      if (passes < fewest && is_sharp) std::tie(best, fewest) = std::pair(tried, passes);
    }
    return best;
  }

  Clauses guess() const {
    const Clauses candidates = shared();
    const auto ruled_out = std::max<std::size_t>(
        1,
        static_cast<std::size_t>(least_ruled_out * static_cast<double>(passing_.size() + failing_.size())));
    if (passing_.size() < ruled_out) return {};
    Clauses clauses = narrowed({}, candidates, passing_.size() - ruled_out);
    if (clauses.empty()) return {};
    const std::size_t let_in = passes_within(clauses);
    const std::size_t gain =
        std::max(least_gained_cases, static_cast<std::size_t>(least_gain * static_cast<double>(let_in)));
    if (let_in >= gain && second_clauses_left_ > 0) clauses = narrowed(clauses, candidates, let_in - gain);
    // The examination stops after a few hangs, so their share of its cases says nothing.
    const bool is_telling = runs_.is_costly() ||
                            share(failing_.size(), failing_.size() + passes_within(clauses)) >= least_failing;
    return is_telling ? clauses : Clauses();
  }

  /// Runs the case with the bounded number changed, and nothing else. Null if it cannot be.
  const Seen* run_with(const Known& from, std::size_t trait, std::int64_t value) {
    for (const InputPtr& input : runs_.rewritten(*from.input, *from.facts[trait], value)) {
      if (known_of(input).facts[trait] == value) return runs_.run(input);
    }
    return nullptr;
  }

  /// False if the case just beyond the bound fails. The true bound is then sought by halving.
  bool bound_stands(const Clause& clause) {
    const Known edge = *std::ranges::find_if(
        failing_, [&](const Known& known) { return known.facts[clause.trait] == clause.value; });
    const auto fails_with = [&](std::int64_t value) {
      const Seen* seen = run_with(edge, clause.trait, value);
      return seen != nullptr && seen->sign == Sign::fails;
    };
    if (!fails_with(clause.beyond())) return true;
    std::int64_t fails = clause.beyond();
    std::optional<std::int64_t> passes;
    for (const Known& known : passing_) {
      const std::optional<std::int64_t> value = known.facts[clause.trait];
      if (!value || clause.holds(known.facts) || value == fails) continue;
      if (!passes || std::abs(*value - fails) < std::abs(*passes - fails)) passes = value;
    }
    while (passes && std::abs(*passes - fails) > 1 && !runs_.is_costly()) {
      const std::int64_t middle = fails + (*passes - fails) / 2;
      (fails_with(middle) ? fails : *passes) = middle;
    }
    return false;
  }

  /// A case that is nearly a failing one, but lacks the condition, is the likeliest to refute it.
  bool survives_source(const Clauses& clauses, const Known& source) {
    std::vector<InputPtr> inputs;
    for (const Clause& clause : clauses) {
      if (!clause.is_bound()) continue;
      const Seen* seen = run_with(source, clause.trait, clause.beyond());
      if (seen != nullptr && seen->sign == Sign::fails) return false;
    }
    auto [near, is_new] = neighbours_.try_emplace(source.input);
    if (is_new) {
      for (const InputPtr& input : runs_.neighbours(*source.input)) near->second.push_back(known_of(input));
    }
    for (const Known& known : near->second) {
      if (!meets(clauses, known) && runs_.find(*known.input) == nullptr) inputs.push_back(known.input);
    }
    // The largest have lost the least.
    std::ranges::stable_sort(inputs, std::greater(), [](const InputPtr& input) { return input->size(); });
    inputs.resize(std::min(inputs.size(), challenges_a_source));
    return std::ranges::none_of(inputs, [&](const InputPtr& input) {
      const Seen* seen = runs_.run(input);
      return seen != nullptr && seen->sign == Sign::fails;
    });
  }

  bool survives_neighbours(const Clauses& clauses) {
    if (!std::ranges::all_of(clauses,
                             [&](const Clause& one) { return !one.is_bound() || bound_stands(one); }))
      return false;
    // The fault's own case, and others from the shorter half.
    std::vector<const Known*> by_size;
    by_size.reserve(failing_.size());
    for (const Known& known : failing_) by_size.push_back(&known);
    std::stable_sort(by_size.begin() + 1, by_size.end(), [](const Known* one, const Known* other) {
      return one->input->size() < other->input->size();
    });
    const std::size_t step = std::max<std::size_t>(1, by_size.size() / (2 * sources_challenged));
    for (std::size_t index = 0; index < std::min(by_size.size(), step * sources_challenged); index += step) {
      if (!survives_source(clauses, *by_size[index])) return false;
    }
    catch_up();
    for (std::size_t index = 0; index < clauses.size(); ++index) {
      const auto pins = [&](const Known& known) {
        return known.facts[clauses[index].trait] == clauses[index].beyond() &&
               side_of(clauses, known.facts) == index;
      };
      if (clauses[index].is_bound() && std::ranges::none_of(passing_, pins)) return false;
    }
    return true;
  }

  /// Long cases fail more, and have more of nearly every trait. So a case that lacks a clause speaks for it
  /// only if cases that have it fail often at no greater length.
  bool is_comparable(const Clauses& clauses, std::size_t lacked, const Known& outside) const {
    if (traits_[clauses[lacked].trait].value) return true;
    const auto count = [&](const std::vector<Known>& cases, std::int64_t extent) {
      return static_cast<std::size_t>(std::ranges::count_if(
          cases, [&](const Known& known) { return known.extent <= extent && meets(clauses, known); }));
    };
    const auto rate = [&](std::int64_t extent) {
      return share(count(failing_, extent), count(failing_, extent) + count(passing_, extent));
    };
    return 2 * rate(outside.extent) >= rate(huge);
  }

  /// Runs inputs that no guess has seen, on each side. Nothing if one fails that lacks a clause.
  std::optional<std::vector<Side>> run_sides(const Clauses& clauses) {
    std::vector<Side> sides(clauses.size() + 1);
    const auto is_full = [&](const Side& side) {
      if (&side != &sides.back()) return side.cases >= wanted_outside;
      return side.cases >= wanted_inside || (runs_.is_costly() && side.failures >= least_failures);
    };
    const std::size_t draws = runs_.exercise().affordable(2 * most_fresh_draws) / 2;
    for (std::size_t index = 0; index < draws && !runs_.is_spent() && !std::ranges::all_of(sides, is_full);
         ++index) {
      const Known* known = drawn(index);
      const std::optional<std::size_t> place =
          known == nullptr ? std::nullopt : side_of(clauses, known->facts);
      if (!place || is_full(sides[*place]) || used_.contains(known)) continue;
      if (*place < clauses.size() && !is_comparable(clauses, *place, *known)) continue;
      Side& side = sides[*place];
      if (runs_.find(*known->input) != nullptr) {
        ++side.repeats;
        continue;
      }
      used_.insert(known);
      const Seen* seen = runs_.run(known->input);
      if (seen == nullptr || seen->sign == Sign::unclear) continue;
      if (seen->sign == Sign::fails && *place != clauses.size()) return std::nullopt;
      ++side.cases;
      side.failures += seen->sign == Sign::fails ? 1U : 0U;
    }
    catch_up();
    for (std::size_t place = 0; place < sides.size() && !runs_.is_spent(); ++place) {
      Side& side = sides[place];
      if (is_full(side) || side.repeats <= 2 * side.cases) continue;
      const auto count = [&](const std::vector<Known>& cases) {
        return static_cast<std::size_t>(std::ranges::count_if(cases, [&](const Known& known) {
          return side_of(clauses, known.facts) == place &&
                 (place == clauses.size() || is_comparable(clauses, place, known));
        }));
      };
      side = {count(failing_) + count(passing_), count(failing_), 0, true};
    }
    return sides;
  }

  std::optional<Condition> try_afresh(const Clauses& clauses) {
    const std::optional<std::vector<Side>> sides = run_sides(clauses);
    if (!sides) return std::nullopt;
    const Side& inside = sides->back();
    const double rate = share(inside.failures, inside.cases);
    const bool is_whole = inside.is_exhausted && inside.failures == inside.cases;
    if ((inside.failures < least_failures && !is_whole) || rate < least_share(clauses)) return std::nullopt;
    Condition condition;
    std::size_t outside = 0;
    for (std::size_t index = 0; index < clauses.size(); ++index) {
      const Side& side = (*sides)[index];
      if ((side.cases < least_outside && !side.is_exhausted) ||
          rate * static_cast<double>(side.cases) < least_failures_missed)
        return std::nullopt;
      outside += side.cases;
      condition.clauses.push_back(message_of(clauses[index]));
    }
    condition.counts = {
        std::ranges::any_of(*sides, &Side::is_exhausted) ? "when.counts" : "when.fresh-counts",
        {{"failed", std::to_string(inside.failures)},
         {"count", std::to_string(inside.cases)},
         {"outside", std::to_string(outside)}}};
    return condition;
  }

  Message message_of(const Clause& clause) const {
    Message message = traits_[clause.trait].what;
    if (clause.kind == Clause::Kind::present) return message;
    message.arguments["subject"] = message.key;
    message.arguments["value"] = std::to_string(clause.value);
    message.key = clause.kind == Clause::Kind::at_least  ? "trait.at-least"
                  : clause.kind == Clause::Kind::at_most ? "trait.at-most"
                                                         : "trait.is";
    return message;
  }

  Runs& runs_;
  /// Those of the fault's own case, which has all that every failing case has.
  std::vector<Trait> traits_;
  std::map<std::string, std::size_t> indices_;
  std::size_t taken_ = 0;
  std::vector<Known> failing_;
  std::vector<Known> passing_;
  std::deque<Known> fresh_;
  std::map<InputPtr, std::vector<Known>> neighbours_;
  /// Not refuted, but without enough to show for them.
  Clauses dropped_;
  /// After so many have been dropped, the rest of the runs go to a condition of one clause.
  int second_clauses_left_ = 2;
  /// The fresh inputs that an earlier guess was tried on.
  std::set<const Known*> used_;
};

}  // namespace

std::optional<Condition> find_condition(Runs& runs) { return Finder(runs).find(); }

}  // namespace gabarito::explain::when
