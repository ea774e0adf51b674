#include <gmock/gmock.h>

#include <filesystem>

#include "harness/cli/program_test_support.hpp"
#include "harness/source/archive_test_support.hpp"

namespace gabarito::classroom::grade_test {
namespace {

using test_support::pack;
using testing::HasSubstr;

class Grade : public testing::Test {
 protected:
  static std::string code(const std::string& name) {
    return process::read_file(test_support::sample("checkers/" + name), 1 << 20);
  }

  /// The call as a shell takes it. Few cases and no sanitizers, since judging is tested elsewhere.
  static std::string grade(const std::string& words) {
    return process::shell_line({GABARITO_PROGRAM}) + " grade checkers --cases 20 --no-sanitize " + words;
  }

  /// Runs a call that should succeed, and returns its summary.
  std::string graded(const std::string& words) const {
    const process::Captured said = desk.shell(grade(words));
    EXPECT_EQ(said.status, 0) << said.err;
    return said.out;
  }

  nlohmann::json rows(const std::string& out) const {
    return nlohmann::json::parse(desk.read(out + "/results.json")).at("submissions");
  }

  /// Shell lines that wait for a condition, for up to a minute.
  static std::string until(const std::string& condition) {
    return "\nfor _ in $(seq 600); do " + condition + " && break; sleep 0.1; done\n";
  }

  /// Right, but its check lasts long enough to be caught in the middle.
  static std::string slow_code() {
    return "import select\nselect.select([], [], [], 0.005)\n" + code("right_script.py");
  }

  /// A course file with a language whose only tool is the desk's `bin/tool-for-xyz`.
  void write_course(const std::string& build) const {
    desk.write("course.toml", "[languages.xyz]\nextensions = ['.xyz']\ntools = { tool-for-xyz = 'xyz' }\n" +
                                  build + "\nrun = ['tool-for-xyz']\n");
  }

  const test_support::Desk desk;
};

TEST_F(Grade, GivesEachStudentOfADownloadTheResultOfALoneCheck) {
  const std::vector<std::string> lone{
      desk.write("wrong.zip", pack({{"t1/damas.c", code("backward_capture.c")}})),
      desk.write("damas.py", code("right_script.py")), desk.write("damas.c", code("does_not_compile.c"))};
  // Unlike ours, this writer marks its names as UTF-8, as Moodle does.
  const char* const zip = R"(
import zipfile
with zipfile.ZipFile('class.zip', 'w') as out:
    for number, name in enumerate(['wrong.zip', 'damas.py', 'damas.c', 'damas.py', 'report.pdf', 'damaged.zip'], 1):
        out.write(name, f'Aluno A\u00e7\u00e3o {number}_1{number}_assignsubmission_file/{name}'))";
  desk.write("report.pdf", "%PDF");
  desk.write("damaged.zip", "PK");
  ASSERT_EQ(desk.run({"python3", "-c", zip}).status, 0);
  const std::string download = desk.read("class.zip");

