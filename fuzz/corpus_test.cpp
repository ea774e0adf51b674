// Replays the seeds and the regression inputs through the fuzz targets, with whatever compiler built the
// tests.
#include <gtest/gtest.h>

#include <filesystem>

#include "fuzz/targets.hpp"
#include "harness/process/files.hpp"

namespace gabarito::fuzz {
namespace {

void replay(const char* name, void (&target)(std::string_view)) {
  int replayed = 0;
  for (const auto& file : std::filesystem::directory_iterator(std::filesystem::path(GABARITO_SOURCE_DIR) /
                                                              "corpus/fuzz" / name)) {
    EXPECT_NO_THROW(target(process::read_file(file.path(), 1U << 20U))) << file.path();
    ++replayed;
  }
  EXPECT_GT(replayed, 0);
  EXPECT_NO_THROW(target(""));
}

TEST(FuzzCorpus, CheckersParser) { replay("checkers_parser", checkers_parser); }
TEST(FuzzCorpus, Diagonal6Parser) { replay("diagonal6_parser", diagonal6_parser); }
TEST(FuzzCorpus, ChessParser) { replay("chess_parser", chess_parser); }
TEST(FuzzCorpus, CheckersDifferential) { replay("checkers_differential", checkers_differential); }
TEST(FuzzCorpus, Diagonal6Differential) { replay("diagonal6_differential", diagonal6_differential); }
TEST(FuzzCorpus, ChessDifferential) { replay("chess_differential", chess_differential); }
TEST(FuzzCorpus, Outputs) { replay("outputs", outputs); }
TEST(FuzzCorpus, Sources) { replay("sources", sources); }
TEST(FuzzCorpus, Reports) { replay("reports", reports); }
TEST(FuzzCorpus, Tables) { replay("tables", tables); }
TEST(FuzzCorpus, Descriptions) { replay("descriptions", descriptions); }
TEST(FuzzCorpus, Calls) { replay("calls", calls); }
TEST(FuzzCorpus, Classes) { replay("classes", classes); }

}  // namespace
}  // namespace gabarito::fuzz
