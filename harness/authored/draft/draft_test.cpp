#include "harness/authored/draft/draft.hpp"

#include <gmock/gmock.h>

#include "harness/authored/draft/files.hpp"
#include "harness/authored/kattis/checktestdata.hpp"
#include "harness/syntax/tree_test_support.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"
#include "properties/common/dice.hpp"
#include "properties/description/description.hpp"

namespace gabarito::authored::draft_test {
namespace {

/// Its lines, without comments, with " / " between them.
std::string outline_of(const Draft& draft) {
  std::vector<std::string> lines;
  for (const DraftLine& line : draft)
    lines.push_back(std::string(static_cast<std::size_t>(line.depth), '>') + line.text);
  return text::join(lines, " / ");
}

void expect_accepts(const Draft& draft, const std::vector<std::string>& inputs) {
  static const Phrasebook english("en");
  const std::string spec = spec_text(draft, {"draft.from-reads"}, english);
  const auto parsed = description::Description::parse(spec);
  ASSERT_TRUE(parsed) << spec << parsed.error().cause;
  EXPECT_THAT(spec, testing::Not(testing::ContainsRegex("draft\\.|\\{(name|value|bound)")));
  for (const std::string& input : inputs) EXPECT_TRUE(parsed->read(input)) << spec << input;
}

TEST(DraftFromExamples, FindsGraphsDatesNamesAndTheMarksOfAGrid) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"4\n1 2 7\n2 3 50\n4 2 9\n", "3\n3 1 20\n2 1 8\n", "6\n1 2 9\n1 3 9\n3 4 11\n5 4 8\n6 1 30\n"},
       "n: int 3..6 / repeat n-1 / >edge 1..n tree, c: int 7..50"},
      {{"4 4\n0 1\n1 2\n2 0\n3 1\n", "3 2\n2 1\n0 1\n", "5 6\n0 4\n4 1\n1 2\n2 3\n3 0\n1 3\n"},
       "a: int 3..5, n: int 2..6 / repeat n / >edge 0..a-1 simple connected"},
      {{"29/02/2024\n", "01/12/1999\n", "15/07/2010\n"}, R"(s: date 1999..2024 "dd/mm/yyyy")"},
      {{"2024-02-29\n", "1999-12-01\n"}, R"(s: date 1999..2024 "yyyy-mm-dd")"},
      {{"29 2 2024\n", "1 12 1999\n", "15 7 2010\n"}, R"(a: date 1999..2024 "d m yyyy")"},
      {{"Ana Maria de Souza\n", "Zé\n", "Luís Sá\n"}, "s: name 2..18"},
      {{"3 4\n#..S\n..#.\nE...\n", "2 3\n#S.\n.E#\n"},
       R"(n: int 2..3, m: int 3..4 / repeat n / >s: /[#.ES]{m}/ / where count(s, "S") == 1 / where count(s, "E") == 1)"},
      {{"30/02/2024\n", "01/12/1999\n"}, R"(s: /[0-3][0-1][\/][0-1]2[\/][1-2][0-9][2-9][4-9]/)"},
  };
  for (const auto& [inputs, outline] : cases) {
    const Draft draft = draft_from_examples(inputs);
    EXPECT_EQ(outline_of(draft), outline);
    expect_accepts(draft, inputs);
  }
}

