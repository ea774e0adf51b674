#include "harness/sheets/class_list.hpp"

#include <algorithm>
#include <set>

#include "harness/data/message.hpp"
#include "harness/sheets/list_lines.hpp"
#include "harness/sheets/list_words.hpp"
#include "harness/sheets/rows.hpp"
#include "harness/sheets/spreadsheet.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::sheets {
namespace {

/// A row that may be the headings, and the first column that each of them is in.
struct Layout {
  char separator = ',';
  Row row{};
  std::map<Heading, std::size_t> places{};

  bool gives_names() const { return !places.empty() && places.begin()->first <= Heading::student; }

  std::string cell(const Row& of, Heading heading) const {
    const auto place = places.find(heading);
    return place == places.end() || place->second >= of.cells.size() ? ""
                                                                     : tidy_words(of.cells[place->second]);
  }
};

bool has_identifier(const Row& row) {
  return std::ranges::any_of(row.cells,
                             [](const std::string& cell) { return is_identifier(tidy_words(cell)); });
}

Layout layout_of(const Row& row, char separator) {
  Layout layout{separator, row};
  for (std::size_t place = 0; place < row.cells.size(); ++place) {
    if (const std::optional<Heading> heading = heading_of(row.cells[place]))
      layout.places.emplace(*heading, place);
  }
  return layout;
}

/// In "Ana;Estudante" the word is a role, as the other rows show.
bool is_row_of_a_student(const Layout& layout, const std::vector<Row>& rows) {
  return layout.places.size() == 1 && layout.places.contains(Heading::student) &&
         (has_identifier(layout.row) || layout.row.number == rows.back().number ||
          std::ranges::any_of(rows, [&](const Row& row) {
            return row.cells != layout.row.cells && is_standing(layout.cell(row, Heading::student));
          }));
}

/// The row with the most headings. Of two with as many the later, since "Nome;" may also start a title.
std::optional<Layout> find_layout(const std::string& text) {
  std::optional<Layout> best;
  for (const char separator : separators) {
    const std::vector<Row> rows = first_rows(text, separator);
    for (const Row& row : rows) {
      if (row.cells.size() < 2) continue;
      Layout layout = layout_of(row, separator);
      if (!layout.gives_names() || is_row_of_a_student(layout, rows)) continue;
      if (!best || layout.places.size() > best->places.size() ||
          (layout.places.size() == best->places.size() && layout.places != best->places))
        best = std::move(layout);
    }
  }
  return best;
}

void refuse_repeated_headings(const Layout& layout, const Table& table) {
  for (const auto& [heading, place] : layout.places) {
    const std::string& cell = layout.row.cells[place];
    if (heading != Heading::doubtful_number &&
        std::ranges::count(layout.row.cells, text::folded(cell), text::folded) > 1)
      throw wrong_call({"table.heading-twice", table.at(layout.row, {{"heading", cell}})});
  }
}

/// A column such as "Código" is of enrolment numbers if its numbers are long, and each is there once.
void settle_number(Layout& layout, const std::vector<Row>& rows) {
  for (std::size_t place = 0; place < layout.row.cells.size(); ++place) {
    if (heading_of(layout.row.cells[place]) != Heading::doubtful_number) continue;
    std::multiset<std::string> numbers;
    for (const Row& row : rows) {
      if (row.number > layout.row.number && place < row.cells.size() &&
          is_identifier(tidy_words(row.cells[place])))
        numbers.insert(tidy_words(row.cells[place]));
    }
    if (!numbers.empty() && std::ranges::adjacent_find(numbers) == numbers.end())
      layout.places.emplace(Heading::number, place);
  }
}

std::string name_in(const Layout& layout, const Row& row) {
  for (const Heading heading : {Heading::social_name, Heading::full_name, Heading::name, Heading::student}) {
    const std::string name = layout.cell(row, heading);
    if (!has_letters(name)) continue;
    return heading == Heading::name ? tidy_words(name + " " + layout.cell(row, Heading::surname)) : name;
  }
  return layout.cell(row, Heading::surname);
}

Listed listed_in_row(const Layout& layout, const Row& row) {
  // Lines may have been typed under the headings.
  if (row.cells.size() == 1) {
    if (Listed typed = listed_in_line(row.cells.front());
        is_identified(typed) && typed.name != typed.number && typed.name != typed.email)
      return typed;
  }
  const auto given = [&](Heading heading) {
    const std::string cell = layout.cell(row, heading);
    return text::folded(cell).empty() ? "" : cell;
  };
  return {name_in(layout, row), plain_number(given(Heading::number)), given(Heading::email),
          given(Heading::username)};
}

bool names_nobody(const Layout& layout, const Row& row, const Listed& one) {
  if (row.number <= layout.row.number || row.cells == layout.row.cells) return true;
  if (is_remark(one.name) || is_remark(layout.cell(row, Heading::role))) return true;
  if (is_identified(one)) return false;
  // A remark starts in the first column, whatever that is for.
  return one.name.empty() || one.name.ends_with(':') || is_remark(one.number) ||
         (is_standing(one.name) && is_remark(text::join(row.cells, " "))) ||
         (row.cells.front().find(':') != std::string::npos && is_remark(row.cells.front()));
}

ClassList read_rows(const std::string& file_name, const std::string& text, Layout layout) {
  const Table table{file_name, layout.separator};
  refuse_repeated_headings(layout, table);
  const std::vector<Row> rows = cut_rows(table, text);
  settle_number(layout, rows);
  ClassList list;
  for (const Row& row : rows) {
    const Listed one = listed_in_row(layout, row);
    if (names_nobody(layout, row, one)) {
      leave_out(list, text::join(row.cells, " "));
      continue;
    }
    if (row.cells.size() > layout.row.cells.size()) throw wrong_call({"table.long-row", table.at(row)});
    if (one.name.empty()) throw wrong_call({"refusal.nameless-row", table.at(row)});
    list.people.push_back(one);
    if (list.people.size() > most_listed) break;
  }
  return list;
}

struct Reading {
  ClassList list;
  bool has_headings = false;

