#pragma once

#include <string>
#include <string_view>

#include "harness/process/descriptor.hpp"

namespace gabarito::publish {

/// A file that takes the place of an earlier one only when it is whole. Every failure throws Error.
class Output {
 public:
  explicit Output(std::string path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void write(std::string_view bytes);
  void commit();

  int descriptor() const { return file_.get(); }
  [[noreturn]] void fail(int error_number) const;

 private:
  std::string path_;
  /// Always the same for a path, so that the next run clears what a killed one left.
  std::string draft_;
  process::Descriptor file_;
};

void write_whole(const std::string& path, std::string_view bytes);

}  // namespace gabarito::publish
