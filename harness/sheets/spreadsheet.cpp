#include "harness/sheets/spreadsheet.hpp"

#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "harness/sheets/table.hpp"
#include "harness/source/archive.hpp"
#include "harness/source/submission.hpp"

namespace gabarito::sheets {
namespace {

using Cells = std::vector<std::string>;
using Parts = std::map<std::string, std::string>;

constexpr std::size_t most_columns = 100;
constexpr std::size_t most_sheet_bytes = std::size_t{32} << 20;

Parts xml_parts(const std::string& name, std::string_view bytes) {
  source::Allowance allowance(source::max_members, most_sheet_bytes);
  source::Archive archive = source::Archive::of(bytes, name, allowance);
  Parts parts;
  while (const std::optional<source::Member> member = archive.next()) {
    if (!member->path.ends_with(".xml") && !member->path.ends_with(".rels")) continue;
    if (const auto damage = archive.read([&](std::string_view piece) { parts[member->path] += piece; }))
      throw wrong_call(*damage);
  }
  return parts;
}

pugi::xml_document parsed(const std::string& xml) {
  pugi::xml_document document;
  document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
  return document;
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

std::string first_excel_sheet(Parts& parts) {
  const std::string id =
      parsed(parts["xl/workbook.xml"]).select_node("//sheet").node().attribute("r:id").value();
  const std::string target = parsed(parts["xl/_rels/workbook.xml.rels"])
                                 .first_child()
                                 .find_child_by_attribute("Id", id.c_str())
                                 .attribute("Target")
                                 .value();
  return target.starts_with('/') ? target.substr(1) : "xl/" + target;
}

template <class Take>
void read_excel(Parts& parts, Take take) {
  Cells shared;
  const pugi::xml_document strings = parsed(parts["xl/sharedStrings.xml"]);
  for (const pugi::xml_node item : strings.child("sst").children("si"))
    shared.push_back(text_in(item, "t/text()|r/t/text()"));
  const pugi::xml_document sheet = parsed(parts[first_excel_sheet(parts)]);
  std::size_t number = 0;
  for (const pugi::xml_node row : sheet.child("worksheet").child("sheetData").children("row")) {
    // Empty rows are not stored, but a complaint must count them.
    while (++number < row.attribute("r").as_uint()) take({});
    Cells cells;
    for (const pugi::xml_node cell : row.children("c")) {
      const std::size_t column =
          !cell.attribute("r").empty() ? column_of(cell.attribute("r").value()) : cells.size();
      if (column >= most_columns) continue;
      cells.resize(std::max(cells.size(), column + 1));
      const std::size_t index = cell.child("v").text().as_uint();
      const bool is_shared = std::string_view(cell.attribute("t").value()) == "s" && index < shared.size();
      cells[column] = is_shared ? shared[index] : text_in(cell, "v/text()|is//t/text()");
    }
    take(cells);
  }
}

template <class Take>
void read_open_document(Parts& parts, Take take) {
  const pugi::xml_document content = parsed(parts["content.xml"]);
  for (const pugi::xpath_node& row :
       content.select_node("//table:table").node().select_nodes(".//table:table-row")) {
    Cells cells;
    for (const pugi::xml_node cell : row.node().children()) {
      const std::size_t times = cell.attribute("table:number-columns-repeated").as_uint(1);
      cells.insert(cells.end(), std::min(times, most_columns - cells.size()),
                   text_in(cell, "text:p//text()|text:p//text:s"));
    }
    take(cells);
  }
}

}  // namespace

std::string as_csv(const std::string& name, std::string_view bytes) {
  if (!bytes.starts_with("PK\x03\x04")) return std::string(bytes);
  Parts parts = xml_parts(name, bytes);
  std::string csv;
  const auto take = [&](Cells cells) {
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    csv += csv_line(cells, '\t');
    // A few bytes can name one long text many times.
    if (csv.size() > most_sheet_bytes) throw wrong_call({"refusal.not-a-sheet", {{"name", name}}});
  };
  if (parts.contains("xl/workbook.xml")) {
    read_excel(parts, take);
  } else if (parts.contains("content.xml")) {
    read_open_document(parts, take);
  } else {
    throw wrong_call({"refusal.not-a-sheet", {{"name", name}}});
  }
  return csv;
}

}  // namespace gabarito::sheets
