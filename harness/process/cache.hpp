// What is slow to make and the same for everyone, kept from run to run. Any of it may be deleted at any time.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace gabarito::process {

/// The cache's folder of that name, which `fill` writes if there is none. If `fill` throws std::system_error,
/// as on a full disk, the folder stays empty, so that the work is not repeated by every run. Nothing if there
/// is no place for a cache, or while somebody else fills that folder.
std::optional<std::string> cached(const std::string& name,
                                  const std::function<void(const std::string& folder)>& fill);

/// The cache's folder of that name, which only this user may enter. Nothing if there is no place for it.
std::optional<std::string> private_cache(const std::string& name);

}  // namespace gabarito::process
