#pragma once

#include "harness/authored/cases/reference.hpp"
#include "harness/exercise/framing.hpp"

namespace gabarito::authored {

std::shared_ptr<const Framing> make_framing(std::shared_ptr<const Reference> reference);
/// For a folder with a `calls.spec`.
std::shared_ptr<const Calls> make_calls(std::shared_ptr<const Reference> reference);

}  // namespace gabarito::authored