  /// A workbook may start with a cover, or with notes.
  bool is_surely_a_list() const {
    return !list.people.empty() && (has_headings || std::ranges::any_of(list.people, is_identified));
  }
};

Reading read_tab(const std::string& file_name, const Tab& tab) {
  static const text::Pattern line_end("\r\n?");
  const std::string text = line_end.replace_all(table_text(file_name, tab.csv), "\n");
  if (const std::optional<Layout> layout = find_layout(text))
    return {read_rows(file_name, text, *layout), true};
  const ClassList list = read_lines(text);
  return {list, std::ranges::any_of(list.left_out, is_line_of_headings)};
}

/// The first that is surely a list, or else the first. The names of the others are told.
ClassList read_tabs(const std::string& file_name, const std::vector<Tab>& tabs) {
  Reading best;
  const Tab* chosen = nullptr;
  for (const Tab& tab : tabs) {
    if (best.is_surely_a_list()) break;
    Reading reading = read_tab(file_name, tab);
    if (chosen != nullptr && !reading.is_surely_a_list()) continue;
    best = std::move(reading);
    chosen = &tab;
  }
  for (const Tab& tab : tabs) {
    if (&tab != chosen) leave_out(best.list, "[" + tab.name + "]");
  }
  return std::move(best.list);
}

}  // namespace

ClassList read_class_list(const std::string& file_name, std::string_view bytes) {
  ClassList list = read_tabs(file_name, tabs_in(file_name, bytes));
  if (list.people.size() > most_listed || list.left_out.size() >= most_listed)
    throw wrong_call({"refusal.long-list", {{"limit", std::to_string(most_listed)}}});
  for (const Listed& one : list.people) {
    if (is_rounded(one.number))
      throw wrong_call(
          {"list.rounded-number", {{"path", file_name}, {"name", one.name}, {"number", one.number}}});
  }
  return list;
}

}  // namespace gabarito::sheets
