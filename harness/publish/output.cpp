#include "harness/publish/output.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "harness/data/message.hpp"
#include "harness/process/files.hpp"

namespace gabarito::publish {

Output::Output(std::string path) : path_(std::move(path)), draft_(path_ + ".part") {
  try {
    process::make_parents(path_);
  } catch (const std::system_error& error) {
    fail(error.code().value());
  }
  unlink(draft_.c_str());
  file_ = process::Descriptor(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file_) fail(errno);
}

Output::~Output() {
  if (file_) unlink(draft_.c_str());
}

void Output::write(std::string_view bytes) {
  if (!process::write_all(file_.get(), bytes)) fail(errno);
}

void Output::commit() {
  // A network disk may say only now that it is full.
  if (fdatasync(file_.get()) != 0 && errno != EINVAL) fail(errno);
  if (std::rename(draft_.c_str(), path_.c_str()) != 0) fail(errno);
  file_.close();
}

void Output::fail(int error_number) const {
  const bool is_full = error_number == ENOSPC || error_number == EDQUOT || error_number == EFBIG;
  throw Error(is_full ? ExitStatus::cannot_judge : ExitStatus::wrong_call,
              {is_full ? "publish.disk-full" : "error.cannot-write",
               {{"path", path_}, {"reason", std::generic_category().message(error_number)}}});
}

void write_whole(const std::string& path, std::string_view bytes) {
  Output output(path);
  output.write(bytes);
  output.commit();
}

}  // namespace gabarito::publish
