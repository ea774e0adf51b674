// The messages are those of the real tools, so that a pattern cannot fit only its own test.
#include <gmock/gmock.h>
#include <toml++/toml.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/data/embedded.hpp"
#include "harness/data/phrasebook.hpp"
#include "harness/toolchain/diagnostics.hpp"

namespace gabarito::toolchain::diagnostics_test {
namespace {

std::string gist(const std::optional<Message>& message) {
  if (!message) return "nothing";
  const std::string& name = message->arguments.at("name");
  return message->key.substr(message->key.find('.') + 1) + (name.empty() ? "" : " " + name);
}

TEST(PlainWords, ExplainTheFirstErrorOfACompiler) {
  const test_support::Desk desk;
  for (const auto& [file, code, expected] : std::vector<std::array<std::string, 3>>{
           {"a.c", "int main() { int a = 1\n return b; }", "semicolon"},
           {"a.c", "int main() { int a; a = 1\n return a; }", "semicolon"},
           {"a.c", "int main() { return total;\n int a = 1 }", "undeclared total"},
           {"a.c", "int main() { if (1) { return 0; }", "brace"},
           {"a.c", "int main() { if (1 return 0; }", "bracket"},
           {"a.c", "int prinf(); int main() { prinf(); }", "undefined prinf"},
           {"a.c", "int Main() { return 0; }", "no-main"},
           {"a.c", "#include <studio.h>\n", "no-header studio.h"},
           {"a.c", "int f(int a) { return a; } int main() { f(); }", "arguments f"},
           {"a.c", "int main() { int a; if (a); a++; else a--; }", "else"},
           {"a.c", "#include <stdio.h>\nint main() { puts(“a”); }", "stray"},
           {"a.c", "int main() { break; }\nint f() { return b; }", "nothing"},
           {"a.cpp", "int main() { cout << 1; }", "undeclared cout"},
           {"a.cpp", "int main() { int a; char a; }", "defined-twice a"},
           {"a.py", "if 1\n  pass\n", "colon"},
           {"a.py", "if 1:\npass\n", "indentation"},
           {"a.py", "print 1\n", "old-print"}}) {
    const std::string tool = file == "a.py" ? "python3 " : file == "a.c" ? "gcc -w " : "g++ -w ";
    const std::string errors = desk.shell(tool + desk.write(file, code)).err;
    EXPECT_EQ(gist(explain_compile_error(errors)), expected) << errors;
  }
}

TEST(PlainWords, ExplainPythonsErrors) {
  const test_support::Desk desk;
  for (const auto& [code, expected] :
       std::vector<std::array<std::string, 2>>{{"int('3 4')", "several-numbers 3 4"},
                                               {"int('')", "empty-number"},
                                               {"int('a')", "not-a-number a"},
                                               {"total += 1", "never-set total"},
                                               {"[].pop()", "empty-container"},
                                               {"[][0]", "index"},
                                               {"'1' + 1", "text-and-number"},
                                               {"range(4 / 2)", "fraction"},
                                               {"raise OSError", "nothing"}}) {
    const std::string errors = desk.run({"python3", "-c", code}).err;
    EXPECT_EQ(gist(explain_runtime_error(errors, code)), expected) << errors;
  }
}

TEST(PlainWords, NameAClassicCauseInJavaOnlyIfTheSourceHasIt) {
  const std::string no_line =
      "java.util.NoSuchElementException: No line found\n\tat java.base/java.util.Scanner.nextLine(";
  const std::string empty = "java.lang.NumberFormatException: For input string: \"\"\n";
  EXPECT_EQ(gist(explain_runtime_error(no_line, "for (;;) { new Scanner(System.in).nextLine(); }")),
            "several-scanners");
  EXPECT_EQ(gist(explain_runtime_error(no_line, "s = new Scanner(System.in); for (;;) { s.nextLine(); }")),
            "past-the-end");
  EXPECT_EQ(gist(explain_runtime_error(empty, "s.nextInt(); parseInt(s.nextLine());")), "line-break-left");
  EXPECT_EQ(gist(explain_runtime_error(empty, "parseInt(s.nextLine());")), "empty-number");
}

TEST(PlainWords, ExistForEveryPattern) {
  const Phrasebook say("en");
  for (const auto& [stage, entries] : toml::parse(data::embedded("data/diagnostics.toml"))) {
    for (const toml::node& entry : *entries.as_array())
      EXPECT_TRUE(say.entries().contains("plain." + entry.at_path("id").value_or(std::string())));
  }
}

}  // namespace
}  // namespace gabarito::toolchain::diagnostics_test
