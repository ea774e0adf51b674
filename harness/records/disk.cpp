#include "harness/records/disk.hpp"

#include <fcntl.h>

#include <cerrno>
#include <random>

#include "harness/process/atomic_file.hpp"

namespace gabarito::records {

bool is_disk_full(const std::error_code& code) {
  return code.value() == ENOSPC || code.value() == EDQUOT || code.value() == EFBIG;
}

Error write_error(const std::string& path, const std::error_code& code) {
  if (is_disk_full(code)) return cannot_judge({"grade.disk-full", {{"path", path}}});
  return wrong_call({"error.cannot-write", {{"path", path}, {"reason", code.message()}}});
}

std::string new_name_in(const std::string& folder) {
  return folder + "/" + std::to_string(std::random_device()()) + "-" + std::to_string(std::random_device()());
}

void require_room(const std::string& folder) {
  constexpr off_t working_room = off_t{32} << 20;
  try {
    // Taking the room, unlike asking how much is free, also meets the user's quota.
    const process::AtomicFile trial(new_name_in(folder));
    if (const int code = posix_fallocate(trial.descriptor(), 0, working_room); code != 0) trial.fail(code);
  } catch (const std::system_error& error) {
    if (is_disk_full(error.code())) throw write_error(folder, error.code());
  }
}

}  // namespace gabarito::records
