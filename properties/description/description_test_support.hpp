#pragma once

#include <stdexcept>

#include "properties/description/description.hpp"

namespace gabarito::description::test_support {

/// A semicolon stands for a line break, to keep tables of cases readable.
inline std::string lines(std::string text) {
  for (char& character : text) character = character == ';' ? '\n' : character;
  return text;
}

inline std::string said(const input::Problem& problem) {
  return problem.cause + " " + std::to_string(problem.place.line) + ":" +
         std::to_string(problem.place.column);
}

inline Description described(const std::string& source) {
  auto parsed = Description::parse(lines(source));
  if (!parsed) throw std::invalid_argument(said(parsed.error()) + " in " + source);
  return *parsed;
}

inline std::vector<std::string> texts_of(const Description& description, const Case& input,
                                         const std::string& name) {
  for (const Named& named : description.values(input)) {
    if (named.name == name) return named.values;
  }
  return {};
}

inline std::vector<long long> numbers_of(const Description& description, const Case& input,
                                         const std::string& name) {
  std::vector<long long> numbers;
  for (const std::string& text : texts_of(description, input, name)) numbers.push_back(std::stoll(text));
  return numbers;
}

}  // namespace gabarito::description::test_support
