// A database that is damaged is never served or backed up as if it were well, and is never made worse.
#include <gmock/gmock.h>
#include <sqlite3.h>

#include <filesystem>
#include <fstream>

#include "harness/site/course/database.hpp"
#include "harness/site/site_test_support.hpp"

namespace gabarito::site::damage_test {
namespace {

namespace fs = std::filesystem;
using namespace test_support;
using testing::HasSubstr;

constexpr const char* file = "disk/course/gabarito.db";
constexpr std::size_t page = 4096;

std::size_t start_of(const Site& site, const std::string& table) {
  return page * (std::stoul(site.ask("SELECT rootpage FROM sqlite_schema WHERE name = '" + table + "'")) - 1);
}

void expect_refused(const Desk& desk, const std::string& cause) {
  for (const process::Command& chore :
       {process::Command{"--port", "0"}, {"--backup", "backup.zip"}, {"--reset", "teacher"}}) {
    // A site that starts by mistake must end too.
    const process::Captured said =
        desk.run({"timeout", "120", GABARITO_PROGRAM, "serve", "disk/course", chore[0], chore[1]});
    EXPECT_EQ(said.status, 2) << chore[0];
    EXPECT_THAT(said.err, testing::AllOf(HasSubstr(cause), HasSubstr("--restore")));
  }
  EXPECT_EQ(desk.read("backup.zip"), "an earlier one");
}

TEST(Damage, StopsTheStartAndTheBackupAndTheFilesStayAsTheyWere) {
  Site site;
  const Desk& desk = site.desk;
  site.claim();
  site.stop();
  const std::size_t reports = start_of(site, "reports");
  const std::string whole = desk.read(file);
  desk.write("backup.zip", "an earlier one");
  const std::string log_file = std::string(file) + "-wal";
  for (const std::string& bytes :
       {std::string(), whole.substr(0, 1), whole.substr(0, 5 * page), whole.substr(0, whole.size() - 1),
        std::string(whole).replace(0, 16, 16, 'x'), std::string(whole).replace(reports, page, page, 'x')}) {
    SCOPED_TRACE(bytes.size());
    desk.write(file, bytes);
    expect_refused(desk, "is damaged");
    EXPECT_TRUE(desk.read(file) == bytes);
  }
  desk.write(file, "");
  desk.write(log_file, "all that is left");
  expect_refused(desk, "is damaged");
  EXPECT_EQ(desk.read(log_file), "all that is left");
  desk.shell("rm disk/course/gabarito.db*");
  expect_refused(desk, "is missing");
  EXPECT_FALSE(fs::exists(desk.path(file)));

  desk.write("bad.zip", zipped({{"gabarito.db", whole.substr(0, 5 * page)}}));
  EXPECT_THAT(desk.gabarito({"serve", "new", "--restore", "bad.zip"}).err,
              HasSubstr("Try an earlier backup"));
  desk.write(file, whole);
  site.start();
  EXPECT_EQ(site.teacher.get("/health").status, 200);
}

TEST(Damage, WhileItIsServedShowsInHealthAndNothingMoreIsTaken) {
  Site site;
  const Desk& desk = site.desk;
  site.claim();
  site.stop();
  const std::size_t reports = start_of(site, "reports");
  const std::string whole = desk.read(file);
  const auto overwrite = [&] {
    std::fstream(desk.path(file)).seekp(static_cast<std::streamoff>(reports)) << std::string(page, 'x');
  };
  const std::vector<std::function<void()>> mishaps{
      [&] { fs::remove(desk.path(file)); }, [&] { fs::resize_file(desk.path(file), 0); },
      [&] { fs::resize_file(desk.path(file), whole.size() / page / 2 * page); },
      [&] {
        overwrite();
        wait_until("it is found", [&] { return Client(site.address).get("/health").status == 503; });
      },
      [&] {
        overwrite();
        const Reply backup = site.teacher.post("/course/backup");
        EXPECT_EQ(backup.status, 503);
        EXPECT_THAT(backup.body,
                    testing::AllOf(HasSubstr("is damaged"), testing::Not(HasSubstr("--restore"))));
      }};
  for (const std::function<void()>& mishap : mishaps) {
    SCOPED_TRACE(&mishap - mishaps.data());
    desk.shell("rm log disk/course/gabarito.db*");
    desk.write(file, whole);
    site.start();
    EXPECT_EQ(site.teacher.get("/health").status, 200);
    mishap();
    EXPECT_EQ(Client(site.address).get("/health").status, 503);
    EXPECT_EQ(site.teacher.post("/course", {{"course", "Other"}, {"zone", "UTC"}}).status, 503);
    wait_until("the log tells",
               [&] { return desk.read("log").find("A damaged database") != std::string::npos; });
    site.stop();
  }
}

/// Each time that SQLite writes to the database's own file, this tries to start a transaction beside it.
class Checkpoints : public testing::Test {
 protected:
  void SetUp() override {
    current = this;
    sqlite3_open(desk.path("gabarito.db").c_str(), &rival);
    for (const char* name : {"pwrite", "pwrite64"}) {
      if (vfs->xGetSystemCall(vfs, name) != nullptr)
        vfs->xSetSystemCall(vfs, name, reinterpret_cast<sqlite3_syscall_ptr>(write_watched));
    }
  }

  void TearDown() override {
    vfs->xSetSystemCall(vfs, nullptr, nullptr);
    sqlite3_close(rival);
  }

  static ssize_t write_watched(int fd, const void* bytes, std::size_t size, off_t offset) {
    if (fs::equivalent("/proc/self/fd/" + std::to_string(fd), current->desk.path("gabarito.db")))
      current->answers.insert(
          sqlite3_exec(current->rival, "BEGIN IMMEDIATE; ROLLBACK", nullptr, nullptr, nullptr));
    return pwrite(fd, bytes, size, offset);
  }

  static inline Checkpoints* current = nullptr;
  Desk desk;
  course::Database database{desk.path("gabarito.db")};
  sqlite3_vfs* vfs = sqlite3_vfs_find(nullptr);
  sqlite3* rival = nullptr;
  std::set<int> answers;
};

TEST_F(Checkpoints, RunOnlyWhileNobodyElseCanWriteAndKeepTheLogShort) {
  constexpr std::size_t mebibyte = 1 << 20;
  const course::Database::Lease db = database.connect();
  for (int row = 0; row < 12; ++row)
    course::set_setting(*db, std::to_string(row), std::string(mebibyte, 'x'));
  EXPECT_THAT(answers, testing::ElementsAre(SQLITE_BUSY));
  EXPECT_LT(fs::file_size(desk.path("gabarito.db-wal")), 6 * mebibyte);
}

}  // namespace
}  // namespace gabarito::site::damage_test
