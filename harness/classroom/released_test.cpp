// What users stored with a released version still opens. The files in corpus/released were written by that
// version, and never change.
#include <gmock/gmock.h>

#include <filesystem>

#include "harness/classroom/store.hpp"
#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/data/version.hpp"
#include "harness/publish/class_test_support.hpp"
#include "harness/report/json.hpp"
#include "harness/report/text.hpp"

namespace gabarito::classroom::released_test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::HasSubstr;

class Released : public testing::Test {
 protected:
  Released() {
    fs::copy(test_support::checkout("corpus/released/0.1.0"), desk.path(), fs::copy_options::recursive);
  }

  std::map<std::string, json> listed() const {
    std::map<std::string, json> students;
    const json results = json::parse(desk.read("results/results.json"));
    for (const json& entry : results["submissions"]) students[entry["student"]] = entry;
    return students;
  }

  test_support::Desk desk;
};

/// Whether all that `then` holds is in `now` too. Sentences may be reworded.
bool is_kept(const json& then, const json& now) {
  if (!then.is_structured()) return then == now;
  if (then.is_array()) return now.is_array() && std::ranges::equal(then, now, is_kept);
  return std::all_of(then.items().begin(), then.items().end(), [&](const auto& item) {
    const bool is_prose = item.key() == "message" || item.key() == "notes";
    return now.contains(item.key()) && (is_prose || is_kept(item.value(), now[item.key()]));
  });
}

TEST_F(Released, EachStoredResultIsReadWholeAndCanBePutInWords) {
  const Phrasebook say("en", test_support::built_in("checkers").messages);
  const StoreLock lock(desk.path("results"), "checkers");
  std::vector<json> stored;
  for (const auto& file : fs::directory_iterator(lock.store().path("results"))) {
    const Result result = lock.store().find(file.path().stem()).value().result;
    stored.push_back(json::parse(report::json_text(result, say)));
    report::Page page(say, false);
    report::write_result(page, result, "");
    EXPECT_THAT(page.take(), testing::Not(testing::ContainsRegex(
                                 "(checkers|account|deduction|note|unchecked)\\.[a-z]|\\{[a-z_]+\\}")));
  }
  ASSERT_EQ(stored.size(), listed().size());
  for (auto [student, entry] : listed()) {
    for (const char* of_the_class : {"student", "grade", "override", "participant", "path", "source_hash",
                                     "same_tokens_group", "same_tokens_as_reference"})
      entry.erase(of_the_class);
    const json& then = entry;
    EXPECT_EQ(std::ranges::count_if(stored, [&](const json& now) { return is_kept(then, now); }), 1)
        << student;
  }
}

TEST_F(Released, StoredResultsWithoutDigestsOrSourcesArePublishedWithEachFailureInAGroup) {
  const StoreLock lock(desk.path("results"), "checkers");
  std::vector<gradebook::Entry> entries;
  for (const auto& file : fs::directory_iterator(lock.store().path("results")))
    entries.push_back(
        {.student = file.path().stem(), .result = lock.store().find(file.path().stem()).value().result});
  const test_support::Publisher publisher(test_support::built_in("checkers"));
  publisher.run(entries);
  const std::string report = publisher.read("out/report.html");
  const std::string groups = report.substr(0, report.find("<section id=\"students\">"));
  for (const gradebook::Entry& entry : entries) {
    EXPECT_THAT(publisher.read("out/feedback/" + entry.student + ".html"), HasSubstr("</html>"));
    if (entry.result.failures.empty()) continue;
    EXPECT_THAT(groups, HasSubstr("<bdi>" + entry.student));
  }
}

TEST_F(Released, AResultsFolderIsGradedAgainUnderItsCourseFileAndKeepsTheTeachersGrades) {
  const std::map<std::string, json> before = listed();
  const std::string sheet = desk.read("results/grades.csv");
  const process::Command call{"grade", "checkers", "class", "--out", "results", "--config", "course.toml"};
  const process::Captured said = desk.gabarito(call);
  ASSERT_EQ(said.status, 0) << said.err;
  EXPECT_EQ(desk.read("results/grades-before-" + std::string(version()) + ".csv"), sheet);
  EXPECT_EQ(desk.gabarito(call).status, 0);
  const std::map<std::string, json> after = listed();
  ASSERT_EQ(after.size(), before.size());
  for (const auto& [student, then] : before) {
    for (const auto& item : then.items()) EXPECT_TRUE(after.at(student).contains(item.key())) << item.key();
    for (const char* key : {"verdict", "seed", "override", "readings", "source_hash"})
      EXPECT_EQ(after.at(student)[key], then[key]) << student << " " << key;
  }
  EXPECT_EQ(after.at("Aluno 1")["score"], before.at("Aluno 1")["score"]);
  EXPECT_EQ(after.at("Aluno 4")["grade"], 30);
}

TEST_F(Released, EachKeyOfACourseFileKeepsItsMeaning) {
  const auto handout = [&](const char* exercise) {
    return desk.gabarito({"rules", exercise, "--config", "course.toml"}).out;
  };
  EXPECT_THAT(handout("checkers"),
              testing::AllOf(HasSubstr("60 generated cases (seed 2027)"), HasSubstr("take 2 s"),
                             HasSubstr("costs 15 points"), HasSubstr("at most 95"),
                             HasSubstr("You may choose this reading")));
  EXPECT_THAT(handout("diagonal6"),
              testing::AllOf(HasSubstr("first argument"), testing::Not(HasSubstr("fixed name"))));
  EXPECT_THAT(handout("chess"), HasSubstr("at most 40"));
  EXPECT_EQ(desk.gabarito({"rules", "chess", "--config", "course.toml"}).status, 0);
}

}  // namespace
}  // namespace gabarito::classroom::released_test
