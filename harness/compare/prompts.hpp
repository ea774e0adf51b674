// Prompts are observed: they are what a program prints before it waits for input, whatever that input is.
#pragma once

#include "harness/compare/pieces.hpp"

namespace gabarito::compare {

/// A program's output on an input.
struct Exchange {
  std::string input;
  std::string output;
  /// If the input was typed, how much of the output had been printed each time that the program waited.
  std::vector<std::size_t> pauses{};
};

/// A line, or the start of one. Its numbers may count the rounds of loops.
struct Prompt {
  /// As it was first printed, with its line's end if it has one.
  std::string text;
  /// How often it is printed, where that is always the same.
  std::size_t most = SIZE_MAX;
  bool counts = false;
};

/// The exchanges with pauses show what is printed before a wait. All of them show whether that depends on the
/// input.
std::vector<Prompt> find_prompts(const std::vector<Exchange>& exchanges);

/// Where they stand in what is `on_screen`, without the ends of their lines.
std::vector<Span> locate_prompts(std::string_view shown, const std::vector<Prompt>& prompts);

}  // namespace gabarito::compare
