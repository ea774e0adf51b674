#include "harness/search/legal.hpp"

#include <algorithm>

#include "harness/execute/streams.hpp"
#include "harness/judge/describe.hpp"
#include "harness/search/confirm.hpp"
#include "harness/search/encode.hpp"
#include "properties/common/families.hpp"

namespace gabarito::search {

LegalSearch::LegalSearch(judge::Subject& subject, const Instrumented& program, Budget budget, Result& result)
    : subject_(subject),
      program_(program),
      result_(result),
      campaign_(program, subject.exercise().fuzzing->form(subject.way.spelling, result.readings), budget) {
  const std::uint64_t seed = subject.settings().seed;
  for (std::size_t index = 0; index < properties::telling_cases; ++index) {
    if (const auto bytes = bytes_of(*subject.exercise().generate(seed, index, result.readings)->input))
      campaign_.offer(seeds_.emplace_back(*bytes));
  }
  // Mutation seldom changes an input's shape, and a description has many.
  for (std::size_t shape = 0; shape < campaign_.form().size(); ++shape) {
    const auto has_shape = [&](const std::string& bytes) { return bytes[0] == static_cast<char>(shape); };
    if (std::ranges::none_of(seeds_, has_shape)) campaign_.offer(std::string(1, static_cast<char>(shape)));
  }
  for (std::string& bytes : every_record(campaign_.form(), seed)) campaign_.offer(std::move(bytes));
  if (!result.failures.empty()) campaign_.lose_patience();
}

std::optional<std::string> LegalSearch::bytes_of(const Input& input) const {
  return encode(campaign_.form(), input.spell(subject_.way.spelling));
}

CasePtr LegalSearch::case_of(std::string_view text) const {
  const InputPtr input = subject_.exercise().inputs->decode(text, result_.readings);
  return input && input->spell(subject_.way.spelling) == text ? subject_.exercise().answered(input) : nullptr;
}

void LegalSearch::review() {
  campaign_.review([this](const FuzzRun& fuzzed) { return judge(fuzzed); });
}

bool LegalSearch::judge(const FuzzRun& fuzzed) {
  const CasePtr test = case_of(fuzzed.text);
  if (!test) return false;
  ++result_.cases;
  if (!fuzzed.exited()) {
    if (sites_.try_again(fuzzed.report.site) && confirm(test)) sites_.settle(fuzzed.report.site);
    return false;
  }
  sandbox::Run run{.code = fuzzed.report.status, .out = fuzzed.output};
  execute::gather_answer(run, subject_.project());
  const judge::Trial trial = judge::trial_of(subject_, test, std::move(run));
  const auto is_news = [this](Verdict verdict) {
    return verdict != Verdict::accepted && !is_told(result_.failures, {.verdict = verdict});
  };
  // Only the subject's own build is judged, and a warm run of it is the cheapest way to ask.
  if (is_news(trial.verdict) && fruitless_left_ > 0 &&
      is_news(subject_.run(test, {.hurried = true}).verdict)) {
    const std::size_t told = result_.failures.size();
    confirm(test);
    if (result_.failures.size() == told) --fruitless_left_;
  }
  if (const auto& relatives = subject_.exercise().fuzzing->relatives;
      relatives && fuzzed.report.is_trimmed != 0) {
    for (const InputPtr& relative : relatives(*test->input)) {
      if (const auto bytes = bytes_of(*relative)) campaign_.offer(*bytes);
    }
  }
  return trial.has_right_values();
}

bool LegalSearch::confirm(const CasePtr& test) {
  const auto [fails, fault] = confirm_suspect(subject_, test, result_);
  if (!fault) return fails;
  Failure& failure = result_.failures.back();
  if (failure.verdict == Verdict::wrong_answer) point_at_branch(*fault->trial.test->input, failure);
  failure.account.push_back({"fuzz.found-by-search"});
  campaign_.lose_patience();
  if (fault->trial.is_costly()) campaign_.end();
  return true;
}

void LegalSearch::point_at_branch(const Input& input, Failure& failure) {
  const std::optional<std::string> bytes = bytes_of(input);
  if (!bytes) return;
  std::vector<std::string> right = campaign_.kept();
  right.insert(right.end(), seeds_.begin(), seeds_.end());
  toolchain::Spot spot = program_.first_spot(campaign_.branches_only_in(*bytes, std::move(right)));
  // The search may have taken the faulty branch before, where it left the answer alone.
  if (spot.line == 0) spot = program_.first_spot(campaign_.branches_only_in(*bytes, seeds_));
  if (spot.line == 0) return;
  failure.account.push_back({"fuzz.lone-branch"});
  judge::point_at(spot, LineEvidence::branch, failure);
}

}  // namespace gabarito::search
