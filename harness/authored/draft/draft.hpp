// A first `input.spec`, for a teacher to correct.
#pragma once

#include <string>
#include <vector>

#include "harness/data/phrasebook.hpp"
#include "harness/process/files.hpp"
#include "harness/syntax/tree.hpp"

namespace gabarito::authored {

struct DraftLine {
  std::string text;
  /// What it takes for granted. Each becomes a comment above it.
  std::vector<Message> guesses{};
  int depth = 0;
};
using Draft = std::vector<DraftLine>;

/// The shortest description found that accepts every one of the inputs, of which there must be one. Its
/// bounds are the least and the most that they hold.
Draft draft_from_examples(const std::vector<std::string>& inputs);

/// What the program's reading statements suggest; empty if none is recognised. All its bounds are made up.
Draft draft_from_reads(const std::vector<syntax::Tree>& files);

/// The text of `input.spec`, under a comment that says where it came from.
std::string spec_text(const Draft& draft, const Message& heading, const Phrasebook& say);

/// Whether a line of `input.spec` is the comment of a guess, in either language.
bool is_guess(std::string_view line);

/// Whether the files of a folder have an `input.spec` with such a line.
bool has_guesses(const std::vector<process::File>& files);

/// The description without those comments.
std::string confirmed(std::string_view spec);

/// Adds the lines of a block, one level further in.
void append_block(Draft& draft, const Draft& block);

/// A fixed text, as a description writes it.
std::string quoted_text(std::string_view text);
/// As TOML and Python write a list of texts.
std::string quoted_list(const std::vector<std::string>& texts);

}  // namespace gabarito::authored
