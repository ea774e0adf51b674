#include "harness/cli/starter_code.hpp"

#include "harness/execute/lex.hpp"

namespace gabarito::cli {

std::vector<process::File> starter_shapes_of(const Options& options, const Settings& settings,
                                             const sandbox::Workspace& workspace,
                                             const std::vector<process::File>& start) {
  std::vector<process::File> all =
      execute::shapes_of_all(workspace, {.files = start}, toolchain::load_languages(settings.own_languages));
  for (const std::string& path : options.all("starter-code")) {
    const std::vector<process::File> shapes = execute::shapes_of_all(
        workspace, source::load_submission(path), toolchain::load_languages(settings.own_languages));
    if (shapes.empty()) throw wrong_call({"copies.no-starter-code", {{"path", path}}});
    all.insert(all.end(), shapes.begin(), shapes.end());
  }
  return all;
}

}  // namespace gabarito::cli
