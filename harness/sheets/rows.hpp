// From a file's bytes to rows of cells, before anything is known of their meaning.
#pragma once

#include "harness/sheets/table.hpp"

namespace gabarito::sheets {

/// The likeliest first.
inline constexpr std::string_view separators = ",;\t|";

/// In UTF-8. Throws Error for what is not text.
std::string table_text(const std::string& path, std::string_view bytes);

/// Those among which to look for headings. It forgives all, since the separator may be the wrong one.
std::vector<Row> first_rows(std::string_view text, char separator);

/// The rows that are not empty. Stray quotes are forgiven, but it throws Error if they may have made one cell
/// out of several rows.
std::vector<Row> cut_rows(const Table& table, std::string_view text);

}  // namespace gabarito::sheets
