#include "harness/process/atomic_file.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "harness/process/files.hpp"

namespace gabarito::process {

AtomicFile::AtomicFile(std::string path, const std::string& draft)
    : path_(std::move(path)), draft_(draft.empty() ? path_ + ".part" : draft) {
  try {
    make_parents(path_);
  } catch (const std::system_error& error) {
    fail(error.code().value());
  }
  unlink(draft_.c_str());
  file_ = Descriptor(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file_) fail(errno);
}

AtomicFile::~AtomicFile() {
  if (file_) unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (!write_all(file_.get(), bytes)) fail(errno);
}

void AtomicFile::commit() {
  // A network disk may say only now that it is full.
  if (fdatasync(file_.get()) != 0 && errno != EINVAL) fail(errno);
  if (std::rename(draft_.c_str(), path_.c_str()) != 0) fail(errno);
  file_.close();
}

void AtomicFile::fail(int error_number) const {
  throw std::filesystem::filesystem_error("write", path_, {error_number, std::generic_category()});
}

void write_whole(const std::string& path, std::string_view bytes, const std::string& draft) {
  AtomicFile file(path, draft);
  file.write(bytes);
  file.commit();
}

}  // namespace gabarito::process
