#include "harness/cli/commands.hpp"

namespace gabarito::cli {

Command fuzz_command() {
  return {"fuzz", [](const Call&) -> ExitStatus { throw wrong_call({"error.no-command"}); }, {}, {}};
}

}  // namespace gabarito::cli
