// The kind of case that is being made.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gabarito::description {

enum class Counts {
  fewest,
  one,
  /// Any, up to the style's cap.
  some,
  /// A constant of the solution or a power of two, or next to one.
  notable,
  /// The most or one less in some places, and few in the others.
  some_most,
  most,
};

enum class Numbers {
  simplest,
  lowest,
  highest,
  above_lowest,
  below_highest,
  equal,
  // `mixed` takes one of the following for each value.
  mixed,
  tiny,
  small,
  uniform,
  magnitude,
  bounds,
  negative,
  positive,
  high,
  low,
  special,
  related,
  constants,
};

enum class Texts {
  simplest,
  // `mixed` takes one of the following for each text.
  mixed,
  few_letters,
  uniform,
  same,
  mirrored,
  almost_mirrored,
  repeated,
  words,
  spaces,
  edges,
  constants,
  related,
};

/// How the rounds of each list or repeat are arranged, once they are drawn.
enum class Order { drawn, ascending, descending, mirrored, periodic, one_apart };

struct Style {
  Counts counts = Counts::fewest;
  Numbers numbers = Numbers::simplest;
  Texts texts = Texts::simplest;
  Order order = Order::drawn;
  /// How far above the fewest a count may go.
  std::size_t cap = 0;
  /// The share of the most that `Counts::most` takes.
  double percent = 100;
  /// One value in this many leaves the style; 0 if none does.
  std::size_t strays = 0;
  /// Counts the cases of one kind, so that each constant has its turn.
  std::size_t turn = 0;
};

}  // namespace gabarito::description
