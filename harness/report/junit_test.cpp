#include "harness/report/junit.hpp"

#include <gmock/gmock.h>

#include <pugixml.hpp>

#include "harness/cli/program_test_support.hpp"

namespace gabarito::report::junit_test {
namespace {

using test_support::Desk;
using test_support::sample;
using testing::HasSubstr;

std::string ask_xml(const std::string& xml, const char* query) {
  pugi::xml_document document;
  if (!document.load_string(xml.c_str())) throw std::runtime_error("not XML: " + xml);
  return pugi::xpath_query(query).evaluate_string(document);
}

TEST(Junit, ACheckFailsTheVerdictAndTheBrokenRule) {
  const process::Captured said = Desk().gabarito({"check", "checkers", sample("checkers/backward_capture.c"),
                                                  "--format", "junit", "--no-sanitize", "--cases", "100"});
  EXPECT_EQ(said.status, 1);
  EXPECT_EQ(ask_xml(said.out, "concat(//testsuite/@tests, ' ', //testsuite/@failures)"), "14 2");
  EXPECT_EQ(ask_xml(said.out, "//testcase[@name='Verdict']/failure/@type"), "wrong-answer");
  EXPECT_THAT(ask_xml(said.out, "//testcase[starts-with(@name, 'C6 ')]/failure"),
              HasSubstr("capture backward"));
}

TEST(Junit, OnlyAnAcceptedProgramIsGreen) {
  const Phrasebook say("en");
  const auto outcomes = [&](Verdict verdict, RuleStatus status) {
    const Result result{.exercise = "chess", .verdict = verdict, .rules = {{"X1", status}}};
    return ask_xml(report::junit_text(result, "a.c", say), "concat(/*/@failures, /*/@errors, /*/@skipped)");
  };
  EXPECT_EQ(outcomes(Verdict::accepted, RuleStatus::passed), "000");
  EXPECT_EQ(outcomes(Verdict::accepted, RuleStatus::noted), "001");
  EXPECT_EQ(outcomes(Verdict::crash, RuleStatus::passed), "100");
  EXPECT_EQ(outcomes(Verdict::compile_error, RuleStatus::untested), "101");
  EXPECT_EQ(outcomes(Verdict::wrong_answer, RuleStatus::failed), "200");
  EXPECT_EQ(outcomes(Verdict::unchecked, RuleStatus::untested), "011");
}

TEST(Junit, OtherPeoplesBytesStayText) {
  const std::string odd = "]]></failure><b a=\"&\x01\xff";
  const Result result{
      .exercise = "chess",
      .verdict = Verdict::crash,
      .rules = {{"X2", RuleStatus::failed}},
      .failures = {{.verdict = Verdict::crash, .rule = "X2", .errors = odd, .file = odd, .line = 7}}};
  const std::string xml = report::junit_text(result, odd, Phrasebook("pt"));
  const std::string shown = R"(]]></failure><b a="&\x01\xff)";
  EXPECT_EQ(xml.find_first_of("\x01\xff"), std::string::npos);
  EXPECT_EQ(ask_xml(xml, "//testcase[@line=7]/@file"), shown);
  EXPECT_EQ(ask_xml(xml, "//testcase[@line=7]/@classname"), shown);
  EXPECT_THAT(ask_xml(xml, "//testcase[@line=7]/failure"), HasSubstr(R"(]]></failure><b a="&\x01ÿ)"));
}

}  // namespace
}  // namespace gabarito::report::junit_test
