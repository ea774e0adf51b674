#include <gmock/gmock.h>

#include "harness/toolchain/commands.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::toolchain {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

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

TEST(EntryPoint, AScriptsPartsAreThoseThatItImportsAndNotThoseWhoseNameIsAWordOfIt) {
  const Project project =
      project_of({{"damas.py", "import os, fila\nfrom lib import (\n  pilha)\ndef main(): pass"},
                  {"fila.py", "x"},
                  {"lib/pilha.py", "x"},
                  {"main.py", "print('Hi')"}});
  EXPECT_THAT(project.code, ElementsAre("damas.py", "fila.py", "lib/pilha.py"));
}

TEST(EntryPoint, OtherVersionsOfAFileAndOtherProgramsFilesAreLeftOut) {
  const Project project = project_of({{"damas/main.c", "int main() {}"},
                                      {"damas/fila.c", "int a;"},
                                      {"damas/fila (1).c", "int b;"},
                                      {"damas/old/fila.c", "int c;"},
                                      {"lista1/main.c", "int main() { }"},
                                      {"lista1/soma.c", "int d;"}});
  EXPECT_THAT(project.sources, ElementsAre("damas/main.c", "damas/fila.c"));
}

TEST(EntryPoint, ACopyOfAJavaFileTakesTheNameOfItsClassFromTheOriginal) {
  const std::string code = "public class Damas { static void main(String[] a) { ";
  const Project project =
      project_of({{"Damas (1).java", code + "newer(); } }"}, {"Damas.java", code + "} }"}});
  EXPECT_THAT(project.sources, ElementsAre("Damas.java"));
  EXPECT_THAT(project.file("Damas.java").content, HasSubstr("newer"));
  EXPECT_EQ(project.renamed.at("Damas.java"), "Damas (1).java");
}

/// Each candidate's language and file; one that is set aside is in brackets.
Words candidates_of(std::vector<File> files) {
  Words found;
  for (const Candidate& one :
       find_candidates(source::make_submission(std::move(files)), load_languages(), "", {"damas"}))
    found.push_back((one.aside ? "(" : "") + one.language.id + " " + one.main + (one.aside ? ")" : ""));
  return found;
}

Message refusal_of(std::vector<File> files) {
  try {
    candidates_of(std::move(files));
  } catch (const Unclear& unclear) {
    return unclear.reason;
  }
  return {};
}

TEST(Candidates, AreTheFilesThatCouldStartAProgramInAnyLanguageTheLikeliestFirst) {
  EXPECT_THAT(candidates_of({{"a.c", "int main() {}"},
                             {"b.c", "int main() {}"},
                             {"Damas2.c", "int main() { }"},
                             {"eslint.config.js", "module.exports = [];"},
                             {"fila.c", "int fila;"},
                             {"main.py", "import pilha"},
                             {"pilha.py", "x = 1"},
                             {"teste.c", "int main() {  }"}}),
              ElementsAre("c Damas2.c", "python main.py", "c a.c", "(javascript eslint.config.js)",
                          "(c teste.c)", "(python pilha.py)"));
}

TEST(Candidates, SourceSavedAsTextIsToldByItsOtherExtensionOrItsContent) {
  EXPECT_THAT(project_of({{"a.c.txt", "#include \"f.h\"\nint main() {}"}, {"f.h.TXT", "int f;"}}).code,
              ElementsAre("a.c", "f.h"));
  for (const Language& language : load_languages()) {
    const std::string c = "#include <stdio.h>\nint main() {}";
    const std::map<std::string, std::string> whole{{"c", c},
                                                   {"cpp", "using namespace std;\n" + c},
                                                   {"go", "package main\nfunc main() {}"},
                                                   {"pascal", "program a;\nend."}};
    const std::string text = whole.contains(language.id) ? whole.at(language.id) : language.hello;
    EXPECT_THAT(candidates_of({{"a.txt", text}}), ElementsAre("(" + language.id + " a.txt)"));
  }
  EXPECT_EQ(refusal_of({{"LEIAME.txt", "Use main() e print.\n"}, {"in.txt", "8\n0 0 0 0\n"}}).key,
            "unchecked.no-source");
}

