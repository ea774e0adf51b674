#include "harness/execute/precompiled.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/execute/build.hpp"
#include "harness/process/cache.hpp"
#include "harness/text/digest.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::execute {
namespace {

/// One line that includes the header, built by the language's `precompile`.
toolchain::Project header_project(const toolchain::Language& language) {
  const std::string name = "header";
  toolchain::Project project{.language = language,
                             .files = {{name, "#include <" + language.slow_header + ">\n"}},
                             .main = name,
                             .sources = {name}};
  project.language.build = {std::exchange(project.language.precompile, {})};
  return project;
}

/// Changes with the flags, and whenever the compiler is replaced.
std::string cache_name(const toolchain::Project& header, const Tools& tools,
                       const toolchain::BuildOptions& options) {
  process::Command facts = tools.resolve(toolchain::build_commands(header, {}, options).front());
  std::error_code missing;
  const auto installed = std::filesystem::last_write_time(facts.front(), missing).time_since_epoch().count();
  facts.insert(facts.end(), {std::to_string(installed), header.language.slow_header});
  return "header-" + text::sha256(text::join(facts, "\n")).substr(0, 16);
}

}  // namespace

std::optional<std::string> precompiled_folder(const sandbox::Workspace& workspace,
                                              const toolchain::Project& project, const Tools& tools,
                                              bool sanitized) {
  const std::string& name = project.language.slow_header;
  const auto names_it = [&](const std::string& path) {
    return project.file(path).content.find(name) != std::string::npos;
  };
  if (project.language.precompile.empty() || name.empty() || std::ranges::none_of(project.code, names_it))
    return std::nullopt;
  const toolchain::Project header = header_project(project.language);
  const toolchain::BuildOptions options{.sanitized = sanitized, .starter = false};
  return process::cached(cache_name(header, tools, options), [&](const std::string& folder) {
    const Build build(workspace, header, tools, options);
    // A file that cannot use the compiled one, such as one that defines `int` first, gets the real one.
    process::write_file(folder + "/" + name, "#include_next <" + name + ">\n");
    if (build.succeeded())
      std::filesystem::copy_file(build.folder() + "/header.gch", folder + "/" + name + ".gch");
  });
}

}  // namespace gabarito::execute
