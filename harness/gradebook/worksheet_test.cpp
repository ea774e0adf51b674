// Worksheets in the shape that Moodle 5.0 writes them, and what its importer then does.
#include "harness/gradebook/worksheet.hpp"

#include <gmock/gmock.h>

#include "harness/gradebook/lateness.hpp"

namespace gabarito::gradebook::worksheet_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

constexpr const char* portuguese =
    "Identificador;Nome completo;Endereço de e-mail;Status;Nota;Nota máxima;"
    "Última modificação (envio);Última modificação (nota)\n";
constexpr const char* english =
    "Identifier;Full name;Email address;Status;Grade;Maximum grade;"
    "Last modified (submission);Last modified (grade)\n";

struct Handed {
  std::string name;
  int score = 0;
  std::string modified = "-";
  std::string grade{};
  std::string status = "Enviado para avaliação -  - ";
  std::optional<Lateness> late{};
  std::string submitted = "sexta-feira, 5 mar. 2027, 10:00";
};

std::string filled(std::string sheet, const std::vector<Handed>& rows, std::vector<Message>& warnings) {
  std::vector<Student> students;
  for (const Handed& row : rows) {
    const std::string number = std::to_string(students.size() + 1);
    students.push_back({.name = row.name,
                        .participant = number,
                        .score = row.score,
                        .late = row.late,
                        .late_penalty = {.per_day = 10, .grace_minutes = 10}});
    sheet += sheets::csv_line({"Participante" + number, row.name, number + "@example.org", row.status,
                               row.grade, "10,00", row.submitted, row.modified},
                              ';');
  }
  return fill_worksheet(parse_worksheet("sheet", sheet), students, std::vector<std::string>(rows.size()),
                        warnings);
}

/// What Moodle gets as the date of the grade.
std::string date_for(const std::string& sheet, const Handed& row) {
  std::vector<Message> warnings;
  const sheets::Table table = parse_worksheet("filled", filled(sheet, {row}, warnings)).table;
  return table.cell(table.rows.at(0), "modified");
}

/// The names in each warning.
std::map<std::string, std::string> warnings_for(const std::string& sheet, const std::vector<Handed>& rows) {
  std::vector<Message> warnings;
  filled(sheet, rows, warnings);
  std::map<std::string, std::string> names;
  for (const Message& warning : warnings) names[warning.key] = warning.arguments.at("names");
  return names;
}

constexpr const char* dated = "sábado, 6 mar. 2027, 09:30";
constexpr const char* oddly_dated = "sábado, 6 mar. 2027, 09:30 PM";

TEST(MoodleWorksheet, APortugueseDateGoesBackInAFormThatMoodleReads) {
  for (const auto& [shown, written] : {std::pair{dated, "2027-03-06T09:30"},
                                       {"sexta, 18 dez 2026, 21:59", "2026-12-18T21:59"},
                                       {"terça-feira, 2 de fevereiro de 2027 às 00:05", "2027-02-02T00:05"},
                                       {"2027-03-06T09:30", "2027-03-06T09:30"}}) {
    EXPECT_EQ(date_for(portuguese, {"A", 85, shown}), written);
    EXPECT_THAT(warnings_for(portuguese, {{"A", 85, shown}}), IsEmpty()) << shown;
  }
  for (const char* unknown : {oddly_dated, "06/03/2027 09:30", "Monday, 6 Sep 2027, 09:30"})
    EXPECT_EQ(date_for(portuguese, {"A", 85, unknown}), unknown);
}

TEST(MoodleWorksheet, ARowWithoutADateGetsTheSubmissionsSoThatOpeningItLaterDoesNoHarm) {
  const std::string friday = "Friday, 5 March 2027, 10:00 PM";
  const std::string saturday = "Saturday, 6 March 2027, 9:30 AM";
  EXPECT_EQ(date_for(portuguese, {"A", 85}), "2027-03-05T10:00");
  EXPECT_EQ(date_for(portuguese, {.name = "A", .submitted = "-"}), "-");
  EXPECT_EQ(date_for(english, {.name = "A", .submitted = friday}), friday);
  EXPECT_EQ(date_for(english, {.name = "A", .modified = saturday, .submitted = friday}), saturday);
}

TEST(MoodleWorksheet, ADateInAnUnknownFormNeedsTheBoxInPortugueseAlone) {
  const std::vector<Handed> rows{{"Aberta", 85, oddly_dated}, {"Intacta", 85}};
  EXPECT_THAT(warnings_for(portuguese, rows), ElementsAre(Pair("worksheet.tick-the-box", "Aberta")));
  EXPECT_THAT(warnings_for(english, rows), IsEmpty());
}

TEST(MoodleWorksheet, AZeroIsInDoubtOnlyOverARecordWithoutAGrade) {
  EXPECT_THAT(
      warnings_for(english,
                   {{"Commented", 0, dated}, {"Fresh", 0}, {"Graded", 0, dated, "0.00"}, {"One", 1, dated}}),
      ElementsAre(Pair("worksheet.zero", "Commented")));
}

TEST(MoodleWorksheet, ADraftIsPointedOut) {
  EXPECT_THAT(warnings_for(portuguese, {{.name = "A", .status = "Rascunho (não enviado) -  - "},
                                        {.name = "B", .status = "Draft (not submitted) -  - "},
                                        {"C"}}),
              ElementsAre(Pair("worksheet.draft", "A; B")));
}

TEST(MoodleWorksheet, WhoeverLostPointsForLatenessMayLoseThemAgainInMoodle) {
  EXPECT_THAT(warnings_for(english, {{.name = "Charged", .score = 85, .late = Lateness{601}},
                                     {.name = "Free", .score = 85, .late = Lateness{600}}}),
              ElementsAre(Pair("worksheet.two-penalties", "Charged")));
}

TEST(MoodleWorksheet, AWarningSaysWhichNamesake) {
  EXPECT_THAT(warnings_for(portuguese, {{"Ana", 85}, {"Ana", 70, oddly_dated}, {"Bia", 85, oddly_dated}}),
              ElementsAre(Pair("worksheet.tick-the-box", "Ana (2@example.org); Bia")));
}

TEST(MoodleWorksheet, OnlyALateHandInIsLateAmongTheStatuses) {
  for (const auto& [status, seconds] :
       {std::pair{"Enviado para avaliação - 1 dia 2 horas atrasado - Avaliado -  - ", 93600},
        {"Rascunho (não enviado) - 30 minutos 5 segundos atrasado -  - ", 1805},
        {"Submitted for grading - 30 mins 5 secs late -  - ", 1805}})
    EXPECT_EQ(lateness_in(status).value().seconds, seconds) << status;
  for (const char* status :
       {"Enviado para avaliação - Prorrogação concedida até: sexta-feira, 5 mar. 2027, 23:59 -  - ",
        "Nenhum envio - A tarefa está atrasada há: 12 dias 17 horas -  - ",
        "No submission - Assignment is overdue by: 12 days 17 hours -  - "})
    EXPECT_FALSE(lateness_in(status)) << status;
}

}  // namespace
}  // namespace gabarito::gradebook::worksheet_test
