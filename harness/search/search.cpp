#include "harness/search/search.hpp"

#include <algorithm>

#include "harness/judge/check.hpp"
#include "harness/judge/describe.hpp"
#include "harness/process/parallel.hpp"
#include "harness/search/malformed.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::search {
namespace {

/// A check tells a crash once for each rule that it spoils. The rules stay failed, but the place is told
/// once.
void merge_places(std::vector<Failure>& failures) {
  std::vector<Failure> merged;
  for (Failure& failure : failures) {
    const auto first =
        std::ranges::find_if(merged, [&](const Failure& told) { return is_same_place(told, failure); });
    if (first == merged.end()) {
      merged.push_back(std::move(failure));
    } else if (!failure.rule.empty() && failure.rule != first->rule) {
      first->account.push_back({"fuzz.same-place", {{"rule", failure.rule}}});
    }
  }
  failures = std::move(merged);
}

/// "Accepted" would claim a search that never took place; a failure stands without one.
void give_up_search(Result& result, Message reason) {
  if (result.verdict != Verdict::accepted) return result.notes.push_back(std::move(reason));
  result.notes.insert(result.notes.begin(), std::move(reason));
  result.verdict = Verdict::unchecked;
  result.score.reset();
}

void run_campaigns(LegalSearch& legal, MalformedSearch& malformed, const judge::Context& context,
                   Budget budget) {
  const Clock::time_point start = Clock::now();
  const auto total_ms = static_cast<std::size_t>(budget.seconds * 1000);
  for (;;) {
    std::vector<Campaign*> going{&legal.campaign(), &malformed.campaign()};
    std::erase_if(going, [](const Campaign* campaign) { return campaign->is_over(); });
    if (going.empty()) return;
    process::for_each_index(going.size(), context.jobs, [&](std::size_t index, std::size_t) {
      going[index]->advance();
      return true;
    });
    if (const std::optional<std::string>& said = legal.campaign().breakdown())
      throw cannot_judge({"fuzz.driver-failed", {{"reason", std::string(text::trim(*said).substr(0, 400))}}});
    legal.review();
    malformed.review();
    const auto spent = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start).count();
    if (context.progress) context.progress(std::min(static_cast<std::size_t>(spent), total_ms), total_ms);
  }
}

void search_subject(judge::Subject& subject, const judge::Context& context, const Compiler& compiler,
                    Budget budget, Result& result, const score::Evidence& evidence) {
  if (subject.is_rebuilt()) return give_up_search(result, {"fuzz.input-in-source"});
  if (!subject.dialogue.empty() && subject.way.channel == Channel::stdin_stream)
    return give_up_search(result, {"fuzz.input-in-dialogue"});
  const auto uses_up_limit = [](const Failure& failure) {
    return failure.verdict > Verdict::crash && failure.verdict < Verdict::wrong_answer;
  };
  if (std::ranges::any_of(result.failures, uses_up_limit)) return give_up_search(result, {"fuzz.too-slow"});
  const Instrumented program(subject, compiler);
  if (!program.build().succeeded()) {
    const std::string errors =
        judge::describe_compile_error(program.build().failure(), subject.project()).errors;
    return give_up_search(result, {"fuzz.clang-refuses", {{"reason", errors.substr(0, errors.find('\n'))}}});
  }
  const std::size_t checked_cases = result.cases;
  const std::size_t checked_failures = result.failures.size();
  LegalSearch legal(subject, program, budget, result);
  MalformedSearch malformed(subject, program, budget, result, legal);
  run_campaigns(legal, malformed, context, budget);

  for (const Failure& failure : result.failures)
    std::erase_if(result.advice, [&](const Failure& advice) { return is_same_place(advice, failure); });
  if (result.failures.size() > checked_failures) {
    for (Failure& failure : std::span(result.failures).subspan(checked_failures)) {
      if (failure.rule.empty() && !failure.sanitized) failure.rule = subject.catalogue().every_case_rule;
    }
    score::assign(result, evidence, subject.catalogue(), subject.settings());
  }
  result.notes.push_back({"fuzz.searched",
                          {{"legal", std::to_string(result.cases - checked_cases)},
                           {"malformed", std::to_string(malformed.runs())}}});
  if (legal.campaign().is_exhausted() && result.failures.empty()) result.notes.push_back({"fuzz.exhausted"});
}

}  // namespace

Result fuzz_submission(const source::Submission& submission, const judge::Context& context, Budget budget,
                       const std::string& failures_folder) {
  judge::Context quiet = context;
  quiet.progress = nullptr;
  // Findings are told apart by the line at which they crash, which a mending edit's line would replace.
  quiet.explain = nullptr;
  if (!context.exercise.fuzzing) throw wrong_call({"fuzz.other-exercise"});
  std::vector<toolchain::Candidate> candidates;
  try {
    candidates = judge::prepare(submission, context).candidates;
  } catch (const toolchain::Unclear&) {
    // The check says why.
    return judge::check(submission, quiet);
  }
  // Where the language is known beforehand, a refusal need not wait for the check.
  const toolchain::Language& likeliest = candidates.front().language;
  if (std::ranges::all_of(candidates, [&](const auto& other) { return other.language.id == likeliest.id; }))
    find_compiler(likeliest);
  const auto search = [&](judge::Subject& subject, Result& result, const score::Evidence& evidence) {
    try {
      search_subject(subject, context, find_compiler(subject.project().language), budget, result, evidence);
      merge_places(result.failures);
      merge_places(result.advice);
    } catch (const toolchain::Unclear& unclear) {
      give_up_search(result, unclear.reason);
    }
  };
  return judge::check(submission, quiet, failures_folder, search);
}

}  // namespace gabarito::search
