// What works on this machine, found by trying it inside the sandbox.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/data/message.hpp"
#include "harness/sandbox/workspace.hpp"
#include "harness/toolchain/language.hpp"

namespace gabarito::execute {

struct Health {
  std::string id;
  std::string name;
  bool works = false;
  /// What was found, or how to get it.
  Message detail;
};

/// `attempt` returns what was found, or throws.
Health attempted(std::string id, std::string name, const std::function<Message()>& attempt);

/// Builds and runs the language's `hello`, if it has one.
Health try_language(const sandbox::Workspace& workspace, const toolchain::Language& language);

/// Whether a program that is known to be right runs cleanly under this machine's sanitizers. Old runtimes
/// crash at random on kernels with much address randomisation, and that must not become a verdict.
bool sanitizers_are_sound(const sandbox::Workspace& workspace, const toolchain::Language& language);

/// What only some checks need.
std::vector<Health> try_tools(const sandbox::Workspace& workspace,
                              const std::vector<toolchain::Language>& languages);

}  // namespace gabarito::execute
