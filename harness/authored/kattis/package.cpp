#include "harness/authored/kattis/package.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace kattis {
namespace {

/// Every scalar in a node, in order.
std::vector<std::string> scalars_of(const YAML::Node& node, int depth = 0) {
  constexpr int deepest = 3;
  if (!node.IsDefined() || depth > deepest) return {};
  if (node.IsScalar()) return {node.Scalar()};
  std::vector<std::string> all;
  for (const auto& item : node)
    std::ranges::move(scalars_of(node.IsMap() ? item.second : YAML::Node(item), depth + 1),
                      std::back_inserter(all));
  return all;
}

/// Flags are one text in the legacy format, and a list in later ones.
std::vector<std::string> words_of(const YAML::Node& node) {
  if (node.IsDefined() && node.IsSequence()) return scalars_of(node);
  if (node.IsDefined() && node.IsMap()) return words_of(node["flags"]);
  std::vector<std::string> words = text::split(text::join(scalars_of(node), " "), ' ');
  std::erase(words, "");
  return words;
}

/// A legacy map names one validator, and a later one has the arguments of each.
ValidatorArguments arguments_of(const YAML::Node& node) {
  if (!node.IsDefined() || !node.IsMap()) return {{"", words_of(node)}};
  if (node["flags"]) return {{node["name"].as<std::string>(""), words_of(node)}};
  ValidatorArguments arguments;
  for (const auto& entry : node) arguments[entry.first.as<std::string>("")] = words_of(entry.second);
  return arguments;
}

std::string markdown_of(std::string latex) {
  static const std::vector<std::pair<const char*, const char*>> rewrites{
      {R"((?m)^%.*\n|([^\\])%.*)", "\\1"},
      {R"(\\illustration(?:\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}\s*){3})", ""},
      {R"((?s)\\begin\{figure\}.*?\\end\{figure\}|\\includegraphics(?:\[[^\]]*\])?\{[^}]*\})", ""},
      {R"(\\problemname\{(.*)\})", "# \\1"},
      {R"(\\(?:sub)*section\*?\{([^}]*)\}|\\begin\{(Input|Output)\})", "## \\1\\2"},
      {R"(\\(?:emph|textit)\{([^{}]*)\})", "*\\1*"},
      {R"(\\textbf\{([^{}]*)\})", "**\\1**"},
      {R"(``|'')", "\""},
      {R"(\\texttt\{([^{}]*)\}|\\verb\|([^|]*)\|)", "`\\1\\2`"},
      {R"(\\(?:begin|end)\{verbatim\})", "```"},
      {R"([ \t]*\\item\s*)", "- "},
      {R"(\\(?:begin|end)\{(?:itemize|enumerate|center|quote|Input|Output)\}|\\noindent\s*|\\,)", ""},
      {R"(\\leq?\b ?)", "≤ "},
      {R"(\\geq?\b ?)", "≥ "},
      {R"(\\neq?\b ?)", "≠ "},
      {R"(\\[lc]?dots\b)", "…"},
      {R"(\\(?:cdot|times)\b)", "×"},
      {R"((\S)([≤≥≠]|\xe2\x89[\xa4\xa5\xa0]) )", "\\1 \\2 "},
      {R"(\$([^$\\]*)\$)", "\\1"},
      {R"(\\([%&#]))", "\\1"},
      {R"(\n{3,})", "\n\n"}};
  for (const auto& [from, to] : rewrites) latex = text::Pattern(from).replace_all(std::move(latex), to);
  return std::string(text::trim(latex)) + "\n";
}

class PackageReader {
 public:
  explicit PackageReader(const std::string& path) : path_(path) {
    Bundle bundle = read_bundle(path);
    std::vector<std::string> roots;
    for (const process::File& file : bundle.files) {
      if (process::base_name(file.path) == "problem.yaml")
        roots.push_back(file.path.substr(0, file.path.size() - process::base_name(file.path).size()));
    }
    if (roots.empty()) throw wrong_call({"kattis.no-package", {{"path", path}}});
    const std::string root = std::ranges::min(roots, {}, &std::string::size);
    if (roots.size() > 1 && !root.empty())
      throw wrong_call({"kattis.several", {{"path", path}, {"names", text::join(roots, " ")}}});
    for (process::File& file : bundle.files) {
      if (file.path.starts_with(root)) files_[file.path.substr(root.size())] = std::move(file.content);
    }
    for (const std::string& name : bundle.passed_over) {
      if (name.starts_with(root)) package_.passed_over.push_back(name.substr(root.size()));
    }
  }

