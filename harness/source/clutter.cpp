#include "harness/source/clutter.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>

#include "harness/data/embedded.hpp"
#include "harness/process/files.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::source {
namespace {

using Names = std::vector<std::string>;

struct EnvironmentKind {
  std::string marker;
  Names parts;
};

struct FileKinds {
  Names clutter_names;
  Names clutter_extensions;
  Names document_extensions;
  std::vector<EnvironmentKind> environments{};
  std::map<std::string, std::string> other_languages{};
};

Names names_in(toml::node_view<const toml::node> list) {
  Names names;
  for (std::size_t index = 0; list[index]; ++index) names.emplace_back(list[index].value_or(""));
  return names;
}

const FileKinds& file_kinds() {
  static const FileKinds loaded = [] {
    const toml::table file = toml::parse(data::embedded("data/files.toml"));
    FileKinds kinds{names_in(file["clutter"]["names"]), names_in(file["clutter"]["extensions"]),
                    names_in(file["documents"]["extensions"])};
    for (std::size_t index = 0; const auto entry = file["environments"][index]; ++index)
      kinds.environments.push_back({entry["marker"].value_or(""), names_in(entry["parts"])});
    for (const auto& [extension, name] : *file["other_languages"].as_table())
      kinds.other_languages.emplace(extension.str(), name.value_or(""));
    return kinds;
  }();
  return loaded;
}

bool is_among(const Names& list, const std::string& name) {
  return std::ranges::find(list, name) != list.end();
}

bool has_cluttered_part(std::string_view path) {
  return std::ranges::any_of(text::split(path, '/'), [](const std::string& part) {
    return part.starts_with('.') || is_among(file_kinds().clutter_names, part);
  });
}

}  // namespace

bool is_clutter(std::string_view path) {
  const std::string extension = process::extension(path);
  return has_cluttered_part(path) || is_among(file_kinds().clutter_extensions, extension) ||
         is_among(file_kinds().document_extensions, extension);
}

bool is_document(std::string_view path) {
  return is_among(file_kinds().document_extensions, process::extension(path)) && !has_cluttered_part(path);
}

std::optional<std::string> other_language(std::string_view path) {
  const auto found = file_kinds().other_languages.find(process::extension(path));
  return found == file_kinds().other_languages.end() ? std::nullopt : std::optional(found->second);
}

void Environments::notice(std::string_view path) {
  for (const EnvironmentKind& kind : file_kinds().environments) {
    if (!path.ends_with(kind.marker)) continue;
    const std::string_view folder = path.substr(0, path.size() - kind.marker.size());
    if (folder.empty() || folder.ends_with('/')) parts_.emplace(folder, &kind.parts);
  }
}

void Environments::look_in(const std::string& folder, const std::string& name) {
  for (const EnvironmentKind& kind : file_kinds().environments) {
    std::error_code unreadable;
    if (std::filesystem::exists(folder + "/" + kind.marker, unreadable))
      notice(name.empty() ? kind.marker : name + "/" + kind.marker);
  }
}

bool Environments::hold(std::string_view path) const {
  for (std::size_t start = 0; start < path.size();) {
    const std::size_t end = std::min(path.find('/', start), path.size());
    for (auto [found, last] = parts_.equal_range(path.substr(0, start)); found != last; ++found) {
      const Names& parts = *found->second;
      if (parts.empty() || is_among(parts, text::lower_case(path.substr(start, end - start)))) return true;
    }
    start = end + 1;
  }
  return false;
}

}  // namespace gabarito::source
