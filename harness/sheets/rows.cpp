#include "harness/sheets/rows.hpp"

#include <csv.h>

#include <utility>

#include "harness/data/message.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::sheets {
namespace {

/// The rows of a text that are not empty.
class Cutter {
 public:
  Cutter(std::string_view text, char separator, bool strict) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | (strict ? CSV_STRICT | CSV_STRICT_FINI : 0));
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    const bool parsed = csv_parse(&parser, text.data(), text.size(), end_cell, end_row, this) == text.size();
    if (!parsed || csv_fini(&parser, end_cell, end_row, this) != 0) broken_row = ended_ + 1;
    csv_free(&parser);
  }

  std::vector<Row> rows;
  std::optional<std::size_t> broken_row;

 private:
  static void end_cell(void* bytes, std::size_t size, void* cutter) {
    static_cast<Cutter*>(cutter)->cells_.emplace_back(size == 0 ? "" : static_cast<const char*>(bytes), size);
  }

  static void end_row(int ending, void* cutter) {
    Cutter& self = *static_cast<Cutter*>(cutter);
    const bool after_return = std::exchange(self.last_ending_, ending) == '\r';
    if (after_return && ending == '\n' && self.cells_.empty()) return;
    ++self.ended_;
    while (!self.cells_.empty() && text::trim(self.cells_.back()).empty()) self.cells_.pop_back();
    if (!self.cells_.empty()) self.rows.push_back({self.ended_, std::exchange(self.cells_, {})});
  }

  std::vector<std::string> cells_;
  std::size_t ended_ = 0;
  int last_ending_ = 0;
};

}  // namespace

std::string table_text(const std::string& path, std::string_view bytes) {
  std::string text = text::to_utf8(bytes);
  if (text.ends_with('\x1a')) text.pop_back();
  if (text.find('\0') != std::string::npos) throw wrong_call({"table.not-text", {{"path", path}}});
  return text;
}

std::vector<Row> first_rows(std::string_view text, char separator) {
  constexpr std::size_t heading_search_bytes = 16384;
  constexpr std::size_t most_headings = 200;
  std::vector<Row> rows = Cutter(text.substr(0, heading_search_bytes), separator, false).rows;
  std::erase_if(rows, [](const Row& row) { return row.cells.size() > most_headings; });
  return rows;
}

std::vector<Row> cut_rows(const Table& table, std::string_view text) {
  Cutter strict(text, table.separator, true);
  if (!strict.broken_row) return std::move(strict.rows);
  Cutter lenient(text, table.separator, false);
  for (const Row& row : lenient.rows) {
    for (const std::string& cell : row.cells) {
      if (cell.find_first_of("\r\n") != std::string::npos)
        throw wrong_call({"table.bad-quotes", table.at({*strict.broken_row})});
    }
  }
  return std::move(lenient.rows);
}

}  // namespace gabarito::sheets
