#include "harness/process/cache.hpp"

#include <filesystem>

#include "harness/process/cache_test_support.hpp"

namespace gabarito::process::cache_test {
namespace {

namespace fs = std::filesystem;

class Cache : public test_support::OwnCache {
 protected:
  std::optional<std::string> entry(const std::string& name = "entry") {
    return process::cached(name, [this](const std::string& folder) {
      process::write_file(folder + "/file", std::to_string(++fills));
    });
  }

  int fills = 0;
};

TEST_F(Cache, FillsAFolderOnceAndAgainWhenItIsOld) {
  const std::string other = entry("other").value();
  const std::string folder = entry().value();
  EXPECT_EQ(entry(), folder);
  EXPECT_EQ(desk.read("gabarito/entry/file"), "2");
  for (const std::string& path : {folder, other})
    fs::last_write_time(path, fs::last_write_time(path) - std::chrono::days(31));
  EXPECT_EQ(entry(), folder);
  EXPECT_EQ(desk.read("gabarito/entry/file"), "3");
  EXPECT_FALSE(fs::exists(other));
}

TEST_F(Cache, NeverShowsHalfAFolder) {
  desk.write("gabarito/entry.part/left-by-a-killed-run", "");
  const auto folder = process::cached("entry", [&](const std::string& draft) {
    EXPECT_TRUE(fs::is_empty(draft));
    EXPECT_EQ(entry(), std::nullopt);
    process::write_file(draft + "/half", "");
    throw std::system_error(ENOSPC, std::generic_category());
  });
  EXPECT_TRUE(fs::is_empty(folder.value()));
  EXPECT_EQ(entry(), folder);
  EXPECT_EQ(fills, 0);
}

TEST_F(Cache, IsDoneWithoutWhereItCannotBeMade) {
  desk.write("gabarito", "a file in the way");
  EXPECT_EQ(entry(), std::nullopt);
}

}  // namespace
}  // namespace gabarito::process::cache_test
