#include "harness/report/html.hpp"

#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "harness/data/embedded.hpp"
#include "harness/data/version.hpp"
#include "harness/report/steps.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CodeLine, number, text, marked)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TraceChange, name, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TraceRow, place, code, told, changes, call, depth, decides, is_lead,
                                   is_fork, follows_gap)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Figure, got, out_of)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Span, text, differs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(OutputLine, spans, is_remark)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(OutputsView, expected, actual, legend)

namespace {

namespace mustache = kainjow::mustache;

constexpr std::string_view pages_folder = "data/pages/";

mustache::data mustache_data(const View& view) {
  if (view.is_object()) {
    mustache::data object;
    for (const auto& [key, value] : view.items()) object[key] = mustache_data(value);
    return object;
  }
  if (view.is_array()) {
    mustache::data list(mustache::data::type::list);
    for (const View& item : view) list.push_back(mustache_data(item));
    return list;
  }
  if (view.is_number()) return view.dump();
  if (view.is_string() && !view.get_ref<const std::string&>().empty()) return view.get<std::string>();
  return view.is_boolean() && view.get<bool>();
}

/// On a chequered grid, the parity of the dark squares. A cell with a piece does not tell its own shade.
std::optional<std::size_t> dark_parity(const Grid& grid) {
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    for (std::size_t column = 0; column < grid.rows[row].size(); ++column) {
      if (grid.rows[row][column].style == "dark") return (row + column) % 2;
    }
  }
  return std::nullopt;
}

}  // namespace

View status_view(RuleStatus rule_status, const Phrasebook& say) {
  const std::string status(name_of(rule_status));
  return {{"status", status},
          {"status_word", say("rule-status." + status)},
          {"status_sign", say("rule-sign." + status)}};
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
                       {"differs", cell.differs},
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

View pictures_view(const Explanation& blocks, const Phrasebook& say) {
  View pictures = View::array();
  for (const Block& block : blocks)
    pictures.push_back({{"text", say(block.text)}, {"grid", block.grid ? grid_view(*block.grid) : View()}});
  return pictures;
}

namespace {

void add_contrast(View& example, const ExampleView& view, const Phrasebook& say) {
  for (std::size_t index = 0; index < view.story.size(); ++index)
    example["blocks"][index]["deciding"] = index == view.deciding;
  example["contrast"] = pictures_view(view.contrast, say);
  example["nearest"] = !view.nearest
                           ? View()
                           : View{{"lead", view.nearest->lead},
                                  {"inputs", view.nearest->inputs ? View(*view.nearest->inputs) : View()},
                                  {"pictures", pictures_view(view.nearest->pictures, say)}};
}

View score_row_view(const ScoreRow& row, const Phrasebook& say) {
  const std::string status(row.status ? name_of(*row.status) : "");
  return {{"rule", row.rule},
          {"title", row.title},
          {"status", status},
          {"status_word", row.status ? say("rule-status." + status) : ""},
          {"status_sign", row.status ? say("rule-sign." + status) : ""},
          {"tests", row.tests},
          {"points", row.points},
          {"is_starred", row.is_starred},
          {"remark", row.remark}};
}

}  // namespace

struct Templates::Shared {
  mustache::data data;
};

Templates::Templates(const Phrasebook& say) : shared_(std::make_unique<Shared>()) {
  View view{{"lang", say.language()}, {"version", version()}};
  for (const auto& [key, phrase] : say.entries()) {
    if (key.starts_with("page.")) view["say"][key.substr(key.find('.') + 1)] = phrase;
    if (key.starts_with("site.")) view["site"][key.substr(key.find('.') + 1)] = phrase;
  }
  for (const data::Embedded& file : data::embedded_files()) {
    if (file.path.starts_with(pages_folder))
      view[text::replace_all(std::string(file.path.substr(pages_folder.size())), ".", "-")] = file.content;
  }
  shared_->data = mustache_data(view);
}

Templates::~Templates() = default;

std::string Templates::render(const std::string& name, const View& view) const {
  mustache::mustache page{std::string(data::embedded(std::string(pages_folder) + name + ".html"))};
  page.set_custom_escape(
      [](const std::string& value) { return mustache::html_escape(text::printable_lines(value)); });
  const mustache::data own = mustache_data(view);
  mustache::context<std::string> context(&shared_->data);
  context.push(&own);
  std::string html = page.render(context);
  if (!page.is_valid()) throw std::logic_error(name + ".html: " + page.error_message());
  return html;
}

View for_template(const ScoreTable& table, const Phrasebook& say) {
  View rows = View::array();
  for (const ScoreRow& row : table.rows) rows.push_back(score_row_view(row, say));
  return {{"tests_heading", table.tests_heading},
          {"points_heading", table.points_heading},
          {"rows", rows},
          {"total", score_row_view(table.total, say)},
          {"legend", table.legend}};
}

View for_template(const FailureView& view, const std::string& extension, const Phrasebook& say) {
  const Failure& failure = *view.failure;
  View card{{"rule", failure.rule},    {"title", view.title},
            {"account", view.account}, {"when", text::join(view.when, " ")},
            {"errors", view.errors},   {"example", {}}};
  const PlaceView& place = view.place;
  card["place"] = place.account.empty() ? View()
                                        : View{{"sentences", place.account},
                                               {"code", place.code},
                                               {"has_code", !place.code.empty()},
                                               {"mended", place.mended},
                                               {"has_mended", !place.mended.empty()}};
  card["trace"] = !view.trace ? View()
                              : View{{"sentences", view.trace->account},
                                     {"rows", view.trace->rows},
                                     {"has_rows", !view.trace->rows.empty()},
                                     {"legend", view.trace->legend}};
  if (!view.example) return card;
  View& example = card["example"] = {
      {"blocks", View::array()},
      {"differences", view.example->differences},
      {"outputs", view.example->outputs ? View(*view.example->outputs) : View()},
      {"input", view.example->input},
      {"shows_input", view.example->shows_input},
      {"input_base64", text::base64(failure.example->input)},
      {"input_name",
       (failure.rule.empty() ? std::string(name_of(failure.verdict)) : failure.rule) + extension}};
  if (!failure.saved_input.empty()) example["input_name"] = process::base_name(failure.saved_input);
  example["steps"] = steps_view(*failure.example, say);
  for (const auto& [sentence, rule, grid] : view.example->story)
    example["blocks"].push_back(
        {{"text", say(sentence)}, {"rule", rule}, {"grid", grid ? grid_view(*grid) : View()}});
  add_contrast(example, *view.example, say);
  return card;
}

View for_template(const ResultView& view, const std::string& extension, const Phrasebook& say) {
  View page{{"summary", view.summary}, {"files", view.files}, {"notes", view.notes}};
  for (const FailureView& failure : view.failures)
    page["failures"].push_back(for_template(failure, extension, say));
  for (const FailureView& failure : view.advice)
    page["advice"].push_back(for_template(failure, extension, say));
  for (const auto& [points, reason] : view.deductions)
    page["deductions"].push_back({{"points", points}, {"reason", reason}});
  page["marks"] = view.marks ? for_template(*view.marks, say) : View();
  for (const std::string list : {"notes", "failures", "advice", "deductions"})
    page["has_" + list] = !page[list].empty();
  return page;
}

}  // namespace gabarito::report
