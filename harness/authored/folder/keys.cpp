#include "harness/authored/folder/keys.hpp"
#include "harness/exercise/catalogue.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

#include "harness/authored/folder/sentence.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

class KeyReader {
 public:
  explicit KeyReader(Folder& folder) : folder_(folder) {}

  void read(const toml::table& file) {
    if (const toml::node* version = file.get("version")) {
      if (version->value_exact<std::int64_t>().value_or(0) < 1) throw refusal(*version, "version");
      if (*version->value<std::int64_t>() > folder_version) throw refusal(*version, "too-new");
    }
    if (const toml::node* title = file.get("title")) folder_.title = wording(*title);
    if (const toml::node* inputs = file.get("inputs")) folder_.inputs = words(*inputs);
    folder_.terms.tolerance = {amount(file, "tolerance", HUGE_VAL), amount(file, "relative-tolerance", 1)};
    if (!folder_.terms.tolerance.relative)
      folder_.terms.tolerance.relative = amount(file, "relative_tolerance", 1);
    if (const toml::node* same = file.get("same")) folder_.terms.same = groups(*same);
    if (const toml::node* forbid = file.get("forbid")) {
      if (!forbid->is_array()) throw refusal(*forbid, "forbid");
      for (const toml::node& item : *forbid->as_array()) folder_.forbid.push_back(construct(item));
    }
    if (const toml::node* require = file.get("require")) {
      if (!require->is_array()) throw refusal(*require, "require");
      for (const toml::node& item : *require->as_array()) {
        if (item.value_or(std::string()) != "recursion") throw refusal(item, "require");
        folder_.requires_recursion = true;
      }
    }
    if (const toml::node* leaks = file.get("leaks")) {
      const std::string word = leaks->value_or(std::string());
      if (word != "note" && word != "charge" && word != "ignore") throw refusal(*leaks, "leaks");
      folder_.leaks = word == "note" ? Leaks::note : word == "charge" ? Leaks::charge : Leaks::ignore;
    }
    if (const toml::node* tests = file.get("from-tests")) {
      const std::string word = tests->value_or(std::string());
      if (word != "varied" && word != "unchanged") throw refusal(*tests, "from-tests");
      folder_.from_tests = word == "varied" ? FromTests::varied : FromTests::unchanged;
    }
    if (const toml::node* disputed = file.get("disputed")) {
      folder_.skips_disputed = disputed->value_or(std::string()) == "skip";
      if (!folder_.skips_disputed && disputed->value_or(std::string()) != "stop")
        throw refusal(*disputed, "disputed");
    }
    folder_.answer_seconds = amount(file, "answer-seconds", 601).value_or(0);
    folder_.checker_arguments = arguments(file, "checker-arguments");
    folder_.validator_arguments = arguments(file, "validator-arguments");
    if (const toml::node* rules = file.get("rules")) {
      if (!rules->is_array_of_tables() || rules->as_array()->size() > most_rules)
        throw refusal(*rules, "rules");
      for (const toml::node& rule : *rules->as_array()) add_rule(*rule.as_table());
    }
    // A language can name commands that run outside the sandbox, and paths that it shows.
    if (const toml::node* languages = file.get("languages")) throw refusal(*languages, "languages");
    folder_.time_limit = file["time_limit"].value_or(file["time-limit"].value_or(0.0));
    folder_.memory_limit = file["memory_limit"].value_or(file["memory-limit"].value_or(0.0));
  }

  std::string place(const toml::source_region& region) const {
    return folder_.path_of("exercise.toml") + ":" + std::to_string(region.begin.line);
  }

 private:
  Error refusal(const toml::node& node, const std::string& cause, const std::string& word = "") const {
    return wrong_call({"folder.key." + cause, {{"where", place(node.source())}, {"word", word}}});
  }

  std::string words(const toml::node& node) const {
    std::string said(text::trim(node.value_exact<std::string>().value_or("")));
    if (said.empty()) throw refusal(node, "text");
    return said;
  }

  std::vector<std::string> arguments(const toml::table& file, const std::string& key) const {
    const toml::node* list = file.get(key);
    if (list == nullptr) return {};
    if (!list->is_array()) throw refusal(*list, "arguments", key);
    std::vector<std::string> all;
    for (const toml::node& item : *list->as_array()) {
      if (!item.is_string()) throw refusal(item, "arguments", key);
      all.push_back(item.value_or(std::string()));
    }
    return all;
  }

