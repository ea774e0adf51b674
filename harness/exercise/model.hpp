// The half of Case and Exercise that is the same for every game: it passes on to the game's schedule, shrinks
// and mistakes in `properties/`. `Game` names them:
//
//   Input, Reading, Variant    the types
//   schedule(), mistakes()     the tables
//   shrinks, output, probe     the functions
//   form, decode               the functions for a coverage-guided search
//   reading_of(readings)       the engine's form of the readings
#pragma once

#include <memory>
#include <utility>

#include "harness/exercise/exercise.hpp"
#include "properties/common/dice.hpp"

namespace gabarito {

/// `Self` is the game's case, which is made from an input and a reading.
template <class Game, class Self>
class ModelCase : public Case {
 public:
  using Input = typename Game::Input;
  using Reading = typename Game::Reading;

  // NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): games inherit it, and the class is abstract
  ModelCase(Input input, Reading reading) : input_(std::move(input)), reading_(reading) {}

  std::string output(const Readings& readings, const Mistakes& mistakes) const override {
    typename Game::Variant variant;
    for (const std::size_t mistake : mistakes) Game::mistakes().at(mistake).apply(variant);
    return Game::output(std::move(variant), input_, Game::reading_of(readings));
  }

  std::vector<std::function<CasePtr()>> shrinks() const override {
    std::vector<std::function<CasePtr()>> result;
    for (auto& shrink : Game::shrinks(input_, reading_)) {
      result.emplace_back([shrink = std::move(shrink), reading = reading_]() -> CasePtr {
        std::optional<Input> simpler = shrink();
        return simpler ? std::make_shared<Self>(std::move(*simpler), reading) : nullptr;
      });
    }
    return result;
  }

  std::string overrun_mistake(std::string_view /*via*/) const override { return ""; }

 protected:
  Input input_;
  Reading reading_;
};

template <class Game, class GameCase>
class ModelExercise : public Exercise {
 public:
  explicit ModelExercise(Catalogue catalogue) : catalogue_(std::move(catalogue)) {
    for (const auto& mistake : Game::mistakes()) catalogue_.mistakes.push_back(mistake.name);
  }

  const Catalogue& catalogue() const override { return catalogue_; }

  CasePtr generate(std::uint64_t seed, std::size_t index, const Readings& readings) const override {
    return make(Game::schedule().slot(index), seed, readings);
  }

  CasePtr generate(const std::string& rule, std::uint64_t seed, std::size_t index,
                   const Readings& readings) const override {
    for (const auto& family : Game::schedule().families()) {
      if (catalogue_.rule(family.rule).id == rule)
        return make(Game::schedule().slot(family.rule, index), seed, readings);
    }
    return nullptr;
  }

  CasePtr probe(std::size_t index, const Readings& readings) const override {
    // No seed: how a program takes its input must not depend on one.
    properties::Dice dice(0, index);
    const auto reading = Game::reading_of(readings);
    return std::make_shared<GameCase>(Game::probe(dice, reading), reading);
  }

  std::vector<Lead> leads(const Readings& /*readings*/) const override { return {}; }

  properties::Form form(std::size_t spelling, const Readings& readings) const override {
    return Game::form(spelling, Game::reading_of(readings));
  }

  CasePtr decode(std::string_view text, const Readings& readings) const override {
    const auto reading = Game::reading_of(readings);
    auto input = Game::decode(text, reading);
    return input ? std::make_shared<GameCase>(std::move(*input), reading) : nullptr;
  }

  bool compose(std::size_t one, std::size_t other) const override {
    return Game::mistakes().at(one).step != Game::mistakes().at(other).step;
  }

 private:
  template <class Slot>
  CasePtr make(Slot slot, std::uint64_t seed, const Readings& readings) const {
    const auto reading = Game::reading_of(readings);
    auto made = std::make_shared<GameCase>(slot.make(seed, reading), reading);
    made->rule = catalogue_.rule(slot.family->rule).id;
    made->family = slot.family->name;
    return made;
  }

  Catalogue catalogue_;
};

}  // namespace gabarito
