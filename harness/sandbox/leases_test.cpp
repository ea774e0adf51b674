#include <gtest/gtest.h>

#include <set>

#include "harness/process/lease_test_support.hpp"
#include "harness/sandbox/sandbox.hpp"

namespace gabarito::sandbox {
namespace {

using SandboxLeases = process::WithOwnLeases;

TEST_F(SandboxLeases, NoUserIsGivenTwice) {
  std::vector<process::Descriptor> leases(600);
  std::set<std::int64_t> users;
  for (process::Descriptor& lease : leases) users.insert(new_user(lease));
  EXPECT_EQ(users.size(), leases.size());
}

TEST_F(SandboxLeases, ASandboxHoldsItsUserAndItsCoreForAsLongAsItLives) {
  const Workspace workspace(Kind::none);
  const process::TemporaryFolder folder = workspace.new_folder();
  std::optional<Sandbox> box;
  {
    const process::OwnCore pinned(0, cores);
    box.emplace(workspace, View{folder.path()});
  }
  EXPECT_EQ(box->run({{"/usr/bin/nproc"}}).out, "1\n");
  const std::size_t user = std::stoul(box->run({{"/usr/bin/id", "-u"}}).out);
  EXPECT_FALSE(process::take_lease("user", user));
  EXPECT_EQ(free_cores(), cores - 1);
  box.reset();
  EXPECT_TRUE(process::take_lease("user", user));
  EXPECT_EQ(free_cores(), cores);
}

}  // namespace
}  // namespace gabarito::sandbox
