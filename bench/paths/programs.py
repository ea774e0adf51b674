"""The benchmark's exercises, and a model-written program of each habit in each language.

The task is to count the values of a list that are greater than all before them.
"""

from pathlib import Path

# A program looks back from FROM, counts a value that is ABOVE what it saw, and never gets past STUCK.
HABITS = {
    "right": {"FROM": "INDEX", "ABOVE": ">", "STUCK": "-5"},
    "wrong": {"FROM": "INDEX", "ABOVE": ">=", "STUCK": "-5"},
    "hanging": {"FROM": "INDEX", "ABOVE": ">", "STUCK": "2"},
    "slow": {"FROM": "0", "ABOVE": ">", "STUCK": "-5"},
}

LOOPS = """
  for (int i = 0; i < n; i++) {
    for (int j = FROM; j < i; j++) if (v[j] > top) top = v[j];
    while (v[i] == STUCK) {}
    if (v[i] ABOVE top) { top = v[i]; count++; }
  }
"""
JAVASCRIPT = ("const v = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);\n"
              "const n = v.shift();\n{\n  let top = -1, count = 0;" + LOOPS.replace("int ", "let ")
              + "  console.log(String(count));\n}\n")
PYTHON = """def records(v):
    top, count = -1, 0
    for i in range(len(v)):
        for j in range(FROM, i):
            top = max(top, v[j])
        while v[i] == STUCK:
            pass
        if v[i] ABOVE top:
            top = v[i]
            count += 1
    return count
"""

WHOLE = {
    "c": '#include <stdio.h>\nint v[1000000];\nint main(void) {\n  int n, top = -1, count = 0;\n'
         '  scanf("%d", &n);\n'
         '  for (int i = 0; i < n; i++) scanf("%d", &v[i]);' + LOOPS + '  printf("%d\\n", count);\n}\n',
    "cpp": "#include <iostream>\n#include <vector>\nint main() {\n  int n, top = -1, count = 0;\n"
           "  std::cin >> n;\n"
           "  std::vector<int> v(n);\n  for (int& x : v) std::cin >> x;" + LOOPS
           + "  std::cout << count << std::endl;\n}\n",
    "py": PYTHON + "\n\ninput()\nprint(records(list(map(int, input().split()))))\n",
    "java": "import java.util.Scanner;\npublic class Main {\n public static void main(String[] a) {\n"
            "  Scanner in = new Scanner(System.in);\n  int n = in.nextInt(), top = -1, count = 0;\n"
            "  int[] v = new int[n];\n  for (int i = 0; i < n; i++) v[i] = in.nextInt();" + LOOPS
            + "  System.out.println(count);\n }\n}\n",
    "js": JAVASCRIPT,
    "ts": JAVASCRIPT.replace("const n", "const n: number"),
    "cs": "using System;\nusing System.Linq;\nclass Program {\n static void Main() {\n"
          "  int n = int.Parse(Console.ReadLine()), top = -1, count = 0;\n"
          "  int[] v = Console.ReadLine().Split(' ').Select(int.Parse).ToArray();" + LOOPS
          + "  Console.WriteLine(count);\n }\n}\n",
    "php": """<?php
$n = (int) fgets(STDIN);
$v = array_map('intval', explode(' ', trim(fgets(STDIN))));
$top = -1;
$count = 0;
for ($i = 0; $i < $n; $i++) {
  for ($j = FROM; $j < $i; $j++) if ($v[$j] > $top) $top = $v[$j];
  while ($v[$i] == STUCK) {}
  if ($v[$i] ABOVE $top) { $top = $v[$i]; $count++; }
}
echo $count, "\\n";
""",
    "go": """package main
import ("bufio"; "fmt"; "os")
func main() {
  in := bufio.NewReader(os.Stdin)
  n, top, count := 0, -1, 0
  fmt.Fscan(in, &n)
  v := make([]int, n)
  for i := range v { fmt.Fscan(in, &v[i]) }
  for i := range v {
    for j := FROM; j < i; j++ { if v[j] > top { top = v[j] } }
    for v[i] == STUCK {}
    if v[i] ABOVE top { top = v[i]; count++ }
  }
  fmt.Println(count)
}
""",
    "rs": """use std::io::Read;
fn main() {
  let mut text = String::new();
  std::io::stdin().read_to_string(&mut text).unwrap();
  let v: Vec<i64> = text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
  let (mut top, mut count) = (-1, 0);
  for i in 0..v.len() {
    for j in FROM..i { if v[j] > top { top = v[j]; } }
    while v[i] == STUCK {}
    if v[i] ABOVE top { top = v[i]; count += 1; }
  }
  println!("{}", count);
}
""",
    "pas": """program records;
var v: array[0..999999] of longint; n, i, j, top, count: longint;
begin
  read(n); top := -1; count := 0;
  for i := 0 to n - 1 do read(v[i]);
  for i := 0 to n - 1 do begin
    for j := FROM to i - 1 do if v[j] > top then top := v[j];
    while v[i] = STUCK do ;
    if v[i] ABOVE top then begin top := v[i]; count := count + 1 end
  end;
  writeln(count)
end.
""",
}

MODULES = {
    "c": "int records(int v[], int n) {\n  int top = -1, count = 0;" + LOOPS + "  return count;\n}\n",
    "py": PYTHON,
    "java": "public class Main {\n public static int records(int[] v) {\n"
            "  int n = v.length, top = -1, count = 0;" + LOOPS + "  return count;\n }\n}\n",
}

C_SUM = """#include <stdio.h>
int main(void) {
  int n, value;
  long long sum = 0;
  scanf("%d", &n);
  for (COUNTER left = n; left > 0; left--) {
    scanf("%d", &value);
    sum += value;
  }
  printf("%lld\\n", sum);
}
"""
SUMS = {
    "right.c": C_SUM.replace("COUNTER", "int"),
    "short_count.c": C_SUM.replace("COUNTER", "unsigned short"),
    "narrow_sum.c": C_SUM.replace("COUNTER", "int").replace("sum += value", "sum = (int)(sum + value)"),
    "plain.py": "input()\nprint(sum(map(int, input().split())))\n",
    "with_numpy.py": "import numpy as np\ninput()\nprint(np.array(input().split(), dtype=np.int64).sum())\n",
}

# The peer of a check of calls: as many lists, from the same ranges, against the same solution.
HYPOTHESIS = """from hypothesis import HealthCheck, given, settings, strategies
import Main, solution

@settings(max_examples=1000, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(strategies.lists(strategies.integers(0, 10**6), min_size=1, max_size=MOST))
def agrees(v):
    assert Main.records(list(v)) == solution.records(list(v))

agrees()
"""


def source(template: str, habit: str) -> str:
    for blank, text in HABITS[habit].items():
        template = template.replace(blank, text)
    return template.replace("INDEX", "$i" if template.startswith("<?php") else "i")


def write(folder: Path, files: dict[str, str]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_text(content)
    return folder


def whole_exercise(most: int) -> dict[str, str]:
    return {"input.spec": f"n: int 1..{most}\nv[n]: int 0..10^6\n", "solution.c": source(WHOLE["c"], "right")}


def calls_exercise(extension: str, most: int) -> dict[str, str]:
    count = ", n" if extension == "c" else ""
    return {"calls.spec": f"n: int 1..{most}\nrecords(v[n]: int 0..10^6{count})\n",
            f"solution.{extension}": source(MODULES[extension], "right")}


def sum_exercise(most: int) -> dict[str, str]:
    return {"input.spec": f"n: int 1..{most}\nv[n]: int -10^9..10^9\n", "solution.c": SUMS["right.c"]}
