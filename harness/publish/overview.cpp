#include "harness/publish/overview.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "harness/gradebook/copy_views.hpp"
#include "harness/gradebook/lateness.hpp"
#include "harness/publish/feedback.hpp"
#include "harness/publish/wording.hpp"
#include "harness/sheets/table.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish {
namespace {

/// A longer id is written upwards in the grid's heading.
constexpr std::size_t letters_in_a_column = 3;

std::string link_to(const gradebook::Student& student) {
  return text::replace_all(text::percent_encoded(feedback_path(student)), "%2F", "/");
}

std::size_t percent(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : (100 * part + whole - 1) / whole;
}

/// The bar of the histogram in which a grade counts.
std::size_t band_of(double grade) { return static_cast<std::size_t>(grade / 10); }

View distribution_view(const std::vector<gradebook::Student>& students, const Phrasebook& say) {
  std::vector<double> grades;
  std::array<std::size_t, 11> tens{};
  for (const gradebook::Student& student : students) {
    if (!student.grade()) continue;
    grades.push_back(*student.grade());
    ++tens.at(band_of(grades.back()));
  }
  View view{{"bars", View::array()}, {"mean", false}, {"median", false}};
  for (std::size_t ten = 0; ten < tens.size(); ++ten) {
    view["bars"].push_back({{"label", ten == 10 ? "100" : fmt::format("{}–{}", 10 * ten, 10 * ten + 9)},
                            {"band", ten},
                            {"count", tens[ten]},
                            {"percent", percent(tens[ten], std::ranges::max(tens))}});
  }
  if (grades.empty()) return view;
  std::ranges::sort(grades);
  const double mean = std::accumulate(grades.begin(), grades.end(), 0.0) / static_cast<double>(grades.size());
  view["mean"] = sheets::decimal(std::round(10 * mean) / 10, say);
  view["median"] = sheets::decimal((grades[grades.size() / 2] + grades[(grades.size() - 1) / 2]) / 2, say);
  return view;
}

}  // namespace

void Overview::add(const Result& result, std::size_t index) {
  const Phrasebook& say = context_.say;
  const gradebook::Student& student = students_[index];
  const std::vector<std::string> findings = findings_of(result, say);
  ++verdicts_[result.verdict];
  // The student's page may lack some of these notes.
  if (!student.grade()) unchecked_[index] = text::join(say.each(result.notes), " ");

  View row = standing_view(result, student, say);
  row.update({{"link", link_to(student)},
              {"grade_key", sheets::decimal(student.grade().value_or(-1), '.')},
              {"band", student.grade() ? View(band_of(*student.grade())) : View()},
              {"verdict_key", static_cast<int>(result.verdict)},
              {"language", result.language},
              {"likeness", likeness_in_words(student, say)},
              {"similar_to", text::printable(gradebook::some_of(student.similar_to))},
              {"outdated", student.graded().is_outdated ? say("publish.work-changed") : ""},
              {"findings", findings},
              {"groups", student.groups},
              {"one_edit", student.is_one_edit_away},
              {"rules", View::array()}});
  for (const RuleInfo& rule : context_.exercise.catalogue.rules) {
    const RuleStatus status = report::status_of(rule.id, result);
    row["rules"].push_back(report::status_view(status, say));
    const auto mark = std::ranges::find(result.marks, rule.id, &Mark::rule);
    row["rules"].back()["earned"] = mark == result.marks.end() || mark->points == 0
                                        ? ""
                                        : fmt::format("{} / {}", mark->earned, mark->points);
    RuleCount& count = rules_[rule.id];
    count.tested += status == RuleStatus::untested ? 0 : 1;
    count.broken += status == RuleStatus::failed || status == RuleStatus::noted ? 1 : 0;
    count.is_advice = count.is_advice || status == RuleStatus::noted;
  }
  rows_ += templates_.render("row", row);
}

View Overview::people(const std::vector<std::size_t>& indices) const {
  View list = View::array();
  for (const std::size_t index : indices)
    list.push_back({{"name", text::printable(students_[index].name)}, {"link", link_to(students_[index])}});
  return list;
}

