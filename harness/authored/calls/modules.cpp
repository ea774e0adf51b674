#include "harness/authored/calls/modules.hpp"

#include <algorithm>
#include <set>

#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/code.hpp"

namespace gabarito::authored::calls {
namespace {

using Indices = std::set<std::size_t>;

bool is_asked_for(const Frame& frame, const Function& function) {
  return !function.is_given && (function.is_called || frame.is_for_solution);
}

std::string definition_of(const Function& function, Dialect dialect) {
  const std::string name = text::replace_all(function.name, "$", "\\$");
  const std::string owner = text::replace_all(function.owner, "$", "\\$");
  if (dialect == Dialect::python)
    return "(?m)^(?:\\s*(?:def|class)\\s+)?" + (owner.empty() ? name : owner) + "\\s*[(:=]";
  if (dialect == Dialect::java)
    return function.role == Function::Role::function ? R"([\w>\]]\s+)" + name + R"(\s*\([^;{}]*\{)"
                                                     : "\\b(?:class|record)\\s+" + owner + "\\b";
  // At the top level, a body is blank but for its last brace.
  if (function.role == Function::Role::type) return R"((?:struct\s+|class\s+|\}\s*))" + name + "\\b";
  const std::string whole = "(?:^|[\\s*&:>])" + name + R"(\s*\([^;}]*\})";
  return owner.empty() ? whole : whole + "|(?:class|struct)\\s+" + owner + "\\b[^;]*\\}";
}

struct Source {
  process::File* file;
  Indices defined{};
};

std::vector<Source> sources_of(const Frame& frame, const toolchain::Language& language,
                               source::Submission& submission) {
  const Interface& interface = *frame.interface;
  std::vector<Source> sources;
  for (process::File& file : submission.files) {
    const std::string path = toolchain::source_path(language, file, true);
    const bool is_code =
        toolchain::is_source(language, path) || toolchain::has_extension(language.headers, path);
    if (!is_code || is_among(frame.given, file.path) || file.path == caller_name(interface.dialect()))
      continue;
    // The caller names it in a string.
    std::string plain = path;
    std::ranges::replace_if(
        plain, [](char byte) { return byte == '"' || byte == '\\' || byte == '>' || byte == '\n'; }, '_');
    if (std::ranges::count(submission.files, plain, &process::File::path) == 0) file.path = plain;
    if (interface.dialect() == Dialect::java) {
      static const text::Pattern package(R"((?m)^[ \t]*package\s+[\w.\x80-\xff]+\s*;)");
      file.content = package.replace_all(text::to_utf8(file.content), "");
    }
    const std::string code = toolchain::code_of(language, text::to_utf8(file.content));
    const std::string outline = interface.is_c() ? toolchain::top_level(code) : code;
    Source& source = sources.emplace_back(Source{&file});
    for (std::size_t index = 0; index < interface.functions().size(); ++index) {
      const Function& function = interface.functions()[index];
      if (is_asked_for(frame, function) &&
          text::Pattern(definition_of(function, interface.dialect())).is_in(outline))
        source.defined.insert(index);
    }
  }
  return sources;
}

/// Given headers that the module does not include itself; in other languages, all the given sources.
std::vector<process::File> given_for(const Frame& frame, const toolchain::Language& language,
                                     const std::vector<process::File>& own) {
  std::vector<process::File> needed;
  for (const process::File& file : frame.given) {
    const std::string name = text::lower_case(process::base_name(file.path));
    const auto names_it = [&](const process::File& user) {
      return &user != &file &&
             text::lower_case(toolchain::code_of(language, text::to_utf8(user.content))).find(name) !=
                 std::string::npos;
    };
    const auto is_header = [&](const process::File& one) {
      return toolchain::has_extension(language.headers, one.path);
    };
    const auto header_names_it = [&](const process::File& user) { return is_header(user) && names_it(user); };
    if (frame.interface->is_c() ? is_header(file) && std::ranges::none_of(own, names_it) &&
                                      std::ranges::none_of(frame.given, header_names_it)
                                : toolchain::is_source(language, file.path))
      needed.push_back(file);
  }
  return needed;
}

}  // namespace

Module choose_module(const Frame& frame, const toolchain::Language& language,
                     source::Submission& submission) {
  std::vector<Source> sources = sources_of(frame, language, submission);
  Indices found;
  const auto merit = [&](const Source& source) {
    const std::string& path = source.file->path;
    const std::string name = toolchain::module_name(path);
    const auto is_namesake = [&](const std::string& other) { return toolchain::module_name(other) == name; };
    return std::tuple(
        std::ranges::count_if(source.defined, [&](std::size_t index) { return !found.contains(index); }) > 0,
        toolchain::is_source(language, path),
        is_namesake(frame.id) || std::ranges::any_of(frame.usual_paths, is_namesake) ||
            std::ranges::any_of(frame.given, is_namesake, &process::File::path),
        source.defined.size(), !toolchain::is_test(path));
  };
  Module module{{}};
  while (!sources.empty()) {
    const auto best = std::ranges::max_element(sources, {}, merit);
    if (!std::get<0>(merit(*best)) && !module.own.empty()) break;
    const auto rival = std::ranges::find_if(sources, [&](const Source& other) {
      return merit(other) == merit(*best) && !best->defined.empty() && other.defined == best->defined &&
             other.file->content != best->file->content;
    });
    if (rival != sources.end())
      throw toolchain::Unclear{
          {"unchecked.several-modules", {{"files", best->file->path + ", " + rival->file->path}}}};
    found.insert(best->defined.begin(), best->defined.end());
    // A header comes with the source that includes it.
    const auto includes_it = [&](const process::File& user) {
      return !toolchain::is_source(language, best->file->path) &&
             user.content.find(process::base_name(best->file->path)) != std::string::npos;
    };
    if (std::ranges::none_of(module.own, includes_it)) module.own.push_back(*best->file);
    sources.erase(best);
  }
  if (module.own.empty()) throw toolchain::Unclear{{"unchecked.only-given"}};
  std::set<std::string> others;
  for (const Source& source : sources) {
    if (!source.defined.empty() && toolchain::is_source(language, source.file->path))
      others.insert(source.file->path);
  }
  std::erase_if(submission.files, [&](const process::File& file) { return others.contains(file.path); });
  module.given = given_for(frame, language, module.own);
  const std::vector<Function>& functions = frame.interface->functions();
  for (std::size_t index = 0; index < functions.size(); ++index) {
    if (!functions[index].is_given && !found.contains(index)) module.absent[index] = "missing";
  }
  return module;
}

void compare_signatures(const Frame& frame, const std::vector<Function>& own, Module& module,
                        source::Submission& submission) {
  module.is_compared = true;
  module.absent.clear();
  // One that does without the header may have declared its types again.
  static const text::Pattern declares(R"(\b(?:typedef|class)\b)");
  if (declares.is_in(module.own[0].content)) module.given.clear();
  const std::vector<Function>& wanted = frame.interface->functions();
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    const Function& function = wanted[index];
    if (function.is_given) continue;
    const auto is_it = [&](const Function& one) {
      return one.name == function.name && one.is_defined && one.owner.empty() == function.owner.empty();
    };
    const text::Pattern mention("\\b" + function.name + "(\\s*\\()");
    const auto declares_it = [&](const process::File& file) {
      return function.owner.empty() && file.path.find(".h") != std::string::npos &&
             mention.is_in(file.content);
    };
    const bool is_fixed = std::ranges::any_of(frame.given, declares_it);
    const auto fits = [&](const Function& one) {
      return is_it(one) && (!one.is_private || one.owner.empty()) &&
             (is_fixed ? one.identity == function.identity : can_stand_for(function, one));
    };
    if (std::ranges::any_of(own, fits)) continue;
    module.absent[index] = std::ranges::any_of(own, is_it) ? "differs" : "missing";
    for (process::File& file : submission.files) {
      if (module.absent[index] == "differs" && is_among(frame.given, file.path) && declares_it(file))
        file.content = mention.replace_all(file.content, "gabarito_" + function.name + "\\1");
    }
  }
}

}  // namespace gabarito::authored::calls
