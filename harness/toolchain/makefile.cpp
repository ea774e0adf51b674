#include "harness/toolchain/makefile.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "harness/text/strings.hpp"

namespace gabarito::toolchain {
namespace {

/// These keep a Makefile whose variables name each other from taking long.
constexpr std::size_t longest_makefile = 65536;
constexpr std::size_t longest_folder = 1024;
constexpr int deepest_variable = 8;

/// The words after each `-I`, with their variables filled in.
Words include_options(std::string_view makefile) {
  static const text::Pattern comment(R"(#.*)");
  static const text::Pattern assignment(R"((?m)^[ \t]*(\w+)[ \t]*[:?]*=[ \t]*(\S*))");
  static const text::Pattern option(R"((?:^|[\s=])-I[ \t]*["']?([^\s"']+))");
  static const text::Pattern variable(R"(\$[({](\w+)[)}])");
  const std::string code = comment.replace_all(std::string(makefile.substr(0, longest_makefile)), "");
  std::map<std::string, std::string> values{{"CURDIR", "."}, {"PWD", "."}};
  for (const text::Match& match : assignment.find_all(code)) values[match.groups[0]] = match.groups[1];
  Words words;
  for (const text::Match& match : option.find_all(code)) {
    std::string word = match.groups[0];
    for (int depth = 0; depth < deepest_variable && word.size() < longest_folder; ++depth) {
      const std::vector<text::Match> uses = variable.find_all(word);
      if (uses.empty()) break;
      const std::string& name = uses.front().groups[0];
      word.replace(uses.front().offset, name.size() + std::string_view("$()").size(), values[name]);
    }
    if (word.size() < longest_folder) words.push_back(text::replace_all(std::move(word), "\\", "/"));
  }
  return words;
}

}  // namespace

Words makefile_folders(const std::vector<process::File>& files, const std::string& main) {
  static const text::Pattern makefile_name(R"((?i)\A(?:gnu)?makefile(?:\.\w+)?\z)");
  // From a folder in lower case, with its slash, to its own spelling.
  std::map<std::string, std::string> known{{"./", ""}};
  for (const process::File& file : files) {
    for (std::size_t end = 0; (end = file.path.find('/', end + 1)) != std::string::npos;)
      known.emplace(text::lower_case(file.path.substr(0, end + 1)), file.path.substr(0, end));
  }
  Words folders;
  for (const process::File& file : files) {
    const std::string home = file.path.substr(0, file.path.rfind('/') + 1);
    if (!makefile_name.is_in(process::base_name(file.path)) || !main.starts_with(home)) continue;
    for (const std::string& word : include_options(file.content)) {
      const std::string path = (std::filesystem::path(home) / word / "").lexically_normal();
      const auto found = known.find(path == "." ? "./" : text::lower_case(path));
      if (found != known.end() && std::ranges::find(folders, found->second) == folders.end())
        folders.push_back(found->second);
    }
  }
  return folders;
}

}  // namespace gabarito::toolchain
