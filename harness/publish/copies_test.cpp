#include "harness/gradebook/copies.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/gradebook/copy_views.hpp"
#include "harness/gradebook/passages.hpp"
#include "harness/publish/copies_test_support.hpp"
#include "harness/source/fingerprints.hpp"

namespace gabarito::publish::copies_test {
namespace {

using test_support::coded;
using test_support::made_up_code;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class SimilarCode : public testing::Test {
 protected:
  gradebook::Entry& add(const std::string& shape) {
    return entries.emplace_back(coded(std::to_string(entries.size()), shape));
  }
  /// Students who start from `given`, and write the rest alone.
  void add_others(std::size_t count, const std::string& given = "", std::size_t lines = 20) {
    while (count-- > 0) add(given + made_up_code(1000 + static_cast<unsigned>(entries.size()), lines));
  }

  gradebook::Copies found(const std::string& starter = "") const {
    const gradebook::JudgedClass judged_class{entries.size(),
                                              [&](std::size_t index) { return entries.at(index); }};
    return {gradebook::own_code_of(judged_class, {{"starter.c", starter}}),
            gradebook::enrol(judged_class, "")};
  }
  std::vector<std::string> pairs(const std::string& starter = "") const {
    const gradebook::Copies copies = found(starter);
    std::vector<std::string> names;
    names.reserve(copies.pairs().size());
    for (const gradebook::SimilarPair& pair : copies.pairs())
      names.push_back(std::to_string(pair.one).append("-").append(std::to_string(pair.other)));
    return names;
  }

  std::vector<gradebook::Entry> entries;
  const std::string first = made_up_code(1, 10);
  const std::string second = made_up_code(2, 10);
};

TEST_F(SimilarCode, IsFoundInAnotherOrderInOtherFilesAndAmongPaddingTheClosestFirst) {
  add(first + second);
  add(made_up_code(3, 60) + second + first);
  add("").shapes = {{"a.c", second}, {"b.c", first}};
  add(first + second);
  add_others(5);
  EXPECT_THAT(pairs(), SizeIs(6));
  const gradebook::Copies copies = found();
  EXPECT_THAT(copies.similar_to(0), ElementsAre(3, testing::_, testing::_));
  EXPECT_THAT(copies.similar_to(1), testing::UnorderedElementsAre(0, 2, 3));
  EXPECT_THAT(copies.similar_to(4), IsEmpty());
}

TEST_F(SimilarCode, APartCountsOnlyIfItIsLong) {
  add_others(2, made_up_code(3, 40), 60);
  add_others(2, made_up_code(4, 8), 12);
  EXPECT_THAT(pairs(), ElementsAre("0-1"));
}

TEST_F(SimilarCode, LeavesOutTheStarterCode) {
  add_others(3, first + second, 8);
  add(entries[0].shapes[0].content);
  add(first + second).token_hash = "untouched";
  add(first + second).token_hash = "untouched";
  EXPECT_THAT(pairs(first + second), ElementsAre("0-3"));
  entries.resize(3);
  EXPECT_THAT(pairs(), SizeIs(3));
}

TEST_F(SimilarCode, LeavesOutWhatMuchOfTheClassShares) {
  add_others(12, first + second, 8);
  add_others(18);
  add(entries[0].shapes[0].content);
  EXPECT_THAT(pairs(), ElementsAre("0-30"));
}

TEST_F(SimilarCode, ManyCopiesDoNotMakeTheirCodeCommon) {
  for (int copy = 0; copy < 20; ++copy) add(first);
  add_others(10);
  EXPECT_THAT(pairs(), SizeIs(20 * 19 / 2));
}

TEST_F(SimilarCode, TheSameRareWrongAnswersAddToSharedCodeButAreNotEnoughAlone) {
  add_others(2, first + made_up_code(3, 2), 10);
  add_others(8);
  EXPECT_THAT(pairs(), IsEmpty());
  for (const std::size_t index : {0U, 1U, 2U}) entries[index].result.wrong_answers = "same ";
  EXPECT_THAT(pairs(), ElementsAre("0-1"));
  EXPECT_TRUE(found().pairs().at(0).has_same_rare_answers);
  entries[3].result.wrong_answers = "same ";
  EXPECT_THAT(pairs(), IsEmpty());
}

TEST_F(SimilarCode, AShortProgramIsPairedOnlyByTheSameTokensThatFewHave) {
  for (const char* hash : {"a", "a", "b"}) add(made_up_code(1, 3)).token_hash = hash;
  add_others(3);
  EXPECT_THAT(pairs(), ElementsAre("0-1"));
  EXPECT_EQ(found().too_plain(), 3U);
  for (int copy = 0; copy < 10; ++copy) add(made_up_code(1, 3)).token_hash = "a";
  EXPECT_THAT(pairs(), IsEmpty());
}

TEST_F(SimilarCode, AResultWithoutShapesIsStillPairedByItsTokens) {
  for (const char* hash : {"a", "b", "a", ""}) {
    entries.push_back(test_support::judged(std::to_string(entries.size()), 100));
    entries.back().token_hash = hash;
  }
  EXPECT_THAT(pairs(), ElementsAre("0-2"));
}

TEST_F(SimilarCode, IsShownToTheTeacherAloneAndChangesNoGrade) {
  const test_support::Publisher desk(test_support::built_in("checkers"));
  entries = {coded("Ana", first), coded("Bia", first), coded("Caio", second)};
  EXPECT_THAT(desk.run(entries), HasSubstr("one pair of students has similar code"));
  const nlohmann::json listed = nlohmann::json::parse(desk.read("out/results.json"))["submissions"];
  EXPECT_EQ(listed[0]["similar_to"].dump(), R"(["Bia"])");
  EXPECT_EQ(listed[1]["similar_to"].dump(), R"(["Ana"])");
  EXPECT_EQ(listed[2]["similar_to"].dump(), "[]");
  EXPECT_THAT(desk.read("out/copies/1.html"), testing::AllOf(HasSubstr("Ana"), HasSubstr("Bia")));
  const auto handed_out = [&] {
    return desk.read("out/feedback.zip") + desk.read("out/feedback/Ana.html") + desk.read("out/grades.csv");
  };
  const std::string with_pair = handed_out();

  desk.write("out/copies/notes.html", "mine");
  entries[1].shapes.clear();
  EXPECT_EQ(desk.run(entries), "");
  EXPECT_TRUE(handed_out() == with_pair);
  EXPECT_FALSE(std::filesystem::exists(desk.path("out/copies/1.html")));
  EXPECT_EQ(desk.read("out/copies/notes.html"), "mine");
  EXPECT_THAT(desk.read("out/copies/index.html"), HasSubstr("One of the 3 submissions has too little"));
}

TEST_F(SimilarCode, PastTheClosestPairsEachStudentStillGetsAPage) {
  const test_support::Publisher desk(test_support::built_in("checkers"));
  for (int copy = 0; copy < 21; ++copy) add(made_up_code(1, 7));
  for (int copy = 0; copy < 2; ++copy) add(made_up_code(2, 6));
  static_assert(21 * 20 / 2 == gradebook::closest_pairs_shown + 10);
  desk.run(entries);
  EXPECT_THAT(
      desk.read("out/copies/index.html"),
      testing::AllOf(HasSubstr("10 more pairs"), HasSubstr(R"("201.html"><bdi>21</bdi> · <bdi>22<)")));
}

TEST(Passages, FollowMovedCodeAndMarkOnlyWhatCounted) {
  const std::string given = made_up_code(1, 10);
  const std::string own = made_up_code(2, 10);
  const std::string moved = made_up_code(3, 10);
  const auto hashes = [](const std::vector<process::File>& shapes) {
    return source::hashes_of(source::grams_of(source::symbols_of(shapes)));
  };
  const std::vector<gradebook::Passage> passages = gradebook::passages_of(
      {{"a", given + own + moved}}, {{"a", made_up_code(4, 2) + moved}, {"b", given + own}},
      hashes({{"a", own}, {"b", moved}}));
  const auto place = [](const gradebook::Stretch& stretch) {
    return std::vector{stretch.file, stretch.first, stretch.last, *stretch.marked.begin(),
                       stretch.marked.size()};
  };
  ASSERT_THAT(passages, SizeIs(2));
  EXPECT_THAT(place(passages[0].one), ElementsAre(0, 1, 20, 11, 10));
  EXPECT_THAT(place(passages[0].other), ElementsAre(1, 1, 20, 11, 10));
  EXPECT_THAT(place(passages[1].one), ElementsAre(0, 21, 30, 21, 10));
  EXPECT_THAT(place(passages[1].other), ElementsAre(0, 3, 12, 3, 10));
}

}  // namespace
}  // namespace gabarito::publish::copies_test
