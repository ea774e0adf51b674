#include "harness/report/trace.hpp"

#include <algorithm>

#include "harness/execute/streams.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

std::string shown(const std::string& bytes) {
  return text::printable(text::to_utf8(text::replace_all(bytes, "\t", " ")));
}

std::string told_of(const TraceStep& step, const Phrasebook& say) {
  std::vector<std::string> effects;
  if (step.outcome) effects.push_back(say(*step.outcome ? "trace.true" : "trace.false"));
  std::vector<std::string> changes;
  changes.reserve(step.changes.size());
  for (const auto& [name, value] : step.changes) changes.push_back(shown(name) + " = " + shown(value));
  if (!changes.empty()) effects.push_back(text::join(changes, ", "));
  if (!step.returned.empty()) effects.push_back(say("trace.returns", {{"value", shown(step.returned)}}));
  if (!step.printed.empty())
    effects.push_back(say("trace.prints", {{"text", shown(execute::in_quotes(step.printed))}}));
  const auto words = [](const std::string& code) { return text::replace_all(code, " ", ""); };
  const bool only_repeats = step.changes.size() == 1 &&
                            words(step.values).ends_with("=" + words(step.changes[0].value)) && !step.outcome;
  const bool is_plain = only_repeats || (!step.returned.empty() && step.values == "return " + step.returned);
  const std::string values = is_plain ? "" : shown(step.values);
  return values + (values.empty() || effects.empty() ? "" : "  →  ") + text::join(effects, "; ");
}

}  // namespace

TraceView trace_view(const Trace& trace, const Phrasebook& say) {
  static const text::Pattern unset(R"((?:\A|[ ({=,])\?(?:\z|[,)}]| [^\w'"]))");
  TraceView view{say.each(trace.account)};
  const bool has_several_files = std::ranges::any_of(
      trace.steps, [&](const TraceStep& step) { return step.file != trace.steps[0].file; });
  bool has_unset = false;
  for (const TraceStep& step : trace.steps) {
    TraceRow row{.place = (has_several_files ? shown(step.file) + ":" : "") + std::to_string(step.line),
                 .code = shown(step.code),
                 .told = told_of(step, say),
                 .call = step.call,
                 .depth = step.depth,
                 .decides = step.decides,
                 .is_lead = trace.lead == view.rows.size(),
                 .is_fork = step.is_fork,
                 .follows_gap = step.follows_gap};
    for (const auto& [name, value] : step.changes) row.changes.push_back({shown(name), shown(value)});
    has_unset =
        has_unset || (step.decides && std::ranges::count(row.told, '?') > std::ranges::count(row.code, '?') &&
                      unset.is_in(row.told));
    if (step.is_fork) view.legend.push_back(say("trace.fork", {{"line", row.place}}));
    view.rows.push_back(std::move(row));
  }
  if (has_unset) view.legend.push_back(say("trace.unset"));
  return view;
}

}  // namespace gabarito::report
