#include "harness/authored/calls/callers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/authored/calls/c_values.hpp"
#include "harness/data/embedded.hpp"
#include "harness/execute/streams.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/code.hpp"

namespace gabarito::authored::calls {
namespace {

using execute::in_quotes;
using Role = Function::Role;

/// The function of a caller in C or C++ that calls one of the module's.
class Thunk {
 public:
  Thunk(const Function& function, bool is_cpp) : function_(function), is_cpp_(is_cpp), values_(is_cpp) {
    for (std::size_t place = 0; place < function.parameters.size(); ++place) add_argument(place);
  }

  std::string body() {
    if (!is_cpp_) return before_ + calling() + after_;
    return fmt::format(
        "{}try {{\n{}}} catch (std::bad_alloc&) {{ throw; }} catch (...) {{\n"
        "gabarito_raised(abi::__cxa_demangle(abi::__cxa_current_exception_type()->name(), 0, 0, 0)); return; "
        "}}\n",
        before_, calling() + after_);
  }

 private:
  static std::string local(std::size_t place) { return "gabarito_a" + std::to_string(place); }

  std::string length() const {
    const std::size_t place = function_.place_of(function_.length);
    if (place == function_.parameters.size()) return "gabarito_r";
    return function_.parameters[place].type.kind == Type::Kind::pointer ? "*" + local(place) : local(place);
  }

  void add_argument(std::size_t place) {
    const auto& [name, type, is_optional] = function_.parameters[place];
    const std::string value = fmt::format("gabarito_v[{}]", place);
    const std::string own = local(place);
    if (type.kind == Type::Kind::object)
      return arguments_.push_back(fmt::format("*({}*)gabarito_pointer({})", type.name, value));
    if (type.is_handle() || type.is_handle_cell()) {
      before_ += fmt::format("{0} {1} = ({0})gabarito_pointer({2});\n",
                             values_.declared(type.is_handle() ? type : type.parts[0]), own, value);
      if (type.is_handle_cell() || type.is_reference)
        after_ += fmt::format("gabarito_repoint({}, (void*){});\n", value, own);
      return arguments_.push_back(type.is_handle() ? own : (is_cpp_ ? "&" : "(void*)&") + own);
    }
    const std::string columns =
        fmt::format("gabarito_count(gabarito_item({0}, 0)) + !gabarito_count(gabarito_item({0}, 0))", value);
    const bool is_sized = name == function_.array;
    if (type.is_reference && type.is_scalar()) {
      before_ += fmt::format("{0}& {1} = *({0}*)gabarito_room(1, sizeof({0}));\n", type.name, own);
    } else {
      before_ += fmt::format("{} {}{};\n", values_.declared(type, columns), own, is_cpp_ ? "{}" : " = {0}");
    }
    before_ += values_.reading(type, value, own, is_sized);
    arguments_.push_back(!is_cpp_ && type.kind == Type::Kind::pointer ? "(void*)" + own : own);
    // The student's function may change what the solution's takes as a constant.
    if (type.kind != Type::Kind::pointer && (!type.is_reference || type.is_const)) return;
    before_ += fmt::format("gabarito_before({}); {}", place, values_.showing(type, own, {value}));
    after_ += fmt::format("gabarito_after({}, {}); {}", place,
                          is_sized           ? "1"
                          : type.is_c_text() ? "0"
                                             : "!gabarito_is_set(" + value + ")",
                          values_.showing(type, own, {.value = value, .length = is_sized ? length() : ""}));
  }

