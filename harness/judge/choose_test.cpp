// Which file is judged, as a user meets it.
#include <gmock/gmock.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::judge::choose_test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

constexpr const char* counter = R"(#include <stdio.h>
int main(void) {
  const char* names[] = {"", "Peao", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};
  int total[7] = {0}, value;
  for (int i = 0; i < 64; i++) { scanf("%d", &value); total[value]++; }
  for (int i = 1; i <= 6; i++) printf("%s: %d\n", names[i], total[i]);
})";
constexpr const char* ide_greeting = "if __name__ == '__main__':\n    print('Hi, PyCharm')\n";

std::string faulty_counter() { return text::replace_all(counter, "i < 64", "i < 56"); }

class Choice : public testing::Test {
 protected:
  json check(const std::vector<process::File>& files, const std::string& exercise = "chess") {
    const std::string folder = "work" + std::to_string(++folders_);
    process::write_files(desk.path(folder), files);
    return desk.json({"check", exercise, folder, "--cases", "12", "--no-sanitize"});
  }

  test_support::Desk desk;

 private:
  int folders_ = 0;
};

TEST_F(Choice, FallsOnTheProgramThatDoesTheExerciseWhateverItsName) {
  const json result = check({{"main.py", ide_greeting},
                             {"xadrez.c", "int main() { syntax error }"},
                             {"final.c.txt", faulty_counter()},
                             {"eslint.config.js", "require('eslint');"},
                             {"relatorio.docx", "PK"}});
  EXPECT_EQ(result["verdict"], "wrong-answer");
  EXPECT_EQ(result["language"], "c");
  EXPECT_EQ(result["judged_files"], json({"final.c.txt"}));
  EXPECT_EQ(result["ignored_files"], json({"eslint.config.js", "main.py", "xadrez.c", "relatorio.docx"}));
}

TEST_F(Choice, IsLeftToAPersonOnlyIfTheResultsDiffer) {
  const json differing = check({{"a.c", counter}, {"a (1).c", faulty_counter()}});
  EXPECT_EQ(differing["verdict"], "unchecked");
  EXPECT_THAT(differing["notes"].dump(), AllOf(HasSubstr("results differ"), HasSubstr("a.c alone: accepted"),
                                               HasSubstr("a (1).c alone: wrong answer")));
  EXPECT_EQ(check({{"a.c", counter}, {"a (1).c", std::string(counter) + "\n"}})["score"], 100);
}

TEST_F(Choice, AmongProgramsThatFailFallsOnTheOneThatWasMeant) {
  const json result = check({{"main.py", ide_greeting}, {"pecas.c", std::string(counter) + "}"}});
  EXPECT_EQ(result["verdict"], "compile-error");
  EXPECT_EQ(result["judged_files"], json({"pecas.c"}));
  EXPECT_EQ(check({{"pecas.py", "x ="}, {"test_pecas.py", "import no_such_library, pecas"}})["verdict"],
            "compile-error");
}

TEST_F(Choice, CostsNoPointWhereTheProgramThatWasMeantMayBeOneThatCannotRunHere) {
  const json beside_library = check({{"old.c", faulty_counter()}, {"xadrez.py", "import no_such_library"}});
  EXPECT_EQ(beside_library["verdict"], "unchecked");
  EXPECT_THAT(beside_library["notes"][0].get<std::string>(), HasSubstr("may be xadrez.py"));
  const json beside_kotlin = check({{"main.py", ide_greeting}, {"Xadrez.kt", std::string(200, 'x')}});
  EXPECT_THAT(beside_kotlin["notes"][0].get<std::string>(), HasSubstr("Xadrez.kt is written in Kotlin"));
}

TEST_F(Choice, TakesPlainTextForSourceOnlyIfItCompiles) {
  EXPECT_EQ(check({{"pecas.txt", counter}})["score"], 100);
  EXPECT_EQ(check({{"LEIAME.txt", "It starts with\n#include <stdio.h>\nint main() {\n"}})["verdict"],
            "unchecked");
}

