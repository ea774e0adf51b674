// Given files, leaks, requirements, arguments and files. The samples are model-written.
#include <gmock/gmock.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::framing_test {
namespace {

using nlohmann::json;
using test_support::checkout;
using testing::HasSubstr;

class Framed : public testing::Test {
 protected:
  json check(const std::string& path, const std::string& exercise = "e") const {
    return desk.json({"check", exercise, path, "--cases=30", "--reveal=line"});
  }
  std::string verdict(const std::string& name, const std::string& source,
                      const std::string& exercise = "e") const {
    return desk.json({"check", exercise, desk.write("one/" + name, source), "--cases=30"})["verdict"];
  }

  void write_box() const {
    desk.write("e/input.spec", "n: int 1..20\nv[n]: int 0..99\n");
    desk.write("e/given/box.h", "void put(int x);\nint total(void);\nvoid clear(void);\n");
    desk.write("e/given/main.c",
               "#include <stdio.h>\n#include \"box.h\"\nint main(void) {\n  int n, x;\n"
               "  for (scanf(\"%d\", &n); n--; put(x)) scanf(\"%d\", &x);\n  printf(\"%d\\n\", total());\n  "
               "clear();\n}\n");
    desk.write("e/solution.c",
               box + "void clear(void) { while (top) { N *n = top; top = n->next; free(n); } }\n");
  }

