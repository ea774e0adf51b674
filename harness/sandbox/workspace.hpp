#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "harness/process/folder.hpp"

namespace gabarito::sandbox {

enum class Kind : std::uint8_t { bubblewrap, landlock, none };

std::string_view name_of(Kind kind);

/// A temporary folder for all that sandboxes need, and the kind of sandbox in use. Threads may share it.
class Workspace {
 public:
  explicit Workspace(Kind kind);

  Kind kind() const { return kind_; }
  const std::string& warden() const { return warden_; }

  /// A folder that a sandbox's user can reach if it is told the path, and that nobody can find otherwise.
  process::TemporaryFolder new_folder() const;

 private:
  Kind kind_;
  process::TemporaryFolder root_;
  std::string warden_;
};

/// The user for a new sandbox to run as: 0 unless we are root. No other gets it while `lease` is open.
std::int64_t new_user(process::Descriptor& lease);

}  // namespace gabarito::sandbox
