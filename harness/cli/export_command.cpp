#include "harness/cli/commands.hpp"

namespace gabarito::cli {

Command export_command() {
  return {"export", [](const Call&) -> ExitStatus { throw wrong_call({"error.no-command"}); }, {}, {}};
}

}  // namespace gabarito::cli
