#include <gmock/gmock.h>

#include "properties/description/description_test_support.hpp"

namespace gabarito::description::sketch_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using namespace test_support;

std::set<Edge> edges_in(const Description& description, const std::string& text) {
  return description.features(description.read(lines(text)).value()).edges;
}

TEST(Features, AreWhatSetsACaseApart) {
  const Description list = described("n: int 1..6;v[n]: int -9..2000000000");
  EXPECT_THAT(edges_in(list, "3;1 2 3"), IsEmpty());
  EXPECT_THAT(edges_in(list, "1;-9"), UnorderedElementsAre(Edge::fewest, Edge::negative, Edge::bounds));
  EXPECT_THAT(edges_in(list, "6;0 1 2 3 4 4"), UnorderedElementsAre(Edge::most, Edge::zero, Edge::equal));
  EXPECT_THAT(edges_in(list, "2;1999999999 1999999998"), ElementsAre(Edge::wide));
  const Description line = described("s: line 1..80");
  EXPECT_THAT(edges_in(line, "ab cd"), IsEmpty());
  EXPECT_THAT(edges_in(line, "Ab  c1"), UnorderedElementsAre(Edge::capitals, Edge::spaces, Edge::signs));
  EXPECT_THAT(edges_in(described("v[3]: int 0..1"), "0 0 1"), IsEmpty());
}

TEST(Features, OperationsAreChoicesOfWhatToDoAndNotData) {
  EXPECT_TRUE(described(R"(repeat 1..9;  op: "add" | "del", x: int 0..9)").operations().are_commands);
  EXPECT_THAT(described(R"(a: int 0..9, op: "+" | "-", b: int 0..9)").operations().names,
              ElementsAre("+", "-"));
  EXPECT_THAT(described(R"(v[9]: "heads" | "tails")").operations().names, IsEmpty());
  EXPECT_THAT(described(R"(/[0-9]\.(25|75)/)").operations().names, IsEmpty());
}

TEST(Sketch, IsLegalAndOftenHasItsEdgeAlone) {
  const Description description = described("n: int 1..30;v[n]: int -2000000000..2000000000;s: line 1..60");
  for (const Edge edge : {Edge::negative, Edge::zero, Edge::equal, Edge::fewest, Edge::most, Edge::bounds,
                          Edge::wide, Edge::spaces, Edge::capitals, Edge::signs}) {
    int alone = 0;
    for (std::size_t index = 0; index < 100; ++index) {
      const Case made = description.sketch({.edge = edge}, 1, index).value_or(Case());
      ASSERT_TRUE(description.read(made.text)) << made.text;
      alone += description.features(made).edges == std::set{edge} ? 1 : 0;
    }
    EXPECT_GE(alone, 10) << static_cast<int>(edge);
  }
}

TEST(Sketch, HasItsOperationsInOrder) {
  const Description description = described(R"(n: int 1..99;repeat n;  op: "a" | "b" | "c", x: int 0..99)");
  for (std::size_t index = 0; index < 20; ++index) {
    const Case made = description.sketch({.operations = {2, 0}}, 1, index).value_or(Case());
    std::string order;
    for (const std::string& op : texts_of(description, made, "op")) order += op;
    EXPECT_THAT(order, testing::MatchesRegex("c{3,}a{3,}"));
  }
}

}  // namespace
}  // namespace gabarito::description::sketch_test
