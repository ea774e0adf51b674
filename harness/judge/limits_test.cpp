// Limits and habits fail no right program, and no program buys itself a verdict. The programs of
// corpus/faults are model-written.
#include <gmock/gmock.h>

#include <cstdlib>

#include "harness/authored/forbid.hpp"
#include "harness/execute/program_test_support.hpp"
#include "harness/judge/probe/prompt.hpp"
#include "harness/judge/run/cases.hpp"
#include "harness/judge/run/inspect.hpp"

namespace gabarito::judge::limits_test {
namespace {

using nlohmann::json;
using test_support::checkout;
using testing::HasSubstr;
using testing::Not;

class Faults : public test_support::WithPrograms {
 protected:
  static process::File file(const std::string& path) {
    return {process::base_name(path), process::read_file(checkout("corpus/faults/" + path), 1 << 20)};
  }

  /// A folder without an exercise of its own has a starter's name.
  static process::Command call(const std::string& folder, const std::string& program,
                               process::Command options) {
    const std::string own = checkout("corpus/faults/" + folder);
    const bool is_starter = access((own + "/exercise").c_str(), F_OK) != 0;
    options.insert(options.begin(),
                   {"check", is_starter ? checkout("corpus/exercises/" + folder) : own + "/exercise",
                    own + "/" + program});
    return options;
  }

  json check(const std::string& folder, const std::string& program,
             process::Command options = {"--cases=12"}) const {
    return desk.json(call(folder, program, std::move(options)));
  }

  static bool has_tools(const toolchain::Project& project) {
    const bool has_all = std::ranges::all_of(project.language.tools, [](const auto& tool) {
      return process::find_program(tool.first).has_value();
    });
    if (!has_all)
      std::printf("SKIPPED: %s, which needs %s\n", project.main.c_str(), project.language.name.c_str());
    return has_all;
  }

