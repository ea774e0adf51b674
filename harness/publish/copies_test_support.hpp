// Made-up programs, as shapes with a statement on each line.
#pragma once

#include <random>
#include <string>
#include <vector>

#include "harness/publish/class_test_support.hpp"

namespace gabarito::test_support {

/// Lines of eight tokens. The same seed gives the same code, and no two seeds share any.
inline std::string made_up_code(unsigned seed, std::size_t lines) {
  std::mt19937 dice(seed);
  std::string shape;
  for (std::size_t token = 1; token <= 8 * lines; ++token)
    shape.append(std::to_string(dice() % 1000)).append(token % 8 == 0 ? " \n" : " ");
  return shape;
}

/// An accepted submission of one file, whose text is its shape.
inline gradebook::Entry coded(const std::string& student, const std::string& shape) {
  gradebook::Entry entry = judged(student, 100);
  entry.result.sources = entry.shapes = {{"main.c", shape}};
  return entry;
}

}  // namespace gabarito::test_support
