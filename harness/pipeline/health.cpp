#include "harness/pipeline/health.hpp"

#include <algorithm>

#include "harness/exercise/settings.hpp"
#include "harness/pipeline/runner.hpp"
#include "harness/pipeline/sanitize.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::pipeline {
namespace {

toolchain::Project hello_project(const toolchain::Language& language) {
  return toolchain::make_project({{{"Main" + language.extensions.front(), language.hello}}}, {language}, "",
                                 {});
}

Error broken(const sandbox::Run& run) {
  return cannot_judge(
      {"doctor.broken", {{"reason", std::string(text::trim(run.err + run.out).substr(0, 200))}}});
}

}  // namespace

Health attempted(std::string id, std::string name, const std::function<Message()>& attempt) {
  Health health{std::move(id), std::move(name), false, {}};
  try {
    health.detail = attempt();
    health.works = true;
  } catch (const Error& error) {
    health.detail = error.message();
    if (health.detail.key == "error.missing-tool") health.detail.key = "doctor.missing";
  } catch (const toolchain::Unclear& unclear) {
    health.detail = unclear.reason;
  } catch (const sandbox::Broken& failure) {
    health.detail = {"doctor.broken", {{"reason", failure.what()}}};
  }
  return health;
}

Health try_language(const sandbox::Workspace& workspace, const toolchain::Language& language) {
  return attempted(language.id, language.name, [&]() -> Message {
    const Tools tools = find_tools(language);
    std::vector<std::string> paths;
    paths.reserve(tools.paths.size());
    for (const auto& [name, path] : tools.paths) paths.push_back(path);
    if (!language.hello.empty()) {
      const toolchain::Project project = hello_project(language);
      const Build build(workspace, project, tools, {});
      if (!build.succeeded()) throw broken(build.failure());
      const sandbox::Run run =
          cold_runner({workspace, project, tools, build, Settings{}.memory_mib})->run({}, tool_limits());
      if (!run.succeeded() || text::trim(run.out) != "ok") throw broken(run);
    }
    return {"doctor.found", {{"paths", text::join(paths, ", ")}}};
  });
}

std::vector<Health> try_tools(const sandbox::Workspace& workspace,
                              const std::vector<toolchain::Language>& languages) {
  const toolchain::Language& c = *std::ranges::find(languages, "c", &toolchain::Language::id);
  return {
      attempted("sanitizers", "ASan, UBSan",
                [&]() -> Message {
                  if (!sanitizers_are_sound(workspace, c, find_tools(c)))
                    throw cannot_judge({"note.no-sanitizers"});
                  return {"doctor.sanitizers"};
                }),
      attempted("lexer", "Pygments",
                [&]() -> Message {
                  lex(workspace, hello_project(c));
                  return {"doctor.lexer"};
                }),
  };
}

}  // namespace gabarito::pipeline
