#include "harness/process/parallel.hpp"

#include <gtest/gtest.h>

#include <set>
#include <vector>

namespace gabarito::process {
namespace {

TEST(OwnCore, GivesEachWorkerAnotherCoreAndThenAllOfThemBack) {
  const std::size_t cores = core_count();
  std::set<int> used;
  for (std::size_t worker = 0; worker < cores; ++worker) {
    const OwnCore pinned(worker, cores);
    EXPECT_EQ(core_count(), 1U);
    used.insert(sched_getcpu());
  }
  EXPECT_EQ(used.size(), cores);
  EXPECT_EQ(core_count(), cores);
}

TEST(OwnCore, IsOnlyForManyTasksWithAWorkerForEachCore) {
  const std::size_t cores = core_count();
  const auto cores_seen = [](std::size_t count, std::size_t jobs) {
    std::vector<std::size_t> seen(count);
    for_each_index(count, jobs,
                   [&](std::size_t index, std::size_t) { return (seen[index] = core_count()) > 0; });
    return std::set(seen.begin(), seen.end());
  };
  EXPECT_EQ(cores_seen(10 * cores, cores), std::set<std::size_t>{1});
  EXPECT_EQ(cores_seen(cores, cores), std::set{cores});
  EXPECT_EQ(cores_seen(20 * cores, cores + 1), std::set{cores});
}

}  // namespace
}  // namespace gabarito::process
