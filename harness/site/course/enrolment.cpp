#include "harness/site/course/enrolment.hpp"

#include <algorithm>

#include "harness/gradebook/student.hpp"
#include "harness/sheets/spreadsheet.hpp"
#include "harness/sheets/table.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::course {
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

std::optional<sheets::Table> headed_table(const std::string& file_name, const std::string& text) {
  constexpr std::size_t enough_to_tell = 4096;
  std::vector<std::string> names{"full name",    "nome completo", "nome do aluno", "nome do estudante",
                                 "student name", "name",          "nome",          "first name"};
  const bool has_lines = text::trim(text).find('\n') != std::string_view::npos;
  if (has_lines && std::ranges::count_if(cells_in(text.substr(0, enough_to_tell)), is_word_for_student) == 1)
    names.insert(names.end(), words_for_student.begin(), words_for_student.end());
  return sheets::parse_table(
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

Listed listed_in_row(const sheets::Table& table, const sheets::Row& row) {
  Listed one{tidy_words(table.cell(row, "name") + " " + table.cell(row, "surname"))};
  for (const char* column : {"number", "email", "username"}) {
    if (one.identifier.empty()) one.identifier = tidy_words(table.cell(row, column));
  }
  return one;
}

/// "Silva, Ana" is one name; in "2026001;Ana Silva" a cell is an identifier.
Listed listed_in_line(const std::string& line) {
  static const text::Pattern numbering(R"(^\s*(?:\d{1,3}[.)]|[-*])\s+)");
  Listed one;
  std::vector<std::string> names;
  for (const std::string& words : cells_in(numbering.replace_all(line, ""))) {
    if (is_identifier(words)) {
      // A list may also number its lines.
      if (one.identifier.size() <= 3) one.identifier = words;
    } else if (!words.empty() && (names.empty() || !is_word_for_student(words))) {
      names.push_back(words);
    }
  }
  one.name = names.empty() ? one.identifier
                           : text::join(names, line.find_first_of("\t;") == std::string::npos ? ", " : " ");
  return one;
}

}  // namespace

std::vector<Listed> read_class_list(const std::string& file_name, std::string_view bytes) {
  static const text::Pattern line_end("\r\n?");
  const std::string text = line_end.replace_all(text::to_utf8(sheets::as_csv(file_name, bytes)), "\n");
  std::vector<Listed> list;
  if (const std::optional<sheets::Table> table = headed_table(file_name, text)) {
    for (const sheets::Row& row : table->rows) {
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
  return list;
}

std::vector<std::optional<Id>> recognise(const std::vector<Listed>& list, const std::vector<Person>& people) {
  std::multimap<std::string, const Person*> unclaimed;
  for (const Person& person : people) {
    if (!person.is_staff()) unclaimed.emplace(text::folded_name(person.name), &person);
  }
  std::vector<std::optional<Id>> found(list.size());
  const auto claim_all = [&](auto agree) {
    for (std::size_t index = 0; index < list.size(); ++index) {
      auto [one, end] = unclaimed.equal_range(text::folded_name(list[index].name));
      while (one != end &&
             !agree(text::lower_case(list[index].identifier), text::lower_case(one->second->identifier)))
        ++one;
      if (found[index] || one == end) continue;
      found[index] = one->second->id;
      unclaimed.erase(one);
    }
  };
  claim_all(std::equal_to<>());
  // An address and a number may well be one person's, but two numbers are not.
  claim_all([](const std::string& one, const std::string& other) {
    return one.empty() || other.empty() ||
           (one.find('@') == std::string::npos) != (other.find('@') == std::string::npos);
  });
  return found;
}

}  // namespace gabarito::site::course
