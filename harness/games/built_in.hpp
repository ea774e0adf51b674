// The parts of an exercise that are the same for every built-in game. They pass on to the game's schedule,
// shrinks and mistakes in `properties/`, which `Game` names:
//
//   Value, Reading, Variant             the types
//   schedule, mistakes, invariants      the tables
//   shrinks, output, probe, decode      the functions
//   proofs, skills, experiments         the functions that give evidence for the score
//   reading_of, rule_id                 the engine's form of the readings, and the id of a rule's number
//   spell, size, expected, form, draw   what the harness asks of a value
#pragma once

#include <mutex>

#include "harness/data/embedded.hpp"
#include "harness/exercise/exercise.hpp"
#include "harness/exercise/invariant.hpp"
#include "properties/common/dice.hpp"

namespace gabarito::games {

/// Each spelling, on stdin and in a file that is named in each usual way.
inline std::vector<Way> ways_as_text(const Catalogue& catalogue) {
  std::vector<Way> ways;
  for (const Channel channel :
       {Channel::stdin_stream, Channel::argv, Channel::file, Channel::asked, Channel::asked_stem}) {
    for (std::size_t spelling = 0; spelling < catalogue.spellings.size(); ++spelling)
      ways.push_back({channel, spelling});
  }
  return ways;
}

template <class Game>
struct GameInput : Input {
  GameInput(typename Game::Value held, typename Game::Reading under)
      : value(std::move(held)), reading(under) {}
  std::string spell(std::size_t spelling) const override { return Game::spell(value, spelling); }
  std::size_t size() const override { return Game::size(value); }

  typename Game::Value value;
  typename Game::Reading reading;
};

/// A game derives from it, to add its checker.
template <class Game>
class BuiltIn : public Inputs, public TestableOracle, public Checker, public Models, public Proofs {
 public:
  static const GameInput<Game>& own(const Input& input) {
    return dynamic_cast<const GameInput<Game>&>(input);
  }
  static std::shared_ptr<GameInput<Game>> wrap(std::optional<typename Game::Value> value,
                                               typename Game::Reading reading) {
    return value ? std::make_shared<GameInput<Game>>(std::move(*value), reading) : nullptr;
  }

  InputPtr generate(std::uint64_t seed, std::size_t index, const Readings& readings) const override {
    return make(Game::schedule().slot(index), seed, readings);
  }

  std::vector<std::function<InputPtr()>> shrinks(const Input& input) const override {
    std::vector<std::function<InputPtr()>> steps;
    const auto reading = own(input).reading;
    for (auto& step : Game::shrinks(own(input).value, reading))
      steps.emplace_back([step = std::move(step), reading] { return wrap(step(), reading); });
    return steps;
  }

  InputPtr decode(std::string_view text, const Readings& readings) const override {
    return wrap(Game::decode(text, Game::reading_of(readings)), Game::reading_of(readings));
  }

  InputPtr probe(std::size_t index, const Readings& readings) const override {
    properties::Dice dice(0, index);
    return wrap(Game::probe(dice, Game::reading_of(readings)), Game::reading_of(readings));
  }

  tl::expected<Expected, NoAnswer> answer(const Input& input) const override {
    return Game::expected(own(input).value, own(input).reading);
  }
  std::chrono::microseconds cost() const override { return {}; }

  std::vector<Invariant> game_invariants() const override {
    std::vector<Invariant> all;
    for (const auto& invariant : Game::invariants()) {
      all.push_back({std::string(invariant.name), [&invariant](const Input& input) {
                       return invariant.holds(typename Game::Variant(), own(input).value);
                     }});
    }
    return all;
  }

  std::string output(const Input& input, const Readings& readings, const Mistakes& mistakes) const override {
    typename Game::Variant variant;
    for (const std::size_t mistake : mistakes) Game::mistakes().at(mistake).apply(variant);
    return Game::output(std::move(variant), own(input).value, Game::reading_of(readings));
  }

