#include "harness/data/version.hpp"

namespace gabarito {

std::string_view version() { return GABARITO_VERSION; }

}  // namespace gabarito
