// The starters of Java, C#, PHP and Node keep one process, and must still act as a new one.
#include <gmock/gmock.h>

#include "harness/execute/program_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::execute::runtimes_test {
namespace {

class SharedRuntime : public test_support::WithPrograms {
 protected:
  /// Without the comparison with cold runs, which would answer in the starter's place.
  static toolchain::Project trusted(const std::vector<process::File>& files) {
    toolchain::Project project = project_of(files);
    project.language.warm_imitates = false;
    return project;
  }
};

TEST_F(SharedRuntime, JavaForgetsStaticFieldsAndEndsOnlyTheCaseAtSystemExit) {
  if (!process::find_program("javac"))
    GABARITO_SKIP("the tests of Java: sudo apt install default-jdk-headless");
  for (const std::string initial : {"", " = new int[1]"}) {
    Program program(*workspace,
                    project_of({{"Main.java", "public class Main { static int[] kept" + initial + R"(;
  static long count; static final double HALF = 0.5;
  static class Inner { private static String word; }
  public static void main(String[] a) throws Exception {
    int c = System.in.read();
    if (c == 'p') { System.out.print(ProcessHandle.current().pid()); return; }
    System.out.print(count++ + HALF + " " + Inner.word + " " + (kept == null ? -1 : kept[0]++) + "\n");
    Inner.word = "seen";
    if (kept == null) kept = new int[] {5};
    try { if (c != 'a') System.exit(c - '0'); } catch (Exception e) { System.out.println("caught"); }
    finally { System.out.println("finally"); }
  }
})"}}),
                    {.time_limit = 8});
    const std::string first_id = program.run({"p"}).out;
    expect_as_cold(program, {"a", "0", "3", "a"});
    EXPECT_EQ(program.run({"p"}).out, first_id);
  }
}

TEST_F(SharedRuntime, JavaThatCouldCatchItsOwnExitStaysCold) {
  const auto is_warm = [](const std::string& caught) {
    return project_of(
               {{"Main.java",
                 "class Main { public static void main(String[] a) {\ntry { System.exit(0); } catch (" +
                     caught + " e) {}\n} }"}})
        .can_start_warm;
  };
  EXPECT_TRUE(is_warm("Exception"));
  EXPECT_FALSE(is_warm("Throwable"));
}

TEST_F(SharedRuntime, CSharpForgetsStaticFieldsCultureAndStreams) {
  if (!process::find_program("mcs")) GABARITO_SKIP("the tests of C#: sudo apt install mono-mcs");
  for (const std::string initial : {"", " = new int[1]"}) {
    Program program(*workspace,
                    trusted({{"Main.cs", "class Kept { public static int[] list" + initial + R"(; }
class Program {
  static long count;
  static int Main() {
    string line = Console.ReadLine();
    Console.WriteLine(count++ + 0.5 + " é " + (Kept.list == null ? -1 : Kept.list[0]++));
    if (Kept.list == null) Kept.list = new[] {5};
    System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("pt-BR");
    if (line == "exit") Environment.Exit(4);
    if (line == "close") Console.Out.Close();
    if (line == "latin") Console.OutputEncoding = System.Text.Encoding.GetEncoding("iso-8859-1");
    if (line == "throw") throw new InvalidOperationException();
    return line.Length;
  }
})"}}),
                    {.time_limit = 8});
    program.run({"first\n"}, {.cold = true});
    expect_as_cold(program, {"a\nleft over\n", "close", "b", "latin", "throw", "exit", "", "c"});
  }
}

TEST_F(SharedRuntime, PhpForgetsAllAndEndsAsUsual) {
  if (!process::find_program("php")) GABARITO_SKIP("the tests of PHP: sudo apt install php-cli");
  Program program(*workspace, trusted({{"main.php", R"(<?php
function next_count() { static $count = 0; return ++$count; }
class Last { function __destruct() { echo "bye\n"; } }
$last = new Last;
$line = trim(fgets(STDIN));
define('SEEN', $line);
echo next_count(), ' ', SEEN, ' ', $argc, ' ', realpath($argv[0]) == __FILE__, "\n";
if ($line == 'exit') exit(3);
if ($line == 'throw') throw new Exception('no');
)"}}),
                  {.time_limit = 8});
  expect_as_cold(program, {"a\nleft over\n", "exit", "throw", "b"});
}

TEST_F(SharedRuntime, PythonLoadsItsLibrariesOnceAndStillDrawsOtherNumbers) {
  Program program(
      *workspace,
      project_of({{"main.py", R"(import sys
was_loaded = "numpy" in sys.modules
import helper, random
print(was_loaded, random.random(), helper.draw())
)"},
                  {"helper.py", "def draw():\n    import numpy\n    return numpy.random.rand()\n"}}),
      {.time_limit = 8});
  std::set<std::string> words;
  try {
    for (int turn = 0; turn < 3; ++turn) {
      const sandbox::Run run = program.run({});
      EXPECT_THAT(run.out, testing::StartsWith("True ")) << run.err;
      for (const std::string& word : text::split(run.out, ' ')) words.insert(word);
    }
  } catch (const toolchain::Unclear&) {
    GABARITO_SKIP("the test of numpy: sudo apt install python3-numpy");
  }
  EXPECT_EQ(words.size(), 7U);
}

constexpr const char* node_body = R"(
globalThis.count = (globalThis.count ?? 0) + 1;
Array.prototype.seen = ([].seen ?? 0) + 1;
fs.seen = (fs.seen ?? 0) + 1;
process.env.SEEN = (process.env.SEEN ?? "") + "x";
const lines = readline.createInterface({ input: process.stdin, output: process.stdout });
lines.question("? ", (line) => {
  if (line === "p") return console.log(process.pid);
  console.log(count, [].seen, fs.seen, process.env.SEEN, bump(), { list: [1, 2] }, new Map([[1, 2]]));
  process.on("exit", () => process.stdout.write("bye"));
  setTimeout(() => console.log("later"), 5);
  if (line === "e") process.exit(3);
  if (line === "c") process.exitCode = 4;
  if (line === "t") null.field;
  if (line === "r") Promise.reject(new Error("no"));
});
)";

TEST_F(SharedRuntime, NodeGivesEachCaseItsOwnGlobalsModulesAndEnding) {
  if (!process::find_program("node")) GABARITO_SKIP("the tests of JavaScript: sudo apt install nodejs");
  const std::vector<std::vector<process::File>> programs{
      {{"main.js", std::string("#!/usr/bin/env node\nconst fs = require('fs'), readline = "
                               "require('node:readline');\nconst { bump } = require('./helper');") +
                       node_body},
       {"helper.js", "let n = 0; exports.bump = () => ++n;"}},
      {{"main.mjs", std::string("import fs from 'fs';\nimport * as readline from 'readline';\nimport { bump "
                                "} from './helper.mjs';\nawait 0;") +
                        node_body},
       {"helper.mjs", "let n = 0; export const bump = () => ++n;"}}};
  for (const std::vector<process::File>& files : programs) {
    Program program(*workspace, trusted(files), {.time_limit = 8});
    const std::string first_id = program.run({"p\n"}).out;
    expect_as_cold(program, {"a\nleft over\n", "e\n", "a\n", "c\n", "t\n", "r\n", "a\n"});
    EXPECT_EQ(program.run({"p\n"}).out, first_id);
  }
}

TEST_F(SharedRuntime, NodeGoesColdAtOnceWhereTheImitationFallsShort) {
  if (!process::find_program("node")) GABARITO_SKIP("the tests of JavaScript: sudo apt install nodejs");
  Program program(*workspace, project_of({{"main.js", "console.log(typeof process.umask());"}}), {});
  ASSERT_TRUE(program.is_warm());
  EXPECT_EQ(program.run({}).out, "number\n");
  EXPECT_FALSE(program.is_warm());
}

}  // namespace
}  // namespace gabarito::execute::runtimes_test
