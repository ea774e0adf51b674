#include "harness/toolchain/commands.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/data/embedded.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::toolchain {
namespace {

/// The JVM refuses to start with more.
constexpr std::int64_t most_stack_kib = std::int64_t{1} << 20;

/// A path that no tool can take for an option or for a file of options.
std::string within(const std::string& folder, const std::string& path) {
  const std::string joined =
      folder.empty() || folder == "." ? path : (std::filesystem::path(folder) / path).native();
  return joined.starts_with('-') || joined.starts_with('@') ? "./" + joined : joined;
}

std::string folder_word(const std::string& folder) { return folder.empty() ? "." : within("", folder); }

/// Fills the blanks that are part of a word. File names go in last, so that they are never taken for blanks.
std::string fill(std::string word, const Project& project, const Places& places, std::int64_t memory_mib) {
  word = text::replace_all(text::replace_all(word, "{source}/{main}", "{main}"), "{memory}",
                           std::to_string(memory_mib));
  word = text::replace_all(word, "{stack}", std::to_string(std::min(memory_mib * 1024 / 2, most_stack_kib)));
  if (word.find("{main}") != std::string::npos)
    return text::replace_all(word, "{main}", within(places.source, project.main));
  if (word.find("{unit}") != std::string::npos) return text::replace_all(word, "{unit}", project.unit);
  if (word.find("{source}") != std::string::npos)
    return text::replace_all(word, "{source}", folder_word(places.source));
  return text::replace_all(word, "{out}", folder_word(places.out));
}

Words flags_of(const Project& project, const Places& places, const BuildOptions& options) {
  Words flags = project.flags;
  const auto add = [&flags](const Words& more) { flags.insert(flags.end(), more.begin(), more.end()); };
  if (options.sanitized) add(project.language.sanitize_flags);
  if (options.starter) add(project.language.starter_flags);
  for (std::string& flag : flags)
    flag = text::replace_all(flag, support_folder, within(places.out, std::string(support_folder)));
  add(options.extra_flags);
  return flags;
}

Words includes_of(const Project& project, const Places& places) {
  Words words;
  for (const std::string& folder : project.quoted_folders)
    words.insert(words.end(), {"-iquote", folder_word(within(places.source, folder))});
  for (const std::string& folder : project.include_folders)
    words.insert(words.end(), {"-I", folder_word(within(places.source, folder))});
  return words;
}

}  // namespace

std::vector<Command> build_commands(const Project& project, const Places& places,
                                    const BuildOptions& options) {
  Words sources = project.sources;
  for (std::string& path : sources) path = within(places.source, path);
  const std::map<std::string, Words> lists{{"{sources}", sources},
                                           {"{flags}", flags_of(project, places, options)},
                                           {"{includes}", includes_of(project, places)}};
  std::vector<Command> commands = project.language.build;
  if (options.starter && !project.language.check.empty())
    commands.insert(commands.begin(), project.language.check);
  if (options.starter && project.can_start_warm && !project.language.starter_build.empty())
    commands.push_back(project.language.starter_build);
  for (Command& command : commands) {
    Command filled;
    for (const std::string& word : command) {
      const Words words = lists.contains(word) ? lists.at(word) : Words{fill(word, project, places, 0)};
      filled.insert(filled.end(), words.begin(), words.end());
    }
    command = std::move(filled);
  }
  return commands;
}

Command run_command(const Project& project, const Places& places, std::int64_t memory_mib, bool warm) {
  Command command = warm ? project.language.warm : project.language.run;
  for (std::string& word : command) word = fill(word, project, places, memory_mib);
  return command;
}

Words environment_of(const Project& project, const Places& places) {
  Words environment = project.environment;
  for (std::string& entry : environment) entry = fill(entry, project, places, 0);
  return environment;
}

std::vector<File> starter_files(const Project& project) {
  std::vector<File> files;
  files.reserve(project.language.support.size());
  for (const auto& [path, built_in] : project.language.support)
    files.push_back({path, std::string(data::embedded(built_in))});
  return files;
}

}  // namespace gabarito::toolchain
