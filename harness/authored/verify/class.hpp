#pragma once

#include "harness/authored/folder/folder.hpp"
#include "harness/exercise/exercise.hpp"
#include "harness/gradebook/entry.hpp"

namespace gabarito::authored {

/// What a class's results say against the exercise: most of its programs give the same answer where the
/// solution gives another, or fail on a kind of input that no example shows. No program of theirs is run.
std::vector<Message> doubts_from_class(const gradebook::JudgedClass& judged, const Exercise& exercise,
                                       const Folder& folder);

}  // namespace gabarito::authored
