#include "harness/authored/forbid.hpp"

#include <algorithm>

#include "harness/authored/folder/keys.hpp"
#include "harness/syntax/constructs.hpp"

namespace gabarito::authored {

SourceChecks forbidding(std::vector<std::string> words) {
  const bool bans_conditionals = std::erase(words, "if") > 0;
  const auto inspect = [words, bans_conditionals](const syntax::SourceFile& file, Inspection& inspection) {
    std::vector<syntax::Construct> found = syntax::find_words(file, words);
    for (const syntax::Construct& one :
         bans_conditionals ? syntax::find_conditionals(file) : std::vector<syntax::Construct>()) {
      if (one.disguised || std::ranges::count(words, one.name) == 0) found.push_back(one);
    }
    std::ranges::stable_sort(found, {}, &syntax::Construct::line);
    for (const syntax::Construct& one : found)
      inspection.add(forbid_rule, file.path, one.line, one.name, one.disguised);
  };
  return {forbid_rule, inspect};
}

}  // namespace gabarito::authored