  Package read() {
    const YAML::Node problem = yaml("problem.yaml");
    read_kind(problem);
    put_constants(problem["constants"]);
    read_words(problem);
    if (const YAML::Node limits = problem["limits"]; limits && limits.IsMap()) {
      if (const auto seconds = limits["time_limit"].as<double>(0); seconds > 0) package_.time_limit = seconds;
      if (const auto mib = limits["memory"].as<int>(0); mib > 0) package_.memory_mib = mib;
    }
    read_data(words_of(problem["validator_flags"]));
    package_.accepted = programs_in("submissions/accepted/");
    for (const char* verdict : {"wrong_answer", "run_time_error", "run_time_exception", "rejected"})
      std::ranges::move(programs_in(std::string("submissions/") + verdict + "/"),
                        std::back_inserter(package_.rejected));
    for (const char* folder : {"submissions/time_limit_exceeded/", "submissions/brute_force/"})
      std::ranges::move(programs_in(folder), std::back_inserter(package_.too_slow));
    for (const char* folder : {"input_validators/", "input_format_validators/"})
      std::ranges::move(programs_in(folder), std::back_inserter(package_.input_validators));
    read_output_validators(problem);
    return std::move(package_);
  }

 private:
  YAML::Node yaml(const std::string& name) const {
    try {
      const YAML::Node node = files_.contains(name) ? YAML::Load(files_.at(name)) : YAML::Node();
      if (!node.IsMap() && !node.IsNull()) throw YAML::Exception(node.Mark(), "not a map");
      return node.IsMap() ? node : YAML::Node(YAML::NodeType::Map);
    } catch (const YAML::Exception& error) {
      throw wrong_call({"kattis.bad-yaml",
                        {{"where", path_ + "/" + name + ":" + std::to_string(error.mark.line + 1)},
                         {"reason", error.msg}}});
    }
  }

  bool has_folder(const std::string& folder) const {
    const auto first = files_.lower_bound(folder);
    return first != files_.end() && first->first.starts_with(folder);
  }

  void read_kind(const YAML::Node& problem) {
    std::vector<std::string> kinds = words_of(problem["type"]);
    std::ranges::move(words_of(problem["validation"]), std::back_inserter(kinds));
    if (has_folder("include/")) kinds.emplace_back("include");
    for (const std::string& kind : kinds) {
      if (kind == "interactive" || kind == "multi-pass" || kind == "submit-answer" || kind == "include")
        throw wrong_call({"kattis.kind", {{"path", path_}, {"kind", kind}}});
      package_.is_scored = package_.is_scored || kind == "scoring";
    }
  }

  void read_words(const YAML::Node& problem) {
    static const text::Pattern statement(
        R"(^(?:problem_)?statement/problem(?:\.([a-z]+)(?:-\w+)?)?\.(tex|md)$)");
    static const text::Pattern heading(R"(\A# (.*))");
    for (const auto& [path, content] : files_) {
      for (const text::Match& match : statement.find_all(path))
        package_.statements[match.groups[0].empty() ? "en" : match.groups[0]] =
            match.groups[1] == "tex" ? markdown_of(content) : content;
    }
    const YAML::Node name = problem["name"];
    const std::vector<std::string> names = scalars_of(name && name.IsMap() && name["en"] ? name["en"] : name);
    if (!names.empty()) package_.title = names.front();
    for (const auto& [language, markdown] : package_.statements) {
      for (const text::Match& match : heading.find_all(markdown)) {
        if (package_.title.empty()) package_.title = match.groups[0];
      }
    }
    for (const char* key : {"source", "source_url", "author", "credits", "rights_owner", "license"}) {
      const std::string value = text::join(scalars_of(problem[key]), ", ");
      if (!value.empty()) package_.credits.emplace_back(key, value);
    }
  }

  /// In all files but the tests and `problem.yaml`.
  void put_constants(const YAML::Node& constants) {
    if (!constants.IsDefined() || !constants.IsMap()) return;
    std::map<std::string, std::string> values;
    for (const auto& entry : constants) {
      const auto name = entry.first.as<std::string>("");
      if (entry.second.IsMap()) {
        for (const auto& variant : entry.second)
          values[name + "." + variant.first.as<std::string>("")] = variant.second.as<std::string>("");
      }
      values[name] = values.try_emplace(name + ".value", entry.second.as<std::string>("")).first->second;
    }
    for (auto& [path, content] : files_) {
      if (path == "problem.yaml" || (path.starts_with("data/") && !path.ends_with("/test_group.yaml")))
        continue;
      const bool is_latex = path.ends_with(".tex");
      for (const auto& [name, value] : values) {
        const std::string blank =
            std::string(is_latex ? "\\constant{" : "{{").append(name).append(is_latex ? "}" : "}}");
        content = text::replace_all(content, blank, value);
      }
    }
  }

