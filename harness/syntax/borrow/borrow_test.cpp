#include "harness/syntax/borrow/borrow.hpp"

#include <gmock/gmock.h>

#include "harness/syntax/tree_test_support.hpp"

namespace gabarito::syntax::borrow_test {
namespace {

using test_support::Parsed;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::set<std::string> borrowed(const Parsed& own, const Parsed& lent, const Values& own_values = {},
                               const Values& lent_values = {}) {
  std::set<std::string> sources;
  for (const Repair& repair : borrow_repairs({own.tree(), own_values}, {lent.tree(), lent_values}, {}, 3))
    sources.insert(apply_edits(std::string(own.tree().content), repair.edits));
  return sources;
}

TEST(Borrowing, VariablesAreMatchedByTheirValuesAndNotByTheirNames) {
  const Parsed own("a.c", "int main() { int a, b; return a + b; }");
  const Parsed lent("b.c", "int main() { int a, b; return a * a - b; }");
  const Values mine{{{"main", "a"}, {"0 3", "1 4"}}, {{"main", "b"}, {"0 8", "1 9"}}};
  const Values theirs{{{"main", "a"}, {"0 8", "1 9"}}, {{"main", "b"}, {"0 3", "1 4"}}};
  EXPECT_THAT(borrowed(own, lent, mine, theirs), Contains(HasSubstr("return b * b - a;")));
  EXPECT_THAT(borrowed(own, lent, mine, theirs), Not(Contains(HasSubstr("a * a - b"))));
}

TEST(Borrowing, AVariableWithoutAMatchIsWrittenOutOrDeclared) {
  const Parsed own("a.c", "int f(int n) { n--; return n; }");
  const Parsed lent("b.c", "int f(int k) { int old = k * 2; k--; return old; }");
  const std::set<std::string> sources = borrowed(own, lent);
  EXPECT_THAT(sources, Contains("int f(int n) { n--; return (n * 2); }"));
  EXPECT_THAT(sources, Contains("int f(int n) { int old = 0; old = n * 2; n--; return old; }"));
}

TEST(Borrowing, AnExpressionCrossesBetweenPythonAndC) {
  EXPECT_THAT(
      borrowed(Parsed("a.c", "int f(int y) { if (y % 4 == 0) return 1; return 0; }"),
               Parsed("b.py", "def f(a):\n    if a % 4 == 0 and not a // 100 == 3:\n        return 1\n")),
      Contains(HasSubstr("if (y % 4 == 0 && ! (y / 100 == 3))")));
}

TEST(Borrowing, TheRightProgramNeverDoesTheWholeJob) {
  const Parsed own("a.py", "def f(v):\n    r = []\n    for x in v:\n        r = [x]\n    return r\n");
  EXPECT_THAT(borrowed(own, Parsed("b.py", "def f(v):\n    return [x for x in v if x]\n")),
              Not(Contains(HasSubstr("if x]"))));
}

}  // namespace
}  // namespace gabarito::syntax::borrow_test
