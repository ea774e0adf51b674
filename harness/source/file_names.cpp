#include "harness/source/file_names.hpp"

#include <algorithm>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::source {
namespace {

constexpr std::size_t most_names = 12;

}  // namespace

FileNames find_file_names(const std::vector<const process::File*>& sources) {
  static const text::Pattern by_extension(
      R"re((?i)["'`]([^"'`\n{}%]{1,200}\.(?:d6a|txt|dat|in|csv|bin|tab|data|input))["'`])re");
  static const text::Pattern by_call(
      R"re(\b(?:f?open|ifstream(?:\s+\w+)?|File|FileReader|readFileSync)\s*\(\s*["']([\w./-]{1,200})["'])re");
  FileNames names;
  const auto add = [&](std::string name) {
    while (name.starts_with("./")) name.erase(0, 2);
    const std::vector<std::string> parts = text::split(name, '/');
    const bool leaves = std::ranges::any_of(
        parts, [](const std::string& part) { return part.empty() || part.starts_with('.'); });
    const bool is_source = std::ranges::any_of(
        sources, [&](const process::File* file) { return process::clash(file->path, name); });
    if (leaves && !name.starts_with("/dev/") && names.unreachable.empty()) names.unreachable = name;
    if (leaves || parts.empty() || name.ends_with('/') || name.find('\0') != std::string::npos || is_source)
      return;
    if (names.relative.size() < most_names && std::ranges::none_of(names.relative, [&](const auto& known) {
          return process::clash(known, name);
        })) {
      names.relative.push_back(name);
    }
  };
  for (const process::File* file : sources) {
    for (const text::Pattern* pattern : {&by_extension, &by_call}) {
      for (const text::Match& match : pattern->find_all(file->content)) {
        // A Windows path is just a long file name here. A name after a slash is usually joined to a folder.
        const std::string name = text::replace_all(match.groups[0], "\\\\", "\\");
        add(name.starts_with('/') && name.rfind('/') == 0 ? name.substr(1) : name);
      }
    }
  }
  return names;
}

}  // namespace gabarito::source
