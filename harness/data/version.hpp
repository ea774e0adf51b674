#pragma once

#include <string_view>

namespace gabarito::inline data {

inline std::string_view version() { return GABARITO_VERSION; }

}  // namespace gabarito::inline data
