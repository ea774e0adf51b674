#include <gmock/gmock.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/syntax/tree_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::syntax::tree_test {
namespace {

using test_support::Parsed;
using testing::ElementsAre;
using testing::HasSubstr;

template <class Pick>
std::vector<std::string> texts_of(const Tree& tree, Pick pick) {
  std::vector<std::string> texts;
  for (const Node& node : tree.nodes) {
    if (pick(node)) texts.push_back(tree.text(node));
  }
  return texts;
}

TEST(SyntaxTree, HasTheSameShapeInEachLanguage) {
  for (const auto& [name, code] : std::vector<std::pair<std::string, std::string>>{
           {"a.c", "// é\r\nmain() { int n = 3; while (n > 0) if (n % 2) n -= 1; /* ; */ else f(n, 2); }"},
           {"a.cpp",
            "void f(int, int);\nint main() { int n = 3; while (n > 0) if (n % 2) n -= 1; else f(n, 2); }"},
           {"a.py",
            "\xEF\xBB\xBF"
            "é = n = 3\r\nwhile n > 0:\r\n  if n % 2: n -= 1 # ;\r\n  else:\r\n    f(n, 2)"},
           {"A.java",
            "class A { /* é😀 */ static void f(int a, int b) {} public static void main(String[] a) {\n"
            "int n = 3; while (n > 0) if (n % 2 == 1) n -= 1; else f(n, 2); } }"}}) {
    if (!test_support::can_parse(name)) continue;
    const Parsed parsed(name, code);
    const Tree& tree = parsed.tree();
    SCOPED_TRACE(name);
    EXPECT_TRUE(tree.is_whole);
    const Node& loop = *std::ranges::find(tree.nodes, Kind::loop, &Node::kind);
    const Node& test = *loop.part(Role::condition);
    EXPECT_EQ(tree.line_of(loop), 2);
    EXPECT_EQ(tree.text({test.at, test.at + 1}), ">");
    EXPECT_THAT(tree.text(*test.children[0]->declaration->step()), HasSubstr("n = 3"));
    EXPECT_EQ(test.children[0]->type, tree.is_python() ? "" : "int");
    const std::string end = tree.is_python() ? "" : ";";
    EXPECT_THAT(texts_of(tree, [&](const Node& node) { return node.is_flat() && loop.holds(node); }),
                ElementsAre("n -= 1" + end, "f(n, 2)" + end));
    EXPECT_THAT(texts_of(tree, [](const Node& node) { return node.callee() == "f"; }),
                ElementsAre("f(n, 2)"));
  }
}

TEST(SyntaxTree, KnowsVariablesWithTheirTypesAndScopes) {
  const Parsed parsed("a.cpp", R"(struct Pair { int left; };
typedef unsigned long big;
int f(const char* text) { big a, *b = 0; int grid[2][3];
  for (int k = 0; k < 3; k++) { a * 2 > 1 ? k++ : 0; }
  return a;
}
int main() {})");
  std::vector<std::string> found;
  for (const Node& node : parsed.tree().nodes) {
    if (node.kind == Kind::variable)
      found.push_back(node.type + " " + node.text +
                      (parsed.tree().sees(parsed.tree().content.find("return"), node) ? "" : " gone"));
  }
  EXPECT_THAT(found, ElementsAre("int left gone", "const char * text", "unsigned long a", "unsigned long * b",
                                 "int[2][3] grid", "int k gone"));
}

TEST(SyntaxTree, GivesAMacroOneNodeAndItsArgumentsTheirOwn) {
  const Parsed parsed("a.c", R"(#define EACH(i, n) for (int i = 0; i < n; i++)
#define SWAP(a, b) t = a; a = b; b = t
#define TWICE(x) (x + x)
int main() { int s, t; EACH(k, 3) s = TWICE(k - 1); SWAP(s, t); for (;; s++) ; })");
  const Tree& tree = parsed.tree();
  EXPECT_THAT(texts_of(tree, std::mem_fn(&Node::is_step)),
              ElementsAre("int s, t;", "EACH(k, 3) s = TWICE(k - 1);", "s = TWICE(k - 1);", "SWAP(s, t);",
                          "for (;; s++) ;", ";"));
  EXPECT_THAT(texts_of(tree, [](const Node& node) { return node.kind == Kind::binary && !node.is_expanded; }),
              testing::Each("k - 1"));
  EXPECT_THAT(texts_of(tree, [](const Node& node) { return node.role == Role::step; }), ElementsAre("s++"));
}

TEST(SyntaxTree, ANameOfAnotherFileIsTheProgramsOwn) {
  const Parsed parsed(
      {{"main.c", "#include <stdlib.h>\n#include \"b.h\"\nint main() { return abs(big(1)); }"},
       {"b.h", "int big(int);"},
       {"b.c", "int big(int n) { return n; }"}});
  const Tree& tree = *std::ranges::find(parsed.trees, "main.c", &Tree::path);
  EXPECT_THAT(texts_of(tree, [](const Node& node) { return node.kind == Kind::name && node.is_own; }),
              ElementsAre("big"));
}

TEST(SyntaxTree, SaysWhenCodeWasLeftOut) {
  EXPECT_FALSE(Parsed("a.c", "int main() { int inner() { return 1; } return inner(); }").tree().is_whole);
}

std::string repeated(const std::string& piece, std::size_t count) {
  return text::join(std::vector(count, piece), "");
}

TEST(SyntaxTree, AHugeOrDeepSourceIsRefusedAndStillJudged) {
  const std::string deep = "n = int(input())\nprint(n" + repeated(" + 0", 900) + ")\n";
  const std::string huge = "n = int(input())\n" + repeated("n += 0\n", 30'000) + "print(n)\n";
  const std::string deep_c =
      R"(int main() { int n; scanf("%d", &n); printf("%d\n", n)" + repeated(" + 0", 5000) + "); }";
  gabarito::test_support::Desk desk;
  desk.write("same/solution.py", "print(int(input()))\n");
  desk.write("same/input.spec", "n: int 1..9\n");
  for (const auto& [name, code, reason] : {std::tuple{"a.py", deep, "nested too deeply"},
                                           {"b.py", huge, "more than 200000 bytes"},
                                           {"c.c", deep_c, "nested too deeply"}}) {
    EXPECT_THROW(Parsed(name, code), toolchain::Unclear) << name;
    desk.write(name, code);
    desk.write("same/exercise.toml", "forbid = ['sorted']\n");
    EXPECT_EQ(desk.json({"check", "same", name, "--cases=3", "--no-sanitize"})["verdict"], "accepted")
        << name;
    desk.write("same/exercise.toml", "forbid = ['n']\n");
    EXPECT_THAT(desk.gabarito({"check", "same", name, "--cases=3", "--no-sanitize"}).out, HasSubstr(reason));
  }
}

TEST(SyntaxTree, MalformedOutputIsRefused) {
  const std::string root = R"(["file","",-1,0,2,0,"","",-1,false,false,false])";
  for (const std::string& rows :
       {std::string("[1]"), root + R"(,["name","",1,0,1,0,"","",-1,false,false,false])",
        root + R"(,["name","",0,0,9,0,"","",-1,false,false,false])",
        root + R"(,["name","",0,0,1,0,"","",7,false,false,false])"}) {
    std::vector<Tree> trees;
    trees.emplace_back("a", "ab", Dialect::c);
    EXPECT_ANY_THROW(read_trees(R"({"whole":true,"files":[[)" + rows + "]]}", trees)) << rows;
  }
}

}  // namespace
}  // namespace gabarito::syntax::tree_test
