#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/exercise/catalogue.hpp"
#include "harness/exercise/explanation.hpp"
#include "harness/process/files.hpp"

namespace gabarito::inline exercise {

/// Gravest first. `unchecked` stands apart: the submission could not be judged fairly, and has no score.
enum class Verdict : std::uint8_t {
  compile_error,
  crash,
  memory_limit,
  output_limit,
  time_limit,
  wrong_answer,
  other_reading,
  forbidden_construct,
  memory_leak,
  wrong_format,
  accepted,
  unchecked,
};

std::string_view name_of(Verdict verdict);

enum class RuleStatus : std::uint8_t {
  passed,
  failed,
  /// No case could show it apart from another fault, or none was run.
  untested,
  /// An advisory rule that is broken.
  noted,
};

std::string_view name_of(RuleStatus status);

struct RuleResult {
  std::string id;
  RuleStatus status = RuleStatus::untested;
  bool operator==(const RuleResult&) const = default;
};

/// A row of the table from which the score is added up.
struct Mark {
  std::string rule;
  int points = 0;
  int earned = 0;
  /// To a tenth of a test.
  double passed = 0;
  std::size_t tests = 0;
  /// Those that neither passed nor failed showed nothing, because their controls failed, or were not run.
  std::size_t failed = 0;
  /// Of those passed, the ones whose wrong answers a named mistake of another rule foretells.
  std::size_t excused = 0;
  bool partial = false;
  bool operator==(const Mark&) const = default;
};

/// A part of the answer that is not as it should be.
struct Difference {
  /// The key of the part's name.
  std::string part;
  std::string expected;
  std::optional<std::string> actual{};
  bool operator==(const Difference&) const = default;
};

/// A smallest input and what the program did with it. The texts are raw bytes.
struct Example {
  std::string input;
  std::string expected{};
  std::string actual{};
  std::vector<Difference> differences{};
  Explanation explanation{};
  /// How many lines the program printed before those of `actual`.
  std::size_t lines_before = 0;
  /// The right answer and the program's, drawn.
  Explanation contrast{};
  /// The game as it is played, with a picture for each step. Step 0 is the start, and step `n` is turn `n`.
  Explanation steps{};
  /// The turn at which the program is seen to depart from the right game; 0 if that is not known.
  std::size_t deciding_turn = 0;
  /// A case of calls, in the student's language. With a remark, its last line ends in an open comment for
  /// that.
  std::string program{};
  std::optional<Message> remark{};
  bool operator==(const Example&) const = default;
};

/// What shows a failure's line.
enum class LineEvidence : std::uint8_t { none, compiler, runtime, branch, edit, read, loop, unset, print };

/// Empty for none.
std::string_view name_of(LineEvidence evidence);

/// What is known of a failure's line.
struct Location {
  LineEvidence evidence = LineEvidence::none;
  /// Says what the evidence is. It may name several lines where it cannot choose one.
  std::vector<Message> account{};
  /// A few lines of the failure's file, from this one on.
  int first_line = 0;
  std::vector<std::string> code{};
  /// The file's lines around the edits that mend the fault, as those leave them, if the course shows that.
  std::vector<std::string> mended{};
  /// The number of the first of those, unless it is `first_line`; and of each that was changed.
  int mended_line = 0;
  std::vector<int> changed_lines{};
  /// The lines of the failure's file whose edits make the program pass every case.
  std::vector<int> edited_lines{};
  bool operator==(const Location&) const = default;
};

struct Change {
  std::string name;
  std::string value;
  bool operator==(const Change&) const = default;
};

/// One go at a statement or a condition. Its texts are raw bytes, and empty where they do not apply.
struct TraceStep {
  std::string file{};
  int line = 0;
  std::string code{};
  /// The statement or the condition, with the values that it read in place of their names.
  std::string values{};
  std::optional<bool> outcome{};
  std::string returned{};
  std::vector<Change> changes{};
  std::string printed{};
  /// Calls under way, and the number of this one among the run's.
  int depth = 0;
  int call = 0;
  /// It is the lead, or one of the few that led to it.
  bool decides = false;
  /// The nearest passing input goes the other way here, for the first time.
  bool is_fork = false;
  /// Steps before it are left out.
  bool follows_gap = false;
  bool operator==(const TraceStep&) const = default;
};

/// The run on a failure's input.
struct Trace {
  /// What is known of the wrong part of the output.
  std::vector<Message> account{};
  std::vector<TraceStep> steps{};
  /// The index of the step that printed or returned it.
  std::optional<std::size_t> lead{};
  bool operator==(const Trace&) const = default;
};

/// One fault. An empty text or a 0 means that the field does not apply.
struct Failure {
  Verdict verdict = Verdict::wrong_answer;
  std::string rule{};
  std::string mistake{};
  /// What is wrong, a sentence each.
  std::vector<Message> account{};
  std::optional<Example> example{};
  /// What the compiler or the runtime said, as raw bytes.
  std::string errors{};
  std::string file{};
  int line = 0;
  /// It shows only in a build with sanitizers.
  bool sanitized = false;
  /// Where the input is saved, and the shell commands that repeat the failure.
  std::string saved_input{};
  std::vector<std::string> commands{};
  /// What the failing cases share.
  std::vector<Message> when{};
  /// The nearest input that the program gets right.
  std::optional<Example> nearest_passing{};
  Location location{};
  std::optional<Trace> trace{};
  bool operator==(const Failure&) const = default;
};

struct Deduction {
  int points = 0;
  Message reason;
  std::string rule{};
  bool operator==(const Deduction&) const = default;
};

struct Result {
  std::string exercise;
  std::string language{};
  std::uint64_t seed = 0;
  std::string sandbox{};
  Verdict verdict = Verdict::unchecked;
  std::optional<int> score{};
  /// Generated cases that really ran, without probing and shrinking.
  std::size_t cases = 0;
  /// Counted from 1.
  std::optional<std::size_t> first_failing_case{};
  std::vector<RuleResult> rules{};
  /// Gravest first.
  std::vector<Failure> failures{};
  /// Findings that leave the verdict alone.
  std::vector<Failure> advice{};
  std::vector<Deduction> deductions{};
  /// For an unchecked submission, the reason comes first.
  std::vector<Message> notes{};
  /// How it was given its input, and under which readings it was judged.
  std::string input_way{};
  Readings readings{};
  /// The files that the failures' commands need, by their paths in the failures folder.
  std::vector<process::File> saved{};
  Dialogue dialogue{};
  /// The program's source files, its entry point first; and the other sources and the documents beside them.
  std::vector<std::string> judged_files{};
  std::vector<std::string> ignored_files{};
  /// The text of the judged files, for the page of a class's student.
  std::vector<process::File> sources{};
  /// Equal for programs that give the same wrong answers on the same cases; empty if there are none.
  std::string wrong_answers{};
  /// Empty without a score, and in a result that was stored before version 0.8.
  std::vector<Mark> marks{};
  /// One edit was found after which it passes every case. It is for the teacher, whatever a report reveals.
  bool is_one_edit_away = false;
  bool operator==(const Result&) const = default;
};

inline bool has_same_grade(const Result& one, const Result& other) {
  return one.verdict == other.verdict && one.score == other.score && one.rules == other.rules;
}

}  // namespace gabarito::inline exercise
