#include "harness/site/course/folder.hpp"

#include <sys/file.h>

#include <filesystem>

#include "harness/process/files.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/records/disk.hpp"
#include "harness/sandbox/view.hpp"

namespace gabarito::site::course {
namespace {

namespace fs = std::filesystem;

std::string scratch_prefix(const Folder& folder) { return folder.path + "/.work/job-"; }

std::string mark_of(const Folder& folder) { return folder.path + "/.course"; }

/// Older versions left no mark, but may have left the database's log.
void refuse_lost_database(const Folder& folder) {
  const auto is_there = [](const std::string& path) { return access(path.c_str(), F_OK) == 0; };
  if (!is_there(folder.database()) && (is_there(mark_of(folder)) || is_there(folder.database() + "-wal")))
    throw wrong_call({"serve.lost-database", {{"path", folder.database()}}});
}

bool holds_something_else(const Folder& folder) {
  if (fs::exists(folder.database())) return false;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.path)) {
    const std::string name = entry.path().filename();
    if (name != ".work" && name != "exercises" && name != "languages.toml" && name != "lost+found" &&
        name != "gabarito.db.part")
      return true;
  }
  return false;
}

}  // namespace

process::TemporaryFolder Folder::new_scratch() const {
  return process::TemporaryFolder(scratch_prefix(*this));
}

Folder open_folder(const std::string& path) try {
  Folder folder{fs::weakly_canonical(fs::absolute(path))};
  if (sandbox::is_system_path(folder.path)) throw wrong_call({"serve.in-plain-sight", {{"path", path}}});
  fs::create_directories(folder.path);
  refuse_lost_database(folder);
  if (holds_something_else(folder)) throw wrong_call({"serve.not-a-course", {{"path", path}}});
  fs::permissions(folder.path, fs::perms::owner_all);
  fs::create_directory(folder.exercises());
  process::make_parents(scratch_prefix(folder));
  return folder;
} catch (const std::system_error& error) {
  throw records::write_error(path, error.code());
}

void mark_as_course(const Folder& folder) try {
  if (!fs::exists(mark_of(folder))) process::write_file(mark_of(folder), "");
} catch (const std::system_error& error) {
  throw records::write_error(folder.path, error.code());
}

Folder existing_folder(const std::string& path) {
  refuse_lost_database({path});
  if (access(Folder{path}.database().c_str(), F_OK) != 0)
    throw wrong_call({"serve.no-course", {{"path", path}}});
  return open_folder(path);
}

process::Descriptor lock_folder(const Folder& folder) {
  // The lock of a server that was just killed lasts until its last thread has left the disk.
  constexpr int tries = 40;
  constexpr int pause_ms = 50;
  process::Descriptor lock = process::open_folder(folder.path);
  for (int tried = 1; flock(lock.get(), LOCK_EX | LOCK_NB) != 0; ++tried) {
    if (tried == tries) throw wrong_call({"serve.already-served", {{"path", folder.path}}});
    process::wait_readable(-1, pause_ms);
  }
  process::TemporaryFolder::sweep(scratch_prefix(folder));
  return lock;
}

void flush_to_disk(const std::string& path) {
  const auto flush = [](const fs::path& one) {
    const process::Descriptor file(open(one.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file || (fsync(file.get()) != 0 && errno != EINVAL)) process::fail(one);
  };
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
    if (!entry.is_symlink()) flush(entry.path());
  }
  flush(path);
}

}  // namespace gabarito::site::course
