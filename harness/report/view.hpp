// What a student is shown of a result, in words. The renderers only lay it out.
#pragma once

#include "harness/data/phrasebook.hpp"
#include "harness/exercise/result.hpp"
#include "harness/report/score_table.hpp"
#include "harness/report/trace.hpp"
#include "harness/report/when.hpp"

namespace gabarito::report {

struct ExampleView {
  Explanation story;
  /// Its start, if it is long.
  std::string input;
  std::optional<OutputsView> outputs{};
  std::vector<OutputLine> differences{};
  /// The story does not tell all of the input, so its text stands there too.
  bool shows_input = false;
  /// The index of the story's sentence on the deciding turn.
  std::optional<std::size_t> deciding{};
  /// The right answer and the program's, drawn, and what was seen of the deciding turn.
  Explanation contrast{};
  std::optional<NearestView> nearest{};
};

struct CodeLine {
  int number = 0;
  std::string text;
  bool marked = false;
};

/// Where a fault is.
struct PlaceView {
  std::vector<std::string> account{};
  std::vector<CodeLine> code{};
  /// The lines that the mending edit changes, as it leaves them.
  std::vector<CodeLine> mended{};
};

struct FailureView {
  /// For its rule, its commands and the bytes of its input.
  const Failure* failure;
  std::string title;
  std::vector<std::string> account{};
  std::string errors{};
  std::optional<ExampleView> example{};
  PlaceView place{};
  /// What the failing cases share, and then the counts behind that.
  std::vector<std::string> when{};
  std::optional<TraceView> trace{};
};

struct ResultView {
  /// How many cases ran, or why it was not checked.
  std::string summary{};
  /// Which files were judged, and which were not.
  std::vector<std::string> files{};
  std::vector<FailureView> failures{};
  std::vector<FailureView> advice{};
  std::optional<ScoreTable> marks{};
  /// The points lost and their reason. A report shows them only where it has no `marks`.
  std::vector<std::pair<int, std::string>> deductions{};
  std::vector<std::string> notes{};
};

/// What happened, in one sentence.
std::string heading_of(const Failure& failure, const Phrasebook& say);

/// The rule's title; for a failure that has no rule, what happened.
std::string title_of(const Failure& failure, const std::string& exercise, const Phrasebook& say);

/// The mistake, if it has a name; otherwise the rule that is broken, or what happened.
std::string gist_of(const Failure& failure, const std::string& exercise, const Phrasebook& say);
std::string verdict_in_words(Verdict verdict, const Phrasebook& say);

/// A view points into what it is made from.
FailureView view_of(const Failure& failure, const std::string& exercise, const Phrasebook& say);
ResultView view_of(const Result& result, const Phrasebook& say);

}  // namespace gabarito::report
