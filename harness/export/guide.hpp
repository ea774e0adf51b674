#pragma once

#include "harness/export/targets.hpp"

namespace gabarito::export_ {

inline constexpr std::string_view guide_name = "suite.md";

/// How many wrong programs some case catches.
std::size_t count_caught(const Suite& suite);

/// The teacher's page, in Markdown: how to use the files, what catches what, and what nothing catches.
std::string guide_of(const Suite& suite, const std::vector<CaseFile>& cases, const Target& target,
                     const ExportContext& context, const std::vector<Message>& more_steps = {});

}  // namespace gabarito::export_
