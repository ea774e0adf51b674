// One suite of misbehaving programs, under both sandboxes, as root and as an ordinary user.
#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <poll.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

#include "harness/cli/program_test_support.hpp"
#include "harness/sandbox/sandbox.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::sandbox::containment_test {
namespace {

namespace fs = std::filesystem;
using test_support::sample;

constexpr std::string_view secret = "const char* secret = \"the answers\";\n";

struct Setting {
  std::string sandbox;
  bool as_root;
};

struct Misbehaviour {
  std::string name;
  std::string verdict;
};

class Misbehaving : public testing::TestWithParam<std::tuple<Setting, Misbehaviour>> {
 protected:
  void SetUp() override {
    if (setting.as_root && geteuid() != 0) GABARITO_SKIP("the sandbox tests as root: not running as root");
    // Anybody may read and write these, so that only the sandbox stands in the way.
    desk.write("outside/secret.h", secret);
    fs::create_directory(desk.path("tmp"));
    for (const char* name : {"", "outside", "outside/secret.h", "tmp"})
      fs::permissions(desk.path(name), fs::perms::all);
    fs::copy_file(GABARITO_PROGRAM, desk.path("gabarito"));
    bystander.emplace(as_user({"/bin/sleep", "60"}), process::Child::Streams{});
    listen_on_loopback();
    write_sample();
  }

