// A submission's own branches choose some of its cases, in `check` and in `fuzz`.
#include <gmock/gmock.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::judge::steer_test {
namespace {

/// Wrong only behind two conditions, which the solution does not have.
const std::map<std::string, std::string> locked{{"a.c", R"(#include <stdio.h>
int main(void) {
  int a, b, c;
  scanf("%d %d %d", &a, &b, &c);
  if (a == 73519)
    if (b == 40427) a++;
  printf("%d\n", a + b + c);
})"},
                                                {"a.cpp", R"(#include <iostream>
int main() {
  int a, b, c;
  std::cin >> a >> b >> c;
  if (a == 73519)
    if (b == 40427) a++;
  std::cout << a + b + c << '\n';
})"},
                                                {"a.py", R"(a, b, c = map(int, input().split())
if a == 73519:
    if b == 40427:
        a += 1
print(a + b + c)
)"}};

TEST(Steering, ReachesBranchesThatOnlyTheSubmissionHasWithTheSameReportForAnyJobs) {
  const test_support::Desk desk;
  desk.write("e/input.spec", "a: int 0..99999, b: int 0..99999, c: int 0..99999\n");
  desk.write("e/solution.py", "print(sum(map(int, input().split())))\n");
  for (const auto& [name, source] : locked) {
    desk.write(name, source);
    const auto report = [&, file = name](const char* jobs) {
      return desk.json({"check", "e", file, "--reveal=case", "--no-sanitize", jobs});
    };
    const nlohmann::json one = report("--jobs=1");
    ASSERT_EQ(one["verdict"], "wrong-answer") << name;
    EXPECT_EQ(one["cases"], 1000);
    EXPECT_EQ(text::from_base64(one["failures"][0].value("input_base64", "")), "73519 40427 0\n");
    EXPECT_EQ(report("--jobs=3"), one);
  }
}

TEST(Steering, FuzzChangesCountsAndTakesPython) {
  const test_support::Desk desk;
  desk.write("e/input.spec", "n: int 1..2000\nv[n]: int 0..9\n");
  desk.write("e/solution.py", "input()\nprint(sum(map(int, input().split())))\n");
  desk.write(
      "a.py",
      "n = int(input())\nv = list(map(int, input().split()))\nif n == 137:\n    v[0] += 1\nprint(sum(v))\n");
  ASSERT_EQ(desk.json({"check", "e", "a.py", "--cases=30"})["verdict"], "accepted");
  const nlohmann::json report = desk.json({"fuzz", "e", "a.py", "--cases=30", "--runs=3000", "--seconds=60"});
  ASSERT_EQ(report["verdict"], "wrong-answer");
  EXPECT_THAT(text::from_base64(report["failures"][0].value("input_base64", "")),
              testing::StartsWith("137\n0 0 0"));

  const std::string right = test_support::sample("checkers/right_script.py");
  const nlohmann::json game = desk.json({"fuzz", "checkers", right, "--cases=30", "--runs=100"});
  EXPECT_EQ(game["verdict"], "accepted");
  EXPECT_GT(game["cases"], 60);
}

}  // namespace
}  // namespace gabarito::judge::steer_test