TEST_F(Choice, CompilesTheEntryPointAloneIfTheOtherSourcesAreOldVersionsOfIt) {
  const json result = check({{"pecas.c", counter}, {"rascunho.c", "void f() { if (1) lost; }"}});
  EXPECT_EQ(result["score"], 100);
  EXPECT_EQ(result["ignored_files"], json({"rascunho.c"}));
}

TEST_F(Choice, IsNamedInTheTerminalAndOnTheStudentsPage) {
  process::write_files(desk.path("class/ana"), {{"main.py", ide_greeting}, {"<b>.c", counter}});
  process::write_files(desk.path("class/bia"), {{"xadrez.docx", "PK"}});
  process::write_files(desk.path("class/caio"), {{"xadrez.pdf", "%PDF"}});
  EXPECT_THAT(desk.gabarito({"check", "chess", "class/ana", "--cases", "3", "--no-sanitize"}).out,
              AllOf(HasSubstr("Judged: <b>.c"), HasSubstr("Not judged: main.py")));
  ASSERT_EQ(
      desk.gabarito({"grade", "chess", "class", "--out", "out", "--cases", "3", "--no-sanitize"}).status, 0);
  EXPECT_THAT(desk.read("out/feedback/ana.html"),
              AllOf(HasSubstr("Judged: &lt;b&gt;.c"), HasSubstr("Not judged: main.py")));
  EXPECT_THAT(desk.read("out/feedback/bia.html"), HasSubstr("only documents or pictures (xadrez.docx)"));
  EXPECT_THAT(desk.read("out/feedback/caio.html"), HasSubstr("only documents or pictures (xadrez.pdf)"));
}

TEST_F(Choice, GivesEachWayToEmptyStdinItsMeaningOnAConsoleIfTheProgramNeedsThat) {
  const std::string code = text::replace_all(
      counter, R"(scanf("%d", &value); total[value]++;)",
      R"(value = getchar(); total[(value - '0') & 7]++; if (i % 8 == 7) { FLUSH; FLUSH; } else getchar();)");
  const std::string flushing =
      text::replace_all(text::replace_all(code, "total[7]", "total[8]"), "FLUSH; FLUSH;",
                        R"(switch (i / 8) {
    case 0: fflush(stdin); fflush(stdin); break;
    case 1: setbuf(stdin, NULL); break;
    case 2: setvbuf(stdin, NULL, _IONBF, 0); break;
    case 3: __fpurge(stdin); break;
    case 4: fseek(stdin, 0, SEEK_END); break;
    case 5: _flushall(); break;
    default: rewind(stdin); })");
  desk.write("a.c", flushing);
  const json result = desk.json({"check", "chess", "a.c", "--cases", "12", "--input", "stdin:lines",
                                 "--reading", "conditionals=allowed"});
  EXPECT_EQ(result["verdict"], "accepted") << result;
  EXPECT_THAT(result["notes"].dump(), HasSubstr("as on a Windows console"));
  const json unneeded = check(
      {{"a.c", text::replace_all(faulty_counter(), "total[value]++;", "total[value]++; fflush(stdin);")}});
  EXPECT_EQ(unneeded["input"], "stdin:lines");
  EXPECT_THAT(unneeded["notes"].dump(), testing::Not(HasSubstr("console")));
}

TEST_F(Choice, LeavesCSharpThatIsTooNewForTheCompilerToAPerson) {
  if (!process::find_program("mcs")) GABARITO_SKIP("the test of newer C#: mono-mcs is not installed");
  const auto with_body = [&](const std::string& body) {
    return check({{"a.cs", "class P {\n  static void Main() {\n" + body + "\n}}"}});
  };
  EXPECT_EQ(with_body("List<int> a = new();")["verdict"], "unchecked");
  const json broken = with_body("int a = b;");
  EXPECT_EQ(broken["verdict"], "compile-error");
  EXPECT_EQ(broken["failures"][0]["line"], 3);
}

}  // namespace
}  // namespace gabarito::judge::choose_test
