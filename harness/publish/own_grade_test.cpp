// No student gets another's grade, or loses points, without the teacher being told.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/gradebook/row_owners.hpp"
#include "harness/publish/class_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish::own_grade_test {
namespace {

using test_support::judged;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> grades_in(const std::string& csv) {
  const sheets::Table table = gradebook::parse_worksheet("filled", csv).table;
  std::vector<std::string> grades;
  grades.reserve(table.rows.size());
  for (const sheets::Row& row : table.rows) grades.push_back(table.cell(row, "grade"));
  return grades;
}

class OwnGrade : public testing::Test {
 protected:
  std::string fill(const std::vector<gradebook::Entry>& entries, const std::string& sheet) const {
    return desk.run(entries, desk.write("sheet.csv", sheet));
  }
  std::vector<std::string> grades() const { return grades_in(desk.read("out/moodle-worksheet.csv")); }
  nlohmann::json item(std::size_t index) const {
    return nlohmann::json::parse(desk.read("out/results.json"))["submissions"].at(index);
  }
  void decide(const std::string& rows) const {
    desk.write("out/overrides.csv", "student;grade;reason\n" + rows);
  }
  static gradebook::Entry sent_again(int score) {
    gradebook::Entry entry = judged("Aluno A", score);
    entry.source_hash = "work-" + std::to_string(score);
    return entry;
  }

  test_support::Publisher desk{test_support::built_in("checkers")};
};

TEST_F(OwnGrade, ATeamsNumberIsNeverTakenForAParticipants) {
  const std::vector teams{judged("Equipe da Tarde", 40, "12"), judged("Equipe da Noite", 90, "13")};
  fill(teams,
       "Identifier,Full name,Group,Grade,Maximum grade\n"
       "Participant 12,Aluno da Turma,Equipe da Noite,,100\nParticipant 13,Aluna B,Equipe da Tarde,,100\n");
  EXPECT_THAT(grades(), ElementsAre("90.00", "40.00"));
  EXPECT_EQ(item(0)["team"], true);
  fill(teams, "Identifier,Group,Grade,Maximum grade\nParticipant 12,Equipe da Noite,,100\n");
  EXPECT_THAT(grades(), ElementsAre("90.00"));
  for (const char* without_groups :
       {"Identifier,Grade,Maximum grade\nParticipant 12,,100\n",
        "Identifier,Full name,Grade,Maximum grade\nP 12,Aluno da Turma,,100\n"}) {
    EXPECT_THAT(fill(teams, without_groups), HasSubstr("their number but not their name"));
    EXPECT_THAT(grades(), ElementsAre(""));
  }
}

TEST_F(OwnGrade, EachScoreThatAnotherVersionGaveToTheSameWorkIsNamedOnceIfItChanges) {
  desk.run({sent_again(1), judged("B", 20), judged("C", 30), judged("D", std::nullopt)});
  nlohmann::json results = nlohmann::json::parse(desk.read("out/results.json"));
  results["version"] = "0.0.1";
  desk.write("out/results.json", results.dump());
  const std::vector now{sent_again(2), judged("B", 15), judged("C", 30), judged("D", 40)};
  EXPECT_THAT(desk.run(now), HasSubstr("changed (2): B (20 → 15); D (– → 40)\n"));
  EXPECT_EQ(desk.run(now), "");
}

TEST_F(OwnGrade, AnOverrideByNumberDoesNotReachATeam) {
  decide("12;77;\n");
  EXPECT_THAT(fill({judged("Azul", 40, "12")}, "Identifier,Group,Grade,Maximum grade\nP 1,Azul,,100\n"),
              HasSubstr("no student is called \"12\""));
  EXPECT_THAT(grades(), ElementsAre("40.00"));
}

TEST_F(OwnGrade, TeamsAreFoundThroughMoodlesCleaningOfNames) {
  std::vector teams{judged("Turma 1 AB", 10, "1"), judged("P amp; D 2", 20, "2"), judged("Grupo padrão", 30),
                    judged("XY", 40, "4")};
  teams[2].moodle_folder = "Grupo padrão_assignsubmission_file";
  EXPECT_THAT(fill(teams,
                   "Identifier,Group,Grade,Maximum grade\nP 1,Grupo padrão,,100\nP 2,Turma 1: A/B,,100\n"
                   "P 3,P & D_2,,100\nP 4,X/Y,,100\nP 5,X:Y,,100\n"),
              HasSubstr("download both files again (2): P 4; P 5"));
  EXPECT_THAT(grades(), ElementsAre("30.00", "10.00", "20.00", "", ""));
}

TEST_F(OwnGrade, TheReportNamesEveryRowThatIsLeft) {
  std::string sheet = "Identifier,Grade,Maximum grade\n";
  for (int number = 1; number <= 30; ++number)
    sheet.append("P ").append(std::to_string(number)).append(",,9\n");
  EXPECT_THAT(fill({}, sheet), AllOf(HasSubstr("(30)"), Not(HasSubstr("P 30"))));
  EXPECT_THAT(desk.read("out/report.html"), HasSubstr("P 29; P 30"));
}

/// A name on the site, and in the download.
using Spellings = std::pair<std::string, std::string>;

/// A Moodle assignment with few names and numbers, so that they clash.
struct Assignment {
  bool by_team = *rc::gen::arbitrary<bool>();
  bool is_blind = *rc::gen::arbitrary<bool>();
  bool has_usernames = *rc::gen::arbitrary<bool>();
  /// Moodle's for teams, unless the teacher took it out; otherwise one that the teacher added.
  bool has_groups = *rc::gen::weightedElement<bool>({{3, by_team}, {1, !by_team}});
  std::string sheet;
  std::vector<gradebook::Entry> entries;
  /// For each row, the score of its own submission, and whether nothing stands in the way of finding it.
  std::vector<std::pair<std::optional<int>, bool>> truth;

