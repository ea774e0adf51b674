#pragma once

#include "harness/export/targets.hpp"

namespace gabarito::suite {

inline constexpr std::string_view guide_name = "suite.md";

/// How many suspects some case catches.
std::size_t count_caught(const Suite& suite);

/// The teacher's page, in Markdown: how to use the files, what catches what, and what nothing catches.
std::string guide_of(const Suite& suite, const std::vector<Sheet>& sheets, const Target& target,
                     const Edition& edition);

}  // namespace gabarito::suite
