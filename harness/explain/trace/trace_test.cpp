// The trace of a wrong answer, through the built program.
#include <gmock/gmock.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain::trace::trace_test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Traces : public testing::Test {
 protected:
  Traces() {
    desk.write("max/input.spec", "n: int 1..9\nv[n]: int -90..90\n");
    desk.write("max/solution.py", "input()\nsecret = max(map(int, input().split()))\nprint(secret)\n");
  }

  process::Command call(const std::string& file, const std::string& code,
                        const std::string& level = "line") const {
    return {"check",    "max", desk.write(file, code), "--cases=40", "--no-sanitize", "--output=values",
            "--reveal", level};
  }
  json failure(const std::string& file, const std::string& code) const {
    return desk.json(call(file, code))["failures"].at(0);
  }
  static std::vector<int> lines_with(const json& trace, const std::string& flag) {
    std::vector<int> lines;
    for (const json& step : trace["steps"]) {
      if (step[flag] == true) lines.push_back(step["line"]);
    }
    return lines;
  }
  static const json& lead_of(const json& trace) {
    return trace["steps"].at(trace["lead"].get<std::size_t>());
  }

  test_support::Desk desk;
};

/// Each says what it has after every change, as NAME=VALUE, and which way each condition went.
const std::vector<std::pair<std::string, std::string>> witnesses{{"a.c", R"c(#include <stdio.h>
struct Pair { long wide; char letter; };
int twice(int k) {
  printf("k=%d\n", k);
  if (k > 0) { puts("yes"); return 2 + twice(k - 1); }
  puts("no");
  return 0;
}
int main(void) {
  int n, v[9];
  struct Pair p;
  scanf("%d", &n); printf("n=%d\n", n);
  int cut = 7.9; printf("cut=%d\n", cut);
  float half = cut / 2 + 0.25; printf("half=%.2f\n", half);
  unsigned char small = 250; printf("small=%d\n", small);
  small += 10; printf("small=%d\n", small);
  p.wide = -5000000000; printf("p.wide=%ld\n", p.wide);
  p.letter = 'a' + cut; printf("p.letter='%c'\n", p.letter);
  int i = 0; printf("i=%d\n", i);
  while (i < 3) {
    puts("yes");
    v[i] = twice(i) - cut; printf("v[%d]=%d\n", i, v[i]);
    i++; printf("i=%d\n", i);
  }
  puts("no");
})c"},
                                                                 {"a.cpp", R"c(#include <iostream>
#include <string>
#include <vector>
using namespace std;
#define int long long
template <class T> void grow(T& k) { cout << "k=" << k << endl; k *= 3; cout << "k=" << k << endl; }
signed main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n; cout << "n=" << n << endl;
  n += 4000000000; cout << "n=" << n << endl;
  grow(n); cout << "n=" << n << endl;
  string s = "ab"; cout << "s=\"" << s << '"' << endl;
  vector<double> v{0.5}; cout << "v={" << v[0] << "}" << endl;
  v.push_back(1.25); cout << "v={" << v[0] << ", " << v[1] << "}" << endl;
  for (char c : s) {
    cout << "c='" << c << "'" << endl;
    bool late = c > 'a'; cout << "late=" << boolalpha << late << endl;
    if (late && n != 0) cout << "yes" << endl; else cout << "no" << endl;
  }
})c"},
                                                                 {"a.py", R"c(def twice(k):
    print(f"k={k}")
    if k > 0:
        print("yes")
        return 2 + twice(k - 1)
    print("no")
    return 0

n = int(input()); print(f"n={n}")
v = [0.5, "a"]; print(f"v={v!r}")
v.append(None); print(f"v={v!r}")
a, b = n + 1, (n,); print(f"a={a}\nb={b}")
for i in range(3):
    print(f"i={i}")
    v[i] = twice(i) / 4; print(f"v[{i}]={v[i]}")
)c"},
                                                                 {"Main.java", R"c(import java.util.*;
public class Main {
  static final int FEW = 3;
  static int twice(int k) {
    System.out.println("k=" + k);
    if (k > 0) { System.out.println("yes"); return 2 + twice(k - 1); }
    System.out.println("no");
    return 0;
  }
  public static void main(String[] args) {
    System.out.println("args=" + Arrays.toString(args));
    int n = new Scanner(System.in).nextInt(); System.out.println("n=" + n);
    byte small = FEW + 124; System.out.println("small=" + small);
    small++; System.out.println("small=" + small);
    List<Double> v = new ArrayList<>(); System.out.println("v=" + v);
    long[] w = {4, 5}; System.out.println("w=" + Arrays.toString(w));
    for (int i : List.of(0, 1)) {
      System.out.println("i=" + i);
      v.add(twice(i) / 4.0); System.out.println("v=" + v);
      w[i] *= -3; System.out.println("w[" + i + "]=" + w[i]);
    }
  }
})c"}};