/// Those who make a known mistake may still answer differently, as when some have a second fault.
View Overview::members_view(const gradebook::Group& group) const {
  const Phrasebook& say = context_.say;
  const bool is_divided =
      group.bond == gradebook::Bond::name && group.example.verdict <= Verdict::wrong_answer;
  std::map<std::size_t, std::vector<std::size_t>> by_answers;
  for (const std::size_t index : group.members)
    by_answers[is_divided ? students_[index].answers : 0].push_back(index);
  View list = View::array();
  std::vector<std::size_t> rest;
  for (const auto& [answers, members] : by_answers) {
    if (answers == 0 || members.size() == 1) {
      rest.insert(rest.end(), members.begin(), members.end());
    } else {
      list.push_back({{"label", say("page.same-answers")}, {"people", people(members)}});
    }
  }
  if (rest.empty()) return list;
  std::ranges::sort(rest);
  std::string label = list.empty() ? "" : say("page.same-mistake");
  if (group.bond != gradebook::Bond::name && rest.size() > 1)
    label = say(group.bond == gradebook::Bond::answers ? "page.same-answers" : "page.same-symptom");
  list.push_back({{"label", label}, {"people", people(rest)}});
  return list;
}

View Overview::offer_view(std::optional<std::size_t> group, const gradebook::RowForm& form) const {
  const Phrasebook& say = context_.say;
  const Offer* offer = offers_.find(group);
  if (offer == nullptr) return {};
  View changes = people(offer->members);
  for (std::size_t place = 0; const std::size_t index : offer->members) {
    const gradebook::Student& student = students_[index];
    const double grade = student.grade().value_or(0);
    changes[place++].update(
        {{"grade", sheets::decimal(grade, say)},
         {"grade_key", sheets::decimal(grade, '.')},
         {"late", gradebook::lateness_in_words(student, say)},
         {"late_cost", sheets::decimal(student.late_penalty.cost_of(student.late), '.')},
         {"in_percent", student.late_penalty.unit == gradebook::LatePenalty::Unit::percent},
         {"is_decided", student.decision.has_value()},
         {"has_other_fault", group && student.groups.size() > 1}});
  }
  std::vector<std::string> cells;
  cells.reserve(form.columns.size());
  for (const std::string& column : form.columns)
    cells.push_back(column == "student" ? name_of(*offer, say) : "");
  const Offer* narrowed = offers_.find(group, true);
  return {{"code", name_of(*offer, say)},
          {"narrowed", narrowed != nullptr ? name_of(*narrowed, say) : ""},
          {"columns", text::join(form.columns, " ")},
          {"separator", static_cast<int>(form.separator)},
          {"takes_comment", std::ranges::count(form.columns, "reason") > 0},
          {"line", text::join(cells, std::string(1, form.separator))},
          {"changes", changes}};
}

View Overview::one_edit_view(const gradebook::RowForm& form) const {
  const Offer* offer = offers_.find(std::nullopt);
  if (offer == nullptr) return {};
  return {{"count", context_.say("page.students", {{"count", std::to_string(offer->members.size())}})},
          {"people", people(offer->members)},
          {"offer", offer_view(std::nullopt, form)}};
}

View Overview::groups_view(const gradebook::RowForm& form) const {
  const Catalogue& catalogue = context_.exercise.catalogue;
  const Phrasebook& say = context_.say;
  std::vector<std::size_t> order(groups_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t index) { return groups_[index].members.size(); });
  View list = View::array();
  for (const std::size_t index : order) {
    const gradebook::Group& group = groups_[index];
    std::vector<std::string> rules;
    for (const RuleInfo& rule : catalogue.rules) {
      if (group.rules.contains(rule.id)) rules.push_back(rule.id);
    }
    const report::FailureView shown = report::view_of(group.example, catalogue.id, say);
    list.push_back(report::for_template(shown, catalogue.extension, say));
    // Groups without a name may have the same heading.
    list.back()["hint"] =
        group.bond == gradebook::Bond::answers && !shown.when.empty() ? shown.when.front() : "";
    list.back().update({{"id", index},
                        {"rank", list.size()},
                        {"gist", rules.size() > 1 ? say("page.several-rules")
                                                  : report::gist_of(group.example, catalogue.id, say)},
                        {"group_rules", rules},
                        {"is_first", index == order.front()},
                        {"count", say("page.students", {{"count", std::to_string(group.members.size())}})},
                        {"members", members_view(group)},
                        {"offer", offer_view(index, form)},
                        {"shown", say("page.as-shown-to", {{"student", students_[group.shown].name}})}});
  }
  return list;
}

View Overview::likeness_view() const {
  // The model solution's group is 0, and so comes first.
  std::map<std::size_t, std::vector<std::size_t>> alike;
  for (std::size_t index = 0; index < students_.size(); ++index) {
    const gradebook::Student& student = students_[index];
    if (student.is_like_reference || student.likeness != 0)
      alike[student.is_like_reference ? 0 : student.likeness].push_back(index);
  }
  View list = View::array();
  for (const auto& [number, members] : alike)
    list.push_back({{"label", likeness_in_words(students_[members.front()], context_.say)},
                    {"people", people(members)}});
  return list;
}

