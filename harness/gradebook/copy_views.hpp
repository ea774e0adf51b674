// The views of the teacher's pages on similar code: a list of pairs, and each pair side by side.
#pragma once

#include <functional>
#include <string>

#include "harness/gradebook/copies.hpp"
#include "harness/report/html.hpp"

namespace gabarito::gradebook {

using report::View;

/// A pair gets a page if it is among this many closest, or is the closest of one of its students.
inline constexpr std::size_t closest_pairs_shown = 200;

/// Who they are, and the evidence.
View pair_view(const SimilarPair& pair, const std::vector<Student>& students, const Phrasebook& say);
/// With that, for `copy-passages.html`. Only the pair's two entries are fetched.
View side_by_side(const SimilarPair& pair, const Copies& copies, const JudgedClass& judged_class);
/// For `copy-list.html`: the pairs that get a page. The message `more_key` counts the others.
View pairs_view(const Copies& copies, const std::vector<Student>& students, const std::string& more_key,
                const Phrasebook& say, const std::function<std::string(const SimilarPair&)>& link_to);

}  // namespace gabarito::gradebook