TEST(Candidates, WhatWasHandedInInsteadOfAProgramIsNamed) {
  EXPECT_EQ(refusal_of({{"x/damas.docx", "PK"}}), (Message{"unchecked.document", {{"files", "damas.docx"}}}));
  EXPECT_EQ(refusal_of({{"a.pdf", "x"}, {"Damas.kt", "fun main() {}"}}).arguments.at("language"), "Kotlin");
  EXPECT_EQ(refusal_of({{"a.pdf", "x"}, {"damas.c", " \n"}}).key, "unchecked.empty");
}

/// The line of src/main.c as it is compiled.
std::string resolved(const std::string& include, std::vector<File> files) {
  files.insert(files.end(), {{"src/main.c", include + "\nint main() {}"}, {"README", ""}});
  const std::string content = project_of(std::move(files)).file("src/main.c").content;
  return content.substr(0, content.find('\n'));
}

TEST(Includes, LeadToTheFileThatWindowsOrAnIdeWouldFind) {
  EXPECT_EQ(resolved("#include \"FILA.H\"", {{"src/Fila.h", ""}}), "#include \"Fila.h\"");
  EXPECT_EQ(resolved(R"(#include "..\\Lib\fila.h")", {{"lib/fila.h", ""}, {"src/fila.h", ""}}),
            "#include \"lib/fila.h\"");
  EXPECT_EQ(resolved(R"(#include "C:\Users\a\fila.h")", {{"src/fila.h", ""}}), "#include \"fila.h\"");
  EXPECT_EQ(resolved("#include <fila.h>", {{"inc/fila.h", ""}}), "#include \"inc/fila.h\"");
  EXPECT_EQ(resolved(R"(# include <SYS\Types.h>)", {{"src/types.h", ""}}), "# include <sys/types.h>");
}

TEST(Includes, ThatWorkAsTheyAreStayAsTheyAre) {
  for (const std::string line :
       {"#include <string.h>", "#include <arpa/fila.h>", "#include \"fila.h\"", "#include \"../inc/fila.h\"",
        "// #include \"FILA.h\"", "#include \"Lost.h\""})
    EXPECT_EQ(resolved(line, {{"src/String.h", ""}, {"inc/fila.h", ""}}), line);
}

TEST(Includes, AMakefileSaysWhichFolderIsMeantAndCannotLeadOutside) {
  const Project project = project_of({{"Makefile",
                                       "TOP = .\nINC := $(TOP)/New\n# -Iold\nCFLAGS=-I${INC} -I/etc -I ../x "
                                       "-I$(shell pwd)\nA=$(A)$(A)\nB=-I$(A)"},
                                      {"main.c", "#include <fila.h>\nint main() {}"},
                                      {"new/fila.h", ""},
                                      {"old/fila.h", ""}});
  EXPECT_THAT(project.include_folders, ElementsAre("new"));
  EXPECT_THAT(project.code, ElementsAre("main.c", "new/fila.h"));
  EXPECT_FALSE(project.rewritten);
}

TEST(Includes, OfScriptsAreRespeltToo) {
  EXPECT_EQ(project_of({{"a.js", R"(require('.\\Lib\\FILA'))"}, {"lib/Fila.js", "x"}}).file("a.js").content,
            "require('./lib/Fila')");
  EXPECT_EQ(project_of({{"a.php", R"(<?php require __DIR__ . '\Fila.php';)"}, {"fila.php", "x"}})
                .file("a.php")
                .content,
            "<?php require __DIR__ . '/fila.php';");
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
      {"typescript", "a.ts", "    at f (a.ts:3:7)\n    at node:internal/main:1:1"},
      {"csharp", "a.cs",
       "  at System.Int32.Parse () [0x19] in <12b4>:0 \n  at P.Main () [0x08] in a.cs:3 \n"},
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
