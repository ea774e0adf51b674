#include "harness/authored/cases/traits.hpp"

#include <gmock/gmock.h>

#include "harness/data/phrasebook.hpp"

namespace gabarito::authored::traits_test {
namespace {

using description::Description;

std::vector<std::string> said_of(const std::vector<Trait>& traits) {
  static const Phrasebook say("en");
  std::vector<std::string> said;
  for (auto [what, value, is_extent] : traits) {
    if (what.arguments.contains("subject"))
      what.arguments["subject"] = say(what.arguments["subject"], what.arguments);
    said.push_back(say(what) + (value ? ": " + *value : ""));
  }
  return said;
}

std::vector<std::string> said_of(const std::string& spec, const std::string& text) {
  const Description described = Description::parse(spec).value();
  return said_of(traits_by(described)(*as_input(described.read(text).value())));
}

TEST(FolderTraits, UseTheNamesOfTheDescription) {
  EXPECT_THAT(said_of("a: int 0..99, b: int 0..99\n", "49 50\n"),
              testing::AllOf(testing::IsSupersetOf({"a < b", "a is a perfect square", "b is even", "a: 49"}),
                             testing::Not(testing::Contains("a is prime"))));
  EXPECT_THAT(said_of("s: line 0..20\n", "Ab a\n"),
              testing::IsSupersetOf({"s has a space", "s has a capital letter", "the length of s: 4"}));
}

TEST(FolderTraits, AListOfOneIsStillAList) {
  EXPECT_THAT(said_of("n: int 1..9\nv[n]: real -9.0..9.0\n", "1\n-0.5\n"),
              testing::IsSupersetOf({"every v is negative", "some v has a fractional part", "n: 1"}));
}

TEST(FolderTraits, EachHasItsWords) {
  for (const char* spec :
       {"a: int -10^20..10^20, b: int -10^10..10^10, c: int 00..99\nv[1..9]: int -10^10..10^10\n",
        "v[3]: real -2.0..2.0\ns: line 0..9\nrepeat 1..4\n  w: word 1..3\noptional final newline\n"}) {
    const Description described = Description::parse(spec).value();
    for (const auto& traits : {traits_by(described), traits_by(std::nullopt)}) {
      for (std::size_t index = 0; index < 100; ++index) {
        for (const std::string& said : said_of(traits(*as_input(described.generate(1, index)))))
          ASSERT_THAT(said, testing::Not(testing::HasSubstr("trait.")));
      }
    }
  }
}

}  // namespace
}  // namespace gabarito::authored::traits_test
