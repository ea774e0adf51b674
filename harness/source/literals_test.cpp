#include "harness/source/literals.hpp"

#include <gtest/gtest.h>

#include "harness/source/tokens_test_support.hpp"

namespace gabarito::source {
namespace {

constexpr GridShape shape{8, 8, '0', '6'};
constexpr std::string_view digits = "4325623411111111000000000001000000002000000000001111111143265234";

/// A source in which `@` stands for each digit that must be found, and `~` for one that must not.
struct LiteralCase {
  std::string lexer;
  std::string source;
};

/// `count` copies of `item`, in which `^` becomes the copy's number and `!!` a letter of its own.
std::string repeat(const std::string& item, const std::string& separator, int count = 8) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    std::string copy = item;
    if (const auto at = copy.find('^'); at != std::string::npos) copy.replace(at, 1, std::to_string(i));
    if (const auto at = copy.find("!!"); at != std::string::npos) {
      copy.replace(at, 2, 1, static_cast<char>('p' + i));
    }
    text += (i == 0 ? "" : separator) + copy;
  }
  return text;
}

void check_literals(std::vector<LiteralCase> cases) {
  std::vector<std::vector<GridLiteral>> expected(cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    std::string& source = cases[i].source;
    std::size_t wanted = 0;
    std::size_t others = 0;
    for (std::size_t at = 0; at < source.size(); ++at) {
      if (source[at] == '~') source[at] = digits[others++ % 64];
      if (source[at] != '@') continue;
      if (wanted % 64 == 0) expected[i].emplace_back();
      expected[i].back().push_back(at);
      source[at] = digits[wanted++ % 64];
    }
  }
  const auto tokens = test_support::Lexer().tokens(cases);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const auto found = find_grids(tokens[i], shape);
    EXPECT_TRUE(found == expected[i]) << found.size() << " found in\n" << cases[i].source;
  }
}

/// The pieces that the samples are made of.
class Grids : public testing::Test {
 protected:
  const std::string row = repeat("@", ", ");
  const std::string spaced = repeat("@", " ");
  const std::string packed = repeat("@", "");
  const std::string other = repeat("~", ", ");
  const std::string zeros = repeat("0", ",");
  const std::string braces = "{" + repeat("{" + row + "}", ",\n") + "}";
  const std::string brackets = "[" + repeat("[" + row + "]", ",\n") + "]";
  const std::string other_braces = "{" + repeat("{" + other + "}", ",\n") + "}";
  const std::string other_brackets = "[" + repeat("[" + other + "]", ",\n") + "]";
  const std::string blank = "{" + repeat("{" + zeros + "}", ",\n") + "}";
};

TEST_F(Grids, AreFoundInLists) {
  check_literals({
      {"c", "int n[8] = {" + zeros + "}, t[8][8] = " + braces + ", m[] = {" + other + "};"},
      {"c", "/* pe\xE3o */ int t[64] = {" + repeat(row + ", // 1 2\r\n", "") + "};"},
      {"c", "#define T " + repeat(row, ", \\\n") + "\nint t[] = {T};"},
      {"c", "char t[8][8] = {" + repeat("{" + repeat("'@'", ",") + "}", ",") + "};"},
      {"c", "int t[2][8][8] = {" + braces + "," + braces + "};"},
      {"cpp", "array<array<int, 8>, 8> t{" + braces + "}; n[t[0][1]] = 1;"},
      {"java", "int[][] t = {{" + row + "}, " + repeat("new int[]{" + row + "}", ",", 7) + "};"},
      {"java", "var t = List.of(" + repeat("List.of(" + row + ")", ",") + ");"},
      {"python", "a = " + brackets + "\nb: List[List[int]] = " + brackets + "\nn = [" + zeros + "]"},
      {"python", "count(np.array(" + brackets + "))\nn[0] = 0"},
      {"python", "t = {'n': [" + zeros + "], 'rows': {" + repeat("^: (" + row + ")", ",") + "}}"},
      {"go", "t := [8][8]int{" + repeat("{" + row + "},\n", "") + "}"},
      {"rust", "let t: Vec<Vec<u8>> = vec![" + repeat("vec![" + repeat("@u8", ",") + "]", ",") + "];"},
      {"php", "<?php $t = array(" + repeat("^ => array(" + row + ")", ",") + ");"},
      {"delphi", "const t: array[1..8, 1..8] of byte = (" + repeat("(" + row + ")", ", {1}\n") + ");"},
      {"scheme", "(define t '(" + repeat("(" + spaced + ")", "\n") + "))"},
  });
}

