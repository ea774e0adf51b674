#include "harness/execute/health.hpp"

#include <algorithm>

#include "harness/execute/lex.hpp"
#include "harness/execute/parse.hpp"
#include "harness/execute/program.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::execute {
namespace {

constexpr int soundness_runs = 20;

toolchain::Project hello_project(const toolchain::Language& language) {
  return toolchain::make_project({{{"Main" + language.extensions.front(), language.hello}}}, {language}, "",
                                 {});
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
    std::string paths;
    for (const Tools tools = find_tools(language); const auto& [name, path] : tools.paths)
      paths += (paths.empty() ? "" : ", ") + path;
    if (!language.hello.empty()) {
      Program hello(workspace, hello_project(language), {.time_limit = 30, .warm = false});
      const sandbox::Run run = hello.build().succeeded() ? hello.run({}) : hello.build().failure();
      if (!run.succeeded() || text::trim(run.out) != "ok")
        throw cannot_judge(
            {"doctor.broken", {{"reason", std::string(text::trim(run.err + run.out).substr(0, 200))}}});
    }
    return {"doctor.found", {{"paths", paths}}};
  });
}

bool sanitizers_are_sound(const sandbox::Workspace& workspace, const toolchain::Language& language) {
  Program hello(workspace, hello_project(language), {.sanitize = true, .warm = false});
  for (int run = 0; run < soundness_runs; ++run) {
    if (!hello.has_sanitizers() || !hello.run({}, {.sanitized = true}).succeeded()) return false;
  }
  return true;
}

std::vector<Health> try_tools(const sandbox::Workspace& workspace,
                              const std::vector<toolchain::Language>& languages) {
  const toolchain::Language& c = *std::ranges::find(languages, "c", &toolchain::Language::id);
  return {
      attempted("sanitizers", "ASan, UBSan",
                [&]() -> Message {
                  if (!sanitizers_are_sound(workspace, c)) throw cannot_judge({"note.no-sanitizers"});
                  return {"doctor.sanitizers"};
                }),
      attempted("lexer", "Pygments",
                [&]() -> Message {
                  lex(workspace, hello_project(c));
                  return {"doctor.lexer"};
                }),
      attempted("parser", "libclang",
                [&]() -> Message {
                  parse(workspace, hello_project(c));
                  return {"doctor.parser"};
                }),
  };
}

}  // namespace gabarito::execute
