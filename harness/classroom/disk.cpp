#include "harness/classroom/disk.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdio>
#include <random>

#include "harness/process/descriptor.hpp"

namespace gabarito::classroom {
namespace {

constexpr off_t working_room = off_t{32} << 20;

/// A new file, which is removed unless it was renamed.
class Draft {
 public:
  // Machines that share the folder may have the same process ids, so the name is random.
  explicit Draft(const std::string& folder)
      : path_(folder + "/" + std::to_string(std::random_device()()) + "-" +
              std::to_string(std::random_device()())),
        file_(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (file_) unlink(path_.c_str());
  }

  const std::string& path() const { return path_; }
  /// Negative, with errno set, if the file could not be made.
  int descriptor() const { return file_.get(); }

 private:
  std::string path_;
  process::Descriptor file_;
};

}  // namespace

bool is_disk_full(const std::error_code& code) { return code.value() == ENOSPC || code.value() == EDQUOT; }

Error write_error(const std::string& path, const std::error_code& code) {
  if (is_disk_full(code)) return cannot_judge({"grade.disk-full", {{"path", path}}});
  return wrong_call({"error.cannot-write", {{"path", path}, {"reason", code.message()}}});
}

void write_whole(const std::string& path, std::string_view content, const std::string& drafts) {
  const Draft draft(drafts);
  if (draft.descriptor() < 0 || !process::write_all(draft.descriptor(), content) ||
      fsync(draft.descriptor()) != 0 || std::rename(draft.path().c_str(), path.c_str()) != 0) {
    throw write_error(path, {errno, std::generic_category()});
  }
}

void require_room(const std::string& folder) {
  // Taking the room, unlike asking how much is free, also meets the user's quota.
  const Draft draft(folder);
  const int code = draft.descriptor() < 0 ? errno : posix_fallocate(draft.descriptor(), 0, working_room);
  if (const std::error_code error(code, std::generic_category()); is_disk_full(error))
    throw write_error(folder, error);
}

}  // namespace gabarito::classroom
