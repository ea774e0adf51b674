// What another judge needs for an exercise with calls, given files, arguments or files.
#pragma once

#include "harness/export/targets.hpp"
#include "harness/sandbox/workspace.hpp"
#include "harness/toolchain/project.hpp"

namespace gabarito::export_ {

struct Additions {
  std::vector<process::File> files{};
  /// For the teacher.
  std::vector<Message> steps{};
};

/// Rewrites the cases as that judge must run them. `solution` is framed, under the names that students use.
/// Throws Error if the judge cannot run such an exercise.
Additions frame_cases(std::vector<CaseFile>& cases, const toolchain::Project& solution, const Target& target,
                      const ExportContext& context, const sandbox::Workspace& workspace);

}  // namespace gabarito::export_
