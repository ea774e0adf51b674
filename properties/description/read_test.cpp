#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "properties/description/description_test_support.hpp"

namespace gabarito::description::read_test {
namespace {

using namespace test_support;

TEST(DescriptionParsing, OldLineEndsAndNoBreakSpacesReadLikePlainOnes) {
  for (const char* source : {"n: int 2..2 # how many\rrepeat n\r  \"a b\"\r",
                             "n:\u00A0int\u00A02..2\r\nrepeat\u00A0n\n\u00A0\u00A0\"a\u00A0b\""}) {
    EXPECT_TRUE(described(source).read("2\na b\na b\n").has_value()) << source;
    EXPECT_FALSE(described(source).read("2\n").has_value()) << source;
  }
  EXPECT_EQ(said(Description::parse("# c\r\n\rn: int 5").error()), "spec.expected-range 3:9");
}

TEST(DescriptionParsing, ABadDescriptionGetsItsCauseLineAndColumn) {
  const std::vector<std::pair<std::string, std::string>> rows{
      {"# nothing", "empty 1:1"},
      {"n: integer 1..5", "expected-value 1:4"},
      {"n: int 1..", "expected-operand 1:11"},
      {"n: int 5", "expected-range 1:9"},
      {"v[3] int 1..5", "expected-colon 1:6"},
      {"v[3]: int 1..5 by x", "expected-text 1:19"},
      {"a: int 1..5 b: int 1..5", "expected-end 1:13"},
      {"a: int 1..5;where a = 2", "single-equals 2:9"},
      {"a: int 1..(5", "unclosed-bracket 1:13"},
      {"\"é", "bad-text 1:3"},
      {"/a**/", "bad-pattern 1:4"},
      {"/[z-a]/", "bad-span 1:3"},
      {"a: int 1..5;  b: int 1..5", "bad-indent 2:3"},
      {R"(repeat 2;    "a";  "b")", "bad-indent 3:3"},
      {"repeat 2;\"a\"", "no-block 1:1"},
      {"or;  \"a\"", "or-alone 1:1"},
      {"either;  \"a\"", "either-alone 1:1"},
      {"no final newline;\"a\"", "not-last 1:1"},
      {"a: int 1..5, a: int 1..5", "name-taken 1:14"},
      {"# c;;v[n]: int 1..5", "unknown-name 3:3"},
      {"repeat 2;  x: int 1..5;y: int 1..x", "name-out-of-block 3:11"},
      {"v[2]: int 1..5;where v > 1", "list-as-value 2:7"},
      {"a: int 1..sqrt(4)", "unknown-function 1:11"},
      {"a: int 1..abs(4, 2)", "too-many-arguments 1:11"},
      {"a: int 1..sum(4)", "not-a-name 1:15"},
      {"s: word 1..5, a: int 1..s", "not-a-number 1:25"},
      {"s: word 1..5;where s == 1", "not-a-text 2:12"},
      {"a: int 1..5;where a + 1", "not-a-condition 2:7"},
      {"a: int 0.5..5", "not-whole 1:8"},
      {"a: int 1..5 sorted", "not-a-list 1:13"},
      {"a: int 1..5, b: int 6..a", "empty-range 1:17"},
      {"v[-2]: int 1..5", "negative-count 1:1"},
      {"v[11]: int 1..10 distinct", "too-few-values 1:1"},
      {"a: int 1..5;where a > 5", "never-true 2:1"},
      {"a: int 2..10, b: int 2..10;where a * b == 97", "unsatisfiable 2:1"},
      {"n: int 1..10^9;v[n]: int 1..5", "huge 2:1"},
      {"n: int 1..99999, m: int 1..99999;where n <= m;repeat n;  v[m]: int 0..1", "huge 3:1"},
      {"a: int 1..10^(10^10)", "number-too-long 1:11"},
      {"a: int 1.." + std::string(100, '(') + "1", "too-complex 1:1"},
  };
  for (const auto& [source, expected] : rows) {
    const auto parsed = Description::parse(lines(source));
    EXPECT_EQ(parsed ? "accepted" : said(parsed.error()), "spec." + expected) << source;
  }
}

struct Reading {
  std::string source;
  std::string text;
  /// The clean text, or the problem.
  std::string outcome;
};

void expect_readings(const std::vector<Reading>& rows, bool loosely = false) {
  for (const auto& [source, text, outcome] : rows) {
    const Description description = described(source);
    const auto read = loosely ? description.read_loosely(lines(text)) : description.read(lines(text));
    EXPECT_EQ(read ? read->text : said(read.error()), lines(outcome)) << source << " on " << text;
  }
}

const std::string list = "n: int 0..3;v[n]: int -5..9 sorted";

TEST(DescriptionReading, EveryFormIsRead) {
  const std::string long_number = "1" + std::string(99, '0');
  expect_readings({
      {"a: int 0..9, b: int a..2*a  # two", "4 8;", "4 8;"},
      {"x: real -10.00..10.00", "-0.5;", "-0.50;"},
      {"a: int 1..10^99", long_number, long_number + ";"},
      {"m: int 1..3;row: /[.#]{m}/", "2;#.;", "2;#.;"},
      {R"(op: "+" | "-", s: /(ab|ç)+\d?/)", "- abçab7", "- abçab7;"},
      {"repeat 0..5;  x: int 0..9;\"0\"", "3;0;0;", "3;0;0;"},
      {R"(repeat 2;  either;    "push", x: int 0..9;  or;    "pop")", "pop;push 3", "pop;push 3;"},
      {R"(d: int 01..31 ~ "/" ~ m: int 01..12)", "03/12", "03/12;"},
      {"h: int 0..23 ~ m: int 00..59", "130", "130;"},
      {"v[1..3]: real 0.0..9.9 by \", \"", "1.5, 2", "1.5, 2.0;"},
      {R"(x: int 0..9, rest[0..3]: ("+" | "-", int 0..9))", "1 + 2 - 3", "1 + 2 - 3;"},
      {"k: int 0..9, v[k]: word 1..3", "0", "0;"},
      {"s: word 1..3;no final newline", "ab;", "ab"},
      {"s: word 1..3;optional final newline", "ab;", "ab;"},
      {"s: word 1..3;optional final newline", "ab", "ab"},
      {"line: line 0..3, média: int 0..1", "a b 1", "a b 1;"},
      {"a: int -9..9;where a % 2 == 1 and a / 2 == -2", "-3", "-3;"},
      {"x: real 0.0..9.0, y: real 0..x/2", "0.5 0.2", "0.5 0.2;"},
  });
}

TEST(DescriptionReading, LineEndsAndSpacingAreForgivenButAValueKeepsItsSpaces) {
  expect_readings({
      {list,
       "\xEF\xBB\xBF"
       "2\r;1 2\r;",
       "2;1 2;"},
      {list, " 2 ;1\t  2 ;;;", "2;1 2;"},
      {list, "0", "0;;"},
      {"t: line 0..9", "", ";"},
      {"t: line 0..9;n: int 0..9", "  a  b ; 1", "  a  b ;1;"},
      {list, "2 1 2", "spec.line-goes-on 1:3"},
  });
  expect_readings(
      {{list, "2 1 2", "2;1 2;"}, {list, "2;;1;2;", "2;1 2;"}, {list, "2 12", "spec.out-of-range 1:3"}},
      true);
}

TEST(DescriptionReading, AnIllegalInputGetsItsCauseLineAndColumn) {
  expect_readings({
      {list, "", "spec.input-ends 1:1"},
      {list, "2;1;", "spec.line-ends 2:2"},
      {list, "1;1;5", "spec.input-goes-on 3:1"},
      {list, "1;x", "spec.no-number 2:1"},
      {list, "1;1.5", "spec.no-integer 2:1"},
      {list, "1;01", "spec.misspelled-number 2:1"},
      {list, "2;1-2", "spec.no-space 2:2"},
      {list, "2;1 10", "spec.out-of-range 2:3"},
      {list, "2;2 1", "spec.not-sorted 2:3"},
      {"repeat 3;  w: word 1..2 distinct", "a;b;a", "spec.not-distinct 3:1"},
      {"v[2]: int 1..5 sorted distinct", "2 2", "spec.not-increasing 1:3"},
      {"x: real 0.0..1.0", "0.25", "spec.too-many-decimals 1:1"},
      {"s: word 2..3", "a", "spec.too-short 1:1"},
      {"s: word 2..3", "abcd", "spec.too-long 1:1"},
      {"s: word 2..3", "abC", "spec.wrong-character 1:3"},
      {R"("yes" | "no")", "maybe", "spec.wrong-text 1:1"},
      {"\"go\";a: int 1..9, b: int 1..9;where a + b <= 9", "go;5 5", "spec.condition-fails 2:1"},
      {"a: int 0..9, b: int a..2*a", "4 9", "spec.out-of-range 1:3"},
  });
}

TEST(DescriptionReading, NeitherALongListNorAnAmbiguousPatternIsTooMuch) {
  const Description many = described("repeat 0..30000;  x: int 1..9;\"0\"");
  const Case largest = many.largest(1, 0);
  EXPECT_EQ(largest.text.size(), 60002U);
  EXPECT_EQ(many.read(largest.text).value().text, largest.text);
  const Description nested = described("/(a*)*b/");
  EXPECT_TRUE(nested.read(std::string(60, 'a') + "b"));
  EXPECT_EQ(said(nested.read(std::string(60, 'a') + "c").error()), "spec.wrong-text 1:61");
}

std::string content_of(const std::filesystem::path& path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST(DescriptionMessages, EveryCauseHasOne) {
  const std::filesystem::path root = GABARITO_SOURCE_DIR;
  const std::string messages = content_of(root / "harness/data/messages/spec.en.toml");
  const std::string opening = "\"spec.";
  for (const auto& entry : std::filesystem::directory_iterator(root / "properties/description")) {
    const std::string code =
        entry.path().string().find("_test") == std::string::npos ? content_of(entry.path()) : "";
    for (std::size_t at = code.find(opening); at != std::string::npos; at = code.find(opening, at)) {
      at += opening.size();
      EXPECT_THAT(messages, testing::HasSubstr("\n" + code.substr(at, code.find('"', at) - at) + " = "));
    }
  }
}

TEST(DescriptionDocs, EveryExampleIsADescription) {
  const std::string opening = "```spec\n";
  for (const char* page : {"teacher/input-spec.md", "teacher/input-spec.pt.md"}) {
    const std::string text = content_of(std::filesystem::path(GABARITO_SOURCE_DIR) / "docs" / page);
    ASSERT_THAT(text, testing::HasSubstr(opening));
    for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
      at += opening.size();
      const std::string source = text.substr(at, text.find("```", at) - at);
      EXPECT_TRUE(Description::parse(source)) << source;
    }
  }
}

}  // namespace
}  // namespace gabarito::description::read_test