  std::string calling() {
    const Type& result = function_.result;
    const std::string name = function_.written.empty() ? "__builtin_" + function_.name
                             : function_.role == Role::method
                                 ? fmt::format("(({}*)gabarito_self)->{}", function_.owner, function_.name)
                             : function_.role == Role::function && !function_.owner.empty()
                                 ? function_.owner + "::" + function_.name
                                 : function_.name;
    const std::string call = name + "(" + text::join(arguments_, ", ") + ")";
    if (result.kind == Type::Kind::none) return call + ";\n";
    const std::string owner = in_quotes(result.class_name());
    if (result.kind != Type::Kind::object) {
      const bool is_pointer = result.kind == Type::Kind::pointer;
      const std::string type = values_.declared(result);
      const bool is_shown =
          !is_pointer || result.is_handle() || result.is_c_text() || function_.array == "result";
      return fmt::format(
          "{} gabarito_r = {}{};\n{}gabarito_result(); {}", type, is_pointer ? "(" + type + ")" : "", call,
          is_pointer ? "gabarito_hold(gabarito_r, " + owner + ", 0); " : "",
          is_shown
              ? values_.showing(result, "gabarito_r", {.length = function_.array == "result" ? length() : ""})
              : "\n");
    }
    const bool is_ours = is_cpp_ && !result.is_reference;
    const std::string made = function_.role == Role::type
                                 ? (is_cpp_ ? "new " + result.name : "gabarito_room(1, sizeof *gabarito_r)")
                             : function_.role == Role::constructor ? "new " + call
                             : is_ours ? fmt::format("new {}({})", result.name, call)
                             : is_cpp_ ? "&" + call
                                       : "gabarito_room(1, sizeof *gabarito_r); *gabarito_r = " + call;
    return fmt::format(
        "{}{}* gabarito_r = {};\ngabarito_hold(gabarito_r, {}, {}); gabarito_result(); "
        "gabarito_put_object(gabarito_r);\n",
        is_cpp_ ? "const " : "", result.name, made, owner,
        is_ours ? fmt::format("[](void* gabarito_it) {{ delete ({}*)gabarito_it; }}", result.name) : "0");
  }

