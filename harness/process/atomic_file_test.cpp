#include "harness/process/atomic_file.hpp"

#include <gtest/gtest.h>

#include <filesystem>

#include "harness/process/files.hpp"
#include "harness/process/folder.hpp"

namespace gabarito::process {
namespace {

TEST(AtomicFile, ReplacesTheEarlierFileOnlyWhenCommittedAndLeavesNoDraft) {
  const TemporaryFolder folder("/tmp/gabarito-test-");
  const std::string path = folder.path() + "/new/file";
  write_whole(path, "earlier");
  AtomicFile(path).write("never finished");
  EXPECT_EQ(read_file(path, 99), "earlier");
  write_file(path + ".part", "left by a run that was killed");
  write_whole(path, "later");
  EXPECT_EQ(read_file(path, 99), "later");
  EXPECT_EQ(list_folder(open_folder(folder.path() + "/new").get()), std::vector<std::string>{"file"});
  EXPECT_THROW(write_whole(path + "/below", ""), std::filesystem::filesystem_error);
}

}  // namespace
}  // namespace gabarito::process
