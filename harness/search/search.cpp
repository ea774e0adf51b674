#include "harness/search/search.hpp"

#include <algorithm>

#include "harness/judge/check.hpp"
#include "harness/judge/describe.hpp"
#include "harness/process/parallel.hpp"
#include "harness/process/progress.hpp"
#include "harness/search/malformed.hpp"
#include "harness/search/structural.hpp"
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

/// The searches under libFuzzer, of which a form gives the legal inputs.
struct Campaigns {
  Campaigns(judge::Subject& subject, const Instrumented& program, Budget budget, Result& result)
      : legal(subject, program, budget, result), malformed(subject, program, budget, result, legal) {}

  /// False if both were over.
  bool advance(std::size_t jobs) {
    std::vector<Campaign*> going{&legal.campaign(), &malformed.campaign()};
    std::erase_if(going, [](const Campaign* campaign) { return campaign->is_over(); });
    if (going.empty()) return false;
    process::for_each_index(going.size(), jobs, [&](std::size_t index, std::size_t) {
      going[index]->advance();
      return true;
    });
    if (const std::optional<std::string>& said = legal.campaign().breakdown())
      throw cannot_judge({"fuzz.driver-failed", {{"reason", std::string(text::trim(*said).substr(0, 400))}}});
    legal.review();
    malformed.review();
    return true;
  }

  LegalSearch legal;
  MalformedSearch malformed;
};

/// They take turns, and share the time.
void run_searches(std::optional<Campaigns>& campaigns, std::optional<StructuralSearch>& structural,
                  const judge::Context& context, Budget budget) {
  constexpr std::chrono::milliseconds shortest_turn{200};
  process::Stage stage("fuzzing", static_cast<std::size_t>(budget.seconds));
  for (bool goes_on = true; goes_on;) {
    const Clock::time_point turn = Clock::now();
    goes_on = campaigns && campaigns->advance(context.jobs);
    if (structural) structural->advance(std::max<Clock::duration>(shortest_turn, Clock::now() - turn));
    goes_on = goes_on || (structural && !structural->is_over());
    stage.reach(static_cast<std::size_t>(stage.seconds()));
  }
}

/// Nothing where the structural search works alone. Throws Error for a language that cannot be searched.
std::optional<Compiler> compiler_for(const toolchain::Language& language, const Exercise& exercise) {
  if (language.id == "python" || (!language.fuzz_compiler.empty() && !exercise.fuzzing)) return std::nullopt;
  return find_compiler(language);
}

void search_subject(judge::Subject& subject, const judge::Context& context, Budget budget, Result& result,
                    const score::Evidence& evidence) {
  if (subject.is_rebuilt()) return give_up_search(result, {"fuzz.input-in-source"});
  if (!subject.dialogue.empty() && subject.way.channel == Channel::stdin_stream)
    return give_up_search(result, {"fuzz.input-in-dialogue"});
  const auto uses_up_limit = [](const Failure& failure) {
    return failure.verdict > Verdict::crash && failure.verdict < Verdict::wrong_answer;
  };
  if (std::ranges::any_of(result.failures, uses_up_limit)) return give_up_search(result, {"fuzz.too-slow"});
  std::optional<Instrumented> program;
  if (const auto compiler = compiler_for(subject.project().language, subject.exercise()))
    program.emplace(subject, *compiler);
  if (program && !program->build().succeeded()) {
    const std::string errors =
        judge::describe_compile_error(program->build().failure(), subject.project()).errors;
    return give_up_search(result, {"fuzz.clang-refuses", {{"reason", errors.substr(0, errors.find('\n'))}}});
  }
  const std::size_t checked_cases = result.cases;
  const std::size_t checked_failures = result.failures.size();
  std::optional<Campaigns> campaigns;
  std::optional<StructuralSearch> structural;
  if (program) campaigns.emplace(subject, *program, budget, result);
  // The form of a built-in exercise lets libFuzzer change its structure.
  if (!program || subject.exercise().mutator_for) structural.emplace(subject, budget, result);
  if (!program && !structural->works()) return give_up_search(result, {"fuzz.not-traced"});
  run_searches(campaigns, structural, context, budget);

  for (const Failure& failure : result.failures)
    std::erase_if(result.advice, [&](const Failure& advice) { return is_same_place(advice, failure); });
  if (result.failures.size() > checked_failures) {
    for (Failure& failure : std::span(result.failures).subspan(checked_failures)) {
      if (failure.rule.empty() && !failure.sanitized) failure.rule = subject.catalogue().every_case_rule;
    }
    score::assign(result, evidence, subject.catalogue(), subject.settings());
  }
  result.notes.push_back({campaigns ? "fuzz.searched" : "fuzz.searched-legal",
                          {{"legal", std::to_string(result.cases - checked_cases)},
                           {"malformed", std::to_string(campaigns ? campaigns->malformed.runs() : 0)}}});
  if ((!campaigns || campaigns->legal.campaign().is_exhausted()) &&
      (!structural || structural->is_exhausted()) && result.failures.empty())
    result.notes.push_back({"fuzz.exhausted"});
}

}  // namespace

Result fuzz_submission(const source::Submission& submission, const judge::Context& context, Budget budget,
                       const std::string& failures_folder) {
  judge::Context quiet = context;
  // Findings are told apart by the line at which they crash, which a mending edit's line would replace.
  quiet.explain = nullptr;
  if (!context.exercise.fuzzing && !context.exercise.mutator_for) throw wrong_call({"fuzz.other-exercise"});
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
    compiler_for(likeliest, context.exercise);
  const auto search = [&](judge::Subject& subject, Result& result, const score::Evidence& evidence) {
    try {
      search_subject(subject, context, budget, result, evidence);
      merge_places(result.failures);
      merge_places(result.advice);
    } catch (const toolchain::Unclear& unclear) {
      give_up_search(result, unclear.reason);
    }
  };
  return judge::check(submission, quiet, failures_folder, search);
}

}  // namespace gabarito::search
