#include "harness/execute/build.hpp"

#include <sys/stat.h>

#include <filesystem>

#include "harness/execute/killed.hpp"
#include "harness/execute/precompiled.hpp"

namespace gabarito::execute {
namespace {

namespace fs = std::filesystem;
using toolchain::BuildOptions;

std::vector<BuildOptions> retries(const toolchain::Project& project, const BuildOptions& first) {
  std::vector<BuildOptions> all;
  for (const toolchain::Words& flags : project.language.retry_flags) {
    toolchain::Words& extra = all.emplace_back(first).extra_flags;
    extra.insert(extra.end(), flags.begin(), flags.end());
  }
  return all;
}

}  // namespace

sandbox::Limits tool_limits() {
  return {.cpu_ms = 30'000,
          .idle_ms = 5'000,
          .memory_bytes = 1536 * sandbox::mebibyte,
          .output_bytes = 16 * sandbox::mebibyte,
          .disk_bytes = 512 * sandbox::mebibyte,
          .files = 20'000,
          .processes = 256};
}

toolchain::Words job_environment(const Tools& tools, const toolchain::Project& project,
                                 const std::string& folder) {
  toolchain::Words environment{"PATH=" + tools.search_path, "LANG=C.UTF-8"};
  for (const std::string& entry : toolchain::environment_of(project, {folder, folder}))
    environment.push_back(entry);
  return environment;
}

Build::Build(const sandbox::Workspace& workspace, const toolchain::Project& project, const Tools& tools,
             BuildOptions options)
    : folder_(workspace.new_folder()), options_(std::move(options)) {
  for (const auto& files : {project.files, project.support, toolchain::starter_files(project)})
    process::write_files(folder(), files);
  const std::optional<std::string> precompiled =
      precompiled_folder(workspace, project, tools, options_.sanitized);
  sandbox::View view{folder(), true, tools.readable};
  if (precompiled) view.toolchain.push_back(*precompiled);
  sandbox::Sandbox box(workspace, view);
  const toolchain::Words environment = job_environment(tools, project, box.program_path());
  const auto attempt = [&](const BuildOptions& tried) -> std::optional<sandbox::Run> {
    for (const process::Command& command : toolchain::build_commands(project, {}, tried)) {
      sandbox::Run run = run_tool(
          box, {.command = tools.resolve(command), .environment = environment, .limits = tool_limits()},
          project.language);
      if (!run.succeeded()) return run;
    }
    return std::nullopt;
  };
  if (precompiled) {
    BuildOptions quick = options_;
    quick.extra_flags.insert(quick.extra_flags.end(), {"-isystem", *precompiled});
    failure_ = attempt(quick);
    // Only a build without it can show an error, so that a damaged cache fails nobody.
    if (!failure_ || failure_->ending != sandbox::Ending::exited) return;
  }
  failure_ = attempt(options_);
  // A compiler that passed a limit would only pass it again.
  if (!failure_ || failure_->ending != sandbox::Ending::exited) return;
  for (const BuildOptions& retry : retries(project, options_)) {
    if (attempt(retry)) continue;
    options_ = retry;
    failure_.reset();
    return;
  }
}

void Build::redirect(const toolchain::Words& paths) const {
  for (const std::string& path : paths) {
    const fs::path link = fs::path(folder()) / path;
    std::error_code in_the_way;
    // A name that is also a folder's, or a program's that was just built, is left as it is.
    if (path == "program" || fs::is_directory(link, in_the_way)) continue;
    fs::create_directories(link.parent_path(), in_the_way);
    for (fs::path parent = link.parent_path(); parent != folder(); parent = parent.parent_path())
      chmod(parent.c_str(), 0755);
    fs::remove(link, in_the_way);
    fs::create_symlink("/proc/self/cwd/" + path, link, in_the_way);
  }
}

}  // namespace gabarito::execute
