#include "harness/authored/recursion.hpp"

#include <algorithm>

#include <ranges>
#include "harness/authored/calls/transcript.hpp"
#include "harness/authored/folder/cache.hpp"
#include "harness/authored/folder/keys.hpp"
#include "harness/data/embedded.hpp"
#include "harness/execute/parse.hpp"
#include "harness/execute/tracer.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

/// By function, or under "" for a whole program: how many calls of one function were under way at once, up to
/// three. A call that does not end is left out.
using Depths = std::map<std::string, int>;

constexpr std::size_t cases_watched = 120;

void watch_java_methods(const sandbox::Workspace& workspace, toolchain::Project& project) {
  std::vector<process::File> sources;
  for (const syntax::Tree& tree : execute::parse(workspace, project)) {
    std::set<std::size_t, std::greater<>> starts;
    for (const syntax::Node& node : tree.nodes) {
      static const text::Pattern delegates(R"(\A\{(?:\s|//.*|/\*(?s:.*?)\*/)*(?:this|super)\s*\()");
      const bool is_body =
          node.kind == syntax::Kind::block && node.parent->is({syntax::Kind::function, syntax::Kind::lambda});
      if (is_body && tree.content[node.begin] == '{' && !delegates.is_in(tree.text(node)))
        starts.insert(node.begin + 1);
    }
    std::string& content = sources.emplace_back(project.file(tree.path)).content;
    for (const std::size_t start : starts) content.insert(start, "gabarito.GabaritoDepth.enter();");
  }
  project = execute::with_sources(std::move(project), sources);
}

std::optional<toolchain::Project> watched(const sandbox::Workspace& workspace, toolchain::Project project) {
  const std::string language = project.language.id;
  project.returns_files = false;
  if (language == "python") return execute::under_python_tracer(std::move(project), "runtime/recursion.py");
  if (language != "java" && language != "c" && language != "cpp") return std::nullopt;
  const std::string name = language == "java" ? "GabaritoDepth.java" : "recursion.c";
  if (language == "java") {
    watch_java_methods(workspace, project);
  } else {
    project.flags.insert(project.flags.end(), {"-finstrument-functions",
                                               "-finstrument-functions-exclude-file-list=/usr/,.gabarito/"});
    project.language.slow_header.clear();
  }
  project.support.push_back({".gabarito/" + name, std::string(data::embedded("runtime/" + name))});
  project.flags.push_back(".gabarito/" + name);
  return project;
}

/// It stops once it has gone as deep as is `enough`.
std::optional<Depths> depths_of(const Reference& reference, const toolchain::Project& project,
                                const Depths* enough) {
  const sandbox::Workspace& workspace = reference.programs().workspace();
  std::optional<toolchain::Project> copy = watched(workspace, project);
  if (!copy) return std::nullopt;
  execute::Program program(workspace, std::move(*copy), {.time_limit = 2});
  if (!program.build().succeeded()) return std::nullopt;
  const std::vector<Specimen>& specimens = reference.findings().survey.specimens;
  Depths depths;
  bool has_broken_down = false;
  const auto is_reached = [&](const auto& wanted) {
    return depths.contains(wanted.first) && depths.at(wanted.first) >= wanted.second;
  };
  for (std::size_t index = 0, costly = 0; index < std::min(specimens.size(), cases_watched) && costly < 2;
       ++index) {
    const sandbox::Run run = program.run(on_stdin(specimens[index].input->written.text));
    costly += run.ended_itself() && !run.filled_stack ? 0U : 1U;
    for (const std::string& part : project.mark.empty() ? std::vector{run.out} : text::split(run.out, '\n')) {
      const int depth = part.find("<gabarito-depth-3>") != std::string::npos   ? 3
                        : part.find("<gabarito-depth-2>") != std::string::npos ? 2
                                                                               : 1;
      if (project.mark.empty() ? run.ending != sandbox::Ending::exited
                               : !calls::read_record(part).absence.empty())
        continue;
      int& deepest = depths[project.mark.empty() ? "" : std::string(calls::function_in(part))];
      deepest = std::max(deepest, depth);
    }
    if (enough != nullptr && std::ranges::all_of(*enough, is_reached)) return depths;
    has_broken_down = has_broken_down || run.ending != sandbox::Ending::exited || run.filled_stack ||
                      project.language.crash.is_in(run.err);
  }
  // What goes deep may be just what does not end.
  return enough != nullptr && has_broken_down ? Depths() : depths;
}

/// Nothing if its language cannot be watched.
std::optional<Depths> solution_depths(const Reference& reference) {
  const FolderPrograms& programs = reference.programs();
  const std::string listed = programs.cache().remember("depths", [&]() -> std::string {
    const std::optional<Depths> depths =
        depths_of(reference, programs.tool(programs.folder().solution).project(), nullptr);
    std::string lines = depths ? "\n" : "";
    for (const auto& [function, depth] : depths.value_or(Depths())) {
      const bool is_given =
          programs.interface() != nullptr && programs.interface()->named(function)->is_given;
      if (depth > 1 && !is_given) lines.append(std::to_string(depth)).append(function).append("\n");
    }
    return lines;
  });
  if (listed.empty()) return std::nullopt;
  Depths depths;
  for (const std::string& line : text::split(listed.substr(1), '\n')) depths[line.substr(1)] = line[0] - '0';
  return depths;
}

}  // namespace

void require_recursion(const Reference& reference, const toolchain::Project& project, Result& result) {
  Depths wanted = solution_depths(reference).value_or(Depths());
  // The solution may do without what students must use. Then any function that calls itself will do.
  const bool is_any = wanted.empty();
  std::optional<Depths> own = depths_of(reference, project, is_any ? nullptr : &wanted);
  // A program that is right, and breaks down only while it is watched, has shown nothing.
  if (!own || (own->empty() && result.failures.empty()))
    throw toolchain::Unclear{{"unchecked.cannot-watch", {{"language", project.language.name}}}};
  if (is_any && !own->empty()) {
    own = Depths{{"", std::ranges::max(std::views::values(*own))}};
    wanted[""] = 2;
  }
  for (const auto& [function, depth] : wanted) {
    if (!own->contains(function) || own->at(function) >= depth) continue;
    const std::string key = own->at(function) > 1 ? "calls.shallow-recursion" : "calls.no-recursion";
    result.failures.push_back(
        {.verdict = Verdict::forbidden_construct,
         .rule = forbid_rule,
         .account = {{function.empty() ? key : key + "-in", {{"function", function}}}}});
  }
}

}  // namespace gabarito::authored
