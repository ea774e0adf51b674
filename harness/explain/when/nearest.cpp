#include "harness/explain/when/nearest.hpp"

#include <algorithm>

#include "harness/text/diff.hpp"

namespace gabarito::explain::when {
namespace {

constexpr std::size_t most_neighbours_run = 24;
/// So that some runs are left for inputs that take more changes.
constexpr std::size_t most_run_at_one_distance = 10;
/// Inputs that differ in more, and in over a quarter of their values, are not worth comparing.
constexpr std::size_t few_changes = 4;
constexpr std::size_t most_cases_compared = 60;
constexpr std::size_t turns_tried_in_order = 12;

text::Tokens visible_tokens(const std::string& written) {
  text::Tokens tokens = text::tokens_of(written);
  std::erase_if(tokens, text::is_blank_token);
  // An input that is written without spaces has a value in each character.
  constexpr std::size_t long_word = 40;
  if (tokens.size() != 1 || written.size() < long_word) return tokens;
  tokens.clear();
  for (const char character : written) tokens.emplace_back(1, character);
  return tokens;
}

/// The values that must change, and then the bytes between the first difference and the last.
using Distance = std::pair<std::size_t, std::size_t>;

Distance distance_between(const std::string& one, const std::string& other) {
  const auto start = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
  const auto end = static_cast<std::size_t>(
      std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin());
  const std::size_t same = std::min({start + end, one.size(), other.size()});
  // A value comes and goes with its space, so spaces count only where they outnumber the values.
  const auto spaces =
      static_cast<std::size_t>(std::abs(std::ranges::count(one, ' ') - std::ranges::count(other, ' ')));
  const std::size_t values = text::unmatched(visible_tokens(one), visible_tokens(other)).changes();
  return {std::max({std::size_t{1}, values, spaces}), std::max(one.size(), other.size()) - same};
}

/// The cases that passed and are closest in length, since the others cannot be near.
std::vector<InputPtr> passing_alike(const Runs& runs, std::size_t size) {
  std::vector<InputPtr> inputs;
  for (const Seen& seen : runs.seen()) {
    if (seen.is_right && seen.test->input->size() <= 2 * size + 4 * few_changes)
      inputs.push_back(seen.test->input);
  }
  std::ranges::stable_sort(inputs, {}, [&](const InputPtr& input) {
    return std::max(size, input->size()) - std::min(size, input->size());
  });
  inputs.resize(std::min(inputs.size(), most_cases_compared));
  return inputs;
}

}  // namespace

CasePtr nearest_passing(Runs& runs) {
  const Input& own = *runs.seen()[0].test->input;
  const std::string written = own.spell(0);
  const std::size_t most_changes = std::max(few_changes, visible_tokens(written).size() / 4);
  std::vector<std::pair<Distance, InputPtr>> candidates;
  for (const std::vector<InputPtr>& inputs : {runs.neighbours(own), passing_alike(runs, own.size())}) {
    for (const InputPtr& input : inputs) {
      const Distance distance = distance_between(written, input->spell(0));
      if (distance.first <= most_changes) candidates.emplace_back(distance, input);
    }
  }
  std::ranges::stable_sort(candidates, {}, [](const auto& candidate) { return candidate.first; });
  // The condition's runs need most of the few hangs that can be waited for.
  std::size_t failures_left = runs.is_costly() ? 1 : most_neighbours_run;
  std::map<std::size_t, std::size_t> runs_by_changes;
  for (const auto& [distance, input] : candidates) {
    const Seen* seen = runs.find(*input);
    if (seen == nullptr && failures_left > 0 &&
        ++runs_by_changes[distance.first] <= most_run_at_one_distance) {
      seen = runs.run(input);
      --failures_left;
    }
    if (seen != nullptr && seen->is_right) return seen->test;
  }
  return nullptr;
}

std::size_t deciding_turn(Runs& runs) {
  const Input& own = *runs.seen()[0].test->input;
  const auto sign_after = [&](std::size_t turns) {
    const InputPtr start = runs.exercise().first_turns(own, turns);
    if (!start) return Sign::fails;
    const Seen* seen = runs.run(start);
    if (seen == nullptr) return Sign::unclear;
    return seen->sign == Sign::passes && !seen->is_right ? Sign::unclear : seen->sign;
  };
  std::size_t right = 0;
  std::size_t wrong = 0;
  while (wrong == 0 || wrong - right > 1) {
    const std::size_t turns = wrong != 0                     ? (right + wrong) / 2
                              : right < turns_tried_in_order ? right + 1
                                                             : 2 * right;
    const Sign sign = sign_after(turns);
    if (sign == Sign::unclear) return 0;
    (sign == Sign::passes ? right : wrong) = turns;
  }
  return wrong;
}

}  // namespace gabarito::explain::when
