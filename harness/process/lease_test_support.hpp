#pragma once

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sched.h>

#include "harness/cli/program_test_support.hpp"
#include "harness/process/descriptor.hpp"
#include "harness/process/parallel.hpp"

namespace gabarito::process {

/// Runs a test in a network namespace of its own, where no other check on the machine holds a lease.
class WithOwnLeases : public testing::Test {
 protected:
  void SetUp() override {
    moved_ = cores >= 2 && outside_ && unshare(CLONE_NEWNET) == 0;
    if (!moved_) GABARITO_SKIP("the tests of leased cores and users: they need root and two cores");
  }
  void TearDown() override { EXPECT_TRUE(!moved_ || setns(outside_.get(), CLONE_NEWNET) == 0); }

  /// How many of our cores nobody has leased.
  static std::size_t free_cores() {
    cpu_set_t ours{};
    sched_getaffinity(getpid(), sizeof ours, &ours);
    std::size_t count = 0;
    for (std::size_t core = 0; core < CPU_SETSIZE; ++core) {
      if (CPU_ISSET(core, &ours) && take_lease("core", core)) ++count;
    }
    return count;
  }

  std::size_t cores = core_count();

 private:
  Descriptor outside_{open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC)};
  bool moved_ = false;
};

}  // namespace gabarito::process
