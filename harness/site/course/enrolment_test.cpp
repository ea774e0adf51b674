#include "harness/site/course/enrolment.hpp"

#include <gmock/gmock.h>

#include "harness/site/course/participants.hpp"
#include "harness/site/site_test_support.hpp"

namespace gabarito::site::course::enrolment_test {
namespace {

TEST(ClassList, EnrollingAgainAddsOnlyWhoIsNewAndKeepsNamesakesApart) {
  const std::vector<Person> people{{1, Role::student, "Aluna Um", "1"},
                                   {2, Role::student, "Aluna Um", "2"},
                                   {3, Role::student, "João Dois"},
                                   {4, Role::teacher, "Docente"}};
  EXPECT_THAT(recognise({{"ALUNA UM", "2"},
                         {"Aluna Um", "3"},
                         {"Aluna Um"},
                         {"Joao Dois", "9"},
                         {"João Dois"},
                         {"Docente"}},
                        people),
              testing::ElementsAre(2, std::nullopt, 1, std::nullopt, 3, std::nullopt));
}

TEST(ClassDownload, WorkNeverGoesToANamesake) {
  std::vector<Person> people{{1, Role::student, "Aluna Um"},
                             {2, Role::student, "Aluna Um"},
                             {3, Role::student, "João Dois", "2026002"},
                             {4, Role::student, "Aluno Três"}};
  const std::vector<classroom::Student> download{
      {"Aluna Um", "11"}, {"2026002"}, {"Aluno Tres", "13"}, {"Aluno Três", "14"}, {"Aluna Nova", "15"}};
  const auto matched = [&] {
    std::vector<std::string> all;
    for (const Match& match : match_download(download, people))
      all.push_back(match.person ? std::to_string(*match.person)
                                 : match.name + (match.is_doubtful ? "?" : ""));
    return all;
  };
  EXPECT_THAT(matched(), testing::ElementsAre("Aluna Um (11)?", "3", "Aluno Tres (13)?", "Aluno Três (14)?",
                                              "Aluna Nova"));
  people.push_back({5, Role::student, "Aluna Um (11)"});
  EXPECT_EQ(matched().front(), "5");
}

}  // namespace
}  // namespace gabarito::site::course::enrolment_test
