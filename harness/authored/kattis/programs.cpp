#include "harness/authored/kattis/programs.hpp"

#include "harness/authored/draft/draft.hpp"
#include "harness/authored/folder/tool.hpp"
#include "harness/data/embedded.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::kattis {
namespace {

/// As both C and Python write them, each with a comma after it.
std::string literals_of(const std::vector<std::string>& words) {
  std::string written;
  for (const std::string& word : words) written += quoted_text(text::printable(word)) + ", ";
  return written;
}

std::string with_list(std::string_view python, const std::string& name,
                      const std::vector<std::string>& words) {
  const std::string start = name + ": list[str] = [";
  const std::string items = literals_of(words);
  return text::replace_all(std::string(python), start, start + items.substr(0, items.rfind(',')));
}

Script all_of_python(const std::vector<Script>& validators, const std::vector<std::string>& flags) {
  Script all{"", "validator", {}};
  std::vector<std::string> parts;
  for (const Script& script : validators) {
    const std::string folder = "parts/" + std::to_string(parts.size() + 1) + "/";
    // As text, so that no part is taken for the program itself.
    const std::string main = project_of({}, script).main;
    for (const process::File& file : script.source.files)
      all.source.files.push_back({folder + file.path + (file.path == main ? ".part" : ""), file.content});
    parts.push_back(folder + main + ".part");
    all.path += (all.path.empty() ? "" : ", ") + script.path;
  }
  const std::string main = with_list(data::embedded("runtime/kattis/all_of.py"), "PARTS", parts);
  all.source.files.insert(all.source.files.begin(), {"main.py", with_list(main, "FLAGS", flags)});
  return all;
}

Script with_c_flags(Script script, const std::string& main, const std::vector<std::string>& flags) {
  for (process::File& file : script.source.files) {
    if (file.path != main) continue;
    file.content = "#define main package_main\n" + file.content +
                   text::replace_all(std::string(data::embedded("runtime/kattis/with_flags.c")), "FLAGS ",
                                     literals_of(flags));
  }
  return script;
}

}  // namespace

Script default_checker(const std::vector<std::string>& flags) {
  return {"checker.py",
          "checker",
          {{{"checker.py", with_list(data::embedded("runtime/kattis/default_checker.py"), "FLAGS", flags)}}}};
}

std::vector<Script> combined(const std::vector<Script>& validators, const std::vector<std::string>& flags,
                             std::vector<std::string>& unfit) {
  std::vector<Script> programs;
  std::vector<Script> in_python;
  for (const Script& script : validators) {
    const toolchain::Project project = project_of({}, script);
    if (project.language.id == "python") {
      in_python.push_back(script);
    } else if (flags.empty()) {
      programs.push_back(script);
    } else if (project.language.id == "c" || project.language.id == "cpp") {
      programs.push_back(with_c_flags(script, project.main, flags));
    } else {
      unfit.push_back(script.path);
    }
  }
  if (!in_python.empty())
    programs.push_back(in_python.size() == 1 && flags.empty() ? in_python[0]
                                                              : all_of_python(in_python, flags));
  return programs;
}

}  // namespace gabarito::authored::kattis
