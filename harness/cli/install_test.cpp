#include <gmock/gmock.h>

#include <filesystem>

#include "harness/cli/options.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::cli::install_test {
namespace {

using test_support::checkout;
using test_support::Desk;
using test_support::sample;
using testing::HasSubstr;

std::string build_folder() { return std::filesystem::path(GABARITO_PROGRAM).parent_path().parent_path(); }

class Install : public testing::Test {
 protected:
  void SetUp() override {
    if (process::read_file(build_folder() + "/CMakeCache.txt", 1 << 20).find("GABARITO_SANITIZE:BOOL=ON") !=
        std::string::npos)
      GABARITO_SKIP("a build with sanitizers is not for installing");
  }

  /// What a command printed. Throws if it failed.
  std::string succeed(const process::Command& command) const {
    const process::Captured said = desk.run(command);
    if (said.status != 0) throw std::runtime_error(process::shell_line(command) + "\n" + said.out + said.err);
    return said.out;
  }

  void install(const std::string& component) const {
    succeed(
        {"cmake", "--install", build_folder(), "--prefix", desk.path("a prefix"), "--component", component});
  }

  /// The command with an empty folder in place of the checkout, where this machine allows that.
  process::Command away(process::Command command) const {
    const process::Command hiding{"bwrap", "--dev-bind", "/", "/", "--tmpfs", checkout(""), "--"};
    if (desk.shell(process::shell_line(hiding) + " true").status == 0)
      command.insert(command.begin(), hiding.begin(), hiding.end());
    return command;
  }

  void expect_example_works(const std::string& folder) const {
    std::filesystem::remove_all(desk.path("course"));
    succeed(away({"cmake", "-S", folder, "-B", "course", "-G", "Ninja",
                  "-DCMAKE_PREFIX_PATH=" + desk.path("a prefix")}));
    succeed(away({"cmake", "--build", "course"}));
    const process::Captured right = desk.run({"RC_PARAMS=seed=1", "course/course_test"});
    EXPECT_EQ(right.status, 0);
    EXPECT_THAT(right.err, HasSubstr("OK, passed 100 tests"));
    const process::Captured faulty = desk.run({"RC_PARAMS=seed=1", "course/course_test", "--faulty"});
    EXPECT_EQ(faulty.status, 1);
    EXPECT_THAT(faulty.err, HasSubstr("0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 1\n"));
  }

  void expect_it_judges(const std::string& program) const {
    std::filesystem::create_directory(desk.path("class"));
    std::filesystem::copy(sample("checkers/backward_capture.c"), desk.path("class/damas.c"));
    const process::Captured said =
        desk.run(away({program, "check", "checkers", "class/damas.c", "--cases", "50", "--no-sanitize"}));
    EXPECT_EQ(said.status, 1) << said.err;
    EXPECT_THAT(said.out, HasSubstr("It lets a man capture backward."));
    succeed(
        away({program, "grade", "checkers", "class", "--out", "grades", "--cases", "50", "--no-sanitize"}));
    EXPECT_THAT(desk.read("grades/results.json"), HasSubstr("man-captures-backward"));
    const process::Captured fuzzed =
        desk.run(away({program, "fuzz", "checkers", "class/damas.c", "--seconds", "1"}));
    if (fuzzed.status == 3) GABARITO_SKIP("fuzzing with the installed program: " + fuzzed.err);
    EXPECT_THAT(fuzzed.out, HasSubstr("wrong answer")) << fuzzed.err;
  }

  /// What bash offers for the last of these words.
  std::vector<std::string> completions(const std::string& words) const {
    const std::string script =
        "source 'a prefix/share/bash-completion/completions/gabarito'; COMP_WORDS=(gabarito " + words +
        R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _gabarito; echo "${COMPREPLY[*]}")";
    return text::split(text::trim(succeed({"bash", "-c", script})), ' ');
  }

  Desk desk;
};

