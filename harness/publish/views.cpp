#include "harness/publish/views.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/data/version.hpp"
#include "harness/publish/table.hpp"
#include "harness/publish/wording.hpp"
#include "harness/report/comparison.hpp"
#include "harness/report/text.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish {
namespace {

constexpr std::size_t widest_line = 200;
constexpr std::size_t most_input_shown = 2000;

/// On a chequered grid, the parity of the dark squares. A cell with a piece does not tell its own shade.
std::optional<std::size_t> dark_parity(const Grid& grid) {
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    for (std::size_t column = 0; column < grid.rows[row].size(); ++column) {
      if (grid.rows[row][column].style == "dark") return (row + column) % 2;
    }
  }
  return std::nullopt;
}

View grid_view(const Grid& grid) {
  const std::optional<std::size_t> parity = dark_parity(grid);
  View rows = View::array();
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    View cells = View::array();
    for (const Cell& cell : grid.rows[row]) {
      const bool is_piece = !cell.style.empty() && cell.style != "dark" && cell.style != "light";
      cells.push_back({{"text", text::trim(cell.text)},
                       {"piece", is_piece ? cell.style : ""},
                       {"dark", parity == (row + cells.size()) % 2},
                       {"marked", cell.marked}});
    }
    rows.push_back({{"label", row < grid.row_labels.size() ? grid.row_labels[row] : ""}, {"cells", cells}});
  }
  return {{"columns", grid.column_labels},
          {"has_columns", !grid.column_labels.empty()},
          {"has_labels", !grid.row_labels.empty()},
          {"chequered", parity.has_value()},
          {"rows", rows}};
}

View lines_view(const std::vector<std::string>& lines, const std::vector<std::string>& others) {
  View view = View::array();
  for (std::size_t row = 0; row < lines.size(); ++row) {
    const bool differs =
        lines.size() == others.size() && text::trim_end(lines[row]) != text::trim_end(others[row]);
    view.push_back({{"text", text::clip(lines[row], widest_line)}, {"differs", differs}});
  }
  return view;
}

View outputs_view(const Failure& failure, const Phrasebook& say) {
  const auto [expected, actual, left_out, marks_blanks] = report::compare(failure);
  std::string remark;
  if (left_out > 0) remark = say("report.lines-left-out", {{"count", std::to_string(left_out)}});
  if (actual.empty())
    remark = say(failure.verdict >= Verdict::wrong_answer ? "report.no-output" : "report.no-answer");
  return {{"expected", lines_view(expected, actual)},
          {"actual", lines_view(actual, expected)},
          {"remark", remark},
          {"legend", marks_blanks ? say("report.blank-marks") : ""}};
}

View example_view(const Failure& failure, const Occasion& occasion) {
  const Phrasebook& say = occasion.say;
  const Example& example = *failure.example;
  View view{{"blocks", View::array()},
            {"differences", View::array()},
            {"outputs", example.expected.empty() ? View() : outputs_view(failure, say)},
            {"input", example.input.substr(0, most_input_shown) +
                          (example.input.size() > most_input_shown ? "…" : "")},
            {"input_base64", text::base64(example.input)},
            {"input_name", (failure.rule.empty() ? std::string(name_of(failure.verdict)) : failure.rule) +
                               occasion.exercise.catalogue().extension}};
  for (const Block& block : example.explanation) {
    view["blocks"].push_back({{"text", say(block.text)},
                              {"rule", block.rule},
                              {"grid", block.grid ? grid_view(*block.grid) : View()}});
  }
  if (example.actual.empty()) return view;
  const auto shown = [&](const std::string& value) {
    return value.empty() ? say("report.nothing") : text::clip(value, widest_line);
  };
  for (const auto& [part, expected, actual] : example.differences) {
    view["differences"].push_back(
        say(actual ? "report.difference" : "report.not-found",
            {{"part_keys", part}, {"expected", shown(expected)}, {"actual", shown(actual.value_or(""))}}));
  }
  return view;
}

}  // namespace

View failure_view(const Failure& failure, const Occasion& occasion) {
  View account = View::array();
  for (const Message& sentence : failure.account) account.push_back(occasion.say(sentence));
  return {{"rule", failure.rule},
          {"title", report::title_of(failure, occasion.exercise.catalogue().id, occasion.say)},
          {"account", account},
          {"errors", text::to_utf8(failure.errors)},
          {"example", failure.example ? example_view(failure, occasion) : View()}};
}

View standing_view(const Result& result, const Student& student, const Phrasebook& say) {
  const std::optional<double> grade = student.grade();
  return {{"name", text::printable(student.name)},
          {"verdict", verdict_in_words(result.verdict, say)},
          {"verdict_id", name_of(result.verdict)},
          {"score", result.score ? View(*result.score) : View()},
          {"grade", grade ? decimal(*grade, decimal_point(say.language())) : ""},
          {"decision", student.decision ? View{{"reason", student.decision->reason}} : View()}};
}

View status_view(RuleStatus rule_status, const Phrasebook& say) {
  const std::string status(name_of(rule_status));
  return {{"status", status},
          {"status_word", say("rule-status." + status)},
          {"status_sign", say("rule-sign." + status)}};
}

View settings_view(const Occasion& occasion) {
  const Settings& settings = occasion.settings;
  const Phrasebook& say = occasion.say;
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
