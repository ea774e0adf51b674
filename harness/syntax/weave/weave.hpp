// Rewrites C and C++ so that one build can be watched, or can run as any of many repairs.
// harness/runtime/batch.cpp is the other half.
#pragma once

#include <map>
#include <set>

#include "harness/syntax/edits/edits.hpp"

namespace gabarito::syntax {

/// Values for some of a woven program's slots. With all slots at 0 it runs as it was written.
using Choice = std::vector<std::pair<int, int>>;

/// The runtime has room for this many.
inline constexpr int most_slots = 1 << 16;

/// The file with each repair behind a switch. Sets the choice of each that could be placed, which those
/// outside statements and expressions cannot, by its index. `slots` counts the slots of all files. A
/// compiler's complaint calls a slot's value "repair-SLOT-VALUE", and no repair is placed that needs a
/// `refused` one.
std::string weave_repairs(const Tree& tree, const std::vector<Repair>& repairs,
                          const std::set<std::pair<int, int>>& refused,
                          std::map<std::size_t, Choice>& choices, int& slots);

/// A line of one of a program's files, as the runtimes name it.
inline int place_of(std::size_t file, int line) { return static_cast<int>(file << 16) + line; }

/// The file with a call to the runtime before each statement and condition, and with its reads going through
/// the runtime. Each variable that gets no value is added to `unset`, and takes the slot of its index there:
/// a value of `b + 1` fills it with the byte `b`.
std::string weave_watch(const Tree& tree, std::size_t file, std::vector<const Node*>& unset);

}  // namespace gabarito::syntax
