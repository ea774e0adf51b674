// Edges, dates, names and grids, each held to a definition that is written here.
#include <gmock/gmock.h>

#include <regex>
#include <sstream>

#include "properties/description/description_test_support.hpp"

namespace gabarito::description::structures_test {
namespace {

using test_support::described;
using Holds = std::function<bool(const std::string&)>;

Case smallest(const Description& description, Case failing, const Holds& fails) {
  for (bool progressed = true; std::exchange(progressed, false);) {
    for (const auto& step : description.shrinks(failing)) {
      const std::optional<Case> simpler = step();
      if (!simpler || !fails(simpler->text)) continue;
      failing = *simpler;
      progressed = true;
      break;
    }
  }
  return failing;
}

/// However a case is made, it is legal and is read back. Returns those that were generated.
std::vector<Case> expect_legal(const Description& description, const Holds& is_legal,
                               std::size_t count = 80) {
  const auto check = [&](const Case& input) {
    EXPECT_TRUE(is_legal(input.text)) << input.text;
    const auto again = description.read(input.text);
    EXPECT_TRUE(again && again->text == input.text) << input.text;
  };
  std::vector<Case> cases;
  for (std::size_t index = 0; index < count; ++index) {
    const Case& input = cases.emplace_back(description.generate(3, index));
    check(input);
    check(description.mutate(input, index));
    const auto steps = description.shrinks(input);
    for (std::size_t step = index % 7; step < steps.size(); step += 1 + steps.size() / 8) {
      if (const std::optional<Case> simpler = steps[step]()) check(*simpler);
    }
  }
  check(description.largest(3, 0));
  return cases;
}

struct Drawn {
  std::size_t size = 0;
  std::vector<std::pair<std::size_t, std::size_t>> edges{};

  explicit Drawn(const std::string& text) {
    std::istringstream in(text);
    std::size_t count = 0;
    in >> size >> count;
    for (std::size_t from = 0, to = 0; count-- > 0 && in >> from >> to;) edges.emplace_back(from - 1, to - 1);
  }

  /// Whether the edges but one lead from a vertex to another.
  bool leads(std::size_t from, std::size_t to, bool is_directed, std::size_t skipped = SIZE_MAX) const {
    std::set<std::size_t> reached{from};
    for (std::size_t known = 0; std::exchange(known, reached.size()) != reached.size();) {
      for (std::size_t index = 0; index < edges.size(); ++index) {
        if (index != skipped && reached.contains(edges[index].first)) reached.insert(edges[index].second);
        if (index != skipped && !is_directed && reached.contains(edges[index].second))
          reached.insert(edges[index].first);
      }
    }
    return reached.contains(to);
  }

  bool is(const std::string& words) const {
    const auto has = [&](const char* word) { return words.find(word) != std::string::npos; };
    for (std::size_t index = 0; index < edges.size(); ++index) {
      const auto [from, to] = edges[index];
      const auto twins = std::ranges::count(edges, edges[index]) +
                         (has("directed") ? 0 : std::ranges::count(edges, std::pair(to, from)));
      if (from >= size || to >= size || (has("simple") && (from == to || twins > 1))) return false;
      if ((has("acyclic") || has("tree")) && leads(to, from, has("directed"), index)) return false;
    }
    for (std::size_t vertex = 0; vertex < size && (has("connected") || has("tree")); ++vertex) {
      if (!leads(0, vertex, has("directed"))) return false;
    }
    return !has("tree") || edges.size() + 1 == size;
  }

