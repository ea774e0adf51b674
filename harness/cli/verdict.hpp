#pragma once

#include <string>

#include "harness/cli/options.hpp"
#include "harness/exercise/result.hpp"

namespace gabarito::cli {

/// The value of --format for a command that prints one result.
std::string result_format(const Options& options);

/// The folder for failing inputs, as the user would type it.
std::string failures_folder(const Options& options);

/// Saves the result's failing inputs, prints it, and returns the exit status that it means.
ExitStatus deliver(Result result, const Call& call);

}  // namespace gabarito::cli
