// Writing that survives a crash, and telling a full disk from any other fault.
#pragma once

#include <string>
#include <string_view>
#include <system_error>

#include "harness/data/message.hpp"

namespace gabarito::classroom {

bool is_disk_full(const std::error_code& code);

/// The error that ends a run which could not write to `path`.
Error write_error(const std::string& path, const std::error_code& code);

/// Afterwards `path` holds all of the content or is as it was, even if the power fails. The file is first
/// written in `drafts`, a folder on the same file system. Throws Error.
void write_whole(const std::string& path, std::string_view content, const std::string& drafts);

/// Throws Error unless the folder has room for a compiler to work in.
void require_room(const std::string& folder);

}  // namespace gabarito::classroom
