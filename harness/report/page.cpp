#include "harness/report/page.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

constexpr std::size_t page_width = 100;

std::size_t widest(const std::vector<std::string>& texts) {
  std::size_t columns = 0;
  for (const std::string& text : texts) columns = std::max(columns, text::width(text));
  return columns;
}

}  // namespace

std::string padded(std::string text, std::size_t columns) {
  return text.append(columns - std::min(columns, text::width(text)), ' ');
}

std::string right_aligned(const std::string& text, std::size_t columns) {
  return std::string(columns - std::min(columns, text::width(text)), ' ') + text;
}

std::vector<std::string> wrapped(std::string_view text, std::size_t columns, std::size_t taken) {
  std::vector<std::string> lines(1);
  for (const std::string& word : text::split(text, ' ')) {
    const std::size_t used = (lines.size() == 1 ? taken : 0) + text::width(lines.back());
    if (!lines.back().empty() && used + 1 + text::width(word) > columns) lines.emplace_back();
    (lines.back() += lines.back().empty() ? "" : " ") += word;
  }
  return lines;
}

std::string Page::toned(std::string_view text, Tone tone) const {
  static constexpr std::array codes{"0", "1", "2", "1;32", "1;31", "1;33"};
  if (!colour_ || tone == Tone::plain || text.empty()) return std::string(text);
  return std::string("\x1b[")
      .append(codes.at(static_cast<std::size_t>(tone)))
      .append("m")
      .append(text)
      .append("\x1b[0m");
}

void Page::line(std::size_t indent, std::string_view text) {
  if (!text.empty()) text_.append(indent, ' ').append(text);
  text_ += '\n';
  after_gap_ = false;
}

void Page::lines(std::size_t indent, std::string_view text) {
  for (const std::string& part : text::split(text, '\n')) line(indent, part);
}

void Page::paragraph(std::size_t indent, std::string_view text, std::string_view lead, Tone tone) {
  std::string start = padded(std::string(lead), indent);
  for (const std::string& part : wrapped(text, page_width - indent, text::width(start) - indent))
    line(0, toned(std::exchange(start, std::string(indent, ' ')), lead.empty() ? Tone::plain : tone) +
                toned(part, tone));
}

void Page::gap() {
  if (!std::exchange(after_gap_, true)) text_ += '\n';
}

void Page::heading(const std::string& key, Tone tone) {
  gap();
  line(0, toned(say(key), tone));
}

std::vector<std::string> Page::drawing(const Grid& grid) const {
  std::size_t columns = widest(grid.column_labels);
  bool has_marks = false;
  for (const std::vector<Cell>& row : grid.rows) {
    for (const Cell& cell : row) {
      columns = std::max(columns, text::width(cell.text));
      has_marks = has_marks || cell.marked || cell.differs;
    }
  }
  const std::size_t margin = widest(grid.row_labels);
  const auto plain = [&](const std::string& text) {
    return " " + right_aligned(text, columns) + (has_marks ? " " : "");
  };
  std::string header(margin + 1, ' ');
  for (const std::string& label : grid.column_labels) header += plain(label);
  std::vector<std::string> drawn_rows;
  if (!grid.column_labels.empty()) drawn_rows.push_back(toned(text::trim_end(header), Tone::faint));
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    std::string drawn =
        toned(right_aligned(row < grid.row_labels.size() ? grid.row_labels[row] : "", margin), Tone::faint) +
        " ";
    for (const Cell& cell : grid.rows[row]) {
      const bool is_square = cell.style == "dark" || cell.style == "light";
      const std::string text = right_aligned(cell.text, columns);
      const Tone tone = cell.differs ? Tone::bad : Tone::strong;
      drawn += cell.marked    ? toned("[" + text + "]", tone)
               : cell.differs ? toned(" " + text + "*", tone)
                              : toned(plain(cell.text), is_square ? Tone::faint : Tone::plain);
    }
    drawn_rows.emplace_back(text::trim_end(drawn));
  }
  return drawn_rows;
}

void Page::block(std::size_t indent, const Block& block, bool singled_out) {
  paragraph(indent, say(block.text) + (block.rule.empty() ? "" : " (" + block.rule + ")"),
            singled_out ? right_aligned("> ", indent) : "", singled_out ? Tone::strong : Tone::plain);
  if (!block.grid) return;
  gap();
  for (const std::string& row : drawing(*block.grid)) line(indent + 2, row);
  gap();
}

void Page::blocks_beside(std::size_t indent, const Block& left, const Block& right) {
  const auto captioned = [](const Page& page, const Block& block) {
    std::vector<std::string> rows = page.drawing(*block.grid);
    rows.insert(rows.begin(), page.toned(page.say(block.text), Tone::faint));
    return rows;
  };
  // Colour codes take no room, so the widths are those of the same rows without them.
  const Page colourless(say, false);
  const std::vector<std::string> measured = captioned(colourless, left);
  const std::size_t start = widest(measured) + 6;
  const std::vector<std::string> one = captioned(*this, left);
  const std::vector<std::string> other = captioned(*this, right);
  const bool fits = indent + start + widest(captioned(colourless, right)) <= page_width;
  const auto write_alone = [&](const std::vector<std::string>& rows) {
    gap();
    for (const std::string& row : rows) line(indent, row);
  };
  if (fits && one.size() == other.size()) {
    gap();
    for (std::size_t row = 0; row < one.size(); ++row)
      line(indent, one[row] + std::string(start - text::width(measured[row]), ' ') + other[row]);
  } else {
    write_alone(one);
    write_alone(other);
  }
  gap();
}

std::string Page::take() { return std::exchange(text_, {}); }

}  // namespace gabarito::report
