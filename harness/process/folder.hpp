#pragma once

#include <string>

#include "harness/process/descriptor.hpp"

namespace gabarito::process {

/// Owns a new folder with a name that cannot be guessed, and removes it with all that is in it.
class TemporaryFolder {
 public:
  /// The folder is `prefix` plus six random characters, and only its owner may enter it.
  explicit TemporaryFolder(const std::string& prefix);
  TemporaryFolder(TemporaryFolder&&) noexcept = default;
  TemporaryFolder& operator=(TemporaryFolder&&) = delete;
  ~TemporaryFolder();

  const std::string& path() const { return path_; }

  /// Removes this user's folders with that prefix whose owner was killed before it could.
  static void sweep(const std::string& prefix);

 private:
  std::string path_;
  /// Locked for as long as the owner lives.
  Descriptor folder_;
};

}  // namespace gabarito::process
