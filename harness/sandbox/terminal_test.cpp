#include <gmock/gmock.h>

#include <set>

#include "harness/execute/program_test_support.hpp"

namespace gabarito::sandbox::terminal_test {
namespace {

using TerminalQuestions = test_support::WithPrograms;

TEST_F(TerminalQuestions, AreAnsweredAsOutsideInTheFormOfEachCLibrary) {
  execute::Program program(*workspace, project_of({{"main.c", R"(#include <asm/termbits.h>
#include <errno.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>
int main(void) {
  struct termios2 terminal;
  int older = ioctl(1, TCGETS, &terminal) ? errno : 0, newer = ioctl(1, TCGETS2, &terminal) ? errno : 0;
  printf("%d %d %d", older == ENOTTY, newer == ENOTTY, getpid());
})"}}),
                           {});
  EXPECT_THAT(program.run({}, {.cold = true}).out, testing::StartsWith("1 1 "));
  std::set<std::string> outputs;
  for (int run = 0; run < 3; ++run) outputs.insert(program.run({}).out);
  EXPECT_THAT(outputs, testing::Each(testing::StartsWith("1 1 ")));
#ifdef __x86_64__
  // The runs stayed in one process.
  EXPECT_EQ(outputs.size(), 1U);
#endif
}

}  // namespace
}  // namespace gabarito::sandbox::terminal_test
