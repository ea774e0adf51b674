#include "harness/search/legal.hpp"

#include "harness/pipeline/describe.hpp"
#include "harness/search/encode.hpp"
#include "harness/text/strings.hpp"
#include "properties/common/families.hpp"

namespace gabarito::search {
namespace {

using pipeline::Fault;
using pipeline::Trial;

std::optional<Fault> smallest_fault(pipeline::Subject& subject, const Trial& trial, bool sanitized) {
  pipeline::Faults faults(subject);
  try {
    faults.pursue(trial, sanitized);
  } catch (const pipeline::WarmMisled&) {
    subject.stay_cold();
    return smallest_fault(subject, trial, sanitized);
  }
  return faults.found().empty() ? std::nullopt : std::optional(faults.found().front());
}

}  // namespace

LegalSearch::LegalSearch(pipeline::Subject& subject, const Instrumented& program, Budget budget,
                         Result& result)
    : subject_(subject),
      program_(program),
      result_(result),
      campaign_(program, subject.exercise().form(subject.way.spelling, result.readings), budget) {
  const std::uint64_t seed = subject.settings().seed;
  for (std::size_t index = 0; index < properties::telling_cases; ++index) {
    if (const auto bytes = bytes_of(*subject.exercise().generate(seed, index, result.readings)))
      campaign_.offer(seeds_.emplace_back(*bytes));
  }
  for (std::string& bytes : every_record(campaign_.form(), seed)) campaign_.offer(std::move(bytes));
  if (!result.failures.empty()) campaign_.lose_patience();
}

std::optional<std::string> LegalSearch::bytes_of(const Case& input) const {
  return encode(campaign_.form(), input.spell(subject_.way.spelling));
}

CasePtr LegalSearch::case_of(std::string_view text) const {
  const CasePtr input = subject_.exercise().decode(text, result_.readings);
  return input && input->spell(subject_.way.spelling) == text ? input : nullptr;
}

void LegalSearch::review() {
  campaign_.review([this](const Sighting& sighting) { return judge(sighting); });
}

bool LegalSearch::judge(const Sighting& sighting) {
  const CasePtr input = case_of(sighting.text);
  if (!input) return false;
  ++result_.cases;
  if (!sighting.exited()) {
    if (sites_.try_again(sighting.report.site) && confirm(input)) sites_.settle(sighting.report.site);
    return false;
  }
  const Trial trial = pipeline::judge(input, {.code = sighting.report.status, .out = sighting.output},
                                      {subject_.project(), subject_.settings().output, subject_.habit});
  const auto is_news = [this](Verdict verdict) {
    return verdict != Verdict::accepted && !is_told(result_.failures, {.verdict = verdict});
  };
  // Only the subject's own build is judged, and a warm run of it is the cheapest way to ask.
  if (is_news(trial.verdict) && fruitless_left_ > 0 &&
      is_news(subject_.run(input, {.hurried = true}).verdict)) {
    const std::size_t told = result_.failures.size();
    confirm(input);
    if (result_.failures.size() == told) --fruitless_left_;
  }
  if (sighting.report.is_trimmed != 0) {
    for (const CasePtr& relative : input->relatives()) {
      if (const auto bytes = bytes_of(*relative)) campaign_.offer(*bytes);
    }
  }
  return trial.has_right_values();
}

bool LegalSearch::confirm(const CasePtr& input) {
  const Trial plain = subject_.run(input, {.cold = true});
  Fault whole{.trial = plain, .rule = ""};
  if (!plain.is_costly() && subject_.has_sanitizers()) {
    Trial checked = subject_.run(input, {.sanitized = true, .cold = true});
    if (checked.verdict == Verdict::crash)
      whole = {.trial = std::move(checked), .rule = "", .sanitized = true};
  }
  if (whole.trial.verdict == Verdict::accepted) return false;
  if (is_told(result_.failures, pipeline::describe(subject_, whole))) return true;

  std::optional<Fault> fault = smallest_fault(subject_, whole.trial, whole.sanitized);
  if (!fault) return false;
  // Shrinking may slip to a crash in another place.
  if (is_told(result_.failures, pipeline::describe(subject_, *fault))) fault->trial = whole.trial;
  // As in a check, a memory error with the right output costs one deduction, and not a rule.
  if (fault->sanitized && subject_.run(fault->trial.input, {.cold = true}).has_right_values())
    fault->rule.clear();
  Failure failure = pipeline::describe(subject_, *fault);
  if (failure.verdict == Verdict::wrong_answer) point_at_branch(*fault->trial.input, failure);
  failure.account.push_back({"fuzz.found-by-search"});
  result_.failures.push_back(std::move(failure));
  if (!result_.first_failing_case) result_.first_failing_case = result_.cases;
  campaign_.lose_patience();
  if (fault->trial.is_costly()) campaign_.end();
  return true;
}

void LegalSearch::point_at_branch(const Case& input, Failure& failure) {
  const std::optional<std::string> bytes = bytes_of(input);
  if (!bytes) return;
  std::vector<std::string> right = campaign_.kept();
  right.insert(right.end(), seeds_.begin(), seeds_.end());
  toolchain::Spot spot = program_.first_spot(campaign_.branches_only_in(*bytes, std::move(right)));
  // The search may have taken the faulty branch before, where it left the answer alone.
  if (spot.line == 0) spot = program_.first_spot(campaign_.branches_only_in(*bytes, seeds_));
  if (spot.line == 0) return;
  const std::vector<std::string> lines = text::split(subject_.project().file(spot.file).content, '\n');
  if (static_cast<std::size_t>(spot.line) > lines.size()) return;
  failure.file = spot.file;
  failure.line = spot.line;
  const std::string code(text::trim(lines[static_cast<std::size_t>(spot.line - 1)]).substr(0, 160));
  failure.account.push_back({"fuzz.lone-branch"});
  failure.account.push_back(
      {"account.place", {{"file", spot.file}, {"line", std::to_string(spot.line)}, {"code", code}}});
}

}  // namespace gabarito::search
