#include "harness/publish/wording.hpp"

#include <algorithm>

#include "harness/publish/table.hpp"
#include "harness/report/text.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish {

std::string verdict_in_words(Verdict verdict, const Phrasebook& say) {
  return say("verdict." + std::string(name_of(verdict)));
}

RuleStatus status_of(const std::string& rule, const Result& result) {
  const auto found = std::ranges::find(result.rules, rule, &RuleResult::id);
  return found == result.rules.end() ? RuleStatus::untested : found->status;
}

std::string likeness_in_words(const Student& student, const Phrasebook& say) {
  if (student.is_like_reference) return say("publish.like-reference");
  return student.likeness == 0 ? ""
                               : say("publish.like-group", {{"number", std::to_string(student.likeness)}});
}

std::string reason_of(const Deduction& deduction, const std::string& exercise, const Phrasebook& say) {
  Message reason = deduction.reason;
  reason.arguments.insert({{"rule", deduction.rule}, {"title_keys", exercise + ".title." + deduction.rule}});
  return say(reason);
}

std::string gist_of(const Failure& failure, const std::string& exercise, const Phrasebook& say) {
  for (const std::string& start :
       {exercise + ".mistake.", std::string("account.other-reading"), std::string("finding.")}) {
    for (const Message& sentence : failure.account) {
      if (sentence.key.starts_with(start)) return say(sentence);
    }
  }
  if (failure.verdict == Verdict::wrong_answer) {
    const std::string title = report::title_of(failure, exercise, say);
    return failure.rule.empty() ? title : say("publish.breaks", {{"title", title}});
  }
  return say("heading." + std::string(name_of(failure.verdict)));
}

std::vector<std::string> findings_of(const Result& result, const Phrasebook& say) {
  if (!result.score && !result.notes.empty()) return {say(result.notes.front())};
  std::vector<std::string> findings;
  for (const Failure& failure : result.failures) {
    std::string finding =
        (failure.rule.empty() ? "" : failure.rule + ": ") + gist_of(failure, result.exercise, say);
    if (std::ranges::find(findings, finding) == findings.end()) findings.push_back(std::move(finding));
  }
  return findings;
}

std::string comment_on(const Result& result, const Student& student, const Phrasebook& say) {
  std::vector<std::string> parts{verdict_in_words(result.verdict, say) + "."};
  if (result.score) parts.push_back(say("publish.score", {{"score", std::to_string(*result.score)}}));
  for (const Deduction& deduction : result.deductions)
    parts.push_back("(−" + std::to_string(deduction.points) + ") " +
                    reason_of(deduction, result.exercise, say));
  if (student.decision) {
    parts.push_back(
        say("publish.decided", {{"grade", decimal(student.decision->grade, decimal_point(say.language()))}}));
    if (!student.decision->reason.empty())
      parts.push_back(
          say("publish.reason", {{"reason", text::replace_all(student.decision->reason, "\n", " ")}}));
  }
  return text::join(parts, " ");
}

}  // namespace gabarito::publish
