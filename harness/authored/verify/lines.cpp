// The solution's lines that no case reaches, from a copy of it with a mark before each statement.
#include <toml++/toml.h>

#include <algorithm>

#include "harness/authored/verify/parts.hpp"
#include "harness/data/embedded.hpp"
#include "harness/process/progress.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::verifying {
namespace {

constexpr std::size_t most_lines_listed = 10;
/// A longer stderr may have lost its middle, and marks with it.
constexpr std::size_t whole_stderr = 60'000;

struct Site {
  std::size_t file;
  const syntax::Node* step;
};

/// An exit with 43 is for inputs that are no cases.
bool takes_mark(const syntax::Tree& file, const syntax::Node& node) {
  static const text::Pattern unmarked(
      R"(\A(?:(?:this|super)\s*\(|[rb]?["']|(?:global|nonlocal|from __future__)\b)|\b(?:exit\s*\(|return )\s*43\b)");
  return node.is_flat() && node.kind != syntax::Kind::empty && !unmarked.is_in(file.text(node));
}

/// Nothing if the language has no marks.
std::optional<toolchain::Project> marked(const toolchain::Project& project,
                                         const std::vector<syntax::Tree>& files,
                                         const std::vector<Site>& sites) {
  static const toml::table languages = toml::parse(data::embedded("data/marks.toml"));
  const auto own = languages[languages[project.language.id]["like"].value_or(project.language.id)];
  if (!own) return std::nullopt;
  std::vector<process::File> sources;
  for (std::size_t file = 0; file < files.size(); ++file) {
    const auto filled = [&](const char* key, std::size_t number) {
      std::string code = own[key].value_or(std::string());
      for (const auto& [blank, value] :
           {std::pair{"NUMBER", number}, {"COUNT", sites.size() + 1}, {"FILE", file}})
        code = text::replace_all(code, blank, std::to_string(value));
      return code;
    };
    if (std::ranges::count(sites, file, &Site::file) == 0) continue;
    std::string content(files[file].content);
    // From the end, so that the places hold. A statement may hold others, in a lambda.
    std::multimap<std::size_t, std::string, std::greater<>> texts;
    for (std::size_t index = sites.size(); index-- > 0;) {
      const syntax::Node& step = *sites[index].step;
      if (sites[index].file != file) continue;
      if (!step.is_in_block()) texts.emplace(step.end, "}");
      texts.emplace(step.begin, (step.is_in_block() ? "" : "{") + filled("mark", index));
    }
    for (const auto& [offset, text] : texts) content.insert(offset, text);
    sources.push_back({files[file].path, filled("before", 0) + content + filled("after", 0)});
  }
  return execute::with_sources(project, sources);
}

/// The numbers of the sites that run; nothing if the marked copy does not work as the solution does.
std::optional<std::set<std::size_t>> reached_sites(const Verification& job, toolchain::Project project,
                                                   std::size_t count) {
  static const text::Pattern mark(R"(@(\d{1,9})@)");
  constexpr double slowdown = 20;
  execute::Program program(job.programs.workspace(), std::move(project),
                           {slowdown * job.context.settings.time_limit, 4 * job.context.settings.memory_mib});
  if (!program.build().succeeded()) return std::nullopt;
  std::set<std::size_t> reached;
  process::Stage stage("solution", job.cases.size());
  for (const CasePtr& test : job.cases) {
    stage.advance();
    const execute::Yardstick yardstick{.output_bytes = test->expected.text.size()};
    const sandbox::Run run = program.run(on_stdin(test->input->spell(0)), {.yardstick = yardstick});
    if (exact_form(run.out) != exact_form(test->expected.text) || run.err.size() > whole_stderr)
      return std::nullopt;
    for (const text::Match& match : mark.find_all(run.err)) reached.insert(std::stoul(match.groups[0]));
    if (reached.size() == count) break;
  }
  return reached;
}

}  // namespace

SourceLines find_unreached(Verification& job, const std::vector<syntax::Tree>& files,
                           const SourceLines& aside) {
  const toolchain::Project& project = job.solution().project();
  std::vector<Site> sites;
  for (std::size_t file = 0; file < files.size(); ++file) {
    if (std::ranges::count(project.language.headers, process::extension(files[file].path)) > 0) continue;
    for (const syntax::Node& node : files[file].nodes) {
      const bool is_aside =
          aside.contains(files[file].path) && aside.at(files[file].path).contains(files[file].line_of(node));
      if (!is_aside && takes_mark(files[file], node)) sites.push_back({file, &node});
    }
  }
  std::optional<toolchain::Project> copy = sites.empty() ? std::nullopt : marked(project, files, sites);
  const auto reached = copy ? reached_sites(job, std::move(*copy), sites.size()) : std::nullopt;
  if (!reached) {
    job.add("lines", Weight::warning, {"verify.lines-unknown"});
    return aside;
  }
  SourceLines unreached = aside;
  std::vector<Message> listed;
  for (std::size_t index = 0; index < sites.size(); ++index) {
    const syntax::Tree& file = files[sites[index].file];
    const int line = file.line_of(*sites[index].step);
    if (reached->contains(index) || !unreached[file.path].insert(line).second) continue;
    listed.push_back({"verify.at-line",
                      {{"path", job.path_of_source(file.path)},
                       {"line", std::to_string(line)},
                       {"source", line_of(file.content, line)}}});
  }
  Failure& detail = listed.empty()
                        ? job.add("lines", Weight::passed, counted("verify.lines", sites.size()))
                        : job.add("lines", Weight::warning, counted("verify.lines-unreached", listed.size()));
  listed.resize(std::min(listed.size(), most_lines_listed));
  detail.account = std::move(listed);
  return unreached;
}

}  // namespace gabarito::authored::verifying