  const std::string summary = graded("class.zip --out out");
  EXPECT_THAT(summary, HasSubstr("6 students. New checks: 4."));
  EXPECT_THAT(
      summary,
      HasSubstr("Aluno Ação 5: No source file was handed in, only documents or pictures (report.pdf)."));
  EXPECT_THAT(summary, HasSubstr("Aluno Ação 6: damaged.zip is damaged"));
  const nlohmann::json all = rows("out");
  std::vector<std::string> verdicts;
  for (const nlohmann::json& row : all) verdicts.push_back(row.at("verdict"));
  ASSERT_THAT(verdicts, testing::ElementsAre("wrong-answer", "accepted", "compile-error", "accepted",
                                             "unchecked", "unchecked"));
  for (std::size_t index = 0; index < lone.size(); ++index) {
    const nlohmann::json alone =
        desk.json({"check", "checkers", lone[index], "--cases", "20", "--no-sanitize"});
    for (const char* key : {"verdict", "score", "cases", "first_failing_case", "rules", "notes"})
      EXPECT_EQ(all[index].at(key), alone.at(key)) << lone[index] << " " << key;
  }
  EXPECT_EQ(desk.read("class.zip"), download);
}

TEST_F(Grade, ChecksOnlyWhatIsNewAndKeepsARandomSeed) {
  desk.write("class/a.c", "not C");
  EXPECT_THAT(graded("class --out out --seed random"),
              HasSubstr("New checks: 1. Results from earlier runs: 0."));
  const nlohmann::json first = rows("out").at(0);
  desk.write("class/late.c", "nor this");
  EXPECT_THAT(graded("class --out out --seed random --jobs 1"),
              HasSubstr("New checks: 1. Results from earlier runs: 1."));
  EXPECT_EQ(rows("out").at(0), first);
  EXPECT_EQ(rows("out").at(1).at("seed"), first.at("seed"));
  desk.write("class/late.c", "still not C");
  EXPECT_THAT(graded("class --out out --seed random"), HasSubstr("New checks: 1."));
  EXPECT_THAT(graded("class --out out --seed random --time-limit 2"), HasSubstr("New checks: 2."));
}

TEST_F(Grade, FinishesAfterAKillWithTheSameResults) {
  desk.write("class/a.c", code("does_not_compile.c"));
  desk.write("class/b.py", slow_code());
  const process::Captured killed = desk.shell(
      "TMPDIR=$PWD " + grade("class --out out --jobs 1 &") + until("ls out/.gabarito-store/results/*.json") +
      "kill -STOP $!; " + grade("class --out out") + "; kill -KILL $!; wait $!");
  ASSERT_EQ(killed.status, 128 + 9);
  EXPECT_THAT(killed.err, HasSubstr("another run is writing to out"));
  EXPECT_THAT(graded("class --out out"), HasSubstr("New checks: 1. Results from earlier runs: 1."));
  graded("class --out whole");
  EXPECT_EQ(desk.read("out/results.json"), desk.read("whole/results.json"));
}

TEST_F(Grade, TriesAgainWhatAMissingToolLeftUnchecked) {
  write_course("");
  desk.write("class/a.xyz", "anything");
  desk.write("class/b.c", "not C");
  EXPECT_THAT(graded("class --out out --config course.toml"), HasSubstr("a: tool-for-xyz is needed"));
  EXPECT_EQ(rows("out").at(0).at("verdict"), "unchecked");
  process::write_file(desk.path("bin/tool-for-xyz"), "#!/bin/sh\necho PRETAS 99\n", true);
  EXPECT_THAT(desk.shell("PATH=$PWD/bin:$PATH " + grade("class --out out --config course.toml")).out,
              HasSubstr("New checks: 1. Results from earlier runs: 1."));
  EXPECT_EQ(rows("out").at(0).at("verdict"), "wrong-answer");
}

TEST_F(Grade, DoesNotBlameAStudentWhoseCompilerRanOutOfRoom) {
  write_course("build = [['tool-for-xyz']]");
  desk.write("class/a.xyz", "anything");
  process::write_file(desk.path("bin/tool-for-xyz"), "#!/bin/sh\necho No space left on device >&2\nexit 1\n",
                      true);
  EXPECT_THAT(desk.shell("PATH=$PWD/bin:$PATH " + grade("class --out out --config course.toml")).out,
              HasSubstr("a: The compiler says that the disk is full."));
  EXPECT_TRUE(std::filesystem::is_empty(desk.path("out/.gabarito-store/results")));
}

TEST_F(Grade, StopsOnAFullDiskAndFinishesOnceThereIsRoom) {
  if (desk.shell("mkdir disk && unshare --mount mount -t tmpfs small disk").status != 0)
    GABARITO_SKIP("grading on a full disk needs the right to mount a small one");
  desk.write("class/a.c", code("does_not_compile.c"));
  const std::string call = grade("class --out disk/out") + "; echo status $?\n";
  desk.write("steps",
             "mount -t tmpfs -o size=8m small disk\n" + call + "cp disk/out/results.json first.json\n" +
                 "echo late >class/b.c; TMPDIR=$PWD/disk " + call + "head -c 9M /dev/zero >disk/filler\n" +
                 call + "rm disk/filler\n" + call + "cp -r disk/out out\n");
  const process::Captured said = desk.run({"unshare", "--mount", "sh", "steps"});
  EXPECT_THAT(said.out,
              testing::ContainsRegex("status 0\nstatus 3\nstatus 3\n2 students. New checks: 1.*status 0"));
  EXPECT_THAT(said.err, testing::ContainsRegex("gabarito-workspace-.* is full.*disk/out/.* is full"));
  EXPECT_EQ(rows("out").at(0), nlohmann::json::parse(desk.read("first.json")).at("submissions").at(0));
}

TEST_F(Grade, RefusesAWrongCallBeforeWritingAnything) {
  desk.write("class/a.c", "not C");
  for (const auto& [words, cause] :
       std::map<std::string, std::string>{{"class", "add --out"},
                                          {"class --out class/out", "one inside the other"},
                                          {"absent --out out", "absent does not exist"},
                                          {"class/a.c --out out", "gabarito check"},
                                          {"class --out out --worksheet absent.csv", "absent.csv"}}) {
    const process::Captured said = desk.shell(grade(words));
    EXPECT_EQ(said.status, 2) << words;
    EXPECT_THAT(said.err, HasSubstr(cause));
  }
  const process::Captured said = desk.shell("PATH=$PWD " + grade("class --out out --slurm"));
  EXPECT_EQ(said.status, 3);
  EXPECT_THAT(said.err, HasSubstr("--slurm needs sbatch"));
  EXPECT_EQ(desk.shell("find . -mindepth 1").out, "./class\n./class/a.c\n");
}

TEST_F(Grade, GivesUpOnTasksThatNeverDeliver) {
  desk.write("class/a.c", "not C");
  for (const std::string tool : {"sbatch", "squeue", "scancel"})
    process::write_file(desk.path("bin/" + tool), "#!/bin/sh\n", true);
  const std::string call = "PATH=$PWD/bin:$PATH " + grade("class --out out --slurm");
  const process::Captured lost = desk.shell(call);
  EXPECT_EQ(lost.status, 3);
  EXPECT_THAT(lost.err, HasSubstr("keep ending without a result (checks left: 1)"));
  EXPECT_FALSE(std::filesystem::exists(desk.path("out/results.json")));
  desk.write("bin/sbatch", "#!/bin/sh\necho invalid partition >&2\nexit 1\n");
  EXPECT_THAT(desk.shell(call).err, HasSubstr("sbatch failed: invalid partition"));
}

TEST_F(Grade, SaysWhatItUnderstoodAndChargesTheCoursesPenalty) {
  desk.write("class/Azul_2_assignsubmission_file/a.c", code("backward_capture.c"));
  desk.write(
      "sheet.csv",
      "Identifier,Group,Status,Grade,Maximum grade\nP 1,Azul,S - 25 hours late,,100\nP 2,Roxo,,,100\n");
  desk.write("course.toml",
             "[late]\nper-day\u00A0= 1\nmost = 30\n[checkers.late]\nper_day = 2.5\n[chess.late]\nmost = 0\n");
  const std::string call = "class --out out --worksheet sheet.csv --config course.toml";
  EXPECT_THAT(desk.shell(grade(call)).err, HasSubstr("found one team (layout: Moodle, by team)"));
  EXPECT_EQ(rows("out").at(0).at("grade"), rows("out").at(0).at("score").get<int>() - 5);
  desk.write("course.toml", "");
  const process::Captured plain = desk.shell(grade(call + " --layout plain"));
  EXPECT_THAT(plain.err, HasSubstr("a file, folder or archive for each"));
  EXPECT_THAT(plain.out, HasSubstr("New checks: 0."));
  desk.write("course.toml", "[late]\nper-day = -1\n");
  EXPECT_THAT(desk.shell(grade(call)).err, HasSubstr("course.toml:2: per-day takes a number from 0 to 100"));
  desk.write("course.toml", "[late]\nper-day = 1\npercent-per-day = 1\n");
  EXPECT_THAT(desk.shell(grade(call)).err, HasSubstr("but not both"));
}

/// A stand-in for Slurm's commands, which write their calls to the desk's `calls`.
class GradeOnMockSlurm : public Grade {
 protected:
  GradeOnMockSlurm() {
    for (const std::string name : {"a", "b", "c"}) desk.write("class/" + name + ".txt", name);
    for (const char* tool : {"squeue", "scancel"}) mock(tool, "");
  }
  void mock(const std::string& tool, const std::string& script) const {
    process::write_file(desk.path("bin/" + tool), "#!/bin/sh\necho " + tool + " \"$@\" >>calls\n" + script,
                        true);
  }
  /// An `sbatch` that runs arrays of up to `limit` tasks at once.
  void mock_sbatch(int limit) const {
    mock("sbatch", "limit=" + std::to_string(limit) + R"sh(
last=0
for word; do case $word in --array=*) last=${word#--array=0-}
  [ $last -lt $limit ] || { echo 'sbatch: error: Invalid job array specification' >&2; exit 1; }; esac; done
for task in $(seq 0 $last); do SLURM_ARRAY_TASK_ID=$task sh "$word" >&2; done
echo 7)sh");
  }
  static std::string call() { return "PATH=$PWD/bin:$PATH " + grade("class --out out --slurm"); }
};

TEST_F(GradeOnMockSlurm, FollowsAndCancelsTheJobOnTheClusterThatTookIt) {
  mock("sbatch", "echo 'Welcome; 2026'; echo '7;far'");
  mock("squeue", R"(case "$*" in *--clusters=far*) echo CLUSTER: far; echo 7_0; esac)");
  const process::Captured said =
      desk.shell(call() + " &" + until("[ $(grep -c squeue calls) -ge 2 ]") + "kill $!; wait $!");
  EXPECT_THAT(said.err, HasSubstr("Slurm job 7 was submitted"));
  EXPECT_EQ(desk.shell("grep -c sbatch calls; grep -c 'scancel.*--clusters=far' calls").out, "1\n1\n");
}

TEST_F(GradeOnMockSlurm, KeepsToTheLargestArrayOfTheSite) {
  mock_sbatch(2);
  mock("scontrol", "echo 'MaxArraySize            = 2'");
  mock("squeue", "echo CLUSTER: far");
  EXPECT_THAT(desk.shell(call()).err, HasSubstr("with 2 tasks"));
  EXPECT_EQ(desk.shell("grep -c sbatch calls").out, "1\n");
  EXPECT_EQ(rows("out").size(), 3);
}

TEST_F(GradeOnMockSlurm, FindsOutThatArraysAreTurnedOff) {
  mock_sbatch(0);
  EXPECT_THAT(desk.shell(call()).err, HasSubstr("with one task"));
  EXPECT_EQ(rows("out").size(), 3);
}

TEST_F(Grade, OnSlurmEqualsALocalRunThoughATaskIsCancelled) {
  if (geteuid() != 0) GABARITO_SKIP("the Slurm test needs root");
  for (const std::string tool : {"munged", "slurmctld", "slurmd", "sbatch", "ip"}) {
    if (!process::find_program(tool, "/usr/bin:/usr/sbin:/bin:/sbin"))
      GABARITO_SKIP("the Slurm test needs " + tool);
  }
  write_course("");
  desk.write("class/a.py", slow_code());
  desk.write("class/b.c", code("backward_capture.c"));
  desk.write("class/c.xyz", "its tool is missing");
  desk.write("class/d.zip", "damaged");
  const std::string call = grade("class --config course.toml --out ");
  // The first run is interrupted and must take its job with it. The second loses the task that runs a.py.
  desk.write("steps", call + "first --slurm --jobs 1 2>first.err &" + until("grep -q submitted first.err") +
                          "kill $!; wait $!" + until("[ -z \"$(squeue --noheader)\" ]") +
                          "scontrol show job 1 >first.job\n" + call + "'on slurm' --slurm &" +
                          until("grep -qsx python3 /proc/*/comm") +
                          "scancel \"$(squeue --noheader --array --format=%i | grep '_0$')\"; wait $!\n");
  const process::Captured said =
      desk.run({"bash", test_support::checkout("harness/classroom/grade_test_slurm.sh"), desk.path("cluster"),
                "sh", "steps"});
  if (said.status == 77) GABARITO_SKIP("the Slurm test needs namespaces and veth");
  ASSERT_EQ(said.status, 0) << said.err;
  EXPECT_THAT(desk.read("first.job"), HasSubstr("JobState=CANCELLED"));
  EXPECT_THAT(said.err, HasSubstr("with 3 tasks"));
  EXPECT_THAT(said.err, HasSubstr("one check was lost"));
  graded("class --config course.toml --out here");
  EXPECT_EQ(desk.read("on slurm/results.json"), desk.read("here/results.json"));
  EXPECT_EQ(rows("on slurm").at(0).at("verdict"), "accepted");
}

}  // namespace
}  // namespace gabarito::classroom::grade_test
