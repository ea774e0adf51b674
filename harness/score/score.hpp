// From what each rule's tests showed to the score: see docs/reference/judging.md.
// Nothing here runs a program.
#pragma once

#include <map>
#include <set>
#include <string>

#include "harness/exercise/result.hpp"
#include "harness/exercise/settings.hpp"

namespace gabarito::score {

/// For a failing case where the teacher's own rules have all the points, and none of them covers it.
inline constexpr int least_loss = 5;

/// How one rule's tests came out. Those that neither passed nor failed showed nothing, or were not run.
struct Count {
  std::size_t tests = 0;
  /// Input and control are right. Where an answer has a fixed number of values, a test may pass in part.
  double passed = 0;
  /// The control is right and the input is not.
  std::size_t failed = 0;
  /// Of those passed, the ones whose wrong answers a named mistake of another rule foretells.
  std::size_t excused = 0;
};
using Counts = std::map<std::string, Count>;

struct Evidence {
  Counts counts{};
  /// The rules without tests that were looked into, such as an advisory one.
  std::set<std::string> tried{};
  bool never_changes = false;
  /// A crash follows a right answer, or a sanitizer finds an error in a run that gives one.
  bool has_memory_error = false;
};

Mark mark_of(const RuleInfo& rule, int points, const Count& count);

/// Sorts the result's failures, gravest first, and sets its verdict, marks, rules, deductions and score. A
/// failure that none of its rule's tests shows becomes one more test of that rule.
void assign(Result& result, const Evidence& evidence, const Catalogue& catalogue, const Settings& settings);

/// Whether a program does so much worse on tests that it could not have known than on the public ones that
/// chance cannot explain it: by 2√n of n fresh tests, in one rule or in all together.
bool looks_memorised(const Counts& known, const Counts& fresh);

}  // namespace gabarito::score
