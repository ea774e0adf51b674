// A run in place is as a new process, and what it cannot do goes to a fork.
#include <gmock/gmock.h>

#include <set>

#include "harness/execute/program_test_support.hpp"

namespace gabarito::execute::in_place_test {
namespace {

class InPlace : public test_support::WithPrograms {
 protected:
  void SetUp() override {
#ifndef __x86_64__
    GABARITO_SKIP("the tests of runs in place: they are written for x86-64");
#endif
    WithPrograms::SetUp();
  }

  /// The input `p` makes each of these programs print its process id.
  static std::size_t processes_in(Program& program, int runs, bool sanitized = false) {
    std::set<std::string> ids;
    for (int run = 0; run < runs; ++run) ids.insert(program.run({"p"}, {.sanitized = sanitized}).out);
    return ids.size();
  }
};

// It shows each kind of state, and then changes it.
const process::File changes_state{"main.c", R"(#include <fcntl.h>
#include <fenv.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
char big[1 << 24];
int data = 7;
__thread int own = 3;
void bye(void) { puts("bye"); }
int deep(int n) { volatile char room[1000]; room[0] = 1; return n ? deep(n - 1) + room[0] : 0; }
int main(void) {
  int c = getchar();
  if (c == 'p') return printf("%d", getpid()) < 0;
  char *small = calloc(100, 1), *large = calloc(1 << 20, 1), *grown = 0;
  for (int i = 0; i < 40; i++) grown = calloc(8000, 1);
  char* mapped = mmap(0, 9000, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  printf("%d %d %d %d %d %d\n", small[5]++, large[70000]++, grown[9]++, mapped[8999]++, big[c * 9999]++, big[5]++);
  large = realloc(large, 1 << 22);
  printf("%d %d %d %d %d\n", data++, own++, rand(), fegetround(), deep(c * 4));
  int file = open("data.txt", O_RDONLY);
  printf("%d %d %s\n", file, (int)read(file, big + 50000 + 8192 * c, 1 << 20), big + 50000 + 8192 * c);
  printf("%s %s %d\n", getenv("SEEN") ? "seen" : "new", setlocale(LC_ALL, 0), getchar());
  setenv("SEEN", "1", 1);
  setlocale(LC_ALL, "C.UTF-8");
  fesetround(FE_UPWARD);
  ungetc('x', stdin);
  atexit(bye);
  exit(c % 3);
})"};

TEST_F(InPlace, NoKindOfStateReachesTheNextRunOfTheSameProcess) {
  Program program(*workspace, project_of({changes_state, {"data.txt", "text"}}), {});
  const std::string first_id = program.run({"p"}).out;
  expect_as_cold(program, {"a1", "a2", "b", "a3", "c4", "a5"});
  EXPECT_EQ(program.run({"p"}).out, first_id);
}

TEST_F(InPlace, HoldsUnderTheSanitizersWhichStillSeeAnOverrun) {
  Program program(*workspace, project_of({{"main.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int runs;
int main(void) {
  int c = getchar();
  if (c == 'p') return printf("%d", getpid()) < 0;
  char *block = malloc(10), *rare = calloc(30000, 1);
  if (c == 'f') free(block);
  block[c == 'o' ? 10 : 9] = 1;
  printf("%d %d\n", runs++, rare[29999]++);
})"}}),
                  {.sanitize = true});
  ASSERT_TRUE(program.has_sanitizers());
  const std::string first_id = program.run({"p"}, {.sanitized = true}).out;
  expect_as_cold(program, {"a", "a", "a"}, true);
  EXPECT_EQ(program.run({"p"}, {.sanitized = true}).out, first_id);
  EXPECT_THAT(program.run({"o"}, {.sanitized = true}).err, testing::HasSubstr("heap-buffer-overflow"));
  processes_in(program, 4, true);
  EXPECT_THAT(program.run({"f"}, {.sanitized = true}).err, testing::HasSubstr("heap-use-after-free"));
}

TEST_F(InPlace, HoldsForCppAndPython) {
  const std::vector<process::File> programs{{"main.cpp", R"(#include <unistd.h>
#include <iostream>
#include <map>
std::map<char, int> seen{{'a', 1}};
int main() {
  std::ios::sync_with_stdio(false);
  char c;
  std::cin >> c;
  if (c == 'p') return !(std::cout << getpid());
  try { throw 10 * ++seen[c]; } catch (int n) { std::cout << n << std::hex; }
})"},
                                            {"main.py", R"(import os, sys, heapq, decimal
c = input()
if c == "p":
    sys.exit(print(os.getpid()))
heapq.seen = getattr(heapq, "seen", 0) + 1
print(heapq.seen, sys.getrecursionlimit(), decimal.Decimal(1) / 3, len([[n] for n in range(30000)]))
sys.setrecursionlimit(5000)
decimal.getcontext().prec = 3
)"}};
  for (const process::File& file : programs) {
    Program program(*workspace, project_of({file}), {.time_limit = 8});
    const std::string first_id = program.run({"p"}).out;
    expect_as_cold(program, {"a", "a", "b", "a"});
    EXPECT_EQ(program.run({"p"}).out, first_id) << file.path;
  }
}

// Each prints and reads before it does what a run in place may not.
const process::File does_more{"main.c", R"(#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
char big[1 << 24];
void caught(int number) { printf("caught %d\n", number); }
int deep(int n) { volatile char room[1000]; room[0] = 1; return n ? deep(n - 1) + room[0] : 0; }
int main(void) {
  int c = getchar();
  if (c == 'p') return printf("%d", getpid()) < 0;
  puts("flushed");
  fflush(stdout);
  puts("buffered");
  if (c == 's') usleep(1000);
  if (c == 'k') signal(SIGUSR1, caught), raise(SIGUSR1);
  if (c == 'K') raise(SIGUSR1);
  if (c == 'f' && fork() == 0) _exit(0);
  if (c == 'f') wait(0);
  if (c == 'w') printf("%d %d\n", access("note", F_OK), fopen("note", "w") != 0);
  if (c == 'c') printf("%d\n", clock() < CLOCKS_PER_SEC / 20);
  if (c == 'n') *(volatile int*)0 = 1;
  if (c == 'r') *(volatile char*)main = 1;
  if (c == 'z') printf("%d\n", c / (c - 'z'));
  if (c == 'a') abort();
  if (c == 'd') printf("%d\n", deep(7400));
  if (c == 'D') deep(40000);
  if (c == 'b') printf("%d\n", big[77]), memset(big, 1, sizeof big);
  if (c == 'x') fclose(stdout);
  if (c == 'h') for (;;) {}
  if (c == 'm') memset(malloc(40 << 20), 1, 40 << 20);
  if (c == 'o') for (int i = 0; i < 3000000; i++) putchar('o');
})"};

TEST_F(InPlace, WhatItCannotDoIsRunAgainInAForkAndIsPrintedOnce) {
  Program program(*workspace, project_of({does_more}), {.time_limit = 4, .memory_mib = 32});
  for (const char kind : std::string_view("skKfwwcnrzadDbbxho")) {
    // Enough to be back in place, and to stay there long enough to be worth starting again.
    EXPECT_LE(processes_in(program, 24), 3U) << "before " << kind;
    expect_as_cold(program, {{kind}});
  }
  // Past the memory limit it may be killed at one of the warden's looks, or end between two.
  EXPECT_LE(processes_in(program, 24), 3U);
  for (const bool cold : {false, true})
    EXPECT_EQ(program.run({"m"}, {.cold = cold}).ending, sandbox::Ending::out_of_memory) << cold;
  EXPECT_LE(processes_in(program, 24), 3U);
}

TEST_F(InPlace, AProgramThatNeverCanIsSoonLeftToForks) {
  Program program(*workspace, project_of({{"main.c", R"(#include <stdio.h>
#include <unistd.h>
int main(void) { getppid(); printf("%d", getpid()); })"}}),
                  {});
  const int first = std::stoi(program.run({}).out);
  int last = 0;
  for (int run = 0; run < 200; ++run) last = std::stoi(program.run({}).out);
  // Under bubblewrap the ids count the sandbox's processes alone.
  if (workspace->kind() != sandbox::Kind::bubblewrap)
    GABARITO_SKIP("the count of forks: it needs bubblewrap");
  EXPECT_THAT(last - first, testing::AllOf(testing::Gt(200), testing::Lt(212)));
}

TEST_F(InPlace, ABatchEndsAtTheFirstRunThatReachesALimit) {
  Program program(*workspace, project_of({does_more}), {});
  std::vector<Errand> errands;
  for (const char* input : {"1", "n", "2", "h", "3"})
    errands.push_back({{input}, program.limits(0, {.hurried = true})});
  std::vector<sandbox::Ending> endings;
  while (endings.size() < 4) {
    for (const sandbox::Run& run :
         program.run_some({errands.begin() + std::ssize(endings), errands.end()}, {}))
      endings.push_back(run.ending);
  }
  using enum sandbox::Ending;
  EXPECT_THAT(endings, testing::ElementsAre(exited, signalled, exited, out_of_time));
}

}  // namespace
}  // namespace gabarito::execute::in_place_test