TEST_F(Grids, AreFoundInStrings) {
  check_literals({
      {"c", "char *t[] = {" + repeat("\"" + packed + "\"", ",") + "}, *k = \"0123456\";"},
      {"c", "char *t = " + repeat("\"" + spaced + "\\n\"", "\n") + ";"},
      {"cpp", "auto t = R\"b1(\n" + repeat(spaced, "\r\n") + ")b1\";"},
      {"java", "String t = " + repeat("\"" + spaced + "\"", " + \"\\n\" +\n") + ";"},
      {"java", "String t = \"\"\"\r\n" + repeat(spaced, "\r\n") + R"(""";)"},
      {"python", "t = '''\\\n" + repeat(spaced, "\n") + "'''\nu = '" + repeat(packed, "/") + "'"},
      {"python", "print(count(\n'''" + repeat(row, "\n") + "'''))"},
      {"javascript", "const t = `\n" + repeat(spaced, "\n") + "`, u = '" + repeat(packed, "") + "'"},
      {"go", "t := `" + repeat(spaced, "\n") + "`"},
      {"rust", "let t = r#\"" + repeat(spaced, "\n") + "\"#;"},
      {"php", "<?php $t = <<<T1\n" + repeat(spaced, "\n") + "\nT1;\n"},
      {"php", "<?php $t = " + repeat("'" + spaced + "'", " . PHP_EOL . ") + ";"},
      {"delphi", "t := " + repeat("'" + spaced + "'#13#10", " +\n") + ";"},
  });
}

TEST_F(Grids, AreFoundInSeparateStatements) {
  check_literals({
      {"c", "int n[8] = {" + zeros + "};\n" + repeat("int l^[8] = {" + row + "};", "\n")},
      {"c", repeat("int !![] = {" + row + "};", "\n") + "int n[] = {" + zeros + "}; n[1]++;"},
      {"c", repeat("strcpy(t[^], \"" + packed + "\");", "\n")},
      {"c", repeat("t[^] = @;", "\n", 64)},
      {"java", repeat("t[^] = new int[]{" + row + "};", "\n")},
      {"java", repeat("t.add(Arrays.asList(" + row + "));", "\n")},
      {"python", "n = [" + zeros + "]\n" + repeat("!! = [" + row + "]\n", "") + "t = [" + repeat("!!", ",") +
                     "]\nlen(p)"},
      {"python",
       "t = []\n" + repeat("t.append([" + row + "])\n", "") + repeat("u.append([" + row + "])\n", "")},
      {"python", repeat("l = [" + row + "]\nfor x in l:\n  n[x] += 1\n", "")},
      {"php", "<?php " + repeat("$t[] = [" + row + "];", "\n")},
      {"delphi", "begin " + repeat("t[^] := '" + packed + "';", "\n")},
  });
}

TEST_F(Grids, NothingElseIsTakenForOne) {
  check_literals({
      {"c", "/* " + other_braces + " */\n#if 0\nint t[8][8] = " + other_braces + ";\n#endif"},
      {"python", "def f():\n  '''\n" + repeat(repeat("~", " "), "\n") + "'''\n  pass"},
      {"c", repeat("int l^[] = {" + other + "};", "\n", 7) + "int n[] = {" + zeros + "}; n[l1[0]]++;"},
      {"c", "int t[] = {8, 8, " + repeat(other, ",") + "}, u[] = {-" + repeat(other, ",") + "};"},
      {"c", "int t[9][8] = {" + repeat("{" + other + "}", ",", 9) + "};"},
      {"c", "int t[8][8] = {" + repeat("{0,1,2,3,4,5,6,7}", ",") + "};"},
      {"c", "int t[8][8] = {" + repeat("{0,1,0,1,0,1,0,1},{1,0,1,0,1,0,1,0}", ",", 4) + "};"},
      {"c", repeat("puts(\"" + repeat("~", " ") + "\");", "\n")},
      {"python", repeat("t^ = [" + repeat("[" + other + "]", ",", 4) + "] + [[0] * 8] * 4", "\n", 2)},
      {"python",
       repeat("t1.append([" + other + "])\n", "", 4) + repeat("t2.append([" + other + "])\n", "", 4)},
      {"python", "t = '" + repeat("10 2 3 4 5 6 0", " ") + "'"},
  });
}

