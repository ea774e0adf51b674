// The page of one of the course's own exercises.
#include <gmock/gmock.h>

#include <filesystem>

#include "harness/records/codec.hpp"
#include "harness/site/browser_test_support.hpp"

namespace gabarito::site::exercise_page_test {
namespace {

using namespace test_support;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
namespace fs = std::filesystem;

const std::string folder = "disk/course/exercises/half/";
const std::string page = "/exercises/half";
const std::string solution = "print(f'Half: {abs(int(input())) / 2:.2f}')\n";
const std::string own_keys = "# A remark of the teacher\ncases = 20\n";

void write_half(Site& site) {
  site.desk.write(folder + "solution.py", solution);
  site.desk.write(folder + "input.spec", "n: int -999..999\n");
  site.desk.write(folder + "statement.md", "# Halves\n\nPrint half of it.\n");
  site.desk.write(folder + "exercise.toml", own_keys);
}

std::string verified_page(Site& site, const std::string& path = page) {
  site.teacher.get(path);
  site.wait_for_queue();
  return site.teacher.get(path).body;
}

/// Those fields, with the hidden ones of a page that was opened earlier.
Fields typed_in(const std::string& html, Fields fields) {
  static const text::Pattern hidden(R"re(type="hidden" name="(shown|shown-rules|edit)" value="([^"]*)")re");
  for (const text::Match& match : hidden.find_all(html))
    fields.emplace(match.groups[0], text::replace_all(match.groups[1], "&quot;", "\""));
  return fields;
}

void publish(Site& site) {
  const std::string html = verified_page(site);
  ASSERT_EQ(site.teacher.post(page + "/publish", typed_in(html, {})).status, 303) << html;
}

class OwnExercise : public testing::Test {
 protected:
  OwnExercise() {
    site.claim();
    write_half(site);
  }

  Reply save(const std::string& html, const Fields& fields) {
    return site.teacher.post(page, typed_in(html, fields));
  }
  std::string on_disk(const std::string& path) const { return site.desk.read(folder + path); }

  Site site;
};

TEST_F(OwnExercise, ADerivedRuleIsWrittenOnlyOnceItIsChangedAndCanBeMadeAutomaticAgain) {
  const auto points = [](const std::string& html) { return all_in(html, R"re(\.points" value="(\d+)")re"); };
  const std::string before = verified_page(site);
  ASSERT_THAT(points(before), testing::SizeIs(testing::Gt(2)));
  ASSERT_EQ(save(before, {{"rule.negative.text-en", "Below zero"}}).status, 303);
  EXPECT_EQ(points(verified_page(site)).size(), points(before).size());
  EXPECT_THAT(points(verified_page(site)), testing::UnorderedElementsAreArray(points(before)));
  EXPECT_EQ(on_disk("exercise.toml"), own_keys);
  publish(site);
  EXPECT_THAT(on_disk("exercise.toml"), AllOf(testing::StartsWith(own_keys), HasSubstr("Below zero")));
  EXPECT_THAT(all_in(on_disk("exercise.toml"), "tests = (.*)"), testing::ElementsAre("\"negative\""));

  save(verified_page(site), {{"remove-rule.negative", "1"}});
  publish(site);
  EXPECT_EQ(on_disk("exercise.toml"), own_keys);
}

TEST_F(OwnExercise, ASlipInAControlIsNamedAndWhatWasTypedStays) {
  const std::string html = verified_page(site);
  for (const auto& [fields, said] : std::vector<std::pair<Fields, std::string>>{
           {{{"tolerance-absolute", "-1"}}, "absolute tolerance is a number"},
           {{{"tolerance-relative", "5"}}, "a number below 1"},
           {{{"tolerance", "margin"}}, "Give an absolute or a relative"},
           {{{"same", "yes"}}, "needs a word that means the same"},
           {{{"forbid", "max, std::sort()"}}, "cannot be forbidden"},
           {{{"rule.zero.points", "many"}}, "Rule zero.*Points"},
           {{{"rule.zero.text-en", ""}, {"rule.zero.text-pt", ""}}, "Rule zero.*Write what students read"},
           {{{"new-rule.text-en", "Odd"}, {"new-rule.points", "5"}}, "New rule.*Give the condition"},
           {{{"new-rule.text-en", "Odd"}, {"new-rule.when", "n > 1"}}, "New rule.*Give it points"}}) {
    Fields typed = fields;
    typed["file-statement.md"] = "Words that took an hour";
    const Reply reply = save(html, typed);
    EXPECT_EQ(reply.status, 422) << said;
    EXPECT_THAT(all_in(reply.body, "(?s)id=\"problem\"(.*?)</(?:p|div)>").at(0), ContainsRegex(said));
    EXPECT_THAT(reply.body, HasSubstr("Words that took an hour"));
  }
  EXPECT_THAT(site.teacher.get(page).body, Not(HasSubstr("Words that took an hour")));

  save(html, {{"new-rule.text-en", "Odd"}, {"new-rule.points", "5"}, {"new-rule.when", "m % 2 == 1"}});
  EXPECT_THAT(verified_page(site),
              AllOf(ContainsRegex("not fit.*Rule R1 · Condition on the input"), Not(HasSubstr("toml:"))));
}

TEST_F(OwnExercise, AnOlderTabChangesOnlyWhatWasTypedInIt) {
  const std::string older = verified_page(site);
  save(older, {{"file-input.spec", "n: int -50..50\n"},
               {"forbid", "max"},
               {"new-path", "notes.txt"},
               {"new-content", "first"}});
  EXPECT_EQ(
      save(older, {{"file-input.spec", "n: int -999..999\n"}, {"forbid", ""}, {"output", "values"}}).status,
      303);
  for (const Fields& fields : std::vector<Fields>{{{"file-input.spec", "n: int 1..5\n"}},
                                                  {{"remove-file-input.spec", "1"}},
                                                  {{"forbid", "min"}},
                                                  {{"file-exercise.toml", "cases = 30\n"}},
                                                  {{"new-path", "notes.txt"}, {"new-content", "second"}}})
    EXPECT_EQ(save(older, fields).status, 409) << fields.begin()->first;
  for (const char* action : {"/publish", "/discard", "/delete"})
    EXPECT_EQ(site.teacher.post(page + action, typed_in(older, {})).status, 409) << action;
  publish(site);
  EXPECT_EQ(on_disk("input.spec") + on_disk("notes.txt"), "n: int -50..50\nfirst");
  EXPECT_EQ(on_disk("exercise.toml"), own_keys + "forbid = [\"max\"]\noutput = \"values\"\n");
  EXPECT_EQ(save(older, {{"file-input.spec", "n: int 1..5\n"}}).status, 409) << "nor once it is published";
}

TEST_F(OwnExercise, RepublishingKeepsAllThatThePageCannotShow) {
  const std::string large((std::size_t{9} << 20) + 1, 'x');
  const auto path = [&](const std::string& inner) { return site.desk.path(folder + inner); };
  for (const char* name : {"data/large.bin", "data/unwanted.bin"}) site.desk.write(folder + name, large);
  site.desk.write(folder + ".git/HEAD", "hidden");
  site.desk.write(folder + "notes.txt", "Observa\xE7\xE3o\r\n");
  fs::permissions(path("solution.py"), fs::perms::owner_all);
  fs::create_symlink("data", path("link"));
  const std::string html = verified_page(site);
  EXPECT_THAT(html, ContainsRegex("data/large.bin</code>.*Publishing keeps it"));
  save(html, {{"file-solution.py", solution + "# mended\n"},
              {"file-notes.txt", "Observação\r\n"},
              {"remove-file-data%2Funwanted.bin", "1"}});
  publish(site);
  site.teacher.post(page + "/rename", {{"title-en", "Renamed"}});
  EXPECT_THAT(on_disk("solution.py") + on_disk("exercise.toml"), ContainsRegex("# mended.*Renamed"));
  EXPECT_EQ(fs::file_size(path("data/large.bin")), large.size());
  EXPECT_FALSE(fs::exists(path("data/unwanted.bin")));
  EXPECT_EQ(on_disk(".git/HEAD") + on_disk("notes.txt"), "hiddenObserva\xE7\xE3o\r\n");
  EXPECT_EQ(fs::status(path("solution.py")).permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::read_symlink(path("link")), "data");
  EXPECT_THAT(site.teacher.get(page + "/folder").body, HasSubstr("half/data/large.bin"));
}

TEST_F(OwnExercise, AnUnpublishedEditThatHoldsAllItsFilesStillOpens) {
  site.desk.write(folder + "removed.txt", "");
  site.desk.write(folder + "large.bin", std::string(std::size_t{9} << 20, 'x'));
  const std::vector<process::File> files{
      {"exercise.toml", own_keys}, {"input.spec", "n: int 1..77\n"}, {"solution.py", solution}};
  course::Connection(site.desk.path("disk/course/gabarito.db"))
      .run(R"(INSERT INTO edits (name, verification, files) VALUES ('half', '{"fit": true}', ?))",
           records::encode(files));
  publish(site);
  EXPECT_EQ(site.desk.run({"ls", folder}).out, "exercise.toml\ninput.spec\nlarge.bin\nsolution.py\n");
  EXPECT_EQ(on_disk("input.spec"), "n: int 1..77\n");
}

TEST_F(OwnExercise, RenamingPublishesNothingElseAndCallsForNoRegrade) {
  Client student = site.new_student("Student");
  const std::string id = site.set({{"exercise", "exercises/half"}});
  hand_in(student, id, solution);
  save(verified_page(site), {{"forbid", "abs"}});
  EXPECT_EQ(site.teacher.post(page + "/rename", {{"title-en", " "}}).status, 422);
  ASSERT_EQ(site.teacher.post(page + "/rename", {{"title-en", "A \"half\""}, {"title-pt", "Metade"}}).status,
            303);
  EXPECT_THAT(student.get("/assignments/" + id).body,
              AllOf(HasSubstr("A &quot;half&quot;"), Not(HasSubstr("Halves"))));
  EXPECT_THAT(site.teacher.get("/class/" + id).body, Not(HasSubstr("was not judged")));
  EXPECT_THAT(on_disk("exercise.toml"), Not(HasSubstr("abs")));
  publish(site);
  EXPECT_THAT(on_disk("exercise.toml"), AllOf(HasSubstr("abs"), HasSubstr("Metade")));
}

TEST_F(OwnExercise, OneThatAnAssignmentUsesCanBeHiddenButNotDeleted) {
  Client student = site.new_student("Student");
  const std::string id = site.set({{"exercise", "exercises/half"}, {"title", "Week 1"}});
  const Reply refused = site.teacher.post(page + "/delete", typed_in(verified_page(site), {}));
  EXPECT_EQ(refused.status, 409);
  EXPECT_THAT(refused.body, ContainsRegex("cannot be deleted.*Week 1"));
  site.teacher.post(page + "/hide", {{"hidden", "1"}});
  EXPECT_THAT(site.teacher.get("/new-assignment").body, Not(HasSubstr("Halves")));
  EXPECT_THAT(site.teacher.get("/class/" + id + "/settings").body, HasSubstr("selected>Halves"));
  hand_in(student, id, solution);
  site.wait_for_queue();
  EXPECT_EQ(site.ask("SELECT verdict FROM attempts"), "accepted");
  site.teacher.post(page + "/hide");
  EXPECT_THAT(site.teacher.get("/new-assignment").body, HasSubstr("Halves"));
}

TEST_F(OwnExercise, TheMarkedAnswerKeepsItsLines) {
  site.desk.write(folder + "solution.py", "n = int(input())\nprint('Next:', n + 1)\nprint()\nprint(2 * n)\n");
  EXPECT_THAT(verified_page(site), ContainsRegex("Next: <mark>-?[0-9]+</mark>&#10;&#10;<mark>"));
}

TEST_F(OwnExercise, WhatWasTypedForADeletedOneIsGivenBack) {
  const std::string older = verified_page(site);
  ASSERT_EQ(site.teacher.post(page + "/delete", typed_in(older, {})).status, 303);
  EXPECT_EQ(site.teacher.get(page).status, 404);
  EXPECT_EQ(site.desk.read("disk/course/exercises/.half.before/solution.py"), solution);
  EXPECT_THAT(save(older, {{"file-statement.md", "Words that took an hour"}}).body,
              HasSubstr("Words that took an hour"));
}

TEST_F(OwnExercise, ADraftIsMadeAndVerifiedWithoutAWordOfTheCommandLine) {
  for (const char* language : {"en", "pt"}) {
    site.teacher.get(std::string("/language/") + language);
    const Reply no_draft = site.teacher.post(
        "/exercises", {{"title", "Opaque"}, {"language", "python"}, {"code", "exec('print(inp' + 'ut())')"}});
    EXPECT_THAT(no_draft.body, ContainsRegex("examples of its input|entradas de exemplo"));
    site.teacher.post(
        "/exercises",
        {{"title", language}, {"language", "python"}, {"code", "print(int(input()) / 7)"}, {"input-1", "4"}});
    const std::string pages =
        no_draft.body + verified_page(site, std::string("/exercises/") + language) + verified_page(site);
    EXPECT_THAT(all_in(pages, R"((\s--[a-z]+|gabarito [a-z]+))"), IsEmpty()) << language;
  }
}

class ExercisePage : public SiteInBrowser {
 protected:
  void open_half() {
    site.claim();
    write_half(site);
    browser->visit(site.address + "/sign-in?next=" + page);
    press("details summary");
    fill("[name=login]", "teacher");
    fill("[name=password]", Site::password);
    follow("details button");
    await("#verification .banner.good");
  }

  void click(const std::string& css) { browser->ask("one(" + nlohmann::json(css).dump() + ").click()"); }
  std::string value_of(const std::string& field) { return said("one('[name=\"" + field + "\"]').value"); }
};

TEST_P(ExercisePage, ItsControlsDecideTheScoresWithNoFileTouched) {
  open_half();
  EXPECT_THAT(text_of("#answer samp"), ContainsRegex(R"(\|Half: [0-9]+\.[05]0$)"));
  EXPECT_THAT(text_of("#answer mark"), testing::MatchesRegex(R"([0-9]+\.[05]0)"));
  follow("#save");
  await("#verification .banner.good");
  EXPECT_EQ(text_of("#publish"), "") << "a form in which nothing was typed changes nothing";

  click("[name=output][value=values]");
  fill("[name=tolerance-absolute]", "0,3");
  fill("[name='rule.negative.points']", "30");
  press("#new-rule summary");
  EXPECT_EQ(text_of("#names code"), "n");
  fill("[name='new-rule.text-en']", "Multiples of 100");
  fill("[name='new-rule.points']", "20");
  fill("[name='new-rule.when']", "n > 0 and n % 100 == 0");
  fill("[name=forbid]", "divmod round");
  follow("#save");
  await("#publish");
  EXPECT_EQ(value_of("tolerance-absolute") + "|" + value_of("forbid") + "|" + value_of("rule.R1.points"),
            "0.3|divmod, round|20");
  EXPECT_EQ(said("all('#files :checked[type=radio]').map((one) => one.value)"), "values,margin");
  follow("#publish button");

  Client student = site.new_student("Student");
  const std::string id = site.set({{"exercise", "exercises/half"}});
  for (const char* code :
       {"print('It is', abs(int(input())) / 2 + 0.25)", "print(abs(int(input())) / 2 + 0.4)",
        "print(round(abs(int(input())) / 2, 2))", "print(int(input()) / 2)"})
    hand_in(student, id, code);
  site.wait_for_queue();
  EXPECT_EQ(site.ask("SELECT group_concat(verdict) FROM (SELECT verdict FROM attempts ORDER BY id)"),
            "accepted,wrong-answer,forbidden-construct,wrong-answer");
  const Result unsigned_result =
      records::decode<records::Record>(site.ask("SELECT record FROM reports WHERE attempt = 4")).result;
  EXPECT_THAT(unsigned_result.score.value(), AllOf(testing::Ge(20), testing::Le(70)));
  student.get("/language/pt");
  EXPECT_THAT(student.get("/assignments/" + id).body,
              AllOf(ContainsRegex("Multiples of 100"), HasSubstr("n &gt; 0 e n % 100 == 0")));
}

TEST_P(ExercisePage, AnOlderTabIsShownWhatItWouldOverwrite) {
  open_half();
  site.teacher.post(page, {{"forbid", "max"}, {"file-input.spec", "n: int -50..50\n"}});
  fill("[name=forbid]", "min");
  follow("#save");
  EXPECT_THAT(text_of("#problem"), HasSubstr("Nothing was saved"));
  EXPECT_THAT(text_of(".conflict"), ContainsRegex("^Forbidden names.*max$"));
  EXPECT_EQ(value_of("forbid") + "|" + value_of("file-input.spec"), "min|n: int -50..50\n");
  browser->ask("window.alert = (words) => { window.told = words; }");
  press("#hide button");
  EXPECT_THAT(said("window.told"), HasSubstr("not saved"));
  follow("#save");
  await("#publish");
  follow("#publish button");
  EXPECT_EQ(site.desk.read(folder + "exercise.toml") + site.desk.read(folder + "input.spec"),
            own_keys + "forbid = [\"min\"]\nn: int -50..50\n");
}

TEST_P(ExercisePage, ItIsRenamedHiddenAndDeleted) {
  open_half();
  fill("[name=title-en]", "<b>Half");
  follow("#rename button");
  follow("#hide button");
  follow("nav [href='/exercises']");
  EXPECT_THAT(text_of("main li"), ContainsRegex("^<b>Half.*hidden$"));
  follow("main li a");
  await("#verification .banner.good");
  browser->ask("window.confirm = () => true");
  follow("#delete button");
  EXPECT_EQ(said("location.pathname") + text_of("main li"), "/exercises");
  EXPECT_FALSE(fs::exists(site.desk.path(folder)));
}

INSTANTIATE_TEST_SUITE_P(Widths, ExercisePage, testing::Values(1280, 360));

}  // namespace
}  // namespace gabarito::site::exercise_page_test
