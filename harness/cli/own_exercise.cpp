#include "harness/cli/own_exercise.hpp"

#include <filesystem>

#include "harness/authored/exercise.hpp"
#include "harness/cli/course_file.hpp"
#include "harness/cli/settings.hpp"
#include "harness/process/progress.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::cli {

bool names_folder(const std::string& word, const Library& library) {
  if (exercise_named(text::lower_case(word), library) != nullptr) return false;
  std::error_code missing;
  if (std::filesystem::is_directory(word, missing)) return true;
  if (word.find('/') == std::string::npos) return false;
  throw wrong_call({std::filesystem::exists(word, missing) ? "folder.not-a-folder" : "error.no-such-file",
                    {{"path", word}}});
}

OwnExercise open_folder(const std::string& path, const Options& options, const Library& library) {
  const process::Stage stage("opening");
  authored::Folder folder = authored::read_folder(path);
  if (const std::optional<std::string> config = options.get("config"))
    folder.own_languages = course_languages(*config);
  const Exercise* base = nullptr;
  try {
    if (!folder.inputs.empty()) base = &find_exercise(folder.inputs, library);
  } catch (const Error& error) {
    Message message = error.message();
    message.arguments["where"] = folder.path_of("exercise.toml");
    throw wrong_call(message);
  }
  const auto programs =
      std::make_shared<const authored::FolderPrograms>(std::move(folder), open_workspace(options));
  return {programs, authored::make_exercise(programs, base)};
}

void require_outside(const Exercise& exercise, const std::string& submission) {
  if (exercise.folder.empty()) return;
  std::error_code missing;
  const auto as_folder = [&](const std::string& path) {
    return (std::filesystem::weakly_canonical(std::filesystem::absolute(path, missing), missing) / "")
        .native();
  };
  if (as_folder(exercise.folder).starts_with(as_folder(submission)))
    throw wrong_call({"folder.in-submission", {{"where", submission}}});
}

}  // namespace gabarito::cli
