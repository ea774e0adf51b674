#include "harness/authored/forbid.hpp"

#include <algorithm>

#include "harness/authored/folder/keys.hpp"
#include "harness/syntax/constructs.hpp"
#include "harness/syntax/libraries.hpp"
#include "harness/syntax/modules.hpp"

namespace gabarito::authored {

SourceChecks forbidding(std::vector<std::string> words, bool is_module) {
  const bool bans_conditionals = std::erase(words, "if") > 0;
  const bool bans_globals = std::erase(words, "global") > 0;
  const bool bans_loops = std::erase(words, "loop") > 0;
  std::vector<std::string> libraries;
  std::ranges::copy_if(words, std::back_inserter(libraries), syntax::names_library);
  std::erase_if(words, syntax::names_library);
  const auto inspect = [=](const syntax::SourceFile& file, Inspection& inspection) {
    std::vector<syntax::Construct> found = syntax::find_words(file, words);
    const auto add = [&](const std::vector<syntax::Construct>& more) {
      std::ranges::copy_if(more, std::back_inserter(found), [&](const syntax::Construct& one) {
        return one.disguised || std::ranges::count(words, one.name) == 0;
      });
    };
    if (bans_conditionals) add(syntax::find_conditionals(file));
    if (bans_loops) add(syntax::find_loops(file));
    if (bans_globals) add(syntax::find_globals(file));
    for (const std::string& library : libraries) add(syntax::find_library(file, library));
    const syntax::Tree* tree = is_module && !found.empty() ? file.tree() : nullptr;
    const std::set<int> aside = tree != nullptr ? syntax::lines_left_aside(*tree) : std::set<int>();
    std::ranges::stable_sort(found, {}, &syntax::Construct::line);
    for (const syntax::Construct& one : found) {
      if (!aside.contains(one.line))
        inspection.add(forbid_rule, file.path, one.line, one.name, one.disguised);
    }
  };
  return {forbid_rule, inspect};
}

}  // namespace gabarito::authored
