// Telling a full disk from any other fault.
#pragma once

#include <string>
#include <system_error>

#include "harness/data/message.hpp"

namespace gabarito::records {

bool is_disk_full(const std::error_code& code);

/// The error that ends a run which could not write to `path`.
Error write_error(const std::string& path, const std::error_code& code);

/// A random one, since machines that share a folder may have the same process ids.
std::string new_name_in(const std::string& folder);

/// Throws Error unless the folder has room for a compiler to work in.
void require_room(const std::string& folder);

}  // namespace gabarito::records
