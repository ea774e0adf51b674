#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "harness/games/diagonal6/free_form/cells.hpp"
#include "harness/games/diagonal6/output_reader.hpp"

namespace gabarito::diagonal6::free_form {

/// Gathers the towers from grids and from lines labelled as towers, and keeps the last picture of them.
class TowerReader {
 public:
  using Picture = std::array<std::string, side>;

  explicit TowerReader(Layout layout) : layout_(layout) {}

  /// Reads `clause` if it is part of the towers, or heads them; if not, what was open ends.
  bool read(const Clause& clause);
  /// A line of signs only: a blank, a border or a row of empty cells.
  void pause(const Clause& clause);
  /// Another subject.
  void close();

  std::optional<Picture> finish();

 private:
  /// "Torre 3:" and its cells, in the order printed.
  struct List {
    int number = 0;
    std::string cells;
    Labels labels;
    std::optional<Start> marked, announced;
  };

  struct Grid {
    std::vector<std::string> rows;
    Labels labels;
    std::optional<Start> marked;  ///< By a word beside the first or the last row, or under them.
    bool paused = false;          ///< A blank or a border follows the last row.
    bool spaced = false;          ///< There is one between rows too.
  };

  /// A line of six numbers over or under a grid.
  enum class Header { none, numbers, towers };

  bool read_header(const Clause& clause);
  bool read_list(const Clause& clause);
  bool read_more_of_list(const Clause& clause);
  bool read_row(const Clause& clause);
  bool read_heading(const Clause& clause);
  void close_grid();
  Start start_of(const List& list) const;
  Picture picture_of(const Grid& grid) const;

  Layout layout_;
  std::optional<Picture> last_grid_;
  std::vector<List> lists_;  ///< Those after `last_grid_`.
  bool list_open_ = false;
  Grid grid_;
  Header header_ = Header::none;
  bool header_descends_ = false;
  std::optional<Start> announced_;  ///< By the last heading.
  bool announcement_used_ = false;
};

}  // namespace gabarito::diagonal6::free_form
