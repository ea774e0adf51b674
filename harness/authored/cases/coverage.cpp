#include "harness/authored/cases/coverage.hpp"

#include <algorithm>

#include "harness/authored/folder/cache.hpp"
#include "harness/data/embedded.hpp"
#include "harness/exercise/exercise.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

/// What both tracers print before the branches, after the program's own output.
constexpr std::string_view branches_mark = "\ngabarito-branches:";

std::optional<toolchain::Project> with_tracer(toolchain::Project project) {
  const std::string& language = project.language.id;
  project.mark.clear();
  project.returns_files = false;
  if (language == "c" || language == "cpp") {
    const std::string path = std::string(toolchain::support_folder) + "/branches.c";
    project.support.push_back({path, std::string(data::embedded("runtime/branches.c"))});
    project.flags.insert(project.flags.end(), {"-fsanitize-coverage=trace-pc", path});
    project.language.slow_header.clear();
    return project;
  }
  if (language != "python") return std::nullopt;
  return under_python_tracer(std::move(project), "runtime/branches.py");
}

}  // namespace

toolchain::Project under_python_tracer(toolchain::Project project, std::string_view tracer) {
  project.environment.push_back("GABARITO_TRACED=" + project.main);
  project.main = "gabarito_tracer.py";
  project.files.push_back({project.main, std::string(data::embedded(tracer))});
  project.code.push_back(project.main);
  return project;
}

Coverage::Coverage(const FolderPrograms& programs) : programs_(programs) {
  const Tool& solution = programs.tool(programs.folder().solution);
  if (std::optional<toolchain::Project> project = with_tracer(solution.project()))
    traced_.emplace(programs.workspace(), std::move(*project), solution.name(), execute::ProgramOptions{});
}

std::vector<std::string> Coverage::of(const std::string& input) const {
  if (!traced_) return {};
  const auto trace = [&]() -> std::string {
    try {
      const std::string out = traced_->run(on_stdin(input)).out;
      const std::size_t at = out.rfind(branches_mark);
      return at == std::string::npos ? "" : std::string(text::trim(out.substr(at + branches_mark.size())));
    } catch (const ExerciseFault&) {
      return "";
    }
  };
  return text::split(programs_.cache().remember("trace\n" + input, trace), ' ');
}

}  // namespace gabarito::authored
