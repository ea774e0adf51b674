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

/// Writes `copies/`, and removes the pages that an earlier run left there.
void write_copy_pages(const gradebook::Copies& copies, const gradebook::JudgedClass& judged_class,
                      const std::vector<gradebook::Student>& students, const ClassContext& context,
                      const report::Templates& templates, const std::string& out_folder);

}  // namespace gabarito::publish
