#include "harness/authored/calls/frame.hpp"

#include <algorithm>

#include "harness/authored/calls/modules.hpp"
#include "harness/execute/parse.hpp"
#include "harness/text/digest.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/code.hpp"

namespace gabarito::authored::calls {
namespace {

using process::File;
using toolchain::Candidate;
using toolchain::Language;
using toolchain::Project;
using toolchain::Words;

bool is_code(const Language& language, const std::string& path) {
  return toolchain::is_source(language, path) || toolchain::has_extension(language.headers, path) ||
         toolchain::has_extension(language.also_compiles, path);
}

Words paths_in(const std::vector<File>& files, const Language& language) {
  Words paths;
  for (const File& file : files) {
    if (is_code(language, file.path)) paths.push_back(file.path);
  }
  return paths;
}

/// What is given is no part of the code that is judged, searched and compared.
void set_given_apart(const Words& given, Project& project) {
  for (const File& file : project.files) {
    const auto renamed = project.renamed.find(file.path);
    if (std::ranges::count(given, renamed == project.renamed.end() ? file.path : renamed->second) == 0)
      continue;
    project.given.push_back(file.path);
    std::erase(project.code, file.path);
  }
}

/// A single file, such as an editor's, is the one that is asked for, whatever its name.
void name_lone_file(const Frame& frame, const Language& language, source::Submission& submission) {
  Words usual = frame.usual_paths;
  std::erase_if(usual, [&](const std::string& path) {
    return !toolchain::is_source(language, path) || is_among(frame.given, path);
  });
  std::vector<File*> sources;
  for (File& file : submission.files) {
    if (toolchain::is_source(language, file.path)) sources.push_back(&file);
  }
  if (sources.size() != 1 || usual.empty()) return;
  const auto copy = std::ranges::find(frame.given, sources[0]->path, &File::path);
  const bool is_imported =
      language.is_script() && !frame.interface && given_main(frame.given, language) != nullptr;
  if (copy != frame.given.end() ? copy->content != sources[0]->content : is_imported) {
    sources[0]->path = usual.front();
    submission.folder.clear();
  }
}

std::vector<Candidate> program_candidates(const Frame& frame, source::Submission& submission,
                                          const std::vector<Language>& languages, const std::string& wanted) {
  const auto language = std::ranges::find(languages, frame.language, &Language::id);
  const File* main = language == languages.end() ? nullptr : given_main(frame.given, *language);
  source::Submission own = submission;
  std::erase_if(own.files, [&](const File& file) { return is_among(frame.given, file.path); });
  std::vector<Candidate> candidates =
      toolchain::find_candidates(own, languages, main != nullptr ? frame.language : wanted, {frame.id});
  if (main != nullptr) {
    candidates = {{*language, main->path}};
    static const text::Pattern own_main(R"(\bmain(\s*\([^;]*\)[^;]*\{))");
    for (int count = 0; File & file : submission.files) {
      if (language->is_script() || is_among(frame.given, file.path) || !is_code(*language, file.path) ||
          !own_main.is_in(file.content))
        continue;
      file.content = own_main.replace_all(file.content, "main" + std::to_string(++count) + "\\1");
      submission.folder.clear();
    }
  }
  for (Candidate& candidate : candidates) {
    if (!candidate.language.is_script()) candidate.parts = paths_in(frame.given, candidate.language);
  }
  return candidates;
}

/// The project of all these files, none of which need be a program.
Project whole_project(const source::Submission& submission, const Words& own, const Words& given,
                      const Language& language) {
  Candidate candidate{.language = language, .main = own.front(), .parts = own};
  candidate.parts.insert(candidate.parts.end(), given.begin(), given.end());
  Project project = toolchain::make_project(submission, candidate, {toolchain::Reach::alone});
  set_given_apart(given, project);
  return project;
}

Candidate module_candidate(const Frame& frame, source::Submission& submission, const Language& language,
                           const sandbox::Workspace& workspace, bool is_second_try) {
  const Interface& interface = *frame.interface;
  Module module = choose_module(frame, language, submission);
  Words own;
  std::string words;
  for (const File& file : module.own) {
    own.push_back(file.path);
    words += file.content;
  }
  module.mark = text::sha256(words).substr(0, 8);
  const Words given = paths_in(frame.given, language);
  const auto is_needed = [&](const auto& absent) {
    return frame.is_for_solution || interface.functions()[absent.first].is_called;
  };
  if (interface.is_c() && (is_second_try || std::ranges::any_of(module.absent, is_needed))) {
    const std::string listed =
        execute::list_signatures(workspace, whole_project(submission, own, given, language));
    if (!listed.empty()) compare_signatures(frame, read_signatures(listed), module, submission);
  }
  const std::string name = caller_name(interface.dialect());
  std::erase_if(submission.files, [&](const File& file) { return file.path == name; });
  submission.files.push_back({name, caller_of(interface, module)});
  submission.folder.clear();
  Candidate candidate{.language = language, .main = name, .parts = own};
  candidate.parts.insert(candidate.parts.end(), given.begin(), given.end());
  candidate.finish = [name, mark = module.mark, dialect = interface.dialect()](Project& project) {
    set_given_apart({name}, project);
    project.mark = mark;
    project.any_exit_status = false;
    add_runtime(dialect, project);
  };
  return candidate;
}

}  // namespace

bool is_among(const std::vector<File>& files, const std::string& path) {
  return std::ranges::count(files, path, &File::path) > 0;
}

Words add_given(const std::vector<File>& given, source::Submission& submission) {
  Words replaced;
  for (const File& file : given) {
    std::erase_if(submission.files, [&](const File& own) {
      const bool is_copy =
          text::lower_case(process::base_name(own.path)) == text::lower_case(process::base_name(file.path));
      if (!is_copy && !process::clash(own.path, file.path)) return false;
      replaced.push_back(own.path);
      return true;
    });
  }
  submission.files.insert(submission.files.end(), given.begin(), given.end());
  if (!given.empty()) submission.folder.clear();
  return replaced;
}

toolchain::Prepared prepare(const Frame& frame, source::Submission submission,
                            const std::vector<Language>& languages, const std::string& wanted,
                            const sandbox::Workspace& workspace, bool is_second_try) {
  const auto language = std::ranges::find(languages, frame.language, &Language::id);
  if (language != languages.end()) name_lone_file(frame, *language, submission);
  const auto is_header = [&](const File& file) {
    return toolchain::has_extension(language->headers, file.path) && !is_among(frame.given, file.path);
  };
  // It says why, if there is nothing in the language.
  if (frame.interface && std::ranges::none_of(submission.files, is_header))
    toolchain::find_candidates(submission, languages, frame.language, {});
  const Words replaced = add_given(frame.given, submission);
  std::vector<Candidate> candidates =
      frame.interface ? std::vector{module_candidate(frame, submission, *language, workspace, is_second_try)}
                      : program_candidates(frame, submission, languages, wanted);
  for (Candidate& candidate : candidates) {
    candidate.finish = [&frame, replaced, finish = candidate.finish](Project& project) {
      set_given_apart(paths_in(frame.given, project.language), project);
      if (finish) finish(project);
      if (!replaced.empty())
        project.notes.push_back(
            {"note.given-replaces",
             {{"files", text::join(replaced, ", ")}, {"count", std::to_string(replaced.size())}}});
      project.rewritten = project.rewritten || !frame.given.empty() || frame.interface;
      project.takes_parts = frame.has_arguments || frame.has_files;
      project.returns_files = frame.returns_files;
      project.watches_leaks = frame.watches_leaks;
      if (frame.has_arguments && !project.language.warm_takes_arguments) project.can_start_warm = false;
    };
  }
  return {std::move(submission), std::move(candidates)};
}

const Language* module_language(const std::vector<File>& files, const std::vector<Language>& languages) {
  for (const char* id : {"cpp", "c", "java", "python"}) {
    const Language& language = *std::ranges::find(languages, id, &Language::id);
    const auto is_in_it = [&](const File& file) {
      return toolchain::is_source(language, file.path) ||
             (language.id == "cpp" && process::extension(file.path) == ".hpp");
    };
    if (std::ranges::any_of(files, is_in_it)) return &language;
  }
  return nullptr;
}

Dialect dialect_of(const Language& language) {
  return language.id == "c"      ? Dialect::c
         : language.id == "cpp"  ? Dialect::cpp
         : language.id == "java" ? Dialect::java
                                 : Dialect::python;
}

const File* given_main(const std::vector<File>& given, const Language& language) {
  const auto found = std::ranges::find_if(given, [&](const File& file) {
    const std::string name = toolchain::module_name(file.path);
    return toolchain::is_source(language, file.path) &&
           (language.is_script() ? name == "main" || name == "principal"
                                 : toolchain::has_entry(language, file));
  });
  return found == given.end() ? nullptr : &*found;
}

std::string list_functions(source::Submission module, const std::vector<File>& given,
                           const Language& language, const sandbox::Workspace& workspace) {
  add_given(given, module);
  Words own = paths_in(module.files, language);
  std::erase_if(own, [&](const std::string& path) { return is_among(given, path); });
  std::ranges::stable_partition(
      own, [&](const std::string& path) { return toolchain::is_source(language, path); });
  return own.empty() ? ""
                     : execute::list_signatures(
                           workspace, whole_project(module, own, paths_in(given, language), language));
}

std::vector<Function> functions_in(const std::string& listed, const std::vector<File>& given) {
  std::vector<Function> functions = read_signatures(listed);
  for (Function& function : functions) function.is_given = is_among(given, function.file);
  return functions;
}

}  // namespace gabarito::authored::calls
