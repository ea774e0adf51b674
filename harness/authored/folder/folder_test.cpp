#include "harness/authored/folder/folder.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "harness/authored/cases/constants.hpp"
#include "harness/authored/cases/text_shrinks.hpp"
#include "harness/authored/folder/sentence.hpp"
#include "harness/authored/folder/tool.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/data/phrasebook.hpp"

namespace gabarito::authored::folder_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FolderOnDisk : public testing::Test {
 protected:
  FolderOnDisk() {
    desk.write("lista 1.média/solution.c",
               "int main() { return x2 < -60 || 1e3 == 'q' || \"fim\"; /* 77 */ }");
    desk.write("lista 1.média/input.spec", "n: int 1..9\r\n");
  }
  Folder read() const { return read_folder(desk.path("lista 1.média/")); }
  std::string refusal(const std::string& name, const std::string& content) const {
    const std::string path = desk.path(desk.write("lista 1.média/" + name, content));
    std::string said;
    try {
      read();
    } catch (const Error& error) {
      said = process::base_name(error.message().arguments.at("where")) + ": " +
             Phrasebook("en")(error.message());
    }
    std::filesystem::remove(path);
    return said;
  }

  test_support::Desk desk;
};

TEST_F(FolderOnDisk, TheDigestFollowsEveryFileThatCountsAndNoOther) {
  std::set<std::string> digests{read().digest};
  for (const char* name : {"solution", "solution.c~", "notes.txt", "wrong/README.md"})
    desk.write("lista 1.média/" + std::string(name), "left behind");
  EXPECT_EQ(read().digest, *digests.begin());
  for (const char* name : {"examples/10.in", "examples/2.in", "examples/2.out", "wrong/a.py", "checker.py",
                           "exercise.toml", "statement.pt.md", "input.spec", "solution.c"}) {
    desk.write("lista 1.média/" + std::string(name), "# 1");
    EXPECT_TRUE(digests.insert(read().digest).second) << name;
  }
  EXPECT_EQ(read().id, "lista-1-media");
  EXPECT_EQ(read().examples.front().path, "examples/2.in");
}

TEST_F(FolderOnDisk, AnAccentThatWasStoredApartIsOneLetterOfTheDescription) {
  desk.write("lista 1.média/input.spec", "nu\u0301mero: /[a\u0303]/\n");
  EXPECT_EQ(read().spec, "n\u00FAmero: /[\u00E3]/\n");
}

TEST_F(FolderOnDisk, ASlipIsNamedWithItsLine) {
  const std::string rule = "[[rules]]\nid = 'a'\ntext = 'A'\npoints = 5\nwhen = 'n > 1'\n";
  EXPECT_EQ(refusal("exercise.toml", rule), "");
  EXPECT_THAT(refusal("exercise.toml", rule + rule), HasSubstr("exercise.toml:7: the id \"a\" is taken"));
  EXPECT_THAT(refusal("exercise.toml", rule + "pionts = 1"), HasSubstr(":6: a rule has no key \"pionts\""));
  EXPECT_THAT(refusal("exercise.toml", "[[rules]]\nid = 'a'"), HasSubstr("lacks the key \"text\""));
  EXPECT_THAT(refusal("exercise.toml", "\nversion = 2"),
              HasSubstr(":2: this exercise is for a newer version"));
  EXPECT_THAT(refusal("exercise.toml", "tolerance = nan"), HasSubstr("tolerance is a number"));
  EXPECT_THAT(refusal("exercise.toml", "forbid = ['do while']"), HasSubstr("single words"));
  EXPECT_THAT(refusal("exercise.toml", "inputs = 'checkers'"), HasSubstr("Keep only one"));
  EXPECT_THAT(refusal("exercise.toml", "[languages.c]\nreads = ['/']"), HasSubstr("outside the sandbox"));
  EXPECT_THAT(refusal("exercise.toml", "title ="), HasSubstr("not valid TOML"));
  EXPECT_THAT(refusal("solution.py", "print(1)"), HasSubstr("solution.c has the same name"));
}

TEST_F(FolderOnDisk, ALinkMayNotLeadOutOfIt) {
  std::filesystem::create_symlink(desk.path(desk.write("private", "text")),
                                  desk.path("lista 1.média/statement.md"));
  EXPECT_THROW(read(), Error);
}

TEST_F(FolderOnDisk, TheSolutionsConstantsAreFound) {
  const Folder folder = read();
  const description::Constants constants = constants_in(project_of(folder, folder.solution));
  EXPECT_THAT(constants.numbers, ElementsAre("60", "-60", "1000"));
  EXPECT_EQ(constants.characters, "q");
  EXPECT_THAT(constants.texts, ElementsAre("fim"));
}

TEST(FirstComment, IsFoundInEachLanguageOfProgramsAndOfPeople) {
  for (const char* source :
       {"#include <stdio.h>\n/* One\n * two. */\n// Not this", "// One\n// two.\n#include <a>\n",
        "#!/usr/bin/env python3\n# One\n# two.\nx = 1 # Not this", "\"\"\"One\ntwo.\"\"\"",
        "program a;\n{ One two. }", "puts(\"// no\"); // One two.", "<?php\n// One two.\n"})
    EXPECT_EQ(first_comment(source), in_any_language("One two.")) << source;
  EXPECT_EQ(first_comment("# en: One\n# two.\n# pt: Um.\n"), (Wording{{"en", "One two."}, {"pt", "Um."}}));
  EXPECT_EQ(first_comment("#include <a>\nint main() {}"), Wording());
}

TEST(TextShrinks, KeepACountInStepWithItsItemsAndAlwaysGetSimpler) {
  const std::string text = "3\n-70 8 abc\nlast line\n";
  std::set<std::string> offered;
  for (const auto& step : text_shrinks(text)) {
    const std::string simpler = *offered.insert(step()).first;
    EXPECT_LT(std::pair(simpler.size(), simpler), std::pair(text.size(), text));
  }
  EXPECT_THAT(offered, testing::IsSupersetOf(
                           {"2\n-70 abc\nlast line\n", "2\n-70 8 abc\n", "3\n-1 8 abc\nlast line\n"}));
}

}  // namespace
}  // namespace gabarito::authored::folder_test
