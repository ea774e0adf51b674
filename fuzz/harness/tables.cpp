#include <algorithm>

#include "fuzz/common/choices.hpp"
#include "fuzz/common/require.hpp"
#include "fuzz/targets.hpp"
#include "harness/gradebook/overrides.hpp"
#include "harness/gradebook/worksheet.hpp"

namespace gabarito::fuzz {
namespace {

using sheets::csv_line;

/// Nothing if the bytes are refused, which must name the file.
template <class Parse>
auto parse_or_refuse(Parse parse, std::string_view bytes) -> std::optional<decltype(parse("", ""))> {
  try {
    return parse("table.csv", std::string(bytes));
  } catch (const Error& error) {
    require(error.status() == ExitStatus::wrong_call && error.message().arguments.at("path") == "table.csv",
            "a refusal names the file");
    return std::nullopt;
  }
}

void try_worksheet(std::string_view bytes) {
  const auto worksheet = parse_or_refuse(gradebook::parse_worksheet, bytes);
  if (!worksheet) return;
  const sheets::Table& before = worksheet->table;
  const auto fill = [](const gradebook::Worksheet& sheet) {
    std::vector<Message> warnings;
    return fill_worksheet(
        sheet, {{.name = "Ana", .participant = "1", .score = 85}, {.name = "Rui", .score = 0}, {"Eva", "3"}},
        {"C6, \"x\"", "<b>]", ""}, warnings);
  };
  const std::string filled = fill(*worksheet);
  const auto again = parse_or_refuse(gradebook::parse_worksheet, filled);
  require(again.has_value(), "a filled worksheet is a worksheet");
  const sheets::Table& after = again->table;
  require(after.headings == before.headings && after.rows.size() == before.rows.size(),
          "filling keeps the headings and the rows");
  for (std::size_t index = 0; index < before.rows.size(); ++index) {
    std::vector<std::string> cells = before.rows[index].cells;
    for (const auto& [id, place] : before.places) {
      if (id == "grade" || id == "feedback") cells[place] = after.rows[index].cells[place];
    }
    require(cells == after.rows[index].cells, "only grades and feedback change");
  }
  require(fill(*again) == filled, "filling twice is filling once");
}

void try_overrides(std::string_view bytes) {
  const auto overrides = parse_or_refuse(gradebook::parse_overrides, bytes);
  if (!overrides) return;
  std::string written = std::string(sheets::byte_order_mark) + csv_line({"student", "grade", "reason"}, ';');
  for (const gradebook::Override& row : overrides->rows) {
    require(!row.student.empty() && row.decision.grade >= 0 && row.decision.grade <= 100,
            "a row has a student and a grade");
    written += csv_line({row.student, sheets::decimal(row.decision.grade, ','), row.decision.reason}, ';');
  }
  const auto again = parse_or_refuse(gradebook::parse_overrides, written);
  const auto content = [](const gradebook::Override& row) {
    return std::tie(row.student, row.decision.grade, row.decision.reason);
  };
  require(again && std::ranges::equal(overrides->rows, again->rows, {}, content, content),
          "overrides write back and read the same");
}

}  // namespace

void tables(std::string_view bytes) {
  Choices choices(bytes);
  const bool is_worksheet = choices.below(2) == 0;
  (is_worksheet ? try_worksheet : try_overrides)(choices.rest());
}

}  // namespace gabarito::fuzz
