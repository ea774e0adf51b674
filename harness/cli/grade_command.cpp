#include "harness/cli/commands.hpp"

namespace gabarito::cli {

Command grade_command() {
  return {"grade", [](const Call&) -> ExitStatus { throw wrong_call({"error.no-command"}); }, {}, {}};
}

}  // namespace gabarito::cli