  const Function& function_;
  bool is_cpp_;
  CValues values_;
  std::string before_;
  std::string after_;
  std::vector<std::string> arguments_;
};

/// They take the module in, and leave its `main` aside.
std::string c_includes_of(const Module& module) {
  std::string lines = "#define main gabarito_own_main\n";
  for (const auto& files : {module.given, module.own}) {
    for (const process::File& file : files) lines.append("#include \"").append(file.path).append("\"\n");
  }
  return lines + "#undef main\n";
}

std::string c_caller(const Interface& interface, const Module& module) {
  const bool is_cpp = interface.dialect() == Dialect::cpp;
  std::string code = std::string("#include \".gabarito/calls.h\"\n") +
                     (is_cpp ? "#include <cxxabi.h>\n#include <new>\n#include <typeinfo>\n" : "") +
                     c_includes_of(module);
  std::string table;
  for (std::size_t index = 0; index < interface.functions().size(); ++index) {
    const Function& function = interface.functions()[index];
    const auto absent = module.absent.find(index);
    std::string names;
    for (const Parameter& parameter : function.parameters) names.append(parameter.name).append(",");
    table += fmt::format(R"({{"{}", "{}", "{}", {}, "{}"}},)"
                         "\n",
                         function.name, function.makes_object() ? "" : function.owner, names,
                         absent == module.absent.end() ? "gabarito_call" + std::to_string(index) : "0",
                         absent == module.absent.end() ? "" : absent->second);
    if (absent != module.absent.end()) continue;
    // C would convert a pointer to a number, so another signature must stop the build.
    if (!is_cpp && function.role == Role::function && !function.written.empty() &&
        (function.is_given || !module.is_compared))
      code.append(function.written).append(";\n");
    code +=
        fmt::format("static void gabarito_call{}(GabaritoValue** gabarito_v, void* gabarito_self) {{\n{}}}\n",
                    index, Thunk(function, is_cpp).body());
  }
  return fmt::format(
      "{}const char gabarito_mark[] = \"{}\";\nconst GabaritoFunction gabarito_functions[] = "
      "{{\n{}{{0}}}};\n",
      code, module.mark, table);
}

std::string python_caller(const Interface& interface, const Module& module) {
  std::map<std::string, std::string> entries;
  for (const Function& function : interface.functions()) {
    std::string names;
    for (const Parameter& parameter : function.parameters)
      names.append(in_quotes(parameter.name)).append(", ");
    entries[function.name] +=
        fmt::format("({}, [{}], {}), ", in_quotes(function.makes_object() ? "" : function.owner), names,
                    function.is_given ? "True" : "False");
  }
  std::string table;
  for (const auto& [name, own] : entries) table += fmt::format("{}: [{}], ", in_quotes(name), own);
  std::string paths;
  for (const auto& files : {module.given, module.own}) {
    for (const process::File& file : files) paths.append(", ").append(in_quotes(file.path));
  }
  return fmt::format("import gabarito_calls\ngabarito_calls.run(__file__, \"{}\", {{{}}}, {}{})\n",
                     module.mark, table, module.given.size(), paths);
}

/// As the caller's `kindOf` names it.
std::string java_kind(const Type& type) {
  static const std::vector<std::string> names =
      text::split("none integer real boolean character text - - list set map - - object any", ' ');
  return type.kind == Type::Kind::array ? java_kind(type.parts[0]) + "[]"
                                        : names.at(static_cast<std::size_t>(type.kind));
}

std::string java_caller(const Interface& interface, const Module& module) {
  std::string table;
  for (const Function& function : interface.functions()) {
    table += fmt::format(R"({{"{}", "{}", "{}")", function.name, function.owner,
                         function.makes_object()           ? "new"
                         : function.role == Role::function ? "static"
                                                           : "");
    for (const Parameter& parameter : function.parameters)
      table += fmt::format(R"(, "{}", "{}")", parameter.name, java_kind(parameter.type));
    table += "},\n";
  }
  static const text::Pattern declared(R"(\b(?:class|enum|interface|record)\s+([\w$\x80-\xff]+))");
  std::string classes;
  for (const auto& files : {module.given, module.own}) {
    for (const process::File& file : files) {
      for (const text::Match& match :
           declared.find_all(toolchain::top_level(toolchain::code_of({}, file.content))))
        classes.append(match.groups[0]).append(".class, ");
    }
  }
  return fmt::format(
      "public class GabaritoMain {{\npublic static void main(java.lang.String[] arguments) throws "
      "java.lang.Exception {{\n"
      "new GabaritoCalls(new java.lang.String[][] {{\n{}}}, new java.lang.Class<?>[] "
      "{{{}}}).run(\"{}\");\n}}\n}}\n",
      table, classes, module.mark);
}

}  // namespace

std::string caller_name(Dialect dialect) {
  static constexpr std::array names{"gabarito_main.c", "gabarito_main.cpp", "gabarito_main.py",
                                    "GabaritoMain.java"};
  return names.at(static_cast<std::size_t>(dialect));
}

std::string caller_of(const Interface& interface, const Module& module) {
  if (interface.is_c()) return c_caller(interface, module);
  return interface.dialect() == Dialect::python ? python_caller(interface, module)
                                                : java_caller(interface, module);
}

void add_runtime(Dialect dialect, toolchain::Project& project) {
  toolchain::Language& language = project.language;
  if (dialect == Dialect::python) {
    language.support[".gabarito/python/gabarito_calls.py"] = "runtime/calls/gabarito_calls.py";
    for (const std::string& path : project.code) {
      if (!language.check.empty()) language.check.push_back("./" + path);
    }
  } else if (dialect == Dialect::java) {
    language.support[".gabarito/GabaritoCalls.java"] = "runtime/calls/GabaritoCalls.java";
    language.starter_flags.emplace_back(".gabarito/GabaritoCalls.java");
  } else {
    project.support.push_back({".gabarito/calls.h", std::string(data::embedded("runtime/calls/calls.h"))});
    language.support[".gabarito/calls.o"] = "built/calls.o";
    language.starter_flags.insert(language.starter_flags.end(),
                                  {".gabarito/calls.o", "-Wl,--wrap=_ZNSt8ios_base15sync_with_stdioEb"});
  }
}

}  // namespace gabarito::authored::calls
