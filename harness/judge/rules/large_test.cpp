// The largest cases: when they run, what they cost, and how they shrink.
#include <gmock/gmock.h>

#include <filesystem>

#include "harness/process/cache_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::judge::large_test {
namespace {

using nlohmann::json;
using test_support::checkout;

class LargeCases : public test_support::OwnCache {
 protected:
  LargeCases() {
    desk.write("sum/input.spec", "n: int 1..90000\nv[n]: int -10^9..10^9\n");
    desk.write("sum/solution.c", right);
  }

  /// Two of its 70 cases are large.
  json check(const std::string& code) const {
    return desk.json(
        {"check", "sum", desk.write("a.c", code), "--cases=70", "--no-sanitize", "--time-limit=0.2"});
  }
  std::string changed(const std::string& from, const std::string& to) const {
    EXPECT_THAT(right, testing::HasSubstr(from));
    return text::replace_all(right, from, to);
  }

  const std::string right =
      process::read_file(checkout("corpus/faults/million/exercise/solution.c"), 1 << 20);
};

TEST_F(LargeCases, AreMadeOnceAndGiveTheSameReportFromTheCache) {
  const auto long_files = [&] {
    std::map<std::string, std::uintmax_t> sizes;
    for (const auto& entry : std::filesystem::directory_iterator(desk.path("gabarito/answers"))) {
      if (entry.path().filename().native().find('-') != std::string::npos)
        sizes[entry.path()] = entry.file_size();
    }
    return sizes;
  };
  const json first = check(right);
  EXPECT_EQ(first["verdict"], "accepted");
  EXPECT_EQ(first["cases"], 70);
  const auto kept = long_files();
  EXPECT_EQ(kept.size(), 3U);
  std::filesystem::resize_file(kept.begin()->first, 1000);
  EXPECT_EQ(check(right), first);
  EXPECT_EQ(long_files(), kept);
}

TEST_F(LargeCases, ShrinkToTheCountAtWhichAProgramFails) {
  const json report = check(process::read_file(checkout("corpus/faults/million/short_count.c"), 1 << 20));
  EXPECT_EQ(report["score"], 70);
  EXPECT_THAT(text::from_base64(report["failures"][0]["input_base64"].get<std::string>()),
              testing::StartsWith("65536\n1 1 1 "));
}

TEST_F(LargeCases, AreLeftOutOnceTheyCanCostNothing) {
  const json report = check(changed("s=0", "s=1"));
  EXPECT_EQ(report["rules"]["all-cases"], "failed");
  EXPECT_EQ(report["cases"], 68);
}

TEST_F(LargeCases, StillCostTheirRuleBesideASmallFault) {
  // The test of that rule has small positive values, so only a large case shows this hang.
  const std::string hang = "while(n>50000&&x<0);";
  const json alone = check(changed("s+=x;", "s+=x;" + hang));
  const json beside = check(changed("s+=x;", "s+=x+(x==0);" + hang));
  EXPECT_EQ(alone["rules"]["largest"], "failed");
  EXPECT_EQ(beside["rules"]["largest"], "failed");
  EXPECT_EQ(beside["rules"]["zero"], "failed");
}

TEST_F(LargeCases, OfManyLongLinesPassARightProgramAndFailAWrongOne) {
  const std::string folder = checkout("corpus/faults/big-bounds/");
  const auto report = [&](const std::string& name) {
    return desk.json({"check", folder + "exercise", folder + name, "--cases=50", "--no-sanitize"});
  };
  EXPECT_EQ(report("right.c")["verdict"], "accepted");
  EXPECT_EQ(report("skips_spaces.c")["rules"]["spaces"], "failed");
}

}  // namespace
}  // namespace gabarito::judge::large_test
