#include <archive.h>
#include <archive_entry.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/publish/class_test_support.hpp"
#include "harness/report/json.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish {
namespace {

using test_support::judged;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Exercise two_rules() {
  Exercise exercise = test_support::built_in("checkers");
  exercise.catalogue = {.id = "checkers", .rules = {{"C1", 60}, {"C6", 40}}};
  return exercise;
}

class Publish : public testing::Test {
 protected:
  std::vector<std::string> lines(const std::string& name) const {
    return text::split(text::replace_all(desk.read("out/" + name), "\r\n", "\n"), '\n');
  }
  nlohmann::json submissions() const {
    return nlohmann::json::parse(desk.read("out/results.json"))["submissions"];
  }
  std::map<std::string, std::string> outputs() const {
    std::map<std::string, std::string> files;
    for (const auto& file : std::filesystem::recursive_directory_iterator(desk.path("out"))) {
      const std::string name = file.path().lexically_relative(desk.path("out"));
      if (file.is_regular_file()) files[name] = desk.read("out/" + name);
    }
    return files;
  }
  std::string with_overrides(const std::string& content) const {
    return desk.run(three, {}, desk.write("mine.csv", content));
  }
  std::string with_worksheet(const std::string& content) const {
    return desk.run(three, desk.write("sheet.csv", content));
  }

  template <class Action>
  static std::string refusal(Action action) {
    try {
      action();
    } catch (const Error& error) {
      static const Phrasebook say("en");
      return say(error.message());
    }
    return "no error";
  }

