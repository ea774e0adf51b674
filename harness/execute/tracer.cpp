#include "harness/execute/tracer.hpp"

#include <bit>
#include <sstream>

#include "harness/data/embedded.hpp"

namespace gabarito::execute {

toolchain::Project under_python_tracer(toolchain::Project project, std::string_view tracer) {
  project.environment.push_back("GABARITO_TRACED=" + project.main);
  project.main = "gabarito_tracer.py";
  project.files.push_back({project.main, std::string(data::embedded(tracer))});
  project.code.push_back(project.main);
  return project;
}

std::optional<toolchain::Project> with_tracer(toolchain::Project project) {
  const std::string& language = project.language.id;
  if (project.main.empty()) return std::nullopt;
  project.mark.clear();
  project.returns_files = false;
  if (language == "python") return under_python_tracer(std::move(project), "runtime/branches.py");
  if (language != "c" && language != "cpp") return std::nullopt;
  const std::string path = std::string(toolchain::support_folder) + "/branches.c";
  project.support.push_back({path, std::string(data::embedded("runtime/branches.c"))});
  project.flags.insert(project.flags.end(), {"-fsanitize-coverage=trace-pc", path});
  return project;
}

std::optional<Branches> branches_in(std::string_view output) {
  constexpr std::string_view mark = "\ngabarito-branches:";
  const std::size_t at = output.rfind(mark);
  if (at == std::string_view::npos) return std::nullopt;
  output.remove_prefix(at + mark.size());
  std::istringstream in{std::string(output.substr(0, output.find('\n')))};
  Branches branches;
  in >> branches.cost;
  std::uint32_t step = 0;
  for (unsigned times = 0; in >> step >> times;)
    branches.taken[step] = static_cast<int>(std::bit_width(times));
  return branches;
}

}  // namespace gabarito::execute
