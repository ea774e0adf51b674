// Who is who: lists, uploads from Moodle, merging, and the codes.
#include "harness/site/browser_test_support.hpp"

namespace gabarito::site::people_test {
namespace {

using namespace test_support;
using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string right = "print(2 * int(input()))\n";
const std::string wrong = "print((\n";

process::File folder(const std::string& author, const std::string& code) {
  return {author + "_assignsubmission_file/a.py", code};
}

http::Upload zip_of(const std::vector<process::File>& files) { return {"class", "class.zip", zipped(files)}; }

/// Each row has a number, a name, an address, a status and, for teams, a group.
http::Upload worksheet_of(const std::vector<std::string>& rows, bool by_team = false) {
  std::string sheet = std::string("Identifier,Full name,Email address,Status,") + (by_team ? "Group," : "") +
                      "Grade,Maximum grade\n";
  for (const std::string& row : rows) sheet += "Participant " + row + ",,100\n";
  return {"worksheet", "sheet.csv", sheet};
}

std::string set_on(Site& site, Fields fields = {}) {
  site.desk.write("disk/course/exercises/twice/solution.py", right);
  site.desk.write("disk/course/exercises/twice/input.spec", "n: int 1..99\n");
  fields.insert({{"exercise", "exercises/twice"}, {"counts", "last"}, {"settings", "cases = 5"}});
  return site.set(fields);
}

class People : public testing::Test {
 protected:
  People() { site.claim(); }

  Reply send(const std::vector<http::Upload>& files) {
    return site.teacher.post("/class/" + id + "/import", {}, files);
  }

  std::string list(const std::string& query) const {
    return site.ask("SELECT group_concat(one, '|') FROM (" + query + ")");
  }
  std::string students() const {
    return list("SELECT name || ':' || identifier AS one FROM people WHERE role = 0");
  }
  std::string owners() const {
    return list("SELECT person || '.' || number AS one FROM attempts ORDER BY id");
  }

  Reply fill(const http::Upload& worksheet) {
    site.wait_for_queue();
    return site.teacher.post("/class/" + id + "/worksheet", {}, {worksheet});
  }
  static std::vector<std::string> grades_in(const Reply& filled) {
    return all_in(text::from_base64(all_in(filled.body, R"re(base64,([^"]+))re").at(0)),
                  R"(,([\d.]*),100\r?\n)");
  }

