#pragma once

#include <vector>

#include "harness/text/words.hpp"

namespace gabarito::chess::free_form {

/// What stands between an item and the one before it, from the loosest tie to the tightest.
enum class Link { none, pause, words, bracket, dash, space, colon };

/// A piece's name, or a number that may be a count.
struct Item {
  bool is_name = false;
  long long value = 0;  ///< Of a name, its code: 0 for the empty square.
  Link link = Link::none;
  bool before_colon = false;  ///< A ':', '=' or arrow comes next.
  bool bracketed = false;     ///< It is alone in its brackets.
  bool is_code = false;       ///< A number introduced as a code, as in "tipo 1".
  bool used = false;
};

/// A line reduced to what the reader needs.
struct Items {
  std::vector<Item> items;
  int names = 0;
  int totals = 0;            ///< How often "total" appears, which may head a column.
  bool total_first = false;  ///< It does so before any name.
  bool in_sentence = false;  ///< There are words besides names and the likes of "peças" and "quantidade".
};

/// Overwrites `result` with the items of `line`. Percentages, sizes ("8x8") and squares ("e4") are left out.
void find_items(text::Line line, Items& result);

}  // namespace gabarito::chess::free_form
