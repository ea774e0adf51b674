#include "harness/site/task/run_once.hpp"

#include "harness/exercise/framing.hpp"
#include "harness/judge/choose.hpp"
#include "harness/judge/describe.hpp"
#include "harness/judge/probe/input.hpp"
#include "harness/records/codec.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::site::task {
namespace {

constexpr std::size_t most_output_shown = 20'000;

/// The input in the spelling that the program reads. One that is not legal is handed over as it is.
std::string spelled_for(judge::Subject& subject, const std::string& input) {
  if (subject.settings().ways.size() == 1) return input;
  try {
    judge::probe_input(subject);
  } catch (const toolchain::Unclear&) {
    subject.way = {};
  }
  const InputPtr legal = subject.exercise().inputs->decode(input, subject.settings().readings);
  if (legal && (subject.way.spelling != 0 || subject.is_rebuilt())) return legal->spell(subject.way.spelling);
  if (subject.is_rebuilt()) subject.way = {};
  return input;
}

Failure outcome_of(judge::Subject& subject, const std::string& input) {
  if (!subject.program().build().succeeded())
    return judge::describe_compile_error(subject.program().build().failure(), subject.project());
  sandbox::Run run = subject.run_text(spelled_for(subject, input), {.cold = true});
  const auto& calls = subject.exercise().calls;
  const std::vector<Message> absences = calls ? calls->absences(run.out) : std::vector<Message>();
  if (calls) run.out = calls->with_results(input, run.out);
  run.err = toolchain::without_ours(run.err);
  Failure outcome{.verdict = Verdict::accepted,
                  .account = absences,
                  .example = Example{.input = input, .actual = run.out.substr(0, most_output_shown)}};
  if (run.out.size() > most_output_shown) outcome.example->actual += "…";
  if (run.succeeded()) {
    outcome.errors = run.err.substr(0, most_output_shown);
  } else {
    outcome.verdict = Verdict::crash;
    judge::describe_breakdown(subject, run, outcome);
  }
  return outcome;
}

}  // namespace

std::string run_once(const source::Submission& submission, const std::string& input,
                     const judge::Context& context) {
  Settings plain = context.settings;
  plain.sanitize = false;
  const judge::Context quick{context.exercise, plain, context.workspace};
  records::Record record;
  try {
    const auto& calls = context.exercise.calls;
    const std::string text = calls ? calls->from_typed(input, "") : input;
    judge::Subject subject(quick, judge::project_of(submission, quick, {}, calls != nullptr));
    record.result.failures.push_back(outcome_of(subject, text));
  } catch (const Error& error) {
    if (!error.message().key.starts_with("calls.")) throw;
    record.result.notes = {{"site.bad-call", {{"line", error.message().arguments.at("where").substr(1)}}},
                           error.message()};
  } catch (const toolchain::Unclear& unclear) {
    record.result.notes.push_back(unclear.reason);
  }
  return records::encode(record);
}

}  // namespace gabarito::site::task
