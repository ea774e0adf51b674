#include "harness/report/disclosure.hpp"

#include <gmock/gmock.h>

#include "harness/data/phrasebook.hpp"
#include "harness/records/codec.hpp"

namespace gabarito::report::disclosure_test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string all_of(const Result& result) { return records::encode(records::Record{.result = result}); }

/// A crash, in which all that the run decides is marked.
Result crashed() {
  const Message said{"account.via", {{"function", "RUN"}}};
  const Failure failure{
      .verdict = Verdict::crash,
      .account = {said},
      .example = Example{.input = "RUN", .actual = "RUN"},
      .errors = "AddressSanitizer: RUN",
      .sanitized = true,
      .commands = {"RUN"},
      .when = {said},
      .location = {.account = {{"place.several-edits", {{"places", "LINE"}}}}, .mended = {"EDIT"}}};
  return {
      .exercise = "toy",
      .seed = 4711,
      .verdict = Verdict::crash,
      .score = 40,
      .cases = 17,
      .first_failing_case = 3,
      .rules = {{"RUN"}},
      .failures = {failure},
      .advice = {failure},
      .deductions = {{60, said}},
      .notes = {{"note.exit-status", {{"status", "NOTE"}}}, {"note.of-a-later-version", {{"text", "NOTE"}}}},
      .input_way = "RUN",
      .saved = {{"RUN", "RUN"}},
      .dialogue = {"RUN"},
      .judged_files = {"RUN"},
      .ignored_files = {"RUN"},
      .wrong_answers = "RUN",
      .marks = {{"RUN"}},
      .is_one_edit_away = true};
}

TEST(Disclosure, TheScoreAloneIsTheVerdictAndTheScore) {
  EXPECT_EQ(for_student(crashed(), std::nullopt),
            (Result{.exercise = "toy", .verdict = Verdict::crash, .score = 40}));
}

TEST(Disclosure, EachLevelAddsOnlyItsOwn) {
  for (const Reveal level : {Reveal::case_alone, Reveal::line, Reveal::edit}) {
    const Result shown = for_student(crashed(), level);
    const std::string all = all_of(shown);
    EXPECT_EQ(shown.failures.at(0).example, crashed().failures.at(0).example);
    EXPECT_EQ(all.find("LINE") != std::string::npos, level >= Reveal::line);
    EXPECT_EQ(all.find("EDIT") != std::string::npos, level == Reveal::edit);
    EXPECT_THAT(all, Not(HasSubstr("NOTE")));
    EXPECT_EQ(shown.seed, 0U);
    EXPECT_FALSE(shown.is_one_edit_away);
  }
}

TEST(Disclosure, AReasonForNoScoreQuotesNoRun) {
  const Phrasebook say("en");
  for (const char* key : {"unchecked.missing-library", "unchecked.cannot-answer", "unchecked.piece-by-piece",
                          "compare.other-words", "unchecked.of-a-later-version"}) {
    const Message reason{key, {{"name", "RUN"}}};
    const Result whole{.exercise = "toy",
                       .notes = {reason, {"note.program-grade", {{"score", "RUN"}}}},
                       .sources = {{"a.py", "import numpy"}}};
    EXPECT_TRUE(tells_of_inputs(whole));
    EXPECT_EQ(for_student(whole, std::nullopt).notes, std::vector{Message{"unquoted.any-reason"}});
    const Result shown = for_student(whole, Reveal::edit);
    EXPECT_THAT(all_of(shown), Not(HasSubstr("RUN")));
    EXPECT_TRUE(say.entries().contains(shown.notes.at(0).key)) << key;
  }
}

TEST(Disclosure, ALibraryThatTheSourceNamesIsToldAboveTheScoreAlone) {
  const Result whole{.exercise = "toy",
                     .notes = {{"unchecked.missing-library", {{"name", "numpy"}}}},
                     .sources = {{"a.py", "import numpy"}}};
  EXPECT_EQ(for_student(whole, Reveal::case_alone).notes, whole.notes);
  EXPECT_THAT(all_of(for_student(whole, std::nullopt)), Not(HasSubstr("numpy")));
}

TEST(Disclosure, WhatTheFilesAloneShowIsToldAtEveryLevel) {
  const Result whole{.exercise = "toy", .notes = {{"unchecked.document", {{"files", "a.pdf"}}}}};
  EXPECT_EQ(for_student(whole, std::nullopt), whole);
  EXPECT_FALSE(tells_of_inputs(whole));
}

}  // namespace
}  // namespace gabarito::report::disclosure_test
