// The three parts that every exercise has. Threads may share each.
#pragma once

#include <chrono>
#include <functional>
#include <tl/expected.hpp>

#include "harness/data/message.hpp"
#include "harness/exercise/case.hpp"
#include "harness/exercise/catalogue.hpp"

namespace gabarito::inline exercise {

class Inputs {
 public:
  virtual ~Inputs() = default;
  /// Input `index` of a seed. Those that find the most faults come first, and none needs an advisory rule.
  virtual InputPtr generate(std::uint64_t seed, std::size_t index, const Readings& readings) const = 0;
  /// Whether that input is as large as the exercise allows, where that is slow to make and to run.
  virtual bool is_large(std::size_t /*index*/) const { return false; }
  /// Simpler legal inputs, the largest simplification first. Each gives null if it does not apply.
  virtual std::vector<std::function<InputPtr()>> shrinks(const Input& input) const = 0;
  /// The input with other values in the same pattern.
  virtual std::vector<InputPtr> relabelled(const Input& /*input*/) const { return {}; }

  /// The input that a text holds; null unless a program may be judged on it.
  virtual InputPtr decode(std::string_view text, const Readings& readings) const = 0;
  /// A plain input, the same on every seed, to find how a program takes its input and reads the statement.
  virtual InputPtr probe(std::size_t index, const Readings& readings) const {
    return generate(0, index, readings);
  }
};

struct NoAnswer {
  /// What went wrong in the oracle itself. Without it, the oracle refuses an input that is not legal.
  std::optional<Message> fault{};
};

class Oracle {
 public:
  virtual ~Oracle() = default;
  virtual tl::expected<Expected, NoAnswer> answer(const Input& input) const = 0;
  /// About what an answer takes; 0 if that is nothing beside a program's run. Searches are cut to it, so it
  /// must be the same in every run.
  virtual std::chrono::microseconds cost() const = 0;
  /// Called before a case counts against a program. Throws ExerciseFault if the answer cannot be trusted. A
  /// case that a report will show gets the `thorough` test, which starts new processes.
  virtual void confirm(const Case& /*test*/, bool /*thorough*/) const {}
  /// Whether the answer is in doubt, so that any program passes. It is slow, and so asked only of a case that
  /// fails or that is to be written out.
  virtual bool is_disputed(const Case& /*test*/) const { return false; }
  /// Whether a program may be expected to free all its memory in this case.
  virtual bool frees_all(const Case& /*test*/) const { return true; }
  /// What the case's answer is when it is worked out with more digits, if that is another.
  virtual std::optional<Expected> more_precise(const Case& /*test*/) const { return std::nullopt; }
};

/// What a program printed on a case.
struct Printed {
  CasePtr test;
  std::string output;
  /// If the input was typed, how much it had printed each time that it waited.
  std::vector<std::size_t> pauses{};
};

/// Where the values stand in one program's output. Only its checker knows more of it.
class OutputReader {
 public:
  virtual ~OutputReader() = default;
  /// What it was chosen on.
  std::vector<Printed> probes;
};

/// How one program's output is to be read, in all its cases.
struct OutputStyle {
  /// An index into the catalogue's layouts.
  std::size_t layout = 0;
  /// How many times it answers the same input.
  int answers = 1;
  std::shared_ptr<const OutputReader> reader{};
};

/// What it took to call an output's values right.
enum class Leniency : std::uint8_t {
  none,
  /// A last decimal is off by one. That is rounding only if it is seldom so.
  slip,
  /// Its words or labels were taken for the solution's, which only a person can confirm.
  guess,
};

struct Comparison {
  /// The values in the output, read without a look at the right ones.
  Answer answer{};
  /// The parts that are wrong or missing.
  Parts wrong{};
  /// It is exact, but for numbers that count as equal and words that were declared the same.
  bool has_form = false;
  /// Beside the right values it has another, so its form is wrong in any mode.
  bool has_stray = false;
  Leniency leniency = Leniency::none;
};

class Checker {
 public:
  virtual ~Checker() = default;
  /// For an output that is not exact.
  virtual Comparison compare(const Case& test, std::string_view output, OutputStyle style) const = 0;
  /// Whether the output is right and has the statement's form. By default, by `exact_form`.
  virtual bool is_exact(const Case& test, std::string_view output) const;
  /// What is wrong with an answer by itself, whatever the right one is: a sentence for each invariant that it
  /// breaks.
  virtual std::vector<Message> broken_invariants(const Input& /*input*/, const Answer& /*answer*/) const {
    return {};
  }
  /// The same for checks that need the output itself.
  virtual std::vector<Message> objections(const Case& /*test*/, std::string_view /*output*/,
                                          const OutputStyle& /*style*/) const {
    return {};
  }
  /// On how many probes `choose_reader` wants a program's output; 0 if all programs are read alike.
  virtual std::size_t probes_for_reader() const { return 0; }
  virtual std::shared_ptr<const OutputReader> choose_reader(const std::vector<Printed>& /*probes*/,
                                                            std::string_view /*source*/) const {
    return nullptr;
  }
  /// A reader that forgives no slip, if these outputs have too many for rounding; else null.
  virtual std::shared_ptr<const OutputReader> without_slips(const std::vector<Printed>& /*sample*/,
                                                            const OutputStyle& /*style*/) const {
    return nullptr;
  }
  /// The guess that it took to read this output, as a list for a person.
  virtual std::string guess_in(const Printed& /*printed*/, const OutputStyle& /*style*/) const { return ""; }
  /// Whether an answer says more than a program would that had read nothing.
  virtual bool is_telling(const Answer& /*answer*/) const { return true; }
};

/// The text in UTF-8, with no white space at the end of a line or of the text.
std::string exact_form(std::string_view output);

}  // namespace gabarito::inline exercise
