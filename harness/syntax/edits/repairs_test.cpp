#include <gmock/gmock.h>

#include "harness/syntax/borrow/borrow.hpp"
#include "harness/syntax/tree_test_support.hpp"
#include "harness/syntax/weave/trace.hpp"
#include "harness/syntax/weave/weave.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::syntax::repairs_test {
namespace {

using test_support::Parsed;

/// The source after each repair of any tier.
std::set<std::string> repaired(const Tree& tree, const Hints& hints = {}) {
  std::set<std::string> sources;
  for (const Tier tier : {Tier::change, Tier::addition, Tier::declaration}) {
    for (const Repair& repair : find_repairs(tree, tier, hints))
      sources.insert(apply_edits(std::string(tree.content), repair.edits));
  }
  return sources;
}

TEST(SourceRepairs, UndoTheSlipsThatPeopleMake) {
  const std::vector<std::array<std::string, 4>> slips{
      {"a.c", "int main() { int a, b; if (a = b) a++; }", "a = b", "a == b"},
      {"a.c", "int main() { int a; while (a < 3); a++; }", "3);", "3)"},
      {"a.c", "int main() { int a; if (a) a++; if (a) a--; }", "+; if", "+; else if"},
      {"a.c", "int main() { int a; scanf(\"%d,%d\", &a, &a); }", "%d,%d", "%d%d"},
      {"a.c", "int main() { int a; scanf(\"%d\", a); }", ", a", ", &a"},
      {"a.c", "int main() { int i, s = 0; s += 0.5; }", ", s", "; double s"},
      {"a.c", "int main() { int i, n; while (1 <= n) i++; }", "1 <=", "i <="},
      {"a.c", "int main() { char v[8]; }", "8", "8 + 1"},
      {"a.c", "int main() { int x, y; if (x < 0) return y; }", "x < 0", "x < 0 || y < 0"},
      {"a.c", "int main() { int x, y; return(x - y); }", "(x", " abs(x"},
      {"a.py", "a = 1\nb = 2\nprint(a - b)\n", "a - b", "b - a"},
      {"a.py", "def f(date):\n    return day\n", "day", "date"},
      {"a.py", "a = 1\nprint(a / 2)\n", "/", "//"},
      {"a.c", "int main() { int c; if (1 <= c <= 9) c++; }", "c <= 9", "c && c <= 9"},
      {"a.c", "int main() { int a, b; a = a + b / 2; }", "a + b", "(a + b)"},
      {"a.c", "int main() { int s; s++; }", "int s", "int s = 0"},
      {"a.c", "int main() { int a, b; if (a < b) a++; if (b < a) b++; if (a < 0) a--; }", "<", "<="},
      {"a.c", "int main() { int a, b, c; c = a * a + a; b++; }", "a * a", "b * b"},
      {"a.c", "int main() { int a, b; scanf(\"%d%d\", a, b); }", ", a, b", ", &a, &b"},
      {"a.py", "def f(v):\n    print(v)\n", "print(v)", "return v"},
      {"a.py",
       "def f(v):\n    for x in v:\n        if x:\n            return 1\n        else:\n            return "
       "0\n",
       "        else:\n            return 0", "    return 0"},
      {"a.py", "def play():\n    print(1)\nwhile input():\n    pass\n", "pass", "play()\n    pass"}};
  for (const auto& [name, source, wrong, right] : slips)
    EXPECT_TRUE(repaired(Parsed(name, source).tree()).contains(text::replace_all(source, wrong, right)))
        << source;
}

TEST(SourceRepairs, CallNoFunctionOfCBeforeItIsDeclared) {
  const std::set<std::string> sources = repaired(
      Parsed("a.c", "void early() {} int main() { int a; a++; } static char late() { return 0; }").tree());
  EXPECT_THAT(sources, testing::Contains(testing::HasSubstr("early(); a++;")));
  EXPECT_THAT(sources, testing::Not(testing::Contains(testing::HasSubstr("late(); a++;"))));
}

// gcc names one use of an unknown variable a build, so a few such repairs would spoil all the others.
TEST(SourceRepairs, UseNoVariableOutsideItsScope) {
  const std::set<std::string> sources = repaired(
      Parsed("a.c", "int main() { int sum = 0; sum++; for (int i = 0; i < 9; i++) { int last = i; } }")
          .tree());
  EXPECT_THAT(sources, testing::Contains(testing::HasSubstr("int last = i; sum = i; }")));
  for (const char* stray : {"{ sum++; int sum", "{ last++; int last", "i++; for", "} i++;", "} last++;"})
    EXPECT_THAT(sources, testing::Not(testing::Contains(testing::HasSubstr(stray)))) << stray;
}

TEST(SourceRepairs, UseNoCounterBesideALoopThatIsABodyWithoutBraces) {
  EXPECT_THAT(
      repaired(
          Parsed("a.c", "int main() { int s = 0; while (s) for (int h = 0; h < 9; h++) s += h; }").tree()),
      testing::Not(testing::Contains(testing::HasSubstr("{ s += h; for"))));
}

TEST(SourceRepairs, AWiderTypeTakesItsFormatsWithIt) {
  EXPECT_THAT(
      repaired(
          Parsed("a.c", R"(int main() { int a; char c; scanf("%c%d", &c, &a); printf("%d", a); })").tree()),
      testing::Contains(
          R"(int main() { long long a; char c; scanf("%c%lld", &c, &a); printf("%lld", a); })"));
}

TEST(SourceRepairs, WhatTheFailingCasesShareBecomesAClauseOrAnEarlyCase) {
  const Parsed parsed("a.py", "def f(n):\n    if n > 9:\n        return 1\n    return 0\n");
  const std::set<std::string> sources =
      repaired(parsed.tree(), {.conditions = {"@ % 400 == 0"}, .result = "7"});
  EXPECT_THAT(sources, testing::Contains(testing::HasSubstr("if n > 9 or n % 400 == 0:")));
  EXPECT_THAT(
      sources,
      testing::Contains(testing::StartsWith("def f(n):\n    if n % 400 == 0:\n        return 7\n    if n")));
}

TEST(SourceRepairs, ASourceWithAPieceCutOutCanBeTakenApartAndWoven) {
  const std::vector<process::File> wholes{
      {"a.cpp",
       "#define TWICE(x) x + x\nstruct A { int x; int f() const { return x; } };\nint main() { int v[2] = "
       "{1, 2}, n; A a;\n"
       "do { switch (n) { case 1: n++; default:; } } while (TWICE(n) < 2);\nfor (auto& e : v) if (e) e--; "
       "else { n = [&] { return n; }(); } }"},
      {"a.py",
       "class A:\n    def f(self, x):\n        if x: return 1\n        else:\n            pass\nfor i, j in "
       "[(1, 2)]:\n    A().f(i)\n"}};
  for (const process::File& whole : wholes) {
    const Parsed right(whole.path, whole.content);
    for (std::size_t cut = 0; cut < whole.content.size(); cut += 11) {
      const Parsed parsed(whole.path, std::string(whole.content).erase(cut, 4));
      const Tree& tree = parsed.tree();
      EXPECT_FALSE(repaired(tree).contains(std::string(tree.content))) << tree.content;
      std::vector<Tap> taps;
      EXPECT_GE(weave_trace(tree, tree.content, Detail::values, true, taps).size(), tree.content.size());
      for (const Repair& repair : borrow_repairs({tree, {}}, {right.tree(), {}}, {}, 2))
        EXPECT_NE(apply_edits(std::string(tree.content), repair.edits), tree.content);
      if (tree.is_python()) continue;
      const std::vector<Repair> repairs = find_repairs(tree, Tier::change, {});
      std::map<std::size_t, Choice> choices;
      int slots = 0;
      std::vector<const Node*> unset;
      EXPECT_GE(weave_repairs(tree, repairs, {}, choices, slots).size(), tree.content.size());
      EXPECT_GE(weave_watch(tree, 0, unset).size(), tree.content.size());
    }
  }
}

}  // namespace
}  // namespace gabarito::syntax::repairs_test
