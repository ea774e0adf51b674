#include "harness/report/view.hpp"

#include <algorithm>

#include "harness/report/place.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

constexpr std::size_t most_input_shown = 600;
constexpr std::size_t most_input_lines = 60;
constexpr std::size_t most_breaches_shown = 12;
constexpr std::size_t most_files_shown = 20;

ExampleView example_view(const Failure& failure, const Phrasebook& say) {
  const Example& example = *failure.example;
  if (!example.program.empty())
    return {.story = {},
            .input = example.program + (example.remark ? say(*example.remark) : ""),
            .shows_input = true};
  std::size_t shown_bytes = most_input_shown;
  for (std::size_t line = 0, end = 0; line < most_input_lines && end != std::string::npos; ++line) {
    end = example.input.find('\n', end + 1);
    if (line + 1 == most_input_lines && end != std::string::npos)
      shown_bytes = std::min(shown_bytes, end + 1);
  }
  ExampleView view{example.explanation,
                   example.input.substr(0, shown_bytes) + (example.input.size() > shown_bytes ? "…" : "")};
  view.shows_input = view.story.empty() || view.story.back().text.key == "folder.drawing";
  // An input that is not legal has no answer. A legal one may have an empty answer.
  const bool is_misanswered =
      failure.verdict == Verdict::wrong_answer || failure.verdict == Verdict::wrong_format;
  if (!example.expected.empty() || is_misanswered) view.outputs = outputs_view(failure, say);
  // Where the wrong values of a short output are marked in place, the two columns say it all.
  const bool is_plain =
      view.outputs && view.outputs->expected.size() <= 3 &&
      view.outputs->expected.size() == view.outputs->actual.size() &&
      std::ranges::any_of(view.outputs->actual, &OutputLine::differs) &&
      std::ranges::all_of(example.differences, [](const Difference& one) { return one.actual.has_value(); });
  if (!example.actual.empty() && !is_plain) view.differences = differences_view(example, say);
  for (std::size_t index = 0; index < view.story.size(); ++index) {
    const auto& [text, rule, grid] = view.story[index];
    const auto number = text.arguments.find("number");
    if (!grid && number != text.arguments.end() && number->second == std::to_string(example.deciding_turn))
      view.deciding = index;
  }
  view.contrast = example.contrast;
  view.nearest = nearest_view(failure, say);
  return view;
}

/// Breaches of a ban come one for each place, and are shown as one.
std::vector<FailureView> failures_view(const std::vector<Failure>& failures, const std::string& exercise,
                                       const Phrasebook& say) {
  std::vector<FailureView> views;
  std::size_t breaches = 0;
  std::size_t first_breach = 0;
  for (const Failure& failure : failures) {
    const bool is_breach = failure.verdict == Verdict::forbidden_construct;
    if (is_breach && ++breaches == 1) first_breach = views.size();
    if (!is_breach || breaches == 1) {
      views.push_back(view_of(failure, exercise, say));
    } else if (breaches <= most_breaches_shown) {
      views[first_breach].account.push_back(say(failure.account.front()));
    }
  }
  if (breaches > most_breaches_shown)
    views[first_breach].account.push_back(
        say("report.more-breaches", {{"count", std::to_string(breaches - most_breaches_shown)}}));
  std::ranges::stable_partition(views, [](const FailureView& view) {
    return !view.failure->account.empty() && view.failure->account.front().key == "account.mend-first";
  });
  return views;
}

std::string file_list(std::vector<std::string> files, const Phrasebook& say) {
  const std::size_t more = files.size() - std::min(files.size(), most_files_shown);
  files.resize(files.size() - more);
  const std::string list = text::to_utf8(text::join(files, ", "));
  return more == 0 ? list : say("report.more-files", {{"files", list}, {"count", std::to_string(more)}});
}

/// In a result without marks, the sentence that says why a rule is charged moves from its failure to its
/// deduction.
std::string take_grounds(std::vector<FailureView>& failures, const std::string& rule, const Phrasebook& say) {
  for (FailureView& view : failures) {
    if (view.failure->rule != rule) continue;
    for (const Message& message : view.failure->account) {
      if (!message.key.starts_with("grounds.")) continue;
      std::erase(view.account, say(message));
      return " " + say(message);
    }
    if (!view.failure->mistake.empty()) return " " + say("grounds.named");
  }
  return "";
}

