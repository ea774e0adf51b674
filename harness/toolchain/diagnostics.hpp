// Puts the common messages of compilers and runtimes into plain words. harness/data/diagnostics.toml lists
// them.
#pragma once

#include <optional>
#include <string_view>

#include "harness/data/message.hpp"

namespace gabarito::toolchain {

/// Of the first error alone, since the others often follow from it.
std::optional<Message> explain_compile_error(std::string_view errors);

/// `code` is the program's source, in which some causes can be seen.
std::optional<Message> explain_runtime_error(std::string_view errors, std::string_view code);

/// What the source shows of why a program printed nothing.
std::optional<Message> explain_silence(std::string_view code);

}  // namespace gabarito::toolchain
