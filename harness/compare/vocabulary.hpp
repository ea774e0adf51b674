// Which words and symbols are values. What varies among a program's outputs is a value, and what never does
// is a label.
#pragma once

#include "harness/compare/reader.hpp"

namespace gabarito::compare {

/// An output's pieces, and the folded words and symbols of its input.
struct Utterance {
  Pieces pieces;
  std::set<std::string> given;
  std::vector<std::string> first_given{};
};

Utterance utterance_of(const Reader& reader, const Exchange& exchange);

/// The words of some outputs by their use, folded.
struct WordUse {
  std::set<std::string> labels{};
  /// They come and go, and stand in the source.
  std::set<std::string> varying{};
  /// They are taken or made from the input.
  std::set<std::string> made{};
};

WordUse use_of_words(const std::vector<Utterance>& outputs, const SourceText& source);

/// For a solution whose values are numbers and a few words.
Vocabulary closed_vocabulary(const std::vector<Utterance>& answers, const WordUse& use);

/// The tokens by which a synonym is found.
std::vector<std::string> spelling_of(std::string_view words);

/// Each group of `same` stands for its member that the answers hold. Groups without one are left out.
std::vector<Synonym> synonyms_of(const std::vector<std::vector<std::string>>& same,
                                 const std::vector<Utterance>& answers);

}  // namespace gabarito::compare