  Exercise exercise = two_rules();
  test_support::Publisher desk{exercise};
  std::vector<gradebook::Entry> three{judged("Aluno Ação 1", 100, "101"), judged("Aluno B", 85, "102"),
                                      judged("Aluno C", {}, "103")};
};

TEST_F(Publish, ResultsHoldWhatCheckPrintsAndTheStudent) {
  EXPECT_EQ(desk.run(three), "");
  EXPECT_EQ(nlohmann::json::parse(desk.read("out/results.json"))["schema"], 1);
  const nlohmann::json written = submissions();
  ASSERT_EQ(written.size(), 3);
  const auto alone =
      nlohmann::json::parse(report::json_text(three[1].result, Phrasebook("en", exercise.messages)));
  for (const auto& [key, value] : alone.items()) EXPECT_EQ(written[1].at(key), value) << key;
  EXPECT_EQ(written[0]["student"], "Aluno Ação 1");
  EXPECT_EQ(written[1]["grade"], 85);
  EXPECT_TRUE(written[2].at("grade").is_null());
}

TEST_F(Publish, AnEmptyClassGivesWholeFiles) {
  desk.run({});
  EXPECT_EQ(submissions(), nlohmann::json::array());
  EXPECT_THAT(desk.read("out/report.html"), HasSubstr("</html>"));
}

TEST_F(Publish, GradesSuitTheSpreadsheetOfTheLanguage) {
  with_overrides("student,grade,reason\nAluno B,92.5,appeal\n");
  EXPECT_THAT(
      lines("grades.csv"),
      ElementsAre(StartsWith("\xEF\xBB\xBFstudent,grade,"),
                  "\"Aluno Ação 1\",100,100,accepted,,c,,,passed,passed",
                  StartsWith("\"Aluno B\",92.5,85,\"wrong answer\",appeal,c,,\"C6: "),
                  "\"Aluno C\",,,\"not checked\",,c,,\"The submission is empty.\",untested,untested"));
  desk.run(three, {}, {}, "pt");
  EXPECT_THAT(lines("grades.csv")[2], StartsWith("\"Aluno B\";92,5;85;\"resposta errada\";"));
}

TEST_F(Publish, NoCellIsAFormula) {
  desk.run({judged("=1+1", 100), judged("@x", 100), judged(" -2", 100), judged("a;+b", 100),
            judged("\t=3\n\"", 100)});
  EXPECT_THAT(lines("grades.csv"),
              ElementsAre(testing::_, StartsWith("'=1+1,"), StartsWith("'@x,"), StartsWith("\"' -2\","),
                          StartsWith("\"a;'+b\","), StartsWith(R"("\x09=3\x0a""",)")));
}

TEST_F(Publish, TheSameResultsGiveTheSameBytes) {
  with_overrides("student,grade\nAluno B,90\nNobody,50\n");
  const auto first = outputs();
  with_overrides("student,grade\nAluno B,90\nNobody,50\n");
  EXPECT_EQ(outputs(), first);
  EXPECT_EQ(first.size(), 11);
}

TEST_F(Publish, AFullDiskIsNamedAndSpoilsNoEarlierFile) {
  desk.run(three);
  const auto before = outputs();
  three[0] = judged("Aluno Ação 1", 40, "101");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{3000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string said = refusal([&] { desk.run(three); });
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_THAT(said, AllOf(HasSubstr(desk.path("out")), HasSubstr("make room")));
  EXPECT_EQ(outputs(), before);
}

TEST_F(Publish, AFeedbackPageSettlesAnAppealAndShowsNobodyElse) {
  three[0].token_hash = three[1].token_hash = "same";
  with_overrides("student,grade,reason\nAluno B,90,late but excused\nAluno C,20,a private matter\n");
  EXPECT_THAT(
      desk.read("out/feedback/Aluno B.html"),
      AllOf(HasSubstr("<b>90</b>"), HasSubstr("late but excused"), HasSubstr("−15"),
            HasSubstr("hash-of-Aluno B"), HasSubstr("gabarito check checkers --seed 1 &apos;Aluno B.c&apos;"),
            HasSubstr("base64,OAo="), Not(HasSubstr("Ação")), Not(HasSubstr("Aluno C")),
            Not(HasSubstr("private")), Not(HasSubstr("Same code"))));
}

TEST_F(Publish, TheZipHasMoodlesFoldersAndThePages) {
  three.push_back(judged("../up", 100));
  desk.run(three);
  const std::string bytes = desk.read("out/feedback.zip");
  EXPECT_THAT(bytes, HasSubstr("Aluno Ação 1_101_assignsubmission_file/feedback.html"));
  EXPECT_NE(bytes.at(7) & 8, 0) << "the first name is not flagged as UTF-8";
  const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
  archive_read_support_format_zip(zip.get());
  ASSERT_EQ(archive_read_open_memory(zip.get(), bytes.data(), bytes.size()), ARCHIVE_OK);
  std::vector<std::string> pages;
  std::string last_name;
  for (archive_entry* entry = nullptr;
       archive_read_next_header(zip.get(), &entry) != ARCHIVE_EOF && pages.size() < 9;) {
    std::string& page = pages.emplace_back(archive_entry_size(entry), '\0');
    archive_read_data(zip.get(), page.data(), page.size());
    if (pages.size() == 4) last_name = archive_entry_pathname(entry);
  }
  ASSERT_EQ(pages.size(), 4);
  EXPECT_EQ(pages[1], desk.read("out/feedback/Aluno B.html"));
  EXPECT_EQ(last_name, "_.._up/feedback.html");
}

TEST_F(Publish, EveryNameGetsAPageOfItsOwnInsideTheFolder) {
  std::string long_name = "x";
  while (long_name.size() < 400) long_name += "ã";
  desk.run({judged("a/b", 100), judged("a:b", 100), judged("A_B", 100), judged("..", 100),
            judged(long_name, 100), judged(long_name + "2", 100)});
  const auto files = outputs();
  EXPECT_EQ(
      std::ranges::count_if(files, [](const auto& file) { return file.first.starts_with("feedback/"); }), 6);
  EXPECT_TRUE(files.contains("feedback/A_B (3).html"));
}

TEST_F(Publish, OnlyOurOwnOutdatedPagesAreRemoved) {
  desk.run(three);
  desk.write("out/feedback/notes.html", "<p>The teacher's own</p>");
  three.pop_back();
  desk.run(three);
  EXPECT_FALSE(outputs().contains("feedback/Aluno C.html"));
  EXPECT_TRUE(outputs().contains("feedback/notes.html"));
}

TEST_F(Publish, EqualTokensArePointedOutAndCostNothing) {
  three = {judged("A", 100), judged("B", 100), judged("C", 100),
           judged("D", 100), judged("E", {}),  judged("F", {})};
  three[0].token_hash = three[2].token_hash = "same";
  three[3].token_hash = exercise.solution_tokens;
  three[4].source_hash = three[5].source_hash = "empty";
  EXPECT_THAT(desk.run(three), AllOf(HasSubstr("report.html): A; C\n"), HasSubstr("layout: D\n")));
  std::string marks;
  for (const nlohmann::json& item : submissions())
    marks += item["same_tokens_as_reference"].get<bool>() ? 'r' : item["same_tokens_group"].dump().front();
  EXPECT_EQ(marks, "1n1rnn");
  EXPECT_EQ(submissions()[2]["grade"], 100);
}

TEST_F(Publish, OverridesAreReadHoweverTheyWereSaved) {
  std::string utf16 = "\xFF\xFE";
  for (const char c : std::string("aluno\tnota\r\nAluno A\xE7\xE3o 1\t72,5\r\n")) utf16 += {c, '\0'};
  for (const std::string& content : std::vector<std::string>{
           "\xEF\xBB\xBFStudent,Grade,Reason\r\n\"Aluno Ação 1\",\"72,5\",\"two\r\nlines\"\r\n",
           "sep=;\nTurma 1, 2026;;\n\nAluno;Nota;Motivo;;\nAluno A\xE7\xE3o 1;72,5;recurso, aceito;;\n;;;;\n",
           "motivo;nota;nome\rdisse \"ok\";7,25/10;ALUNO  ACAO 1", "101,72.5%\n",
           "Aluno Ação 1;72,5;recurso\n", utf16}) {
    std::filesystem::remove_all(desk.path("out"));
    EXPECT_EQ(with_overrides(content), "") << content;
    EXPECT_EQ(submissions()[0]["grade"], 72.5) << content;
    EXPECT_EQ(submissions()[0]["score"], 100);
  }
}

TEST_F(Publish, NamesMatchWithoutTheirApostrophes) {
  three = {judged("D'Ávila", 10), judged("Sant’Ana", 10), judged("DArc", 10, "7"), judged("O'Neil", 10)};
  EXPECT_EQ(
      desk.run(three,
               desk.write("sheet.csv",
                          "Identifier,Full name,Grade,Maximum grade\nP 1,Davila,,100\nP 2,Sant'Ana,,100\n"
                          "P 7,D'Arc,,100\nP 4,ONEIL,,100\n"),
               desk.write("mine.csv", "student,grade\ndavila,91\nsantana,92\nD´Arc,93\no neil,94\n")),
      "");
  EXPECT_THAT(lines("moodle-worksheet.csv"), ElementsAre(testing::_, HasSubstr(",91"), HasSubstr(",92"),
                                                         HasSubstr(",93"), HasSubstr(",94")));
}

TEST_F(Publish, DoubtfulOverridesAreRefusedByTheirRow) {
  for (const auto& [content, expected] : std::vector<std::pair<std::string, std::string>>{
           {"student,grade\r\n\r\nAluno B,101\r\n", "row 3: \"101\" is not a grade"},
           {"student,grade\nAluno B,nan\n", "is not a grade"},
           {"student,grade\nAluno B,-5\n", "is not a grade"},
           {"student,grade\nAluno B,0/0\n", "is not a grade"},
           {"student,grade\n,50\n", "has no student"},
           {"student,grade,reason\nAluno B,8,5\n", "may be the decimals of 8"},
           {"student,grade,reason\nAluno B,8,5,late\n", "row 2: there are more cells"},
           {"student,grade\nAluno B,80\nAluno B,90\n", "row 3: \"Aluno B\" already has a row"},
           {"student,grade,reason\nAluno B,80,\"late\nAluno C,90,\"fine\"\n", "row 2: a quotation mark"},
           {"student,grade,grade\n", "two columns are called"},
           {"who,what\nAluno B,80\n", "needs a row with the headings"},
           {std::string("PK\3\4\0\0", 6), "save it as CSV"},
           {std::string((4 << 20) + 1, 'x'), "larger than 4 MiB"}}) {
    EXPECT_THAT(refusal([this, &file = content] { with_overrides(file); }), HasSubstr(expected));
  }
  EXPECT_THAT(refusal([&] { desk.run(three, {}, desk.path("absent.csv")); }), HasSubstr("absent.csv"));
  EXPECT_FALSE(std::filesystem::exists(desk.path("out")));
}

TEST_F(Publish, AnOverrideThatIsNotUsedIsNeverSilent) {
  three.push_back(judged("aluno b", 100));
  EXPECT_THAT(with_overrides("student,grade\nAluno Acão 11,5\nALUNO B,6\nAluno C,7\n103,8\nAluno B,\n"),
              AllOf(HasSubstr("Did you mean \"Aluno Ação 1\"?"),
                    HasSubstr("row 3 was not used: \"ALUNO B\" fits several"),
                    HasSubstr("row 5 was not used: an earlier row"),
                    HasSubstr("row 6 (\"Aluno B\") has no grade"), HasSubstr("none is above 10")));
  EXPECT_EQ(submissions()[1]["grade"], 85);
  EXPECT_EQ(submissions()[2]["grade"], 7);
  EXPECT_THAT(desk.read("out/report.html"), HasSubstr("fits several"));
}

TEST_F(Publish, OverridesLastUntilOthersReplaceThemAndAreNeverLost) {
  const std::string first = "student,grade,reason\nAluno C,0,no show\n";
  with_overrides(first);
  std::filesystem::remove(desk.path("mine.csv"));
  EXPECT_EQ(desk.run(three), "");
  EXPECT_EQ(submissions()[2]["override"], (nlohmann::json{{"grade", 0}, {"reason", "no show"}}));
  EXPECT_THAT(with_overrides("student,grade\n"), HasSubstr("overrides-before-1.csv"));
  EXPECT_TRUE(submissions()[2]["grade"].is_null());
  EXPECT_EQ(desk.read("out/overrides-before-1.csv"), first);
}

const std::string english_headings =
    "Identifier,\"Full name\",\"Email address\",Grade,\"Maximum Grade\",\"Grade can be changed\",\"Feedback "
    "comments\"\n";

TEST_F(Publish, TheWorksheetChangesOnlyInGradeAndFeedback) {
  const std::string said = with_worksheet(
      "Notas da turma\r\nIdentificador;Nome completo;Nota;Nota m\xE1xima;\xDAltima modifica\xE7\xE3o "
      "(nota);Coment\xE1rios de feedback\r\n"
      "Participante102;Aluno B;;10,00;-;Bom; \r\nParticipante103;Aluno "
      "C;3,00;10,00;-;\r\nParticipante104;Aluno D;;10,00;-;\r\n");
  EXPECT_THAT(
      lines("moodle-worksheet.csv"),
      ElementsAre("\xEF\xBB\xBFIdentificador,\"Nome completo\",Nota,\"Nota máxima\",\"Última modificação "
                  "(nota)\",\"Comentários de feedback\"",
                  StartsWith(R"(Participante102,"Aluno B","8,50","10,00",-,"Bom [Gabarito: wrong answer. )"),
                  R"(Participante103,"Aluno C","3,00","10,00",-,)",
                  R"(Participante104,"Aluno D",,"10,00",-,)"));
  EXPECT_THAT(said,
              AllOf(HasSubstr("no submission, left as they were (1): Aluno D\n"),
                    HasSubstr("not checked (1): Aluno C\n"), HasSubstr("not in it (1): Aluno Ação 1\n")));
  EXPECT_THAT(desk.run(three), HasSubstr("is from an earlier run"));
}

TEST_F(Publish, AWorksheetFilledAgainKeepsOneCommentAndTellsOfChangedGrades) {
  with_worksheet(english_headings +
                 "Participant 102,Aluno B,,,100.00,Yes,\nParticipant 101,Aluno Ação 1,,50.00,100.00,No,\n");
  EXPECT_THAT(refusal([&] { desk.run(three, desk.path("out/moodle-worksheet.csv")); }),
              HasSubstr("would be overwritten"));
  const std::string said = desk.run(three, desk.write("again.csv", desk.read("out/moodle-worksheet.csv")),
                                    desk.write("mine.csv", "student,grade,reason\nAluno B,90,<b>[ok]\n"));
  EXPECT_THAT(said,
              AllOf(HasSubstr("of your own (1): Aluno B"), HasSubstr("locked the grade (1): Aluno Ação 1")));
  const std::vector<std::string> rows = lines("moodle-worksheet.csv");
  EXPECT_THAT(rows[1],
              AllOf(HasSubstr(",90.00,100.00,Yes,\"[Gabarito: "), testing::EndsWith("&lt;b&gt;(ok)]\"")));
  EXPECT_EQ(rows[1].find("[Gabarito"), rows[1].rfind("[Gabarito"));
  EXPECT_THAT(rows[2], HasSubstr(",50.00,100.00,No,"));
}

TEST_F(Publish, RowsAreMatchedWithoutNumbersOnlyWhereThereIsNoDoubt) {
  three = {judged("aluno_acao", 10), judged("b123", 20), judged("Twin", 30), judged("Other Course", 40, "9"),
           judged("Team Red", 50, "6")};
  // The column of groups is the teacher's own, since more submissions fit a person than a group.
  with_worksheet(
      "Identifier,Full name,Email address,Group,Grade,Maximum grade\nP 1,Aluno Ação,,,,100\nP 2,Aluno "
      "B,b123@example.org,,,100\n"
      "P 3,Twin,,,,100\nP 4,Twin,,,,100\nP 5,Other Course,,,,100\nP 6,Aluno F,,Team Blue,,100\nP 7,Aluno "
      "G,,Team Red,,100\n");
  std::vector<std::string> grades;
  for (const std::string& line : lines("moodle-worksheet.csv"))
    grades.push_back(text::split(line, ',').at(4));
  EXPECT_THAT(grades, ElementsAre("Grade", "10.00", "20.00", "", "", "", "", ""));
}

TEST_F(Publish, AWorksheetThatCannotBeFilledIsRefused) {
  EXPECT_THAT(refusal([&] { with_worksheet("name,grade\nAluno B,1\n"); }),
              HasSubstr("not a Moodle grading worksheet"));
  EXPECT_THAT(refusal([&] { with_worksheet("Identifier,Grade,Scale\n"); }), HasSubstr("not on a scale"));
  EXPECT_THAT(refusal([&] { with_worksheet(english_headings + "P 1,A,,,ten\n"); }),
              HasSubstr("row 2: the maximum"));
  EXPECT_THAT(refusal([&] { with_worksheet(english_headings + "P,A,,,10\n"); }),
              HasSubstr("participant's number"));
  EXPECT_THAT(refusal([&] { with_worksheet(english_headings + "P 1,A,,,10\nP 1,B,,,10\n"); }),
              HasSubstr("row 3"));
  EXPECT_THAT(with_worksheet(english_headings + "P 1,A,,,10\n"),
              HasSubstr("Is it the worksheet of this assignment?"));
}

}  // namespace
}  // namespace gabarito::publish
