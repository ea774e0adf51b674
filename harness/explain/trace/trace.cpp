#include "harness/explain/trace/trace.hpp"

#include <algorithm>

#include "harness/execute/streams.hpp"
#include "harness/exercise/framing.hpp"
#include "harness/explain/trace/slice.hpp"
#include "harness/explain/trace/wording.hpp"
#include "harness/explain/wrong_place.hpp"
#include "harness/judge/describe.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain::trace {
namespace {

constexpr std::size_t most_deciding = 7;
constexpr std::size_t steps_at_the_start = 60;
constexpr std::size_t steps_before_lead = 160;
constexpr std::size_t steps_after_lead = 30;
constexpr std::size_t longest_print = 200;

/// Where the answer goes wrong in a run.
struct Lead {
  std::string key;
  std::vector<std::size_t> steps{};
  std::string text{};
  /// The first of the steps printed or returned it.
  bool is_one = false;
};

/// The first condition of `run` that `other` also reaches, by the same way, and decides otherwise.
std::optional<std::size_t> fork_of(const Recording& run, const Recording& other) {
  const auto is_condition = [](const Moment& moment) { return moment.outcome.has_value(); };
  auto theirs = other.steps.begin();
  for (std::size_t step = 0; step < run.steps.size(); ++step) {
    const Moment& own = run.steps[step];
    if (own.follows_gap) break;
    if (!is_condition(own)) continue;
    theirs = std::find_if(theirs, other.steps.end(), is_condition);
    if (theirs == other.steps.end() || theirs->tap != own.tap) break;
    if ((theirs++)->outcome != own.outcome) return step;
  }
  return std::nullopt;
}

class Teller {
 public:
  Teller(const Subject& subject, const Recorder& recorder, const Recording& recording, const Trial& trial)
      : subject_(subject), recording_(recording), trial_(trial), slicer_(recorder, recording) {}

  Trace tell(std::optional<std::size_t> fork) const {
    const Lead lead = subject_.exercise().calls ? lead_of_call() : lead_of_output();
    const std::set<std::size_t> deciding = slicer_.deciding(lead.steps, most_deciding);
    const std::size_t centre = lead.steps.empty() ? recording_.steps.size() : lead.steps.front();
    Trace trace{{{"trace." + lead.key, {{"text", lead.text}}}}};
    bool has_skipped = false;
    for (std::size_t index = 0; index < recording_.steps.size(); ++index) {
      const bool is_near =
          index + steps_before_lead >= centre &&
          index <= std::max(centre, steps_at_the_start + steps_before_lead) + steps_after_lead;
      if (index >= steps_at_the_start && !is_near && !deciding.contains(index) && index != fork) {
        has_skipped = true;
        continue;
      }
      TraceStep step = worded(recording_.steps[index], slicer_.changed_by(index));
      step.printed = printed_by(index);
      step.decides = deciding.contains(index);
      step.is_fork = index == fork;
      step.follows_gap = std::exchange(has_skipped, false) || step.follows_gap;
      if (lead.is_one && index == centre) {
        trace.lead = trace.steps.size();
        trace.account.front().arguments["line"] = std::to_string(step.line);
      }
      trace.steps.push_back(std::move(step));
    }
    return trace;
  }

 private:
  std::string record_start() const { return "\x1e" + subject_.project().mark; }

  /// What a module's caller prints is not the module's.
  std::string printed_by(std::size_t step) const {
    std::string printed;
    for (const Piece& piece : recording_.pieces) {
      if (piece.step == step) printed += recording_.run.out.substr(piece.begin, piece.end - piece.begin);
    }
    return printed.substr(0, std::min(longest_print, printed.find(record_start())));
  }

  const Piece* piece_at(std::size_t offset) const {
    const auto piece = std::ranges::upper_bound(recording_.pieces, offset, {}, &Piece::end);
    return piece == recording_.pieces.end() ? nullptr : &*piece;
  }

  Lead lead_of_output() const {
    const std::string& output = recording_.run.out;
    if (const auto wrong = wrong_place(subject_, trial_)) {
      const Piece* piece = piece_at(wrong->first);
      if (piece == nullptr || !piece->step) return {"not-seen"};
      return {"printed",
              {*piece->step},
              execute::in_quotes(
                  output.substr(wrong->first, std::min(longest_print, wrong->second - wrong->first))),
              true};
    }
    const std::string key = text::trim(output).empty() ? "nothing" : "short";
    if (recording_.steps.empty()) return {"no-step"};
    const Piece* last = key == "nothing" ? nullptr : piece_at(text::trim_end(output).size() - 1);
    std::vector<std::size_t> steps = slicer_.keeping_from_printing(last != nullptr ? last->after : 0);
    const bool is_kept = !steps.empty();
    if (!is_kept) steps.push_back(recording_.steps.size() - 1);
    if (last != nullptr && last->step) steps.push_back(*last->step);
    return {key + (is_kept ? "-kept" : "-ended"), std::move(steps)};
  }

