#include "harness/toolchain/includes.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "harness/text/strings.hpp"
#include "harness/toolchain/code.hpp"
#include "harness/toolchain/makefile.hpp"

namespace gabarito::toolchain {
namespace {

struct Include {
  /// Of its opening mark.
  std::size_t offset;
  bool is_quoted;
  std::string name;
  /// The submission's file that it means; empty if it means none.
  std::string target{};
};

std::string with_slashes(const std::string& path) {
  static const text::Pattern separators(R"([\\/]+)");
  return separators.replace_all(path, "/");
}

/// The path less the steps at its start that name no folder.
std::string without_steps(const std::string& path) {
  static const text::Pattern steps(R"(\A(?:\.{0,2}/)+)");
  return steps.replace_all(path, "");
}

bool is_tail_of(const std::string& tail, const std::string& path) {
  return ("/" + path).ends_with("/" + tail);
}

class Resolver {
 public:
  explicit Resolver(const Project& project) : project_(project) {
    for (const File& file : project.files) {
      paths_.insert(file.path);
      by_name_.emplace(text::lower_case(process::base_name(file.path)), file.path);
    }
  }

  std::vector<Include> includes_in(const File& file) const {
    static const text::Pattern directive(R"((#[ \t]*include[ \t]*)([<"])([^>"\n]+)[>"])");
    std::vector<Include> includes;
    for (const text::Match& match : directive.find_all(code_of(project_.language, file.content))) {
      Include include{match.offset + match.groups[0].size(), match.groups[1] == "\"", match.groups[2]};
      include.target = found_by_compiler(include, file.path, {});
      if (include.target.empty()) include.target = meant(include, file.path);
      includes.push_back(std::move(include));
    }
    return includes;
  }

  std::string found_by_compiler(const Include& include, const std::string& from, const Words& quoted) const {
    Words folders = include.is_quoted ? Words{folder_of(from)} : Words{};
    if (include.is_quoted) folders.insert(folders.end(), quoted.begin(), quoted.end());
    folders.insert(folders.end(), project_.include_folders.begin(), project_.include_folders.end());
    for (const std::string& folder : folders) {
      if (std::string path = joined(folder, include.name); paths_.contains(path)) return path;
    }
    return "";
  }

  bool is_system_header(const Include& include) const {
    return project_.language.system_headers.is_in(text::lower_case(with_slashes(include.name)));
  }

 private:
  static std::string joined(const std::string& folder, const std::string& name) {
    return (std::filesystem::path(folder) / name).lexically_normal();
  }

  /// Of the files with that name: the one that Windows would find, then one whose path ends as the include
  /// does, then the nearest. The folders in an include may be those of its author's computer.
  std::string meant(const Include& include, const std::string& from) const {
    const std::string name = text::lower_case(with_slashes(include.name));
    const auto leads_to = [&](const std::string& folder, const std::string& path) {
      return joined(text::lower_case(folder), name) == text::lower_case(path);
    };
    const auto rank = [&](const std::string& path) {
      const auto in_makefile = [&](const std::string& folder) { return leads_to(folder, path); };
      return std::tuple(!leads_to(folder_of(from), path),
                        std::ranges::none_of(project_.include_folders, in_makefile),
                        !is_tail_of(without_steps(name), text::lower_case(path)), steps_between(from, path));
    };
    std::string best;
    for (auto [entry, last] = by_name_.equal_range(process::base_name(name)); entry != last; ++entry) {
      if (entry->second != from && (best.empty() || rank(entry->second) < rank(best))) best = entry->second;
    }
    // <string.h> is not the student's String.h, nor <sys/types.h> their types.h.
    const bool is_library =
        !include.is_quoted && (is_system_header(include) || process::extension(name).empty() ||
                               !is_tail_of(without_steps(name), text::lower_case(best)));
    return is_library ? "" : best;
  }

  const Project& project_;
  std::set<std::string> paths_;
  std::multimap<std::string, std::string> by_name_;
};

}  // namespace

void resolve_includes(Project& project) {
  if (project.language.system_headers.empty()) return;
  project.include_folders = makefile_folders(project.files, project.main);
  const Resolver resolver(project);
  std::map<std::string, std::vector<Include>> includes;
  project.code = project.sources;
  for (std::size_t next = 0; next < project.code.size(); ++next) {
    const File& file = project.file(project.code[next]);
    for (const Include& include : includes[file.path] = resolver.includes_in(file)) {
      if (!include.target.empty() && std::ranges::find(project.code, include.target) == project.code.end())
        project.code.push_back(include.target);
    }
  }
  std::set<std::string> folders{""};
  for (const std::string& path : project.code) folders.insert(folder_of(path));
  if (folders.size() > 1) project.quoted_folders.assign(folders.begin(), folders.end());
  for (File& file : project.files) {
    std::vector<Include>& found = includes[file.path];
    std::ranges::reverse(found);
    for (const Include& include : found) {
      const std::string written = file.content.substr(include.offset, include.name.size() + 2);
      std::string wanted = written;
      if (include.target != resolver.found_by_compiler(include, file.path, project.quoted_folders)) {
        const bool is_beside = folder_of(include.target) == folder_of(file.path);
        wanted = '"' + (is_beside ? process::base_name(include.target) : include.target) + '"';
      } else if (include.target.empty() && resolver.is_system_header(include)) {
        wanted = text::lower_case(with_slashes(written));
      }
      file.content.replace(include.offset, written.size(), wanted);
      project.rewritten = project.rewritten || wanted != written;
    }
  }
}

void respell_paths(Project& project) {
  // Each file also without its extension, and each folder: a script may name a module in these ways.
  std::set<std::string> known;
  for (const File& file : project.files) {
    known.insert({file.path, file.path.substr(0, file.path.size() - process::extension(file.path).size()),
                  folder_of(file.path)});
  }
  for (File& file : project.files) {
    if (std::ranges::find(project.code, file.path) == project.code.end()) continue;
    std::vector<text::Match> matches = project.language.included_paths.find_all(file.content);
    std::ranges::reverse(matches);
    for (const text::Match& match : matches) {
      if (match.groups.empty()) break;
      const std::string& written = match.groups[0];
      std::string wanted = with_slashes(written);
      const std::string tail = without_steps(wanted);
      auto meant =
          std::ranges::find_if(known, [&](const std::string& path) { return is_tail_of(tail, path); });
      if (meant == known.end()) {
        meant = std::ranges::find_if(known, [&](const std::string& path) {
          return is_tail_of(text::lower_case(tail), text::lower_case(path));
        });
      }
      if (meant == known.end()) continue;
      wanted.replace(wanted.size() - tail.size(), tail.size(), meant->substr(meant->size() - tail.size()));
      file.content.replace(file.content.find(written, match.offset), written.size(), wanted);
      project.rewritten = project.rewritten || wanted != written;
    }
  }
}

}  // namespace gabarito::toolchain
