#include "harness/search/instrumented.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "harness/data/embedded.hpp"
#include "harness/runtime/fuzz/protocol.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::search {
namespace {

constexpr int tested_clang = 19;
constexpr int newest_clang = 40;
constexpr std::size_t most_looked_up = 400;
/// Only what a build leaves at the top of its folder can be run.
constexpr const char* driver_name = ".gabarito-driver";

Error missing_clang(const std::string& tool) {
  return cannot_judge(
      {"fuzz.no-clang",
       {{"tool", tool}, {"packages", fmt::format("clang-{0} libclang-rt-{0}-dev", tested_clang)}}});
}

toolchain::Project with_driver(toolchain::Project project, const std::string& clang) {
  constexpr std::string_view runtime = "runtime/fuzz/";
  for (const data::Embedded& file : data::embedded_files()) {
    if (file.path.starts_with(runtime))
      project.support.push_back(
          {".gabarito/fuzz/" + process::base_name(file.path), std::string(file.content)});
  }
  toolchain::Language& language = project.language;
  for (process::Command& command : language.build) {
    if (std::ranges::find(command, "{sources}") != command.end()) command.front() = clang;
  }
  std::vector<process::Command> ours;
  for (const std::string name : {"probe", "driver"}) {
    ours.push_back({clang, "-std=c++17", name == "probe" ? "-O2" : "-O0", "-fno-builtin", "-fno-exceptions",
                    "-c", ".gabarito/fuzz/" + name + ".cpp", "-o", ".gabarito/" + name + ".o"});
  }
  ours.push_back({clang, "--driver-mode=g++", "-fsanitize=fuzzer", ".gabarito/driver.o", "-o", driver_name});
  language.build.insert(language.build.begin(), ours.begin(), ours.end());
  language.retry_flags.clear();
  language.precompile.clear();
  return project;
}

/// Those with which the subject was built, and ours.
toolchain::BuildOptions instrumenting(toolchain::BuildOptions options) {
  options.extra_flags.insert(
      options.extra_flags.end(),
      {// AddressSanitizer sees bad pointers as well, and UBSan's tests of them would drown the program's own.
       "-fsanitize=address,array-bounds,bool,enum",
       "-fsanitize=integer-divide-by-zero,shift,signed-integer-overflow,vla-bound",
       "-fno-sanitize-recover=all", "-fsanitize-coverage=trace-pc-guard,trace-cmp",
       // Clang refuses by default some old habits of which gcc only warns.
       "-Wno-everything",
       // Addresses that stay the same, and a form of their lines that any addr2line reads.
       "-no-pie", "-gdwarf-4", ".gabarito/probe.o", "-Wl,--wrap=main"});
  return options;
}

}  // namespace

Compiler find_compiler(const toolchain::Language& language) {
  if (language.fuzz_compiler.empty())
    throw wrong_call({"fuzz.other-language", {{"language", language.name}}});
  std::vector<std::string> names;
  for (int version = tested_clang; version <= newest_clang; ++version)
    names.push_back(language.fuzz_compiler + "-" + std::to_string(version));
  names.push_back(language.fuzz_compiler);
  for (const std::string& name : names) {
    if (!process::find_program(name, execute::Tools{}.search_path) && !process::find_program(name)) continue;
    toolchain::Language with_clang = language;
    with_clang.tools[name] = name;
    return {name, execute::find_tools(with_clang)};
  }
  throw missing_clang(language.fuzz_compiler);
}

Instrumented::Instrumented(const judge::Subject& subject, const Compiler& compiler)
    : subject_(subject),
      tools_(compiler.tools),
      build_(subject.context().workspace, with_driver(subject.project(), compiler.name), tools_,
             instrumenting(subject.program().build().options())) {
  if (build_.succeeded()) {
    build_.redirect(subject.file_names().relative);
  } else if (build_.failure().err.find("libclang_rt") != std::string::npos) {
    throw missing_clang("libFuzzer");
  }
}

sandbox::Job Instrumented::job(const std::string& folder, std::uint32_t seed,
                               const execute::Feed& feed) const {
  const toolchain::Project& project = subject_.project();
  const std::int64_t memory_mib = subject_.settings().memory_mib;
  // The runs limit themselves, and the sandbox limits the rest. To libFuzzer a seed of 0 means the clock.
  sandbox::Job job{.command = {folder + "/" + driver_name, fmt::format("-seed={}", seed % INT32_MAX + 1),
                               fmt::format("-max_len={}", runtime::fuzz::longest_input), "-len_control=0",
                               "-timeout=0", "-rss_limit_mb=0", "-detect_leaks=0", "-verbosity=0",
                               "-report_slow_units=100000", "-ignore_remaining_args=1"},
                   .environment = execute::job_environment(tools_, project, folder),
                   .files = feed.files};
  for (const auto& words :
       {toolchain::run_command(project, {folder, folder}, memory_mib, false), feed.arguments})
    job.command.insert(job.command.end(), words.begin(), words.end());
  job.environment.push_back(
      fmt::format("ASAN_OPTIONS=symbolize=0:malloc_context_size=0:detect_stack_use_after_return=0:max_"
                  "allocation_size_mb={}",
                  memory_mib));
  // Runs share a folder, so the submission's data files are links, which no run can spoil for the next.
  for (const process::File& file : project.files) {
    const auto is_in_the_way = [&](const process::File& fed) { return process::clash(file.path, fed.path); };
    if (std::ranges::count(project.code, file.path) + std::ranges::count(project.given, file.path) == 0 &&
        std::ranges::none_of(feed.files, is_in_the_way) && std::ssize(job.links) < job.limits.files / 4)
      job.links.push_back({file.path, folder + "/" + file.path});
  }
  return job;
}

toolchain::Spot Instrumented::first_spot(const std::vector<std::uint32_t>& addresses) const {
  const std::optional<std::string> tool = process::find_program("addr2line", execute::Tools{}.search_path);
  if (!tool || addresses.empty()) return {};
  sandbox::Sandbox box(subject_.context().workspace, view());
  sandbox::Job job{.command = {*tool, "-e", box.program_path() + "/program"},
                   .limits = execute::tool_limits()};
  for (std::size_t index = 0; index < std::min(addresses.size(), most_looked_up); ++index)
    job.input += fmt::format("{:x}\n", addresses[index] - 1);
  for (const std::string& line : text::split(box.run(job).out, '\n')) {
    for (const std::string& file : subject_.project().code) {
      const std::size_t at = line.rfind("/" + file + ":");
      if (at == std::string::npos || !line.starts_with(box.program_path())) continue;
      if (const int number = std::atoi(line.substr(at + file.size() + 2, 9).c_str()); number > 0)
        return {file, number};
    }
  }
  return {};
}

}  // namespace gabarito::search
