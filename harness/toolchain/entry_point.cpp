#include "harness/toolchain/entry_point.hpp"

#include <algorithm>
#include <set>

#include "harness/text/strings.hpp"
#include "harness/toolchain/code.hpp"

namespace gabarito::toolchain {
namespace {

using Files = std::vector<const File*>;

/// Whether `user` imports the file, or holds its name in a string, as it does to load it in some other way.
bool is_named_by(const Language& language, const File& user, const std::set<std::string>& imports,
                 const File& file) {
  const std::string stem = process::stem(file.path);
  if (language.imports.empty()) return user.content.find(stem) != std::string::npos;
  const bool is_package = stem == "__init__" || stem == "index";
  if (imports.contains(module_name(file.path)) ||
      (is_package && imports.contains(module_name(folder_of(file.path)))))
    return true;
  const std::string name = process::base_name(file.path);
  return std::ranges::any_of(
      Words{name + '"', name + '\'', "(\"" + stem + "\")", "('" + stem + "')"},
      [&](const std::string& form) { return user.content.find(form) != std::string::npos; });
}

/// The script, and all that it names, and so on. Of files with one name, only the nearest are meant.
Files parts_of_script(const Language& language, Files rest, const File& main) {
  Files program{&main};
  for (std::size_t next = 0; next < program.size(); ++next) {
    const File& user = *program[next];
    const std::set<std::string> imports = imports_of(language, user);
    const Files known = rest;
    std::erase_if(rest, [&](const File* file) {
      const auto hides_it = [&](const File* other) {
        return folder_of(other->path) == folder_of(user.path) && steps_between(user.path, file->path) > 1 &&
               process::base_name(other->path) == process::base_name(file->path);
      };
      return is_named_by(language, user, imports, *file) && std::ranges::none_of(known, hides_it) &&
             program.emplace_back(file);
    });
  }
  return program;
}

/// The file's name less what a browser or a file manager adds to a copy, and what that was.
std::pair<std::string, std::string> split_copy_mark(const std::string& path) {
  static const text::Pattern mark(R"((?i)(?: ?\(\d+\)| -? ?c(?:opy|opia|\xC3\xB3pia)(?: \d+)?)+\z)");
  const std::string stem = process::stem(path);
  const std::string plain = mark.replace_all(stem, "");
  return {plain + process::extension(path), stem.substr(plain.size())};
}

/// Drops the files that lie nearer to another program, and those that are another version of a nearer file.
void keep_near(Files& parts, const Files& other_programs, const File& main) {
  const std::string main_mark = split_copy_mark(main.path).second;
  const auto distance = [&](const File* file) {
    const std::string mark = split_copy_mark(file->path).second;
    return std::tuple(steps_between(main.path, file->path), mark != main_mark, mark);
  };
  std::map<std::string, const File*> nearest;
  for (const File* file : parts) {
    const File*& best = nearest[split_copy_mark(file->path).first];
    if (best == nullptr || distance(file) < distance(best)) best = file;
  }
  std::erase_if(parts, [&](const File* file) {
    const auto is_nearer = [&](const File* other) {
      return steps_between(other->path, file->path) < steps_between(main.path, file->path);
    };
    return distance(nearest.at(split_copy_mark(file->path).first)) < distance(file) ||
           std::ranges::any_of(other_programs, is_nearer);
  });
}

/// `main` and the files that are no program by themselves. A class that it uses may have a `main` of its own.
Files parts_of_compiled(const Language& language, const Files& files, const File& main, Reach reach) {
  Files parts;
  Files other_programs;
  for (const File* file : files) {
    const bool in_reach = !language.beside_entry || folder_of(file->path) == folder_of(main.path);
    if (reach != Reach::alone && in_reach && !is_test(file->path))
      (has_entry(language, *file) ? other_programs : parts).push_back(file);
  }
  static const text::Pattern used_class(R"(\bnew\s+(\w+)|\b(\w+)\s*\.\s*\w|\bextends\s+(\w+))");
  std::set<std::string> used;
  for (const text::Match& match :
       used_class.find_all(language.unit.empty() ? "" : code_of(language, main.content)))
    used.insert(match.groups.begin(), match.groups.end());
  used.erase(process::base_name(text::replace_all(unit_of(language, main), ".", "/")));
  std::erase_if(other_programs, [&](const File* file) {
    return used.contains(process::stem(file->path)) && parts.emplace_back(file);
  });
  if (reach == Reach::near) keep_near(parts, other_programs, main);
  parts.insert(parts.begin(), &main);
  return parts;
}

}  // namespace

std::string unit_of(const Language& language, const File& main) {
  const std::string code = code_of(language, main.content);
  const std::vector<text::Match> entries = language.entry.find_all(code);
  std::string name = process::stem(main.path);
  for (const text::Match& match : language.unit.find_all(top_level(code))) {
    if (!entries.empty() && match.offset < entries.front().offset && !match.groups.empty())
      name = match.groups[0];
  }
  const std::vector<text::Match> packages = language.package.find_all(code);
  return packages.empty() || packages.front().groups.empty() ? name : packages.front().groups[0] + "." + name;
}

Parts parts_of(const Language& language, const std::vector<File>& files, const File& main, Reach reach,
               const Words& certain) {
  Files others;
  for (const File& file : files) {
    if (&file != &main &&
        (is_source(language, file.path) || has_extension(language.also_compiles, file.path)))
      others.push_back(&file);
  }
  Files program = language.is_script() ? parts_of_script(language, others, main)
                                       : parts_of_compiled(language, others, main, reach);
  for (const File* file : others) {
    if (std::ranges::count(certain, file->path) > 0 && std::ranges::count(program, file) == 0)
      program.push_back(file);
  }
  std::set<std::string> included;
  for (const File* file : program) included.merge(imports_of(language, *file));
  Parts parts;
  for (const File* file : program) {
    parts.code.push_back(file->path);
    if (file == &main || (!language.is_script() && !included.contains(module_name(file->path))))
      parts.sources.push_back(file->path);
  }
  return parts;
}

}  // namespace gabarito::toolchain
