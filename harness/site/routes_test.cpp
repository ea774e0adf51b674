// Nobody gets in where they do not belong.
#include "harness/site/routes.hpp"

#include <gmock/gmock.h>

#include "harness/site/site_test_support.hpp"

namespace gabarito::site::routes_test {
namespace {

using namespace test_support;
using testing::HasSubstr;
using testing::Not;

struct Try {
  std::string route;
  /// What stands for each `*`.
  std::vector<std::string> parts;
  /// Who gets in: a stranger (x), a student whose work it is not (s), an assistant (a) and the teacher (t).
  std::string admitted;
};

// Written apart from the table of routes, so that a slip there is not repeated here. Person 2 has attempt 1,
// in assignment 4.
const std::vector<Try> tries{{"GET /health", {}, "xsat"},
                             {"GET /assets/*", {"site.css"}, "xsat"},
                             {"GET /language/*", {"en"}, "xsat"},
                             {"GET /sign-in", {}, "xsat"},
                             {"POST /sign-in", {}, ""},
                             {"GET /setup/*", {"SETUP"}, ""},
                             {"POST /setup/*", {"SETUP"}, ""},
                             {"GET /", {}, "sat"},
                             {"GET /assignments/*", {"4"}, "sat"},
                             {"GET /assignments/*/files", {"4"}, "sat"},
                             {"POST /assignments/*/draft", {"4"}, "sat"},
                             {"POST /assignments/*/submit", {"4"}, "sat"},
                             {"POST /assignments/*/run", {"4"}, "sat"},
                             {"GET /attempts/*", {"1"}, "at"},
                             {"GET /attempts/*/files", {"1"}, "at"},
                             {"POST /attempts/*/settle", {"1"}, "at"},
                             {"GET /account", {}, "at"},
                             {"POST /account", {}, "at"},
                             {"GET /people", {}, "at"},
                             {"GET /grades", {}, "at"},
                             {"GET /grades.csv", {}, "at"},
                             {"GET /class/*", {"4"}, "at"},
                             {"GET /class/*/submissions", {"4"}, "at"},
                             {"POST /class/*/worksheet", {"4"}, "at"},
                             {"GET /class/*/groups/*", {"4", "GROUP"}, "at"},
                             {"POST /class/*/groups/*/comment", {"4", "GROUP"}, "at"},
                             {"POST /class/*/groups/*/score", {"4", "GROUP"}, "at"},
                             {"GET /class/*/scores/*", {"4", "GROUP"}, "at"},
                             {"POST /class/*/scores/*/undo", {"4", "GROUP"}, "at"},
                             {"GET /class/*/students/*", {"4", "2"}, "at"},
                             {"POST /class/*/students/*/comment", {"4", "2"}, "at"},
                             {"GET /class/*/students/*/comments/*", {"4", "2", "1"}, "at"},
                             {"POST /class/*/students/*/comments/*", {"4", "2", "1"}, "at"},
                             {"POST /class/*/students/*/grade", {"4", "2"}, "at"},
                             {"POST /class/*/students/*/extension", {"4", "2"}, "t"},
                             {"GET /class/*/similar", {"4"}, "t"},
                             {"POST /class/*/similar", {"4"}, "t"},
                             {"GET /class/*/similar/*/*", {"4", "2", "3"}, "t"},
                             {"POST /class/*/regrade", {"4"}, "t"},
                             {"POST /class/*/import", {"4"}, "t"},
                             {"GET /class/*/settings", {"4"}, "t"},
                             {"POST /class/*/settings", {"4"}, "t"},
                             {"GET /class/*/course.toml", {"4"}, "t"},
                             {"POST /class/*/delete", {"1"}, "t"},
                             {"GET /new-assignment", {}, "t"},
                             {"POST /new-assignment", {}, "t"},
                             {"POST /enrol", {}, "t"},
                             {"GET /imports/*", {"1"}, "t"},
                             {"POST /imports/*/revise", {"1"}, "t"},
                             {"POST /imports/*/apply", {"1"}, "t"},
                             {"POST /imports/*/discard", {"1"}, "t"},
                             {"POST /imports/*/undo", {"1"}, "t"},
                             {"GET /codes/*", {"list-1"}, "t"},
                             {"GET /people/*/merge", {"2"}, "t"},
                             {"POST /people/*/merge", {"2"}, "t"},
                             {"POST /people/*/delete", {"2"}, "t"},
                             {"POST /staff", {}, "t"},
                             {"POST /codes", {}, "t"},
                             {"GET /people/*", {"2"}, "t"},
                             {"POST /people/*", {"2"}, "t"},
                             {"POST /people/*/code", {"2"}, "t"},
                             {"GET /exercises", {}, "t"},
                             {"POST /exercises", {}, "t"},
                             {"POST /upload-exercise", {}, "t"},
                             {"GET /exercises/*", {"own"}, "t"},
                             {"GET /exercises/*/folder", {"own"}, "t"},
                             {"POST /exercises/*", {"own"}, "t"},
                             {"POST /exercises/*/rename", {"own"}, "t"},
                             {"POST /exercises/*/hide", {"own"}, "t"},
                             {"POST /exercises/*/publish", {"own"}, "t"},
                             {"POST /exercises/*/discard", {"own"}, "t"},
                             {"POST /exercises/*/delete", {"own"}, "t"},
                             {"GET /course", {}, "t"},
                             {"POST /course", {}, "t"},
                             {"POST /course/backup", {}, "t"},
                             {"POST /sign-out", {}, "sat"}};

bool is_turned_away(const Reply& reply, const std::string& route) {
  const bool is_sent_to_door =
      reply.head.find("Location: /sign-in") != std::string::npos && route != "POST /sign-out";
  return reply.status == 401 || reply.status == 403 || reply.status == 404 || is_sent_to_door;
}

TEST(Routes, EachAdmitsOnlyThoseWhoBelong) {
  std::set<std::string> served;
  for (const Route& route : routes()) served.insert(std::string(route.method).append(" ").append(route.path));
  std::set<std::string> tried;
  for (const Try& one : tries) tried.insert(one.route);
  ASSERT_THAT(tried, testing::ContainerEq(served));

  Site site;
  site.claim();
  Client owner = site.new_student("Owner");
  Client other = site.new_student("Other");
  Client assistant = site.signed_in_by(site.teacher.post("/staff", {{"name", "Assistant"}}));
  EXPECT_THAT(assistant.get("/grades").head, HasSubstr("Location: /account"));
  assistant.post("/account",
                 {{"login", "assistant"}, {"password", Site::password}, {"again", Site::password}});
  assistant.get("/");
  Client stranger(site.address);
  site.desk.write("disk/course/exercises/own/solution.py", "");
  ASSERT_EQ(hand_in(owner, site.set(), "the owner's secret (").status, 303);
  site.wait_for_queue();
  EXPECT_THAT(owner.get("/attempts/1").body, HasSubstr("s secret ("));
  assistant.post("/class/4/students/2/comment", {{"comment", "To be corrected."}});
  const Fields stand_ins{{"SETUP", process::base_name(site.first_line)},
                         {"GROUP", site.ask("SELECT kinship FROM findings")}};

  for (const Try& one : tries) {
    std::string path = one.route.substr(one.route.find(' ') + 1);
    for (const std::string& part : one.parts)
      path.replace(path.find('*'), 1, stand_ins.contains(part) ? stand_ins.at(part) : part);
    const bool is_form = one.route.starts_with("POST");
    for (const auto& [letter, client] :
         {std::pair{'x', &stranger}, {'s', &other}, {'a', &assistant}, {'t', &site.teacher}}) {
      SCOPED_TRACE(one.route + " as " + letter);
      const bool belongs = one.admitted.find(letter) != std::string::npos;
      if (is_form && belongs) {
        EXPECT_EQ(client->post(path, {{"token", owner.token}}).status, 403);
        client->headers = {"Origin: http://elsewhere.example"};
        EXPECT_EQ(client->post(path).status, 403);
        client->headers.clear();
      }
      const Reply reply = is_form ? client->post(path) : client->get(path);
      EXPECT_EQ(is_turned_away(reply, one.route), !belongs) << reply.head;
      EXPECT_THAT(reply.status, testing::AllOf(testing::Ge(200), testing::Lt(500)));
      EXPECT_THAT(reply.head, HasSubstr("Content-Security-Policy: default-src 'none'; script-src 'self';"));
      EXPECT_TRUE(letter == 'a' || letter == 't' || !text::Pattern("Owner|s secret").is_in(reply.body));
    }
  }
  EXPECT_THAT(site.teacher.get("/").head, HasSubstr("Location: /sign-in"));
}

TEST(Door, KeepsOnlyHashesAndLimitsGuesses) {
  Site site;
  EXPECT_EQ(Client(site.address).get("/setup/guessed").status, 404);
  site.claim();
  const Reply codes = site.enrol("Student");
  const std::string code = all_in(codes.body, R"(secret">([\w-]+))").at(0);
  Client student(site.address);
  const Reply welcome = student.post(
      "/sign-in",
      {{"code", text::lower_case(text::replace_all(code, "-", " "))}, {"next", "//elsewhere.example"}});
  EXPECT_THAT(welcome.head, testing::AllOf(HasSubstr("Location: /\r"), HasSubstr("HttpOnly; SameSite=Lax")));
  const std::string stored =
      site.desk.read("disk/course/gabarito.db") + site.desk.read("disk/course/gabarito.db-wal");
  for (const std::string& secret : {code, text::replace_all(code, "-", ""), std::string(Site::password),
                                    all_in(welcome.head, R"(Cookie: [\w-]+=(\w+))").at(0)})
    EXPECT_EQ(stored.find(secret), std::string::npos) << secret;

  Client again = site.signed_in_by(site.teacher.post("/people/2/code"));
  EXPECT_EQ(student.get("/").status, 303);
  EXPECT_EQ(student.post("/sign-in", {{"code", code}}).status, 401);
  EXPECT_EQ(again.get("/").status, 200);
  site.teacher.post("/people/2", {{"name", "Student"}});
  EXPECT_EQ(again.get("/").status, 303);

  const auto tries_until_refused = [&](const Fields& guess) {
    int count = 0;
    while (count < 100 && student.post("/sign-in", guess).status == 401) ++count;
    return count;
  };
  EXPECT_EQ(tries_until_refused({{"login", "teacher"}, {"password", "a wrong password"}}), 5);
  EXPECT_EQ(student.post("/sign-in", {{"login", "Teacher"}, {"password", Site::password}}).status, 429);
  student.headers = {"X-Forwarded-For: 127.0.0.9"};
  EXPECT_THAT(tries_until_refused({{"code", "0000"}}), testing::AllOf(testing::Gt(15), testing::Lt(30)));

  // Behind a proxy, that header does tell people apart.
  site.stop();
  site.start({"--url", "https://judge.example.edu"});
  EXPECT_EQ(site.first_line, "https://judge.example.edu/");
  EXPECT_EQ(tries_until_refused({{"code", "0000"}}), 30);
  student.headers = {"X-Forwarded-For: 127.0.0.9, 127.0.0.10"};
  const std::string fresh =
      all_in(site.desk.gabarito({"serve", "disk/course", "--reset", "teacher"}).out, R"(code ([\w-]+))")
          .at(0);
  EXPECT_THAT(student.post("/sign-in", {{"code", fresh}}).head, HasSubstr("; Secure"));
  EXPECT_THAT(site.desk.read("log"), Not(HasSubstr("without HTTPS")));
}

TEST(Secrets, ReachNeitherAStudentNorTheirProgram) {
  Site site;
  site.claim();
  Client student = site.new_student("Student");
  site.desk.write("disk/course/exercises/twice/solution.py", "print(2 * int(input()))  # the secret way\n");
  site.desk.write("disk/course/exercises/twice/input.spec", "n: int 1..99\n");
  const std::string id = site.set({{"exercise", "exercises/twice"}, {"feedback", "edit"}});
  const std::string course = site.desk.path("disk/course");
  const std::string prying =
      "import glob, os\nfor path in ['" + course + "/gabarito.db', '" + course +
      "/exercises/twice/solution.py']:\n"
      "  try: print('read', open(path, 'rb').read(60))\n  except OSError: print('closed')\n"
      "print(glob.glob('" +
      course + "/.work/*/*'), os.environ)\n";
  hand_in(student, id, prying);
  student.post("/assignments/" + id + "/run", {{"code", prying}, {"language", "python"}});
  site.wait_for_queue(true);
  std::string pages;
  for (const std::string& path : {std::string("/"), "/assignments/" + id, std::string("/attempts/1")})
    pages += student.get(path).body;
  EXPECT_THAT(pages, HasSubstr("closed\nclosed\n[] "));
  EXPECT_THAT(pages, Not(HasSubstr("the secret way")));
  EXPECT_THAT(pages, Not(HasSubstr(site.ask("SELECT seed FROM assignments WHERE id = " + id))));

  // A broken solution's complaint quotes it.
  site.desk.write("disk/course/exercises/twice/solution.py", "the secret way (\n");
  hand_in(student, id, "print(2)");
  site.wait_for_queue();
  EXPECT_THAT(student.get("/attempts/2").body,
              testing::AllOf(HasSubstr("through no fault of the program"), Not(HasSubstr("solution.py"))));
  EXPECT_THAT(site.teacher.get("/attempts/2").body, HasSubstr("solution.py"));

  const std::string locating =
      "extensions = ['.x']\nrun = ['x']\nlocate = ['touch', '" + site.desk.path("escaped") + "']\n";
  for (const char* table : {"[languages.x]\n", "[chess.languages.x]\n", "[\"l\\u0061nguages\".x]\n"})
    EXPECT_THAT(
        site.teacher.post("/new-assignment", {{"exercise", "chess"}, {"settings", table + locating}}).body,
        HasSubstr("cannot be set in a browser"));
  site.teacher.post("/exercises/twice",
                    {{"new-path", "exercise.toml"}, {"new-content", "[languages.x]\n" + locating}});
  site.wait_for_queue();
  EXPECT_THAT(site.teacher.get("/exercises/twice").body,
              testing::ContainsRegex("not fit to grade.*exercise.toml.*languages"));
  EXPECT_EQ(site.teacher.post("/exercises/twice", {{"new-path", "../../escaped"}}).status, 422);
  EXPECT_NE(access(site.desk.path("escaped").c_str(), F_OK), 0);

  site.set({{"swap", "chess"}, {"visible", "no"}}, id);
  for (const std::string& path : {"/assignments/" + id, std::string("/attempts/1")})
    EXPECT_EQ(student.get(path).status, 404);
  site.set({{"opens", "2999-01-01T00:00"}}, id);
  EXPECT_EQ(hand_in(student, id, "print(2)").status, 404);
}

}  // namespace
}  // namespace gabarito::site::routes_test