  bool compose(std::size_t one, std::size_t other) const override {
    return Game::mistakes().at(one).step != Game::mistakes().at(other).step;
  }

  std::shared_ptr<const std::vector<Proof>> of_seed(std::uint64_t seed,
                                                    const Readings& readings) const override {
    if (seed != properties::public_proofs) return make_proofs(seed, Game::reading_of(readings));
    const std::scoped_lock lock(mutex_);
    auto& kept = public_proofs_[readings];
    if (!kept) kept = make_proofs(seed, Game::reading_of(readings));
    return kept;
  }

  std::vector<Skill> skills(const Input& input) const override {
    std::vector<Skill> needed;
    for (auto& [rule, name] : Game::skills(own(input).value, own(input).reading))
      needed.push_back({Game::rule_id(rule), std::move(name)});
    return needed;
  }

  std::vector<Experiment> experiments(const Input& input) const override {
    std::vector<Experiment> all;
    for (auto& [rule, change, number, value] : Game::experiments(own(input).value, own(input).reading)) {
      all.push_back({Game::rule_id(rule),
                     {"grounds.after." + change, {{"number", std::to_string(number)}}},
                     wrap(std::move(value), own(input).reading)});
    }
    return all;
  }

  /// The exercise that `parts` makes. All that decides its verdicts is in this program, so its id is its
  /// digest.
  static Exercise assemble(const std::shared_ptr<const BuiltIn>& parts, Catalogue catalogue) {
    for (const auto& mistake : Game::mistakes()) {
      const auto& [id, rule, scope, details] = mistake.name;
      catalogue.mistakes.push_back({id, Game::rule_id(rule), scope, details});
    }
    Exercise made{catalogue, catalogue.id, {}, parts, parts, parts, aim, parts, parts};
    for (const std::string language : {"en", "pt"})
      made.messages[language] = data::embedded("games/" + catalogue.id + "/messages." + language + ".toml");
    made.draw = [](const Input& input) { return Game::draw(own(input).value, own(input).reading); };
    made.fuzzing = {[](std::size_t spelling, const Readings& readings) {
      return Game::form(spelling, Game::reading_of(readings));
    }};
    return made;
  }

 private:
  static InputPtr aim(const std::string& rule, std::uint64_t seed, std::size_t index,
                      const Readings& readings) {
    for (const auto& family : Game::schedule().families()) {
      if (Game::rule_id(family.rule) == rule)
        return make(Game::schedule().slot(family.rule, index), seed, readings);
    }
    return nullptr;
  }

  template <class Slot>
  static InputPtr make(Slot slot, std::uint64_t seed, const Readings& readings) {
    const auto made = wrap(slot.make(seed, Game::reading_of(readings)), Game::reading_of(readings));
    made->rule = Game::rule_id(slot.family->rule);
    made->family = slot.family->name;
    return made;
  }

  static std::shared_ptr<const std::vector<Proof>> make_proofs(std::uint64_t seed,
                                                               typename Game::Reading reading) {
    const auto parts = [](const std::vector<std::size_t>& indices) {
      return Parts(indices.begin(), indices.end());
    };
    const auto all = std::make_shared<std::vector<Proof>>();
    for (auto& [claim, value, controls] : Game::proofs(seed, reading)) {
      Proof& proof =
          all->emplace_back(Proof{{Game::rule_id(claim.rule), claim.name, claim.demand, parts(claim.shown_by),
                                   parts(claim.given), parts(claim.despite)},
                                  wrap(std::move(value), reading)});
      for (auto& control : controls) proof.controls.push_back(wrap(std::move(control), reading));
    }
    return all;
  }

  mutable std::mutex mutex_;
  /// Kept, since every submission of a class gets the same.
  mutable std::map<Readings, std::shared_ptr<const std::vector<Proof>>> public_proofs_;
};

}  // namespace gabarito::games
