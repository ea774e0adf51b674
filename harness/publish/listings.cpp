#include "harness/publish/listings.hpp"

#include <nlohmann/json.hpp>

#include "harness/data/version.hpp"
#include "harness/gradebook/lateness.hpp"
#include "harness/publish/wording.hpp"
#include "harness/report/json.hpp"
#include "harness/sheets/table.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish {

Listings::Listings(const ClassContext& context, const std::string& out_folder, bool shows_lateness)
    : context_(context),
      shows_lateness_(shows_lateness),
      results_(out_folder + "/results.json"),
      grades_(out_folder + "/grades.csv") {
  results_.write("{\n  \"schema\": " + std::to_string(report::json_schema) + ",\n  \"version\": \"" +
                 std::string(version()) + "\",\n  \"submissions\": [");
  std::vector<std::string> headings;
  for (const char* name :
       {"student", "grade", "score", "verdict", "reason", "language", "likeness", "findings"})
    headings.push_back(context.say(std::string("column.") + name));
  for (const RuleInfo& rule : context.exercise.catalogue.rules) headings.push_back(rule.id);
  if (shows_lateness_) headings.push_back(context.say("column.late"));
  grades_.write(std::string(sheets::byte_order_mark) +
                sheets::csv_line(headings, sheets::separator_for(context_.say)));
}

void Listings::add(const gradebook::Entry& entry, const gradebook::Student& student) {
  add_result(entry, student);
  add_grade(entry.result, student);
}

void Listings::add_result(const gradebook::Entry& entry, const gradebook::Student& student) {
  using Item = nlohmann::ordered_json;
  const auto or_null = [](const std::string& text) { return text.empty() ? Item() : Item(text); };
  // To the same decimals as in the sheets.
  const auto number = [](double value) { return Item::parse(sheets::decimal(value, '.')); };
  const gradebook::Graded graded = student.graded();
  Item item{{"student", student.name}};
  item.update(report::to_json(entry.result, context_.say));
  // A class's run saves no input on the disk. The student's page holds it, with the commands.
  for (const char* list : {"failures", "advice"}) {
    for (Item& failure : item[list]) {
      failure["saved_input"] = Item();
      failure["commands"] = Item::array();
    }
  }
  item["grade"] = graded.grade ? number(*graded.grade) : Item();
  item["override"] = student.decision
                         ? Item{{"grade", item["grade"]}, {"reason", or_null(student.decision->reason)}}
                         : Item();
  item["override_outdated"] = graded.is_outdated;
  item["group_score"] = graded.grant != nullptr ? Item{{"score", number(graded.grant->score)},
                                                       {"reason", or_null(graded.grant->comment)}}
                                                : Item();
  item["one_edit_away"] = student.is_one_edit_away;
  item["late"] = student.late
                     ? Item{{"seconds", student.late->seconds ? Item(*student.late->seconds) : Item()},
                            {"penalty", number(graded.penalty)}}
                     : Item();
  item["participant"] = or_null(entry.participant);
  item["team"] = student.is_team;
  item["path"] = or_null(entry.path);
  item["source_hash"] = or_null(entry.source_hash);
  item["same_tokens_group"] = student.likeness == 0 ? Item() : Item(student.likeness);
  item["same_tokens_as_reference"] = student.is_like_reference;
  item["similar_to"] = student.similar_to;
  std::string indented = std::exchange(is_first_, false) ? "" : ",";
  for (const std::string& line : text::split(report::dump(item), '\n'))
    indented.append("\n    ").append(line);
  results_.write(indented);
}

void Listings::add_grade(const Result& result, const gradebook::Student& student) {
  const Phrasebook& say = context_.say;
  std::vector<std::string> cells{
      sheets::inert(student.name),
      student.grade() ? sheets::decimal(*student.grade(), say) : "",
      result.score ? std::to_string(*result.score) : "",
      report::verdict_in_words(result.verdict, say),
      sheets::inert(student.decision ? student.decision->reason
                                     : gradebook::grant_in_words(student.graded().grant, say)),
      sheets::inert(result.language),
      likeness_in_words(student, say),
      sheets::inert(text::join(findings_of(result, say), " "))};
  for (const RuleInfo& rule : context_.exercise.catalogue.rules)
    cells.push_back(say("rule-status." + std::string(name_of(report::status_of(rule.id, result)))));
  if (shows_lateness_) cells.push_back(gradebook::lateness_in_words(student, say));
  grades_.write(sheets::csv_line(cells, sheets::separator_for(context_.say)));
}

void Listings::commit() {
  results_.write("\n  ]\n}\n");
  results_.commit();
  grades_.commit();
}

}  // namespace gabarito::publish
