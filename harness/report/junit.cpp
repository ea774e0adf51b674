#include "harness/report/junit.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "harness/report/text.hpp"
#include "harness/text/printable.hpp"

namespace gabarito::report {
namespace {

/// A suite being written. All that it is handed must be printable, which is also all that XML can hold.
class JunitSuite {
 public:
  JunitSuite(const Result& result, const std::string& name, const Phrasebook& say)
      : result_(result),
        name_(name),
        say_(say),
        suite_(document_.append_child("testsuites").append_child("testsuite")) {
    suite_.append_attribute("name") = text::printable(name).c_str();
  }

  /// This case fails whenever the check does, also for a fault that belongs to no rule.
  void add_verdict() {
    Page page(say_, false);
    write_result(page, result_, name_);
    pugi::xml_node test = add_case(say_("junit.verdict"));
    if (result_.verdict == Verdict::accepted) {
      test.append_child("system-out").text() = page.take().c_str();
      return;
    }
    const std::string verdict(name_of(result_.verdict));
    pugi::xml_node outcome = add_outcome(test, result_.verdict == Verdict::unchecked ? "error" : "failure",
                                         say_("verdict." + verdict));
    outcome.append_attribute("type") = verdict.c_str();
    outcome.text() = page.take().c_str();
  }

  void add_rule(const RuleResult& rule) {
    pugi::xml_node test = add_case(rule.id + " " + say_(result_.exercise + ".title." + rule.id));
    if (rule.status == RuleStatus::untested)
      add_outcome(test, "skipped", say_("junit.untested")).text() = mark_in_words(rule.id).c_str();
    if (rule.status == RuleStatus::noted)
      add_outcome(test, "skipped", say_("junit.noted")).text() = account_of(result_.advice, rule.id).c_str();
    if (rule.status != RuleStatus::failed) return;

    const auto own = std::ranges::find(result_.failures, rule.id, &Failure::rule);
    const bool has_own = own != result_.failures.end();
    const std::string verdict(name_of(has_own ? own->verdict : result_.verdict));
    pugi::xml_node outcome = add_outcome(test, "failure", say_("verdict." + verdict));
    outcome.append_attribute("type") = verdict.c_str();
    // GitLab shows the body of a failure, and not its message.
    const std::string account =
        has_own ? account_of(result_.failures, rule.id) : say_("junit.see-verdict") + "\n";
    outcome.text() = (mark_in_words(rule.id) + account).c_str();
    if (!has_own || own->file.empty()) return;
    test.append_attribute("file") = text::printable(own->file).c_str();
    if (own->line > 0) test.append_attribute("line") = own->line;
  }

  std::string finish() {
    const auto count = [&](const char* path) { return suite_.select_nodes(path).size(); };
    for (pugi::xml_node node : {suite_, suite_.parent()}) {
      node.append_attribute("tests") = count("testcase");
      node.append_attribute("failures") = count("testcase/failure");
      node.append_attribute("errors") = count("testcase/error");
      node.append_attribute("skipped") = count("testcase/skipped");
    }
    pugi::xml_node declaration = document_.prepend_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    std::ostringstream xml;
    document_.save(xml, "  ");
    return xml.str();
  }

 private:
  pugi::xml_node add_case(const std::string& title) {
    pugi::xml_node test = suite_.append_child("testcase");
    test.append_attribute("classname") = text::printable(name_).c_str();
    test.append_attribute("name") = title.c_str();
    return test;
  }

  static pugi::xml_node add_outcome(pugi::xml_node test, const char* kind, const std::string& message) {
    pugi::xml_node outcome = test.append_child(kind);
    outcome.append_attribute("message") = message.c_str();
    return outcome;
  }

  std::string mark_in_words(const std::string& rule) const {
    const auto mark = std::ranges::find(result_.marks, rule, &Mark::rule);
    if (mark == result_.marks.end() || !has_table_) return "";
    return say_("junit.mark", {{"passed", tests_passed(*mark, say_)},
                               {"tests", std::to_string(mark->tests)},
                               {"earned", std::to_string(mark->earned)},
                               {"points", std::to_string(mark->points)}}) +
           "\n";
  }

  std::string account_of(const std::vector<Failure>& failures, const std::string& rule) const {
    Page page(say_, false);
    for (const Failure& failure : failures) {
      if (failure.rule == rule) write_failure(page, view_of(failure, result_.exercise, say_));
    }
    return page.take();
  }

  const Result& result_;
  const std::string& name_;
  const Phrasebook& say_;
  bool has_table_ = score_table(result_, say_).has_value();
  pugi::xml_document document_;
  pugi::xml_node suite_;
};

}  // namespace

std::string junit_text(const Result& result, const std::string& name, const Phrasebook& say) {
  JunitSuite suite(result, name, say);
  suite.add_verdict();
  for (const RuleResult& rule : result.rules) suite.add_rule(rule);
  return suite.finish();
}

}  // namespace gabarito::report