  void expect_output(const toolchain::Project& project, const std::string& input, const std::string& output) {
    if (!has_tools(project)) return;
    execute::Program program(*workspace, project, {});
    ASSERT_TRUE(program.build().succeeded()) << program.build().failure().err;
    for (const bool cold : {false, false, true}) {
      const sandbox::Run run = program.run({input}, {.cold = cold});
      EXPECT_EQ(run.out, output) << project.main << run.err;
      EXPECT_LT(run.idle_us, 500'000) << project.main;
    }
    EXPECT_TRUE(program.is_warm()) << project.main;
  }

  void expect_breaches(const std::string& name, const std::string& code, std::size_t count) {
    const toolchain::Project project = project_of({{name, code}});
    // Java's parser comes with its compiler.
    if (name.ends_with(".java") && !has_tools(project)) return;
    Exercise exercise;
    exercise.source_checks =
        authored::forbidding({"max", "min", "sorted", "sort", "qsort", "long", "Stack", "if"}, false);
    const Settings settings;
    EXPECT_EQ(inspect({exercise, settings, *workspace}, project).breaches.size(), count) << code;
  }

  test_support::Desk desk;
};

TEST_F(Faults, RightProgramsWithinTheMemoryLimitAreAccepted) {
  EXPECT_EQ(check("stack-8-mib", "stack2.c")["verdict"], "accepted");
  EXPECT_EQ(check("sanitizer-stack", "deep.cpp")["verdict"], "accepted");
  EXPECT_EQ(check("python-4300-digits", "big.py")["verdict"], "accepted");
}

TEST_F(Faults, ADeepRecursionEndsAndAnEndlessOneFillsTheStack) {
  for (const std::string extension : {".c", ".py", ".java", ".js"}) {
    expect_output(project_of({file("deep-recursion/deep" + extension)}), "200000\n", "20000100000\n");
    const toolchain::Project endless = project_of({file("deep-recursion/endless" + extension)});
    if (!has_tools(endless)) continue;
    execute::Program program(*workspace, endless, {.memory_mib = 64});
    EXPECT_TRUE(program.run({"1\n"}, {.cold = true}).filled_stack) << extension;
  }
}

TEST_F(Faults, AnEndlessRecursionIsToldAfterFewCases) {
  const json result = check("deep-recursion", "endless.c", {"--memory-limit=32", "--reveal=line"});
  EXPECT_EQ(result["verdict"], "crash");
  EXPECT_LT(result["cases"], 10);
  EXPECT_THAT(result["failures"][0]["message"].dump(), HasSubstr("recursion"));
  EXPECT_EQ(result["failures"][0]["line"], 2);
}

TEST_F(Faults, NodeLosesNoLineBetweenQuestions) {
  for (const std::string name : {"q.js", "promises.mjs", "one_interface_each.ts", "prints_on_close.js"})
    expect_output(project_of({file("node-await-question/" + name)}), "3\n1 2 4\n", "7\n");
}

TEST_F(Faults, OldCBuildsUnderGcc14) {
  const char* folder = std::getenv("GABARITO_GCC14");
  const std::string gcc = std::string(folder != nullptr ? folder : "/usr/bin") + "/gcc";
  if (std::atoi(desk.run({gcc, "-dumpversion"}).out.c_str()) < 14)
    GABARITO_SKIP("old C under gcc 14: set GABARITO_GCC14 to a folder that holds that gcc");
  for (const std::string name : {"area.c", "own_getline.c"}) {
    toolchain::Project project = project_of({file("old-c/" + name)});
    project.language.tools = {{gcc, "gcc"}};
    project.language.build.front().front() = gcc;
    expect_output(project, "2\n", "12.57\n");
  }
}

TEST_F(Faults, ANameThatTheProgramDeclaresIsNotForbidden) {
  EXPECT_EQ(check("forbid-own-name", "largest.c", {"--cases=3", "--no-sanitize"})["verdict"], "accepted");
  for (const auto& [name, code] : std::vector<std::pair<std::string, std::string>>{
           {"a.c",
            "#define min(a, b) a\nvoid sort(int*);\nstruct R { int max; } r;\nint *sorted, qsort[9];\n"
            "void sort(int* v) { sort(sorted); }\nint main() { f(r.max, min(1, 2), qsort); }"},
           {"a.cpp",
            "#include <vector>\nusing namespace std;\nint max(int a, int b) { return a; }\nstruct Stack { "
            "void sort() {} };\n"
            "int main() { Stack s; vector<int> sorted(3); s.sort(); sorted[0] = max(1, 2); }"},
           {"a.py",
            "class Stack:\n    def sort(self):\n        global max\n        max = 1\ns = "
            "Stack()\ns.sort()\nprint(f'''\n{max}''')\n"},
           {"a.cs", "class A { static void Main() { int n, max; } static int F(int min) { return min; } }"},
           {"a.go", "package main\nfunc f(min int) int { max := min; return max }\nfunc main() {}"},
           {"a.py",
            "def f(v, sort):\n    print(sort, max)\n    return sorted(v)\ndef sorted(v):\n    return v\n"
            "min, max = 0, 0\nfor qsort in v:\n    print(min, qsort)\nclass A:\n    def g(self):\n"
            "        self.max = 1\nprint(A().max)\n"},
           {"A.java",
            "class A { static void sort(int[] v) {} void main() { int[] sorted = {}; int max = 0; "
            "A.sort(sorted); max++; } }"},
           {"a.js", "const max = (min, b) => min;\nlet sorted;\nf(max(1, 2), sorted);"}})
    expect_breaches(name, code, 0);
}

TEST_F(Faults, NoDeclarationOrSpellingHidesAForbiddenName) {
  for (const auto& [name, code, count] : std::vector<std::tuple<std::string, std::string, std::size_t>>{
           {"a.c", file("sorting/forbid_splice.c").content, 1},
           {"a.py", file("sorting/forbid_fullwidth.py").content, 1},
           {"A.java",
            "class A { int[] v; void main() { java.util.Arrays.\\u0073ort(v); \\u0069f (v == null) main(); "
            "int max = Math.max(1, 2); } }",
            3},
           {"a.c",
            "void qsort();\nvoid f(int qsort) {}\nint main() { g(qsort); (*qsort)(); qsort(); (unsigned "
            "long)1; }",
            5},
           {"a.c", "#define qsort \\\n qsort\nint main() { qsort(); }", 1},
           {"a.cpp",
            "#include <algorithm>\nusing namespace std;\nvoid sort(int* v, int n) { sort(v, v + n); "
            "std::sort(v, v); }\nint main() { return max(1, 2); }",
            3},
           {"a.c", "#define J(a, b) a##b\nint main() { J(qs, ort)(); }", 1},
           {"a.c", "int main() { { int qsort; }\n#ifndef __clang__\nqsort();\n#endif\n}", 1},
           {"a.cs", "class A { static void Main() { F((long)1); } static void F(long n) { Math.max(n); } }",
            3},
           {"a.py", "sorted = sorted\nmax = max(v)\nfrom builtins import min\n", 3},
           {"a.py",
            "f = sorted\ndef sorted(v, g=sorted):\n    v.sort()\ndef sort(max):\n    pass\ng = max\n"
            "class A:\n    def min(self):\n        return min(v)\n",
            5},
           {"a.js", "const { max } = Math;\nconst min = Math.min;\nfunction sort(v) { v.sort(); }", 3}})
    expect_breaches(name, code, count);
}

TEST_F(Faults, ALineSeldomStartsWithASpaceButThatIsCaught) {
  const json result = check("leading-spaces", "lengths.c", {"--cases=20", "--no-sanitize"});
  EXPECT_EQ(result["verdict"], "wrong-answer");
  EXPECT_THAT(result["score"].get<int>(), testing::AllOf(testing::Ge(60), testing::Le(90)));
}

TEST_F(Faults, AnExitStatusIsNoFaultAgainstTheLanguage) {
  const std::string said =
      desk.gabarito(call("leap-year", "returns_one.c", {"--cases=12", "--no-sanitize"})).out;
  EXPECT_THAT(said, HasSubstr("exit status 1"));
  EXPECT_THAT(said, Not(HasSubstr("does not allow")));
}

TEST_F(Faults, ASleepIsSkippedAndEarnsNoFewerCases) {
  const json result = check("leap-year", "rare_sleep.c", {"--no-sanitize"});
  EXPECT_EQ(result["verdict"], "wrong-answer");
  EXPECT_EQ(result["cases"], default_cases);
  expect_output(project_of({file("leap-year/rare_sleep.py")}), "2000\n", "NAO\n");
  expect_output(project_of({file("leap-year/right_sleep.java")}), "2000\n", "SIM\n");
}

TEST_F(Faults, AProgramThatOutlastsTheBudgetIsLeftToAPerson) {
  const json result = check("leap-year", "burns.c", {"--time-budget=0.5", "--no-sanitize"});
  EXPECT_EQ(result["verdict"], "unchecked");
  EXPECT_THAT(result["notes"].dump(), HasSubstr("0.5 s"));
}

TEST_F(Faults, StrayMemoryGivesOneScoreWarmAndCold) {
  EXPECT_EQ(check("sorting", "stackover.c", {"--cases=30", "--no-sanitize"})["score"],
            check("sorting", "stackover.c", {"--cases=30", "--no-sanitize", "--cold"})["score"]);
}

TEST(Limits, ThatDoNotRepeatPassNobody) {
  const Trial hung{.test = nullptr, .verdict = Verdict::time_limit};
  EXPECT_THROW(refuse_if_limits_explain_nothing({hung}, {}), toolchain::Unclear);
  EXPECT_NO_THROW(refuse_if_limits_explain_nothing({hung}, {{hung, ""}}));
}

TEST(Limits, AQuestionForAPlaceIsToldFromOneThatSaysIt) {
  for (const char* question : {"Informe a coluna (0-7):", "Peca, linha e coluna (0 para sair):",
                               "Square (e.g. e4):", "Coluna da peca 2, de 1 a 8:", "Nome da peca:"})
    EXPECT_TRUE(asks_for_one_piece(question)) << question;
  for (const char* question : {"Linha 1, coluna 2:", "Casa a1:", "Posicao [0][0]:", "Digite a peca:",
                               "Posicao 1-1:", "Casa e1:", "Digite o valor de cada casa:"})
    EXPECT_FALSE(asks_for_one_piece(question)) << question;
}

}  // namespace
}  // namespace gabarito::judge::limits_test
