// What a program is asking for, read from what it printed before it stopped to wait.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gabarito::judge {

/// What a menu's choice does, in the order in which choices are tried.
enum class Purpose : std::uint8_t { load, play, show, unknown, quit, avoid };

struct Choice {
  std::string key;
  Purpose purpose = Purpose::unknown;
  bool operator==(const Choice&) const = default;
};

struct Prompt {
  /// A question of yes or no is a menu too. `none` is a silent wait, or text that asks nothing.
  enum class Kind : std::uint8_t { none, menu, file, name, enter, input, unknown };
  Kind kind = Kind::none;
  std::vector<Choice> choices{};
  /// Its last line.
  std::string text{};
};

Prompt read_prompt(std::string_view screen);

/// Whether a prompt's text asks where a piece goes, or which piece is next, as "Column (0-7):" does. One that
/// asks for the input in its order says the place itself, as "Row 1, column 2:" does.
bool asks_for_one_piece(const std::string& question);

}  // namespace gabarito::judge
