// Running the site for real: starting, being killed, a full disk, backups, upgrades and a cluster.
#include <gmock/gmock.h>
#include <sched.h>
#include <sys/mount.h>

#include <filesystem>
#include <random>
#include <thread>

#include "harness/site/course/database.hpp"
#include "harness/site/site_test_support.hpp"

namespace gabarito::site::serve_test {
namespace {

namespace fs = std::filesystem;
using namespace test_support;
using testing::HasSubstr;

void expect_refusal(const Desk& desk, const process::Command& arguments, int status,
                    const std::string& cause) {
  const process::Captured said = desk.gabarito(arguments);
  EXPECT_EQ(said.status, status);
  EXPECT_THAT(said.err, HasSubstr(cause));
}

TEST(Serve, StartsWithALinkForTheFirstTeacherAndSaysWhyItCannotStart) {
  Site site;
  const Desk& desk = site.desk;
  EXPECT_THAT(site.first_line, testing::MatchesRegex(R"(http://127\.0\.0\.1:[0-9]+/setup/[0-9a-f]{32})"));
  EXPECT_EQ(site.teacher.get("/health").status, 200);
  EXPECT_EQ(fs::status(desk.path("disk/course")).permissions(), fs::perms::owner_all);
  site.claim();
  EXPECT_THAT(site.teacher.get("/").body, HasSubstr("Diagonal 6"));
  site.teacher.headers = {"Accept-Language: de, pt-BR;q=0.9, en;q=0.8"};
  EXPECT_THAT(site.teacher.get("/").body, HasSubstr("Nova atividade"));

  expect_refusal(desk, {"serve", "disk/course", "--port", "0"}, 2, "already being served");
  expect_refusal(desk, {"serve", "other", "--port", site.address.substr(site.address.rfind(':') + 1)}, 2,
                 "cannot listen");
  expect_refusal(desk, {"serve", "other", "--sandbox", "none"}, 3, "does not start with --sandbox none");
  expect_refusal(desk, {"serve", "disk"}, 2, "holds other files");
  expect_refusal(desk, {"serve", "/usr/share/a-course"}, 2, "students' programs can read");
  const process::Captured bare =
      desk.run({"PATH=/nowhere", GABARITO_PROGRAM, "serve", "other", "--sandbox", "bubblewrap"});
  EXPECT_EQ(bare.status, 3);
  EXPECT_THAT(bare.err, HasSubstr("does not start without a sandbox"));

  site.stop();
  site.start({"--url", "http://judge.example.edu"});
  EXPECT_EQ(site.first_line, "http://judge.example.edu/");
  wait_until("it warns", [&] { return desk.read("log").find("without HTTPS") != std::string::npos; });
  site.stop();
  site.ask("PRAGMA user_version = " + std::to_string(course::schema_version() + 1));
  expect_refusal(desk, {"serve", "disk/course", "--port", "0"}, 2, "newer version");
}

TEST(Serve, JudgesEachAcknowledgedSubmissionOnceThoughItIsKilled) {
  Site site;
  site.claim();
  const std::string id = site.set();
  std::vector<Client> students;
  for (const char* name : {"A", "B", "C"}) students.push_back(site.new_student(name));
  std::mt19937 random(1);
  std::set<std::string> acknowledged;
  for (int round = 0; round < 3; ++round) {
    std::jthread sender([&] {
      for (Client& student : students) {
        const std::string mark =
            "# try " + std::to_string(round) + "." + std::to_string(&student - students.data());
        if (hand_in(student, id, sample_text(right_chess) + mark).status == 303) acknowledged.insert(mark);
      }
    });
    if (round == 0) sender.join();
    process::wait_readable(-1, static_cast<int>(random() % (round == 1 ? 30 : 1500)));
    site.stop(SIGKILL);
    sender = {};
    site.start();
  }
  site.wait_for_queue();
  EXPECT_GE(acknowledged.size(), students.size());
  for (const std::string& mark : acknowledged)
    EXPECT_EQ(site.ask("SELECT group_concat(verdict || judged) FROM attempts JOIN sources ON attempt = id "
                       "WHERE instr(files, '" +
                       mark + "')"),
              "accepted1")
        << mark;
}

/// A small file system over a folder, which only this thread and what it starts can see.
class SmallDisk {
 public:
  explicit SmallDisk(std::string folder)
      : folder_(std::move(folder)),
        is_mounted_(unshare(CLONE_NEWNS) == 0 &&
                    mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
                    mount("small", folder_.c_str(), "tmpfs", 0, "size=8m") == 0) {}
  SmallDisk(const SmallDisk&) = delete;
  SmallDisk& operator=(const SmallDisk&) = delete;
  ~SmallDisk() {
    if (is_mounted_) umount2(folder_.c_str(), MNT_DETACH);
  }

