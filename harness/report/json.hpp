#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "harness/data/phrasebook.hpp"
#include "harness/exercise/result.hpp"

namespace gabarito::report {

inline constexpr int json_schema = 1;

/// The result as docs/reference/commands.md promises it to scripts. Keys may be added, but none may change.
nlohmann::ordered_json to_json(const Result& result, const Phrasebook& say);

/// Indented, with a final newline. Bytes that are not UTF-8 become U+FFFD.
std::string dump(const nlohmann::ordered_json& json);

std::string json_text(const Result& result, const Phrasebook& say);

}  // namespace gabarito::report
