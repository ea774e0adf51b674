// Turns a judged class into the files that a teacher reads, uploads and hands out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/classroom/entry.hpp"
#include "harness/publish/class_context.hpp"
#include "harness/publish/overrides.hpp"
#include "harness/publish/worksheet.hpp"

namespace gabarito::publish {

/// The teacher's own files.
struct Teacher {
  std::optional<Worksheet> worksheet{};
  std::optional<Overrides> overrides{};
};

/// Without `overrides`, takes those that an earlier run kept in the folder. Writes nothing. Throws Error.
Teacher load_teacher_files(const std::optional<std::string>& worksheet,
                           const std::optional<std::string>& overrides, const std::string& out_folder);

/// Writes every output, each whole or not at all; the same arguments give the same bytes. Fetches each entry
/// twice. Returns warnings for the teacher. Throws Error if a file cannot be written.
std::vector<Message> publish(const classroom::JudgedClass& judged_class, const ClassContext& context,
                             const Teacher& teacher, const std::string& out_folder);

}  // namespace gabarito::publish
