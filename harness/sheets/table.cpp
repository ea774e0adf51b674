#include "harness/sheets/table.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <system_error>
#include <utility>

#include "harness/data/message.hpp"
#include "harness/process/files.hpp"
#include "harness/sheets/rows.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::sheets {
namespace {

constexpr std::size_t most_table_mib = 4;

/// Whether the row has every required heading.
bool find_columns(Table& table, const Row& row, const std::vector<Column>& columns) {
  std::vector<std::string> headings(row.cells.size());
  std::ranges::transform(row.cells, headings.begin(), text::folded);
  table.places.clear();
  for (const Column& column : columns) {
    for (const std::string& wanted : column.headings) {
      const auto found = std::ranges::find(headings, wanted);
      if (found != headings.end()) table.places.emplace(column.id, found - headings.begin());
    }
    if (column.required && !table.places.contains(column.id)) return false;
  }
  for (const auto& [id, place] : table.places) {
    if (std::ranges::count(headings, headings[place]) > 1)
      throw wrong_call({"table.heading-twice", table.at(row, {{"heading", row.cells[place]}})});
  }
  table.headings = row.cells;
  return true;
}

void take_rows(Table& table, std::string_view text, std::size_t heading_row) {
  for (Row& row : cut_rows(table, text)) {
    if (row.number <= heading_row || row.cells == table.headings) continue;
    if (row.cells.size() > table.headings.size()) throw wrong_call({"table.long-row", table.at(row)});
    row.cells.resize(table.headings.size());
    table.rows.push_back(std::move(row));
  }
}

}  // namespace

std::string Table::cell(const Row& row, const std::string& column) const {
  const auto place = places.find(column);
  if (place == places.end()) return "";
  return std::string(text::trim(text::replace_all(row.cells.at(place->second), "\u00A0", " ")));
}

std::map<std::string, std::string> Table::at(const Row& row, std::map<std::string, std::string> more) const {
  more.insert({{"path", path}, {"row", std::to_string(row.number)}});
  return more;
}

std::string read_table_file(const std::string& path) {
  try {
    std::string bytes = process::read_file(path, most_table_mib << 20);
    if (bytes.size() <= most_table_mib << 20) return bytes;
  } catch (const std::system_error& error) {
    throw wrong_call({"error.cannot-read", {{"path", path}, {"reason", error.code().message()}}});
  }
  throw wrong_call({"table.too-large", {{"path", path}, {"limit", std::to_string(most_table_mib)}}});
}

std::optional<Table> parse_table(const std::string& path, std::string_view bytes,
                                 const std::vector<Column>& columns) {
  const std::string text = table_text(path, bytes);
  for (const char separator : separators) {
    Table table{path, separator};
    for (const Row& row : first_rows(text, separator)) {
      if (!find_columns(table, row, columns)) continue;
      take_rows(table, text, row.number);
      return table;
    }
  }
  return std::nullopt;
}

std::optional<double> parse_decimal(std::string_view text) {
  const std::string digits = text::replace_all(std::string(text::trim(text)), ",", ".");
  if (digits.find_first_of("0123456789.") != 0) return std::nullopt;
  double value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return error == std::errc() && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

std::string decimal(double value, char point) {
  std::string digits = fmt::format("{:.2f}", value);
  while (digits.ends_with('0')) digits.pop_back();
  if (digits.ends_with('.')) digits.pop_back();
  std::ranges::replace(digits, '.', point);
  return digits;
}

std::string decimal(double value, const Phrasebook& say) {
  return decimal(value, say.language() == "pt" ? ',' : '.');
}

char separator_for(const Phrasebook& say) { return say.language() == "pt" ? ';' : ','; }

std::string inert(std::string_view text) {
  // A spreadsheet that expects the other separator starts a cell after it.
  static const text::Pattern formula(R"((^|[,;])([ "]*[-=+@]))");
  return formula.replace_all(text::printable(text), R"(\1'\2)");
}

std::string csv_line(const std::vector<std::string>& cells, char separator) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += separator;
    if (cell.find_first_of(std::string(";\" \t\r\n") + separator) == std::string::npos) {
      line += cell;
      continue;
    }
    std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
    csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
    line += quoted;
  }
  return line + "\r\n";
}

}  // namespace gabarito::sheets
