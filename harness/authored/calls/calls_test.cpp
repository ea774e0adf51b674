// Exercises with calls, used as a teacher and a student would. The samples are model-written.
#include <gmock/gmock.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::calls_test {
namespace {

using nlohmann::json;
using test_support::checkout;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string starter(const std::string& path) { return checkout("corpus/exercises/" + path); }

std::string with(std::string text, const std::string& old, const std::string& replacement) {
  if (text.find(old) == std::string::npos) throw std::invalid_argument(old + " is not in " + text);
  return text.replace(text.find(old), old.size(), replacement);
}

class Modules : public testing::Test {
 protected:
  json check(const std::string& exercise, const std::string& name, const std::string& source,
             const std::string& reveal = "case") {
    return desk.json(
        {"check", exercise, desk.write("student/" + name, source), "--cases=60", "--reveal=" + reveal});
  }

  /// The start of what a student reads of the first failure, or else the verdict.
  std::string told(const std::string& exercise, const std::string& name, const std::string& source) {
    const json report = check(exercise, name, source);
    if (report["failures"].empty()) return report["verdict"];
    const json& failure = report["failures"][0];
    return report["verdict"].get<std::string>() + "\n" + failure["message"].get<std::string>() + "\n" +
           (failure["program"].is_null() ? "" : failure["program"].get<std::string>());
  }

  /// Drafts the exercise `e`, and returns its description without the comments.
  std::string draft(const std::string& name, const std::string& source) {
    const process::Captured said = desk.gabarito({"new", "e", "--solution", desk.write(name, source)});
    EXPECT_EQ(said.status, 0) << said.out << said.err;
    return text::Pattern(R"((?m)^ *(?:#.*)?\n)").replace_all(desk.read("e/calls.spec"), "");
  }

  static std::set<std::string> failed_rules(const json& report) {
    std::set<std::string> rules;
    for (const json& mark : report["marks"]) {
      if (mark["earned"] < mark["points"]) rules.insert(mark["rule"].get<std::string>());
    }
    return rules;
  }