  bool is_mounted() const { return is_mounted_; }

 private:
  std::string folder_;
  bool is_mounted_;
};

TEST(Serve, OnAFullDiskRefusesClearlyAndThenGoesOn) {
  Site site;
  site.stop();
  const SmallDisk disk(site.desk.path("disk"));
  if (!disk.is_mounted()) GABARITO_SKIP("serving from a full disk needs the right to mount a small one");
  site.start();
  site.claim();
  Client student = site.new_student("Student");
  const std::string id = site.set();
  site.wait_for_queue();
  // It is slow, so that the disk is full before its verdict can be stored.
  ASSERT_EQ(hand_in(student, id, "sum(range(500_000))\n" + sample_text(right_chess)).status, 303);
  const std::string ballast = site.desk.path("disk/ballast");
  // A job that fails gives its scratch back, so the room is taken again and again.
  wait_until("the queue stalls", [&] {
    site.desk.run({"sh", "-c", R"(head -c 9m /dev/zero >> "$0")", ballast});
    return site.teacher.get("/").body.find("Judging has stopped") != std::string::npos;
  });
  site.desk.run({"sh", "-c", R"(head -c 9m /dev/zero >> "$0")", ballast});
  const Reply refused = hand_in(student, id, "# kept\n" + std::string(200'000, '#'));
  EXPECT_EQ(refused.status, 507);
  EXPECT_THAT(refused.body, testing::ContainsRegex("disk is full, so this was not stored.*# kept"));
  fs::remove(ballast);
  EXPECT_EQ(hand_in(student, id, sample_text(right_chess)).status, 303);
  site.wait_for_queue();
  EXPECT_EQ(site.ask("SELECT group_concat(verdict || judged) FROM attempts"), "accepted1,accepted1");
}

TEST(Serve, ABackupTakenWhileItRunsIsRestoredWithItsQueue) {
  Site site;
  const Desk& desk = site.desk;
  site.claim();
  const Reply codes = site.enrol("Student");
  Client student = site.signed_in_by(codes);
  const std::string id = site.set({{"exercise", "starter/leap-year"}});
  const std::vector<std::string> solution =
      text::split(desk.shell("ls disk/course/exercises/leap-year/solution.*").out, '\n');
  student.post("/assignments/" + id + "/submit", {},
               {{"files", process::base_name(solution.at(0)), desk.read(solution.at(0))}});
  ASSERT_EQ(desk.gabarito({"serve", "disk/course", "--backup", "backup.zip"}).status, 0);
  EXPECT_EQ(fs::status(desk.path("backup.zip")).permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
  site.stop();
  expect_refusal(desk, {"serve", "disk/course", "--restore", "backup.zip"}, 2, "already holds a course");
  fs::remove_all(desk.path("disk"));
  expect_refusal(desk, {"serve", "disk/course", "--restore", desk.write("a.zip", zipped({{"a", "b"}}))}, 2,
                 "not a backup");
  expect_refusal(
      desk,
      {"serve", "disk/course", "--restore", desk.write("cut.zip", desk.read("backup.zip").substr(0, 5000))},
      2, "cut.zip");
  ASSERT_EQ(desk.gabarito({"serve", "disk/course", "--restore", "backup.zip"}).status, 0);
  site.start();
  site.wait_for_queue();
  EXPECT_EQ(student.get("/").status, 303);
  EXPECT_THAT(site.signed_in_by(codes).get("/attempts/1").body, HasSubstr("verdict accepted"));
}

TEST(Serve, OpensTheCourseThatAReleasedVersionStored) {
  Site site;
  site.stop();
  fs::remove_all(site.desk.path("disk"));
  ASSERT_EQ(
      site.desk.gabarito({"serve", "disk/course", "--restore", checkout("corpus/released/0.5.0/course.zip")})
          .status,
      0);
  site.start();
  ASSERT_EQ(site.teacher.post("/sign-in", {{"login", "teacher"}, {"password", Site::password}}).status, 303);
  EXPECT_EQ(site.teacher.get("/grades.csv").body,
            process::read_file(checkout("corpus/released/0.5.0/grades.csv"), 1 << 20));
  EXPECT_THAT(site.teacher.get("/attempts/1").body,
              testing::AllOf(HasSubstr("class=\"example\""), HasSubstr("Points lost")));
  EXPECT_THAT(site.teacher.get("/assignments/4").body, HasSubstr("list marks"));
  // An exercise that can no longer be opened keeps the statement that was stored.
  site.ask("UPDATE assignments SET handout = json_remove(handout, '$.en.marks')");
  EXPECT_THAT(site.teacher.get("/assignments/4").body,
              testing::AllOf(HasSubstr("How your program is judged"), testing::Not(HasSubstr("list marks"))));
  EXPECT_THAT(site.teacher.get("/class/4/students/2").body, HasSubstr("Look at the first line."));
  EXPECT_EQ(site.ask("PRAGMA user_version"), std::to_string(course::schema_version()));
  EXPECT_TRUE(fs::exists(site.desk.path("disk/course/gabarito.db.schema-1")));
  EXPECT_THAT(site.desk.read("log"), HasSubstr("Stored scores stay as they are"));
  EXPECT_THAT(site.teacher.get("/class/4").body, HasSubstr("No score changes until a regrade"));
  site.wait_for_queue(true);
  EXPECT_EQ(site.teacher.get("/grades.csv").body,
            process::read_file(checkout("corpus/released/0.5.0/grades.csv"), 1 << 20));
  site.teacher.post("/class/4/regrade", {{"which", "all"}});
  site.wait_for_queue();
  EXPECT_EQ(site.ask("SELECT group_concat(verdict || judged) FROM attempts"), "wrong-answer2,accepted2");
}

TEST(Serve, RegradesOnSlurmOrElseHere) {
  const Desk tools;
  for (const std::string name : {"sbatch", "squeue", "scancel"})
    process::write_file(tools.path(name), "#!/bin/sh\necho no partition >&2; exit 1\n", true);
  Site site({"--slurm"}, {"PATH=" + tools.path() + ":" + std::getenv("PATH")});
  site.claim();
  Client student = site.new_student("Student");
  const std::string id = site.set();
  for (const char* path : {right_chess, right_chess}) hand_in(student, id, sample_text(path));
  site.wait_for_queue();
  site.teacher.post("/class/" + id + "/regrade", {{"cluster", "1"}});
  site.wait_for_queue();
  EXPECT_THAT(site.teacher.get("/class/" + id).body,
              testing::ContainsRegex("this machine took it over.*no partition"));
  EXPECT_EQ(site.ask("SELECT group_concat(verdict || judged) FROM attempts"), "accepted2,accepted2");

  if (geteuid() != 0 || !process::find_program("sbatch") || access("/usr/sbin/slurmd", X_OK) != 0)
    GABARITO_SKIP("regrading on Slurm needs root and Slurm");
  // The cluster has a network of its own, so the regrade is queued before the site starts there.
  site.stop();
  site.ask("DELETE FROM settings WHERE key = 'cluster-trouble'");
  site.ask("INSERT INTO jobs (kind, subject, person, rank, turn) SELECT 0, id, person, 4, id FROM attempts");
  site.desk.write(
      "wait.py",
      "import sqlite3, time\ndb = sqlite3.connect('disk/course/gabarito.db')\nfor _ in range(1500):\n"
      "    if db.execute('SELECT 1 FROM jobs').fetchall(): time.sleep(0.2)\n");
  const process::Captured said = site.desk.run(
      {"bash", checkout("harness/classroom/grade_test_slurm.sh"), site.desk.path("cluster"), "sh", "-c",
       R"("$0" serve disk/course --port 0 --slurm & python3 wait.py; kill $!; wait; scontrol show job)",
       GABARITO_PROGRAM});
  if (said.status == 77) GABARITO_SKIP("regrading on Slurm needs namespaces and veth");
  EXPECT_THAT(said.out, HasSubstr("JobState=COMPLETED")) << said.err;
  EXPECT_EQ(site.ask("SELECT value FROM settings WHERE key = 'cluster-trouble'"), "");
  EXPECT_EQ(site.ask("SELECT group_concat(verdict || judged) FROM attempts"), "accepted3,accepted3");
}

}  // namespace
}  // namespace gabarito::site::serve_test
