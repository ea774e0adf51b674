#include <gmock/gmock.h>

#include "harness/syntax/weave/weave.hpp"
#include "harness/syntax/tree_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::syntax::repairs_test {
namespace {

using test_support::Parsed;

/// The source after each repair of any tier.
std::set<std::string> repaired(const Tree& tree) {
  std::set<std::string> sources;
  for (const Tier tier : {Tier::token, Tier::name, Tier::condition, Tier::statement, Tier::declaration}) {
    for (const Edit& repair : find_repairs(tree, tier, {}))
      sources.insert(apply_edit(std::string(tree.content), repair));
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
      {"a.py", "a = 1\nprint(a / 2)\n", "/", "//"},
      {"a.py", "def play():\n    print(1)\nwhile input():\n    pass\n", "pass", "play()"}};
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

TEST(SourceRepairs, AnEndlessLoopsTestIsReplacedOnlyAfterOtherTestsAreExtended) {
  const Parsed parsed("a.c", "int main() { int a, b; while (1) { if (a == b + 1) break; } }");
  std::map<std::string, int> costs;
  for (const Edit& repair : find_repairs(parsed.tree(), Tier::condition, {}))
    costs[repair.replacement] = repair.cost;
  EXPECT_LT(costs.at("a == b + 1 || a == b - 1"), costs.at("a != 0"));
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
    for (std::size_t cut = 0; cut < whole.content.size(); cut += 11) {
      const Parsed parsed(whole.path, std::string(whole.content).erase(cut, 4));
      const Tree& tree = parsed.tree();
      EXPECT_FALSE(repaired(tree).contains(std::string(tree.content))) << tree.content;
      if (tree.is_python()) continue;
      const std::vector<Edit> repairs = find_repairs(tree, Tier::token, {});
      NumberedRepairs numbered;
      for (const Edit& repair : repairs) numbered.emplace(numbered.size(), &repair);
      std::map<std::size_t, Choice> choices;
      int slots = 0;
      std::vector<const Node*> unset;
      EXPECT_GE(weave_repairs(tree, numbered, choices, slots).size(), tree.content.size());
      EXPECT_GE(weave_watch(tree, 0, unset).size(), tree.content.size());
    }
  }
}

}  // namespace
}  // namespace gabarito::syntax::repairs_test