TEST(DraftFromExamples, FindsCountsSentinelsGridsAndCommands) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"1 2 3", "6 2 1", "-1 3 1"}, "a: int -1..6, b: int 2..3, c: int 1..3"},
      {{"3\n1 2 3\n", "5\n4 4 1 9 -2\n", "0\n"}, "n: int 0..5 / v[n]: int -2..9"},
      {{"3 1.5 2.7 3", "4 6.8 2 1 0", "3 -1.8 3.14 1"}, "n: int 3..4, v[n]: real -1.80..6.80"},
      {{"3\r\n10\r\n20\r\n30\r\n"}, "n: int 3..3 / repeat n / >a: int 10..30"},
      {{"5\n3\n8\n0\n", "7\n0\n", "0\n"}, R"(repeat 0..3 / >a: int 3..8 / "0")"},
      {{"1 2 3 0\n", "5 0\n", "9 9 8 1 4 0\n"}, R"(v[1..5]: int 1..9, "0")"},
      {{"2\n3\n1 20 3\n2\n9 8\n", "1\n4\n5 5 1 7\n"},
       "n: int 1..2 / repeat n / >m: int 2..4 / >v[m]: int 1..20"},
      {{"3 4\n#...\n..#.\n....\n", "2 2\n##\n.#\n"}, "n: int 2..3, m: int 2..4 / repeat n / >s: /[#.]{m}/"},
      {{"5\npush 4\npush 7\nsize\npop\npush 1\n", "2\npush 9\npop\n"},
       R"(n: int 2..5 / repeat n / >either / >>"pop" / >or / >>"push", a: int 1..9 / >or / >>"size")"},
      {{"insere 5\nremove 5\ninsere 8\nimprime\nfim\n", "insere 1\nimprime\nfim\n"},
       R"(repeat 2..4 / >either / >>"imprime" / >or / >>"insere", a: int 1..8 / >or / >>"remove", b: int 5..5 / "fim")"},
      {{"4 3\n1 2\n4 3\n4 1\n", "9 5\n1 9\n8 2\n3 7\n9 6\n5 5\n", "2 1\n2 1\n"},
       "a: int 2..9, n: int 1..5 / repeat n / >b: int 1..a, c: int 1..a"},
      {{"5\n1 3 5 7 90\n", "6\n2 4 8 16 32 64\n"}, "n: int 5..6 / v[n]: int 1..90 sorted"},
      {{"8 + 1\n", "9 - 3 + 2 - 50\n"}, R"(a: int 1..50, v[1..3]: ("+" | "-", int 1..50))"},
      {{"1 0", "007 123", "123456789012 000000045671"}, "s: /[0-9]{1,12}/, t: /[0-9]{len(s)}/"},
      {{"bom dia a todos\n", "fim\n"}, "s: /[a-z]{1,5}( [a-z]{1,5}){0,3}/ / where len(s) <= 15"},
      {{"ACGTTGCA\n", "GGGTACCA\n", "ATATATATCG\n"}, "s: /[ACGT]{8,10}/"}};
  for (const auto& [inputs, expected] : cases) {
    const Draft draft = draft_from_examples(inputs);
    EXPECT_EQ(outline_of(draft), expected);
    expect_accepts(draft, inputs);
  }
}

TEST(DraftFromExamples, AcceptsWhateverItWasDraftedFrom) {
  const std::vector<std::string> words{
      "0",   "1",   "2",     "3",  "-7",   "2.5", "-0.25", "007", "ola", "SIM",
      "#.#", "a/b", "\"x\"", "\\", "[^-]", "é",   "12:30", "+",   "",    "99999999999999999999"};
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    properties::Dice dice(seed, 0);
    const int variety = dice.between(2, static_cast<int>(words.size()) - 1);
    std::vector<std::string> inputs(static_cast<std::size_t>(dice.between(1, 3)));
    for (std::string& input : inputs) {
      for (int lines = dice.between(1, 5); lines > 0; --lines) {
        for (int count = dice.between(1, 4); count > 0; --count)
          input += words[static_cast<std::size_t>(dice.between(0, variety))] + (count > 1 ? " " : "\n");
      }
    }
    expect_accepts(draft_from_examples(inputs), inputs);
  }
}

TEST(DraftFromReads, FollowsLoopsFunctionsAndBranches) {
  struct Reads {
    std::string name;
    std::string source;
    std::string expected;
  };
  const std::vector<Reads> cases{
      {"a.c",
       "float mean(int N);\nfloat mean(int N) { float x; for (int i = 0; i < N; i++) scanf(\"%f\", &x); }\n"
       "int main() { int n; // scanf(\"%d\", &old);\n scanf(\"%d\", &n); mean(n); getchar(); }",
       "n: int 1..10 / x[n]: real 0.1..10.0"},
      {"a.c", R"(int main() { int x, sum; scanf("%d", &x); while (x != -1) { sum += x; scanf("%d", &x); } })",
       R"(repeat 1..10 / >x: int 1..100 / "-1")"},
      {"a.c", R"(int main() { int q, x, top; char op[9]; scanf("%d", &q); while (q--) { scanf("%s", op);
                 if (!strcmp(op, "push")) scanf("%d", &x); else if (!strcmp(op, "pop")) top--; } })",
       R"(q: int 1..10 / repeat q / >either / >>"push", x: int 1..100 / >or / >>"pop")"},
      {"a.cpp",
       "#include <iostream>\nusing namespace std;\nint main() { int n, m; string name; double g[9][9]; cin "
       ">> name >> n >> m;\n"
       "for (int i = 0; i < n; ++i) for (int j = 0; j < m; ++j) std::cin >> g[i][j]; }",
       "name: word 1..10, n: int 1..10, m: int 1..10 / repeat n / >g[m]: real 0.1..10.0"},
      {"a.py",
       "def main():\n    n = int(input('n: '))\n    v = list(map(int, input().split()))\n"
       "    for _ in range(n):\n        a, b = map(float, input().split())\nif __name__ == '__main__':\n    "
       "main()\n",
       "n: int 1..10 / v[n]: int 1..100 / repeat n / >a: real 0.1..10.0, b: real 0.1..10.0"},
      {"a.py", "for _ in range(int(input())):\n    w = input().split()\n    print(w[0] * int(w[1]))\n",
       "n: int 1..10 / repeat n / >w: word 1..10, w2: int 1..100"},
      {"a.py", "while True:\n    x = int(input())\n    if x == 0: break\n",
       R"(repeat 1..10 / >x: int 1..100 / "0")"},
      {"A.java",
       "import java.util.*; class A { public static void main(String[] a) { Scanner in = new "
       "Scanner(System.in);\n"
       "int n = in.nextInt(); in.nextLine(); for (int i = 1; i <= n; i++) { String s = in.next(); } } }",
       "n: int 1..10 / repeat n / >s: word 1..10"},
      {"a.c", "int main() { puts(\"scanf\"); }", ""}};
  for (const Reads& one : cases) {
    if (!syntax::test_support::can_parse(one.name)) continue;
    const Draft draft = draft_from_reads(syntax::test_support::Parsed(one.name, one.source).trees);
    EXPECT_EQ(outline_of(draft), one.expected);
    if (!draft.empty()) expect_accepts(draft, {});
  }
}

