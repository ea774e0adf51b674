#include "harness/classroom/store.hpp"

#include <filesystem>

#include "harness/classroom/folder_test_support.hpp"
#include "harness/records/keys.hpp"
#include "harness/source/archive_test_support.hpp"

namespace gabarito::classroom {
namespace {

using test_support::InAFolder;
using test_support::refusal_of;

/// No field has its default. The store under corpus/stores/format-1 holds the same.
records::Record full_record() {
  const Message message{"account.place", {{"file", "ação.c"}, {"code", "a\xE7\xE3o"}}};
  const Example example{std::string("\0\xFF\r\n", 4),
                        "PRETAS 0\n",
                        "\xEF\xBB\xBFPRETAS 1",
                        {{"black", "0", "1"}, {"white", "0"}},
                        {{message, "C6", Grid{{"0"}, {"1"}, {{{"p", "black", true}}}}}, {message}}};
  const Failure failure{Verdict::crash, "C6", "a-mistake", {message}, example, "\x1b[31m\x80",
                        "a.c",          7,    true,        "C6.in",   {"./a"}};
  return {"a-hash",
          {"checkers",
           "c",
           UINT64_MAX,
           "landlock",
           Verdict::crash,
           85,
           1000,
           7,
           {{"C1", RuleStatus::passed}, {"C2", RuleStatus::noted}},
           {failure},
           {Failure{}},
           {{15, message, "C6"}},
           {message},
           "stdin",
           {{"axes", "row-col"}},
           {{"run.sh", "\xFE", true}}}};
}

using ResultStore = InAFolder;

TEST_F(ResultStore, GivesBackEveryByte) {
  const StoreLock lock(path("out"), "checkers");
  EXPECT_FALSE(lock.store().find("key"));
  lock.store().keep("key", full_record());
  EXPECT_TRUE(lock.store().find("key") == full_record());
  EXPECT_TRUE(std::filesystem::is_empty(lock.store().path("drafts")));
}

TEST_F(ResultStore, TakesADamagedRecordForAMissingOne) {
  const StoreLock lock(path("out"), "checkers");
  const std::string whole = records::encode(full_record());
  for (const std::string& damaged : {whole.substr(0, whole.size() / 2), std::string(), std::string("{}"),
                                     std::string(R"({"result":{"exercise":"a","verdict":"odd"}})")}) {
    process::write_file(lock.store().path("results/key.json"), damaged);
    EXPECT_FALSE(lock.store().find("key")) << damaged;
  }
}

TEST_F(ResultStore, OpensFormat1) {
  std::filesystem::copy(std::string(GABARITO_SOURCE_DIR) + "/corpus/stores/format-1", path("out"),
                        std::filesystem::copy_options::recursive);
  StoreLock lock(path("out"), "checkers");
  EXPECT_EQ(lock.settle_seed(5), 1234U);
  EXPECT_TRUE(lock.store().find(std::string(64, '0')) == full_record());
}

TEST_F(ResultStore, IsClaimedOnlyWhenItIsOursAndFree) {
  const auto lock = [&](const std::string& out, const std::string& exercise = "chess") {
    return refusal_of([&] { const StoreLock attempt(path(out), exercise); });
  };
  process::write_file(path("other/grades.csv"), "precious");
  EXPECT_EQ(lock("other"), "store.not-ours");
  EXPECT_EQ(lock("other/grades.csv"), "store.not-ours");
  {
    const StoreLock first(path("out"), "chess");
    EXPECT_EQ(lock("out"), "store.busy");
  }
  EXPECT_EQ(lock("out"), "");
  EXPECT_EQ(lock("out", "checkers"), "store.other-exercise");
  process::write_file(Store(path("out")).path("store.json"), R"({"format": 2})");
  EXPECT_EQ(lock("out"), "store.too-new");
  process::write_file(Store(path("out")).path("store.json"), "{");
  EXPECT_EQ(lock("out"), "store.damaged");
}

TEST_F(ResultStore, StaysApartFromTheClass) {
  std::filesystem::create_directory(path("class"));
  std::filesystem::create_symlink("class", path("alias"));
  for (const char* out : {"class", "class/new/out", "alias/out", "."})
    EXPECT_EQ(refusal_of([&] { require_apart(path(out), path("class")); }), "store.overlaps") << out;
  EXPECT_EQ(refusal_of([&] { require_apart(path("class-results"), path("class")); }), "");
}

TEST_F(ResultStore, CarriesSettingsToATask) {
  const Settings settings{7,
                          9,
                          {{"a", "b"}},
                          {"a"},
                          {"C2"},
                          OutputMode::values,
                          {{Channel::argv, 2}},
                          "run",
                          "c",
                          "[x]",
                          0.1,
                          64,
                          false,
                          false,
                          {{{"C1", 3}}, 5, {{"wrong-format", 1}}}};
  process::write_file(path("plan"), records::encode(records::Plan{.settings = settings}));
  EXPECT_TRUE(records::decode_file<records::Plan>(path("plan")).value().settings == settings);
}

TEST(SourceHash, IsThatOfTheFilesChecksums) {
  // printf 1 > a.c; printf 2 > b.c; sha256sum a.c b.c | sha256sum
  EXPECT_EQ(records::source_hash({{{"a.c", "1"}, {"b.c", "2"}}}),
            "400019a0ac6cf23097b425327532f9025a9ffa173b46c41f06eb783f5718d799");
  EXPECT_EQ(records::source_hash({}), "");
}

}  // namespace
}  // namespace gabarito::classroom
