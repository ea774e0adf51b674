#include "harness/publish/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/data/version.hpp"
#include "harness/gradebook/lateness.hpp"
#include "harness/sheets/table.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish {

std::string likeness_in_words(const gradebook::Student& student, const Phrasebook& say) {
  if (student.is_like_reference) return say("publish.like-reference");
  return student.likeness == 0 ? ""
                               : say("publish.like-group", {{"number", std::to_string(student.likeness)}});
}

std::vector<std::string> findings_of(const Result& result, const Phrasebook& say) {
  if (!result.score && !result.notes.empty()) return {say(result.notes.front())};
  std::vector<std::string> findings;
  for (const Failure& failure : result.failures) {
    std::string finding =
        (failure.rule.empty() ? "" : failure.rule + ": ") + report::gist_of(failure, result.exercise, say);
    if (std::ranges::find(findings, finding) == findings.end()) findings.push_back(std::move(finding));
  }
  return findings;
}

std::string comment_on(const Result& result, const gradebook::Student& student, const Phrasebook& say) {
  std::vector<std::string> parts{report::verdict_in_words(result.verdict, say) + "."};
  if (result.score) parts.push_back(say("publish.score", {{"score", std::to_string(*result.score)}}));
  for (const auto& [points, reason] : report::view_of(result, say).deductions)
    parts.push_back("(−" + std::to_string(points) + ") " + reason);
  if (const gradebook::Grant* grant = student.graded().grant)
    parts.push_back(gradebook::grant_in_words(grant, say));
  if (student.late) parts.push_back(gradebook::lateness_in_words(student, say));
  if (student.decision) {
    parts.push_back(say("publish.decided", {{"grade", sheets::decimal(student.decision->grade, say)}}));
    if (!student.decision->reason.empty())
      parts.push_back(gradebook::reason_in_words(student.decision->reason, say));
  }
  return text::join(parts, " ");
}

View standing_view(const Result& result, const gradebook::Student& student, const Phrasebook& say) {
  const std::optional<double> grade = student.grade();
  return {{"name", text::printable(student.name)},
          {"verdict", report::verdict_in_words(result.verdict, say)},
          {"verdict_id", name_of(result.verdict)},
          {"score", result.score ? View(*result.score) : View()},
          {"grade", grade ? sheets::decimal(*grade, say) : ""},
          {"granted", gradebook::grant_in_words(student.graded().grant, say)},
          {"late", gradebook::lateness_in_words(student, say)},
          {"is_penalised", student.graded().penalty > 0},
          {"decision", student.decision ? View{{"reason", student.decision->reason}} : View()}};
}

View settings_view(const ClassContext& context) {
  const Settings& settings = context.settings;
  const Phrasebook& say = context.say;
  View list = View::array();
  const auto add = [&](const std::string& key, const std::string& value) {
    if (!value.empty()) list.push_back({{"label", say(key)}, {"value", value}});
  };
  std::vector<std::string> readings;
  for (const auto& [key, value] : settings.readings)
    readings.push_back(key + "=" + (settings.open_readings.contains(key) ? "any" : value));
  add("record.version", "Gabarito " + std::string(version()));
  add("record.seed", std::to_string(settings.seed));
  add("record.limits", say("record.limits-are", {{"seconds", fmt::format("{}", settings.time_limit)},
                                                 {"mib", std::to_string(settings.memory_mib)}}));
  add("record.output", say(settings.output == OutputMode::exact ? "handout.exact" : "handout.values"));
  add("record.readings", text::join(readings, ", "));
  add("record.enforced", text::join({settings.enforced.begin(), settings.enforced.end()}, ", "));
  return list;
}

}  // namespace gabarito::publish
