#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "harness/cli/options.hpp"
#include "harness/exercise/settings.hpp"
#include "harness/gradebook/lateness.hpp"
#include "harness/sandbox/workspace.hpp"

namespace gabarito::cli {

/// Changes the setting that an option or a course file's key of that name stands for. Throws Error.
void apply_setting(const std::string& name, const std::string& value, const Catalogue& catalogue,
                   Settings& settings);

/// The defaults, then the course file, then the options. The penalty for lateness goes to `late`.
Settings settings_of(const Call& call, gradebook::LatePenalty* late = nullptr);

/// A number that was given for the option `name`. Throws Error outside the range.
std::uint64_t whole_number(const std::string& name, const std::string& word, std::uint64_t least,
                           std::uint64_t most);
double seconds(const std::string& name, const std::string& word, double least, double most);

/// The option's value, which must be one of the choices; by default the first.
std::string choice_of(const Options& options, const std::string& name,
                      const std::vector<std::string>& choices);

/// The rule with this id, in any case.
const RuleInfo& rule_named(const std::string& id, const Catalogue& catalogue);

/// Without slashes at its end; nothing if it is missing or empty.
std::optional<std::string> folder_of(const Options& options, const std::string& name);

std::size_t jobs_of(const Options& options);

/// A workspace for the sandbox that was asked for, or for the best that works here. From here on Ctrl-C
/// throws. Throws Error if none works.
std::unique_ptr<sandbox::Workspace> open_workspace(const Options& options);

/// The same, with a warning on stderr if it had to fall back on the weaker sandbox.
std::unique_ptr<sandbox::Workspace> open_workspace_for_judging(const Call& call);

}  // namespace gabarito::cli
