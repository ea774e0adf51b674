#include "harness/games/diagonal6/free_form/towers.hpp"

#include <algorithm>

namespace gabarito::diagonal6::free_form {
namespace {

bool has_colour_label(const Clause& clause) {
  const std::size_t colour = clause.find(Term::colour);
  return colour < clause.size() && clause.is_label(colour);
}

bool is_about_others(const Clause& clause) {
  return clause.has(Term::queue, Term::hands, Term::score) || has_colour_label(clause);
}

/// A lone "topo" or "base" is next to that end: the first if it comes before the cells, else the last.
Start start_beside(const Clause& clause, bool before_cells) {
  return clause.has(Term::top) == before_cells ? Start::top : Start::base;
}

bool has_one_marker(const Clause& clause) { return clause.has(Term::top) != clause.has(Term::base); }

/// Where a remark such as "diagonal: A" or "topo: V" starts, after a whole tower.
std::size_t end_of_cells(const Clause& clause) {
  std::size_t cells = 0;
  for (std::size_t at = 0; at < clause.size(); ++at) {
    const Term term = clause[at].term;
    const bool remark =
        term == Term::diagonal || term == Term::score ||
        (term == Term::top && clause[at + 1].term == Term::colon && clause[at + 2].term == Term::colour);
    if (remark && cells >= side) return at;
    if (term == Term::colour) ++cells;
  }
  return clause.size();
}

}  // namespace

bool TowerReader::read(const Clause& clause) {
  if (clause.has(Term::diagonal) && grid_.rows.size() == side) close();  // It is no seventh row.
  const Clause cells({clause.begin(), end_of_cells(clause)});
  if (read_header(cells) || read_list(cells) || read_more_of_list(cells) || read_row(cells)) return true;
  if (read_heading(clause)) return true;
  close();
  return false;
}

bool TowerReader::read_header(const Clause& clause) {
  if (clause.colours() > 0 || clause.has(Term::player_number)) return false;
  std::string digits;
  for (const Item& item : clause) {
    if (item.is_number()) digits += static_cast<char>('0' + std::clamp(item.value, 0, 9));
  }
  if (digits != "123456" && digits != "012345" && digits != "654321") return false;
  const bool is_footer = !grid_.rows.empty();
  list_open_ = false;
  header_ = clause.has(Term::tower_number) ? Header::towers : Header::numbers;
  header_descends_ = digits == "654321";
  if (is_footer) {
    const Header header = header_;
    close_grid();
    header_ = header;
  } else if (clause.has(Term::top, Term::base)) {
    announced_ = marked_start(clause);
  }
  return true;
}

bool TowerReader::read_list(const Clause& clause) {
  const std::size_t label = clause.find(Term::tower_number);
  if (label == clause.size() || clause.find(Term::colour) < label || clause.find(Term::player_number) < label)
    return false;
  const bool in_prose =
      clause.find(Term::unknown, label) < clause.size() || clause.has(Term::move, Term::diagonal);
  const bool heads_cells = clause.colours() == 0 && clause[clause.size() - 1].term == Term::colon;
  if (in_prose && clause.colours() < side - 1 && !heads_cells) return false;

  close_grid();
  // "Torre 1, posição 2: A" gives one cell a line.
  const bool same_tower = list_open_ && lists_.back().number == clause[label].value && clause.colours() == 1;
  if (!same_tower)
    lists_.push_back(
        {.number = clause[label].value, .cells = {}, .labels = {}, .marked = {}, .announced = announced_});
  List& list = lists_.back();
  list.cells += colours_in(clause);
  list.labels.add(clause, label + 1, clause.colours());
  if (!list.marked && clause.has(Term::top, Term::base)) {
    list.marked = same_tower ? start_beside(clause, false) : marked_start(clause);
  }
  list_open_ = clause.colours() <= 1;
  announcement_used_ = true;
  return true;
}

bool TowerReader::read_more_of_list(const Clause& clause) {
  if (!list_open_ || is_about_others(clause) || clause.has(Term::board)) return false;
  List& list = lists_.back();
  const bool full = list.cells.size() >= side;
  if (clause.has(Term::unknown, Term::player_number, Term::diagonal) && full) return false;
  if (clause.colours() == 0 &&
      (clause.has(Term::unknown, Term::chips) || !clause.has(Term::top, Term::base, Term::empty)))
    return false;
  if (clause.colours() > 1 && list.cells.size() == 1) return false;  // A grid under a remark on one tower.
  if (full && clause.colours() > 0 && clause.has(Term::top) && clause.is_label(clause.find(Term::top)))
    return true;

  if (!list.marked && clause.has(Term::top, Term::base)) {
    const bool beside = clause.colours() <= 1 && has_one_marker(clause) && !clause.has(Term::far_end);
    list.marked = beside ? start_beside(clause, list.cells.empty()) : marked_start(clause);
  }
  list.cells += colours_in(clause);
  list.labels.add(clause, 0, clause.colours());
  return true;
}

bool TowerReader::read_row(const Clause& clause) {
  if (is_about_others(clause) || clause.has(Term::tower_number)) return false;
  const std::size_t first_cell = clause.find(Term::colour);
  if (clause.find(Term::player_number) < first_cell ||
      (clause.has(Term::player_number) && clause.has(Term::colon)))
    return false;

  if (clause.find(Term::diagonal) < first_cell && !clause.has(Term::board)) return false;
  const std::string row = row_in(clause);
  const bool whole_grid = row.size() == side * side;
  if (!whole_grid && (row.size() < side - 1 || row.size() > side + 2)) return false;

  // Words before the cells are a prompt or a title, so a new grid starts, unless they label the row.
  const bool titled = std::min({clause.find(Term::unknown), clause.find(Term::outcome),
                                clause.find(Term::board)}) < first_cell &&
                      first_cell < clause.size() && clause.find(Term::number) > first_cell;
  const bool ended = grid_.paused && !grid_.spaced && grid_.rows.size() >= side;
  if (titled || ended || whole_grid) close_grid();
  list_open_ = false;
  grid_.spaced = grid_.spaced || (grid_.paused && !grid_.rows.empty());
  grid_.paused = false;
  if (clause.has(Term::top, Term::base)) {
    // One word beside a row tells which row that is; two tell how the rows run.
    if (whole_grid || !has_one_marker(clause)) announced_ = marked_start(clause);
    if (!whole_grid && has_one_marker(clause) && !grid_.marked)
      grid_.marked = start_beside(clause, grid_.rows.empty());
  }
  for (std::size_t at = 0; at < row.size(); at += whole_grid ? side : row.size()) {
    grid_.rows.push_back(row.substr(at, whole_grid ? side : row.size()));
  }
  grid_.labels.add_row(clause);
  return true;
}

bool TowerReader::read_heading(const Clause& clause) {
  if (clause.colours() > 0 || clause.has(Term::player_number)) return false;
  const bool marks =
      clause.has(Term::top, Term::base) && !clause.has(Term::diagonal, Term::queue, Term::hands);
  if (marks && !grid_.rows.empty() && has_one_marker(clause) && clause.has_only(Term::top, Term::base)) {
    if (!grid_.marked) grid_.marked = start_beside(clause, false);
    close();
    return true;
  }
  if (!marks && !clause.has(Term::board)) return false;
  close();
  if (marks || announcement_used_) announced_ = marks ? marked_start(clause) : std::nullopt;
  announcement_used_ = false;
  return !clause.has(Term::queue, Term::hands);
}

void TowerReader::pause(const Clause& clause) {
  if (list_open_ && lists_.back().cells.size() >= side) list_open_ = false;
  // Dashes are a border more often than six empty cells.
  const bool dashes =
      std::any_of(clause.begin(), clause.end(), [](const Item& item) { return item.is_mark(U"-_"); });
  if (dashes || list_open_ || row_in(clause).size() != side || !read_row(clause)) grid_.paused = true;
}

void TowerReader::close() {
  close_grid();
  list_open_ = false;
  header_ = Header::none;
}

void TowerReader::close_grid() {
  if (grid_.rows.empty()) return;
  // Boards printed one after another with nothing between them.
  if (grid_.rows.size() % side == 0) grid_.rows.erase(grid_.rows.begin(), grid_.rows.end() - side);
  // Fewer rows may be the four hands.
  if (grid_.rows.size() >= side - 1) {
    last_grid_ = picture_of(grid_);
    lists_.clear();
    list_open_ = false;
    announcement_used_ = true;
    header_ = Header::none;
  }
  grid_ = {};
}

Start TowerReader::start_of(const List& list) const {
  if (list.marked) return *list.marked;
  if (list.labels.descend()) return Start::top;
  if (list.labels.ascend() && list.labels.are_heights()) return Start::base;
  const bool top_first = layout_ == Layout::listed_top_first || layout_ == Layout::bare_rows_top_first;
  return list.announced.value_or(top_first ? Start::top : Start::base);
}

TowerReader::Picture TowerReader::picture_of(const Grid& grid) const {
  const Labels& labels = grid.labels;
  const bool rows_are_heights =
      grid.marked || labels.descend() || labels.are_heights() || labels.are_levels();
  const bool columns_are_towers =
      header_ == Header::towers || (header_ == Header::numbers && !labels.ascend());
  const bool bare_rows = layout_ == Layout::bare_rows_base_first || layout_ == Layout::bare_rows_top_first;

  Picture picture;
  Start start = Start::top;
  // A cell beyond the sixth tower goes on that tower, so that the picture cannot pass for a right one.
  if (bare_rows && !rows_are_heights && !columns_are_towers) {
    for (std::size_t row = 0; row < grid.rows.size(); ++row)
      picture[std::min(row, side - 1)] += grid.rows[row];
    start = announced_.value_or(layout_ == Layout::bare_rows_top_first ? Start::top : Start::base);
  } else {
    for (const std::string& row : grid.rows) {
      for (std::size_t column = 0; column < row.size(); ++column)
        picture[std::min(column, side - 1)] += row[column];
    }
    if (header_ != Header::none && header_descends_) std::reverse(picture.begin(), picture.end());
    // Level 1 is the base to most, but the first line printed to some.
    const bool from_level_one = labels.ascend() && labels.are_levels() && layout_ != Layout::listed_top_first;
    if (grid.marked) {
      start = *grid.marked;
    } else if (labels.ascend() && labels.are_heights()) {
      start = Start::base;
    } else if (!labels.descend()) {
      start = announced_.value_or(from_level_one ? Start::base : Start::top);
    }
  }
  for (std::string& tower : picture) {
    std::erase(tower, empty_cell);
    if (start == Start::top) std::reverse(tower.begin(), tower.end());
  }
  return picture;
}

std::optional<TowerReader::Picture> TowerReader::finish() {
  close();
  // A listing runs one way through the towers. One of a cell a tower is the diagonal, not the towers.
  for (auto end = lists_.rbegin(); end != lists_.rend();) {
    const auto last = end++;
    const bool ascending = end != lists_.rend() && end->number < last->number;
    while (end != lists_.rend() && end->number != (end - 1)->number &&
           (end->number < (end - 1)->number) == ascending)
      ++end;
    const bool tall = std::any_of(last, end, [](const List& list) { return list.cells.size() > 1; });
    if (!tall || end - last < 3) {
      end = tall ? last + 1 : std::max(last + 1, end - 1);
      continue;
    }
    const bool from_zero = std::any_of(last, end, [](const List& list) { return list.number == 0; });
    Picture picture;
    for (auto list = last; list != end; ++list) {
      const int index = from_zero ? list->number : list->number - 1;
      if (index < 0 || index >= static_cast<int>(side)) return std::nullopt;
      std::string& tower = picture[static_cast<std::size_t>(index)] = list->cells;
      if (start_of(*list) == Start::top) std::reverse(tower.begin(), tower.end());
    }
    return picture;
  }
  return last_grid_;
}

}  // namespace gabarito::diagonal6::free_form
