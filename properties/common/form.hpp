// A game's legal inputs as a table, so that a fuzzer which knows no game can write them from any bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace gabarito::properties {

/// One thing that a field may hold.
struct Choice {
  std::string text;
  /// The stock that it draws on, counted from 1; 0 if it never runs out.
  std::size_t stock = 0;
};

using Menu = std::vector<Choice>;

/// A place in the input: a choice from a menu, and then some fixed text.
struct Field {
  std::size_t menu = 0;
  std::string after{};
  /// If not 0, this field is an integer's sign, "" or "-", and so many fields after it are its digits, each
  /// with a menu that counts from 0. Leading zeros are left out of the text.
  std::uint32_t digits = 0;
};

/// The inputs that share one outline: the opening, the head, one or more records, and the tail.
struct Shape {
  std::string opening{};
  /// However the stocks were spent, each field's menu must still offer something.
  std::vector<Menu> menus{};
  /// How many times each stock can be drawn on.
  std::vector<std::size_t> stocks{};
  std::vector<Field> head{};
  /// Empty if nothing repeats. A record never makes the same choice in all its fields: that is the tail's
  /// mark.
  std::vector<Field> record{};
  std::vector<Field> tail{};
};

using Form = std::vector<Shape>;

}  // namespace gabarito::properties