  static std::vector<int> numbers(std::size_t count) {
    return *rc::gen::unique<std::vector<int>>(count, rc::gen::resize(100, rc::gen::inRange(1, 13)));
  }

  std::optional<int> maybe_hand_in(const std::string& name, const std::string& number) {
    if (*rc::gen::element(true, false, false, false)) return std::nullopt;
    const int score = static_cast<int>(entries.size()) + 1;
    entries.push_back(judged(name + " #" + std::to_string(score), score, number));
    entries.back().moodle_folder = name + (number.empty() ? "" : "_") + number + "_assignsubmission_file";
    return score;
  }

  Assignment() {
    const std::vector<Spellings> people{{"Aluno da A", "Aluno da A"},
                                        {"Aluna da B", "Aluna da B"},
                                        {"Aluno D'C", "Aluno DC"},
                                        {"Aluno da A", "Aluno da A"},
                                        {"Aluna Ação", "Aluna Ac\u0327a\u0303o"}};
    const std::vector<Spellings> groups{{"Default group", "Default group"},
                                        {"Turma da A", "Turma da A"},
                                        {"turma da a", "turma da a"},
                                        {"T 1: A/B", "T 1 AB"},
                                        {"T 1 AB", "T 1 AB"},
                                        {"A & B_2", "A amp; B 2"},
                                        {"7", "7"},
                                        {"Aluno", "Aluno"}};
    const std::vector<int> ids = numbers(groups.size());
    std::map<std::size_t, std::optional<int>> team_scores;
    std::vector<std::size_t> teams;
    sheet = sheets::csv_line(
        {"Identifier", is_blind ? "x" : "Full name", has_groups ? "Group" : "y", "Grade", "Maximum grade"},
        ',');
    for (const int number : numbers(*rc::gen::element(1U, 3U, 8U))) {
      const Spellings name = *rc::gen::elementOf(people);
      const std::size_t team = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, groups.size()));
      teams.push_back(team);
      sheet += sheets::csv_line(
          {"Participant " + std::to_string(number), name.first, groups[team].first, "", "100"}, ',');
      if (by_team && !team_scores.contains(team))
        team_scores[team] = maybe_hand_in(groups[team].second, team == 0 ? "" : std::to_string(ids[team]));
      const std::string own =
          std::string(has_usernames ? "u1 " : "").append(is_blind ? "Participant" : name.second);
      truth.emplace_back(by_team ? team_scores[team] : maybe_hand_in(own, std::to_string(number)), true);
    }
    const bool has_namesakes = team_scores.contains(3) && team_scores.contains(4);
    for (std::size_t row = 0; by_team && row < teams.size(); ++row)
      truth[row].second = has_groups && (!has_namesakes || (teams[row] != 3 && teams[row] != 4));
  }
};