TEST(DraftFromCtd, TranslatesWhatADescriptionCanSayAndNothingElse) {
  const auto translated = [](const std::string& script) {
    const std::optional<Draft> draft = draft_from_ctd(script, 7);
    if (draft) expect_accepts(*draft, {});
    return draft ? outline_of(*draft) : "nothing";
  };
  EXPECT_EQ(
      translated("SET(M = 10^3) # the most\nINT(1, M, n) SPACE INT(0, n, k) ASSERT(k != 2 && n > 1) NEWLINE\n"
                 "REPI(i, n, SPACE) INT(1, 10^9, a[i]) END NEWLINE ASSERT(UNIQUE(a)) EOF"),
      "n: int 1..(10^3), k: int 0..n / where k!=2&&n>1 / a[n]: int 1..10^9 distinct");
  EXPECT_EQ(
      translated(R"(INT(1,9,t) NEWLINE REP(t, NEWLINE) STRING("go") SPACE FLOATP(0, 1, 1, 2) END NEWLINE)"),
      R"(t: int 1..9 / repeat t / >"go", x: real 0.00..1.00)");
  EXPECT_EQ(translated(R"(WHILE(!ISEOF) REGEX("[a/]{1,3}") NEWLINE END)"),
            R"(repeat 1..7 / >s: /[a\/]{1,3}/)");
  for (const char* script : {"INT(0,1,b) IF(b == 1) SPACE INT(0,5) END NEWLINE", "INT(0,1) INT(0,1) NEWLINE",
                             "INT(0", ")", "INT(1) NEWLINE"})
    EXPECT_EQ(translated(script), "nothing") << script;
}

std::vector<std::string> pairs_in(const std::vector<process::File>& files) {
  std::vector<std::string> pairs;
  for (const ExampleFile& example : find_examples(files))
    pairs.push_back(example.input + "=" + example.output.value_or("?"));
  return pairs;
}

TEST(FindExamples, PairsInputsWithAnswersByTheirNames) {
  using testing::ElementsAre;
  EXPECT_THAT(pairs_in({{"1.in", "a"}, {"1.out", "A"}, {"2.in", "b"}, {"Makefile", "x"}}),
              ElementsAre("a=A", "b=?"));
  EXPECT_THAT(pairs_in({{"input/t1", "a"}, {"output/t1", "A"}}), ElementsAre("a=A"));
  EXPECT_THAT(pairs_in({{"entrada1.txt", "a"}, {"saída1.txt", "A"}}), ElementsAre("a=A"));
  EXPECT_THAT(pairs_in({{"a.txt", "a"}, {"b", "b"}, {"main.c", "x"}}), ElementsAre("a=?", "b=?"));
  EXPECT_THAT(pairs_in({{"vpl_evaluate.cases",
                         "Case = one\r\ninput = 2\r\n 3\r\noutput = *\"5\"\r\noutput=five\r\n\r\n"
                         "case=two\ngrade reduction=50%\ninput=7\noutput=/se+ven/i\n"}}),
              ElementsAre("2\n 3\n=5\n", "7\n=?"));
}

}  // namespace
}  // namespace gabarito::authored::draft_test