View Overview::rules_view() const {
  const Catalogue& catalogue = context_.exercise.catalogue;
  std::size_t most = 0;
  for (const auto& [rule, count] : rules_) most = std::max(most, count.broken);
  View list = View::array();
  for (const RuleInfo& rule : catalogue.rules) {
    const RuleCount count = rules_.contains(rule.id) ? rules_.at(rule.id) : RuleCount();
    list.push_back({{"rule", rule.id},
                    {"title", context_.say(catalogue.key("title." + rule.id))},
                    {"count", count.broken},
                    {"tested", count.tested == 0 ? View() : View(count.tested)},
                    {"is_advice", count.is_advice},
                    {"percent", percent(count.broken, most)}});
  }
  return list;
}

View Overview::regrade_view(const std::optional<gradebook::Overrides>& overrides,
                            const std::string& new_overrides) const {
  if (students_.empty() || context_.regrade.empty()) return {};
  const Phrasebook& say = context_.say;
  // The example changes no grade, so it does no harm if it is copied as it is.
  const gradebook::Student& student = *std::ranges::max_element(students_, {}, &gradebook::Student::grade);
  const std::string example =
      sheets::csv_line({say("column.student"), say("column.grade"), say("column.reason")}, ';') +
      sheets::csv_line({student.name, student.grade() ? sheets::decimal(*student.grade(), say) : "",
                        say("page.example-reason")},
                       ';');
  return {{"where", overrides ? say("page.regrade-add", {{"path", overrides->path}})
                              : say("page.regrade-start", {{"path", new_overrides}})},
          {"new_file", overrides ? "" : text::replace_all(example, "\r\n", "\n")},
          {"commands", text::join(context_.regrade, "\n")}};
}

std::string Overview::html(const std::vector<Message>& warnings,
                           const std::optional<gradebook::Overrides>& overrides,
                           const std::string& new_overrides) const {
  const Phrasebook& say = context_.say;
  const gradebook::RowForm form = overrides ? overrides->form : gradebook::RowForm();
  View view = distribution_view(students_, say);
  view.update(
      {{"exercise", say(context_.exercise.catalogue.key("name"))},
       {"total", students_.size()},
       {"accepted", verdicts_.contains(Verdict::accepted) ? verdicts_.at(Verdict::accepted) : 0},
       {"ungraded", unchecked_.size()},
       {"groups", groups_view(form)},
       {"one_edit", one_edit_view(form)},
       {"seeks_no_edit", context_.settings.reveal == Reveal::case_alone},
       {"offer_where", say("page.offer-where", {{"path", overrides ? overrides->path : new_overrides}})},
       {"likeness", likeness_view()},
       {"rules", rules_view()},
       {"record", settings_view(context_)},
       {"has_rules", !context_.exercise.catalogue.rules.empty()},
       {"regrade", regrade_view(overrides, new_overrides)},
       {"table_rows", rows_}});
  for (const auto& [verdict, count] : verdicts_)
    view["verdicts"].push_back({{"verdict_id", name_of(verdict)},
                                {"verdict", report::verdict_in_words(verdict, say)},
                                {"count", count}});
  for (Message warning : warnings) {
    // A page has room for everybody.
    if (warning.arguments.contains("all_names")) warning.arguments["names"] = warning.arguments["all_names"];
    view["warnings"].push_back(say(warning));
  }
  for (const auto& [index, reason] : unchecked_)
    view["unchecked"].push_back({{"people", people({index})}, {"reason", reason}});
  for (const RuleStatus status :
       {RuleStatus::passed, RuleStatus::failed, RuleStatus::noted, RuleStatus::untested})
    view["signs"].push_back(report::status_view(status, say));
  std::size_t longest_id = 0;
  for (const RuleInfo& rule : context_.exercise.catalogue.rules)
    longest_id = std::max(longest_id, rule.id.size());
  view["longest_id"] = longest_id;
  view["has_word_ids"] = longest_id > letters_in_a_column;
  view["has_likeness"] = !view["likeness"].empty();
  view["has_unchecked"] = !unchecked_.empty();
  view["has_warnings"] = !warnings.empty();
  std::size_t in_pairs = 0;
  for (const gradebook::Student& student : students_) in_pairs += student.similar_to.size();
  view["copies_link"] = copies_list_path;
  view["pairs"] = in_pairs == 0 ? "" : say("copies.pairs", {{"count", std::to_string(in_pairs / 2)}});
  view["needs_attention"] =
      in_pairs > 0 || !view["likeness"].empty() || !unchecked_.empty() || !warnings.empty();
  return templates_.render("report", view);
}

}  // namespace gabarito::publish
