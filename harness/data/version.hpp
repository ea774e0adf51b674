#pragma once

#include <string_view>

namespace gabarito {

std::string_view version();

}  // namespace gabarito
