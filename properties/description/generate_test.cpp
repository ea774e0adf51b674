#include <gmock/gmock.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <numeric>
#include <set>

#include "properties/description/description_test_support.hpp"

namespace gabarito::description::generate_test {
namespace {

using namespace test_support;
using List = std::vector<long long>;
template <class Value>
using Kinds = std::vector<std::pair<std::string, std::function<bool(const Value&)>>>;

/// On each of some seeds, each kind must come up in the first `cases`.
template <class Value>
void expect_early(const std::string& source, std::size_t cases, const Constants& constants,
                  Value (*value_of)(const Description&, const Case&), const Kinds<Value>& kinds) {
  const Description description = described(source);
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    std::vector<Value> values;
    values.reserve(cases);
    for (std::size_t index = 0; index < cases; ++index)
      values.push_back(value_of(description, description.generate(seed, index, constants)));
    for (const auto& [kind, is_of_kind] : kinds)
      EXPECT_TRUE(std::ranges::any_of(values, is_of_kind)) << kind << ", seed " << seed << ": " << source;
  }
}

List list_of(const Description& description, const Case& input) {
  return numbers_of(description, input, "v");
}
std::string text_of(const Description& description, const Case& input) {
  return texts_of(description, input, "s")[0];
}

long long sum_of(const List& list) { return std::accumulate(list.begin(), list.end(), 0LL); }
bool has(const List& list, long long value) { return std::ranges::count(list, value) > 0; }
std::size_t kinds_in(const List& list) { return std::set(list.begin(), list.end()).size(); }
bool is_square(long long value) {
  return value >= 0 && std::pow(std::llround(std::sqrt(value)), 2) == static_cast<double>(value);
}
bool is_prime(long long value) {
  for (long long divisor = 2; divisor * divisor <= value; ++divisor) {
    if (value % divisor == 0) return false;
  }
  return value > 1;
}
bool is_mirrored(const std::string& text) { return std::equal(text.begin(), text.end(), text.rbegin()); }

TEST(DescribedCases, EveryKindOfListComesEarlyOnALineOrInARepeat) {
  constexpr long long top = 1'000'000'000;
  const Kinds<List> kinds{
      {"empty", [](const List& v) { return v.empty(); }},
      {"one", [](const List& v) { return v.size() == 1; }},
      {"most", [](const List& v) { return v.size() == 200; }},
      {"lowest", [](const List& v) { return has(v, -top); }},
      {"highest", [](const List& v) { return has(v, top); }},
      {"above the lowest", [](const List& v) { return has(v, 1 - top); }},
      {"below the highest", [](const List& v) { return has(v, top - 1); }},
      {"equal", [](const List& v) { return v.size() > 2 && kinds_in(v) == 1; }},
      {"negative", [](const List& v) { return kinds_in(v) > 2 && std::ranges::max(v) < 0; }},
      {"sorted", [](const List& v) { return kinds_in(v) > 3 && std::ranges::is_sorted(v); }},
      {"reversed", [](const List& v) { return kinds_in(v) > 3 && std::is_sorted(v.rbegin(), v.rend()); }},
      {"past 32 bits", [](const List& v) { return sum_of(v) > UINT_MAX; }},
      {"a constant", [](const List& v) { return has(v, 86'400); }},
      {"its neighbours", [](const List& v) { return has(v, 86'399) && has(v, 86'401); }},
  };
  for (const char* source : {"n: int 0..200;v[n]: int -10^9..10^9", "repeat 0..200;  v: int -10^9..10^9"})
    expect_early(source, 100, {.numbers = {"86400"}}, list_of, kinds);
}

TEST(DescribedCases, SoDoSpecialAndRelatedNumbers) {
  expect_early<List>("v: int 1..10^9", 200, {.numbers = {"7777", "1234567", "-5", "oops"}}, list_of,
                     {{"square", [](const List& v) { return v[0] > 100 && is_square(v[0]); }},
                      {"prime", [](const List& v) { return v[0] > 1000 && is_prime(v[0]); }},
                      {"each constant", [](const List& v) { return v[0] == 1'234'567; }},
                      {"each neighbour", [](const List& v) { return v[0] == 7776; }}});
  expect_early<List>("v[3]: int 1..10^9", 300, {}, list_of,
                     {{"a sum", [](const List& v) { return v[0] > 50 && v[1] > 1 && v[0] + v[1] == v[2]; }},
                      {"two equal", [](const List& v) { return v[0] > 50 && kinds_in(v) == 2; }}});
}

TEST(DescribedCases, SoDoesEveryKindOfText) {
  using Text = const std::string&;
  const Kinds<std::string> kinds{
      {"empty", [](Text s) { return s.empty(); }},
      {"longest", [](Text s) { return s.size() == 80; }},
      {"mirrored", [](Text s) { return s.size() > 4 && s[0] != s[1] && is_mirrored(s); }},
      {"repeated",
       [](Text s) { return s.size() > 5 && s[0] != s[1] && s.find(s.substr(0, 3), 1) != std::string::npos; }},
      {"a run of spaces", [](Text s) { return s.find("  ", s.find_first_not_of(' ')) != std::string::npos; }},
      {"a space first", [](Text s) { return s.starts_with(' '); }},
      {"the solution's character", [](Text s) { return std::ranges::count(s, '^') > 1; }},
      {"the solution's text", [](Text s) { return s == "the quit command"; }},
  };
  for (const char* source : {"s: line 0..80", "repeat 1..9;  s: line 0..80"})
    expect_early(source, 150, {.characters = "^", .texts = {"the quit command"}}, text_of, kinds);
}

TEST(DescribedCases, TheSmallestComeFirstAndTheLargestOnlyOnRequest) {
  const Description description = described("n: int 1..20000;v[n]: int 0..10^9");
  EXPECT_EQ(description.generate(1, 0).text, "1\n0\n");
  for (std::size_t index = 0; index < 100; ++index)
    EXPECT_LT(description.generate(1, index).text.size(), index < 8 ? 40U : 25'000U);
  EXPECT_EQ(list_of(description, description.largest(1, 0)).size(), 20'000U);
  const List half = list_of(description, description.largest(1, 1, 50));
  EXPECT_EQ(half.size(), 10'000U);
  EXPECT_TRUE(std::is_sorted(half.rbegin(), half.rend()));
}

TEST(DescribedCases, ATightConditionStillGivesManyCases) {
  const std::vector<std::pair<std::string, std::function<bool(const List&)>>> rows{
      {"v[3]: int 0..10^9;where sum(v) == 123456789", [](const List& v) { return sum_of(v) == 123'456'789; }},
      {"repeat 1..50;  v: int -999..999;where sum(v) == 0", [](const List& v) { return sum_of(v) == 0; }},
      {"v: int 1..10^15;where v % 100003 == 17", [](const List& v) { return v[0] % 100'003 == 17; }},
      {"n: int 1..300;v[n]: int 1..n distinct",
       [](const List& v) { return kinds_in(v) == v.size() && std::ranges::max(v) == std::ssize(v); }},
      {"n: int 1..900;v[n]: int 1..30 sorted distinct",
       [](const List& v) { return kinds_in(v) == v.size() && std::ranges::is_sorted(v); }},
  };
  for (const auto& [source, is_legal] : rows) {
    const Description description = described(source);
    std::set<std::string> texts;
    for (std::size_t index = 0; index < 100; ++index) {
      const Case input = description.generate(1, index);
      EXPECT_TRUE(is_legal(list_of(description, input))) << input.text;
      texts.insert(input.text);
    }
    EXPECT_GT(texts.size(), 35U) << source;
  }
}

TEST(DescribedConditions, HoldInAnyRoundAndFunctionsSeeEveryRound) {
  const Description description =
      described(R"(repeat 1..3;  op: "add" | "del", x: int -9..9, s: word 1..5;k: int 0..9)");
  const Case input = description.read(lines("add 4 abc;del -2 aa;4")).value();
  EXPECT_THAT(description.values(input),
              testing::ElementsAre(Named{"op", {"add", "del"}}, Named{"x", {"4", "-2"}},
                                   Named{"s", {"abc", "aa"}}, Named{"k", {"4"}}));
  const std::vector<std::pair<std::string, bool>> rows{{"x < 0", true},
                                                       {R"(op == "add" and x < 0)", false},
                                                       {"x == k", true},
                                                       {"sum(x) == 2", true},
                                                       {"min(x) > -2", false},
                                                       {"len(x) == 2", true},
                                                       {"len(s) == 2 and x > 0", false},
                                                       {R"(count(op, "del") == 0)", false},
                                                       {R"(count(s, "a") == 2)", true},
                                                       {R"("bc" in s)", true},
                                                       {"k not in x", false},
                                                       {"sorted(x)", false},
                                                       {"distinct(x)", true},
                                                       {"first(x) > last(x)", true},
                                                       {"-3 < x <= -2", true},
                                                       {"abs(x) >= 5 or not k == 4", false},
                                                       {"max(k, 7) != 7", false},
                                                       {"x * 0.5 == -1", true}};
  for (const auto& [source, holds] : rows)
    EXPECT_EQ(description.holds(description.condition(source).value(), input), holds) << source;
  EXPECT_EQ(said(description.condition("x < y").error()), "spec.unknown-name 1:5");
}

TEST(DescribedConditions, CasesAreAimedAtRareOnesAndAwayFromThem) {
  const Description description = described(
      "a: int 1..10^9, b: int 1..10^9;n: int 1..500;v[n]: int -10^9..10^9;repeat 0..9;  s: line 0..30");
  for (const char* source : {"a == b", "a * 3 + 7 == b", "sum(v) == 0 and n > 2", "max(v) < 0", "n == 499",
                             "a in v", "s == \"hello\"", "len(s) == 29", "sum(v) > 2^36"}) {
    const Condition condition = description.condition(source).value();
    for (const bool wanted : {true, false}) {
      std::set<std::string> texts;
      for (std::size_t index = 0; index < 20; ++index) {
        const std::optional<Case> input = description.aim(condition, wanted, 1, index);
        ASSERT_TRUE(input) << source;
        EXPECT_EQ(description.holds(condition, description.read(input->text).value()), wanted) << source;
        texts.insert(input->text);
      }
      EXPECT_GT(texts.size(), 15U) << source;
    }
  }
  EXPECT_FALSE(description.aim(description.condition("a < 0").value(), true, 1, 0));
}

struct Shrinking {
  std::string source;
  std::string fails_when;
  std::string smallest;
  std::size_t most_runs;
};

TEST(DescribedShrinking, ReachesTheSmallestCaseInFewRuns) {
  const std::string list = "n: int 1..1000;v[n]: int -10^9..10^9";
  const std::vector<Shrinking> rows{
      {"a: int 1..10^9", "a >= 123456", "123456;", 120},
      {"a: int 1..10^9", "a % 7 == 3", "3;", 40},
      {"a: int 1..10^100", "a >= 10^99", "1" + std::string(99, '0') + ";", 300},
      {"a: int 0..10^9, b: int 0..10^9", "a == b and a > 99", "100 100;", 120},
      {"a: int 0..10^9, b: int 0..10^9", "a + b > 1000", "0 1001;", 200},
      {"x: real -99.99..99.99", "x < -1.5", "-1.51;", 60},
      {list, "max(v) < 0", "1;-1;", 40},
      {list, "777 in v", "1;777;", 60},
      {list, "not sorted(v)", "2;0 -1;", 100},
      {list, "n > 5", "6;0 0 0 0 0 0;", 40},
      {list, "not distinct(v)", "2;0 0;", 60},
      {"n: int 1..50;a[n]: int 0..99;b[n]: int 0..99", "max(b) > 90", "1;0;91;", 60},
      {R"(n: int 1..60;repeat n;  either;    "push", x: int 0..99;  or;    "pop")", "x > 41", "1;push 42;",
       60},
      {"repeat 0..50;  x: int 1..1000;\"0\"", "x == 500", "500;0;", 60},
      {"n: int 1..20, m: int 1..20;repeat n;  row: /[.#]{m}/", "\"#\" in row", "1 1;#;", 40},
      {"s: line 0..80", "\"  \" in s", "  ;", 60},
      {"s: word 1..80, t: word 1..80", "s == t", "a a;", 100},
      {"a: /[0-9]{1,100}/, b: /[0-9]{len(a)}/", "a > b", "1 0;", 100},
  };
  for (const auto& [source, fails_when, smallest, most_runs] : rows) {
    const Description description = described(source);
    const Condition condition = description.condition(fails_when).value();
    for (std::size_t index = 20; index < 45; index += 3) {
      Case failing = description.aim(condition, true, 1, index).value();
      const std::string start = failing.text;
      std::set<std::string> tried;
      for (bool progressed = true; std::exchange(progressed, false);) {
        for (const auto& step : description.shrinks(failing)) {
          const std::optional<Case> simpler = step();
          progressed =
              simpler && tried.insert(simpler->text).second && description.holds(condition, *simpler);
          if (!progressed) continue;
          failing = *simpler;
          break;
        }
      }
      EXPECT_EQ(failing.text, lines(smallest)) << fails_when << " from " << start.substr(0, 80);
      EXPECT_LE(tried.size(), most_runs) << fails_when << " from " << start.substr(0, 80);
    }
  }
}

}  // namespace
}  // namespace gabarito::description::generate_test
