#include "harness/toolchain/project.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/data/embedded.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/code.hpp"
#include "harness/toolchain/entry_point.hpp"
#include "harness/toolchain/includes.hpp"

namespace gabarito::toolchain {
namespace {

/// The language with an entry point, and then with the most source; null if no file is in a known one.
const Language* detect(const source::Submission& submission, const std::vector<Language>& languages) {
  const Language* best = nullptr;
  std::pair<bool, std::size_t> most;
  for (const Language& language : languages) {
    std::pair<bool, std::size_t> found;
    for (const File& file : submission.files) {
      if (!is_source(language, file.path)) continue;
      found = {
          found.first || language.is_script() || language.entry.empty() || language.entry.is_in(file.content),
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

/// Gives a file another path, unless that is a folder's or belongs to the program. Any other file makes way.
void move_file(Project& project, const std::string& from, const std::string& to) {
  const auto is_in_the_way = [&](const File& file) {
    return process::clash(file.path, to) && file.path != to;
  };
  if (from == to || to == project.main || std::ranges::find(project.code, to) != project.code.end() ||
      std::ranges::any_of(project.files, is_in_the_way))
    return;
  std::erase_if(project.files, [&](const File& file) { return file.path == to; });
  std::ranges::find(project.files, from, &File::path)->path = to;
  project.renamed[to] = project.renamed.contains(from) ? project.renamed.at(from) : from;
  for (Words* paths : {&project.sources, &project.code}) std::ranges::replace(*paths, from, to);
  if (project.main == from) project.main = to;
  project.rewritten = true;
}

/// With the name that its compiler insists on, and its extension in lower case.
std::string proper_path(const Language& language, const File& file) {
  std::string stem = process::stem(file.path);
  for (const text::Match& match : language.file_name.find_all(top_level(code_of(language, file.content)))) {
    if (!match.groups.empty()) stem = match.groups[0];
  }
  return std::filesystem::path(file.path).replace_filename(stem + process::extension(file.path));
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

void apply_habit(Project& project, const SourceHabit& habit, const std::string& all_code,
                 Treatment treatment) {
  if (!habit.when.is_in(all_code) || habit.unless.is_in(all_code)) return;
  project.has_doubtful_habit = project.has_doubtful_habit || habit.if_needed;
  if (habit.if_needed && !treatment.doubtful_habits) return;
  if (!habit.note.empty()) project.notes.push_back({habit.note});
  project.flags.insert(project.flags.end(), habit.flags.begin(), habit.flags.end());
  project.environment.insert(project.environment.end(), habit.environment.begin(), habit.environment.end());
  project.any_exit_status = project.any_exit_status || habit.any_exit_status;
  add_support(project, habit.support);
  if (habit.replace.empty()) return;
  for (File& file : project.files) {
    if (std::ranges::find(project.code, file.path) == project.code.end()) continue;
    std::string content = habit.when.replace_all(file.content, habit.replace);
    project.rewritten = project.rewritten || content != file.content;
    file.content = std::move(content);
  }
}

Project outline(const source::Submission& submission, const Candidate& candidate, Reach reach) {
  const Language& language = candidate.language;
  Project project{.language = language, .files = submission.files, .main = candidate.main};
  for (const File& file : submission.files) {
    const std::string path = source_path(language, file, candidate.guessed);
    const auto has = [&](const std::string& wanted) {
      return std::ranges::find(project.files, wanted, &File::path) != project.files.end();
    };
    if (path != file.path && has(file.path) && (file.path == candidate.main || !has(path)))
      move_file(project, file.path, path);
  }
  for (File& file : project.files) {
    if (is_source(language, file.path) || has_extension(language.headers, file.path)) reencode(project, file);
  }
  Parts parts = parts_of(language, project.files, project.file(project.main), reach, candidate.parts);
  project.sources = std::move(parts.sources);
  project.code = parts.code;
  for (const std::string& path : parts.code)
    move_file(project, path, proper_path(language, project.file(path)));
  project.unit = unit_of(language, project.file(project.main));
  resolve_includes(project);
  respell_paths(project);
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

Project make_project(const source::Submission& submission, const Candidate& candidate, Treatment treatment) {
  const Language& language = candidate.language;
  Project project = outline(submission, candidate, treatment.reach);
  const std::string all_code = project.source_text();
  project.environment = language.environment;
  for (const SourceHabit& habit : language.habits) apply_habit(project, habit, all_code, treatment);
  project.can_start_warm = !language.warm.empty() && !language.cold_when.is_in(all_code);
  if (candidate.finish) candidate.finish(project);
  return project;
}

Project make_project(const source::Submission& submission, const std::vector<Language>& languages,
                     const std::string& wanted, const Words& hints) {
  return make_project(submission, find_candidates(submission, languages, wanted, hints).front());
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
    project.language.out_of_stack = language->out_of_stack;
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