TEST_F(Grids, OneThatIsOverwrittenIsSkipped) {
  check_literals({
      {"c", "int t[8][8] = " + other_braces + "; t[3][3] = 1;"},
      {"c", "int t[8][8] = " + other_braces + "; for (j = 0; j < 8; j++) t[i][j] = PAWN;"},
      {"c", "void f(int b[8][8]) { b[3][3] = 1; } int t[8][8] = " + other_braces + ";"},
      {"c", "int t[8][8] = " + other_braces + "; t[i][j] = rand() % 7;"},
      {"python", "def put(b, i, j, p):\n  b[i][j] = p\nt = " + other_brackets},
      {"python", "def f():\n  t[i][j] = 1\nt = " + other_brackets},
      {"python", "t = " + other_brackets + "\nu = deepcopy(t)\nu[3][3] = 1"},
      {"python", "self.t = " + other_brackets + "\nself.t[3] = [" + other + "]"},
      {"php", "<?php class A { private $t = " + other_brackets + "; function f() { $this->t[3][3] = 1; } }"},
      {"java", "int[][] t = " + other_braces + "; Arrays.fill(t[1], 1);"},
      {"javascript", "const t = " + other_brackets + "\nt[1].fill(1)"},
      {"rust", "let mut t: [[u8; 8]; 8] = " + other_brackets + "; t[3][3] = 1;"},
      {"go", "var t [8][8]int = [8][8]int" + other_braces + "\nt[3][3] = 1"},
      {"delphi",
       "var t: array[1..8,1..8] of byte = (" + repeat("(" + other + ")", ",") + "); begin T[3,3] := 1"},
      {"delphi", "const t: Board = (" + repeat("(" + row + ")", ",") + "); begin n := ord(t[i,j] = 1) end."},
      {"c", "int u[8][8] = " + blank + "; u[3][3] = 1; int t[8][8] = " + braces + ";"},
      {"c", "void f() { int t[8][8] = {0}; t[3][3] = 1; } void g() { int t[8][8] = " + braces + "; }"},
      {"c", "int t[8][8] = " + braces + "; while (t[i][j] == 1) { n++; t[i][j] = 0; }"},
      {"python", "t = " + brackets + "\nt[i][j] = names[t[i][j]]\nn[t[0][0]] = 1"},
  });
}

TEST_F(Grids, ZerosCountOnlyAloneAndUntouched) {
  const std::string declared = "int t[8][8] = " + blank + ";";
  const std::vector<LiteralCase> alone{{"c", declared + "n[t[i][j]]++;"}};
  EXPECT_EQ(find_grids(test_support::Lexer().tokens(alone).front(), shape).size(), 1U);
  check_literals({
      {"c", declared + "scanf(\"%d\", &t[i][j]);"},
      {"cpp", declared + "cin >> t[i][j];"},
      {"c", declared + "void put(int b[8][8], int i, int j, int p) { b[i][j] = p; }"},
      {"c", declared + "int u[8][8] = " + braces + ";"},
      {"c", declared + "int first[] = {" + other + "};"},
  });
}

TEST_F(Grids, DeepOrLongInputTakesLinearTime) {
  for (const char* piece : {"[", "t[0]=", "0,", "(1,1,1,1,1,1,1,1)", "t[", "t,", "t="}) {
    const std::string source = repeat(piece, "", 20'000 / static_cast<int>(std::string_view(piece).size()));
    std::vector<Token> tokens;
    tokens.reserve(source.size());
    for (std::size_t at = 0; at < source.size(); ++at) {
      const auto kind = source[at] == 't'                        ? Token::Kind::name
                        : source[at] == '0' || source[at] == '1' ? Token::Kind::number
                                                                 : Token::Kind::symbol;
      tokens.push_back({kind, std::string_view(source).substr(at, 1), at, 1});
    }
    EXPECT_NO_THROW(find_grids(tokens, shape));
  }
}

}  // namespace
}  // namespace gabarito::source