  test_support::Desk desk;
  const std::string stack = starter("stack-adt");
  const std::string pilha = process::read_file(stack + "/solution.c", 1 << 20);
};

TEST_F(Modules, TheTeachersPagesWorkAsWritten) {
  const text::Pattern block("(?s)```(\\w+)\n(.*?)```");
  const auto blocks = [&](const std::string& page, const std::string& kind) {
    std::string all;
    for (const text::Match& match :
         block.find_all(process::read_file(checkout("docs/teacher/" + page), 1 << 20)))
      all += match.groups[0] == kind ? match.groups[1] : "";
    return all;
  };
  const std::string commands = blocks("functions.md", "sh");
  EXPECT_EQ(blocks("functions.pt.md", "sh"), commands);
  const process::Captured said =
      desk.shell("gabarito() { " + std::string(GABARITO_PROGRAM) + " \"$@\"; }\n" + commands);
  EXPECT_THAT(said.out, HasSubstr("pilha is fit to grade with")) << said.err;
  EXPECT_THAT(text::Pattern("(?m)^ +").replace_all(said.out, ""), HasSubstr(blocks("functions.md", "c")));
  EXPECT_THAT(desk.read("notas/grades.csv"),
              AllOf(testing::ContainsRegex("ana.*100"), testing::ContainsRegex("bia.*wrong")));
  for (const std::string page : {"calls-spec.md", "calls-spec.pt.md"}) {
    desk.write("c/calls.spec", blocks(page, "calls"));
    desk.write("c/solution.py", process::read_file(starter("bank-account/solution.py"), 1 << 20));
    EXPECT_EQ(desk.json({"check", "c", "c/solution.py", "--cases=30"})["verdict"], "accepted");
  }
}

TEST_F(Modules, AFunctionThatIsMissingOrDiffersCostsNoOtherFunctionsRule) {
  const json missing = check(stack, "pilha.c", with(pilha, "int desempilha", "int Desempilha"));
  EXPECT_THAT(missing["failures"][0]["message"].get<std::string>(),
              AllOf(HasSubstr("has no desempilha"), HasSubstr("int desempilha(Pilha *p)")));
  const json differs =
      check(stack, "pilha.c", with(pilha, "int desempilha(Pilha *p)", "int desempilha(Pilha *p, int x)"));
  EXPECT_THAT(differs["failures"][0]["message"].get<std::string>(),
              HasSubstr("takes or returns something other"));
  for (const json& report : {missing, differs}) {
    EXPECT_EQ(report["failures"][0]["rule"], "desempilha");
    EXPECT_THAT(
        failed_rules(report),
        AllOf(testing::Contains("desempilha"),
              testing::Each(Not(testing::AnyOf("cria_pilha", "empilha", "tamanho", "libera_pilha")))));
  }
}

TEST_F(Modules, PrintingForgesNoResultAndAnOwnMainIsLeftAside) {
  const std::string prints = "#include <stdio.h>\n" + pilha;
  EXPECT_EQ(told(stack, "main.c", prints + "int main(void) { return puts(\"mine\"); }\n"), "accepted");
  EXPECT_THAT(told(stack, "pilha.c",
                   with(prints, "return p->quantos;",
                        R"(printf("\x1e" "tamanho: returns %d\n", p->quantos); return -1;)")),
              HasSubstr("expected 0, yours -1"));
  EXPECT_THAT(
      told(stack, "pilha.c", with(prints, "return p->quantos;", "puts(\"here\"); return p->quantos;")),
      AllOf(testing::StartsWith("wrong-format"), HasSubstr("should print nothing")));
}

TEST_F(Modules, TheSmallestCaseKeepsItsPreconditionsAndRunsAsPrinted) {
  const json report =
      check(stack, "pilha.c", with(pilha, "p->itens[--p->quantos]", "p->itens[--p->quantos] + 1"), "line");
  const json& failure = report["failures"][0];
  EXPECT_EQ(failure["program"],
            "Pilha *p = cria_pilha(1);\nempilha(p, 0);\ndesempilha(p);   // expected 0, yours 1");
  EXPECT_EQ(failure["line"], 24);
  const process::Captured ran =
      desk.shell(text::join(failure["commands"].get<std::vector<std::string>>(), "\n"));
  EXPECT_EQ(ran.out, "desempilha: 1\n") << ran.err;
}

TEST_F(Modules, CPassesArraysMatricesStructsTextAndOutParameters) {
  const std::string source = R"(#include <stdlib.h>
typedef struct { char name[8]; float mark; } Pupil;
void swap(int *a, int *b) { int t = *a; *a = *b; *b = t;
}
int corner(int l, int c, int m[l][c]) { return m[l - 1][0];
}
void mark(char s[]) { s[0] = '#';
}
Pupil last(Pupil v[], int n) { return v[n - 1];
}
int *evens(int *v, int n, int *count) {
  int *r = malloc(n * sizeof *r); *count = 0;
  for (int i = 0; i < n; i++) if (v[i] % 2 == 0) r[(*count)++] = v[i];
  return r;
}
)";
  EXPECT_THAT(draft("m.c", source),
              AllOf(HasSubstr("swap(a: int 0..99, b: int 0..99)"), HasSubstr("m[l][c]: int"),
                    HasSubstr("v[n]: (word 1..7, real"),
                    HasSubstr("evens(n: int 1..9, v[n]: int -99..99) gives result[count]")));
  EXPECT_EQ(
      told("e", "m.c", with(source, "int t = *a; *a = *b; *b = t;", "*a += *b; *b = *a - *b; *a -= *b;")),
      "accepted");
  EXPECT_THAT(told("e", "m.c", with(source, "*b = t;", "")),
              HasSubstr("swap(&a, &b);   // should leave b as"));
  EXPECT_THAT(told("e", "m.c", with(source, "m[l - 1][0]", "m[0][0]")),
              HasSubstr("corner(2, 1, m);   // expected"));
  EXPECT_THAT(told("e", "m.c", with(source, "'#'", "'!'")),
              HasSubstr(R"(should leave s as "#", yours leaves "!")"));
  EXPECT_THAT(told("e", "m.c", with(source, "return v[n - 1];", "v[0] = v[n - 1]; return v[0];")),
              HasSubstr("should not change v"));
  EXPECT_THAT(told("e", "m.c", with(source, "== 0) r", "!= 1) r")), HasSubstr("expected [], yours [-1]"));
}

TEST_F(Modules, CppPassesContainersAndReferencesAndComparesExceptions) {
  const std::string source = R"(#include <map>
#include <stdexcept>
#include <string>
#include <vector>
std::map<std::string, int> tally(const std::vector<std::string>& v, int& n) {
  n = v.size();
  if (n == 3) throw std::invalid_argument("three");
  std::map<std::string, int> m;
  for (auto& s : v) m[s]++;
  return m;
}
)";
  EXPECT_EQ(draft("m.cpp", source), "tally(v[1..9]: word 1..8)\n");
  EXPECT_THAT(told("e", "m.cpp", with(source, "m[s]++", "m[s] = 2")),
              HasSubstr(R"(expected {"a": 1}, yours {"a": 2})"));
  EXPECT_THAT(told("e", "m.cpp", with(source, "invalid_argument", "out_of_range")),
              AllOf(HasSubstr("should raise"), HasSubstr("out_of_range")));
}

TEST_F(Modules, PythonTellsContainersApartAndLeavesTryOutsAside) {
  desk.write("e/calls.spec",
             "f(t[0..3]: int 0..9 as tuple, s[0..3]: int 0..9 as set, d[0..2]: (word 1, bool) as dict)\n");
  const std::string source = "def f(t, s, d):\n    s.add(len(t))\n    return t + (0,), sorted(d)\n";
  desk.write("e/solution.py", source);
  EXPECT_EQ(told("e", "m.py", source + "x = input('Try: ')\nprint(f(x))\n"), "accepted");
  EXPECT_THAT(told("e", "m.py", with(source, "t + (0,)", "[*t, 0]")),
              HasSubstr("f((), set(), {})   # expected ((0,), []), yours ([0], [])"));
  EXPECT_THAT(told("e", "m.py", with(source, "s.add(", "s | set(), (")), HasSubstr("should leave s as {0}"));
  EXPECT_THAT(told("e", "m.py", with(source, "sorted(d)", "d[0]")), HasSubstr("yours raises KeyError"));
  EXPECT_THAT(told("e", "m.py", with(source, "t, s, d", "t, s")),
              HasSubstr("It should start like this: def f(t, s, d)"));
}

TEST_F(Modules, JavaMakesObjectsAndTakesASubclassOfAnException) {
  if (!process::find_program("javac")) GABARITO_SKIP("this needs a JDK");
  const std::string source = process::read_file(starter("inventory/solution.java"), 1 << 20);
  EXPECT_EQ(told(starter("inventory"), "Main.java",
                 "package a.b;\n" + with(source, "new IllegalStateException(", "new Lack(") +
                     "class Lack extends IllegalStateException { Lack(String s) {} }\n"),
            "accepted");
  EXPECT_THAT(
      told(starter("inventory"), "Main.java", with(source, "IllegalState", "IllegalArgument")),
      HasSubstr("Estoque e = new Estoque();\ne.sai(\"caneta\", 1);   // should raise IllegalStateException"));
}

TEST_F(Modules, ADraftFindsWhatMakesChangesAndFreesAnObject) {
  EXPECT_EQ(draft("m.c", R"(#include <stdlib.h>
typedef struct node { int x; struct node *next; } *List;
static List fresh(void) { return malloc(sizeof(struct node)); }
void add(List *l, int x) { List n = fresh(); n->x = x; n->next = *l; *l = n; }
int size(List l) { return l ? 1 + size(l->next) : 0; }
int at(List l, int pos) { return pos ? at(l->next, pos - 1) : l->x; }
void destroy(List *l) { while (*l) { List n = (*l)->next; free(*l); *l = n; } }
)"),
            "l = null\nrepeat 0..60\n  either\n    add(l, x: int 0..99)\n  or\n    size(l)\n  or\n    at(l, "
            "pos: int 0..9)\n"
            "    where pos < size(l)\ndestroy(l)\n");
  EXPECT_EQ(desk.json({"check", "e", "m.c", "--cases=60"})["verdict"], "accepted");
}

TEST_F(Modules, ADraftTakesItsValuesFromExampleCalls) {
  desk.write("calls.txt", "place(4, (1, 3, 8))\nplace(-2, (0, 0, 5, 6))\n");
  desk.gabarito({"new", "e", "--solution",
                 desk.write("m.py", "def place(x, v):\n    return sum(y < x for y in v)\n"), "--examples",
                 "calls.txt"});
  EXPECT_THAT(desk.read("e/calls.spec"), HasSubstr("place(x: int -2..4, v[3..4]: int 0..8 sorted as tuple)"));
}

TEST_F(Modules, WhatCannotBeCalledIsRefusedWithItsPlaceAndCause) {
  const process::Captured drafted = desk.gabarito(
      {"new", "p", "--solution", desk.write("p.c", "int apply(int (*f)(int), int x) { return f(x); }\n")});
  EXPECT_EQ(drafted.status, 2);
  EXPECT_THAT(drafted.out, HasSubstr("the type int (int) cannot be generated"));
  desk.write("e/solution.c", "int f(char x) { return x; }\n");
  for (const auto& [spec, cause] : std::vector<std::pair<std::string, std::string>>{
           {"f(x: int 0..9\n", "calls.spec:1:14: a bracket should close"},
           {"f(x: int 0..9)\ng()\n", "calls.spec:2: the solution has no g. It has: f."},
           {"f(y: int 0..9)\n", "no parameter is named y in: int f(char x)"},
           {"f(x: word 2)\n", "does not suit x"},
           {"where f(1) > 1\nf(x: int 0..9)\n", "calls.spec:1:1: no calls were found"}}) {
    desk.write("e/calls.spec", spec);
    const process::Captured said = desk.gabarito({"check", "e", "e/solution.c"});
    EXPECT_EQ(said.status, 2) << spec;
    EXPECT_THAT(said.err, HasSubstr(cause));
  }
}

TEST_F(Modules, AnExportedTestProgramPassesTheSolutionAndFailsEachWrongProgram) {
  for (const auto& [name, file] : {std::pair<std::string, std::string>{"linked-list", "lista.c"},
                                   {"search-tree", "search-tree.cpp"},
                                   {"bank-account", "bank-account.py"}}) {
    const process::Captured said = desk.gabarito({"export", starter(name), "--out", name});
    ASSERT_THAT(said.err, HasSubstr("Students hand in " + file));
    const std::string each = R"(cd $1; for p in $2/solution.* $2/wrong/*; do cp $p $3 && make -s &&
        for i in *.in; do make -s run < $i | cmp -s - ${i%in}out || echo fails; done | uniq; echo -; done)";
    EXPECT_EQ(desk.run({"/bin/sh", "-c", each, "sh", name, starter(name), file}).out,
              "-\nfails\n-\nfails\n-\n")
        << name;
  }
}

TEST_F(Modules, TheLargestCaseNamesTheFunctionThatIsLinear) {
  desk.write("e/calls.spec",
             "b = Bag()\nrepeat 0..50000\n  either\n    b.add(x: int 0..99)\n  or\n    b.total()\n");
  const std::string source =
      "class Bag:\n    def __init__(self):\n        self.v, self.t = [], 0\n    def add(self, x):\n"
      "        self.v.append(x)\n        self.t += x\n    def total(self):\n        return self.t\n";
  desk.write("e/solution.py", source);
  desk.write("e/exercise.toml", "time-limit = 0.2\n");
  EXPECT_THAT(told("e", "m.py", with(source, "return self.t", "return sum(x for x in self.v)")),
              AllOf(testing::StartsWith("time-limit"), HasSubstr("Most of the time went into total")));
}

}  // namespace
}  // namespace gabarito::authored::calls_test
