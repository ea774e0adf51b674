// A teacher's folder, where a call names one in place of a built-in exercise.
#pragma once

#include "harness/cli/options.hpp"

namespace gabarito::cli {

/// A built-in exercise's name wins over a folder's, which is then written as `./name`.
bool names_folder(const std::string& word, const Library& library);

struct OwnExercise {
  std::shared_ptr<const authored::FolderPrograms> programs;
  Exercise exercise;
};

/// Its programs run in the sandbox that the options ask for. Throws Error.
OwnExercise open_folder(const std::string& path, const Options& options, const Library& library);

/// Throws Error if a submission at this path would hold the exercise's folder.
void require_outside(const Exercise& exercise, const std::string& submission);

}  // namespace gabarito::cli
