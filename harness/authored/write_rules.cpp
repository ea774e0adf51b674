#include "harness/authored/write_rules.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <sstream>

#include "harness/authored/checker.hpp"
#include "harness/authored/rule_book.hpp"
#include "harness/authored/wording.hpp"

namespace gabarito::authored {
namespace {

std::string toml_string(const std::string& text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
  return out.str();
}

}  // namespace

std::string with_rules_written(const Exercise& exercise) {
  const RuleBook& book = rule_book_of(exercise);
  book.draw(std::nullopt, SIZE_MAX);
  const Phrasebook english("en");
  const Phrasebook portuguese("pt");
  std::string settings = study_of(exercise).workshop().folder().settings;
  if (settings.empty()) settings = fmt::format("version = {}", folder_version);
  if (!settings.ends_with('\n')) settings += '\n';
  for (const auto& [info, written, plan] : book.entries()) {
    if (written != nullptr) continue;
    settings +=
        fmt::format("\n[[rules]]\nid = {}\ntext = {{ en = {}, pt = {} }}\npoints = {}\ntests = {}\n{}",
                    toml_string(info.id), toml_string(english(derived_wording("title", plan))),
                    toml_string(portuguese(derived_wording("title", plan))), info.weight,
                    toml_string(plan.name), info.partial ? "partial = true\n" : "");
  }
  try {
    (void)toml::parse(settings);
  } catch (const toml::parse_error&) {
    throw wrong_call({"new.rules-inline", {{"where", exercise.folder + "/exercise.toml"}}});
  }
  return settings;
}

}  // namespace gabarito::authored
