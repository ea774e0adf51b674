// The teacher's pages on similar code: a list of pairs, and each pair side by side.
#pragma once

#include <string>
#include <string_view>

#include "harness/gradebook/copies.hpp"
#include "harness/publish/class_context.hpp"

namespace gabarito::publish {

/// In the results folder.
inline constexpr std::string_view copies_list_path = "copies/index.html";

/// A pair gets a page if it is among this many closest, or is the closest of one of its students.
inline constexpr std::size_t closest_pairs_shown = 200;

std::vector<gradebook::SimilarPair> pairs_to_show(const gradebook::Copies& copies);

/// Who they are, and the evidence.
View pair_view(const gradebook::SimilarPair& pair, const std::vector<gradebook::Student>& students,
               const Phrasebook& say);
/// With that, for `copy-passages.html`. Only the pair's two entries are fetched.
View side_by_side(const gradebook::SimilarPair& pair, const gradebook::Copies& copies,
                  const gradebook::JudgedClass& judged_class);
/// For `copy-list.html`, from the shown pairs' views, each with its `link`. The message `more_key` counts the
/// other pairs.
View pairs_view(const View& list, const gradebook::Copies& copies, std::size_t students,
                const std::string& more_key, const Phrasebook& say);

/// Writes `copies/`, and removes the pages that an earlier run left there.
void write_copy_pages(const gradebook::Copies& copies, const gradebook::JudgedClass& judged_class,
                      const std::vector<gradebook::Student>& students, const ClassContext& context,
                      const report::Templates& templates, const std::string& out_folder);

}  // namespace gabarito::publish
