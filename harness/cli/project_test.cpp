// What must hold of the checkout as a whole: its layers, its catalogues and its docs.
#include <gmock/gmock.h>

#include <filesystem>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/data/phrasebook.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::cli::project_test {
namespace {

namespace fs = std::filesystem;
using test_support::checkout;

/// The C++ files below a top-level folder, but for tests, by their paths in the checkout.
std::map<std::string, std::string> code_in(const std::string& folder) {
  std::map<std::string, std::string> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(checkout(folder))) {
    const std::string path = entry.path().lexically_relative(checkout(""));
    if (path.ends_with("pp") && path.find("_test") == std::string::npos)
      files[path] = process::read_file(entry.path(), 1 << 20);
  }
  return files;
}

/// From the ground up. A folder may include those before it. Its subfolders go with it, unless they are
/// listed.
int rank_of(const std::string& path) {
  static const std::vector<std::string> folders = text::split(
      "engine properties text process data exercise compare score source syntax sandbox runtime toolchain "
      "execute "
      "judge/run judge/rules judge/probe judge explain search sheets report export records gradebook "
      "classroom "
      "authored/calls authored/folder authored/cases authored/rules authored authored/draft authored/kattis "
      "authored/verify "
      "site/http site/course site/task site/queue site/pages site publish games cli",
      ' ');
  for (fs::path folder = text::replace_all(path, "harness/", ""); !folder.empty();
       folder = folder.parent_path()) {
    const auto found = std::ranges::find(folders, folder.native());
    if (found != folders.end()) return static_cast<int>(found - folders.begin());
  }
  return -1;
}

bool may_include(const std::string& file, const std::string& header) {
  if (file.starts_with("reference/")) return header.find('/') == std::string::npos;
  if (file.starts_with("harness/runtime/") && header.find('/') == std::string::npos) return true;
  const bool names_game = std::ranges::any_of(test_support::built_ins(), [&](const Exercise& exercise) {
    const std::string folder = "/" + exercise.catalogue.id + "/";
    return header.find(folder) != std::string::npos && file.find(folder) == std::string::npos &&
           !file.starts_with("harness/cli/");
  });
  return rank_of(header) >= 0 && rank_of(header) <= rank_of(file) && !names_game;
}

/// Every message, those of the built-in exercises too.
Phrasebook all_messages(const std::string& language) {
  std::map<std::string, std::string> own;
  for (const Exercise& exercise : test_support::built_ins())
    own[exercise.catalogue.id] = exercise.messages.at(language);
  return Phrasebook(language, own);
}

TEST(Layers, RunningAProgramKnowsNoExercise) {
  for (const auto& [path, content] : code_in("harness/execute"))
    EXPECT_THAT(content, testing::Not(testing::HasSubstr("harness/exercise/"))) << path;
}

TEST(Layers, EachNamespaceOfTheHarnessIsNamedAfterItsFolder) {
  static const text::Pattern opening(
      R"((?m)^namespace gabarito(.*) \{\n\n?(?:[^scN\n]|co|(?:struct|class) \w+ [{:]))");
  for (const auto& [path, content] : code_in("harness")) {
    // `export` is a keyword, and a game shares its namespace with its engine. A subfolder may share its
    // parent's.
    const std::string folder = text::replace_all(path, "export/", "export_/");
    for (const text::Match& match : opening.find_all(content))
      EXPECT_THAT(
          folder,
          testing::HasSubstr(
              "/" + text::split(text::replace_all(match.groups[0], "inline ", "") + "::", ':').at(2) + "/"))
          << path;
  }
}

