// A rough reading of source files and their paths, for what must be known before any tool is run.
#pragma once

#include <set>
#include <string>

#include "harness/process/files.hpp"
#include "harness/toolchain/language.hpp"

namespace gabarito::toolchain {

bool has_extension(const Words& extensions, const std::string& path);
bool is_source(const Language& language, const std::string& path);
bool is_test(const std::string& path);

/// Without a slash; empty at the top.
std::string folder_of(const std::string& path);
/// How many folders must be left or entered to go from one file to another.
std::size_t steps_between(const std::string& one, const std::string& other);

/// The text with its comments turned to spaces, where the language has those of C.
std::string code_of(const Language& language, std::string text);

/// Code with its strings, and all that is between braces, turned to spaces.
std::string top_level(std::string code);

/// Whether the file has the language's `entry`.
bool has_entry(const Language& language, const process::File& file);

/// What others call a file when they import it, in lower case.
std::string module_name(const std::string& path);

/// The module names of what a file imports, less its own.
std::set<std::string> imports_of(const Language& language, const process::File& file);

}  // namespace gabarito::toolchain
