// Each compiler and program here sends itself the signal that would come from outside.
#include <gmock/gmock.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/toolchain/language.hpp"

namespace gabarito::execute::killed_test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Kills : public testing::Test {
 protected:
  Kills() {
    desk.write("class/ana.own", R"(import sys
values = sys.stdin.read().split()
for code, name in enumerate(["Peao", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"], 1):
    print(name, values.count(str(code)))
)");
  }

  /// The options for a language whose compiler is this shell script.
  process::Command with_compiler(process::Command call, const std::string& script) const {
    desk.write("course.toml",
               "[languages.own]\nextensions = ['.own']\nlexer = 'python'\ninterrupted = 'child died'\n"
               "run = ['python3', '{source}/{main}']\nbuild = [['sh', '-c', '" +
                   script + "']]\n");
    call.insert(call.end(), {"--config", "course.toml", "--cases", "2"});
    return call;
  }
  json compiled_by(const std::string& script) const {
    return desk.json(with_compiler({"check", "chess", "class/ana.own"}, script));
  }

  test_support::Desk desk;
};

TEST_F(Kills, ACompilerIsTriedAgain) {
  EXPECT_EQ(compiled_by("test -e tried || { : > tried; kill -KILL $$; }")["verdict"], "accepted");
}

TEST_F(Kills, OfACompilerOrItsChildAreToldFromACompileError) {
  for (const char* script : {"kill -TERM $$", "echo words; exit 143", "exit 1", "echo child died; exit 1"}) {
    const json result = compiled_by(script);
    EXPECT_EQ(result["verdict"], "unchecked") << script;
    EXPECT_THAT(result["notes"].dump(), HasSubstr("sh was killed")) << script;
  }
  EXPECT_EQ(compiled_by("echo line 1 is wrong; exit 1")["verdict"], "compile-error");
}

TEST_F(Kills, LeaveNothingInTheStore) {
  const process::Command grade = with_compiler({"grade", "chess", "class", "--out", "out"}, "kill -KILL $$");
  desk.gabarito(grade);
  EXPECT_EQ(json::parse(desk.read("out/results.json"))["submissions"][0]["verdict"], "unchecked");
  EXPECT_THAT(desk.gabarito(grade).out, HasSubstr("Results from earlier runs: 0"));
}

TEST_F(Kills, OfAProgramAreItsFaultOnlyIfItsSourceSendsSignals) {
  const auto verdict_of = [&](const std::string& code) {
    return desk.json(
        {"check", "checkers", desk.write("a.py", "import os\n" + code), "--cases", "1", "--cold"})["verdict"];
  };
  EXPECT_EQ(verdict_of("getattr(os, 'ki' + 'll')(os.getpid(), 9)"), "unchecked");
  EXPECT_EQ(verdict_of("os.kill(os.getpid(), 9)"), "crash");
}

TEST(KilledChildren, AreToldFromWhatEachCompilerSaysOfThem) {
  const std::vector<std::pair<std::string, std::string>> messages{
      {"c", "gcc: fatal error: Killed signal terminated program cc1\ncompilation terminated.\n"},
      {"cpp", "collect2: fatal error: ld terminated with signal 9 [Killed]\n"},
      {"go", "go build command-line-arguments: /usr/lib/go/pkg/tool/linux_amd64/compile: signal: killed\n"},
      {"rust", "error: linking with `cc` failed: signal: 9 (SIGKILL)\n"},
      {"pascal", "Error: /usr/bin/ppcx64 returned an error exitcode\n"}};
  const std::vector<toolchain::Language> languages = toolchain::load_languages();
  for (const auto& [id, message] : messages) {
    const text::Pattern& pattern = std::ranges::find(languages, id, &toolchain::Language::id)->interrupted;
    EXPECT_TRUE(pattern.is_in(message)) << id;
    EXPECT_FALSE(
        pattern.is_in("a(1,1) Fatal: Syntax error\nError: /usr/bin/ppcx64 returned an error exitcode\n"));
  }
}

}  // namespace
}  // namespace gabarito::execute::killed_test
