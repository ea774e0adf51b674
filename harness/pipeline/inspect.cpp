#include "harness/pipeline/inspect.hpp"

#include <algorithm>

#include "harness/data/embedded.hpp"
#include "harness/source/conditionals.hpp"

namespace gabarito::pipeline {
namespace {

constexpr int no_such_lexer = 4;
constexpr std::size_t most_breaches = 200;

toolchain::Language lexer_language() {
  toolchain::Language language;
  language.name = "Pygments";
  language.tools = {{"python3", "python3-pygments"}};
  return language;
}

void find_breaches(Inspection& inspection, const std::string& file, const std::vector<source::Token>& tokens,
                   const source::Syntax& syntax, const Catalogue& catalogue) {
  for (const source::Conditional& found : source::find_conditionals(tokens, syntax)) {
    const std::map<std::string, std::string> arguments{
        {"file", file}, {"line", std::to_string(found.line)}, {"construct", found.construct}};
    if (inspection.breaches.size() + inspection.notes.size() >= most_breaches && !inspection.breaches.empty())
      return;
    if (found.disguised) {
      inspection.notes.push_back({"note.disguised-conditional", arguments});
    } else {
      inspection.breaches.push_back({.verdict = Verdict::forbidden_construct,
                                     .rule = catalogue.ban_rule,
                                     .account = {{"account.forbidden", arguments}},
                                     .file = file,
                                     .line = found.line});
    }
  }
}

}  // namespace

std::vector<std::vector<source::Token>> lex(const sandbox::Workspace& workspace,
                                            const toolchain::Project& project) {
  const Tools tools = find_tools(lexer_language());
  const process::TemporaryFolder folder = workspace.new_folder();
  process::write_file(folder.path() + "/lex.py", data::embedded("runtime/lex.py"));
  for (const std::string& path : project.code)
    process::write_file(folder.path() + "/code/" + path, project.file(path).content);
  sandbox::Sandbox box(workspace, {folder.path(), true, tools.readable});
  std::vector<std::vector<source::Token>> tokens;
  for (const std::string& path : project.code) {
    const sandbox::Run run = box.run(
        {.command = tools.resolve({"python3", "-I", "lex.py", project.language.lexer, "code/" + path}),
         .environment = base_environment(tools),
         .limits = tool_limits()});
    if (run.err.find("No module named 'pygments'") != std::string::npos) {
      throw cannot_judge(
          {"error.missing-tool",
           {{"language", project.language.name}, {"tool", "Pygments"}, {"package", "python3-pygments"}}});
    }
    if (run.ending != sandbox::Ending::exited || (run.code != 0 && run.code != no_such_lexer)) {
      throw toolchain::Unclear{{"unchecked.cannot-lex", {{"file", path}}}};
    }
    tokens.push_back(source::parse_tokens(run.out, project.file(path).content));
  }
  return tokens;
}

Inspection inspect(const sandbox::Workspace& workspace, const toolchain::Project& project,
                   const Catalogue& catalogue) {
  Inspection inspection;
  if (catalogue.ban_rule.empty() && !catalogue.source_grid) return inspection;
  const std::vector<std::vector<source::Token>> tokens = lex(workspace, project);
  const source::Syntax syntax =
      source::load_syntax(data::embedded("data/syntax.toml"), project.language.lexer);
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const std::string& file = project.code[index];
    inspection.readable = inspection.readable || !tokens[index].empty();
    if (!catalogue.ban_rule.empty()) find_breaches(inspection, file, tokens[index], syntax, catalogue);
    if (!catalogue.source_grid) continue;
    const auto [side, lowest, highest] = *catalogue.source_grid;
    for (source::GridLiteral& digits : source::find_grids(tokens[index], {side, side, lowest, highest})) {
      const std::string_view before = std::string_view(project.file(file).content).substr(0, digits.front());
      inspection.literals.push_back(
          {file, static_cast<int>(std::ranges::count(before, '\n')) + 1, std::move(digits)});
    }
  }
  return inspection;
}

}  // namespace gabarito::pipeline
