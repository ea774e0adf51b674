// Legal inputs as the bytes that the driver mutates. runtime/fuzz/form.hpp goes the other way.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "properties/common/form.hpp"

namespace gabarito::search {

/// Nothing if the form cannot write the text, or if it is too long to mutate.
std::optional<std::string> encode(const properties::Form& form, std::string_view text);

/// Long inputs that between them hold every record of every shape, where there are few enough for that.
std::vector<std::string> every_record(const properties::Form& form, std::uint64_t seed);

}  // namespace gabarito::search
