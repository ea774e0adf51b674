#pragma once

#include "harness/authored/kattis/package.hpp"
#include "harness/data/phrasebook.hpp"
#include "harness/sandbox/workspace.hpp"

namespace gabarito::authored {

struct Imported {
  std::vector<process::File> files{};
  /// What was chosen, and what was left out and why.
  std::vector<Message> notes{};
};

/// The files of an exercise's folder. The package's programs are tried in the sandbox, to take only those
/// that work. Throws Error if there is no data, or no accepted submission that runs here.
Imported import_package(const Package& package, const sandbox::Workspace& workspace, const Phrasebook& say);

}  // namespace gabarito::authored
