#include "harness/authored/calls/test_program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/authored/calls/c_values.hpp"
#include "harness/authored/calls/listing.hpp"
#include "harness/data/embedded.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::calls {
namespace {

using Lines = std::vector<std::string>;

bool shows_result(const Step& step) {
  const Type& result = step.function->result;
  const bool is_abstract =
      result.kind == Type::Kind::object ||
      (result.kind == Type::Kind::pointer && !result.is_c_text() && step.function->array != "result");
  return result.kind != Type::Kind::none && !step.function->makes_object() &&
         (!is_abstract || step.target.empty());
}

Lines c_lines(const Step& step, bool is_cpp) {
  const Function& function = *step.function;
  CValues values(is_cpp);
  const std::string result = step.target.empty() ? "result" : step.target;
  std::string length = result;
  if (const std::size_t place = function.place_of(function.length); place < function.parameters.size())
    length = (function.parameters[place].type.kind == Type::Kind::pointer ? "*" : "") + step.passed.at(place);
  const auto shown = [&](const std::string& label, const std::string& code) {
    return fmt::format(R"(printf("{}"); {} printf("\n");)", label,
                       text::replace_all(std::string(text::trim(code)), "\n", " "));
  };
  Lines lines;
  if (shows_result(step))
    lines.push_back(
        shown(function.name + ": ",
              values.showing(function.result, result, {.length = function.array == "result" ? length : ""})));
  for (const auto& [parameter, expression, lengths] : step.arguments) {
    lines.push_back(shown(fmt::format("{}: {} = ", function.name, parameter->name),
                          values.showing(parameter->type, "(" + expression + ")",
                                         {"", lengths, parameter->name == function.array ? length : ""})));
  }
  for (std::string& line : lines) line.insert(0, "  ");
  if (!step.target.empty()) {
    lines.insert(lines.begin(), step.statement);
    return lines;
  }
  const std::string call =
      shows_result(step) ? fmt::format("{} result = {}", is_cpp ? "auto" : "__auto_type", step.statement)
                         : step.statement;
  if (lines.empty() && !is_cpp) return {call};
  lines.insert(lines.begin(), (is_cpp ? "try { " : "{ ") + call);
  lines.push_back(is_cpp ? fmt::format(R"(}} catch (...) {{ show_exception("{}"); }})", function.name) : "}");
  return lines;
}

Lines other_lines(const Step& step, bool is_python) {
  const std::string name = '"' + step.function->name;
  const std::string end = is_python ? "" : ";";
  Lines lines{step.statement};
  if (shows_result(step) && step.target.empty()) lines.clear();
  if (shows_result(step))
    lines.push_back(fmt::format("{}({}: \", {}){}", step.target.empty() ? "show" : "show_data", name,
                                step.target.empty() ? step.call : step.target, end));
  if (step.target.empty() && is_python) lines = {"with shown_errors(" + name + "\"): " + lines[0]};
  if (step.target.empty() && !is_python)
    lines = {fmt::format("try {{ {} }} catch (Exception error) {{ show({}: \", error); }}", lines[0], name)};
  for (const Step::Argument& argument : step.arguments)
    lines.push_back(
        fmt::format("show({}: {} = \", {}){}", name, argument.parameter->name, argument.expression, end));
  return lines;
}

std::string python_imports(const toolchain::Project& project) {
  std::string imports;
  for (const std::string& path : project.written_files())
    imports.insert(0, fmt::format("load({})\n", spelled(Term{Term::Kind::text, path})));
  return imports;
}

}  // namespace

toolchain::Project test_program(const Interface& interface, toolchain::Project project,
                                const std::vector<std::string>& cases) {
  static constexpr std::array templates{"tests.c.txt", "tests.c.txt", "tests.py.txt", "Tests.java.txt"};
  const bool is_python = interface.dialect() == Dialect::python;
  std::string functions;
  std::vector<std::string> names;
  for (const std::string& text : cases) {
    Script script = read_script(text);
    interface.fit(script);
    const std::string& name = names.emplace_back("case_" + std::to_string(names.size() + 1));
    functions += is_python ? "def " + name + "():\n"
                           : fmt::format("static void {}({}) {}{{\n", name, interface.is_c() ? "void" : "",
                                         interface.is_c() ? "" : "throws Exception ");
    for (const Step& step : steps_of(interface, script, true)) {
      if (step.function == nullptr) continue;
      for (const Lines& lines :
           {step.declarations, interface.is_c() ? c_lines(step, interface.dialect() == Dialect::cpp)
                                                : other_lines(step, is_python)}) {
        for (const std::string& line : lines) functions.append("    ").append(line).append("\n");
      }
    }
    functions += is_python ? "    return\n\n\n" : "}\n\n";
  }
  std::string calls;
  for (std::size_t index = 0; index < names.size(); ++index)
    calls += is_python ? fmt::format("if wanted in (0, {}): {}()\n", index + 1, names[index])
                       : fmt::format("    if (wanted == 0 || wanted == {}) {}();\n", index + 1, names[index]);
  std::string& main = std::ranges::find(project.files, project.main, &process::File::path)->content;
  static const text::Pattern includes(R"((?s)(#define main.*#undef main\n))");
  const std::string module = is_python          ? python_imports(project)
                             : interface.is_c() ? includes.find_all(main).at(0).groups[0]
                                                : "";
  // The cases go in last, since their texts may hold anything.
  main = data::embedded(std::string("runtime/calls/") +
                        templates.at(static_cast<std::size_t>(interface.dialect())));
  for (const auto& [blank, text] : {std::pair{"@CALLS\n", calls},
                                    {"@READS", cases.size() > 1 ? "1" : "0"},
                                    {"@MODULE\n", module},
                                    {"@CASES\n", functions}})
    main = text::replace_all(std::move(main), blank, text);
  std::erase_if(project.support, [](const process::File& file) { return file.path.ends_with("/calls.h"); });
  std::erase(project.language.starter_flags, ".gabarito/calls.o");
  std::erase_if(project.language.starter_flags,
                [](const std::string& flag) { return flag.find("sync_with_stdio") != std::string::npos; });
  project.mark.clear();
  return project;
}

}  // namespace gabarito::authored::calls
