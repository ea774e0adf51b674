#include "harness/execute/tools.hpp"

#include <cstdlib>
#include <filesystem>

#include "harness/data/message.hpp"
#include "harness/sandbox/view.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::execute {
namespace {

namespace fs = std::filesystem;

/// The program behind a version manager's shim, if the language knows how to ask.
fs::path behind_shim(const std::string& found, const toolchain::Language& language) {
  const fs::path name = fs::path(found).filename();
  if (language.locate.empty() || language.locate.front() != name) return found;
  process::Command ask = language.locate;
  ask.front() = found;
  const fs::path real = fs::path(text::trim(process::capture(ask).out)) / "bin" / name;
  return real.is_absolute() && fs::exists(real) ? real : fs::path(found);
}

/// The folder above `bin`, unless that would show somebody's home.
fs::path prefix_of(const fs::path& program) {
  const fs::path prefix = program.parent_path().parent_path();
  const char* home = std::getenv("HOME");
  const bool holds_home = home != nullptr && (std::string(home) + "/").starts_with((prefix / "").native());
  const bool is_private =
      holds_home || prefix.filename() == ".local" || prefix == "/usr" || prefix == "/usr/local";
  return program.parent_path().filename() == "bin" && !is_private ? prefix : program;
}

}  // namespace

process::Command Tools::resolve(process::Command command) const {
  if (const auto found = paths.find(command.at(0)); found != paths.end()) command[0] = found->second;
  return command;
}

Tools find_tools(const toolchain::Language& language) {
  Tools tools{.readable = language.reads};
  for (const auto& [name, package] : language.tools) {
    std::optional<std::string> found = process::find_program(name, Tools{}.search_path);
    if (const auto on_path = found ? std::nullopt : process::find_program(name))
      found = behind_shim(*on_path, language);
    if (!found)
      throw cannot_judge(
          {"error.missing-tool", {{"language", language.name}, {"tool", name}, {"package", package}}});
    const fs::path real = fs::canonical(*found);
    const bool is_system = sandbox::is_system_path(real);
    tools.paths[name] = is_system && sandbox::is_system_path(*found) ? *found : real.native();
    if (is_system) continue;
    tools.readable.push_back(prefix_of(real));
    tools.search_path += ":" + real.parent_path().native();
  }
  return tools;
}

}  // namespace gabarito::execute