  void read_data(const std::vector<std::string>& checker_flags) {
    static const text::Pattern test(R"(^data/((?:sample|secret)/.*)\.in$)");
    const auto add_input_arguments = [&](const std::string& stem) {
      ValidatorArguments arguments = arguments_of(setting(stem, "input_validator"));
      if (std::ranges::count(package_.input_arguments, arguments) == 0)
        package_.input_arguments.push_back(std::move(arguments));
    };
    add_input_arguments("data/secret/");
    for (const auto& [path, content] : files_) {
      for (const text::Match& match : test.find_all(path)) {
        const std::string stem = "data/" + match.groups[0];
        if (stem.find(".files/") != std::string::npos) continue;
        if (has_folder(stem + ".files/") || !words_of(setting(stem, "")).empty())
          throw wrong_call(
              {"kattis.kind", {{"path", path_}, {"kind", has_folder(stem + ".files/") ? ".files" : "args"}}});
        const auto answer = files_.find(stem + ".ans");
        std::vector<std::string> arguments = checker_flags;
        std::ranges::move(words_of(setting(stem, "output_validator")), std::back_inserter(arguments));
        package_.data.push_back(
            {.path = text::replace_all(match.groups[0], "/", "-"),
             .input = content,
             .output = answer == files_.end() ? std::nullopt : std::optional(answer->second),
             .checker_arguments = std::move(arguments)});
        add_input_arguments(stem);
      }
    }
  }

  /// Each file or folder in the folder.
  std::vector<Script> programs_in(const std::string& folder) const {
    std::map<std::string, std::vector<process::File>> programs;
    for (auto file = files_.lower_bound(folder); file != files_.end() && file->first.starts_with(folder);
         ++file) {
      const std::string inner = file->first.substr(folder.size());
      programs[inner.substr(0, inner.find('/'))].push_back({inner, file->second});
    }
    std::vector<Script> scripts;
    for (auto& [name, files] : programs) {
      Script script{folder + name, process::stem(name), source::make_submission(std::move(files))};
      if (!script.source.files.empty()) scripts.push_back(std::move(script));
    }
    return scripts;
  }

  void read_output_validators(const YAML::Node& problem) {
    const std::vector<std::string> validation = words_of(problem["validation"]);
    const bool is_custom = std::ranges::count(validation, "custom") > 0;
    const bool is_legacy = problem["problem_format_version"].as<std::string>("legacy").starts_with("legacy");
    if (is_legacy && !is_custom) return;
    package_.output_validators = programs_in("output_validators/");
    // In the later formats the folder itself is the one program.
    std::vector<process::File> files;
    for (const auto& [path, content] : files_) {
      if (path.starts_with("output_validator/")) files.push_back({path, content});
    }
    if (!files.empty())
      package_.output_validators = {{"output_validator", "output_validator", source::make_submission(files)}};
    if (is_custom && package_.output_validators.empty())
      throw wrong_call({"kattis.no-checker", {{"path", path_}}});
  }

  /// The arguments of a kind of program on a test: its own, or else those of the nearest group that has any.
  YAML::Node setting(const std::string& stem, const std::string& program) const {
    std::vector<std::string> files{stem + ".yaml"};
    for (std::size_t end = stem.rfind('/'); end != std::string::npos; end = stem.rfind('/', end - 1)) {
      for (const char* name : {"/test_group.yaml", "/testdata.yaml"})
        files.push_back(stem.substr(0, end) + name);
    }
    for (const std::string& file : files) {
      const YAML::Node group = yaml(file);
      for (const std::string& key : {program.empty() ? "args" : program + "_args", program + "_flags"}) {
        if (group[key]) return group[key];
      }
    }
    return {};
  }

  std::string path_;
  std::map<std::string, std::string> files_;
  Package package_;
};

}  // namespace
}  // namespace kattis

Package read_package(const std::string& path) { return kattis::PackageReader(path).read(); }

}  // namespace gabarito::authored
