#include "harness/report/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "harness/report/when.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

using Json = nlohmann::ordered_json;

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

void add_when(Json& json, const Failure& failure, const Phrasebook& say) {
  const std::optional<Example>& nearest = failure.nearest_passing;
  const std::optional<Example>& example = failure.example;
  json["when"] = or_null(text::join(when_sentences(failure, say), " "));
  json["nearest_passing"] =
      nearest ? Json{{"input_base64", text::base64(nearest->input)}, {"expected", nearest->expected}}
              : Json();
  json["deciding_turn"] = example && example->deciding_turn > 0 ? Json(example->deciding_turn) : Json();
  json["program"] =
      example ? or_null(example->program + (example->remark ? say(*example->remark) : "")) : Json();
  json["lines_before"] = example ? Json(example->lines_before) : Json();
  json["differences"] = Json::array();
  if (!example) return;
  for (const auto& [part, expected, actual] : example->differences) {
    json["differences"].push_back(
        {{"part", part.substr(part.rfind('.') + 1)}, {"expected", expected}, {"actual", or_null(actual)}});
  }
}

Json trace_to_json(const Trace& trace, const Phrasebook& say) {
  Json steps = Json::array();
  for (const TraceStep& step : trace.steps) {
    Json changes = Json::array();
    for (const auto& [name, value] : step.changes) changes.push_back({{"name", name}, {"value", value}});
    steps.push_back({{"file", step.file},
                     {"line", step.line},
                     {"code", step.code},
                     {"values", or_null(step.values)},
                     {"outcome", or_null(step.outcome)},
                     {"returned", or_null(step.returned)},
                     {"changes", changes},
                     {"printed", or_null(step.printed)},
                     {"depth", step.depth},
                     {"decides", step.decides},
                     {"fork", step.is_fork},
                     {"follows_gap", step.follows_gap}});
  }
  return {
      {"message", text::join(say.each(trace.account), " ")}, {"lead", or_null(trace.lead)}, {"steps", steps}};
}

Json failures_to_json(const std::vector<Failure>& failures, const Phrasebook& say) {
  Json list = Json::array();
  for (const Failure& failure : failures) {
    const std::optional<Example>& example = failure.example;
    std::vector<std::string> sentences = say.each(failure.account);
    for (const Message& message : failure.location.account) sentences.push_back(say(message));
    const Location& location = failure.location;
    list.push_back({{"verdict", name_of(failure.verdict)},
                    {"rule", or_null(failure.rule)},
                    {"mistake", or_null(failure.mistake)},
                    {"input_base64", example ? Json(text::base64(example->input)) : Json()},
                    {"expected", example ? or_null(example->expected) : Json()},
                    {"actual", example ? Json(example->actual) : Json()},
                    {"file", or_null(failure.file)},
                    {"line", failure.line > 0 ? Json(failure.line) : Json()},
                    {"message", text::join(sentences, " ")},
                    {"errors", or_null(failure.errors)},
                    {"saved_input", or_null(failure.saved_input)},
                    {"commands", failure.commands},
                    {"evidence", or_null(std::string(name_of(location.evidence)))},
                    {"mended", location.mended.empty()
                                   ? Json()
                                   : Json{{"first_line", location.mended_line > 0 ? location.mended_line
                                                                                  : location.first_line},
                                          {"lines", location.mended}}},
                    {"edited_lines", location.edited_lines},
                    {"trace", failure.trace ? trace_to_json(*failure.trace, say) : Json()}});
    add_when(list.back(), failure, say);
  }
  return list;
}

Json marks_to_json(const std::vector<Mark>& marks) {
  Json list = Json::array();
  for (const Mark& mark : marks) {
    const bool is_whole = mark.passed == std::floor(mark.passed);
    list.push_back({{"rule", mark.rule},
                    {"points", mark.points},
                    {"earned", mark.earned},
                    {"passed", is_whole ? Json(std::llround(mark.passed)) : Json(mark.passed)},
                    {"tests", mark.tests},
                    {"failed", mark.failed},
                    {"excused", mark.excused},
                    {"partial", mark.partial}});
  }
  return list;
}

}  // namespace

Json to_json(const Result& result, const Phrasebook& say) {
  Json rules = Json::object();
  for (const auto& [id, status] : result.rules) rules[id] = name_of(status);
  Json deductions = Json::array();
  for (const Deduction& deduction : result.deductions) {
    const std::string& key = deduction.reason.key;
    deductions.push_back({{"points", deduction.points},
                          {"rule", or_null(deduction.rule)},
                          {"reason", key.substr(key.find('.') + 1)}});
  }
  return {{"schema", json_schema},
          {"exercise", result.exercise},
          {"language", or_null(result.language)},
          {"seed", result.seed},
          {"sandbox", or_null(result.sandbox)},
          {"verdict", name_of(result.verdict)},
          {"score", or_null(result.score)},
          {"cases", result.cases},
          {"first_failing_case", or_null(result.first_failing_case)},
          {"rules", rules},
          {"marks", marks_to_json(result.marks)},
          {"failures", failures_to_json(result.failures, say)},
          {"notes", say.each(result.notes)},
          {"advice", failures_to_json(result.advice, say)},
          {"deductions", deductions},
          {"input", or_null(result.input_way)},
          {"dialogue", result.dialogue.empty() ? Json() : Json(result.dialogue)},
          {"readings", result.readings},
          {"judged_files", result.judged_files},
          {"ignored_files", result.ignored_files}};
}

std::string dump(const Json& json) { return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"; }

std::string json_text(const Result& result, const Phrasebook& say) { return dump(to_json(result, say)); }

}  // namespace gabarito::report