RC_GTEST_PROP(AnyAssignment, FillsARowWithItsOwnGradeOrWarnsOfIt, ()) {
  const Assignment assignment;
  const std::vector<gradebook::Student> students = gradebook::enrol(
      {assignment.entries.size(), [&](std::size_t index) { return assignment.entries[index]; }}, "");
  std::vector<Message> warnings;
  const gradebook::Worksheet worksheet = gradebook::parse_worksheet("sheet", assignment.sheet);
  const std::vector<std::string> grades = grades_in(
      gradebook::fill_worksheet(worksheet, students, std::vector<std::string>(students.size()), warnings));
  std::multiset<std::string> left;
  for (std::size_t row = 0; row < grades.size(); ++row) {
    const auto& [score, is_clear] = assignment.truth[row];
    if (!grades[row].empty() || (score && is_clear))
      RC_ASSERT(grades[row] == std::to_string(score.value_or(-1)) + ".00");
    if (grades[row].empty())
      left.insert(
          worksheet.table.cell(worksheet.table.rows[row], assignment.is_blind ? "identifier" : "name"));
  }
  std::multiset<std::string> warned_of;
  for (const Message& warning : warnings) {
    if (warning.key != "worksheet.no-submission" && !warning.key.starts_with("worksheet.doubtful")) continue;
    for (const std::string& name : text::split(warning.arguments.at("all_names"), ';'))
      warned_of.emplace(text::trim(name));
  }
  RC_ASSERT(warned_of == left);
}

TEST_F(OwnGrade, AResubmissionUnderAnOverrideIsToldUntilTheTeacherAnswers) {
  desk.run({sent_again(40)});
  decide("Aluno A;60;appeal\n");
  EXPECT_EQ(desk.run({sent_again(40)}), "");
  EXPECT_THAT(desk.run({sent_again(95)}),
              HasSubstr("Aluno A has changed since you gave it 60, and now scores 95"));
  EXPECT_EQ(item(0)["grade"], 60);
  EXPECT_EQ(item(0)["override_outdated"], true);
  EXPECT_THAT(desk.read("out/report.html"), HasSubstr("The work has changed since that decision."));
  desk.run({judged("Aluno B", 100)});
  EXPECT_THAT(desk.run({sent_again(95)}), HasSubstr("has changed"));
  decide("Aluno A;60;sent again after the deadline\n");
  EXPECT_EQ(desk.run({sent_again(95)}), "");
}

TEST_F(OwnGrade, AnOverrideThatComesWithTheResubmissionWasMadeOnTheOldWork) {
  desk.run({sent_again(40)});
  decide("Aluno A;60;\n");
  EXPECT_THAT(desk.run({sent_again(95)}), HasSubstr("has changed"));
}

TEST_F(OwnGrade, AnOverrideIsFollowedWhenItsStudentIsRenamed) {
  decide("11;60;\n");
  desk.run({judged("Aluno A", 40, "11")});
  EXPECT_THAT(desk.run({judged("Aluno A (11)", 95, "11")}), HasSubstr("has changed"));
}

TEST_F(OwnGrade, AFolderWithoutAHistoryGetsOneFromItsResults) {
  decide("Aluno A;60;\n");
  desk.run({sent_again(40)});
  ASSERT_TRUE(std::filesystem::remove(desk.path("out/.gabarito-store/decisions.json")));
  EXPECT_THAT(desk.run({sent_again(95)}), HasSubstr("has changed"));
  desk.write("out/.gabarito-store/decisions.json", "{");
  EXPECT_THAT(desk.run({sent_again(95)}), HasSubstr("decisions.json is damaged"));
}

TEST(LateStatus, IsReadInBothLanguages) {
  for (const auto& [status, seconds] : std::map<std::string, std::int64_t>{
           {"Submitted for grading - 3 mins 31 secs late - Released -  - ", 211},
           {"Submitted for grading - 1 day late - Extension granted until: Monday, 4 May 2026, 11:59 PM",
            86400},
           {"Enviado para avaliação - 2 dias 3 horas atrasado - Avaliado", 183600},
           {"Submetido para avaliação - '1 hora 5 minutos' atrasado", 3900},
           {"Submitted for grading - 2 fortnights late", -1},
           {"No submission - Assignment is overdue by: 2 days 3 hours", -2},
           {"Nenhum envio - A tarefa está atrasada há: 2 dias", -2},
           {"Enviado para avaliação -  - ", -2}}) {
    const std::optional<gradebook::Lateness> late = gradebook::lateness_in(status);
    EXPECT_EQ(late ? late->seconds.value_or(-1) : -2, seconds) << status;
  }
}

