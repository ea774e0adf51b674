// Where an output's fields stand, told by the text around them; and the places that hold no answer.
#pragma once

#include <array>
#include <set>

#include "harness/compare/pieces.hpp"
#include "harness/compare/source_text.hpp"

namespace gabarito::compare {

/// What a place is known by: its line's first word, the two words before it, the word after it, and the
/// nearest word before it. The `plain` ones leave out the words that are values themselves.
enum Landmark : std::uint8_t { opening, before, after, plain_before, plain_after, nearest, landmark_count };

/// Fields that stand together on a line, such as a list's.
struct Place {
  std::array<std::string, landmark_count> landmarks{};
  /// The fixed words on either side, up to the next field or clause. A line without words has its heading's
  /// before it.
  std::vector<std::string> words_before{};
  std::vector<std::string> words_after{};
  /// The words before it end in a mark, as in "Sum: ".
  bool is_introduced = false;
  bool line_has_words = false;
  /// The same for the places of one sentence, or of one part of it.
  std::size_t clause = 0;
};

struct Field {
  std::size_t piece = 0;
  std::size_t place = 0;
  /// From 0.
  std::size_t line = 0;
};

struct Layout {
  Pieces pieces;
  std::vector<Field> fields{};
  std::vector<Place> places{};

  const Piece& piece_of(const Field& field) const { return pieces[field.piece]; }
};

/// In `is_text`, words and numbers are the same kind of field.
Layout lay_out(Pieces pieces, bool is_text);

/// Fields that are no part of the answer.
struct Extra {
  /// A copy repeats values of the input, in their order. `other` is worked out by the program.
  enum class Kind : std::uint8_t { constant, counter, copy, other };

  /// The landmarks that its places have.
  std::array<std::optional<std::string>, landmark_count> landmarks{};
  /// Only this word, where words are a few known ones. Without it, numbers and free text.
  std::string word{};
  /// Only this one of the fields in those places.
  std::optional<std::size_t> nth{};
  Kind kind = Kind::other;
  std::set<std::string> constants{};
  /// A counter stands before each copy, as in "2/5".
  bool is_numbered = false;

  /// Indices into the layout's fields.
  std::vector<std::size_t> fields_in(const Layout& layout, bool is_text) const;
  /// The first of those fields that is not what its kind says, if any.
  std::optional<std::size_t> stray_among(const Layout& layout, const std::vector<std::size_t>& fields,
                                         const Pieces& input) const;
  auto operator<=>(const Extra&) const = default;
};

/// An output beside its input.
struct Sample {
  Layout layout;
  std::string input;
  /// Left out for a long input, unless a copy is looked for.
  Pieces input_tokens = tokens_of(input);
};

/// An extra for each of the samples' places under each set of landmarks, the commonest first.
std::vector<Extra> possible_extras(const std::vector<Sample>& samples,
                                   const std::vector<std::vector<Landmark>>& landmark_sets, bool is_text);

/// Gives the extra the kind that holds in all samples. A copy that is printed once must come from the same
/// place of each input; with `in_step`, repeated ones must also keep one stride through it.
void explain(Extra& extra, const std::vector<Sample>& samples, const SourceText& source, bool is_text,
             bool in_step);

}  // namespace gabarito::compare
