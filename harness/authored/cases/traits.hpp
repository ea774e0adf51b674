#pragma once

#include "harness/authored/cases/supply.hpp"

namespace gabarito::authored {

/// What can be said of a folder's inputs: in the description's names where there is one, and else of their
/// text. The plainest traits come first.
std::function<std::vector<Trait>(const Input&)> traits_by(std::optional<description::Description> described);

}  // namespace gabarito::authored
