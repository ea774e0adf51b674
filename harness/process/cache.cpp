#include "harness/process/cache.hpp"

#include <sys/file.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>

#include "harness/process/files.hpp"

namespace gabarito::process {
namespace {

namespace fs = std::filesystem;

/// After this a folder is made again, which also clears away those that nothing asks for any more.
constexpr std::chrono::days shelf_life{30};

fs::path cache_root() {
  const auto setting = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value != nullptr ? value : "");
  };
  if (const fs::path chosen = setting("XDG_CACHE_HOME"); chosen.is_absolute()) return chosen / "gabarito";
  // Root's sandboxes run as other users, who cannot enter root's home.
  return geteuid() == 0 ? "/var/cache/gabarito" : setting("HOME") / ".cache/gabarito";
}

bool is_fresh(const fs::path& path) {
  std::error_code missing;
  const fs::file_time_type made = fs::last_write_time(path, missing);
  return !missing && fs::file_time_type::clock::now() - made < shelf_life;
}

void let_all_read(const fs::path& path) {
  fs::permissions(path, static_cast<fs::perms>(fs::is_directory(path) ? 0755 : 0644));
}

/// The draft is also the lock, and whoever gets it next clears what a killed run left there.
void make_entry(const fs::path& folder, const std::function<void(const std::string&)>& fill) {
  const fs::path draft = folder.native() + ".part";
  if (fs::create_directories(folder.parent_path())) let_all_read(folder.parent_path());
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.parent_path())) {
    if (!is_fresh(entry)) fs::remove_all(entry);
  }
  fs::create_directory(draft);
  const Descriptor lock = open_folder(draft);
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 || fs::exists(folder)) return;
  empty_folder(lock.get());
  try {
    fill(draft);
  } catch (const std::system_error&) {
    empty_folder(lock.get());
  }
  let_all_read(draft);
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(draft)) let_all_read(entry);
  fs::rename(draft, folder);
}

}  // namespace

std::optional<std::string> cached(const std::string& name,
                                  const std::function<void(const std::string&)>& fill) {
  const fs::path folder = cache_root() / name;
  if (!folder.is_absolute()) return std::nullopt;
  try {
    if (!is_fresh(folder)) make_entry(folder, fill);
    return fs::canonical(folder);
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

std::optional<std::string> private_cache(const std::string& name) {
  const fs::path folder = cache_root() / name;
  if (!folder.is_absolute()) return std::nullopt;
  try {
    if (fs::create_directories(folder.parent_path())) let_all_read(folder.parent_path());
    fs::create_directory(folder);
    // This fails in a folder that is somebody else's.
    fs::permissions(folder, fs::perms::owner_all);
    return fs::canonical(folder);
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

}  // namespace gabarito::process
