// Proposals of the text that a program prints around free text. The solution and a student's program are
// searched alike; their callers decide which to keep.
#pragma once

#include <functional>

#include "harness/compare/reader.hpp"

namespace gabarito::compare {

/// Where lines of the input with letters are said again, in most of the exchanges that have such lines.
std::vector<Quotation> possible_quotations(const std::vector<Exchange>& exchanges);

struct Recurrence {
  Phrase phrase;
  /// In how many outputs it stands.
  std::size_t outputs = 0;
};

/// The runs of tokens that `may_be_fixed` in their output, the commonest first. One without a word must be a
/// line of its own, open one as "=>" does, or close a line that has a worded one.
std::vector<Recurrence> possible_phrases(const std::vector<Pieces>& outputs,
                                         const std::function<bool(std::size_t, const Piece&)>& may_be_fixed);

/// Keeps the reader's phrases with the longest first.
void add_phrase(Reader& reader, Phrase phrase);

}  // namespace gabarito::compare