  Site site;
  std::string id;
};

TEST_F(People, ANamesakeInALaterZipIsAskedAbout) {
  site.enrol("Ana Um");
  id = set_on(site);
  site.apply(send({zip_of({folder("Ana Um_401", right)})}));
  const Reply second = send({zip_of({folder("Ana Um_402", wrong)})});
  EXPECT_THAT(site.follow(second).body, ContainsRegex("Say who these are \\(1\\).*Ana Um · Moodle 401"));
  EXPECT_THAT(site.apply(second).body, HasSubstr("Say who Ana Um (Moodle 402) is."));
  EXPECT_EQ(owners(), "2.1");
  site.apply(second, {{"who-0", "new"}});
  EXPECT_THAT(site.apply(send({zip_of({folder("Ana Um_401", right), folder("Ana Um_402", wrong)})})).body,
              HasSubstr("There was nothing to change"));
  EXPECT_EQ(owners(), "2.1|3.1");
  EXPECT_THAT(grades_in(fill(worksheet_of({"402,Ana Um,,", "401,Ana Um,,"}))), ElementsAre("0.00", "100.00"));
  for (const std::string& page : {"/class/" + id, std::string("/grades"), std::string("/grades.csv")})
    EXPECT_THAT(site.teacher.get(page).body,
                ContainsRegex("Ana Um \\(Moodle 401\\).*Ana Um \\(Moodle 402\\)"));
  EXPECT_THAT(site.teacher.get("/attempts/2").body, HasSubstr("Ana Um (Moodle 402)"));
  EXPECT_THAT(site.follow(send({zip_of({folder("Ana Um_403", right)})})).body,
              HasSubstr(">Ana Um (Moodle 402)</option>"));
}

TEST_F(People, TheWorksheetTellsNamesakesApartOnEveryAssignment) {
  site.enrol("2026001;Ana Um\n2026002;Ana Um");
  id = set_on(site);
  const Reply sent = send({zip_of({folder("Ana Um_7", right), folder("Ana Um_8", wrong)})});
  EXPECT_THAT(site.apply(sent, {{"who-0", "3"}, {"who-1", "3"}}).body,
              HasSubstr("Two lines point to Ana Um (2026002)"));
  site.apply(sent, {{"who-0", "3"}, {"who-1", "2"}});
  fill(worksheet_of({"7,Ana Um,b@example.org,", "8,Ana Um,a@example.org,"}));
  id = set_on(site);
  const http::Upload sheet =
      worksheet_of({"7,Ana Um,a@example.org,", "9,Ana Um,b@example.org,", "5,Caio Três,,"});
  site.apply(send({zip_of({folder("Ana Um_7", right)}), sheet}));
  EXPECT_EQ(owners(), "3.1|2.1|2.1");
  EXPECT_EQ(students(), "Ana Um:2026001|Ana Um:2026002");
  EXPECT_THAT(grades_in(fill(sheet)), ElementsAre("100.00", "", ""));
  EXPECT_THAT(send({zip_of({folder("Bia Dois_70", right)}), sheet}).body,
              HasSubstr("from the same assignment"));
}

TEST_F(People, ATeamsWorkGoesToEachMemberAndIsAsLateAsTheLeastLate) {
  id = set_on(site, {{"due", "2020-01-01T10:00"}, {"closes", "2020-02-01T10:00"}, {"penalty", "10"}});
  const Reply sent =
      send({zip_of({folder("Azul_1", right), folder("Verde_2", wrong), folder("Rosa_3", wrong)})});
  EXPECT_THAT(site.follow(sent).body, HasSubstr("Are they students or teams?"));
  const std::string path = location_of(sent);
  const http::Upload sheet =
      worksheet_of({"1,Ana Um,,Submitted,Verde", "2,Bia Dois,,Submitted - 3 days late,Azul",
                    "3,Caio Três,,Submitted - 2 hours late,Azul"},
                   true);
  site.teacher.post(path + "/revise", {}, {sheet});
  EXPECT_THAT(site.apply(sent).body, HasSubstr("or leave them out: Rosa"));
  site.teacher.post(path + "/revise", {{"authors", "teams"}, {"members-1", "Dora Quatro\n"}});
  site.apply(sent);
  EXPECT_EQ(students(), "Ana Um:|Bia Dois:|Caio Três:|Dora Quatro:");
  EXPECT_THAT(grades_in(fill(sheet)), ElementsAre("0.00", "90.00", "90.00"));
}

TEST_F(People, ATeamsMembersAreTypedAsInAList) {
  site.enrol("2026001;Ana Um\n2026002;Ana Um\n2026003;Ana Um\nBia Dois;b@example.org");
  id = set_on(site);
  const Reply sent = send({zip_of({folder("Azul_1", right), folder("Verde_2", wrong)})});
  site.teacher.post(location_of(sent) + "/revise", {{"authors", "teams"},
                                                    {"members-0", "2026002 Ana Um\r\nb@example.org"},
                                                    {"members-1", "2026001\n\nCaio Três 2026004"}});
  site.apply(sent);
  EXPECT_EQ(list("SELECT identifier || ':' || team AS one FROM attempts JOIN people ON people.id = person "
                 "ORDER BY 1"),
            "2026001:Verde|2026002:Azul|2026004:Verde|b@example.org:Azul");
}

TEST_F(People, BlindWorkGoesToNoEnrolledStudentUntilTheTeacherMergesThem) {
  site.enrol("Ana Um;a@example.org");
  id = set_on(site);
  const Reply sent = send({zip_of({folder("Participante_28", right)}), worksheet_of({"28,,,", "29,,,"})});
  EXPECT_THAT(site.follow(sent).body, HasSubstr("Moodle hides the names"));
  site.apply(sent);
  EXPECT_THAT(grades_in(fill(worksheet_of({"28,,,", "29,,,"}))), ElementsAre("100.00", ""));
  const http::Upload revealed = worksheet_of({"28,Ana Um,a@example.org,"});
  EXPECT_THAT(grades_in(fill(revealed)), ElementsAre(""));
  site.teacher.post("/people/2/merge", {{"with", "3"}});
  EXPECT_THAT(grades_in(fill(revealed)), ElementsAre("100.00"));
  EXPECT_THAT(fill(worksheet_of({"40,Ana Um,a@example.org,"})).body, HasSubstr("of this assignment?"));
}

TEST_F(People, FillingAWorksheetAppliesItsLatenessAndSaysSo) {
  id = set_on(site, {{"due", "2020-01-01T10:00"}, {"closes", "2020-02-01T10:00"}, {"penalty", "10"}});
  site.upload(id, {folder("Ana Um_1", right)});
  const http::Upload sheet = worksheet_of({"1,Ana Um,,Submitted for grading - 1 day 2 hours late"});
  const Reply filled = fill(sheet);
  EXPECT_THAT(filled.body, AllOf(HasSubstr("Ana Um: Handed in 1 day 2 hours late. Grade: 100 → 80."),
                                 HasSubstr("penalt")));
  EXPECT_THAT(grades_in(filled), ElementsAre("80.00"));
  EXPECT_THAT(fill(sheet).body, Not(HasSubstr("→")));
  EXPECT_THAT(site.teacher.post("/imports/1/undo").body, HasSubstr("first undo &quot;sheet.csv"));
  site.teacher.post("/imports/2/undo");
  EXPECT_THAT(site.teacher.get("/grades.csv").body, HasSubstr(",100,"));
}

TEST_F(People, AWorksheetAboutAnotherSubmissionLeavesTheLatenessAlone) {
  id = set_on(site, {{"penalty", "10"}});
  const auto dated = [](const std::string& status, const std::string& date) {
    return http::Upload{"worksheet", "sheet.csv",
                        "Identifier,Full name,Status,Last modified (submission),Grade,Maximum grade\n"
                        "Participant 1,Ana Um,Submitted for grading" +
                            status + "," + date + ",,100\n"};
  };
  site.apply(send({zip_of({folder("Ana Um_1", right)}), dated(" - 2 hours late", "2 March 2027")}));
  site.wait_for_queue();
  EXPECT_THAT(fill(dated(" - 5 days late", "7 March 2027")).body, HasSubstr("another submission"));
  EXPECT_THAT(site.teacher.get("/grades.csv").body, HasSubstr(",90,"));
  // An extension changes the status, and not the date.
  EXPECT_THAT(fill(dated("", "2 March 2027")).body, HasSubstr("Grade: 90 → 100."));
}

TEST_F(People, AWorksheetThatIsOnlyFilledDoesNotStandInTheWayOfAnother) {
  Client student = site.new_student("Ana Um");
  id = set_on(site);
  hand_in(student, id, right);
  for (const std::string number : {"1", "2"})
    EXPECT_THAT(grades_in(fill(worksheet_of({number + ",Ana Um,,"}))), ElementsAre("100.00"));
  const http::Upload both = worksheet_of({"1,Ana Um,,", "2,Ana Um,,"});
  EXPECT_THAT(grades_in(fill(both)), ElementsAre("", ""));
  site.apply(send({both}), {{"who-1", "2"}});
  EXPECT_THAT(grades_in(fill(both)), ElementsAre("", "100.00"));
}

TEST_F(People, AnEarlierFileIsTheLastAttemptAgainAndUndoingKeepsWhatCameSince) {
  Client student = site.new_student("Ana Um");
  id = set_on(site);
  for (const std::string& code : {right, wrong, right}) site.upload(id, {folder("Ana Um_1", code)});
  site.wait_for_queue();
  EXPECT_THAT(site.teacher.get("/grades.csv").body, HasSubstr(",100,"));
  hand_in(student, id, wrong);
  for (int time = 0; time < 2; ++time) EXPECT_EQ(site.teacher.post("/imports/4/undo").status, 303);
  EXPECT_EQ(list("SELECT id || ':' || number AS one FROM attempts ORDER BY id"), "1:1|2:2|4:3");

  site.upload(id, {folder("Bia Dois_2", wrong)});
  site.teacher.post("/class/" + id + "/students/3/grade", {{"grade", "50"}, {"reason", "Read by eye."}});
  EXPECT_THAT(site.teacher.post("/imports/5/undo").body, HasSubstr("it enrolled Bia Dois, who now has"));
  EXPECT_EQ(students(), "Ana Um:|Bia Dois:");
}

TEST_F(People, WhereTheBestCountsThePreviewSaysThatOnlyUndoingLowersAGrade) {
  id = set_on(site, {{"counts", "best"}});
  for (const std::string& code : {wrong, right}) site.upload(id, {folder("Ana Um_1", code)});
  const Reply again = send({zip_of({folder("Ana Um_1", wrong)})});
  EXPECT_THAT(site.follow(again).body, ContainsRegex("never lowers a grade.*sent earlier become the last"));
  site.teacher.post(location_of(again) + "/discard");
  EXPECT_EQ(site.teacher.get(location_of(again)).status, 404);
  site.teacher.post("/imports/2/undo");
  EXPECT_THAT(grades_in(fill(worksheet_of({"1,Ana Um,,"}))), ElementsAre("0.00"));
}

TEST_F(People, LateFilesThatCannotBeReadLeaveTheEarlierAttemptOnTime) {
  id = set_on(site);
  site.upload(id, {folder("Ana Um_1", right)});
  const Reply sent =
      send({zip_of({{"Ana Um_1_assignsubmission_file/a.zip", zipped({{"a.py", right}}).substr(0, 40)}}),
            worksheet_of({"1,Ana Um,,Submitted - 3 days late"})});
  EXPECT_THAT(site.follow(sent).body, ContainsRegex("Could not be read.*Ana Um: .*a.zip"));
  EXPECT_THAT(site.apply(sent).body, HasSubstr("There was nothing to change"));
}

TEST_F(People, AListAddsNumbersAndDropsNone) {
  site.enrol("Ana Um\nBia Dois\nBia Dois", {{"who-1", "new"}, {"who-2", "new"}});
  site.enrol("Ana Um;ana@example.org");
  site.enrol("2026001;Ana Um\n2026001;Ana Um");
  EXPECT_THAT(site.enrol("Ana Um\nBia Dois\nBia Dois").body, HasSubstr("There was nothing to change"));
  EXPECT_EQ(students(), "Ana Um:2026001|Bia Dois:|Bia Dois:");
  EXPECT_THAT(site.teacher.get("/people/2").body, HasSubstr("ana@example.org"));

  const Reply stale = site.teacher.post("/enrol", {{"names", "Caio Três"}});
  const std::string digest = all_in(site.follow(stale).body, R"re(digest" value="(\w+))re").at(0);
  site.enrol("Caio Três");
  EXPECT_EQ(site.teacher.post(location_of(stale) + "/apply", {{"digest", digest}}).status, 409);

  site.teacher.post("/people/2", {{"name", "Ana Nova"}, {"active", "1"}});
  EXPECT_THAT(site.enrol("Ana Um").body, HasSubstr("There was nothing to change"));
}

TEST_F(People, MergingJoinsAllOfTwoAndOnlyOneWithoutWorkIsDeleted) {
  Client kept = site.new_student("2026001;Ana Um");
  Client gone = site.new_student("Aninha;ana@example.org");
  site.enrol("Bia Dois");
  id = set_on(site);
  hand_in(gone, id, wrong);
  hand_in(kept, id, right);
  const std::string own = "/class/" + id + "/students/";
  site.teacher.post(own + "3/comment", {{"comment", "Mind the brackets."}});
  site.teacher.post(own + "3/grade", {{"grade", "40"}, {"reason", "Read by eye."}});
  site.teacher.post(own + "3/extension", {{"attempts", "4"}});
  site.teacher.post(own + "2/extension", {{"attempts", "1"}});
  site.wait_for_queue();
  EXPECT_EQ(site.teacher.post("/people/3/delete").status, 409);
  EXPECT_EQ(site.teacher.post("/people/4/delete").status, 303);
  EXPECT_EQ(site.teacher.post("/people/1/delete").status, 409);
  EXPECT_EQ(site.teacher.post("/people/2/merge", {{"with", "1"}}).status, 422);
  EXPECT_THAT(site.teacher.get("/people/2/merge?with=3").body,
              ContainsRegex("2026001 · ana@example.org.*<b>100</b>.*<b>40</b>.*<b>40</b>.*2 attempts"));
  EXPECT_EQ(owners(), "3.1|2.1");

  site.teacher.post("/people/2/merge", {{"with", "3"}});
  EXPECT_EQ(owners(), "2.1|2.2");
  EXPECT_EQ(students(), "Ana Um:2026001");
  EXPECT_EQ(list("SELECT person || ':' || attempts AS one FROM extensions"), "2:4");
  EXPECT_THAT(kept.get("/assignments/" + id).body,
              AllOf(HasSubstr("Mind the brackets."), HasSubstr("Read by eye.")));
  EXPECT_EQ(gone.get("/").status, 303);
  EXPECT_THAT(site.enrol("Aninha").body, HasSubstr("There was nothing to change"));
  EXPECT_THAT(site.teacher.post("/imports/2/undo").body, HasSubstr("has since been merged"));
}

TEST_F(People, AFormThatComesTwiceMakesItsCodesOnce) {
  site.enrol("Ana Um");
  const auto codes = [&](const std::string& path, const std::string& once) {
    return all_in(site.follow(site.teacher.post(path, {{"name", "Assistant"}, {"once", once}})).body,
                  R"(secret">([\w-]+))");
  };
  for (const char* path : {"/staff", "/codes", "/people/2/code"}) {
    const std::vector<std::string> first = codes(path, "a");
    EXPECT_EQ(first.size(), 1);
    EXPECT_EQ(codes(path, "a"), first);
  }
  EXPECT_EQ(site.ask("SELECT count(*) FROM people"), "3");
  EXPECT_NE(codes("/people/2/code", "b"), codes("/people/2/code", "c"));

  const std::string page = location_of(site.teacher.post("/people/2/code"));
  Client elsewhere(site.address);
  elsewhere.post("/sign-in", {{"login", "teacher"}, {"password", Site::password}});
  EXPECT_THAT(elsewhere.get(page).body,
              AllOf(HasSubstr("no longer be shown"), Not(HasSubstr("class=\"secret"))));
  site.ask("UPDATE code_batches SET made = made - 4000");
  EXPECT_THAT(site.teacher.get(page).body, HasSubstr("no longer be shown"));
}

class PeopleInBrowser : public SiteInBrowser {};

TEST_P(PeopleInBrowser, ATeacherAnswersAppliesUndoesAndMerges) {
  site.claim();
  site.enrol("2026001;Ana Um\n2026002;Ana Um");
  const std::string id = set_on(site);
  const Reply sent = site.teacher.post("/class/" + id + "/import", {}, {zip_of({folder("Ana Um_7", wrong)})});
  browser->visit(site.address + "/class/" + id);
  said("document.querySelector('details').open = true");
  fill("[name=login]", "teacher");
  fill("[name=password]", Site::password);
  follow("details button");
  follow("[href='" + location_of(sent) + "']");
  EXPECT_THAT(text_of("#questions li p"), HasSubstr("More than one person may have this name."));
  choose("[name=who-0]", "AA");
  follow("button.main");
  EXPECT_THAT(text_of("section.card"), ContainsRegex("Got a new attempt.*Ana Um \\(2026002\\)"));
  follow("button.risky");
  EXPECT_EQ(text_of("h1"), "Undone");
  EXPECT_EQ(site.ask("SELECT count(*) FROM attempts"), "0");

  browser->visit(site.address + "/people/2");
  choose("[name=with]", "A");
  follow("[action$=merge] button");
  follow("button.risky");
  EXPECT_EQ(said("document.querySelector('[name=numbers]').value"), "2026001; 2026002");

  follow("nav [href='/people']");
  fill("[action='/staff'] [name=name]", "Assistant");
  follow("[action='/staff'] button");
  const std::string code = text_of("code.secret");
  EXPECT_NE(code, "");
  browser->visit(said("location"));
  EXPECT_EQ(text_of("code.secret"), code);
  EXPECT_EQ(site.ask("SELECT count(*) FROM people WHERE role = 1"), "1");
}

TEST_P(PeopleInBrowser, AListIsShownBeforeItIsEnrolledAndOneWithoutWorkIsDeleted) {
  site.claim();
  sign_in_as_teacher();
  follow("nav [href='/people']");
  fill("[name=names]",
       "Professora: Dora Quatro\nNome do(a) Aluno(a)\n2026001 Ana Um\nAna Um 2026002\nTotal: 2");
  follow("[action='/enrol'] button");
  EXPECT_EQ(text_of(".people li"), "Professora: Dora Quatro|Nome do(a) Aluno(a)|Total: 2");
  EXPECT_EQ(text_of("#new li b, #new li small"), "Ana Um|2026001|Ana Um|2026002");
  EXPECT_EQ(site.ask("SELECT count(*) FROM people"), "1");
  follow("button.main");
  EXPECT_EQ(text_of(".slips b"), "Ana Um (2026001)|Ana Um (2026002)");

  follow("nav [href='/people']");
  follow("[href='/people/2']");
  browser->ask("window.confirm = () => true");
  follow("[action$=delete] button");
  EXPECT_EQ(text_of(".list tbody tr > *:not(.roomy)"), "Ana Um|2026002");
}

INSTANTIATE_TEST_SUITE_P(Phone, PeopleInBrowser, testing::Values(360));

}  // namespace
}  // namespace gabarito::site::people_test
