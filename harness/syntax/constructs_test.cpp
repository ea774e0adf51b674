#include "harness/syntax/constructs.hpp"

#include <gtest/gtest.h>

#include "harness/source/tokens_test_support.hpp"
#include "harness/syntax/tree_test_support.hpp"

namespace gabarito::syntax::constructs_test {
namespace {

struct Case {
  std::string lexer;
  std::string source;
  std::string found = {};  ///< Each construct with its line; a disguised one has a tilde.
};

void check(const std::vector<Case>& cases) {
  const auto tokens = source::test_support::Lexer().tokens(cases);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Case& one = cases[i];
    const std::string name = one.lexer == "python" ? "a.py"
                             : one.lexer == "java" ? "A.java"
                             : one.lexer == "c"    ? "a.c"
                                                   : "";
    if (!test_support::can_parse(name)) continue;
    std::optional<test_support::Parsed> parsed;
    const auto tree = [&] { return name.empty() ? nullptr : &parsed.emplace(name, one.source).tree(); };
    std::string found;
    for (const Construct& each : find_conditionals({{name, one.source, one.lexer, tokens[i]}, tree}))
      found += (found.empty() ? "" : " ") + std::string(each.disguised ? "~" : "") + each.name + "@" +
               std::to_string(each.line);
    EXPECT_EQ(found, cases[i].found) << cases[i].lexer << ":\n" << cases[i].source;
  }
}

TEST(Conditionals, AreFoundWithTheirLines) {
  check({
      {"c", "if (a) b;\r\nelse switch (c) {\r\ncase 1: d = e?.5:1; }", "if@1 else@2 switch@2 case@3 ?:@3"},
      {"c", "#define SE if\n#define M(a) \\\n  ((a) ? 1 : 0)", "if@1 ?:@3"},
      {"c", "#if 0\nif\n#else\nx = a ?: b;\n#endif", "?:@4"},
      {"cpp", R"(char c = '"'; if constexpr (a) f("\\"); else g();)", "if@1 else@1"},
      {"python", "if a:\n  b\nelif c:\n  d\nelse:\n  e", "if@1 elif@3"},
      {"python", "n = [x for x in t\n  if x]\nm = 1if a else 2", "if@2 if@3"},
      {"python", "print(f'{a if b else c:>3}')", "if@1"},
      {"python", "match (a,\n b):\n  case 1: n += 1\n  case _:\n    pass", "match@1"},
      {"python", "if __name__ == '__main__' and a:\n  b", "if@1"},
      {"python", "if __name__ == '__main__':\n  if a: b\nelse: c", "if@1 if@2"},
      {"python", "for x in t:\n  f()\nelse:\n  g()", "else@4"},
      {"c", "#define J(a, b) a##b\nint main() { J(i, f) (1) f(); }", "if@2"},
      {"java",
       "class A { java.util.List<?> t;\nint f(int a) { return a > 0 ? 1 : switch (a) { default -> 2; }; } }",
       "?:@2 switch@2"},
      {"java", "int a = b ? super.c() : switch (d) { case 1 -> 2; };", "?:@1 switch@1 case@1"},
      {"javascript", "s = `${t.map(x => { f({}); return x ? 1 : 2 })}`", "?:@1"},
      {"javascript", "a = i++ / 2; if (b) c = d / 2\ne = f\n  ? 1\n  : 2", "if@1 ?:@3"},
      {"go", "switch { case a: }\nif b {} else {}", "switch@1 case@1 if@2 else@2"},
      {"rust", "match a { 1 if b => (), }\nfor i in 0..if c {1} else {2} {}", "match@1 if@1 if@2 else@2"},
      {"rust", "macro_rules! m { ($a:expr) => { if $a {} } }", "if@1"},
      {"php", "<?php IF ($a): ELSEIF ($b): Else: endif;\n$c = Match($d) {};", "if@1 elseif@1 else@1 match@2"},
      {"php", "<?= $a ?: 1 ?>\n<?php $b->static ? 1 : 2; \"{$c[$d ? 1 : 0]}\";", "?:@1 ?:@2 ?:@2"},
      {"php", "<?php f(<<<A\n if {$c[$d ? 1 : 0]}\n A); if (1);", "?:@2 if@3"},
      {"pascal", "IF a THEN b('\\') Else\nCase c of end", "if@1 else@1 case@2"},
      {"ruby", "a = b.empty? ? 1 : 2\nc unless d", "?:@1 unless@2"},
      {"csharp", "int? a = b?1:2;\nif (c) {}", "?:@1 if@2"},
      {"csharp", "W($\"if {(a ? $\"{{\" : b)} else\");\nn = x switch { _ => 1 };\n[a ? 1 : 2]",
       "?:@1 switch@2 ?:@3"},
      {"csharp", "var a = b\n  ? new[] { 1 }\n  : c;\nd = e?f(x => 1):2;", "?:@2 ?:@4"},
      {"typescript", "const a: number = b ? c : d; s = `${e?1:2}`\nswitch (x) { case 1: }",
       "?:@1 ?:@1 switch@2 case@2"},
      {"main.lua", "if a then b\nend\nif c then d elseif e then end", "if@1 if@3 elseif@3"},
  });
}

TEST(Conditionals, LookalikesAreSpared) {
  check({
      {"c", "// if \\\n else\n/* a ? b : c */ int iffy, match, IF; f(\"if?\", '?');"},
      {"c", "#if A ? 1 : 0\n#elif B\n# else\n#error if not\n#endif\n#include <if.h>\n#if 0\nif (a);\n#endif"},
      {"c", "int f(int a /* 1) if */) { return a; }\nint se\xE7\x61se, \xE9if;"},
      {"cpp", "auto s = R\"(\" if\n)\";"},
      {"python",
       "'''if'''\nmatch = re.match(a)\ncase = 1\nmatch(a)\ncase[1:2] = b\ncase: int = 1\nswitch = 2"},
      {"python", "for case in a:\n  match[case] += 1\nd = {\n  match (1):\n  2}\nf'if {a} {{b if c}}'"},
      {"python", "if __name__=='__main__':\n  a\nif (\"__main__\" == __name__): b"},
      {"java", "List<?> a; Map<? extends A, ? super B> b; int match; c = '?'; d = \"\"\" \n \"if\" \"\"\";"},
      {"java", "record = \"if\";\nc = '\\0'; d = '\\77'; // if"},
      {"javascript", "a?.b ?? c?.[0]; d ?\?= /if?(a)/.test(e); f.match(/a?/); g.if; h = {case: 1, if: 2};"},
      {"javascript", "s = `if ${a} else ${`case`}?`; x = [/[/?]/]; y = () => /a?/"},
      {"go", "match := `if` // else\nr := '?'"},
      {"rust",
       R"(fn f<'a, T: ?Sized>() { g()?; let r#match = r#""if"#; let case = matches!(a, 1); } /// if)"},
      {"php", "if? <?php function f(?int $if, ?A $b): ?int { return $a?->match(1) ?? A::CASE; } ?> else"},
      {"php", "<?php class A { private ?int $a; static ?B $b; function match() {} } $c ?\?= 1; # if"},
      {"php", "<?php enum P: int { case A = 1; case B = 2; } f(<<<'A'\nif?\nA, \"$a if\"); /** if */"},
      {"delphi", "{$IF A} { if } (* else *) {$ELSE} s := 'if'; // case\nmatch := &if; end. if"},
      {"csharp", "int? a = b?.c ?? d; int? F() { x: ; } var @if = 1;\n#if A\n#endif"},
      {"typescript", "function f(a?: number, b?) { return s.match(a) }"},
      {"csharp",
       "string? s = @\"if \"\"a?b:c\"\" \\\"; W($\"{a?.b,2:D} if{{\", t?[0], '?'); // if\n#region if"},
      {"csharp", "List<int?> a; int?[] b; void F(int? c, A? d) { G(e: 1); } class B { int? N { get; } }"},
      {"typescript", "interface A { b?: number; c?(d?: string): void }\nconst e = f?.g ?? h!, r = /if?:/;"},
      {"kotlin", "val a: Int? = b ?: 0"},
      {"ruby", "a.empty?\nf b: :if"},
  });
}

TEST(Conditionals, ALoopThatRunsOnceAtMostIsDisguised) {
  check({
      {"c", "while (t[i][j] == 1) { n++; break; }", "~while@1"},
      {"c", "while (t[i][j] == 1) { n++; t[i][j] = 0; }", "~while@1"},
      {"c", "while (x == k) { n[x]++; x = -1; }\nwhile (x == 2) n++, x++;", "~while@1 ~while@2"},
      {"c", "while (x == 1 && k < 1) { n++; k = 1; }\nwhile (1 == x) { n++; --x; }", "~while@1 ~while@2"},
      {"java", "while (a.equals(b) && !done) { n++; done = true; }\nwhile (a) return 1;",
       "~while@1 ~while@2"},
      {"javascript", "while (x === '1') {\n  n++\n  x = '0'\n}", "~while@1"},
      {"python", "for x in t:\n  while x == 1:\n    n += 1\n    break\n  y = 1", "~while@2"},
      {"python", "while x == 1: n += 1; x = 0\nwhile go:\n  n += 1\n  go = False", "~while@1 ~while@2"},
      {"go", "for x == 1 {\n  n++\n  break\n}", "~for@1"},
      {"rust", "while x == 1 { n += 1; break }", "~while@1"},
      {"php", "<?php WHILE ($x == 1) { $n++; $x = 9; }", "~while@1"},
      {"delphi", "While t[i,j] = 1 do begin inc(n); t[i,j] := 0 end;", "~while@1"},
  });
}

TEST(Conditionals, OrdinaryLoopsAreNot) {
  check({
      {"c", "while (i < 8) { j = 0; while (j < 8) { n[t[i][j]]++; j++; } i++; }"},
      {"c", "while (scanf(\"%d\", &x) == 1) { n[x]++; x = 0; } return 0;"},
      {"c", "while (r == 1) { r = 0; r = scanf(\"%d\", &x); } while (i < 8 && j < 8) { i++; j = 0; }"},
      {"c", "do { i++; } while (i == 1); return 0; while (getchar() != 10); return 1;"},
      {"c", "while (t[i] == 0) i++; while (t[i] == 1) { t[i] = 0; i++; } while (1) { f(); break; }"},
      {"c", "while (again == 1) { again = 0; scanf(\"%d\", &again); } while (n) n--; return 0;"},
      {"java", "while (!ok) { try { f(); ok = true; break; } catch (E e) {} }"},
      {"java", "while (!ok) { ok = true; try { f(); } catch (E e) { ok = false; } }"},
      {"python", "def f():\n  while i < 8:\n    i += 1\n  return i"},
      {"python", "while not ok:\n  try:\n    f()\n    break\n  except E:\n    pass\nwhile t:\n  t = t[1:]"},
      {"python", "while len(t) != 8:\n  t = []\n  t += input().split()\nwhile True:\n  f()\n  break"},
      {"go", "for i := 0; i < 8; i++ { n++ }\nfor s.Scan() { n++ }\nfor _, x := range t { n++ }\nreturn"},
      {"delphi", "while i <= 8 do begin j := 1; while j <= 8 do begin inc(j) end; inc(i) end; exit;"},
  });
}

}  // namespace
}  // namespace gabarito::syntax::constructs_test
