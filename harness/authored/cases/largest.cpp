#include "harness/authored/cases/largest.hpp"

#include <fmt/ranges.h>

#include <bit>
#include <cmath>

#include "harness/authored/folder/cache.hpp"

namespace gabarito::authored {

std::string Recipe::key() const {
  return fmt::format("{} {} {} {}", seed, index, halvings,
                     operations ? fmt::format("[{}]", fmt::join(*operations, " ")) : "");
}

std::optional<description::Case> Largest::follow(const Recipe& recipe) const {
  const double percent = std::ldexp(100, -recipe.halvings);
  if (!recipe.operations) return description.largest(recipe.seed, recipe.index, percent);
  return description.sketch({.operations = *recipe.operations, .is_largest = true, .percent = percent},
                            recipe.seed, recipe.index, constants);
}

OwnInputPtr Largest::make(const Recipe& recipe) const {
  std::optional<description::Case> made;
  std::string text = cache.remember("make\n" + recipe.key(), [&] {
    made = follow(recipe);
    return made && made->text.size() > least_bulky_input ? std::move(made->text) : "";
  });
  if (text.empty()) {
    if (!made) made = follow(recipe);
    return made ? as_input(std::move(*made)) : nullptr;
  }
  const auto input = std::make_shared<OwnInput>();
  input->written.text = std::move(text);
  input->family = "largest";
  input->recipe = recipe;
  return input;
}

std::vector<std::function<InputPtr()>> Largest::halves_of(const OwnInput& from) const {
  constexpr std::size_t smallest_half = 4000;
  std::vector<std::function<InputPtr()>> steps;
  if (!from.recipe) return steps;
  for (auto more = static_cast<int>(std::bit_width(from.size() / smallest_half)); more > 0; --more) {
    Recipe half = *from.recipe;
    half.halvings += more;
    steps.emplace_back([this, half, most = from.size()] {
      const OwnInputPtr smaller = make(half);
      return smaller && smaller->size() < most ? smaller : nullptr;
    });
  }
  return steps;
}

}  // namespace gabarito::authored
