#pragma once

#include <initializer_list>

#include "harness/cli/options.hpp"
#include "harness/judge/run/subject.hpp"
#include "harness/process/child.hpp"

namespace gabarito::cli {

using OptionList = std::vector<std::string>;

/// The readings, the course file and the language of messages, which nearly every command takes.
OptionList course_options();
/// Those that say how a program is judged.
OptionList judging_options();
/// Those that say how it is run.
OptionList running_options();

OptionList joined(std::initializer_list<OptionList> lists);

/// From a plan's path, the call of `grade` that does a Slurm task's share of it, into the results folder
/// `out`.
std::function<process::Command(const std::string&)> slurm_task_command(const Call& call,
                                                                       const judge::Context& context,
                                                                       const std::string& out);

Command check_command();
Command grade_command();
Command fuzz_command();
Command solve_command();
Command gen_command();
Command export_command();
Command rules_command();
Command new_command();
Command verify_command();
Command serve_command();
Command doctor_command();

}  // namespace gabarito::cli