TEST_F(Traces, EveryValueAndOutcomeIsWhatTheProgramItselfSaysThatItHad) {
  for (const auto& [file, code] : witnesses) {
    if (file.ends_with(".java") && !process::find_program("javac")) continue;
    const json found = failure(file, code);
    std::string traced;
    std::string printed;
    for (const json& step : found["trace"]["steps"]) {
      for (const json& change : step["changes"])
        traced.append(change["name"].get<std::string>())
            .append("=")
            .append(change["value"].get<std::string>())
            .append("\n");
      if (step["outcome"].is_boolean()) traced += step["outcome"] == true ? "yes\n" : "no\n";
      if (step["printed"].is_string()) printed += step["printed"].get<std::string>();
    }
    // A statement's change is seen only after the calls in it.
    EXPECT_THAT(text::split(traced, '\n'), testing::UnorderedElementsAreArray(text::split(printed, '\n')))
        << file;
    EXPECT_EQ(printed, found["actual"].get<std::string>()) << file;
    EXPECT_GT(std::ranges::count(printed, '\n'), 10) << file;
  }
}

const std::string starts_at_zero = R"c(#include <stdio.h>
int main(void) {
  int n, x, best = 0;
  int spare = 5;
  printf("Type 2 things: ");
  scanf("%d", &n);
  while (n-- > 0) {
    scanf("%d", &x);
    if (x > best) best = x;
    spare += 2;
  }
  printf("%d\n", best);
})c";

TEST_F(Traces, LeadWithTheWrongValueAndNotThePromptAndShowWhatDecidedIt) {
  const json trace = failure("a.c", starts_at_zero)["trace"];
  EXPECT_EQ(lead_of(trace)["line"], 12);
  EXPECT_EQ(lead_of(trace)["values"], R"(printf("%d\n", 0))");
  EXPECT_THAT(lines_with(trace, "decides"),
              AllOf(Contains(3), Contains(9), Not(Contains(4)), Not(Contains(10))));
  const std::string report = desk.gabarito(call("a.c", starts_at_zero)).out;
  EXPECT_THAT(report, testing::ContainsRegex(R"(9 \| if \(x > best\) +-1 > 0  →  false)"));
  EXPECT_THAT(report, Not(HasSubstr("secret")));
}

TEST_F(Traces, AreLeftOutWhereTheCourseShowsTheCaseAlone) {
  EXPECT_EQ(desk.json(call("a.c", starts_at_zero, "case"))["failures"].at(0)["trace"], nullptr);
}

TEST_F(Traces, ShowWhyNothingWasPrintedAndWhereThePassingInputGoesTheOtherWay) {
  const json result = desk.json(call("a.py",
                                     "input('Go: ')\nv = max(map(int, input().split()))\nif v > 0:\n    "
                                     "print(v)\nif v < 0:\n    print(v)\n"));
  const json& trace = result["failures"].at(0)["trace"];
  EXPECT_THAT(trace["message"].get<std::string>(), HasSubstr("kept its print statements from running"));
  EXPECT_THAT(lines_with(trace, "decides"), testing::IsSupersetOf({2, 3, 5}));
  EXPECT_THAT(lines_with(trace, "fork"), testing::AnyOf(ElementsAre(3), ElementsAre(5)));
  EXPECT_THAT(result["advice"], testing::IsEmpty());
}

TEST_F(Traces, OfACallLeadWithItsReturn) {
  desk.write("f/calls.spec", "double(n: int 0..9)\nhalf(n: int 0..9)\n");
  desk.write("f/solution.py", "def double(n):\n    return 2 * n\n\ndef half(n):\n    return n // 2\n");
  const std::string file = desk.write(
      "m.py",
      "def double(n):\n    return n + n\n\ndef half(n):\n    h = n - 1\n    return h\n\nprint(half(3))\n");
  const json trace =
      desk.json({"check", "f", file, "--cases=40", "--reveal=line"})["failures"].at(0)["trace"];
  EXPECT_EQ(lead_of(trace)["returned"], "-1");
  EXPECT_THAT(lines_with(trace, "decides"), ElementsAre(4, 5, 6));
}

TEST_F(Traces, OfALongRunStillReachThePrint) {
  const json trace = failure("a.c", text::replace_all(starts_at_zero, "spare += 2;",
                                                      "for (int k = 0; k < 9000; k++) spare++;"))["trace"];
  EXPECT_EQ(lead_of(trace)["line"], 12);
  EXPECT_THAT(lines_with(trace, "follows_gap"), Not(testing::IsEmpty()));
  EXPECT_LT(trace["steps"].size(), 300);
}

TEST_F(Traces, KeepTheStatementsOfAProgramWhoseValuesCannotBeTapped) {
  const json trace = failure("a.c",
                             "#include <stdio.h>\nstruct { int b : 3; } s;\nint main(void) {\n  register int "
                             "r[2] = {7, 7};\n  s.b = 1;\n  printf(\"%d\\n\", 91 + s.b);\n}\n")["trace"];
  EXPECT_EQ(lead_of(trace)["line"], 6);
}

TEST_F(Traces, NameTheExitThatLosesWhatABufferHolds) {
  const json trace =
      failure("a.py", "import os\ninput()\nprint(max(map(int, input().split())))\nos._exit(0)\n")["trace"];
  EXPECT_EQ(lead_of(trace)["line"], 4);
  EXPECT_THAT(trace["message"].get<std::string>(), HasSubstr("waiting in a buffer"));
}

}  // namespace
}  // namespace gabarito::explain::trace::trace_test
