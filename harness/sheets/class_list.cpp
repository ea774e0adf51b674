#include "harness/sheets/class_list.hpp"

#include <algorithm>

#include "harness/data/message.hpp"
#include "harness/sheets/spreadsheet.hpp"
#include "harness/sheets/table.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::sheets {
namespace {

std::string tidy_words(const std::string& words) {
  static const text::Pattern spaces("(?:\\s|\xC2\xA0)+");
  return std::string(text::trim(spaces.replace_all(words, " ")));
}

bool is_identifier(const std::string& cell) {
  static const text::Pattern identifying(R"(^\S+@\S+$|^[A-Za-z]{0,3}\d[\w./-]*$)");
  return identifying.is_in(cell);
}

/// Each can head a column of names, but also fill Moodle's column of roles.
const std::vector<std::string> words_for_student{"aluno", "aluna", "estudante", "discente", "student"};

bool is_word_for_student(const std::string& cell) {
  return std::ranges::count(words_for_student, text::folded(cell)) > 0;
}

std::vector<std::string> cells_in(const std::string& text) {
  static const text::Pattern cell(R"re( *(?:"([^"\n]*)"|([^\t;,\n]+)))re");
  std::vector<std::string> cells;
  for (const text::Match& match : cell.find_all(text))
    cells.push_back(tidy_words(match.groups[0] + match.groups[1]));
  return cells;
}

std::optional<Table> headed_table(const std::string& file_name, const std::string& text) {
  constexpr std::size_t enough_to_tell = 4096;
  std::vector<std::string> names{"full name",    "nome completo", "nome do aluno", "nome do estudante",
                                 "student name", "name",          "nome",          "first name"};
  const bool has_lines = text::trim(text).find('\n') != std::string_view::npos;
  if (has_lines && std::ranges::count_if(cells_in(text.substr(0, enough_to_tell)), is_word_for_student) == 1)
    names.insert(names.end(), words_for_student.begin(), words_for_student.end());
  return parse_table(
      file_name, text,
      {{"name", names, true},
       {"surname", {"last name", "surname", "sobrenome"}},
       {"number",
        {"id number", "numero de identificacao", "matricula", "ra", "numero usp", "n usp", "dre", "cartao",
         "student id"}},
       {"email", {"email address", "endereco de email", "endereco de e mail", "email", "e mail"}},
       {"username", {"username", "identificacao de usuario"}}});
}

/// A line of totals, or one of marks alone, such as a rule under a table.
bool names_nobody(const std::vector<std::string>& cells) {
  const auto first =
      std::ranges::find_if(cells, [](const std::string& cell) { return !text::folded(cell).empty(); });
  return first == cells.end() || text::folded(*first) == "total";
}

Listed listed_in_row(const Table& table, const Row& row) {
  return {tidy_words(table.cell(row, "name") + " " + table.cell(row, "surname")), table.cell(row, "number"),
          table.cell(row, "email"), table.cell(row, "username")};
}

/// "Silva, Ana" is one name; in "2026001;Ana Silva" a cell is an identifier.
Listed listed_in_line(const std::string& line) {
  static const text::Pattern numbering(R"(^\s*(?:\d{1,3}[.)]|[-*])\s+)");
  Listed one;
  std::vector<std::string> names;
  for (const std::string& words : cells_in(numbering.replace_all(line, ""))) {
    if (is_identifier(words)) {
      // A list may also number its lines.
      std::string& place = words.find('@') == std::string::npos ? one.number : one.email;
      if (place.size() <= 3) place = words;
    } else if (!words.empty() && (names.empty() || !is_word_for_student(words))) {
      names.push_back(words);
    }
  }
  one.name = names.empty() ? (one.email.empty() ? one.number : one.email)
                           : text::join(names, line.find_first_of("\t;") == std::string::npos ? ", " : " ");
  return one;
}

}  // namespace

ClassList read_class_list(const std::string& file_name, std::string_view bytes) {
  static const text::Pattern line_end("\r\n?");
  const std::string text = line_end.replace_all(text::to_utf8(as_csv(file_name, bytes)), "\n");
  std::vector<Listed> list;
  if (const std::optional<Table> table = headed_table(file_name, text)) {
    for (const Row& row : table->rows) {
      if (names_nobody(row.cells)) continue;
      list.push_back(listed_in_row(*table, row));
      if (list.back().name.empty()) throw wrong_call({"refusal.nameless-row", table->at(row)});
    }
  } else {
    for (const std::string& line : text::split(text, '\n')) {
      if (!names_nobody(cells_in(line))) list.push_back(listed_in_line(line));
      if (list.size() > most_listed) break;
    }
  }
  if (list.size() > most_listed)
    throw wrong_call({"refusal.long-list", {{"limit", std::to_string(most_listed)}}});
  return {list, {}};
}

}  // namespace gabarito::sheets
