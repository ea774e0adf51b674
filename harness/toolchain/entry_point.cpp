#include "harness/toolchain/entry_point.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "harness/text/strings.hpp"

namespace gabarito::toolchain {
namespace {

using Files = std::vector<const File*>;

/// Just past the string or character literal that starts at `start`. None goes past the end of its line.
std::size_t skip_literal(const std::string& text, std::size_t start) {
  std::size_t index = start + 1;
  while (index < text.size() && text[index] != text[start] && text[index] != '\n')
    index += text[index] == '\\' ? 2U : 1U;
  return std::min(index + 1, text.size());
}

void blank(std::string& text, std::size_t begin, std::size_t end) {
  for (; begin < std::min(end, text.size()); ++begin) {
    if (text[begin] != '\n') text[begin] = ' ';
  }
}

/// Keeps the files that pass a test, unless none does.
template <class Test>
void prefer(Files& files, Test test) {
  if (std::ranges::any_of(files, test)) std::erase_if(files, [&](const File* file) { return !test(file); });
}

std::set<std::string> imports_of(const Language& language, const File& file) {
  std::set<std::string> names;
  for (const text::Match& match : language.imports.find_all(code_of(language, file.content)))
    names.insert(match.groups.begin(), match.groups.end());
  names.erase(process::stem(file.path));
  return names;
}

bool is_test(const File* file) {
  static const text::Pattern test_name(R"((?i)(^|[/_.-])(test|teste|spec)s?([/_.-])|Teste?s?\.)");
  return test_name.is_in(file->path);
}

const File* choose_main(const Language& language, Files files, const Words& hints) {
  prefer(files, [](const File* file) { return !is_test(file); });
  std::set<std::string> imported;
  for (const File* file : files) imported.merge(imports_of(language, *file));
  prefer(files, [&](const File* file) { return !imported.contains(process::stem(file->path)); });
  prefer(files, [](const File* file) { return !text::trim(file->content).empty(); });
  prefer(files, [&](const File* file) { return language.entry.is_in(code_of(language, file->content)); });
  Words names{"main", "__main__", "principal", "index", "app"};
  names.insert(names.end(), hints.begin(), hints.end());
  for (const std::string& name : names)
    prefer(files, [&](const File* file) { return text::lower_case(process::stem(file->path)) == name; });
  for (const std::string& hint : hints)
    prefer(files,
           [&](const File* file) { return text::lower_case(file->path).find(hint) != std::string::npos; });
  prefer(files, [](const File* file) { return file->path.find('/') == std::string::npos; });
  if (std::ranges::all_of(files, [&](const File* file) { return file->content == files.front()->content; }))
    return files.front();
  Words paths;
  for (const File* file : files) paths.push_back(file->path);
  throw Unclear{{"unchecked.several-programs", {{"files", text::join(paths, ", ")}}}};
}

/// The outermost class around the entry point, with its package.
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

/// Whether the text of some file of the program mentions this one's name.
bool is_mentioned(const File& file, const Files& program) {
  const std::filesystem::path path = file.path;
  const std::string name =
      path.stem() == "__init__" || path.stem() == "index" ? path.parent_path().filename() : path.stem();
  return std::ranges::any_of(
      program, [&](const File* other) { return other->content.find(name) != std::string::npos; });
}

}  // namespace

std::string code_of(const Language& language, std::string text) {
  for (std::size_t index = 0; language.comments && index < text.size();) {
    const bool line = text.compare(index, 2, "//") == 0;
    if (line || text.compare(index, 2, "/*") == 0) {
      const std::size_t end =
          std::min(text.find(line ? "\n" : "*/", index + 2), text.size()) + (line ? 0 : 2);
      blank(text, index, end);
      index = end;
    } else {
      index = text[index] == '"' || text[index] == '\'' ? skip_literal(text, index) : index + 1;
    }
  }
  return text;
}

std::string top_level(std::string code) {
  int depth = 0;
  for (std::size_t index = 0; index < code.size();) {
    const char c = code[index];
    const bool literal = c == '"' || c == '\'';
    const std::size_t end = literal ? skip_literal(code, index) : index + 1;
    depth += c == '{' ? 1 : c == '}' ? -1 : 0;
    if (literal || depth > 0) blank(code, index, end);
    index = end;
  }
  return code;
}

EntryPoint find_entry_point(const Language& language, const std::vector<const File*>& files,
                            const Words& hints) {
  const File* main = choose_main(language, files, hints);
  EntryPoint entry{main->path, {main->path}, {}, unit_of(language, *main)};
  const auto folder_of = [](const File* file) { return std::filesystem::path(file->path).parent_path(); };
  Files program{main};
  Files rest;
  for (const File* file : files) {
    const bool apart =
        language.build.empty() || is_test(file) || language.entry.is_in(code_of(language, file->content));
    if (file != main) (apart ? rest : program).push_back(file);
  }
  std::set<std::string> included;
  for (const File* file : program) included.merge(imports_of(language, *file));
  for (const File* file : program) {
    const bool in_reach = !language.beside_entry || folder_of(file) == folder_of(main);
    if (file != main && in_reach && !included.contains(process::stem(file->path)))
      entry.sources.push_back(file->path);
  }
  // A script's other files are part of it only if it names them; other programs in the folder are not.
  for (std::size_t before = 0; language.build.empty() && before != program.size();) {
    before = program.size();
    std::erase_if(rest, [&](const File* file) {
      return !is_test(file) && is_mentioned(*file, program) && program.emplace_back(file);
    });
  }
  for (const File* file : program) entry.code.push_back(file->path);
  return entry;
}

}  // namespace gabarito::toolchain
