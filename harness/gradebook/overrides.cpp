#include "harness/gradebook/overrides.hpp"

#include <algorithm>
#include <cmath>

#include "harness/process/atomic_file.hpp"
#include "harness/sheets/table.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::gradebook {
namespace {

/// Out of 100, from "85", "85%" or "8,5/10".
std::optional<double> parse_grade(std::string_view text) {
  if (text.ends_with('%')) text.remove_suffix(1);
  const std::size_t slash = text.find('/');
  const std::optional<double> points = sheets::parse_decimal(text.substr(0, slash));
  const std::optional<double> most =
      slash == std::string_view::npos ? 100.0 : sheets::parse_decimal(text.substr(slash + 1));
  if (!points || !most || *most <= 0 || *points > *most) return std::nullopt;
  return std::round(*points / *most * 10000) / 100;
}

sheets::Table overrides_table(const std::string& path, const std::string& bytes) {
  const std::vector<sheets::Column> columns{
      {"student",
       {"student", "aluno", "aluna", "estudante", "name", "nome", "full name", "nome completo"},
       true},
      {"grade", {"grade", "nota"}, true},
      {"reason", {"reason", "motivo", "justificativa", "razao", "comment", "comentario", "observacao"}}};
  if (std::optional<sheets::Table> table = sheets::parse_table(path, bytes, columns))
    return std::move(*table);
  // Without headings, the separator is the one that puts a grade second.
  const std::string text = text::to_utf8(bytes);
  for (const char separator : {';', '\t', ','}) {
    try {
      sheets::Table table = *sheets::parse_table(
          path, sheets::csv_line({"student", "grade", "reason"}, separator) + text, columns);
      for (sheets::Row& row : table.rows) --row.number;
      if (table.rows.empty() || parse_grade(table.cell(table.rows.front(), "grade"))) return table;
    } catch (const Error&) {
      continue;
    }
  }
  throw wrong_call({"overrides.no-headings", {{"path", path}}});
}

/// In `name,8,5` the 5 may be a decimal or a reason.
bool may_be_cut_decimal(const sheets::Table& table, const sheets::Row& row) {
  const std::size_t next = table.places.at("grade") + 1;
  const bool is_reason = table.places.contains("reason") && table.places.at("reason") == next;
  return table.separator == ',' && is_reason && sheets::parse_decimal(row.cells[next]);
}

/// Empty if the cell names no group.
std::string group_code_in(const std::string& cell) {
  static const text::Pattern group(R"(\A(?:group|grupo)-([0-9a-f]{)" + std::to_string(group_code_digits) +
                                   R"(})\z)");
  const std::vector<text::Match> found = group.find_all(text::lower_case(cell));
  return found.empty() ? "" : found.front().groups[0];
}

/// A spreadsheet may write participant 1203 as 1.203, 1203.00 or 1.203E+03.
std::set<std::size_t> find_as_typed(const Directory& directory, const std::string& student) {
  static const text::Pattern thousands(R"(\A\d{1,3}((?:[., ']|\xE2\x80\xAF)\d{3})+\z)");
  static const text::Pattern not_digit(R"(\D)");
  std::set<std::size_t> found = directory.find(student);
  if (!found.empty()) return found;
  if (thousands.is_in(student)) found = directory.find(not_digit.replace_all(student, ""));
  if (const std::optional<double> number = sheets::parse_decimal(student);
      number && *number == std::floor(*number))
    found.merge(directory.find(sheets::decimal(*number, '.')));
  return found;
}

}  // namespace

Overrides parse_overrides(const std::string& path, std::string bytes) {
  const sheets::Table table = overrides_table(path, bytes);
  Overrides overrides{path, std::move(bytes)};
  overrides.form = {table.separator, std::vector<std::string>(table.headings.size(), "other")};
  for (const auto& [column, place] : table.places) overrides.form.columns[place] = column;
  std::map<std::string, std::size_t> row_of;
  double highest_bare = 0;
  for (const sheets::Row& row : table.rows) {
    const std::string student = table.cell(row, "student");
    const std::string written = table.cell(row, "grade");
    const auto where =
        table.at(row, {{"student", text::clip(student, 80)}, {"grade", text::clip(written, 40)}});
    if (written.empty()) {
      overrides.warnings.push_back({"overrides.no-grade", where});
      continue;
    }
    const std::optional<double> grade = parse_grade(written);
    if (student.empty()) throw wrong_call({"overrides.no-student", where});
    if (!grade) throw wrong_call({"overrides.bad-grade", where});
    if (may_be_cut_decimal(table, row)) throw wrong_call({"overrides.cut-decimal", where});
    const std::string code = group_code_in(student);
    if (!row_of.emplace(code.empty() ? student : code, row.number).second)
      throw wrong_call({"overrides.twice", where});
    if (sheets::parse_decimal(written)) highest_bare = std::max(highest_bare, *grade);
    if (code.empty()) {
      overrides.rows.push_back({row.number, student, {*grade, table.cell(row, "reason")}});
    } else {
      overrides.groups.push_back({row.number, code, {*grade, table.cell(row, "reason")}});
    }
  }
  if (highest_bare > 0 && highest_bare <= 10)
    overrides.warnings.push_back({"overrides.out-of-ten", {{"path", path}}});
  if (table.rows.empty()) overrides.warnings.push_back({"overrides.empty", {{"path", path}}});
  return overrides;
}

void apply_overrides(const Overrides& overrides, std::vector<Student>& students,
                     std::vector<Message>& warnings) {
  constexpr std::size_t most_suggestions = 20;
  warnings.insert(warnings.end(), overrides.warnings.begin(), overrides.warnings.end());
  const Directory directory(students);
  std::vector<std::string> names(students.size());
  std::ranges::transform(students, names.begin(), &Student::name);
  for (const Override& row : overrides.rows) {
    const std::set<std::size_t> found = find_as_typed(directory, row.student);
    Message warning{"",
                    {{"path", overrides.path}, {"row", std::to_string(row.row)}, {"student", row.student}}};
    if (found.empty()) {
      const std::string nearest = warnings.size() < most_suggestions ? text::closest(row.student, names) : "";
      warning.key = nearest.empty() ? "overrides.nobody" : "overrides.nearly";
      warning.arguments["nearest"] = nearest;
    } else if (found.size() > 1) {
      warning.key = "overrides.several";
    } else if (students[*found.begin()].decision) {
      warning.key = "overrides.again";
    } else {
      students[*found.begin()].decision = row.decision;
      continue;
    }
    warnings.push_back(std::move(warning));
  }
}

std::string kept_overrides_path(const std::string& out_folder) { return out_folder + "/overrides.csv"; }

void keep_overrides(const Overrides& overrides, const std::string& out_folder,
                    std::vector<Message>& warnings) {
  const std::string kept = kept_overrides_path(out_folder);
  // The teacher may have gone on editing the kept file while the class was judged.
  if (overrides.path == kept) return;
  if (access(kept.c_str(), F_OK) == 0) {
    const std::string earlier = sheets::read_table_file(kept);
    if (earlier == overrides.bytes) return;
    std::string aside;
    for (int number = 1; aside.empty() || access(aside.c_str(), F_OK) == 0; ++number)
      aside = out_folder + "/overrides-before-" + std::to_string(number) + ".csv";
    process::write_whole(aside, earlier);
    warnings.push_back({"overrides.replaced", {{"path", overrides.path}, {"aside", aside}}});
  }
  process::write_whole(kept, overrides.bytes);
}

}  // namespace gabarito::gradebook
