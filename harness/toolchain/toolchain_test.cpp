#include <gmock/gmock.h>

#include "harness/toolchain/commands.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::toolchain {
namespace {

using testing::ElementsAre;

Project project_of(std::vector<File> files) {
  return make_project(source::make_submission(std::move(files)), load_languages(), "", {"damas"});
}

TEST(EntryPoint, InCIsTheFileWithMainAndIncludedFilesAreNotCompiledTwice) {
  const Project project = project_of({{"src/jogo.c", "#include \"fila.c\"\nint main() {}"},
                                      {"src/fila.c", "int fila;"},
                                      {"src/pilha.c", "/* int main() {} */ int pilha;"},
                                      {"teste_pilha.c", "int main(void) {}"}});
  EXPECT_THAT(project.sources, ElementsAre("src/jogo.c", "src/pilha.c"));
}

TEST(EntryPoint, AmongSeveralProgramsIsTheOneNamedMainOrAfterTheExercise) {
  EXPECT_EQ(project_of({{"a.c", "int main() {}"}, {"main.c", "int main() { }"}}).main, "main.c");
  EXPECT_EQ(project_of({{"a.c", "int main() {}"}, {"Damas2.c", "int main() { }"}}).main, "Damas2.c");
  EXPECT_THROW(project_of({{"a.c", "int main() {}"}, {"b.c", "int main() { }"}}), Unclear);
}

TEST(EntryPoint, InPythonIsTheFileThatNothingImports) {
  const Project project = project_of({{"fila.py", "if __name__ == '__main__': pass"},
                                      {"jogo.py", "from fila import *"},
                                      {"test_jogo.py", "import jogo"}});
  EXPECT_EQ(project.main, "jogo.py");
  EXPECT_THAT(project.code, ElementsAre("jogo.py", "fila.py"));
}

TEST(EntryPoint, InJavaIsTheOutermostClassAroundMainWithItsPackage) {
  const Project project =
      project_of({{"entrega 1.java",
                   "package br.jogo;\nclass Fila {}\npublic class Jogo {\n public static class No {}\n"
                   " // class Old\n public static void main(String[] a) {} }"}});
  EXPECT_EQ(project.unit, "br.jogo.Jogo");
  EXPECT_EQ(project.main, "Jogo.java");
}

TEST(Project, CAndCppTogetherAreCpp) {
  EXPECT_EQ(project_of({{"a.c", "int f() { return 1000; }"}, {"m.cpp", "int main() {}"}}).language.id, "cpp");
}

TEST(Project, OnlyWhatMustBeIsReencoded) {
  EXPECT_EQ(project_of({{"a.py", "print('\xE3')"}}).files[0].content, "print('ã')");
  EXPECT_FALSE(project_of({{"a.py", "# coding: latin-1\nprint('\xE3')"}}).rewritten);
  EXPECT_FALSE(project_of({{"a.c", "char s[2] = \"\xE3\"; int main() {}"}}).rewritten);
  EXPECT_EQ(project_of({{"a.c", std::string("\xFF\xFEx\0", 4)}}).files[0].content, "x");
}

TEST(BuildCommands, NoFileNameIsTakenForAnOptionOrABlank) {
  EXPECT_THAT(build_commands(project_of({{"-o.c", "int main() {}"}}), {}, {})[0],
              testing::Contains("./-o.c"));
  EXPECT_THAT(run_command(project_of({{"{out}.py", "x"}}), {"/a", "/b"}, 1, false),
              ElementsAre("python3", "/a/{out}.py"));
}

TEST(CrashReport, AnAddressSanitizerReportGivesTheStudentsInnermostLine) {
  const auto finding = read_sanitizer_report(
      "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000018 at pc 0x7ffff7870f43 bp "
      "0x7fffffffe0d0\n"
      "    #0 0x7ffff7870f42 in __interceptor_fgets ../../src/libsanitizer/interceptors.inc:1257\n"
      "    #1 0x555555555301 in le(char*, int) meu jogo.cpp:12\n    #2 0x555555555401 in main meu "
      "jogo.cpp:40\n",
      {"meu jogo.cpp"});
  EXPECT_EQ(finding, (Finding{"block-overrun", "heap-buffer-overflow", {"meu jogo.cpp", 12}, "fgets"}));
}

TEST(CrashReport, WhereMemoryWasAllocatedIsNotWhereItWasMisused) {
  const auto finding = read_sanitizer_report(
      "==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x1\n    #0 0x1 in puts lib.c:1\n"
      "freed here:\n    #0 0x2 in free lib.c:2\n    #1 0x3 in main a.c:9\n",
      {"a.c"});
  EXPECT_EQ(finding->spot, Spot());
}

TEST(CrashReport, AnUndefinedBehaviourReportMayFollowTheProgramsOwnWords) {
  const auto finding = read_sanitizer_report(
      "Digite a.c:5:12: runtime error: index 12 out of bounds for type 'char [12]'\n", {"a.c"});
  EXPECT_EQ(finding->kind, "bad-index");
  EXPECT_EQ(finding->spot, (Spot{"a.c", 5}));
  EXPECT_EQ(read_sanitizer_report("runtime error, said the program\n", {"a.c"}), std::nullopt);
}

TEST(CrashReport, EachLanguagesTraceGivesItsLine) {
  const std::vector<std::array<std::string, 3>> traces{
      {"python", "a.py",
       "  File \"a.py\", line 9, in <module>\n  File \"a.py\", line 3, in f\n  File \"/usr/lib/x.py\", line "
       "1"},
      {"java", "br/A.java",
       "\tat java.base/java.util.Scanner.next(Scanner.java:1)\n\tat br.A.f(A.java:3)\n\tat "
       "br.A.main(A.java:9)"},
      {"javascript", "a.js", "    at f (a.js:3:7)\n    at node:internal/main:1:1"},
      {"go", "a.go", "main.f()\n\ta.go:3 +0x1d\n"},
      {"rust", "a.rs", "thread 'main' panicked at 'no', a.rs:3:5"},
      {"rust", "a.rs", "thread 'main' panicked at a.rs:3:5:"},
      {"php", "a.php", "Fatal error: Uncaught Error: no in a.php:3\n"},
      {"pascal", "a.pas", "  $0000000000401090  main,  line 3 of a.pas\n"}};
  const std::vector<Language> languages = load_languages();
  for (const auto& [id, file, trace] : traces) {
    EXPECT_EQ(read_stack_trace(trace, *std::ranges::find(languages, id, &Language::id), {file}),
              (Spot{file, 3}))
        << id;
  }
}

}  // namespace
}  // namespace gabarito::toolchain
