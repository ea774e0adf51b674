#include "harness/source/submission.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "harness/data/message.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::source {
namespace {

namespace fs = std::filesystem;

constexpr std::array clutter_folders{"__MACOSX", "__pycache__", "gabarito-failures", "CMakeFiles", "venv"};
constexpr std::array clutter_extensions{".exe", ".o",    ".obj", ".dll", ".pdb",  ".class", ".pyc",
                                        ".ppu", ".gch",  ".pdf", ".doc", ".docx", ".odt",   ".png",
                                        ".jpg", ".jpeg", ".gif", ".mp4", ".pptx"};

template <class List>
bool is_among(const List& list, const std::string& name) {
  return std::ranges::find(list, name) != list.end();
}

/// Counts files and bytes as they come, so that too much is refused before it is all read.
class Tally {
 public:
  void add(std::size_t bytes) {
    bytes_ += bytes;
    if (++files_ > max_files)
      throw wrong_call({"error.too-many-files", {{"limit", std::to_string(max_files)}}});
    if (bytes_ > max_bytes)
      throw wrong_call({"error.submission-too-large", {{"limit", std::to_string(max_bytes >> 20)}}});
  }

 private:
  std::size_t files_ = 0;
  std::size_t bytes_ = 0;
};

File load_file(const fs::path& path, std::string name, Tally& tally) {
  File file{std::move(name), process::read_file(path, max_bytes),
            (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none};
  tally.add(file.content.size());
  return file;
}

std::vector<File> load_folder(const fs::path& folder) {
  std::vector<File> files;
  Tally tally;
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::recursive_directory_iterator();
       ++entry) {
    const std::string name = entry->path().lexically_relative(folder);
    if (is_clutter(name)) {
      entry.disable_recursion_pending();
    } else if (!entry->is_symlink() && entry->is_regular_file()) {
      files.push_back(load_file(entry->path(), name, tally));
    }
  }
  return files;
}

}  // namespace

bool is_clutter(std::string_view path) {
  const auto is_hidden = [](const std::string& part) {
    return part.starts_with('.') || is_among(clutter_folders, part);
  };
  return std::ranges::any_of(text::split(path, '/'), is_hidden) ||
         is_among(clutter_extensions, process::extension(path));
}

Submission make_submission(std::vector<File> files, std::string folder) {
  std::erase_if(files, [](const File& file) { return is_clutter(file.path); });
  std::ranges::sort(files, {}, &File::path);
  Tally tally;
  for (const File& file : files) tally.add(file.content.size());
  while (!files.empty()) {
    const std::string wrapper = files.front().path.substr(0, files.front().path.find('/') + 1);
    if (wrapper.empty() || !files.back().path.starts_with(wrapper)) break;
    for (File& file : files) file.path.erase(0, wrapper.size());
    if (!folder.empty()) folder = fs::path(folder) / wrapper.substr(0, wrapper.size() - 1);
  }
  return {std::move(files), std::move(folder)};
}

Submission load_submission(const std::string& path) {
  try {
    if (fs::is_directory(path)) return make_submission(load_folder(path), path);
    if (fs::exists(path) && !fs::is_regular_file(path))
      throw wrong_call({"error.not-a-file", {{"path", path}}});
    Tally tally;
    const fs::path folder = fs::path(path).parent_path();
    return {{load_file(path, process::base_name(path), tally)}, folder.empty() ? "." : folder};
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::no_such_file_or_directory)
      throw wrong_call({"error.no-such-file", {{"path", path}}});
    throw wrong_call({"error.cannot-read", {{"path", path}, {"reason", error.code().message()}}});
  }
}

}  // namespace gabarito::source
