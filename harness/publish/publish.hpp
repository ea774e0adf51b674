// Turns a judged class into the files that a teacher reads, uploads and hands out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/gradebook/entry.hpp"
#include "harness/gradebook/lateness.hpp"
#include "harness/gradebook/overrides.hpp"
#include "harness/gradebook/worksheet.hpp"
#include "harness/publish/class_context.hpp"

namespace gabarito::publish {

/// The teacher's own files.
struct Teacher {
  std::optional<gradebook::Worksheet> worksheet{};
  std::optional<gradebook::Overrides> overrides{};
  gradebook::LatePenalty late{};
  /// Whether the download is by team, where that is known without the worksheet.
  bool by_team = false;
  /// What the teacher was told of the download before it was judged. The report repeats it.
  std::vector<Message> told{};
};

/// Without `overrides`, takes those that an earlier run kept in the folder. Writes nothing. Throws Error.
Teacher load_teacher_files(const std::optional<std::string>& worksheet,
                           const std::optional<std::string>& overrides, const std::string& out_folder);

/// Writes every output, each whole or not at all; the same arguments and history give the same bytes. Fetches
/// each entry four times, and again for a pair's page. Returns warnings for the teacher. Throws Error if a
/// file cannot be written.
std::vector<Message> publish(const gradebook::JudgedClass& judged_class, const ClassContext& context,
                             const Teacher& teacher, const std::string& out_folder);

/// Whether a warning is about the results that `publish` wrote over, so that its next call cannot give it.
bool is_of_replaced_results(const Message& warning);

}  // namespace gabarito::publish