  Wording wording(const toml::node& node) const {
    if (!node.is_table()) return in_any_language(words(node));
    Wording said;
    for (const auto& [language, text] : *node.as_table()) {
      if (language != "en" && language != "pt") throw refusal(node, "text");
      said[std::string(language.str())] = words(text);
    }
    if (said.empty()) throw refusal(node, "text");
    return completed(std::move(said));
  }

  std::optional<double> amount(const toml::table& file, const std::string& key, double past) const {
    const toml::node* node = file.get(key);
    if (node == nullptr) return std::nullopt;
    const double value = node->value<double>().value_or(-1);
    if (value >= 0 && value < past) return value;
    throw refusal(*node, text::replace_all(key, "_", "-"));
  }

  std::vector<std::vector<std::string>> groups(const toml::node& node) const {
    if (!node.is_array() || node.as_array()->size() > most_groups) throw refusal(node, "same");
    std::vector<std::vector<std::string>> all;
    for (const toml::node& group : *node.as_array()) {
      if (!group.is_array() || group.as_array()->size() < 2) throw refusal(group, "same");
      std::vector<std::string>& members = all.emplace_back();
      for (const toml::node& member : *group.as_array()) members.push_back(words(member));
    }
    return all;
  }

  std::string construct(const toml::node& node) const {
    std::string word = words(node);
    if (!can_be_forbidden(word)) throw refusal(node, "forbid");
    return word;
  }

  void add_rule(const toml::table& table) {
    static const text::Pattern plain_id(R"(\A[A-Za-z0-9][\w-]{0,39}\z)");
    static const std::vector<std::string> keys{"id", "text", "points", "when", "tests", "partial"};
    for (const auto& [key, node] : table) {
      if (std::ranges::count(keys, key.str()) == 0) throw refusal(node, "rule-key", std::string(key.str()));
    }
    const bool is_derived = table.contains("tests");
    for (const char* key : {"id", "text", "points", is_derived ? "tests" : "when"}) {
      if (!table.contains(key)) throw refusal(table, "rule-lacks", key);
    }
    if (is_derived && table.contains("when")) throw refusal(table.at("when"), "when-and-tests");
    if (table.contains("partial") && !table.at("partial").is_boolean())
      throw refusal(table.at("partial"), "partial");
    const std::string id = words(table.at("id"));
    if (!plain_id.is_in(id)) throw refusal(table.at("id"), "rule-id", id);
    const auto is_same = [&](const std::string& other) {
      return text::lower_case(other) == text::lower_case(id);
    };
    if (is_same(general_rule) || is_same(forbid_rule) ||
        std::ranges::any_of(folder_.rules, is_same, &OwnRule::id))
      throw refusal(table.at("id"), "rule-taken", id);
    const std::int64_t points = table.at("points").value_exact<std::int64_t>().value_or(-1);
    if (points < 0 || points > most_points) throw refusal(table.at("points"), "points");
    const toml::node& inputs = table.at(is_derived ? "tests" : "when");
    OwnRule rule{.id = id,
                 .text = wording(table.at("text")),
                 .points = static_cast<int>(points),
                 .when = is_derived ? "" : words(inputs),
                 .tests = is_derived ? words(inputs) : "",
                 .partial = table["partial"].value_or(false),
                 .where = place(inputs.source())};
    if (is_derived && std::ranges::count(folder_.rules, rule.tests, &OwnRule::tests) > 0)
      throw refusal(inputs, "tests-taken", rule.tests);
    folder_.rules.push_back(std::move(rule));
  }

  Folder& folder_;
};

}  // namespace

const std::vector<std::string>& own_keys() {
  static const std::vector<std::string> keys{"title",
                                             "tolerance",
                                             "relative-tolerance",
                                             "same",
                                             "inputs",
                                             "forbid",
                                             "require",
                                             "leaks",
                                             "rules",
                                             "from-tests",
                                             "disputed",
                                             "answer-seconds",
                                             "checker-arguments",
                                             "validator-arguments"};
  return keys;
}

bool can_be_forbidden(const std::string& word) {
  static const text::Pattern one_token(
      R"(\A(?:[A-Za-z_$][\w$]*|[\w/+]+\.h|import [\w.]+|[-+*/%&|^~!<>=?:\[]{1,3})\z)");
  return one_token.is_in(word);
}

void apply_own_keys(Folder& folder) {
  KeyReader reader(folder);
  try {
    reader.read(toml::parse(folder.settings));
  } catch (const toml::parse_error& error) {
    throw wrong_call(
        {"error.config-syntax",
         {{"where", reader.place(error.source())}, {"reason", std::string(error.description())}}});
  }
}

}  // namespace gabarito::authored
