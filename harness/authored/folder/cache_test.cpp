#include "harness/authored/folder/cache.hpp"

#include <filesystem>

#include "harness/cli/program_test_support.hpp"
#include "harness/process/parallel.hpp"

namespace gabarito::authored::cache_test {
namespace {

/// Asks questions 0 to `count` - 1 of a newly opened cache, and returns how many it did not know.
std::size_t unknown_among(const test_support::Desk& desk, std::size_t count,
                          const std::string& digest = "digest", CacheBounds bounds = {}) {
  const RunCache cache(desk.path(), digest, bounds);
  std::size_t asked = 0;
  for (std::size_t index = 0; index < count; ++index) {
    const std::string answer = std::string(index, 'x') + std::to_string(index);
    EXPECT_EQ(cache.remember(std::to_string(index), [&] { return ++asked, answer; }), answer);
  }
  return asked;
}

TEST(RunCacheFile, KeepsWhatManyWritersAddAtOnceAndKeepsDigestsApart) {
  const test_support::Desk desk;
  process::for_each_index(4, 4, [&](std::size_t, std::size_t) { return unknown_among(desk, 200), true; });
  EXPECT_EQ(unknown_among(desk, 200), 0U);
  EXPECT_EQ(unknown_among(desk, 200, "edited"), 200U);
}

TEST(RunCacheFile, DamageCostsOnlyTheRecordsThatItTouches) {
  const test_support::Desk desk;
  unknown_among(desk, 12);
  const std::string whole = desk.read("digest");
  for (std::size_t at = 0; at < whole.size(); at += 7) {
    std::string changed = whole;
    changed[at] ^= 1;
    for (const std::string& damaged :
         {changed, whole.substr(0, at) + whole.substr(std::min(at + 9, whole.size()))}) {
      desk.write("digest", damaged);
      EXPECT_LE(unknown_among(desk, 12), 2U) << at;
      EXPECT_EQ(unknown_among(desk, 12), 0U) << at;
    }
  }
}

TEST(RunCacheFile, StaysWithinItsBounds) {
  const test_support::Desk desk;
  for (int edition = 0; edition < 20; ++edition)
    unknown_among(desk, 100, std::to_string(edition), {2000, 10'000});
  std::uintmax_t total = 0;
  for (const auto& entry : std::filesystem::directory_iterator(desk.path())) {
    EXPECT_LT(entry.file_size(), 2200U);
    total += entry.file_size();
  }
  EXPECT_LT(total, 10'200U);
}

TEST(RunCacheFile, KeepsLongAnswersApartAndWithinTheFoldersBound) {
  const test_support::Desk desk;
  const CacheBounds roomy{.record_bytes = 20};
  unknown_among(desk, 100, "digest", roomy);
  EXPECT_LT(desk.read("digest").size(), 2000U);
  EXPECT_EQ(unknown_among(desk, 100, "digest", roomy), 0U);
  unknown_among(desk, 200, "digest", {2000, 6000, 20});
  std::uintmax_t total = 0;
  for (const auto& entry : std::filesystem::directory_iterator(desk.path())) total += entry.file_size();
  EXPECT_LT(total, 6000U);
}

TEST(RunCacheFile, WorksInMemoryWhereItCannotBeWritten) {
  const RunCache cache("/no/such/folder", "digest");
  EXPECT_EQ(cache.remember("question", [] { return "first"; }), "first");
  EXPECT_EQ(cache.remember("question", [] { return "second"; }), "first");
}

}  // namespace
}  // namespace gabarito::authored::cache_test
