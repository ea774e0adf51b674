#include "harness/records/evidence.hpp"

#include <gmock/gmock.h>

#include "harness/cli/exercises_test_support.hpp"
#include "harness/cli/program_test_support.hpp"
#include "harness/records/codec.hpp"
#include "harness/report/steps.hpp"

namespace gabarito::records::evidence_test {
namespace {

TEST(StoredEvidence, AFileWithAFailureGetsRoomFirstAndOneWithoutRoomIsNamed) {
  const std::string half(most_source_bytes / 2 + 1, 'x');
  const source::Submission submission{{{"a.c", half},
                                       {"b.C", half},
                                       {"c.h", std::string(most_source_lines + 1, '\n')},
                                       {"d.h", "d"},
                                       {"e.c", "e"}}};
  toolchain::Project project;
  project.renamed["b.c"] = "b.C";
  Result result{
      .exercise = "", .failures = {{.file = "b.c", .line = 1}}, .judged_files = {"a.c", "b.C", "c.h", "d.h"}};
  keep_sources(result, submission, project);
  EXPECT_TRUE(result.sources ==
              (std::vector<process::File>{{"b.c", half}, {"a.c", ""}, {"c.h", ""}, {"d.h", "d"}}));
}

TEST(StoredEvidence, CommandsGoWhenTheirFilesAreTooLargeButAnInputDoesNotCount) {
  for (const std::string large : {"C6.in", "C6/table.bin"}) {
    Result result{.exercise = "",
                  .failures = {{.saved_input = "./C6.in", .commands = {"./program"}}},
                  .saved = {{large, std::string(most_saved_bytes + 1, 'x')}}};
    trim_for_page(result);
    EXPECT_TRUE(result.saved.empty());
    EXPECT_EQ(result.failures.front().commands.empty(), large != "C6.in");
  }
}

TEST(StoredEvidence, ALongGameIsStoredSmallAndWholeAndItsPageSaysWhatIsLeftOut) {
  const Exercise& exercise = test_support::built_in("checkers");
  std::string game = "8\n p o o o\n";
  for (int row = 1; row < 8; ++row) game += row % 2 == 1 ? "o o o o \n" : " o o o o\n";
  for (int round = 0; round < 500; ++round) game += "0 1 1 2\n1 2 2 3\n";
  const InputPtr input = exercise.inputs->decode(game + "0 0 0 0\n", exercise.catalogue.default_readings());
  ASSERT_TRUE(input);
  const Example example{.input = "", .steps = exercise.replay(*input), .deciding_turn = 999};
  ASSERT_EQ(example.steps.size(), 1001);
  const Record record{.result = {.exercise = "checkers", .failures = {{.example = example}}}};
  const test_support::Desk desk;
  EXPECT_TRUE(decode_file<Record>(desk.path(desk.write("record.json", encode(record)))) == record);
  EXPECT_LT(encode(record).size(), 64 << 10);

  const report::View turns = report::steps_view(example, Phrasebook("en", exercise.messages)).at("turns");
  ASSERT_EQ(turns.size(), 121);
  EXPECT_EQ(turns[61].at("position"), "Step 941 of 1000");
  EXPECT_EQ(turns[61].at("gap"), "The 880 steps before this one are left out.");
  EXPECT_EQ(turns[119].at("decides"), true);
}

}  // namespace
}  // namespace gabarito::records::evidence_test
