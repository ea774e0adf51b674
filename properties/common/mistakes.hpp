#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gabarito::properties {

/// Stands for the output of a modelled program that hangs or crashes.
inline constexpr std::string_view no_answer = "(no answer)\n";

/// What a mistake is called and which rule it breaks.
struct MistakeName {
  /// Public, and shared by the variations of one misunderstanding.
  std::string id;
  /// The number in the rule's id.
  int rule = 0;
  /// Where it is confined, such as to white pieces; empty for everywhere.
  std::string scope{};
  /// What its sentence needs, such as the two labels that are swapped.
  std::vector<std::string> details{};
};

/// A misunderstanding, as a replacement for one step of a game's rules. `Variant` holds each step as a
/// function that starts out as the engine's own. Two mistakes compose when their steps differ.
template <class Variant>
struct Mistake {
  MistakeName name;
  std::ptrdiff_t step = 0;
  std::function<void(Variant&)> apply;
};

template <class Variant, class Step, class Wrong>
Mistake<Variant> replacing(MistakeName name, Step Variant::* step, Wrong wrong) {
  // Member pointers of different types cannot be compared, but the members' offsets can.
  static const Variant sample;
  const auto offset = reinterpret_cast<const char*>(&(sample.*step)) - reinterpret_cast<const char*>(&sample);
  return {std::move(name), offset,
          [step, replacement = Step(std::move(wrong))](Variant& variant) { variant.*step = replacement; }};
}

}  // namespace gabarito::properties