TEST(Layers, NoIncludePointsTheWrongWay) {
  static const text::Pattern include(R"re((?m)^#include "([^"]+)")re");
  for (const char* folder : {"reference", "engine", "properties", "harness"}) {
    for (const auto& [path, content] : code_in(folder)) {
      for (const text::Match& match : include.find_all(content))
        EXPECT_TRUE(may_include(path, match.groups[0])) << path << " includes " << match.groups[0];
    }
  }
}

TEST(Layers, NoFolderIsAHeap) {
  std::map<std::string, std::set<std::string>> units;
  for (const auto& [path, content] : code_in("harness"))
    units[fs::path(path).parent_path()].insert(fs::path(path).stem());
  for (const auto& [folder, names] : units) EXPECT_LE(names.size(), 22U) << folder;
}

TEST(Layers, TheTestRejectsOneThatDoes) {
  EXPECT_FALSE(may_include("engine/chess/read.cpp", "properties/chess/generate.hpp"));
  EXPECT_FALSE(may_include("reference/chess/solution.cpp", "engine/chess/rules.hpp"));
  EXPECT_FALSE(may_include("properties/chess/generate.cpp", "reference/chess/solution.hpp"));
  EXPECT_FALSE(may_include("harness/judge/check.cpp", "engine/chess/rules.hpp"));
  EXPECT_FALSE(may_include("harness/sandbox/view.cpp", "harness/judge/run/cases.hpp"));
  EXPECT_FALSE(may_include("harness/judge/check.cpp", "harness/explain/line/locate.hpp"));
  EXPECT_FALSE(may_include("harness/authored/folder/keys.cpp", "harness/authored/draft/draft.hpp"));
}

std::set<std::string> blanks_of(const std::string& entry) {
  static const text::Pattern blank(R"(\{(\w+)\})");
  std::set<std::string> blanks;
  for (const text::Match& match : blank.find_all(entry)) blanks.insert(match.groups[0]);
  return blanks;
}

TEST(Catalogues, NeitherLanguageLacksAnEntryOrABlank) {
  const Phrasebook english = all_messages("en");
  const Phrasebook portuguese = all_messages("pt");
  for (const auto& [one, other] : {std::pair{&english, &portuguese}, {&portuguese, &english}}) {
    for (const auto& [key, entry] : one->entries()) {
      ASSERT_TRUE(other->entries().contains(key)) << other->language() << " lacks " << key;
      EXPECT_NE(entry, "") << key;
      EXPECT_EQ(blanks_of(entry), blanks_of(other->entries().at(key))) << key;
    }
  }
}

TEST(Catalogues, HoldEveryKeyThatTheCodeSpellsOut) {
  static const text::Pattern dotted(R"re("([a-z0-9]+)((?:\.[\w-]*\w)+)"(\s*\+)?)re");
  static const text::Pattern file_name(
      R"(\.(json|csv|html|zip|txt|toml|md|py|[ch]|[ch]pp|css|js|in|out|sh|log|info|cases|o|spec)$)");
  const Phrasebook english = all_messages("en");
  const auto& entries = english.entries();
  for (const auto& [path, content] : code_in("harness")) {
    for (const text::Match& match : dotted.find_all(content)) {
      const std::string key = match.groups[0] + match.groups[1];
      const auto section = entries.lower_bound(match.groups[0] + ".");
      if (section == entries.end() || !section->first.starts_with(match.groups[0] + ".") ||
          !match.groups[2].empty() || file_name.is_in(key))
        continue;
      EXPECT_TRUE(entries.contains(key)) << path << ": " << key;
    }
  }
}

std::vector<std::string> keys_of(const Catalogue& catalogue) {
  std::vector<std::string> keys{"name", "task"};
  for (const RuleInfo& rule : catalogue.rules)
    keys.insert(keys.end(), {"title." + rule.id, "rule." + rule.id});
  for (const ReadingInfo& reading : catalogue.readings) {
    for (const std::string& value : reading.values) keys.push_back("reading." + reading.key + "." + value);
  }
  for (const MistakeInfo& mistake : catalogue.mistakes) {
    keys.push_back("mistake." + mistake.id);
    for (const std::string& word : text::split(mistake.scope, ' ')) keys.push_back("scope." + word);
  }
  for (const std::string& part : catalogue.parts) keys.push_back("part." + part);
  for (const std::string& spelling : catalogue.spellings) keys.push_back("spelling." + spelling);
  for (std::size_t layout = 1; layout < catalogue.layouts.size(); ++layout)
    keys.push_back("layout." + catalogue.layouts[layout]);
  for (std::string& key : keys) key = catalogue.key(key);
  for (const Way way : catalogue.ways) keys.push_back("way." + std::string(name_of(way.channel)));
  return keys;
}

TEST(Catalogues, HoldEveryKeyThatIsPutTogether) {
  const Phrasebook english = all_messages("en");
  std::vector<std::string> keys;
  for (const std::string& kind : toolchain::finding_kinds()) keys.push_back("finding." + kind);
  for (const Exercise& exercise : test_support::built_ins()) {
    std::ranges::copy(keys_of(exercise.catalogue), std::back_inserter(keys));
    for (std::size_t index = 0; index < 12; ++index) {
      for (const Block& block :
           exercise.draw(*exercise.inputs->generate(1, index, exercise.catalogue.default_readings())))
        keys.push_back(block.text.key);
    }
  }
  static const text::Pattern cause(R"re("([a-z]+(?:-[a-z]+)+)")re");
  for (const auto& [path, content] : code_in("engine")) {
    for (const text::Match& match : cause.find_all(content)) keys.push_back("input." + match.groups[0]);
  }
  for (const std::string& key : keys) EXPECT_TRUE(english.entries().contains(key)) << key;
}

TEST(Catalogues, AnArgumentIsNeverReadAsABlankOrAsAControlCode) {
  EXPECT_EQ(
      Phrasebook("en")("account.forbidden", {{"file", "{line}\x1b"}, {"line", "3"}, {"construct", "if"}}),
      "{line}\\x1b:3: if");
}

TEST(Docs, TheTableOfMistakesAndThePageOfRulesAreComplete) {
  const Phrasebook english = all_messages("en");
  const std::string mistakes = process::read_file(checkout("docs/reference/mistakes.md"), 1 << 20);
  const std::string rules = process::read_file(checkout("docs/reference/rules.md"), 1 << 20);
  std::set<std::string> rows;
  for (const Exercise& exercise : test_support::built_ins()) {
    const Catalogue& catalogue = exercise.catalogue;
    for (const MistakeInfo& mistake : catalogue.mistakes) {
      const std::string sentence =
          english(catalogue.key("mistake." + mistake.id), {{"one", "X"}, {"other", "Y"}});
      rows.insert("| " + mistake.rule + " | `" + mistake.id + "` | " + sentence + " |");
    }
    for (const RuleInfo& rule : catalogue.rules)
      EXPECT_THAT(rules, testing::HasSubstr("| " + rule.id + " | " + std::to_string(rule.weight)));
  }
  for (const std::string& row : rows) EXPECT_NE(mistakes.find(row), std::string::npos) << row;
  EXPECT_EQ(text::Pattern(R"((?m)^\| [A-Z]\d+ \| `)").find_all(mistakes).size(), rows.size());
}

}  // namespace
}  // namespace gabarito::cli::project_test