/// Each broken rule has a line, with what it rests on. The rules that could not be seen share the last.
void add_deductions(const Result& result, const Phrasebook& say, ResultView& view) {
  std::vector<std::string> unseen;
  int unseen_points = 0;
  for (auto [points, reason, rule] : result.deductions) {
    if (reason.key == "deduction.hidden") {
      unseen.push_back(rule);
      unseen_points += points;
      continue;
    }
    reason.arguments.insert({{"rule", rule}, {"title_keys", result.exercise + ".title." + rule}});
    std::string words = say(reason);
    const auto mark = std::ranges::find(result.marks, rule, &Mark::rule);
    if (mark != result.marks.end()) {
      words += " " + say("marks.in-brief",
                         {{"passed", tests_passed(*mark, say)}, {"count", std::to_string(mark->tests)}});
    } else if (!rule.empty()) {
      words += take_grounds(view.failures, rule, say);
    }
    view.deductions.emplace_back(points, std::move(words));
  }
  if (unseen.empty()) return;
  view.deductions.emplace_back(unseen_points, say("deduction.hidden", {{"rule", text::join(unseen, ", ")}}));
}

}  // namespace

std::string heading_of(const Failure& failure, const Phrasebook& say) {
  const auto says = [&](std::string_view key) {
    return std::ranges::any_of(failure.account,
                               [&](const Message& line) { return line.key.starts_with(key); });
  };
  if (failure.verdict != Verdict::crash) return say("heading." + std::string(name_of(failure.verdict)));
  if (says("account.exit-status")) return say("heading.gives-up");
  // Only the sanitizers and a bad address show a fault against the language.
  const bool is_undefined = says("account.segfault") || (says("finding.") && !says("finding.aborted"));
  return say(is_undefined ? "heading.crash" : "heading.stops");
}

std::string title_of(const Failure& failure, const std::string& exercise, const Phrasebook& say) {
  if (failure.verdict == Verdict::other_reading || failure.rule.empty()) return heading_of(failure, say);
  return say(exercise + ".title." + failure.rule);
}

FailureView view_of(const Failure& failure, const std::string& exercise, const Phrasebook& say) {
  return {&failure,
          title_of(failure, exercise, say),
          say.each(failure.account),
          text::to_utf8(failure.errors),
          failure.example ? std::optional(example_view(failure, say)) : std::nullopt,
          place_view(failure, say),
          when_sentences(failure, say),
          failure.trace ? std::optional(trace_view(*failure.trace, say)) : std::nullopt};
}

ResultView view_of(const Result& result, const Phrasebook& say) {
  ResultView view{.failures = failures_view(result.failures, result.exercise, say),
                  .advice = failures_view(result.advice, result.exercise, say),
                  .marks = score_table(result, say),
                  .notes = say.each(result.notes)};
  if (!result.score && !view.notes.empty()) {
    view.summary = view.notes.front();
    view.notes.erase(view.notes.begin());
  } else if (result.cases > 0) {
    view.summary = say(result.verdict == Verdict::accepted ? "report.all-right" : "report.cases",
                       {{"count", std::to_string(result.cases)}, {"seed", std::to_string(result.seed)}});
  }
  if (!result.judged_files.empty())
    view.files.push_back(say("report.judged", {{"files", file_list(result.judged_files, say)}}));
  if (!result.ignored_files.empty())
    view.files.push_back(say("report.ignored", {{"files", file_list(result.ignored_files, say)}}));
  add_deductions(result, say, view);
  return view;
}

std::string gist_of(const Failure& failure, const std::string& exercise, const Phrasebook& say) {
  for (const std::string& start :
       {exercise + ".mistake.", std::string("account.other-reading"), std::string("finding.")}) {
    for (const Message& sentence : failure.account) {
      if (sentence.key.starts_with(start)) return say(sentence);
    }
  }
  if (failure.verdict == Verdict::wrong_answer) {
    const std::string title = title_of(failure, exercise, say);
    return failure.rule.empty() ? title : say("publish.breaks", {{"title", title}});
  }
  return heading_of(failure, say);
}

std::string verdict_in_words(Verdict verdict, const Phrasebook& say) {
  return say("verdict." + std::string(name_of(verdict)));
}

}  // namespace gabarito::report
