#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/games/diagonal6/free_form/clauses.hpp"

namespace gabarito::diagonal6::free_form {

constexpr std::size_t side = 6;  ///< The number of towers, and their height.
constexpr char empty_cell = '.';

/// The end of a tower that is printed first.
enum class Start { base, top };

/// The start that "topo" or "base" in `clause` announce: by their place among its cells, or, if it has none,
/// as in "do topo para a base" and "topo à direita".
std::optional<Start> marked_start(const Clause& clause);

/// The colours in `clause` from `from` on. Whole chips give their colour.
std::string colours_in(const Clause& clause, std::size_t from = 0);

/// The cells of a line of a grid, with `empty_cell` for '.', '-' and the like, unless those only part the
/// cells.
std::string row_in(const Clause& clause);

/// The numbers printed before cells or rows, one each, which may tell their heights.
class Labels {
 public:
  /// Notes the labels of the first `cells` cells of `clause`, looking from `from` on.
  void add(const Clause& clause, std::size_t from, std::size_t cells);
  /// Notes the label of a row that may have no colour.
  void add_row(const Clause& clause);

  /// They count down, which only heights do.
  bool descend() const { return step() == -1; }
  bool ascend() const { return step() == 1; }
  /// They come with "altura" or the like.
  bool are_heights() const { return heights_; }
  /// They come with "nível" or the like.
  bool are_levels() const { return levels_; }

 private:
  int step() const;

  std::vector<std::optional<int>> values_;
  bool heights_ = false;
  bool levels_ = false;
};

}  // namespace gabarito::diagonal6::free_form
