#include "harness/classroom/store.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <filesystem>

#include "harness/process/atomic_file.hpp"
#include "harness/records/disk.hpp"

namespace gabarito::classroom {
namespace {

namespace fs = std::filesystem;

constexpr const char* manifest_file = "store.json";

std::string record_file(const std::string& key) { return "results/" + key + ".json"; }

/// With a slash at its end.
std::string real_path(const std::string& path) {
  std::error_code unreachable;
  const fs::path real = fs::weakly_canonical(fs::absolute(path, unreachable), unreachable);
  return (unreachable ? fs::path(path) : real) / "";
}

}  // namespace

bool Store::has(const std::string& key) const { return access(path(record_file(key)).c_str(), F_OK) == 0; }

std::optional<records::Record> Store::find(const std::string& key) const {
  std::optional<records::Record> record = records::decode_file<records::Record>(path(record_file(key)));
  return record && !record->result.exercise.empty() ? record : std::nullopt;
}

void Store::keep(const std::string& key, const records::Record& record) const {
  write(path(record_file(key)), records::encode(record));
}

void Store::forget(const std::string& key) const { unlink(path(record_file(key)).c_str()); }

void Store::write(const std::string& file_path, std::string_view content) const {
  try {
    process::write_whole(file_path, content, records::new_name_in(path("drafts")));
  } catch (const std::system_error& error) {
    throw records::write_error(file_path, error.code());
  }
}

void require_apart(const std::string& out_folder, const std::string& class_path) {
  const std::string out = real_path(out_folder);
  const std::string the_class = real_path(class_path);
  if (out.starts_with(the_class) || the_class.starts_with(out))
    throw wrong_call({"store.overlaps", {{"out", out_folder}, {"path", class_path}}});
}

StoreLock::StoreLock(const std::string& out_folder, const std::string& exercise) : store_(out_folder) {
  try {
    if (fs::exists(out_folder) && !fs::exists(store_.path("")) &&
        !(fs::is_directory(out_folder) && fs::is_empty(out_folder))) {
      throw wrong_call({"store.not-ours", {{"out", out_folder}}});
    }
    acquire(out_folder);
    open_manifest(out_folder, exercise);
    // What a run that was killed left behind. Its Slurm tasks end when they miss their files.
    std::error_code still_in_use;
    for (const char* name : {"drafts", "slurm"}) fs::remove_all(store_.path(name), still_in_use);
    for (const char* name : {"drafts", "results"}) fs::create_directories(store_.path(name));
    if (!fs::exists(store_.path(manifest_file)))
      store_.write(store_.path(manifest_file), records::encode(manifest_));
  } catch (const std::system_error& error) {
    throw records::write_error(out_folder, error.code());
  }
}

void StoreLock::acquire(const std::string& out_folder) {
  fs::create_directories(store_.path(""));
  lock_ = process::Descriptor(open(store_.path("lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  process::must(lock_.get(), "open");
  // Some shared file systems have no locks. Each result is still written whole there.
  if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw wrong_call({"store.busy", {{"out", out_folder}}});
}

void StoreLock::open_manifest(const std::string& out_folder, const std::string& exercise) {
  const std::string path = store_.path(manifest_file);
  manifest_ = fs::exists(path) ? records::decode_file<records::Manifest>(path).value_or(records::Manifest())
                               : records::Manifest{records::store_format, exercise};
  if (manifest_.format < 1) throw wrong_call({"store.damaged", {{"path", path}}});
  if (manifest_.format > records::store_format) throw wrong_call({"store.too-new", {{"out", out_folder}}});
  if (manifest_.exercise != exercise)
    throw wrong_call({"store.other-exercise", {{"out", out_folder}, {"exercise", manifest_.exercise}}});
}

std::uint64_t StoreLock::settle_seed(std::uint64_t drawn) {
  if (!manifest_.random_seed) {
    manifest_.random_seed = drawn;
    store_.write(store_.path(manifest_file), records::encode(manifest_));
  }
  return *manifest_.random_seed;
}

}  // namespace gabarito::classroom
