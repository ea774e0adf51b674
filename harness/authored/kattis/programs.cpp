#include "harness/authored/kattis/programs.hpp"

#include "harness/authored/draft/draft.hpp"
#include "harness/authored/folder/tool.hpp"
#include "harness/data/embedded.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::kattis {
namespace {

Script all_of_python(const std::vector<Validator>& validators) {
  Script all{"", "validator", {}};
  std::vector<std::string> parts;
  for (auto [script, words] : validators) {
    const std::string folder = "parts/" + std::to_string(parts.size() + 1) + "/";
    // As text, so that no part is taken for the program itself.
    const std::string main = project_of({}, script).main;
    for (const process::File& file : script.source.files)
      all.source.files.push_back({folder + file.path + (file.path == main ? ".part" : ""), file.content});
    words.insert(words.begin(), folder + main + ".part");
    parts.push_back(quoted_list(words));
    all.path += (all.path.empty() ? "" : ", ") + script.path;
  }
  const std::string start = "PARTS: list[list[str]] = [";
  all.source.files.insert(
      all.source.files.begin(),
      {"main.py", text::replace_all(std::string(data::embedded("runtime/kattis/all_of.py")), start,
                                    start + text::join(parts, ", "))});
  return all;
}

}  // namespace

Script default_checker() {
  return {"checker.py",
          "checker",
          {{{"checker.py", std::string(data::embedded("runtime/kattis/default_checker.py"))}}}};
}

std::vector<Validator> combined(const std::vector<Script>& validators, const ValidatorArguments& arguments) {
  std::vector<Validator> programs;
  std::vector<Validator> in_python;
  for (const Script& script : validators) {
    Validator own{script};
    for (const std::string& name : {std::string(), script.id, process::base_name(script.path)}) {
      if (arguments.contains(name)) own.arguments = arguments.at(name);
    }
    (project_of({}, script).language.id == "python" ? in_python : programs).push_back(std::move(own));
  }
  if (!in_python.empty())
    programs.push_back(in_python.size() == 1 ? in_python[0] : Validator{all_of_python(in_python)});
  return programs;
}

}  // namespace gabarito::authored::kattis
