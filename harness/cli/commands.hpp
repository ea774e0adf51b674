#pragma once

#include "harness/cli/options.hpp"

namespace gabarito::cli {

ExitStatus check_command(const Call& call);
ExitStatus solve_command(const Call& call);
ExitStatus gen_command(const Call& call);
ExitStatus rules_command(const Call& call);
ExitStatus doctor_command(const Call& call);

}  // namespace gabarito::cli
