#include "harness/toolchain/language.hpp"

#include <toml++/toml.h>

#include <algorithm>

#include "harness/data/embedded.hpp"
#include "harness/data/message.hpp"
#include "harness/process/files.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::toolchain {
namespace {

/// Reads the keys of one table, and complains of any that is unknown or has the wrong type.
class Fields {
 public:
  Fields(const toml::table& table, std::string language) : table_(table), language_(std::move(language)) {}

  template <class T>
  void operator()(const std::string& key, T& value) {
    known_.push_back(key);
    if (const toml::node* node = table_.get(key); node != nullptr && !read(*node, value)) {
      throw wrong_call({"error.language-value", {{"language", language_}, {"key", key}}});
    }
  }

  void finish() const {
    for (const auto& [key, node] : table_) {
      if (std::ranges::find(known_, key.str()) != known_.end()) continue;
      throw wrong_call({"error.language-key", {{"language", language_}, {"key", std::string(key.str())}}});
    }
  }

 private:
  template <class T>
  bool read(const toml::node& node, T& value) {
    const std::optional<T> found = node.value<T>();
    if (found) value = *found;
    return found.has_value();
  }

  bool read(const toml::node& node, text::Pattern& pattern) {
    std::string expression;
    try {
      if (read(node, expression)) pattern = text::Pattern(expression);
    } catch (const std::invalid_argument&) {
      return false;
    }
    return node.is_string();
  }

  template <class T>
  bool read(const toml::node& node, std::vector<T>& list) {
    // A language that is like another adds to its habits, and replaces all else.
    if (!std::is_same_v<T, SourceHabit>) list.clear();
    return node.is_array() && std::ranges::all_of(*node.as_array(), [&](const toml::node& item) {
             return read(item, list.emplace_back());
           });
  }

  bool read(const toml::node& node, std::map<std::string, std::string>& map) {
    if (!node.is_table()) return false;
    map.clear();
    for (const auto& [key, item] : *node.as_table()) {
      if (!read(item, map[std::string(key.str())])) return false;
    }
    return true;
  }

  bool read(const toml::node& node, SourceHabit& habit) {
    if (!node.is_table()) return false;
    Fields field(*node.as_table(), language_);
    field("when", habit.when);
    field("unless", habit.unless);
    field("replace", habit.replace);
    field("flags", habit.flags);
    field("environment", habit.environment);
    field("support", habit.support);
    field("any_exit_status", habit.any_exit_status);
    field("if_needed", habit.if_needed);
    field("note", habit.note);
    field.finish();
    return true;
  }

