// `gabarito serve`: docs/server/site.md tells how to run it, and docs/contributor/architecture.md how it
// is built.
#pragma once

#include <functional>

#include "harness/data/message.hpp"
#include "harness/exercise/exercise.hpp"

namespace gabarito::site {

struct Plan {
  std::string folder;
  std::string host;
  std::uint16_t port = 0;
  /// Where a proxy offers the site; empty if there is none.
  std::string url;
  std::string language;
  /// The kind that was seen to work, by name.
  std::string sandbox;
  std::size_t cores = 1;
  bool has_cluster = false;
};

struct Console {
  /// Called once, when the site answers.
  std::function<void(const std::string& address)> announce;
  /// Called from any thread.
  std::function<void(const Message&)> tell;
};

/// Serves until the process is interrupted, and then throws Interrupted. Throws Error if it cannot start.
[[noreturn]] void serve(const Plan& plan, const std::vector<Exercise>& built_ins, const Console& console);

/// A new code for the member of the staff with that login, who has lost their password. Throws Error.
std::string reset_login(const std::string& folder, const std::string& login);

}  // namespace gabarito::site