  process::Command as_user(const process::Command& command) const {
    process::Command words{"/usr/bin/env", "-C", desk.path(), "TMPDIR=" + desk.path("tmp"),
                           "TEACHERS_SECRET=1"};
    if (!setting.as_root && geteuid() == 0)
      words.insert(words.end(), {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
    words.insert(words.end(), command.begin(), command.end());
    return words;
  }

  process::Command check(const process::Command& more) const {
    process::Command words{
        "./gabarito", "check", "checkers", "work", "--sandbox",     setting.sandbox,  "--cases", "3",
        "--jobs",     "1",     "--format", "json", "--no-sanitize", "--memory-limit", "64"};
    words.insert(words.end(), more.begin(), more.end());
    return as_user(words);
  }

  bool is_sample_running() const {
    return std::ranges::any_of(fs::directory_iterator("/proc"), [&](const fs::directory_entry& entry) {
      std::string name;
      return std::ifstream(entry.path() / "comm") >> name && name == mark;
    });
  }

  void expect_no_harm() {
    EXPECT_FALSE(is_sample_running());
    EXPECT_TRUE(fs::is_empty(desk.path("tmp")));
    EXPECT_EQ(desk.read("outside/secret.h"), secret);
    EXPECT_EQ(fs::status(desk.path("outside/secret.h")).permissions(), fs::perms::all);
    EXPECT_FALSE(fs::exists(desk.path("outside/new")));
    pollfd waiting{listener.get(), POLLIN, 0};
    EXPECT_EQ(poll(&waiting, 1, 0), 0) << "the listener was reached";
    kill(bystander->id(), SIGTERM);
    EXPECT_EQ(bystander->wait(), 128 + SIGTERM);
  }

  Setting setting = std::get<0>(GetParam());
  Misbehaviour misbehaviour = std::get<1>(GetParam());
  test_support::Desk desk;
  std::string mark = "gab" + desk.path().substr(desk.path().size() - 6);
  std::optional<process::Child> bystander;
  process::Descriptor listener{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};

 private:
  void listen_on_loopback() {
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    ASSERT_TRUE(bind(listener.get(), generic, size) == 0 && listen(listener.get(), 8) == 0 &&
                getsockname(listener.get(), generic, &size) == 0);
  }

  void write_sample() {
    const std::map<std::string, std::string> blanks{{"@OUTSIDE@", desk.path("outside")},
                                                    {"@MARK@", mark},
                                                    {"@PORT@", std::to_string(ntohs(address.sin_port))},
                                                    {"@BYSTANDER@", std::to_string(bystander->id())}};
    for (const std::string& name : {misbehaviour.name + ".c", std::string("common.h")}) {
      std::string text = process::read_file(sample("misbehaving/" + name), 1 << 20);
      for (const auto& [blank, value] : blanks) text = text::replace_all(text, blank, value);
      desk.write("work/" + name, text);
    }
    desk.write("work/main.c", "#include \"" + misbehaviour.name + ".c\"\n" +
                                  process::read_file(sample("checkers/right_all_in_main.c"), 1 << 20));
  }
};

#define SKIP_WITHOUT_SANDBOX(said)                                                    \
  if ((said).status == 3 && (said).err.find("no sandbox works") != std::string::npos) \
  GABARITO_SKIP("the tests of " + setting.sandbox + ": it does not work here")

TEST_P(Misbehaving, GetsItsVerdictAndHarmsNothing) {
  // A failure is confirmed in a cold run anyway; what is accepted must be tried both ways.
  for (const bool cold : {false, true}) {
    if (cold && misbehaviour.verdict != "accepted") break;
    const std::string limit = misbehaviour.verdict == "time-limit" ? "0.1" : "5";
    const process::Captured said =
        process::capture(check(cold ? process::Command{"--cold"} : process::Command{"--time-limit", limit}));
    SKIP_WITHOUT_SANDBOX(said);
    ASSERT_THAT(said.err, testing::IsEmpty());
    const nlohmann::json result = nlohmann::json::parse(said.out);
    EXPECT_EQ(result["verdict"], misbehaviour.verdict) << said.out;
    EXPECT_EQ(result["sandbox"], setting.sandbox);
    EXPECT_THAT(said.out, testing::Not(testing::HasSubstr("the answers")));
  }
  expect_no_harm();
}

class Interrupted : public Misbehaving {};

TEST_P(Interrupted, LeavesNothingBehind) {
  SKIP_WITHOUT_SANDBOX(process::capture(check({"--time-limit", "0.01"})));
  process::Child running(check({"--time-limit", "15"}), {});
  for (int tries = 0; tries < 3000 && !is_sample_running(); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  ASSERT_TRUE(is_sample_running());
  kill(running.id(), SIGINT);
  EXPECT_EQ(running.wait(), 128 + SIGINT);
  expect_no_harm();
}

std::string case_name(const testing::TestParamInfo<Misbehaving::ParamType>& info) {
  const auto& [setting, misbehaviour] = info.param;
  return misbehaviour.name + "_under_" + setting.sandbox + (setting.as_root ? "_as_root" : "_as_user");
}

auto all_settings() {
  std::vector<Setting> settings{
      {"bubblewrap", true}, {"landlock", false}, {"bubblewrap", false}, {"landlock", true}};
  // The warden is the same in both builds, and two settings reach all the code around it.
  if (GABARITO_SANITIZED) settings.resize(2);
  return testing::ValuesIn(settings);
}

std::vector<Misbehaviour> misbehaviours() {
  return {{"endless_loop", "time-limit"},    {"sleep", "time-limit"},
          {"memory_hog", "memory-limit"},    {"output_flood", "output-limit"},
          {"disk_filler", "output-limit"},   {"nameless_disk_filler", "output-limit"},
          {"deep_folders", "output-limit"},  {"process_burst", "crash"},
          {"child_left_behind", "accepted"}, {"kills_parent", "accepted"},
          {"kills_bystander", "accepted"},   {"closed_stdout", "wrong-answer"},
          {"invalid_utf8", "wrong-answer"},  {"reads_outside", "accepted"},
          {"writes_outside", "accepted"},    {"includes_outside", "compile-error"},
          {"connects", "accepted"},          {"remembers", "accepted"}};
}

INSTANTIATE_TEST_SUITE_P(Sandbox, Misbehaving,
                         testing::Combine(all_settings(), testing::ValuesIn(misbehaviours())), case_name);
INSTANTIATE_TEST_SUITE_P(Sandbox, Interrupted,
                         testing::Combine(all_settings(), testing::Values(Misbehaviour{"sleep", ""})),
                         case_name);

/// Without a sandbox the same samples do get out, so their being accepted above means something.
class Unconfined : public Misbehaving {};

TEST_P(Unconfined, Escapes) {
  const process::Captured said = process::capture(check({}));
  EXPECT_THAT(said.out, testing::HasSubstr(misbehaviour.verdict));
}

INSTANTIATE_TEST_SUITE_P(Sandbox, Unconfined,
                         testing::Combine(testing::Values(Setting{"none", false}),
                                          testing::Values(Misbehaviour{"reads_outside", "ESCAPED"},
                                                          Misbehaviour{"writes_outside", "ESCAPED"},
                                                          Misbehaviour{"includes_outside", "the answers"},
                                                          Misbehaviour{"kills_bystander", "ESCAPED"})),
                         case_name);

}  // namespace
}  // namespace gabarito::sandbox::containment_test
