#include "harness/execute/parse.hpp"

#include "harness/data/embedded.hpp"
#include "harness/execute/killed.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::execute {
namespace {

using syntax::Dialect;

struct Parser {
  Dialect dialect;
  /// The files of code come after it.
  process::Command command;
};

const std::map<std::string, Parser>& parsers() {
  static const auto clang = [](const char* language, const char* standard) -> process::Command {
    return {"python3", "-EsSB",  ".gabarito/runtime/syntax/c_tree.py",
            language,  standard, "{includes}",
            "{flags}", "--",     "{sources}",
            "--"};
  };
  static const std::map<std::string, Parser> by_lexer{
      {"c", {Dialect::c, clang("-xc", "-std=gnu17")}},
      {"cpp", {Dialect::cpp, clang("-xc++", "-std=gnu++17")}},
      {"python", {Dialect::python, {"python3", "-EsSB", ".gabarito/runtime/syntax/python_tree.py"}}},
      {"java",
       {Dialect::java,
        {"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx512m",
         ".gabarito/runtime/syntax/JavaTree.java"}}}};
  return by_lexer;
}

/// Runs a parser on these files, and hands what it prints to `take`. While that returns false, the language's
/// other flags are tried, as in a build.
void run_parser(const sandbox::Workspace& workspace, const toolchain::Project& project,
                process::Command command, const toolchain::Words& files,
                const std::function<bool(const std::string&, bool is_retry)>& take) {
  toolchain::Project parsing = project;
  toolchain::Language& language = parsing.language;
  if (!language.tools.contains(command[0]))
    language.tools = {{command[0], command[0] == "java" ? "default-jdk-headless" : "python3"}};
  language.build = {std::move(command)};
  const Tools tools = find_tools(language);
  const process::TemporaryFolder folder = workspace.new_folder();
  for (const auto& some : {project.files, project.support}) process::write_files(folder.path(), some);
  for (const data::Embedded& file : data::embedded_files()) {
    if (file.path.starts_with("runtime/syntax/"))
      process::write_file(folder.path() + "/.gabarito/" + std::string(file.path), file.content);
  }
  sandbox::Sandbox box(workspace, {folder.path(), true, tools.readable});
  sandbox::Job job{
      .command = {}, .environment = job_environment(tools, {language}, ""), .limits = tool_limits()};
  job.limits.cpu_ms = 10'000;
  language.retry_flags.insert(language.retry_flags.begin(), toolchain::Words());
  for (const toolchain::Words& flags : language.retry_flags) {
    job.command = tools.resolve(
        toolchain::build_commands(parsing, {}, {.starter = false, .extra_flags = flags}).front());
    for (const std::string& path : files) job.command.push_back("./" + path);
    const sandbox::Run run = run_tool(box, job, language);
    if (run.err.find("libclang-19.so") != std::string::npos)
      throw cannot_judge({"error.missing-tool",
                          {{"language", language.name},
                           {"tool", "libclang"},
                           {"package", "libclang1-19 libclang-common-19-dev"}}});
    if (take(run.out, !flags.empty())) return;
  }
}

}  // namespace

bool has_parser(const toolchain::Language& language) { return parsers().contains(language.lexer); }

std::vector<syntax::Tree> parse(const sandbox::Workspace& workspace, const toolchain::Project& project) {
  const Parser& parser = parsers().at(project.language.lexer);
  std::vector<syntax::Tree> trees;
  std::size_t bytes = 0;
  for (const std::string& path : project.code) {
    bytes += project.file(path).content.size();
    if (bytes > most_parsed_bytes)
      throw toolchain::Unclear{
          {"unchecked.too-large-to-parse", {{"file", path}, {"count", std::to_string(most_parsed_bytes)}}}};
    trees.emplace_back(path, project.file(path).content, parser.dialect);
  }
  run_parser(workspace, project, parser.command, project.code,
             [&](const std::string& printed, bool is_retry) {
               try {
                 if (!is_retry || printed.starts_with(R"({"whole": true)"))
                   syntax::read_trees(printed, trees);
               } catch (const std::exception&) {
                 throw toolchain::Unclear{{"unchecked.too-deep-to-parse", {{"file", project.main}}}};
               }
               return trees.empty() || trees.front().is_whole;
             });
  return trees;
}

std::string list_signatures(const sandbox::Workspace& workspace, const toolchain::Project& project) {
  process::Command command = parsers().at(project.language.lexer).command;
  // Each parser has such a program beside it.
  for (std::string& word : command)
    word = text::replace_all(text::replace_all(word, "_tree.py", "_signatures.py"), "Tree.java",
                             "Signatures.java");
  std::string listed;
  run_parser(workspace, project, command, project.written_files(), [&](const std::string& printed, bool) {
    listed = printed;
    return true;
  });
  return listed;
}

}  // namespace gabarito::execute
