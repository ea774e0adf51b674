#include "harness/report/score_table.hpp"

#include <algorithm>
#include <cmath>

#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

constexpr int whole_score = 100;

std::string out_of(std::size_t count, const Phrasebook& say) {
  return say("marks.of", {{"count", std::to_string(count)}});
}

bool is_flawless(const Mark& mark) {
  return mark.failed == 0 && mark.excused == 0 && mark.passed >= static_cast<double>(mark.tests);
}

/// At least so many showed nothing. It is exact for a whole rule, but a partial one's tests may pass in part.
std::size_t silent_tests(const Mark& mark) {
  return mark.tests - std::min(mark.tests, mark.failed + static_cast<std::size_t>(std::ceil(mark.passed)));
}

std::string remark_on(const Mark& mark, const Phrasebook& say) {
  std::vector<std::string> parts;
  const auto add = [&](const char* key, std::size_t count) {
    if (count > 0) parts.push_back(say(key, {{"count", std::to_string(count)}}));
  };
  if (!mark.partial && silent_tests(mark) > 0) {
    add("marks.failed", mark.failed);
    add("marks.silent", silent_tests(mark));
  } else if (mark.failed == 0 && silent_tests(mark) > 0) {
    parts.push_back(say("marks.rest-silent"));
  }
  add("marks.excused", mark.excused);
  return parts.empty() ? "" : "(" + text::join(parts, ", ") + ")";
}

/// An exercise has this message for a rule whose tests are not inputs with controls.
std::string own_tests_key(const Mark& mark, const std::string& exercise, const Phrasebook& say) {
  const std::string key = exercise + ".tests." + mark.rule;
  return say.entries().contains(key) ? key : "";
}

/// How points are earned, if any of the marks `in_question` has some.
void explain_points(ScoreTable& table, const std::vector<Mark>& marks, const std::vector<Mark>& in_question,
                    const Phrasebook& say) {
  if (std::ranges::none_of(in_question, [](const Mark& mark) { return mark.points > 0; })) return;
  bool has_whole = false;
  bool has_partial = false;
  for (std::size_t index = 0; index < marks.size(); ++index) {
    if (marks[index].points == 0 || marks[index].tests == 0) continue;
    table.rows[index].is_starred = marks[index].partial;
    (marks[index].partial ? has_partial : has_whole) = true;
  }
  if (has_partial) table.legend.push_back(say("marks.legend.partial"));
  const auto shared = std::ranges::find_if(in_question, [](const Mark& mark) {
    return mark.partial && mark.passed > 0 && mark.earned < mark.points;
  });
  if (shared != in_question.end())
    table.legend.back() += " " + say("marks.legend.share", {{"rule", shared->rule},
                                                            {"points", std::to_string(shared->points)},
                                                            {"passed", tests_passed(*shared, say)},
                                                            {"tests", std::to_string(shared->tests)},
                                                            {"earned", std::to_string(shared->earned)}});
  if (has_whole)
    table.legend.push_back(say(has_partial ? "marks.legend.others-whole" : "marks.legend.whole"));
}

/// The rules with what they are worth, and the legend of those `in_question`.
ScoreTable table_of_rules(const std::vector<Mark>& marks, const std::vector<Mark>& in_question,
                          const std::string& exercise, const Phrasebook& say) {
  ScoreTable table{.total = {.title = say("marks.total")}};
  const auto has_pairs = [&](const Mark& mark) {
    return mark.tests > 0 && own_tests_key(mark, exercise, say).empty();
  };
  for (const Mark& mark : marks)
    table.rows.push_back({.rule = mark.rule, .title = say(exercise + ".title." + mark.rule)});
  if (std::ranges::any_of(in_question, has_pairs)) table.legend.push_back(say("marks.legend.test"));
  explain_points(table, marks, in_question, say);
  for (const Mark& mark : marks) {
    const std::string key = own_tests_key(mark, exercise, say);
    const auto add = [&](const std::string& sentence) {
      table.legend.push_back(say(sentence, {{"rule", mark.rule}}));
    };
    if (!key.empty()) {
      if (mark.points == 0 || std::ranges::count(in_question, mark) > 0) add(key);
    } else if (mark.points == 0) {
      add("marks.legend.optional");
    } else if (mark.tests == 0) {
      add("marks.legend.no-tests");
    }
  }
  return table;
}

