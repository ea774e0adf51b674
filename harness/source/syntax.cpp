#include "harness/source/syntax.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "harness/source/outline.hpp"

namespace gabarito::source {
namespace {

[[noreturn]] void reject(std::string_view key) {
  throw std::runtime_error("syntax.toml: missing or wrong value for " + std::string(key));
}

/// The table named `lexer`, or the one that lists it among its aliases.
const toml::table* find_table(const toml::table& file, std::string_view lexer) {
  if (const auto* table = file[lexer].as_table()) return table;
  for (const auto& [name, node] : file) {
    const auto* aliases = node.at_path("aliases").as_array();
    if (!aliases) continue;
    for (const toml::node& alias : *aliases) {
      if (alias.value<std::string_view>() == lexer) return node.as_table();
    }
  }
  return nullptr;
}

/// A language's keys, with those that it inherits.
class Keys {
 public:
  Keys(const toml::table& file, std::string_view lexer) {
    if (const auto* own = find_table(file, lexer)) {
      tables_.push_back(own);
      if (const auto like = (*own)["like"].value<std::string_view>()) {
        tables_.push_back(find_table(file, *like));
        if (!tables_.back()) reject("like");
      }
    }
    tables_.push_back(file["default"].as_table());
    if (!tables_.back()) reject("default");
  }

  bool flag(std::string_view key) const {
    const auto value = find(key).value_exact<bool>();
    if (!value) reject(key);
    return *value;
  }

  Syntax::Words words(std::string_view key) const {
    const auto* array = find(key).as_array();
    if (!array) reject(key);
    Syntax::Words result;
    for (const toml::node& element : *array) {
      if (!element.is_string()) reject(key);
      result.push_back(element.as_string()->get());
    }
    return result;
  }

  template <typename Enum>
  Enum choice(std::string_view key, std::initializer_list<std::pair<std::string_view, Enum>> choices) const {
    for (const auto& [name, value] : choices) {
      if (find(key).value<std::string_view>() == name) return value;
    }
    reject(key);
  }

 private:
  const toml::node& find(std::string_view key) const {
    for (const toml::table* table : tables_) {
      if (const toml::node* node = table->get(key)) return *node;
    }
    reject(key);
  }

  std::vector<const toml::table*> tables_;
};

Syntax::Words split(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), std::istream_iterator<std::string>()};
}

}  // namespace

bool Syntax::among(const Words& list, std::string_view text) const {
  return std::find(list.begin(), list.end(), case_blind ? lower_case(text) : std::string(text)) != list.end();
}

Syntax load_syntax(std::string_view toml_text, std::string_view lexer) {
  const toml::table file = toml::parse(toml_text);
  const Keys keys(file, lower_case(lexer));
  using enum Syntax::Ternary;
  using enum Syntax::Blocks;
  Syntax syntax;
  syntax.words = keys.words("words");
  syntax.reserved = keys.flag("reserved");
  syntax.case_blind = keys.flag("case_blind");
  syntax.soft_words = keys.words("soft_words");
  syntax.name_after = keys.words("name_after");
  for (const std::string& run : keys.words("spared")) syntax.spared.push_back(split(run));
  syntax.ternary =
      keys.choice<Syntax::Ternary>("ternary", {{"never", never}, {"paired", paired}, {"always", always}});
  syntax.type_after = keys.words("type_after");
  syntax.loops = keys.words("loops");
  syntax.blocks = keys.choice<Syntax::Blocks>(
      "blocks", {{"braces", braces}, {"indentation", indentation}, {"begin-end", begin_end}});
  syntax.exits = keys.words("exits");
  syntax.defining = keys.words("defining");
  syntax.bare_definitions = keys.flag("bare_definitions");
  syntax.not_types = keys.words("not_types");
  syntax.types = keys.words("types");
  return syntax;
}

}  // namespace gabarito::source
