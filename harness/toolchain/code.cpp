#include "harness/toolchain/code.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/text/strings.hpp"

namespace gabarito::toolchain {
namespace {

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

}  // namespace

bool has_extension(const Words& extensions, const std::string& path) {
  return std::ranges::find(extensions, process::extension(path)) != extensions.end();
}

bool is_source(const Language& language, const std::string& path) {
  return has_extension(language.extensions, path) && !language.skip.is_in(path);
}

bool is_test(const std::string& path) {
  static const text::Pattern test_name(R"((?i)(^|[/_.-])(test|teste|spec)s?([/_.-])|Teste?s?\.)");
  return test_name.is_in(path);
}

std::string folder_of(const std::string& path) { return std::filesystem::path(path).parent_path(); }

std::size_t steps_between(const std::string& one, const std::string& other) {
  const auto [rest_of_one, rest_of_other] = std::ranges::mismatch(one, other);
  return static_cast<std::size_t>(std::count(rest_of_one, one.end(), '/') +
                                  std::count(rest_of_other, other.end(), '/'));
}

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

bool has_entry(const Language& language, const process::File& file) {
  return language.entry.is_in(code_of(language, file.content));
}

std::string module_name(const std::string& path) { return text::lower_case(process::stem(path)); }

std::set<std::string> imports_of(const Language& language, const process::File& file) {
  static const text::Pattern word(R"(([\w\x80-\xff-]+))");
  std::set<std::string> names;
  for (const text::Match& match : language.imports.find_all(code_of(language, file.content))) {
    for (const std::string& group : match.groups) {
      names.insert(text::lower_case(group));
      // One statement of a script may name several modules, and the packages that they are in.
      if (!language.is_script()) continue;
      for (const text::Match& part : word.find_all(group)) names.insert(text::lower_case(part.groups[0]));
    }
  }
  names.erase(module_name(file.path));
  return names;
}

}  // namespace gabarito::toolchain