  std::size_t degree() const {
    std::vector<std::size_t> degrees(size);
    for (const auto& [from, to] : edges) {
      ++degrees[from];
      ++degrees[to];
    }
    return std::ranges::max(degrees);
  }
};

Description graph_of(const std::string& words) {
  return described("n: int 1..12, m: int 0..30;repeat m;  edge 1..n " + words);
}

TEST(Edges, MakeTheirGraphUnderEveryCombinationOfWordsAndNoOtherIsRead) {
  const Description any = graph_of("");
  const std::array all{"tree ", "connected ", "simple ", "acyclic ", "directed "};
  for (unsigned chosen = 0; chosen < 32; ++chosen) {
    std::string words;
    for (std::size_t word = 0; word < all.size(); ++word)
      words += (chosen >> word & 1U) != 0 ? all.at(word) : "";
    SCOPED_TRACE(words);
    const Description graph = graph_of(words);
    expect_legal(graph, [&](const std::string& text) { return Drawn(text).is(words); }, 40);
    for (std::size_t index = 0; index < 60; ++index) {
      const std::string text = any.generate(5, index).text;
      EXPECT_EQ(graph.read(text).has_value(), Drawn(text).is(words)) << text;
    }
  }
}

TEST(Edges, HaveTheShapesThatBreakPrograms) {
  std::set<std::string> shapes;
  const Description graph = graph_of("connected simple");
  for (std::size_t index = 0; index < 300; ++index) {
    const Drawn drawn(graph.generate(1, index).text);
    const bool is_tree = drawn.edges.size() + 1 == drawn.size;
    if (drawn.size == 1) shapes.insert("one vertex");
    if (drawn.size < 5) continue;
    if (drawn.degree() == 2) shapes.insert(is_tree ? "path" : "cycle");
    if (is_tree && drawn.degree() + 1 == drawn.size) shapes.insert("star");
    if (drawn.edges.size() > 2 * drawn.size) shapes.insert("dense");
  }
  EXPECT_THAT(shapes, testing::ElementsAre("cycle", "dense", "one vertex", "path", "star"));
}

TEST(Edges, ShrinkToTheSmallestGraphThatFails) {
  for (std::size_t index = 0; index < 6; ++index) {
    const Description tree = graph_of("tree");
    const Holds has_fork = [](const std::string& text) { return Drawn(text).degree() > 2; };
    if (const Case large = tree.largest(1, index); has_fork(large.text)) {
      EXPECT_EQ(Drawn(smallest(tree, large, has_fork).text).size, 4);
    }
    const Description graph = graph_of("connected simple");
    const Holds has_cycle = [](const std::string& text) { return !Drawn(text).is("acyclic"); };
    EXPECT_THAT(smallest(graph, graph.largest(1, index), has_cycle).text, testing::StartsWith("3 3\n"));
  }
}

TEST(Edges, AreTuplesOrTwoArgumentsInCalls) {
  const auto calls = Description::parse_calls(
      "f(n: int 2..2, e[n-1]: (edge 1..n tree directed, int 5..5))\n"
      "repeat 1\n  link(edge 0..1 tree directed)\n");
  ASSERT_TRUE(calls) << calls.error().cause;
  EXPECT_EQ(calls->generate(1, 9).text, "f(n=2, e=[(1, 2, 5)])\nlink(0, 1)\n");
  EXPECT_EQ(calls->calls()[1].arguments.size(), 2);
  EXPECT_TRUE(Description::parse_calls("name = make()\ndate = make()\nf(name, date)\n"));
}

TEST(Dates, ExistAndHaveTheEndsOfMonthsAndLeapDays) {
  const Description dates =
      described(R"(a: date 1900..2100 "dd/mm/yyyy", b: date 1900..2100 "yyyy m d";where a <= b)");
  std::set<std::string> seen;
  const std::regex form(R"((\d\d)/(\d\d)/(\d{4}) (\d{4}) ([1-9]\d?) ([1-9]\d?)\n)");
  const auto is_legal = [&](const std::string& text) {
    std::smatch parts;
    if (!std::regex_match(text, parts, form)) return false;
    const auto day = [&](std::size_t year, std::size_t month, std::size_t number) {
      return std::chrono::year(std::stoi(parts[year])) / std::stoi(parts[month]) / std::stoi(parts[number]);
    };
    return day(3, 2, 1).ok() && day(4, 5, 6).ok() && day(3, 2, 1) <= day(4, 5, 6) && parts[3] >= "1900" &&
           parts[4] <= "2100";
  };
  for (const Case& input : expect_legal(dates, is_legal, 150))
    seen.insert({input.text.substr(0, 5), input.text.substr(0, 10)});
  EXPECT_THAT(seen, testing::IsSupersetOf({"29/02", "28/02", "31/12", "01/03", "01/01/1900", "31/12/2100"}));
  for (const char* text :
       {"29/02/1900 2000 1 1", "31/04/2000 2001 1 1", "1/1/2000 2001 1 1", "01/01/1899 2001 1 1"})
    EXPECT_FALSE(dates.read(text)) << text;
}

TEST(Names, HaveSpacesInsideAndAccentsAndFitTheirBytes) {
  const Description people = described("repeat 1..3;  name: name 2..20, int 0..9");
  const std::regex form(R"((([A-Z]|\xC3[\x80-\x9E])[^ \n0-9]*( [^ \n0-9]+)* \d\n)+)");
  const auto is_legal = [&](const std::string& text) {
    std::istringstream in(text);
    for (std::string line; std::getline(in, line);) {
      if (line.size() > 22 || !std::regex_match(line + "\n", form)) return false;
    }
    return true;
  };
  std::string all;
  for (const Case& input : expect_legal(people, is_legal)) all += input.text;
  EXPECT_THAT(all, testing::AllOf(testing::HasSubstr("é"), testing::HasSubstr(" de ")));
  EXPECT_TRUE(people.read("Inês D'Ávila-Sá 3\n"));
  for (const char* text : {"ana 3", "A 3", "Ana 2 3", "Ana Maria de Souza e Silva 3"})
    EXPECT_FALSE(people.read(text)) << text;
}

TEST(Grids, HaveEachMarkAsOftenAsTheySayAndAnywhere) {
  for (const std::string row : {"row: /[.#SE]{m}/", R"(row[m]: "." | "#" | "S" | "E")"}) {
    const Description mazes = described("repeat 1..2;  n: int 1..30, m: int 1..30;  repeat n;    " + row +
                                        R"(;  where count(row, "S") == 1 and count(row, "E") == 2;  "end")");
    const auto is_legal = [](const std::string& text) {
      for (std::size_t from = 0, end = 0; (end = text.find("end", from)) != std::string::npos;
           from = end + 1) {
        const std::string maze = text.substr(from, end - from);
        if (std::ranges::count(maze, 'S') != 1 || std::ranges::count(maze, 'E') != 2) return false;
      }
      return true;
    };
    std::size_t late = 0;
    for (const Case& input : expect_legal(mazes, is_legal))
      late += 2 * input.text.find('S') > input.text.find("end") ? 1U : 0U;
    EXPECT_GT(late, 20);
    EXPECT_FALSE(mazes.read("1 3\n.EE\nend\n"));
  }
}

TEST(Structures, ThatCannotBeMadeAreRefusedWithTheCause) {
  for (const auto& [source, cause] : std::vector<std::pair<std::string, std::string>>{
           {"edge 1..5 tree", "spec.edge-alone"},
           {"repeat 7;  edge 1..5 tree", "spec.edge-count"},
           {"repeat 3;  k: int 2..5;  edge 1..k", "spec.edge-bounds"},
           {"repeat 4;  either;    edge 1..5 tree;  or;    \"x\"", "spec.edge-optional"},
           {"repeat 4;  edge 1..10^9", "spec.many-vertices"},
           {"date 1900..2000 \"dd/mm\"", "spec.bad-layout"},
           {"date 1900..2000 \"dmyyyy\"", "spec.bad-layout"},
           {"date 2000..1900", "spec.bad-years"}}) {
    const auto parsed = Description::parse(test_support::lines(source));
    EXPECT_EQ(parsed ? "" : parsed.error().cause, cause) << source;
  }
}

}  // namespace
}  // namespace gabarito::description::structures_test