/// A course may give every rule a weight of 0.
void add_points_of_no_rule(ScoreTable& table, const std::vector<Mark>& marks, const Phrasebook& say) {
  int left = whole_score;
  for (const Mark& mark : marks) left -= mark.points;
  if (left > 0) table.rows.push_back({.title = say("marks.given"), .points = {std::to_string(left)}});
}

RuleStatus status_in(const Result& result, const Mark& mark) {
  const RuleStatus status = status_of(mark.rule, result);
  return mark.failed > 0 && status != RuleStatus::noted ? RuleStatus::failed : status;
}

}  // namespace

std::string tests_passed(const Mark& mark, const Phrasebook& say) {
  const auto tenths = std::llround(mark.passed * 10);
  const std::string whole = std::to_string(tenths / 10);
  return tenths % 10 == 0 ? whole
                          : say("marks.decimal", {{"whole", whole}, {"tenths", std::to_string(tenths % 10)}});
}

std::optional<ScoreTable> score_table(const Result& result, const Phrasebook& say) {
  const auto takes_all = [](const Deduction& deduction) {
    return deduction.reason.key == "deduction.compile-error" ||
           deduction.reason.key == "deduction.never-changes";
  };
  if (!result.score || result.marks.empty() || std::ranges::any_of(result.deductions, takes_all))
    return std::nullopt;
  std::vector<Mark> flawed = result.marks;
  std::erase_if(flawed, is_flawless);
  ScoreTable table = table_of_rules(result.marks, flawed, result.exercise, say);
  table.tests_heading = say("marks.tests-passed");
  table.points_heading = say("marks.points");
  for (std::size_t index = 0; index < result.marks.size(); ++index) {
    const Mark& mark = result.marks[index];
    ScoreRow& row = table.rows[index];
    row.status = status_in(result, mark);
    row.tests = mark.tests == 0 ? Figure{"–"} : Figure{tests_passed(mark, say), out_of(mark.tests, say)};
    row.points = {std::to_string(mark.earned), out_of(static_cast<std::size_t>(mark.points), say)};
    row.remark = remark_on(mark, say);
  }
  add_points_of_no_rule(table, result.marks, say);
  for (const auto& [points, reason, rule] : result.deductions) {
    if (rule.empty()) table.rows.push_back({.title = say(reason), .points = {std::to_string(-points)}});
  }
  table.total.points = {std::to_string(*result.score), out_of(whole_score, say)};

  const auto explain = [&](const char* key, const auto& applies) {
    if (std::ranges::any_of(flawed, applies)) table.legend.push_back(say(key));
  };
  explain("marks.legend.in-part", [](const Mark& mark) { return mark.passed != std::floor(mark.passed); });
  explain("marks.legend.silent", [](const Mark& mark) { return silent_tests(mark) > 0; });
  explain("marks.legend.excused", [](const Mark& mark) { return mark.excused > 0; });
  return table;
}

ScoreTable blank_score_table(const std::vector<Mark>& marks, const std::string& exercise,
                             const Phrasebook& say) {
  ScoreTable table = table_of_rules(marks, marks, exercise, say);
  table.tests_heading = say("marks.tests");
  table.points_heading = say("marks.points");
  for (std::size_t index = 0; index < marks.size(); ++index) {
    table.rows[index].tests = {marks[index].tests == 0 ? "–" : std::to_string(marks[index].tests)};
    table.rows[index].points = {std::to_string(marks[index].points)};
  }
  add_points_of_no_rule(table, marks, say);
  table.total.points = {std::to_string(whole_score)};
  return table;
}

RuleStatus status_of(const std::string& rule, const Result& result) {
  const auto found = std::ranges::find(result.rules, rule, &RuleResult::id);
  return found == result.rules.end() ? RuleStatus::untested : found->status;
}

}  // namespace gabarito::report
