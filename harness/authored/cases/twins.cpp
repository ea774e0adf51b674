#include "harness/authored/cases/twins.hpp"

#include <toml++/toml.h>

#include <algorithm>

#include "harness/data/embedded.hpp"
#include "harness/exercise/exercise.hpp"
#include "harness/text/pattern.hpp"

namespace gabarito::authored {
namespace {

std::vector<std::string> texts_in(toml::node_view<const toml::node> list) {
  std::vector<std::string> texts;
  if (!list) return texts;
  for (const toml::node& item : *list.as_array()) texts.push_back(item.value_or(std::string()));
  return texts;
}

toolchain::Project changed(toolchain::Project project, const toml::table& twin, const std::string& variable) {
  std::ranges::copy(texts_in(twin["flags"]), std::back_inserter(project.flags));
  if (const auto header = twin["header"].value<std::string>()) {
    const std::string path = std::string(toolchain::support_folder) + "/twin.h";
    project.support.push_back({path, std::string(data::embedded(*header))});
    // A precompiled header serves only if it comes first.
    const std::string& slow = project.language.slow_header;
    if (!slow.empty() && project.source_text().find(slow) != std::string::npos)
      project.flags.insert(project.flags.end(), {"-include", slow});
    project.flags.insert(project.flags.end(), {"-include", path});
  }
  const std::vector<std::string> rewrites = texts_in(twin["replace"]);
  for (process::File& file : project.files) {
    for (std::size_t index = 0; index < rewrites.size() && std::ranges::count(project.code, file.path) > 0;
         index += 2) {
      // A match may take the text with which the next one starts.
      const text::Pattern pattern(rewrites[index]);
      while (pattern.is_in(file.content))
        file.content = pattern.replace_all(file.content, rewrites[index + 1]);
    }
  }
  if (variable.empty()) return project;
  std::erase_if(project.environment, [&](const std::string& entry) {
    return entry.starts_with(variable.substr(0, variable.find('=') + 1));
  });
  project.environment.push_back(variable);
  return project;
}

/// A solution that no longer builds with a change has no such twin.
bool builds(const Tool& twin) {
  try {
    twin.built();
    return true;
  } catch (const ExerciseFault&) {
    return false;
  }
}

}  // namespace

Twins::Twins(const FolderPrograms& programs) {
  static const toml::table table = toml::parse(data::embedded("data/twins.toml"));
  const Tool& solution = programs.tool(programs.folder().solution);
  const toolchain::Project& project = solution.project();
  execute::ProgramOptions options = solution.options();
  options.sanitize = false;
  const auto applies = [&, source = project.source_text()](const toml::table& twin) {
    const auto when = twin["when"].value<std::string>();
    return std::ranges::count(texts_in(twin["languages"]), project.language.id) > 0 &&
           (!when || text::Pattern(*when).is_in(source));
  };
  const auto make = [&](const toml::table& twin, const std::string& variable) {
    return std::make_unique<Tool>(programs.workspace(), changed(project, twin, variable), solution.name(),
                                  options);
  };
  for (const toml::node& node : *table["twins"].as_array()) {
    const toml::table& twin = *node.as_table();
    if (!applies(twin)) continue;
    std::vector<std::string> variables = texts_in(twin["environments"]);
    variables.resize(std::max<std::size_t>(variables.size(), 1));
    auto& tools = by_cause_.emplace_back(twin["cause"].value_or(""), 0).second;
    for (const std::string& variable : variables) tools.push_back(make(twin, variable));
  }
  // A teacher who forgives nothing has chosen the solution's own rounding.
  const toml::table& wider = *table["in-double"].as_table();
  if (applies(wider) && programs.folder().terms.tolerance.absolute != 0.0) in_double_ = make(wider, "");
}

std::vector<Twins::Output> Twins::outputs(const std::string& input, const std::string& answer,
                                          bool all) const {
  const execute::Feed feed = on_stdin(input);
  const execute::Yardstick yardstick{.output_bytes = answer.size()};
  std::vector<Output> others;
  for (const auto& [cause, tools] : by_cause_) {
    const std::size_t picked = std::hash<std::string>()(input) % tools.size();
    for (std::size_t index = 0; index < tools.size(); ++index) {
      if ((!all && index != picked) || !builds(*tools[index])) continue;
      if (tools[index]->run(feed, {.yardstick = yardstick}).out == answer) continue;
      // As for a student, a difference must repeat in a new process.
      const sandbox::Run run = tools[index]->run(feed, {.cold = true, .yardstick = yardstick});
      if (run.out != answer)
        others.push_back(
            {cause, run.ending == sandbox::Ending::exited ? std::optional(run.out) : std::nullopt});
    }
  }
  return others;
}

std::optional<std::string> Twins::in_double(const std::string& input) const {
  if (!in_double_ || !builds(*in_double_)) return std::nullopt;
  const sandbox::Run run = in_double_->run(on_stdin(input));
  return run.ending == sandbox::Ending::exited ? std::optional(run.out) : std::nullopt;
}

}  // namespace gabarito::authored
