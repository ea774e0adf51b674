#include "harness/source/literals.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "harness/source/literal_rows.hpp"
#include "harness/source/literal_variables.hpp"
#include "harness/source/outline.hpp"

namespace gabarito::source {
namespace {

struct Row {
  LiteralRow literal;
  Target target;
  std::string joint;  ///< How it is joined to the row before.
};
using Rows = std::span<const Row>;

struct Grid {
  std::size_t start;  ///< Its first token.
  GridLiteral offsets;
  std::string digits;
  std::set<std::string> names;
};

constexpr std::string_view same_text = "text";
constexpr std::string_view same_list = "list";
constexpr std::string_view next_element = "element";

bool is_line_end(const Outline& code, std::size_t at) {
  return code.is_string(at) || code.is(at, {"php_eol", "lineending", "slinebreak", "endl"});
}

/// A summary of the tokens between two rows. The rows of one grid are all joined alike, which is what sets
/// them apart from a counter before them or another grid after them.
std::string joint_between(const Outline& code, Span before, Span after) {
  if (before.begin == after.begin) return std::string(code.is_string(after.begin) ? same_text : same_list);
  int outermost = code.depth(after.begin);
  for (std::size_t at = before.end; at < after.begin; ++at) outermost = std::min(outermost, code.depth(at));
  bool concatenates = code.is_string(before.begin) && code.is_string(after.begin);
  int commas = 0;
  bool is_statement = false;
  std::string pattern = " ";
  for (std::size_t at = before.end; at < after.begin; ++at) {
    concatenates &= code.is(at, {"+", ".", "..", "\\", "<<"}) || is_line_end(code, at);
    if (code.depth(at) == outermost) {
      commas += code.is(at, {","}) ? 1 : 0;
      is_statement |= code.is(at, {";", "=", ":="});
    }
    pattern += code[at].kind == Token::Kind::symbol ? code.text(at) : "x";
  }
  if (concatenates) return std::string(same_text);
  if (commas == 1 && !is_statement) return std::string(next_element) + std::to_string(outermost);
  return pattern;
}

std::vector<Row> joined_rows(const Outline& code, GridShape shape) {
  std::vector<Row> rows;
  for (LiteralRow& literal : find_rows(code, shape)) {
    Row row{std::move(literal), {}, {}};
    if (!rows.empty()) row.joint = joint_between(code, rows.back().literal.tokens, row.literal.tokens);
    const bool same_statement = !row.joint.empty() && !row.joint.starts_with(' ');
    row.target = same_statement ? rows.back().target : target_of(code, row.literal.tokens.begin);
    rows.push_back(std::move(row));
  }
  return rows;
}

Grid grid_of(Rows rows) {
  Grid grid{rows.front().literal.tokens.begin, {}, {}, {}};
  for (const Row& row : rows) {
    grid.offsets.insert(grid.offsets.end(), row.literal.offsets.begin(), row.literal.offsets.end());
    grid.digits += row.literal.digits;
    grid.names.insert(row.target.name);
  }
  return grid;
}

/// The grids in the stretches of `rows` that share a key which is not empty.
std::vector<Grid> grids_by(Rows rows, std::size_t height, const std::function<std::string(const Row&)>& key) {
  std::vector<Grid> grids;
  for (std::size_t begin = 0, end = 0; begin < rows.size(); begin = end) {
    const std::string shared = key(rows[begin]);
    while (end < rows.size() && key(rows[end]) == shared) ++end;
    if (shared.empty() || (end - begin) % height != 0) continue;
    for (std::size_t at = begin; at < end; at += height) {
      Grid grid = grid_of(rows.subspan(at, height));
      // Anything between one name and a name each is parts of several grids.
      if (grid.names.size() == 1 || grid.names.size() == height) grids.push_back(std::move(grid));
    }
  }
  return grids;
}

/// The grids in rows that are a statement each. A counter declared beside them looks just the same, so the
/// rows must also be named alike, or used alike.
std::vector<Grid> grids_in_statements(Rows rows, std::size_t height, const Variables& variables) {
  auto grids = grids_by(rows, height, [](const Row& row) {
    std::string stem = row.target.name + ".";
    std::erase_if(stem, [](char c) { return c >= '0' && c <= '9'; });
    return stem;
  });
  if (!grids.empty()) return grids;
  grids = grids_by(rows, height, [&](const Row& row) {
    const Variables::Use& use = variables[row.target.name];
    return !use.changes && use.longest_list >= static_cast<int>(height) ? "listed" : "";
  });
  if (!grids.empty()) return grids;
  return grids_by(rows, height, [&](const Row& row) {
    const Variables::Use& use = variables[row.target.name];
    return use.changes ? "" : std::to_string(use.mentions);
  });
}

std::vector<Grid> grids_in_rows(Rows rows, std::size_t height, const Variables& variables) {
  std::vector<Grid> grids;
  for (std::size_t begin = 0; begin + height <= rows.size();) {
    const std::string& joint = rows[std::min(begin + 1, rows.size() - 1)].joint;
    std::size_t end = begin + 1;
    while (height > 1 && end < rows.size() && rows[end].joint == joint) ++end;
    const Rows chain = rows.subspan(begin, end - begin);
    std::vector<Grid> found;
    if (joint.starts_with(' ')) {
      found = grids_in_statements(chain, height, variables);
    } else if (chain.size() == height || joint == same_text) {
      found = grids_by(chain, height, [](const Row&) { return "any"; });
    }
    // The last row of a chain that led nowhere may be the first of the next.
    begin = found.empty() ? std::max(begin + 1, end - 1) : end;
    std::move(found.begin(), found.end(), std::back_inserter(grids));
  }
  return grids;
}

/// The square that `t[2][5] = ...` names, as row and column; `t[21] = ...` is in row 0.
std::optional<std::pair<int, int>> square_of(const Outline& code, const ElementWrite& write) {
  std::vector<int> numbers;
  for (const Span index : write.indices) {
    const std::string_view text = code.text(index.begin);
    if (index.size() != 1 || !code.is_number(index.begin)) return std::nullopt;
    std::from_chars(text.data(), text.data() + text.size(), numbers.emplace_back());
  }
  if (numbers.empty() || numbers.size() > 2) return std::nullopt;
  return std::pair(numbers.size() == 2 ? numbers.front() : 0, numbers.back());
}

/// The grids written as one assignment for each square. Adds their signs to `signs`.
std::vector<Grid> grids_in_assignments(const Outline& code, GridShape shape,
                                       std::unordered_set<std::size_t>& signs) {
  const auto size = static_cast<std::size_t>(shape.rows) * static_cast<std::size_t>(shape.columns);
  std::vector<Grid> grids;
  std::unordered_map<std::string, std::map<std::pair<int, int>, std::size_t>> values;
  for (const ElementWrite& write : find_element_writes(code)) {
    const std::size_t value = write.element.end + 1;
    const auto square = square_of(code, write);
    const bool stands_alone = code.starts_line(value + 1) || code.is(value + 1, {";", ",", "}", "end"});
    if (!square || !stands_alone || digit_offsets(code[value], shape).size() != 1) continue;
    auto& squares = values[write.name];
    squares[*square] = value;
    if (squares.size() < size) continue;
    Grid grid{value, {}, {}, {write.name}};
    for (const auto& [place, at] : squares) {
      grid.start = std::min(grid.start, at);
      grid.offsets.push_back(digit_offsets(code[at], shape).front());
      grid.digits += code.text(at)[grid.offsets.back() - code[at].offset];
      signs.insert(at - 1);
    }
    const auto in_range = [shape](char digit) { return digit >= shape.lowest && digit <= shape.highest; };
    if (std::all_of(grid.digits.begin(), grid.digits.end(), in_range)) grids.push_back(std::move(grid));
    squares.clear();
  }
  return grids;
}

bool is_blank(const std::string& digits) { return digits.find_first_not_of('0') == std::string::npos; }

/// Two digits in turn along every row and column are the colours of the squares, not what stands on them.
bool is_colouring(const Grid& grid, GridShape shape) {
  const auto columns = static_cast<std::size_t>(shape.columns);
  if (grid.digits.size() < 2 || grid.digits[0] == grid.digits[1]) return false;
  for (std::size_t at = 0; at < grid.digits.size(); ++at) {
    if (grid.digits[at] != grid.digits[(at / columns + at % columns) % 2]) return false;
  }
  return true;
}

}  // namespace

std::vector<GridLiteral> find_grids(const std::vector<Token>& tokens, GridShape shape) {
  if (shape.rows < 1 || shape.columns < 1) return {};
  const Outline code(tokens);
  const std::vector<Row> rows = joined_rows(code, shape);
  const auto height = static_cast<std::size_t>(shape.rows);

  // Which assignments write out a grid depends on the grids, and which rows make a grid on how variables are
  // used. So the first look takes every row's assignment as innocent, and the second only those of a grid.
  std::unordered_set<std::size_t> signs;
  std::vector<Grid> grids = grids_in_assignments(code, shape, signs);
  std::unordered_set<std::size_t> row_signs = signs;
  for (const Row& row : rows) row_signs.insert(row.target.sign);
  std::unordered_set<std::size_t> taken;
  for (Grid& grid : grids_in_rows(rows, height, Variables(code, row_signs))) {
    taken.insert(grid.offsets.begin(), grid.offsets.end());
    grids.push_back(std::move(grid));
  }
  bool stray_row = false;
  for (const Row& row : rows) {
    if (taken.contains(row.literal.offsets.front())) {
      signs.insert(row.target.sign);
    } else {
      stray_row |= !is_blank(row.literal.digits);
    }
  }
  const Variables variables(code, signs);

  std::erase_if(grids, [shape](const Grid& grid) { return is_colouring(grid, shape); });
  std::sort(grids.begin(), grids.end(), [](const Grid& a, const Grid& b) { return a.start < b.start; });
  const bool blank_may_be_meant = grids.size() == 1 && !stray_row && !variables.fills_a_grid();
  std::vector<GridLiteral> result;
  for (Grid& grid : grids) {
    const bool blank = is_blank(grid.digits);
    const bool spoilt = std::any_of(grid.names.begin(), grid.names.end(), [&](const std::string& name) {
      return variables.overwritten(name, grid.start) || (blank && variables[name].changes);
    });
    if (!spoilt && (!blank || blank_may_be_meant)) result.push_back(std::move(grid.offsets));
  }
  return result;
}

}  // namespace gabarito::source
