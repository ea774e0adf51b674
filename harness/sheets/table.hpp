// CSV, as spreadsheets save it and as they open it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/data/phrasebook.hpp"

namespace gabarito::sheets {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

struct Row {
  /// As a spreadsheet counts, from 1.
  std::size_t number = 0;
  std::vector<std::string> cells{};
};

/// A column that is looked for, with the `folded` forms of its heading, likeliest first.
struct Column {
  std::string id;
  std::vector<std::string> headings;
  bool required = false;
};

struct Table {
  std::string path;
  char separator = ',';
  std::vector<std::string> headings{};
  /// Where the columns that were found are, by id.
  std::map<std::string, std::size_t> places{};
  /// Those below the headings that are not empty, each as wide as the headings.
  std::vector<Row> rows{};

  /// Empty if there is no such column.
  std::string cell(const Row& row, const std::string& column) const;
  /// The arguments with which a message names a row.
  std::map<std::string, std::string> at(const Row& row, std::map<std::string, std::string> more = {}) const;
};

/// A table's bytes. Throws Error if it cannot be read or is too large.
std::string read_table_file(const std::string& path);

/// Finds the encoding, the separator and the row of headings; nothing if no row has the required ones. Throws
/// Error for what is not text, and where cells could be taken for those of another row or column.
std::optional<Table> parse_table(const std::string& path, std::string_view bytes,
                                 const std::vector<Column>& columns);

/// Digits with at most one decimal point or comma, and perhaps an exponent, as in 9.05E+01.
std::optional<double> parse_decimal(std::string_view text);

/// With up to two decimals, and none for a whole number.
std::string decimal(double value, char point);

std::string decimal(double value, const Phrasebook& say);
/// Spreadsheets that write a decimal comma expect semicolons.
char separator_for(const Phrasebook& say);

/// Somebody else's text as one line in which a spreadsheet finds no formula.
std::string inert(std::string_view text);

std::string csv_line(const std::vector<std::string>& cells, char separator);

}  // namespace gabarito::sheets
