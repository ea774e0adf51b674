// The parts of a draft from examples. Each guess has a price in bits: what it takes to write the guess, and
// then the examples with its help. The cheapest wins, so a count or a sentinel is believed only if it
// explains something.
#pragma once

#include <cmath>
#include <optional>

#include "harness/authored/draft/draft.hpp"

namespace gabarito::authored::drafting {

/// What a value's own part of a description costs.
inline constexpr double field_bits = 10;

/// Names are given last, when it is known which numbers are counts. Until then a mark stands for each.
class Marks {
 public:
  enum class Kind : char { integer = 'i', count = 'n', real = 'x', list = 'v', text = 's', choice = 'o' };

  std::string make(Kind kind);
  /// The mark of the same integer, where it counts something.
  static std::string as_count(std::string mark);
  static Draft named(Draft draft);

 private:
  int made_ = 0;
};

/// The integers that have been read before a place in an example, in the order of a `Scope`.
using Known = std::vector<long long>;
/// Their marks.
using Scope = std::vector<std::string>;

/// What the examples have at one place: a whole line, or one value.
struct Seen {
  std::string_view text;
  const Known* known;
};

/// One value, or the elements of a list.
struct Field {
  Marks::Kind kind;
  /// Such as `int 1..9`.
  std::string type;
  double bits = 0;
  std::vector<Message> guesses{};
  /// It is a fixed text, which needs no name.
  bool is_fixed = false;
  /// For a text that its type lets grow longer than any seen: the longest seen.
  long long longest = 0;
};

bool is_plain_integer(std::string_view word);
bool is_plain_number(std::string_view word);
/// For an integer that is small enough to count with.
std::optional<long long> small_integer(std::string_view word);
std::vector<std::string_view> words_in(std::string_view line);

/// The bits that it takes to pick one of the numbers from `least` to `most`.
inline double range_bits(long double least, long double most) {
  return static_cast<double>(std::log2(most - least + 1));
}

/// The index in the scope of the latest integer that always equals `wanted(index of the place)`.
template <class Wanted>
std::optional<std::size_t> equal_known(const std::vector<Seen>& seen, const Scope& scope, Wanted wanted) {
  for (std::size_t name = scope.size(); name-- > 0;) {
    std::size_t place = 0;
    while (place < seen.size() && (*seen[place].known)[name] == wanted(place, name)) ++place;
    if (place == seen.size()) return name;
  }
  return std::nullopt;
}

Field describe_values(const std::vector<Seen>& values, const Scope& scope);
/// For values that may be anything, with spaces too.
Field describe_text(const std::vector<Seen>& values, const Scope& scope);

/// Lines of a description, with their price.
struct Priced {
  Draft lines{};
  double bits = 0;
};

struct LineGuess : Priced {
  /// The integers that later lines may use: the mark of each, and its place among the line's words.
  std::vector<std::pair<std::string, std::size_t>> integers{};
};

/// The draft with the dates, names, graphs and marks that all the examples bear out.
Draft with_structures(Draft draft, const std::vector<std::string>& inputs);

/// It always finds something that accepts all the lines.
LineGuess describe_line(const std::vector<Seen>& lines, const Scope& scope, Marks& marks);

}  // namespace gabarito::authored::drafting
