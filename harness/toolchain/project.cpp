#include "harness/toolchain/project.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/data/embedded.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/entry_point.hpp"

namespace gabarito::toolchain {
namespace {

bool has_extension(const Words& extensions, const std::string& path) {
  return std::ranges::find(extensions, process::extension(path)) != extensions.end();
}

bool is_source(const Language& language, const std::string& path) {
  return has_extension(language.extensions, path) && !language.skip.is_in(path) &&
         path.find("node_modules/") == std::string::npos;
}

/// The language with an entry point, and then with the most source; null if no file is in a known one.
const Language* detect(const source::Submission& submission, const std::vector<Language>& languages) {
  const Language* best = nullptr;
  std::pair<bool, std::size_t> most;
  for (const Language& language : languages) {
    std::pair<bool, std::size_t> found;
    for (const File& file : submission.files) {
      if (!is_source(language, file.path)) continue;
      const bool is_script = language.build.empty();
      found = {found.first || is_script || language.entry.empty() || language.entry.is_in(file.content),
               found.second + file.content.size() + 1};
    }
    if (found > most) {
      most = found;
      best = &language;
    }
  }
  return best;
}

/// C compilers take any bytes, and re-encoding would change the length of the program's strings.
void reencode(Project& project, File& file) {
  static const text::Pattern declares_encoding(R"(\A(?:[^\n]*\n)?[ \t]*#[^\n]*coding[:=][ \t]*(?i:[^u\s]))");
  const bool is_utf16 = file.content.starts_with("\xFF\xFE") || file.content.starts_with("\xFE\xFF");
  if (!is_utf16 && (!project.language.utf8 || declares_encoding.is_in(file.content))) return;
  std::string content = text::to_utf8(file.content);
  project.rewritten = project.rewritten || content != file.content;
  file.content = std::move(content);
}

/// Gives a file the name that its compiler insists on, and an extension in lower case.
void rename(Project& project, File& file) {
  std::string stem = process::stem(file.path);
  for (const text::Match& match :
       project.language.file_name.find_all(top_level(code_of(project.language, file.content)))) {
    if (!match.groups.empty()) stem = match.groups[0];
  }
  const std::string path =
      std::filesystem::path(file.path).replace_filename(stem + process::extension(file.path));
  if (std::ranges::find(project.files, path, &File::path) != project.files.end()) return;
  file.path = path;
  project.rewritten = true;
}

void add_support(Project& project, const Support& support) {
  for (const auto& [path, built_in] : support) {
    const auto is_there = [&wanted = path](const File& file) { return file.path == wanted; };
    if (std::ranges::any_of(project.files, is_there) || std::ranges::any_of(project.support, is_there))
      continue;
    project.support.push_back({path, std::string(data::embedded(built_in))});
    project.rewritten = project.rewritten || !path.starts_with(support_folder);
  }
}

void apply_habit(Project& project, const SourceHabit& habit, const std::string& all_code) {
  if (!habit.when.is_in(all_code) || habit.unless.is_in(all_code)) return;
  project.flags.insert(project.flags.end(), habit.flags.begin(), habit.flags.end());
  project.environment.insert(project.environment.end(), habit.environment.begin(), habit.environment.end());
  project.any_exit_status = project.any_exit_status || habit.any_exit_status;
  add_support(project, habit.support);
  if (habit.replace.empty()) return;
  project.rewritten = true;
  for (File& file : project.files) {
    if (is_source(project.language, file.path))
      file.content = habit.when.replace_all(file.content, habit.replace);
  }
}

Project outline(const source::Submission& submission, const Language& language, const Words& hints) {
  Project project{language, submission.files};
  for (File& file : project.files) {
    if (is_source(language, file.path) || has_extension(language.headers, file.path)) reencode(project, file);
    if (is_source(language, file.path)) rename(project, file);
  }
  std::vector<const File*> candidates;
  for (const File& file : project.files) {
    if (is_source(language, file.path) || has_extension(language.also_compiles, file.path))
      candidates.push_back(&file);
  }
  const EntryPoint entry = find_entry_point(language, candidates, hints);
  project.main = entry.main;
  project.sources = entry.sources;
  project.code = entry.code;
  project.unit = entry.unit;
  for (const File& file : project.files) {
    if (has_extension(language.headers, file.path)) project.code.push_back(file.path);
  }
  return project;
}

/// The command runs among copies of the files, so the paths by which the user knows them must be changed.
std::string from_inside(std::string command, const source::Submission& submission) {
  if (submission.folder.empty()) return command;
  const std::filesystem::path folder = submission.folder;
  for (const File& file : submission.files) {
    for (const std::string path :
         {std::filesystem::absolute(folder / file.path).lexically_normal(), folder / file.path}) {
      const std::string inside = "./" + file.path;
      for (const char* before : {" ", "'", "\""}) {
        const std::string known = before + path;
        const std::string wanted = before + inside;
        command = text::replace_all(command.insert(0, " "), known, wanted).substr(1);
      }
    }
  }
  return command;
}

}  // namespace

const File& Project::file(const std::string& path) const {
  return *std::ranges::find(files, path, &File::path);
}

Project make_project(const source::Submission& submission, const std::vector<Language>& languages,
                     const std::string& wanted, const Words& hints) {
  if (submission.files.empty()) throw Unclear{{"unchecked.empty"}};
  std::vector<Language> allowed = languages;
  if (!wanted.empty())
    std::erase_if(allowed, [&](const Language& language) { return language.id != wanted; });
  const Language* language = detect(submission, allowed);
  if (language == nullptr) {
    Words extensions;
    for (const Language& known : allowed) extensions.push_back(known.extensions.front());
    throw Unclear{{"unchecked.no-source", {{"extensions", text::join(extensions, " ")}}}};
  }
  Project project = outline(submission, *language, hints);
  if (std::ranges::all_of(project.code, [&](const std::string& path) {
        return text::trim(project.file(path).content).empty();
      })) {
    throw Unclear{{"unchecked.empty"}};
  }
  std::string all_code;
  for (const std::string& path : project.code)
    (all_code += code_of(*language, project.file(path).content)) += '\n';
  project.environment = language->environment;
  for (const SourceHabit& habit : language->habits) apply_habit(project, habit, all_code);
  project.can_start_warm = !language->warm.empty() && !language->cold_when.is_in(all_code);
  return project;
}

Project make_command_project(const source::Submission& submission, const std::vector<Language>& languages,
                             const std::string& command) {
  Project project{command_language(from_inside(command, submission)), submission.files};
  for (const Language& known : languages)
    project.language.reads.insert(project.language.reads.end(), known.reads.begin(), known.reads.end());
  const Language* language = detect(submission, languages);
  if (language != nullptr) {
    project.language.lexer = language->lexer;
    project.language.crash = language->crash;
    project.language.end_of_input = language->end_of_input;
    project.language.location = language->location;
    project.language.innermost_last = language->innermost_last;
  }
  for (const File& file : project.files) {
    const bool named = command.find(process::base_name(file.path)) != std::string::npos &&
                       file.content.find('\0') == std::string::npos;
    if (language != nullptr ? is_source(*language, file.path) : named) project.code.push_back(file.path);
  }
  return project;
}

}  // namespace gabarito::toolchain