TEST_F(Install, TheProgramWorksAloneAndItsManualListsEveryCommandAndOption) {
  install("program");
  expect_it_judges("a prefix/bin/gabarito");

  for (const std::string folder : {"man1", "pt_BR/man1"}) {
    const std::string page =
        text::replace_all(succeed({"zcat", "a prefix/share/man/" + folder + "/gabarito.1.gz"}), "\\-", "-");
    for (const Command& command : commands()) {
      const std::size_t start = page.find(".SS \\&gabarito " + command.name + " ");
      ASSERT_NE(start, std::string::npos) << command.name;
      const std::string section = page.substr(start, page.find("\n.EX", start) - start);
      const std::vector<std::string> offered = completions(command.name + " --");
      for (const std::string& option : command.options) {
        EXPECT_THAT(section, HasSubstr("\\&--" + option.substr(0, option.find('='))));
        EXPECT_THAT(offered, testing::Contains("--" + option.substr(0, option.find('='))));
      }
    }
  }
  using Words = std::vector<std::string>;
  EXPECT_EQ(completions("''").size(), commands().size());
  EXPECT_EQ(completions("--lang pt ex"), Words{"export"});
  EXPECT_EQ(completions("check --seed 3 d"), (Words{"damas", "diagonal6"}));
  EXPECT_EQ(completions("check --reading axes = col-row xa"), Words{"xadrez"});
  EXPECT_EQ(completions("check chess --format j"), (Words{"json", "junit"}));
  EXPECT_EQ(completions("export chess --to = v"), Words{"vpl"});
  EXPECT_EQ(completions("check chess class/"), Words{"class/damas.c"});
}

TEST_F(Install, TheDebWorksAloneAndHoldsNoSolution) {
  if (!process::find_program("dpkg-shlibdeps") || !process::find_program("file"))
    GABARITO_SKIP("making a .deb needs dpkg-dev and file");
  succeed({"cpack", "--config", build_folder() + "/CPackConfig.cmake", "-B", desk.path("made")});
  succeed({"sh", "-c", "mv made/gabarito_*.deb g.deb && dpkg-deb -x g.deb root"});
  EXPECT_THAT(succeed({"dpkg-deb", "-f", "g.deb", "Depends"}),
              testing::AllOf(HasSubstr("bubblewrap"), HasSubstr("python3-pygments"), HasSubstr("libfmt")));

  const std::vector<std::string> files = text::split(succeed({"find", "root", "!", "-type", "d"}), '\n');
  EXPECT_THAT(files, testing::IsSupersetOf({"root/usr/share/man/man1/gabarito.1.gz",
                                            "root/usr/share/bash-completion/completions/gabarito",
                                            "root/usr/share/doc/gabarito/docs/reference/export.md"}));
  EXPECT_THAT(files, testing::Each(testing::ContainsRegex(
                         "(/gabarito|\\.(gz|md|png|service|svg))$|/share/gabarito/exercises/")));
  EXPECT_THAT(files, testing::Each(testing::Not(HasSubstr("exercises/checkers"))));
  EXPECT_THAT(desk.read("root/usr/lib/systemd/system/gabarito.service"),
              testing::AllOf(HasSubstr("\nUser=gabarito\n"), HasSubstr("\nWants=network-online.target\n"),
                             HasSubstr("\nAfter=network-online.target\n")));
  EXPECT_THAT(succeed({"dpkg-deb", "--info", "g.deb", "postinst"}), HasSubstr("useradd --system"));
  EXPECT_THAT(succeed({"root/usr/bin/gabarito", "new", "copy", "--starter", "stack"}),
              HasSubstr("solution.py"));
  // Nor is a model solution built into the program, or quoted in the manual.
  const std::string long_lines = "cat " + process::shell_line({checkout("reference")}) +
                                 "/*/solution.cpp | grep -E '.{60,};$' > lines && test -s lines";
  succeed({"sh", "-c", long_lines});
  EXPECT_EQ(desk.run({"grep", "-rlFf", "lines", "root"}).out, "");
  expect_it_judges("root/usr/bin/gabarito");
}

TEST_F(Install, ACourseBuildsItsOwnPropertyTestOnThePackage) {
  install("development");
  // The example of a released version must go on working.
  const std::string todays = "a prefix/share/doc/gabarito/docs/examples/course-test";
  std::filesystem::copy(checkout("corpus/released/0.1.0/course-test"), desk.path("released"));
  expect_example_works("released");
  if (desk.run({"diff", "-r", "released", todays}).status != 0) expect_example_works(todays);
}

}  // namespace
}  // namespace gabarito::cli::install_test
