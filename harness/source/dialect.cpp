#include "harness/source/dialect.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "harness/data/embedded.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::source {

NLOHMANN_JSON_SERIALIZE_ENUM(Dialect::Ternary, {{Dialect::Ternary::never, "never"},
                                                {Dialect::Ternary::paired, "paired"},
                                                {Dialect::Ternary::always, "always"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Dialect::Blocks, {{Dialect::Blocks::braces, "braces"},
                                               {Dialect::Blocks::indentation, "indentation"},
                                               {Dialect::Blocks::begin_end, "begin-end"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Dialect, words, reserved, case_blind, name_after, ternary, type_after,
                                   loops, blocks, exits)

bool Dialect::among(const Words& list, std::string_view word) const {
  return std::ranges::count(list, case_blind ? text::lower_case(word) : std::string(word)) > 0;
}

const Dialect& dialect_of(const std::string& lexer) {
  static const std::map<std::string, Dialect> by_alias = [] {
    const toml::table table = toml::parse(data::embedded("data/dialects.toml"));
    std::stringstream as_json;
    as_json << toml::json_formatter(table);
    const auto file = nlohmann::json::parse(as_json);
    std::map<std::string, Dialect> all;
    for (const auto& [name, own] : file.items()) {
      nlohmann::json keys = file["default"];
      keys.update(file[own.value("like", "default")]);
      keys.update(own);
      all[name] = keys;
      for (const std::string& alias : own.value("aliases", Dialect::Words())) all[alias] = keys;
    }
    return all;
  }();
  const auto found = by_alias.find(text::lower_case(lexer));
  return found == by_alias.end() ? by_alias.at("default") : found->second;
}

}  // namespace gabarito::source
