#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "harness/source/outline.hpp"

namespace gabarito::source {

inline constexpr std::size_t nowhere = std::numeric_limits<std::size_t>::max();

/// Where a literal goes.
struct Target {
  std::string name;            ///< The variable, or else the function that receives it. May be empty.
  std::size_t sign = nowhere;  ///< The `=`, if it is assigned.
};

/// The target of the statement in which a literal starts at `at`.
Target target_of(const Outline& code, std::size_t at);

/// A plain assignment to an element: `name[1][j] = value`.
struct ElementWrite {
  std::string name;
  Span element;  ///< From the name to the last bracket. The sign comes next, then the value.
  std::vector<Span> indices;
};

/// What a file does with its variables, by name alone: scopes are not told apart, and names are in lower
/// case, for Pascal's sake. Both err towards leaving a grid alone.
class Variables {
 public:
  struct Use {
    int mentions = 0;
    int longest_list = 0;           ///< The length of the longest list of names that it is in.
    bool is_parameter = false;      ///< First mentioned in parentheses.
    bool changes = false;           ///< An element is assigned, stepped or read into.
    std::size_t defined = nowhere;  ///< Its first assignment as a whole.
    std::size_t first_overwrite = nowhere;
    std::size_t last_overwrite = 0;
    bool square_set = false;   ///< An element with two indices gets a plain value.
    bool copy_is_set = false;  ///< The same, in a variable that was made from this one.
  };

  /// Assignments whose sign is in `literal_signs` are how a grid is written, not changes to it.
  Variables(const Outline& code, const std::unordered_set<std::size_t>& literal_signs);

  const Use& operator[](const std::string& name) const;

  /// Whether a grid that goes to `name` at token `at` may lose squares to other values.
  bool overwritten(const std::string& name, std::size_t at) const;
  /// Whether anything, under any name, looks like the filling of an empty grid.
  bool fills_a_grid() const { return fills_a_grid_; }

 private:
  void note_mentions(const Outline& code);
  void note_write(const Outline& code, const ElementWrite& write);
  void note_copies(const Outline& code);

  std::unordered_map<std::string, Use> uses_;
  bool fills_a_grid_ = false;
  bool square_set_ = false;
  bool parameter_square_set_ = false;
};

/// Every plain assignment to an element, in order. Declarations such as `int t[8] = ...` are not among them.
std::vector<ElementWrite> find_element_writes(const Outline& code);

}  // namespace gabarito::source