TEST_F(OwnGrade, LatenessIsShownAndCostsWhatTheCourseSays) {
  const std::vector entries{judged("A", 100, "1"), judged("B", 100, "2"), judged("C", 100, "3"),
                            judged("D", 5, "4"), judged("E", 100, "5")};
  const std::string sheet =
      "Identifier,Full name,Status,Grade,Maximum grade,Feedback comments\n"
      "P 1,A,Submitted - 1 day 2 hours late,,10\nP 2,B,Submitted - 9 mins late,,10\n"
      "P 3,C,Submitted - 9 days late,,10\nP 4,D,Submitted - 11 mins late,,10\nP 5,E,Submitted - 1 day "
      "late,,10\n";
  EXPECT_THAT(fill(entries, sheet), HasSubstr("no points were taken for it (5)"));
  EXPECT_EQ(item(0)["grade"], 100);
  EXPECT_THAT(desk.read("out/report.html"), HasSubstr("Handed in 1 day 2 hours late."));
  desk.late = {.per_day = 7.5, .most = 40, .grace_minutes = 10};
  decide("E;99;excused\n");
  EXPECT_THAT(fill(entries, sheet),
              AllOf(HasSubstr("penalty (3): A; C; D"), HasSubstr("without a penalty (1): E")));
  EXPECT_THAT(grades(), ElementsAre("8.50", "10.00", "6.00", "0.00", "9.90"));
  EXPECT_EQ(item(0)["late"], (nlohmann::json{{"seconds", 93600}, {"penalty", 15}}));
  EXPECT_EQ(item(0)["score"], 100);
  for (const char* file : {"report.html", "grades.csv", "moodle-worksheet.csv", "feedback/A.html"})
    EXPECT_THAT(desk.read(std::string("out/") + file), HasSubstr("Handed in 1 day 2 hours late: −15."))
        << file;
  EXPECT_THAT(desk.run(entries), HasSubstr("but none was applied"));
}

TEST_F(OwnGrade, ATeamIsAsLateAsItsLeastLateMember) {
  desk.late.per_day = 10;
  EXPECT_THAT(fill({judged("Azul", 100, "1")},
                   "Identifier,Group,Status,Grade,Maximum grade\nP 1,Azul,S - 3 days late,,100\n"
                   "P 2,Azul,S - 1 hour late,,100\n"),
              HasSubstr("not equally late"));
  EXPECT_THAT(grades(), ElementsAre("90.00", "90.00"));
}

TEST_F(OwnGrade, AWorksheetFromBeforeTheSubmissionIsPointedOut) {
  EXPECT_THAT(fill({judged("A", 100, "1")},
                   "Identifier,Full name,Status,Grade,Maximum grade\nP 1,A,No submission,,9\n"),
              HasSubstr("may be older than the download"));
}

TEST_F(OwnGrade, NumbersAreReadAsASpreadsheetRewritesThem) {
  decide("A;9.05E+01;\nB;7,25e1;\n");
  EXPECT_EQ(fill({judged("A", 1, "1"), judged("B", 1, "2")},
                 "Identifier;Full name;Grade;Maximum grade\nP 1;A;9.05E+00;1.00E+01\nP 2;B;;10,00\n"),
            "");
  EXPECT_THAT(grades(), ElementsAre("9.05", "7.25"));
  for (const char* text : {"1e", "e1", "1e999", "-1e1", "inf", "nan", "0x10", "1.2.3", ""})
    EXPECT_FALSE(sheets::parse_decimal(text)) << text;
}

TEST_F(OwnGrade, AParticipantsNumberIsReadAsASpreadsheetRewritesIt) {
  for (const std::string number : {"1203.0", "1.203", "1,203", "1 203", "1.203E+03"}) {
    decide(number + ";77;\n");
    EXPECT_EQ(desk.run({judged("A", 1, "1"), judged("B", 1, "1203")}), "") << number;
    EXPECT_EQ(item(1)["grade"], 77);
  }
  decide("12.000;77;\n");
  EXPECT_THAT(desk.run({judged("A", 1, "12"), judged("B", 1, "12000")}), HasSubstr("fits several"));
}

TEST_F(OwnGrade, APortugueseWorksheetWithGradesNeedsTheBoxTicked) {
  const std::vector entries{judged("A", 85, "1"), judged("B", 85, "2")};
  const std::string rows = "\nP1;A;8,50;10,00\nP2;B;;10,00\n";
  EXPECT_THAT(fill(entries, "Identificador;Nome completo;Nota;Nota máxima" + rows),
              AllOf(HasSubstr("tick \"Permitir a atualização"), testing::EndsWith("(1): A\n")));
  EXPECT_EQ(fill(entries, "Identifier;Full name;Grade;Maximum grade" + rows), "");
}

}  // namespace
}  // namespace gabarito::publish::own_grade_test
