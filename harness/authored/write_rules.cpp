#include "harness/authored/write_rules.hpp"

#include <algorithm>

#include "harness/authored/cases/checker.hpp"
#include "harness/authored/folder/key_file.hpp"
#include "harness/authored/rules/rule_book.hpp"
#include "harness/authored/wording.hpp"

namespace gabarito::authored {

std::vector<OwnRule> derived_rules(const Exercise& exercise) {
  const RuleBook& book = rule_book_of(exercise);
  book.draw(std::nullopt, SIZE_MAX);
  const Phrasebook english("en");
  const Phrasebook portuguese("pt");
  std::vector<OwnRule> rules;
  for (const auto& [info, written, plan] : book.entries()) {
    if (written != nullptr) continue;
    const Message title = derived_wording("title", plan);
    rules.push_back({info.id,
                     {{"en", english(title)}, {"pt", portuguese(title)}},
                     info.weight,
                     "",
                     plan.name,
                     info.partial});
  }
  return rules;
}

std::string with_rules_written(const Exercise& exercise) {
  const Folder& folder = reference_of(exercise).programs().folder();
  Keys keys = keys_in(folder.settings, folder.path);
  std::ranges::move(derived_rules(exercise), std::back_inserter(keys.rules));
  return with_keys(folder.settings.empty() ? "version = " + std::to_string(folder_version) : folder.settings,
                   keys);
}

}  // namespace gabarito::authored
