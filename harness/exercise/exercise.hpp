// The one interface through which the rest of the harness sees a game.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/text/decoder.hpp"
#include "engine/text/problem.hpp"
#include "harness/exercise/catalogue.hpp"
#include "harness/exercise/explanation.hpp"
#include "properties/common/form.hpp"
#include "properties/common/shrinks.hpp"

namespace gabarito {

/// The values of an output, part by part. A part that was not found is empty.
using Answer = std::vector<std::optional<std::string>>;

/// The parts in which two answers differ.
Parts differing(const Answer& one, const Answer& other);

/// Whether every part was found.
bool is_complete(const Answer& answer);

struct Expected {
  Answer answer;
  std::string text;
  /// Another form that counts as exact, if there is one.
  std::string other_text{};
};

/// How one program's output is to be read, in all its cases.
struct Habit {
  /// An index into the catalogue's layouts.
  std::size_t layout = 0;
  /// How many times it answers the same input.
  int answers = 1;
};

/// A set of the things that can happen in a case, a bit each. Every case has the first.
using Topics = std::uint64_t;
inline constexpr Topics any_topic = 1;

/// What a smallest failing case comes down to. Other failures that share one of its topics, or are wrong in
/// its parts alone, are taken for the same fault.
struct Blame {
  std::string rule;
  Topics topics = 0;
  Parts parts = 0;
};

/// Indices into the catalogue's mistakes.
using Mistakes = std::vector<std::size_t>;

class Case;
using CasePtr = std::shared_ptr<const Case>;

/// One legal input, under the readings for which it was made. Threads may share it.
class Case {
 public:
  virtual ~Case() = default;

  virtual std::string spell(std::size_t spelling) const = 0;
  virtual Expected expected() const = 0;

  /// What a program prints that takes this input under other readings and with these mistakes.
  virtual std::string output(const Readings& readings, const Mistakes& mistakes) const = 0;

  /// The values in a program's output. This never looks at the right answer.
  virtual Answer read(std::string_view output, Habit habit) const = 0;

  /// Simpler legal cases, boldest first. Each gives null if it does not apply.
  virtual std::vector<std::function<CasePtr()>> shrinks() const = 0;
  /// Legal cases that make what happens in this one show in the answer, where a game can hide it.
  virtual std::vector<CasePtr> relatives() const { return {}; }
  /// Smaller is easier to follow.
  virtual std::size_t size() const = 0;

  virtual Topics topics() const = 0;
  /// For a case that is as small as it can be. `actual` is null if the program gave no answer.
  virtual Blame blame(const Answer* actual) const = 0;
  /// The mistake that an overrun buffer means on this smallest case, if it means one. `via` is the library
  /// function that wrote past it.
  virtual std::string overrun_mistake(std::string_view via) const = 0;

  /// The case at a glance, for a report.
  virtual Explanation explain() const = 0;

  /// The rule and the family that it was made for; empty once it has been shrunk.
  std::string rule;
  std::string family;
};

/// An input past what the statement allows, which may name a mistake but never fails a program.
struct Lead {
  CasePtr input;
  std::size_t mistake = 0;
};

struct Solution {
  std::string text;
  std::vector<input::Problem> warnings{};
};

/// Receives a game's explanation as it is played.
using Narrator = std::function<void(const Block&)>;

class Exercise {
 public:
  virtual ~Exercise() = default;

  virtual const Catalogue& catalogue() const = 0;

  /// Case `index` of a seed. The most telling come first, and none needs an advisory rule.
  virtual CasePtr generate(std::uint64_t seed, std::size_t index, const Readings& readings) const = 0;
  /// Case `index` of those aimed at one rule; null if the rule is not about behaviour.
  virtual CasePtr generate(const std::string& rule, std::uint64_t seed, std::size_t index,
                           const Readings& readings) const = 0;
  /// A plain case, for finding out how a program takes its input and reads the statement.
  virtual CasePtr probe(std::size_t index, const Readings& readings) const = 0;
  virtual std::vector<Lead> leads(const Readings& readings) const = 0;

  /// The legal inputs in one spelling, as a table that holds nothing of how they are answered.
  virtual properties::Form form(std::size_t spelling, const Readings& readings) const = 0;
  /// The case that a text holds; null unless a program may be judged on it.
  virtual CasePtr decode(std::string_view text, const Readings& readings) const = 0;

  /// Whether two mistakes replace different steps.
  virtual bool compose(std::size_t one, std::size_t other) const = 0;

  /// Whether an answer says more than a program would that had read nothing.
  virtual bool is_telling(const Answer& answer) const = 0;

  /// Answers an input, however it was saved. With a narrator, tells the game step by step.
  virtual input::Parsed<Solution> solve(input::Source source, const Readings& readings,
                                        const Narrator& narrator) const = 0;
};

}  // namespace gabarito
