// State never passes from one warm case to the next.
#include <gmock/gmock.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/execute/program.hpp"

namespace gabarito::execute::warm_test {
namespace {

toolchain::Project project_of(const std::vector<process::File>& files) {
  return toolchain::make_project({files}, toolchain::load_languages(), "", {});
}

struct Sample {
  std::string name;
  std::vector<process::File> files;
  bool sanitized = false;
};

// Each prints its first line of input, a count kept in each kind of place, and whether it found a file that
// it then writes. It leaves the rest of its input in a buffer.
std::vector<Sample> programs() {
  const process::File c{"main.c", R"(#include <stdio.h>
int global;
int main(void) {
  static int local;
  char line[9];
  scanf("%8s", line);
  printf("%s %d %d %d\n", line, ++global, ++local, fopen("note", "r") != NULL);
  fopen("note", "w");
})"};
  return {{"c", {c}},
          {"sanitized", {c}, true},
          {"cpp", {{"main.cpp", R"(#include <cstdio>
#include <iostream>
struct Counter { int n = 0; Counter() { ++n; } } global;
int main() {
  static int local;
  std::string line;
  std::cin >> line;
  std::cout << line << ' ' << global.n++ << ' ' << ++local << ' ' << (std::fopen("note", "r") != nullptr) << '\n' << std::hex;
  std::fopen("note", "w");
})"}}},
          {"python",
           {{"main.py", R"(import json, os, helper
helper.count += 1
json.count = getattr(json, "count", 0) + 1
print(input(), helper.count, json.count, int(os.path.exists("note")))
open("note", "w")
)"},
            {"helper.py", "count = 0\n"}}},
          {"java", {{"Main.java", R"(import java.util.*;
public class Main {
  static int count;
  public static void main(String[] a) throws Exception {
    Scanner in = new Scanner(System.in);
    int seen = Integer.getInteger("seen", 0) + (Locale.getDefault().equals(Locale.GERMANY) ? 1 : 0);
    System.out.println(in.next() + " " + ++count + " " + (seen + 1) + " " + (new java.io.File("note").createNewFile() ? 0 : 1));
    System.setProperty("seen", "1");
    Locale.setDefault(Locale.GERMANY);
    in.close();
    System.out.close();
  }
})"}}}};
}

class Warm : public testing::TestWithParam<std::tuple<sandbox::Kind, Sample>> {};

TEST_P(Warm, EveryCaseStartsAfresh) {
  const auto& [kind, program] = GetParam();
  const sandbox::Workspace workspace(kind);
  if (sandbox::obstacle(workspace))
    GABARITO_SKIP("the tests of " + std::string(name_of(kind)) + ": it does not work here");
  if (program.name == "java" && !process::find_program("javac"))
    GABARITO_SKIP("the tests of Java: sudo apt install default-jdk-headless");
  Program subject(workspace, project_of(program.files), {.sanitize = program.sanitized});
  ASSERT_TRUE(subject.is_warm());
  for (const std::string word : {"first", "second", "third"}) {
    const sandbox::Run run = subject.run({word + "\nleft over\n"}, {.sanitized = program.sanitized});
    EXPECT_TRUE(run.succeeded()) << run.err;
    EXPECT_EQ(run.out, word + " 1 1 0\n");
  }
}

INSTANTIATE_TEST_SUITE_P(Starts, Warm,
                         testing::Combine(testing::Values(sandbox::Kind::bubblewrap, sandbox::Kind::landlock),
                                          testing::ValuesIn(programs())),
                         [](const testing::TestParamInfo<Warm::ParamType>& named) {
                           return std::get<1>(named.param).name + "_under_" +
                                  std::string(name_of(std::get<0>(named.param)));
                         });

TEST(WarmJava, IsStartedAgainAfterAProgramThatExitsOrHangs) {
  if (!process::find_program("javac"))
    GABARITO_SKIP("the tests of Java: sudo apt install default-jdk-headless");
  const sandbox::Workspace workspace(sandbox::Kind::landlock);
  if (sandbox::obstacle(workspace)) GABARITO_SKIP("the tests of landlock: it does not work here");
  const process::File file{"Any Name.java", R"(public class Main {
  public static void main(String[] a) throws Exception {
    int c = System.in.read();
    System.out.println((char) c);
    if (c == 'e') Runtime.getRuntime().exit(7);
    while (c == 'h') {}
    if (c == 't') throw new IllegalStateException();
  }
})"};
  Program subject(workspace, project_of({file}), {});
  const auto run = [&](const char* input) { return subject.run({input}, {.hurried = true}); };
  EXPECT_EQ(run("e").code, 7);
  EXPECT_EQ(run("a").out, "a\n");
  EXPECT_EQ(run("h").ending, sandbox::Ending::out_of_time);
  EXPECT_THAT(run("t").err, testing::HasSubstr("Main.java:7"));
  EXPECT_EQ(run("b").out, "b\n");
}

TEST(Pace, AHurriedRunLeavesTimeForTheSlowestRunSoFarWheneverThatWas) {
  struct Timed : Runner {
    sandbox::Run run(Feed feed, const sandbox::Limits& /*limits*/) override {
      return {.cpu_us = std::stoi(feed.stdin_text)};
    }
  };
  const sandbox::Workspace unused(sandbox::Kind::none);
  Program program(unused, [] { return std::make_unique<Timed>(); }, {});
  const auto hurried_ms_after = [&](const char* microseconds) {
    program.run({microseconds});
    return program.limits(0, {.hurried = true}).cpu_ms;
  };
  EXPECT_EQ(hurried_ms_after("1000"), 62);
  EXPECT_EQ(hurried_ms_after("100000"), 400);
  EXPECT_EQ(hurried_ms_after("1000"), 400);
  EXPECT_EQ(hurried_ms_after("900000"), 1000);
  const Program brief(unused, [] { return std::make_unique<Timed>(); }, {.time_limit = 0.2});
  EXPECT_EQ(brief.limits(0, {.hurried = true}).cpu_ms, 60);
  EXPECT_EQ(brief.limits(0, {.hurried = true}).idle_ms, 60);
}

}  // namespace
}  // namespace gabarito::execute::warm_test
