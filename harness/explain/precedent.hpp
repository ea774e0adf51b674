#pragma once

#include <set>
#include <string>
#include <vector>

#include "harness/syntax/edits/edits.hpp"
#include "harness/toolchain/project.hpp"

namespace gabarito::explain {

/// What the search came to in the first of some programs that share a fault.
struct Precedent {
  /// Of its code; empty if it was not searched.
  std::vector<std::string> phrases{};
  /// The forms of the repairs that were of use.
  std::set<std::string> repairs{};
  bool has_borrowed = false;
  bool is_mended = false;
};

/// What a repair takes out and puts in, with every name the same.
std::string form_of(const toolchain::Project& project, const syntax::Repair& repair);

}  // namespace gabarito::explain