  /// The last step before the call's record, or the one that printed for it.
  Lead lead_of_call() const {
    const std::optional<std::size_t> call =
        subject_.exercise().calls->wrong_call(*trial_.test, trial_.run.out);
    const std::string& output = recording_.run.out;
    std::size_t before = 0;
    // The first record is an empty one.
    std::size_t record = output.find(record_start());
    for (std::size_t index = 0; call && index <= *call && record != std::string::npos;) {
      record = output.find(record_start(), (before = record) + 1);
      if (record != std::string::npos && output[record + record_start().size()] != '@') ++index;
    }
    const Piece* end = call ? piece_at(record) : nullptr;
    if (end == nullptr || end->after == piece_at(before)->after) return {"no-step"};
    if (!end->step) return {"not-seen"};
    std::size_t last = end->after - 1;
    while (const std::optional<std::size_t> caller = recording_.steps[last].caller) last = *caller;
    const Node& node = *recording_.steps[last].tap->node;
    if (node.is(syntax::Kind::exit, {"return"})) return {"returned", {last}, "", true};
    Lead lead{"call-ended", {last}, "", true};
    if (const Piece* printed = piece_at(output.find('\n', before) + 1);
        printed->begin < record && printed->step)
      lead.steps.push_back(*printed->step);
    return lead;
  }

  const Subject& subject_;
  const Recording& recording_;
  const Trial& trial_;
  Slicer slicer_;
};

void trace_fault(const Subject& subject, Recorder& recorder, const Fault& fault, Failure& failure) {
  const CasePtr& test = fault.trial.test;
  const auto record = [&](const std::string& input) {
    return recorder.run(subject.feed(input),
                        subject.program().limits(input.size(), {.sanitized = fault.sanitized,
                                                                .yardstick = judge::yardstick_of(*test)}));
  };
  const Recording recording = record(test->input->spell(subject.way.spelling));
  sandbox::Run run = recording.run;
  if (subject.exercise().calls) execute::gather_answer(run, subject.project());
  const Trial trial = trial_of(subject, test, std::move(run), fault.sanitized);
  // A traced program's output is flushed at each step.
  static const text::Pattern abrupt(R"(\b(?:_exit|_Exit|quick_exit)\s*\()");
  const Tap* last = recording.steps.empty() ? nullptr : recording.steps.back().tap;
  if (last != nullptr && trial.run.out.size() > fault.trial.run.out.size() &&
      trial.run.out.starts_with(fault.trial.run.out) && abrupt.is_in(last->tree->text(*last->node))) {
    TraceStep step = worded(recording.steps.back(), {});
    step.decides = true;
    failure.trace = {{{"trace.lost", {{"line", std::to_string(step.line)}}}}, {step}, 0};
    return;
  }
  if (trial.verdict != Verdict::wrong_answer) {
    failure.trace = {{{trial.finished() ? "trace.varies" : "trace.not-followed"}}};
    return;
  }
  const bool has_other = failure.nearest_passing && !subject.is_rebuilt();
  failure.trace =
      Teller(subject, recorder, recording, trial)
          .tell(has_other ? fork_of(recording, record(failure.nearest_passing->input)) : std::nullopt);
  if (trial.fingerprint != fault.trial.fingerprint)
    failure.trace->account.insert(failure.trace->account.begin(), {"trace.other-output"});
  if (const Tap* writer = recording.unflushed; writer != nullptr && !is_complete(trial.answer)) {
    judge::point_at({writer->tree->path, writer->tree->line_of(*writer->node)}, LineEvidence::print, failure);
    failure.location.account.push_back({"place.unflushed"});
  }
}

}  // namespace

void trace_faults(const Subject& subject, const execute::ParsedProject& program,
                  const Examination& examination, std::span<Failure> failures) {
  std::optional<Recorder> recorder;
  for (std::size_t index = 0; index < examination.faults.size(); ++index) {
    const Fault& fault = examination.faults[index];
    if (fault.trial.verdict != Verdict::wrong_answer) continue;
    if (!recorder || subject.is_rebuilt() || recorder->build().options().sanitized != fault.sanitized) {
      recorder.emplace(subject.context().workspace, program,
                       subject.program().build(fault.sanitized).options(),
                       subject.feed(fault.trial.test->input->spell(subject.way.spelling)).sources);
      recorder->build().redirect(subject.file_names().relative);
    }
    if (recorder->works()) trace_fault(subject, *recorder, fault, failures[index]);
  }
}

}  // namespace gabarito::explain::trace
