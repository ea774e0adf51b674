#include "harness/source/mutate.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "harness/source/tokens_test_support.hpp"

namespace gabarito::source {
namespace {

Syntax mutation_syntax(const std::string& lexer) {
  return load_syntax(test_support::read_text(std::string(GABARITO_SOURCE_DIR) + "/harness/data/syntax.toml"),
                     lexer);
}

TEST(Mutate, MakesTheseMutantsOfEachKindAndNoOthers) {
  using enum Edit::Kind;
  struct MutationCase {
    std::string lexer, source;
    Edit::Kind kind;
    std::vector<std::string> mutants;
  };
  const std::vector<MutationCase> cases{
      {"c",
       "x = a < -b; // a + b",
       operation,
       {"x = a <= -b; // a + b", "x = a > -b; // a + b", "x = a < b; // a + b"}},
      {"cpp", "vector<int> *v = f(\"a+b\"); No *p;", operation, {}},
      {"python", "x = a // b or not c", operation, {"x = a // b and not c", "x = a // b or  c"}},
      {"java",
       "f(0, 'p', 'b', true, 1.5);",
       constant,
       {"f(1, 'p', 'b', true, 1.5);", "f(0, 'b', 'b', true, 1.5);", "f(0, 'p', 'p', true, 1.5);",
        "f(0, 'p', 'b', false, 1.5);"}},
      {"c", "t[i][0];", Edit::Kind::index, {"t[i + 1][0];", "t[i - 1][0];", "t[0][i];"}},
      {"python", "x = [i]\ny = t[i:]", Edit::Kind::index, {}},
      {"javascript",
       "if (a || f(b) && c) g();",
       condition,
       {"if (1 == 1) g();", "if (a) g();", "if (f(b) && c) g();", "if (a || c) g();", "if (a || f(b)) g();"}},
      {"python",
       "if a and b[1:]:\n  f()",
       condition,
       {"if 1 == 1:\n  f()", "if a:\n  f()", "if b[1:]:\n  f()"}},
      {"c",
       "int v[2] = {0}; for (i = 0; i < n; i++) if (i) n--; else f();",
       statement,
       {"int v[2] = {0}; for (i = 0; i < n; i++) if (i) ; else f();",
        "int v[2] = {0}; for (i = 0; i < n; i++) if (i) n--; else ;"}},
      {"python", "import a\nn = 0\nif n:\n  n = 1", statement, {"import a\nn = 0\nif n:\n  pass"}},
      {"c",
       "if (a) {\r\n  b();\r\n  c();\r\n}",
       move,
       {"b();\r\n  if (a) {\r\n  c();\r\n}", "if (a) {\r\n  c();\r\n  b();\r\n}",
        "if (a) {\r\n  b();\r\n  }\r\nc();"}},
      {"python",
       "if a:\n\tb()\n\tc()\nd()",
       move,
       {"if a:\n\tc()\n\tb()\nd()", "if a:\n\tb()\nc()\nd()", "if a:\n\tb()\n\tc()\n\td()"}},
      {"delphi", "a := 1;", constant, {}},
  };
  const auto tokens = test_support::Lexer().tokens(cases);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const MutationCase& one = cases[i];
    std::vector<std::string> mutants;
    for (const Edit& edit : find_edits({"main", one.source}, tokens[i], mutation_syntax(one.lexer))) {
      if (edit.kind == one.kind) mutants.push_back(apply_edit(one.source, edit));
    }
    EXPECT_THAT(mutants, testing::UnorderedElementsAreArray(one.mutants)) << one.source;
  }
}

TEST(Mutate, AnEditChangesItsOwnLineEvenInCodeThatIsCutShort) {
  std::vector<test_support::Sample> samples;
  for (const auto& [lexer, name] : {std::pair{"c", "right_all_in_main.c"},
                                    {"python", "right_script.py"},
                                    {"cpp", "right_class.cpp"},
                                    {"java", "right_java/Main.java"},
                                    {"javascript", "right_javascript.js"}}) {
    const auto whole =
        test_support::read_text(std::string(GABARITO_SOURCE_DIR) + "/corpus/submissions/checkers/" + name);
    samples.push_back({lexer, whole});
    samples.push_back({lexer, whole.substr(whole.size() / 3, whole.size() / 3)});
  }
  const auto lines_of = [](const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text + "\n");
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
  };
  const auto tokens = test_support::Lexer().tokens(samples);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const auto edits = find_edits({"main", samples[i].source}, tokens[i], mutation_syntax(samples[i].lexer));
    EXPECT_FALSE(edits.empty()) << samples[i].source;
    const auto before = lines_of(samples[i].source);
    for (const Edit& edit : edits) {
      const auto after = lines_of(apply_edit(samples[i].source, edit));
      const auto line = static_cast<std::size_t>(edit.line - 1);
      EXPECT_EQ(edit.file, "main");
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
}  // namespace gabarito::source
