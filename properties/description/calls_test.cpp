#include <gmock/gmock.h>

#include <sstream>

#include "properties/description/description_test_support.hpp"

namespace gabarito::description::calls_test {
namespace {

using test_support::lines;
using test_support::said;

Description calls(const std::string& source) {
  auto parsed = Description::parse_calls(lines(source));
  if (!parsed) throw std::invalid_argument(said(parsed.error()) + " in " + source);
  return *parsed;
}

/// Plays a counter, whose every condition is that it is above zero.
class Counter : public Referee {
 public:
  Answers answer(const Case& /*whole*/, const std::string& asked) const override {
    Answers answers;
    std::istringstream in(asked);
    int count = 0;
    for (std::string line; std::getline(in, line);) {
      count += line == "up()" ? 1 : line == "down()" ? -1 : 0;
      if (!line.starts_with("@where(") || count > 0) continue;
      answers.unmet.insert(std::stoul(line.substr(7)));
      for (int left = std::stoi(line.substr(line.find(',') + 1)); left > 0; --left) std::getline(in, line);
    }
    return answers;
  }
  std::exception_ptr never_met(input::Place /*place*/) const override {
    return std::make_exception_ptr(std::domain_error("never met"));
  }
};

bool stays_above_zero(const Case& made) {
  std::istringstream in(made.text);
  int count = 0;
  for (std::string line; count >= 0 && std::getline(in, line);) count += line == "up()" ? 1 : -1;
  return count >= 0;
}

TEST(Calls, AreWrittenAsInPythonAndReadBack) {
  for (const auto& [source, text] : std::vector<std::pair<std::string, std::string>>{
           {"f(n: int 2..2, v[n]: int 7..7)", "f(n=2, v=[7, 7]);"},
           {R"(p = make("a");p.use(t: ("M", real 1.5..1.5));p.size)",
            R"(p = make("a");p.use(t=("M", 1.5));p.size;)"},
           {"m[1][2]: int 3..3;f(m, x: null, y: true)", "m = [[3, 3]];f(m, x=None, y=True);"},
           {"f(d[1]: (\"k\", int 1..1) as dict)", "f(d=dict([(\"k\", 1)]));"}}) {
    const Description described = calls(source);
    EXPECT_EQ(described.generate(1, 5).text, lines(text));
    EXPECT_TRUE(described.read(lines(text))) << text;
  }
}

TEST(Calls, ABadDescriptionGetsItsLineColumnAndCause) {
  for (const auto& [source, problem] : std::vector<std::pair<std::string, std::string>>{
           {"f();g", "spec.expected-call 2:1"},
           {"f(v[2]: int 0..9 as bag)", "spec.expected-container 1:21"},
           {"f(v[2]: int 0..9 as dict)", "spec.not-pairs 1:21"},
           {"f(x: int 0..9, x: int 0..9)", "spec.name-taken 1:16"},
           {"f(x: g(1))", "spec.call-as-value 1:6"},
           {"where f() / 2 > 0;f()", "spec.not-for-calls 1:11"}}) {
    const auto parsed = Description::parse_calls(lines(source));
    EXPECT_EQ(parsed ? "parsed" : said(parsed.error()), problem) << source;
  }
}

TEST(Calls, KeepTheirPreconditionsHoweverTheyAreMade) {
  const Counter counter;
  const Description described =
      calls("repeat 0..30;  either;    up();  or;    where size() > 0;    down()").with_referee(counter);
  std::size_t with_down = 0;
  for (std::size_t index = 0; index < 60; ++index) {
    const Case made = described.generate(3, index);
    with_down += made.text.find("down") != std::string::npos ? 1U : 0U;
    ASSERT_TRUE(stays_above_zero(made)) << made.text;
    ASSERT_TRUE(stays_above_zero(described.mutate(made, index)));
    for (const auto& step : described.shrinks(made)) ASSERT_TRUE(stays_above_zero(step().value_or(made)));
  }
  EXPECT_GT(with_down, 15U);
  EXPECT_FALSE(described.read(lines("up();down();down();")));
  EXPECT_THROW(calls("where size() > 0;down()").with_referee(counter).generate(1, 0), std::domain_error);
}

}  // namespace
}  // namespace gabarito::description::calls_test