  const toml::table& table_;
  std::string language_;
  std::vector<std::string> known_{"like"};
};

void read_fields(const toml::table& table, Language& language) {
  Fields field(table, language.id);
  field("name", language.name);
  field("extensions", language.extensions);
  field("also_compiles", language.also_compiles);
  field("headers", language.headers);
  field("tools", language.tools);
  field("locate", language.locate);
  field("reads", language.reads);
  field("lexer", language.lexer);
  field("utf8", language.utf8);
  field("comments", language.comments);
  field("entry", language.entry);
  field("imports", language.imports);
  field("included_paths", language.included_paths);
  field("system_headers", language.system_headers);
  field("looks_like", language.looks_like);
  field("skip", language.skip);
  field("file_name", language.file_name);
  field("package", language.package);
  field("unit", language.unit);
  field("beside_entry", language.beside_entry);
  field("script", language.script);
  field("check", language.check);
  field("build", language.build);
  field("retry_flags", language.retry_flags);
  field("too_new", language.too_new);
  field("interrupted", language.interrupted);
  field("slow_header", language.slow_header);
  field("precompile", language.precompile);
  field("sanitize_flags", language.sanitize_flags);
  field("starter_flags", language.starter_flags);
  field("starter_build", language.starter_build);
  field("support", language.support);
  field("fuzz_compiler", language.fuzz_compiler);
  field("run", language.run);
  field("warm", language.warm);
  field("warm_environment", language.warm_environment);
  field("warm_takes_arguments", language.warm_takes_arguments);
  field("warm_imitates", language.warm_imitates);
  field("batch_environment", language.batch_environment);
  field("unbuffered_environment", language.unbuffered_environment);
  field("batch", language.batch);
  field("batch_flags", language.batch_flags);
  field("batch_support", language.batch_support);
  field("cold_when", language.cold_when);
  // Course files of earlier versions may have it.
  std::size_t ignored = 0;
  field("cold_cases", ignored);
  field("environment", language.environment);
  field("startup_seconds", language.startup_seconds);
  field("slowness", language.slowness);
  field("runtime_memory", language.runtime_memory);
  field("exits_on_signal", language.exits_on_signal);
  field("crash", language.crash);
  field("end_of_input", language.end_of_input);
  field("out_of_memory", language.out_of_memory);
  field("out_of_stack", language.out_of_stack);
  field("missing_library", language.missing_library);
  field("location", language.location);
  field("innermost_last", language.innermost_last);
  field("habits", language.habits);
  field("hello", language.hello);
  field.finish();
  // The built-in warm and batch commands would not follow a changed way to run.
  if (table.contains("run") && !table.contains("warm")) language.warm.clear();
  if (table.contains("run") && !table.contains("batch")) language.batch.clear();
  // A compiled header serves only the flags that it was made with.
  if (table.contains("build") && !table.contains("precompile")) language.precompile.clear();
}

void complete(Language& language) {
  if (language.name.empty()) language.name = language.id;
  for (std::string& extension : language.extensions)
    extension = text::lower_case(extension.insert(0, extension.starts_with('.') ? "" : "."));
  const auto is_empty = [](const Command& command) { return command.empty(); };
  if (language.extensions.empty() || language.run.empty() || std::ranges::any_of(language.build, is_empty)) {
    throw wrong_call({"error.language-incomplete", {{"language", language.id}}});
  }
  std::vector<Command> commands = language.build;
  commands.push_back(language.run);
  if (!language.check.empty()) commands.push_back(language.check);
  for (const Command& command : commands) {
    if (!command.front().starts_with('{'))
      language.tools.emplace(command.front(), process::base_name(command.front()));
  }
}

void add_languages(std::vector<Language>& languages, const toml::table& tables) {
  // Those that are like another come second, since tables have no order.
  for (const bool derived : {false, true}) {
    for (const auto& [key, node] : tables) {
      const std::string id(key.str());
      if (!node.is_table()) throw wrong_call({"error.language-incomplete", {{"language", id}}});
      const toml::table& table = *node.as_table();
      if (table.contains("like") != derived) continue;
      const auto base = std::ranges::find(languages, table["like"].value_or(id), &Language::id);
      if (derived && base == languages.end())
        throw wrong_call({"error.language-value", {{"language", id}, {"key", "like"}}});
      Language language = base == languages.end() ? Language() : *base;
      language.id = id;
      read_fields(table, language);
      complete(language);
      std::erase_if(languages, [&](const Language& known) { return known.id == id; });
      // A course's language wins over a built-in one with the same extension.
      languages.insert(languages.begin(), std::move(language));
    }
  }
}

}  // namespace

std::vector<Language> load_languages(const std::string& own_toml) {
  static const std::vector<Language> built_in = [] {
    std::vector<Language> languages;
    add_languages(languages, toml::parse(data::embedded("data/languages.toml")));
    std::ranges::sort(languages, {}, &Language::id);
    return languages;
  }();
  std::vector<Language> languages = built_in;
  add_languages(languages, toml::parse(own_toml));
  return languages;
}

Language command_language(const std::string& command) {
  Language language;
  language.id = language.name = "command";
  language.run = {"/bin/sh", "-c", std::string(text::trim(command)) + " \"$@\"", "sh"};
  // A program that the command plainly starts with is looked for first, so that its absence is no verdict.
  static const text::Pattern program(R"(^\s*(/[\w./+-]+|[\w+-][\w.+-]*)(?:\s|$))");
  static const text::Pattern built_in(
      R"(^\s*(?:cd|exec|export|set|ulimit|if|for|while|until|case|read|eval|trap|exit|time)\b)");
  for (const text::Match& match :
       built_in.is_in(command) ? std::vector<text::Match>() : program.find_all(command)) {
    language.tools[match.groups[0]] = process::base_name(match.groups[0]);
  }
  // Nothing says how slow the command's runtime is to start.
  language.startup_seconds = 1;
  language.slowness = 20;
  language.exits_on_signal = true;
  return language;
}

}  // namespace gabarito::toolchain
