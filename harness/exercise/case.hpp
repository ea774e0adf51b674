// An input, and what the oracle says of it.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace gabarito::inline exercise {

/// In bytes. A description's cases stay below the first, but for its largest.
inline constexpr std::size_t least_large_input = 24'000;
inline constexpr std::size_t least_bulky_input = 250'000;

/// One legal input, under the readings for which it was made. Threads may share it.
class Input {
 public:
  virtual ~Input() = default;
  /// Its text, in one of the catalogue's spellings.
  virtual std::string spell(std::size_t spelling) const = 0;
  /// Smaller is easier to follow.
  virtual std::size_t size() const { return spell(0).size(); }
  /// Whether a run on it, or a copy of it, takes as long as hundreds of ordinary ones.
  bool is_bulky() const { return size() > least_bulky_input; }

  /// The rule and the family that it was made for, if any. Shrinking loses them.
  std::string rule;
  std::string family;
};
using InputPtr = std::shared_ptr<const Input>;

/// The values of an output, part by part. A part that was not found is empty.
using Answer = std::vector<std::optional<std::string>>;
/// Indices into an answer.
using Parts = std::set<std::size_t>;

/// The parts of `one` in which `other` differs.
Parts differing(const Answer& one, const Answer& other);
/// Whether every part was found.
bool is_complete(const Answer& answer);

/// What an answer cost the program that gave it. The case's time limit follows from it.
struct Effort {
  double seconds = 0;
  /// The `slowness` of that program's language.
  double slowness = 1;
};

struct Expected {
  Answer answer;
  std::string text;
  std::optional<Effort> effort{};
};

/// An input with its right answer, so that the oracle is asked only once.
struct Case {
  InputPtr input;
  Expected expected;
};
using CasePtr = std::shared_ptr<const Case>;

}  // namespace gabarito::inline exercise
