#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "properties/description/description_test_support.hpp"

namespace gabarito::description::commands_test {
namespace {

/// What a case does to a table.
std::set<std::string> deeds_in(const std::string& text) {
  std::set<std::string> deeds;
  std::set<std::string> held;
  std::set<std::string> removed;
  std::set<std::string> seen;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line);) {
    std::istringstream words(line);
    std::string command;
    std::string key;
    words >> command >> key;
    if (command == "put" && held.insert(key).second && removed.contains(key)) deeds.insert("puts back");
    if (command == "del" && held.erase(key) > 0) {
      removed.insert(key);
      seen.clear();
    }
    if (command == "get" && held.contains(key)) seen.insert(key);
    if (held.size() > 64) deeds.insert("grows past 64");
    if (removed.size() >= 3 && held.size() >= 8 && seen == held) deeds.insert("looks at all after removing");
  }
  if (held.size() >= 8 && text.find("del") == std::string::npos) deeds.insert("leaves a command out");
  return deeds;
}

TEST(Commands, FillDrainAndLookWithEarlierValuesUnderOtherNames) {
  for (const std::string key : {"int -10^9..10^9", "word 8"}) {
    std::string source = "n: int 1..300;repeat n";
    for (const char* head :
         {R"(;  either;    "get", g: )", R"(;  or;    "del", r: )", R"(;  or;    "put", k: )"})
      source.append(head).append(key);
    const Description table = test_support::described(source + ", v: int 0..9");
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
      std::set<std::string> deeds;
      for (std::size_t index = 0; index < 200; ++index)
        deeds.merge(deeds_in(table.generate(seed, index).text));
      EXPECT_THAT(deeds, testing::ElementsAre("grows past 64", "leaves a command out",
                                              "looks at all after removing", "puts back"))
          << key << ", seed " << seed;
    }
  }
}

/// A stack whose commands are numbers, in an order that says nothing.
std::optional<std::string> run_stack(const std::string& input) {
  std::istringstream in(input.substr(input.find('\n')));
  std::vector<int> stack;
  std::string out;
  for (int command = 0, value = 0; in >> command >> value;) {
    if (command == 1) out += std::to_string(stack.empty() ? -1 : stack.back()) + "\n";
    if (command == 2 && !stack.empty()) stack.pop_back();
    if (command == 3) stack.push_back(value);
  }
  return out;
}

TEST(Commands, AreLearnedFromTheSolutionEvenWhenTheyAreNumbers) {
  const Description plain = test_support::described("n: int 1..100;repeat n;  int 1..3, int 0..999");
  const Description taught = plain.taught_by(run_stack);
  EXPECT_FALSE(plain.has_state());
  ASSERT_TRUE(taught.has_state());
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    std::istringstream in(taught.generate(seed, 1).text.substr(4));
    int height = 0;
    int tallest = 0;
    for (int command = 0, value = 0; in >> command >> value; tallest = std::max(tallest, height))
      height += command == 3 ? 1 : command == 2 && height > 0 ? -1 : 0;
    EXPECT_GT(tallest, 16) << seed;
  }
}

TEST(Commands, ThatLeaveNothingBehindGetTheOrdinaryCases) {
  const Description sums =
      test_support::described(R"(n: int 1..100;repeat n;  "add" | "mul", int 0..99, int 0..99)");
  const auto echo = [](const std::string& input) { return std::optional(input.substr(input.find('\n'))); };
  EXPECT_TRUE(sums.has_state());
  EXPECT_EQ(sums.taught_by(echo).generate(1, 0).family, "smallest");
}

TEST(Commands, QuestionsAboutAListHaveItsValues) {
  const Description search =
      test_support::described("n: int 1..500;v[n]: int 0..10^9;m: int 1..500;repeat m;  x: int 0..10^9");
  std::size_t most_found = 0;
  for (std::size_t index = 0; index < 100; ++index) {
    const Case input = search.generate(1, index);
    const std::vector<long long> held = test_support::numbers_of(search, input, "v");
    std::set<long long> found;
    for (const long long asked : test_support::numbers_of(search, input, "x")) {
      if (asked > 1000 && std::ranges::count(held, asked) > 0) found.insert(asked);
    }
    most_found = std::max(most_found, found.size());
  }
  EXPECT_GE(most_found, 12);
}

}  // namespace
}  // namespace gabarito::description::commands_test
