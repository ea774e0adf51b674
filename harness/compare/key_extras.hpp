// What a solution prints around its values, which other programs may therefore leave out.
#pragma once

#include "harness/compare/key.hpp"

namespace gabarito::compare {

/// Constants, counters and copies of the input that stand in a sentence with a value, or in a heading.
std::vector<Extra> optional_fields(const std::vector<Exchange>& answers, const Reader& reader,
                                   const Vocabulary& vocabulary);

/// Whether these words are all such copies, as the name is in "Ana gets 110.00".
bool are_copies_in_sentences(const std::set<std::string>& words, const std::vector<Exchange>& answers,
                             const Reader& reader, const Vocabulary& vocabulary);

/// The runs of labels, with their symbols, that most answers have.
std::vector<Phrase> label_phrases(const std::vector<Utterance>& answers, const std::set<std::string>& labels);

/// Whether each of a few values always comes from the same place of the input.
bool are_rearrangements(const std::vector<RightAnswer>& answers, const Reader& reader,
                        const Vocabulary& vocabulary);

}  // namespace gabarito::compare
