#pragma once

#include <deque>
#include <unordered_map>

#include "harness/explain/explain.hpp"

namespace gabarito::explain::when {

/// What counts as failing, in a statement about one fault.
enum class Scope : std::uint8_t {
  /// Any wrong answer, crash or hang.
  program,
  /// Those that the fault's named mistake would have by itself.
  mistake,
  form,
  /// A crash that an ordinary build hides, or that follows the answer.
  memory,
};

/// `unclear` is a case that another fault spoils.
enum class Sign : std::uint8_t { passes, fails, unclear };

struct Seen {
  CasePtr test;
  Sign sign;
  /// No fault shows in its answer.
  bool is_right;
};

/// What is known of one fault, and a budget of runs to learn more. No input is run twice.
class Runs {
 public:
  /// Starts with the fault's own case, and the examination's.
  Runs(Subject& subject, const Examination& examination, const Fault& fault, Scope scope, std::size_t budget);

  const Exercise& exercise() const { return subject_.exercise(); }
  std::size_t jobs() const { return subject_.context().jobs; }
  const Readings& readings() const { return readings_; }
  /// Its items stay in place as it grows.
  const std::deque<Seen>& seen() const { return seen_; }
  /// Whether each failure takes as long as a limit, so that there must be few.
  bool is_costly() const { return fault_.trial.is_costly(); }

  const Seen* find(const Input& input) const;
  /// Null if the oracle refuses the input, or if the budget is spent.
  const Seen* run(const InputPtr& input);
  /// How the program does on `test` when it is given `text` instead, which need not be a legal input.
  Sign run_in_place_of(const CasePtr& test, std::string text);
  bool is_spent() const { return left_ == 0 || costly_left_ == 0; }

  /// Whether the program's source has this decimal, with or without its last zeros.
  bool source_holds(std::string_view decimal) const;

  /// Null unless the text is a legal input.
  InputPtr decoded(const std::string& text) const;
  /// Input `index` of a seed that the examination did not use; null if it is far longer than the fault needs.
  InputPtr fresh(std::size_t index) const;
  /// Legal inputs that differ from this one in little.
  std::vector<InputPtr> neighbours(const Input& input) const;
  /// The legal inputs that come from writing one number in place of another.
  std::vector<InputPtr> rewritten(const Input& input, std::int64_t from, std::int64_t to) const;

 private:
  Sign sign_of(const Trial& trial) const;
  const Seen* add(const Trial& trial);

  Subject& subject_;
  const Readings& readings_;
  const Fault& fault_;
  Scope scope_;
  std::size_t left_;
  std::size_t costly_left_;
  std::deque<Seen> seen_;
  std::unordered_map<std::size_t, const Seen*> by_text_;
};

}  // namespace gabarito::explain::when
