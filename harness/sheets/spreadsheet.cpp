#include "harness/sheets/spreadsheet.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <pugixml.hpp>

#include "harness/sheets/table.hpp"
#include "harness/source/archive.hpp"
#include "harness/source/submission.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::sheets {
namespace {

using Cells = std::vector<std::string>;

constexpr std::size_t most_columns = 100;
constexpr std::size_t most_sheet_bytes = std::size_t{32} << 20;

Error not_a_sheet(const std::string& name) { return wrong_call({"refusal.not-a-sheet", {{"name", name}}}); }

/// Gathers rows into tabs.
class Book {
 public:
  explicit Book(std::string name) : name_(std::move(name)) {}

  /// False once there have been enough.
  bool start_tab(std::string name) {
    constexpr std::size_t most_tabs = 20;
    if (tabs_.size() == most_tabs) return false;
    tabs_.push_back({std::move(name)});
    return true;
  }

  void add_row(Cells cells) {
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    const std::string line = csv_line(cells, '\t');
    // A few bytes can name one long text many times.
    size_ += line.size();
    if (size_ > most_sheet_bytes) throw not_a_sheet(name_);
    tabs_.back().csv += line;
  }

  std::vector<Tab> finish() {
    std::erase_if(tabs_, [](const Tab& tab) { return text::trim(tab.csv).empty(); });
    return std::move(tabs_);
  }

 private:
  std::string name_;
  std::vector<Tab> tabs_;
  std::size_t size_ = 0;
};

/// A writer may give a namespace any prefix, or none.
struct PrefixRemover : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& node) override {
    remove_from(node);
    for (const pugi::xml_attribute attribute : node.attributes()) remove_from(attribute);
    return true;
  }

  template <class Named>
  static void remove_from(Named named) {
    const std::string name = named.name();
    if (const std::size_t colon = name.find(':'); colon != std::string::npos)
      named.set_name(name.substr(colon + 1).c_str());
  }
};

/// The XML files of a workbook.
class Parts {
 public:
  Parts(std::string name, std::string_view bytes) : name_(std::move(name)) {
    source::Allowance allowance(source::max_members, most_sheet_bytes);
    source::Archive archive = source::Archive::of(bytes, name_, allowance);
    while (const std::optional<source::Member> member = archive.next()) {
      if (!member->path.ends_with(".xml") && !member->path.ends_with(".rels")) continue;
      if (const auto damage = archive.read([&](std::string_view piece) { files_[member->path] += piece; }))
        throw wrong_call(*damage);
    }
  }

  bool has(const std::string& path) const { return files_.contains(path); }

  /// Without prefixes. Half of a tab would be half of a class, so it throws Error unless it is whole.
  pugi::xml_document parsed(const std::string& path) const {
    pugi::xml_document document;
    if (!has(path) || !document.load_buffer(files_.at(path).data(), files_.at(path).size(),
                                            pugi::parse_default | pugi::parse_ws_pcdata))
      throw not_a_sheet(name_);
    PrefixRemover remover;
    document.traverse(remover);
    return document;
  }

 private:
  std::string name_;
  std::map<std::string, std::string> files_;
};

/// An enrolment number may be stored as 2.0260012E7 or as 2026002.0.
std::string in_digits(const std::string& stored) {
  constexpr double largest_exact = 9e15;
  const std::optional<double> value = parse_decimal(stored);
  return value && *value < largest_exact && *value == std::floor(*value) ? decimal(*value, '.') : stored;
}

/// A name that is partly in bold is in several pieces.
std::string text_in(pugi::xml_node node, const char* pieces) {
  std::string text;
  pugi::xpath_node_set found = node.select_nodes(pieces);
  found.sort();
  for (const pugi::xpath_node& piece : found)
    text += piece.node().type() == pugi::node_pcdata ? piece.node().value() : " ";
  return text;
}

/// "C7" is in column 2.
std::size_t column_of(std::string_view reference) {
  std::size_t number = 0;
  for (const char letter : reference.substr(0, reference.find_first_of("0123456789")))
    number = std::min(most_columns + 1, 26 * number + static_cast<unsigned char>(letter - 'A') + 1);
  return number - 1;
}

std::string excel_text(pugi::xml_node cell, const Cells& shared) {
  const std::string_view type = cell.attribute("t").as_string("n");
  const std::size_t index = cell.child("v").text().as_uint();
  if (type == "s" && index < shared.size()) return shared[index];
  const std::string stored = text_in(cell, "v/text()|is//t/text()");
  return type == "n" ? in_digits(stored) : stored;
}

