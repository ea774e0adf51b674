#include "harness/gradebook/worksheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/gradebook/moodle.hpp"
#include "harness/gradebook/row_owners.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::gradebook {
namespace {

bool is_portuguese(const sheets::Table& table) {
  return text::folded(table.headings.at(table.places.at("identifier"))) == "identificador";
}

/// Written like the maximum beside it. An English site takes no comma, though a spreadsheet may have put one.
std::string scaled_grade(double grade, const std::string& maximum, bool may_have_comma) {
  const std::size_t point = maximum.find_first_of(".,");
  const bool has_decimals = point != std::string::npos && maximum.find_first_of("eE") == std::string::npos;
  const std::size_t decimals = has_decimals ? maximum.size() - point - 1 : 0;
  std::string digits = fmt::format("{:.{}f}", grade * *sheets::parse_decimal(maximum) / 100,
                                   std::clamp<std::size_t>(decimals, 2, 5));
  if (point != std::string::npos && may_have_comma) std::ranges::replace(digits, '.', maximum[point]);
  return digits;
}

/// With the address, if another row has the same name.
std::string name_in_warnings(const sheets::Table& table, const sheets::Row& row,
                             const std::multiset<std::string>& names) {
  const std::string name = table.cell(row, "name");
  const std::string email = table.cell(row, "email");
  if (name.empty()) return table.cell(row, "identifier");
  return names.count(name) > 1 && !email.empty() ? name + " (" + email + ")" : name;
}

/// Our comment stands in brackets, so that a later run replaces it and keeps what the teacher wrote.
std::string with_comment(std::string feedback, std::string comment) {
  const std::string opening = "[Gabarito: ";
  // Moodle shows feedback as HTML.
  for (const auto& [from, to] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"[", "("}, {"]", ")"}})
    comment = text::replace_all(std::move(comment), from, to);
  comment = opening + comment + "]";
  // The last one: an earlier one that the teacher left unclosed would take their words with it.
  const std::size_t start = feedback.rfind(opening);
  const std::size_t end = feedback.find(']', start);
  if (end != std::string::npos) return feedback.replace(start, end + 1 - start, comment);
  return feedback.empty() ? comment : feedback + " " + comment;
}

/// Moodle skips a row if its own record of the grade is newer than the row's date, or the date is not one
/// that it can read. Opening a student in its grader makes a record, even after the download, with the date
/// of the submission. Returns whether the row now has a date that serves.
bool date_row(const sheets::Table& table, sheets::Row& row, bool has_record) {
  const std::string shown = table.cell(row, has_record ? "modified" : "submitted");
  const std::optional<std::string> date = is_portuguese(table) ? iso_date(shown) : shown;
  if (const auto place = table.places.find("modified"); place != table.places.end() && date && !date->empty())
    row.cells[place->second] = *date;
  return date.has_value();
}

/// Returns the keys of the warnings that name this row.
std::vector<std::string> fill_row(const sheets::Table& table, sheets::Row& row, const Student& student,
                                  const std::string& comment) {
  const std::optional<double> points = student.grade();
  const std::string changeable = text::folded(table.cell(row, "changeable"));
  if (!points) return {"worksheet.ungraded"};
  if (changeable == "no" || changeable == "nao") return {"worksheet.locked"};
  std::vector<std::string> warnings;
  const std::string grade = scaled_grade(*points, table.cell(row, "maximum"), is_portuguese(table));
  const std::string earlier = table.cell(row, "grade");
  if (!earlier.empty() && sheets::parse_decimal(earlier) != sheets::parse_decimal(grade))
    warnings.emplace_back("worksheet.regraded");
  const bool has_record =
      !earlier.empty() || table.cell(row, "modified").find_first_of("0123456789") != std::string::npos;
  if (!date_row(table, row, has_record) && has_record) warnings.emplace_back("worksheet.tick-the-box");
  // To the importer, a grade that was saved empty equals 0. The worksheet does not tell which records were
  // saved.
  if (has_record && earlier.empty() && sheets::parse_decimal(grade) == 0)
    warnings.emplace_back("worksheet.zero");
  // The worksheet shows no sign of the penalties that Moodle 5.0 takes from what is uploaded.
  if (student.graded().penalty > 0) warnings.emplace_back("worksheet.two-penalties");
  const std::string status = text::folded(table.cell(row, "status"));
  if (tells_of_no_submission(status)) warnings.emplace_back("worksheet.older");
  if (status.starts_with("draft") || status.starts_with("rascunho")) warnings.emplace_back("worksheet.draft");
  row.cells[table.places.at("grade")] = grade;
  if (const auto place = table.places.find("feedback"); place != table.places.end())
    row.cells[place->second] = with_comment(row.cells[place->second], comment);
  return warnings;
}

}  // namespace

