#include <gtest/gtest.h>
#include <sys/wait.h>

#include <csignal>
#include <random>

#include "harness/process/lease_test_support.hpp"

namespace gabarito::process {
namespace {

TEST(Lease, HasOneHolderAtATime) {
  // Leases are the whole machine's, and other runs of this test may be on it.
  const std::size_t number = std::random_device()();
  Descriptor first = take_lease("test", number);
  ASSERT_TRUE(first);
  EXPECT_FALSE(take_lease("test", number));
  EXPECT_TRUE(take_lease("test", number + 1));
  EXPECT_TRUE(take_lease("other-test", number));
  first.close();
  EXPECT_TRUE(take_lease("test", number));
}

using LeaseOfAnotherProcess = WithOwnLeases;

TEST_F(LeaseOfAnotherProcess, HoldsAcrossUsersAndPidNamespacesUntilItIsKilled) {
  const Descriptor our_pids(open("/proc/self/ns/pid", O_RDONLY | O_CLOEXEC));
  Pipe ready;
  ASSERT_EQ(unshare(CLONE_NEWPID), 0);
  const pid_t holder = fork();
  if (holder == 0) {
    const bool is_apart = getpid() == 1 && setuid(65534) == 0;
    const Descriptor lease = take_lease("test", 1);
    write_all(ready.write.get(), is_apart && lease ? "held" : "failed");
    ready.write.close();
    sleep(30);
    _exit(0);
  }
  EXPECT_EQ(setns(our_pids.get(), CLONE_NEWPID), 0);
  ASSERT_GT(holder, 0);
  ready.write.close();
  EXPECT_EQ(read_all(ready.read.get(), 16), "held");
  EXPECT_FALSE(take_lease("test", 1));
  kill(holder, SIGKILL);
  waitpid(holder, nullptr, 0);
  EXPECT_TRUE(take_lease("test", 1));
}

}  // namespace
}  // namespace gabarito::process