void read_excel_tab(const pugi::xml_document& tab, const Cells& shared, Book& book) {
  std::size_t number = 0;
  for (const pugi::xml_node row : tab.child("worksheet").child("sheetData").children("row")) {
    // Empty rows are not stored, but a complaint must count them.
    while (++number < row.attribute("r").as_uint()) book.add_row({});
    Cells cells;
    for (const pugi::xml_node cell : row.children("c")) {
      const std::size_t column =
          !cell.attribute("r").empty() ? column_of(cell.attribute("r").value()) : cells.size();
      if (column >= most_columns) continue;
      cells.resize(std::max(cells.size(), column + 1));
      cells[column] = excel_text(cell, shared);
    }
    book.add_row(cells);
  }
}

void read_excel(const Parts& parts, Book& book) {
  Cells shared;
  if (const std::string path = "xl/sharedStrings.xml"; parts.has(path)) {
    const pugi::xml_document strings = parts.parsed(path);
    for (const pugi::xml_node item : strings.child("sst").children("si"))
      shared.push_back(text_in(item, "t/text()|r/t/text()"));
  }
  const pugi::xml_document workbook = parts.parsed("xl/workbook.xml");
  const pugi::xml_document links = parts.parsed("xl/_rels/workbook.xml.rels");
  for (const pugi::xml_node tab : workbook.child("workbook").child("sheets").children("sheet")) {
    if (std::string_view(tab.attribute("state").as_string("visible")) != "visible") continue;
    if (!book.start_tab(tab.attribute("name").value())) return;
    const std::string target = links.document_element()
                                   .find_child_by_attribute("Id", tab.attribute("id").value())
                                   .attribute("Target")
                                   .value();
    read_excel_tab(parts.parsed(target.starts_with('/') ? target.substr(1) : "xl/" + target), shared, book);
  }
}

/// A number is shown as 2,03E+11 in a narrow column, but only what is shown has its leading zeros.
std::string open_document_text(pugi::xml_node cell) {
  const std::string shown = text_in(cell, "p[position() > 1]|p//text()|p//s|p//line-break");
  const bool is_number = std::string_view(cell.attribute("value-type").value()) == "float";
  return is_number && shown.find_first_not_of("0123456789") != std::string::npos
             ? in_digits(cell.attribute("value").value())
             : shown;
}

void read_open_table(pugi::xml_node table, Book& book) {
  for (const pugi::xpath_node& row : table.select_nodes(".//table-row")) {
    Cells cells;
    for (const pugi::xml_node cell : row.node().children()) {
      if (cell.type() != pugi::node_element) continue;
      const std::size_t times = cell.attribute("number-columns-repeated").as_uint(1);
      cells.insert(cells.end(), std::min(times, most_columns - cells.size()), open_document_text(cell));
    }
    // A tab may end with a million empty rows.
    constexpr unsigned most_repeats = 100;
    const unsigned times = std::min(row.node().attribute("number-rows-repeated").as_uint(1), most_repeats);
    for (unsigned time = 0; time < times; ++time) book.add_row(cells);
  }
}

void read_open_document(const Parts& parts, Book& book) {
  const pugi::xml_document content = parts.parsed("content.xml");
  for (pugi::xml_node table = content.select_node("//table").node();
       !table.empty() && book.start_tab(table.attribute("name").value()); table = table.next_sibling("table"))
    read_open_table(table, book);
}

}  // namespace

std::vector<Tab> tabs_in(const std::string& name, std::string_view bytes) {
  // Academic systems also give PDFs, and web pages that are named .xls.
  static const text::Pattern other_document(
      R"(^(?:%PDF|\xD0\xCF\x11\xE0|\{\\rtf|(?:\xEF\xBB\xBF)?\s*<(?i:!doctype|\?xml|html|head|meta|table|style)))");
  if (other_document.is_in(bytes)) throw not_a_sheet(name);
  if (!bytes.starts_with("PK\x03\x04")) return {{name, std::string(bytes)}};
  const Parts parts(name, bytes);
  Book book(name);
  if (parts.has("xl/workbook.xml")) {
    read_excel(parts, book);
  } else {
    read_open_document(parts, book);
  }
  return book.finish();
}

}  // namespace gabarito::sheets
