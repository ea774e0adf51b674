#pragma once

#include <string>
#include <string_view>

#include "harness/process/descriptor.hpp"

namespace gabarito::process {

/// A file that takes the place of an earlier one only when it is whole, even if the power fails. Every
/// failure throws std::filesystem::filesystem_error with the file's path.
class AtomicFile {
 public:
  /// It is written at `draft`, on the same file system. The default is always the same for a path, so that
  /// the next run clears what a killed one left; writers that may meet must each name their own.
  explicit AtomicFile(std::string path, const std::string& draft = "");
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

  int descriptor() const { return file_.get(); }
  [[noreturn]] void fail(int error_number) const;

 private:
  std::string path_;
  std::string draft_;
  Descriptor file_;
};

void write_whole(const std::string& path, std::string_view bytes, const std::string& draft = "");

}  // namespace gabarito::process
