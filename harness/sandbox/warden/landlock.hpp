#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/process/descriptor.hpp"

namespace gabarito::sandbox::warden {

/// Confines a process to reading some paths and writing in one folder.
class Landlock {
 public:
  /// Throws if the kernel has no Landlock.
  Landlock(const std::vector<std::string>& readable, const std::string& writable);

  /// Confines the calling process. It can also read its own entry in /proc.
  void enter() const;

 private:
  struct Grant {
    process::Descriptor path;
    std::uint64_t access;
  };

  void grant(const std::string& path, std::uint64_t access);

  long version_;
  std::vector<Grant> grants_;
};

}  // namespace gabarito::sandbox::warden
