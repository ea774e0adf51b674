#include <gmock/gmock.h>

#include <algorithm>

#include "harness/source/tokens_test_support.hpp"
#include "harness/syntax/edits/edits.hpp"
#include "harness/syntax/tree_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::syntax::mutants_test {
namespace {

using test_support::Parsed;
using testing::UnorderedElementsAreArray;

TEST(Mutate, MakesTheseMutantsOfEachKindAndNoOthers) {
  using enum Edit::Kind;
  struct MutationCase {
    std::string name, code;
    Edit::Kind kind;
    std::vector<std::string> mutants;
  };
  const std::map<std::string, std::string> frames{
      {"a.c", "int a, b, c, i, n, x, t[9][9]; int main() {\n@\n}"},
      {"a.cpp", "template <class T> struct V {}; V<int>* f(const char*); int main() { @ }"},
      {"a.py", "a = b = c = i = None\n@"},
      {"A.java", "class A { static void f(Object... a) {} public static void main(String[] a) { @ } }"}};
  for (const MutationCase& one : std::vector<MutationCase>{
           {"a.c",
            "x = a < -b; // a + b",
            operation,
            {"x = a <= -b; // a + b", "x = a > -b; // a + b", "x = a < b; // a + b"}},
           {"a.cpp", "V<int> *v = f(\"a+b\"); V<char> *p;", operation, {}},
           {"a.py", "x = a // b or not c", operation, {"x = a // b and not c", "x = a // b or  c"}},
           {"A.java",
            "f(0, 'p', 'b', true, 1.5);",
            constant,
            {"f(1, 'p', 'b', true, 1.5);", "f(0, 'b', 'b', true, 1.5);", "f(0, 'p', 'p', true, 1.5);",
             "f(0, 'p', 'b', false, 1.5);"}},
           {"a.c", "t[i][0];", Edit::Kind::index, {"t[i + 1][0];", "t[i - 1][0];", "t[0][i];"}},
           {"a.py", "x = [i]\ny = t[i:]", Edit::Kind::index, {}},
           {"a.c",
            "if (a || f(b) && c) g();",
            condition,
            {"if (1 == 1) g();", "if (a) g();", "if (f(b) && c) g();", "if (a || c) g();",
             "if (a || f(b)) g();"}},
           {"a.py",
            "if a and b[1:]:\n  f()",
            condition,
            {"if 1 == 1:\n  f()", "if a:\n  f()", "if b[1:]:\n  f()"}},
           {"a.c",
            "int v[2] = {0}; for (i = 0; i < n; i++) if (i) n--; else f();",
            statement,
            {"int v[2] = {0}; for (i = 0; i < n; i++) if (i) ; else f();",
             "int v[2] = {0}; for (i = 0; i < n; i++) if (i) n--; else ;"}},
           {"a.py", "import os\nn = 0\nif n:\n  n = 1", statement, {"import os\nn = 0\nif n:\n  pass"}},
           {"a.c",
            "if (a) {\r\n  f();\r\n  g();\r\n}",
            move,
            {"f();\r\n  if (a) {\r\n  g();\r\n}", "if (a) {\r\n  g();\r\n  f();\r\n}",
             "if (a) {\r\n  f();\r\n  }\r\ng();"}},
           {"a.py",
            "if a:\n\tb()\n\tc()\nd()",
            move,
            {"if a:\n\tc()\n\tb()\nd()", "if a:\n\tb()\nc()\nd()", "if a:\n\tb()\n\tc()\n\td()"}}}) {
    if (!test_support::can_parse(one.name)) continue;
    const std::string& frame = frames.at(one.name);
    const std::string whole = text::replace_all(frame, "@", one.code);
    const Parsed parsed(one.name, whole);
    std::vector<std::string> mutants;
    for (const Edit& edit : find_mutants(parsed.tree())) {
      const std::string edited = apply_edit(whole, edit);
      if (edit.kind == one.kind)
        mutants.push_back(edited.substr(frame.find('@'), edited.size() + 1 - frame.size()));
    }
    EXPECT_THAT(mutants, UnorderedElementsAreArray(one.mutants)) << one.code;
  }
}

TEST(Mutate, ALanguageWithoutATreeGetsThoseOfOperatorsAndConstants) {
  const std::vector<source::test_support::Sample> samples{
      {"javascript", "f(a === -1, Math.max(b), '+') // +"}};
  std::vector<std::string> found;
  for (const Edit& edit :
       find_mutants({"a", samples[0].source, "javascript", source::test_support::Lexer().tokens(samples)[0]}))
    found.push_back(samples[0].source.substr(edit.offset, edit.length) + ">" + edit.replacement);
  EXPECT_THAT(found, testing::ElementsAre("===>!==", "->", "1>2", "1>0", "max>min"));
}

TEST(Mutate, AnEditChangesItsOwnLineAndKeepsTheirNumber) {
  for (const std::string name :
       {"right_all_in_main.c", "right_script.py", "right_class.cpp", "right_java/Main.java"}) {
    if (!test_support::can_parse(name)) continue;
    const Parsed parsed(
        process::base_name(name),
        process::read_file(std::string(GABARITO_SOURCE_DIR) + "/corpus/submissions/checkers/" + name,
                           1 << 20));
    const std::string code(parsed.tree().content);
    const std::vector<Edit> edits = find_mutants(parsed.tree());
    EXPECT_GT(edits.size(), 100U) << name;
    const std::vector<std::string> before = text::split(code, '\n');
    for (const Edit& edit : edits) {
      const std::vector<std::string> after = text::split(apply_edit(code, edit), '\n');
      const auto line = static_cast<std::size_t>(edit.line - 1);
      ASSERT_EQ(after.size(), before.size());
      EXPECT_NE(after.at(line), before.at(line)) << name_of(edit.kind);
    }
  }
}

TEST(Mutate, TheSeedAloneDecidesTheOrder) {
  std::vector<Edit> edits;
  for (int line = 1; line <= 20; ++line) edits.push_back({Edit::Kind::constant, "main", line, 0, 1, "1"});
  EXPECT_EQ(shuffle_edits(edits, 1), shuffle_edits(edits, 1));
  EXPECT_NE(shuffle_edits(edits, 1), shuffle_edits(edits, 2));
  EXPECT_TRUE(std::is_permutation(edits.begin(), edits.end(), shuffle_edits(edits, 1).begin()));
}

}  // namespace
}  // namespace gabarito::syntax::mutants_test