  test_support::Desk desk;
  const std::string box =
      "#include <stdlib.h>\ntypedef struct N { int x; struct N *next; } N;\nstatic N *top;\n"
      "void put(int x) { N *n = malloc(sizeof *n); n->x = x; n->next = top; top = n; }\n"
      "int total(void) { int s = 0; for (N *n = top; n; n = n->next) s += n->x; return s; }\n";
};

TEST_F(Framed, AGivenMainRunsAModuleAndReplacesAStudentsOwn) {
  write_box();
  EXPECT_EQ(verdict("box.c", desk.read("e/solution.c")), "accepted");
  desk.write("own/box.c", "/* empty */\n");
  desk.write("own/main.c",
             "#include <stdio.h>\nint main(void) { int x, s = 0; scanf(\"%d\", &x); while (scanf(\"%d\", &x) "
             "== 1) s += x; printf(\"%d\\n\", s); }\n");
  const json own = check("own");
  EXPECT_EQ(own["score"], 0);
  EXPECT_THAT(own["notes"].dump(), HasSubstr("in place of your 1 copy: main.c"));
}

TEST_F(Framed, AGivenScriptImportsTheStudentsFileUnderTheSolutionsName) {
  desk.write("main.py", "from conta import dobro\nprint(dobro(int(input())))\n");
  desk.write("conta.py", "def dobro(x):\n    return 2 * x\n");
  ASSERT_EQ(desk.gabarito({"new", "e", "--solution", "conta.py", "--given", "main.py"}).status, 0);
  EXPECT_EQ(verdict("main.py", "def dobro(x):\n    return x + x\n"), "accepted");
  EXPECT_EQ(verdict("main.py", "def dobro(x):\n    return x * x\n"), "wrong-answer");
}

TEST_F(Framed, ALeakIsNotedChargedOrIgnoredWithTheLineThatAllocated) {
  write_box();
  const std::string leaky = desk.write("leaky.c", box + "void clear(void) { top = 0; }\n");
  const json noted = check(leaky);
  EXPECT_EQ(noted["score"], 100);
  EXPECT_EQ(noted["advice"].at(0)["verdict"], "memory-leak");
  EXPECT_EQ(noted["advice"].at(0)["line"], 4);
  desk.write("e/exercise.toml", "leaks = \"ignore\"\n");
  EXPECT_EQ(check(leaky)["advice"], json::array());
  desk.write("e/exercise.toml", "leaks = \"charge\"\n");
  const json charged = check(leaky);
  EXPECT_EQ(charged["verdict"], "memory-leak");
  EXPECT_EQ(charged["score"], 90);
  EXPECT_EQ(verdict("held.c", box + "void clear(void) {}\n"), "memory-leak");
  // Nobody is charged for what the solution does too.
  desk.write("e/solution.c", desk.read(leaky));
  EXPECT_EQ(check(leaky)["verdict"], "accepted");
  EXPECT_THAT(desk.gabarito({"verify", "e", "--cases=10"}).out, HasSubstr("the solution itself leaves"));
}

TEST_F(Framed, RecursionIsJudgedByTheRunAndNotByTheWords) {
  desk.write("e/calls.spec", "sum(n: int 0..20)\n");
  desk.write("e/exercise.toml", "require = [\"recursion\"]\n");
  desk.write("e/solution.c", "int sum(int n) { return n ? n + sum(n - 1) : 0; }\n");
  EXPECT_EQ(verdict("m.c",
                    "static int add(int n, int s) { return n ? add(n - 1, s + n) : s; }\nint sum(int n) { "
                    "return add(n, 0); }\n"),
            "accepted");
  EXPECT_EQ(verdict("m.c", "int sum(int n) { return n < 0 ? sum(-n) : n * (n + 1) / 2; }\n"),
            "forbidden-construct");
  EXPECT_EQ(verdict("m.c", "int sum(int n) { return n ? n * (n + 1) / 2 + sum(0) : 0; }\n"),
            "forbidden-construct");
  const std::string power = checkout("corpus/exercises/recursive-power");
  EXPECT_EQ(verdict("m.py", "potencia = lambda b, e: b * potencia(b, e - 1) if e else 1\n", power),
            "accepted");
  EXPECT_EQ(verdict("m.py", "import math\ndef potencia(b, e):\n    return math.prod([b] * e)\n", power),
            "forbidden-construct");
}

TEST_F(Framed, ForbidKnowsLoopsGlobalsAndLibraries) {
  desk.write("e/calls.spec", "size(s: word 0..9)\n");
  desk.write("e/exercise.toml", "forbid = [\"loop\", \"global\", \"string.h\"]\n");
  const std::string right = "const int one = 1;\nint size(char *s) { return *s ? one + size(s + 1) : 0; }\n";
  desk.write("e/solution.c", right);
  EXPECT_EQ(verdict("m.c", right + "int main(void) { for (;;) {} }\n"), "accepted");
  EXPECT_EQ(verdict("m.c",
                    "int strlen(char *s) { return *s ? 1 + strlen(s + 1) : 0; }\nint size(char *s) { return "
                    "strlen(s); }\n"),
            "accepted");
  for (const std::string& source : std::vector<std::string>{
           right.substr(6), "int size(char *s) { int n = 0; while (s[n]) n++; return n; }\n",
           "#include <string.h>\nint size(char *s) { return strlen(s); }\n"})
    EXPECT_EQ(verdict("m.c", source), "forbidden-construct") << source;
  desk.write("p/calls.spec", "root(n: int 0..9)\n");
  desk.write("p/exercise.toml", "forbid = [\"import math\"]\n");
  desk.write("p/solution.py", "def root(n):\n    return n ** 0.5\n");
  EXPECT_EQ(verdict("m.py", "def root(math):\n    return math ** 0.5\n", "p"), "accepted");
  EXPECT_EQ(verdict("m.py", "from math import sqrt\ndef root(n):\n    return sqrt(n)\n", "p"),
            "forbidden-construct");
}

TEST_F(Framed, ArgumentsAndFilesReachTheProgramAndWhatItWritesIsItsAnswer) {
  desk.write("e/input.spec",
             "arguments k: int 1..9, \"in.txt\"\nfile \"in.txt\"\n  v[1..5]: int 0..99\nx: int 0..9\n");
  const std::string source =
      "import sys\nv = open(sys.argv[2]).read().split()\nprint(len(v) + int(input()))\n"
      "open('out.txt', 'w').write(f'{int(sys.argv[1]) * sum(map(int, v))}\\n')\n";
  desk.write("e/solution.py", source);
  EXPECT_EQ(verdict("m.py", source + "open('scratch.txt', 'w').write('mine')\n"), "accepted");
  EXPECT_EQ(verdict("m.py", text::replace_all(source, "* sum", "+ sum")), "wrong-answer");
  EXPECT_EQ(verdict("m.py", text::replace_all(source, "open('out.txt', 'w')", "sys.stdout")), "wrong-answer");
  const json report = check(desk.write("m.py", text::replace_all(source, "out.txt", "other.txt")));
  EXPECT_THAT(report["failures"].at(0)["message"].get<std::string>(),
              HasSubstr("does not write the file out.txt"));
  const std::string commands =
      text::join(report["failures"][0]["commands"].get<std::vector<std::string>>(), "\n");
  EXPECT_EQ(desk.shell(commands).out, "1\n") << commands;
  ASSERT_EQ(desk.gabarito({"export", "e", "--out", "suite"}).status, 0);
  EXPECT_EQ(desk.shell("cd suite/01*.files && python3 ../../e/solution.py $(cat ../01*.args) < $(echo "
                       "../01*.in) | cmp - ../01*.out && cmp out.txt ../01*.written/out.txt")
                .status,
            0);
}

TEST_F(Framed, TheSkeletonIsNoSignOfCopying) {
  std::string skeleton;
  for (int index = 0; index < 30; ++index)
    skeleton += "def helper" + std::to_string(index) + "(a, b):\n    return [a" +
                text::replace_all(std::string(static_cast<std::size_t>(index), '+'), "+", " + b") +
                " for _ in b if a]\n";
  desk.write("e/calls.spec", "f(x: int 0..9)\n");
  desk.write("e/solution.py", "def f(x):\n    return x\n");
  desk.write("class/a.py", skeleton + "def f(x):\n    return x\n");
  desk.write("class/b.py", skeleton + "def f(x):\n    y = abs(x)\n    return y\n");
  EXPECT_THAT(desk.gabarito({"grade", "e", "class", "--out", "without", "--cases=5"}).err,
              HasSubstr("similar code"));
  desk.write("e/start/f.py", skeleton + "def f(x):\n    pass\n");
  EXPECT_THAT(desk.gabarito({"grade", "e", "class", "--out", "with", "--cases=5"}).err,
              testing::Not(HasSubstr("similar code")));
}

}  // namespace
}  // namespace gabarito::authored::framing_test
