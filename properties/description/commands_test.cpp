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

}  // namespace
}  // namespace gabarito::description::commands_test
