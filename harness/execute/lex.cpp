#include "harness/execute/lex.hpp"

#include <algorithm>

#include "harness/data/embedded.hpp"
#include "harness/execute/killed.hpp"
#include "harness/source/shape.hpp"
#include "harness/text/digest.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::execute {
namespace {

/// What the lexer prints for each file of code.
std::vector<std::string> run_lexer(const sandbox::Workspace& workspace, const toolchain::Project& project) {
  constexpr int no_such_lexer = 4;
  toolchain::Language lexer;
  lexer.name = "Pygments";
  lexer.tools = {{"python3", "python3-pygments"}};
  const Tools tools = find_tools(lexer);
  const process::TemporaryFolder folder = workspace.new_folder();
  process::write_file(folder.path() + "/lex.py", data::embedded("runtime/lex.py"));
  for (const std::string& path : project.code)
    process::write_file(folder.path() + "/code/" + path, project.file(path).content);
  sandbox::Sandbox box(workspace, {folder.path(), true, tools.readable});
  std::vector<std::string> outputs;
  for (const std::string& path : project.code) {
    sandbox::Run run = run_tool(
        box,
        {.command = tools.resolve({"python3", "-I", "lex.py", project.language.lexer, "code/" + path}),
         .environment = job_environment(tools, {lexer}, ""),
         .limits = tool_limits()},
        lexer);
    if (run.err.find("No module named 'pygments'") != std::string::npos) {
      throw cannot_judge(
          {"error.missing-tool",
           {{"language", project.language.name}, {"tool", "Pygments"}, {"package", "python3-pygments"}}});
    }
    if (run.ending != sandbox::Ending::exited || (run.code != 0 && run.code != no_such_lexer)) {
      throw toolchain::Unclear{{"unchecked.cannot-lex", {{"file", path}}}};
    }
    outputs.push_back(std::move(run.out));
  }
  return outputs;
}

}  // namespace

std::vector<source::LexedFile> lex(const sandbox::Workspace& workspace, const toolchain::Project& project) {
  // One check asks up to four times, and each answer takes as long as a compiler's.
  thread_local std::string last_question;
  thread_local std::vector<std::string> outputs;
  std::string question = workspace.warden() + "\n" + project.language.lexer;
  for (const std::string& path : project.code) question += "\n" + text::sha256(project.file(path).content);
  if (question != last_question) outputs = run_lexer(workspace, project);
  last_question = std::move(question);
  std::vector<source::LexedFile> files;
  for (const std::string& path : project.code) {
    const std::string& content = project.file(path).content;
    files.push_back(
        {path, content, project.language.lexer, source::parse_tokens(outputs.at(files.size()), content)});
  }
  return files;
}

Likeness likeness_of(const sandbox::Workspace& workspace, const toolchain::Project& project) {
  std::vector<source::LexedFile> files;
  try {
    files = lex(workspace, project);
  } catch (const Killed&) {
    throw;
  } catch (const Error&) {
    return {};
  } catch (const toolchain::Unclear&) {
    return {};
  }
  std::vector<std::string> hashes;
  for (const source::LexedFile& file : files) {
    // Nothing marks the cuts, because versions of the lexer cut in different places.
    std::string code;
    for (const source::Token& token : file.tokens) code += token.text;
    if (!code.empty()) hashes.push_back(text::sha256(code));
  }
  std::ranges::sort(hashes);
  return {hashes.empty() ? "" : text::sha256(text::join(hashes, "")), source::shapes_of(files)};
}

std::vector<process::File> shapes_of_all(const sandbox::Workspace& workspace,
                                         const source::Submission& submission,
                                         const std::vector<toolchain::Language>& languages) {
  std::vector<process::File> shapes;
  for (const process::File& file : submission.files) {
    const auto language = std::ranges::find_if(languages, [&](const toolchain::Language& one) {
      return toolchain::has_extension(one.extensions, file.path) ||
             toolchain::has_extension(one.headers, file.path);
    });
    if (language == languages.end()) continue;
    const toolchain::Project alone{
        .language = *language, .files = {{file.path, text::to_utf8(file.content)}}, .code = {file.path}};
    try {
      std::ranges::move(source::shapes_of(lex(workspace, alone)), std::back_inserter(shapes));
    } catch (const toolchain::Unclear& unclear) {
      throw wrong_call(unclear.reason);
    }
  }
  return shapes;
}

}  // namespace gabarito::execute
