#include "harness/gradebook/identity.hpp"

#include <gmock/gmock.h>

namespace gabarito::gradebook::identity_test {
namespace {

using testing::ElementsAre;

Tag number(const std::string& value) { return {Tag::Kind::enrolment, value}; }
Tag email(const std::string& value) { return {Tag::Kind::email, value}; }

/// For each claim the person's index, "new", or "?" and all who may be.
std::vector<std::string> found(const std::vector<Identity>& claims, const std::vector<Identity>& people) {
  std::vector<std::string> all;
  for (const Match& match : identify(claims, people)) {
    all.emplace_back(match.is_in_doubt() ? "?" : match.person() ? "" : "new");
    for (const std::size_t candidate : match.candidates) all.back() += std::to_string(candidate);
  }
  return all;
}

TEST(Identify, NumbersComeBeforeNames) {
  const std::vector<Identity> people{{"Ana Um", "", {number("0261")}},
                                     {"Ana Um", "", {number("262"), email("ana@example.org")}},
                                     {"Bia Dois", "7"}};
  EXPECT_THAT(
      found({{"ANA UM", "", {email("Ana@Example.org")}}, {"Ana Casada", "", {number("26-1")}}}, people),
      ElementsAre("1", "0"));
  EXPECT_THAT(found({{"262"}, {"u12 Bia Dois", "7"}}, people), ElementsAre("1", "2"));
  EXPECT_THAT(found({{"Participante", "7"}, {"Participante", "8"}}, people), ElementsAre("2", "new"));
}

TEST(Identify, ANameCountsOnlyForOnePersonAndOneClaim) {
  const std::vector<Identity> people{
      {"Ana Um"}, {"Ana Um"}, {"João D'Ávila", "", {number("3")}}, {"Caio Três"}};
  EXPECT_THAT(found({{"Ana Um", "11"},
                     {"Joao DAvila", "12", {email("j@example.org")}},
                     {"Caio Tres", "13"},
                     {"Caio Três", "14"},
                     {"Dora Nova", "15"},
                     {"Dora Nova", "16"}},
                    people),
              ElementsAre("?01", "2", "?3", "?3", "new", "new"));
}

TEST(Identify, ANamesakeWithAnotherNumberIsAskedAboutUnlessBothAreThere) {
  const std::vector<Identity> people{{"Ana Um", "401"}, {"Bia Dois", "", {number("1")}}};
  EXPECT_THAT(found({{"Ana Um", "402"}, {"Bia Dois", "", {number("2")}}}, people), ElementsAre("?0", "?1"));
  EXPECT_THAT(found({{"Ana Um", "402"}, {"Ana Um", "401"}}, people), ElementsAre("new", "0"));
  EXPECT_THAT(found({{"Bia Dois"}, {"Bia Dois", "", {number("1")}}}, people), ElementsAre("?1", "1"));
}

TEST(Identify, ANumberThatTheRestContradictsIsAskedAbout) {
  const std::vector<Identity> people{{"Ana Um", "4", {email("a@example.org")}},
                                     {"Ana Dois", "5", {number("9")}}};
  for (const auto& [claim, candidates] :
       std::vector<std::pair<Identity, std::string>>{{{"Equipe Azul", "4"}, "?0"},
                                                     {{"Ana", "4"}, "?0"},
                                                     {{"Ana Um", "4", {email("b@example.org")}}, "?0"},
                                                     {{"Ana Um", "6", {email("a@example.org")}}, "?0"},
                                                     {{"Ana Um", "4", {number("9")}}, "?01"},
                                                     {{"Ana Um", "", {number("9")}}, "?01"},
                                                     {{"Caio Dois", "", {number("9")}}, "?1"}})
    EXPECT_THAT(found({claim}, people), ElementsAre(candidates)) << claim.name;
}

TEST(Identify, PartOfANameIsAskedAbout) {
  const std::vector<Identity> people{{"Ana Maria Um"}, {"Bia Dois", "", {{Tag::Kind::other_name, "Bibi"}}}};
  EXPECT_THAT(found({{"Um, Ana"}, {"Bibi"}, {"Bia Dois Três"}}, people), ElementsAre("?0", "1", "new"));
  EXPECT_THAT(found({{"Bia Dois Três"}, {"Ana Dois"}}, people), ElementsAre("?1", "new"));
}

}  // namespace
}  // namespace gabarito::gradebook::identity_test
