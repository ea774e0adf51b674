// Which files are never part of a program. The names are data: harness/data/files.toml.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gabarito::source {

/// Whether a path is, or lies in, something that its name alone shows to be no part of a program: build
/// products, installed packages, documents, and what editors and archivers leave behind.
bool is_clutter(std::string_view path);

/// Whether it is clutter only for being a document or a picture.
bool is_document(std::string_view path);

/// The name of the language of a source file that no built-in language takes.
std::optional<std::string> other_language(std::string_view path);

/// The virtual environments among some files. They may have any name, so each path must be shown first.
class Environments {
 public:
  void notice(std::string_view path);
  /// The same for a folder on disk, which is called `name`.
  void look_in(const std::string& folder, const std::string& name);

  /// Whether the path is, or lies in, a part of one.
  bool hold(std::string_view path) const;

 private:
  /// From a folder, with its slash, to the names in it that are clutter; all of them if there are none.
  std::multimap<std::string, const std::vector<std::string>*, std::less<>> parts_;
};

}  // namespace gabarito::source