std::string participant_of(const sheets::Table& table, const sheets::Row& row) {
  const std::string identifier = table.cell(row, "identifier");
  return identifier.substr(identifier.find_last_not_of("0123456789") + 1);
}

bool tells_of_no_submission(const std::string& status) {
  const std::string words = text::folded(status);
  return words.starts_with("no submission") || words.starts_with("nenhum envio");
}

Worksheet parse_worksheet(const std::string& path, std::string_view bytes) {
  std::optional<sheets::Table> table = sheets::parse_table(
      path, bytes,
      {{"identifier", {"identifier", "identificador"}, true},
       {"grade", {"grade", "nota"}, true},
       {"maximum", {"maximum grade", "nota maxima"}},
       {"changeable", {"grade can be changed", "nota pode ser alterada", "a nota pode ser alterada"}},
       {"submitted", {"last modified submission", "ultima modificacao envio"}},
       {"modified", {"last modified grade", "ultima modificacao nota"}},
       {"feedback", {"feedback comments", "comentarios de feedback"}},
       {"name", {"full name", "nome completo"}},
       {"email", {"email address", "endereco de email", "endereco de e mail"}},
       {"id-number", {"id number", "numero de identificacao"}},
       {"username", {"username", "identificacao de usuario"}},
       {"status", {"status", "estado"}},
       {"group", {"group", "grupo"}}});
  if (!table) throw wrong_call({"worksheet.no-headings", {{"path", path}}});
  if (!table->places.contains("maximum")) throw wrong_call({"worksheet.no-maximum", {{"path", path}}});
  std::set<std::string> seen;
  for (const sheets::Row& row : table->rows) {
    const std::string participant = participant_of(*table, row);
    const std::string maximum = table->cell(row, "maximum");
    const auto where = table->at(row, {{"identifier", text::clip(table->cell(row, "identifier"), 40)},
                                       {"maximum", text::clip(maximum, 40)}});
    if (participant.empty()) throw wrong_call({"worksheet.bad-identifier", where});
    if (!seen.insert(participant).second) throw wrong_call({"worksheet.twice", where});
    if (sheets::parse_decimal(maximum).value_or(0) <= 0) throw wrong_call({"worksheet.bad-maximum", where});
  }
  return {std::move(*table)};
}

std::string fill_worksheet(const Worksheet& worksheet, const std::vector<Student>& students,
                           const std::vector<std::string>& comments, std::vector<Message>& warnings) {
  return fill_rows(worksheet, row_owners(worksheet, students), students, comments, warnings);
}

std::string fill_rows(const Worksheet& worksheet, const std::vector<RowOwner>& owners,
                      const std::vector<Student>& students, const std::vector<std::string>& comments,
                      std::vector<Message>& warnings) {
  const sheets::Table& table = worksheet.table;
  const bool by_team = is_by_team(worksheet, students);
  const std::string doubt = by_team ? "worksheet.doubtful-team" : "worksheet.doubtful";
  std::map<std::string, std::vector<std::string>> names_by_warning;
  std::set<std::size_t> placed;
  std::multiset<std::string> row_names;
  for (const sheets::Row& row : table.rows) row_names.insert(table.cell(row, "name"));
  std::string csv = std::string(sheets::byte_order_mark) + sheets::csv_line(table.headings, ',');
  for (std::size_t index = 0; index < owners.size(); ++index) {
    sheets::Row row = table.rows[index];
    const std::string name = name_in_warnings(table, row, row_names);
    if (const std::optional<std::size_t> owner = owners[index].student) {
      placed.insert(*owner);
      for (const std::string& key : fill_row(table, row, students[*owner], comments[*owner]))
        names_by_warning[key].push_back(name);
    } else {
      names_by_warning[owners[index].is_in_doubt ? doubt : "worksheet.no-submission"].push_back(name);
    }
    csv += sheets::csv_line(row.cells, ',');
  }
  for (std::size_t index = 0; index < students.size(); ++index) {
    if (!placed.contains(index)) names_by_warning["worksheet.no-row"].push_back(students[index].name);
  }
  const bool lacks_groups = by_team && !table.places.contains("group");
  if (placed.empty())
    warnings.push_back({lacks_groups ? "worksheet.no-groups" : "worksheet.nobody", {{"path", table.path}}});
  for (const auto& [key, names] : names_by_warning) warn_of(key, names, warnings);
  return csv;
}

}  // namespace gabarito::gradebook
