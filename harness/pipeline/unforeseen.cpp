#include "harness/pipeline/unforeseen.hpp"

#include <algorithm>

#include "harness/text/digest.hpp"

namespace gabarito::pipeline {
namespace {

/// With fewer, a gap between two shares can be chance.
constexpr std::size_t least_compared = 10;

std::size_t unforeseen_count(const Subject& subject) {
  const std::size_t count = subject.is_rebuilt() ? 2 : is_slow_to_run(subject) ? least_compared : 40;
  return subject.exercise().affordable(std::min(count, std::max(case_count(subject), std::size_t{2})));
}

}  // namespace

std::uint64_t seed_from_source(const toolchain::Project& project) {
  std::string words;
  for (const process::File& file : project.files) {
    std::ranges::copy_if(file.content, std::back_inserter(words), [](char c) {
      return std::string_view(" \t\r\n").find(c) == std::string_view::npos;
    });
  }
  // Odd, so that it is never the seed of the public proofs.
  return std::stoull(text::sha256(words).substr(0, 16), nullptr, 16) | 1U;
}

std::optional<Message> try_unforeseen_cases(Batches& batches, const CaseStream& stream,
                                            const ProofLog& proofs, const CaseLog& log) {
  const std::size_t count = unforeseen_count(batches.subject());
  const auto fails = [](const Trial& trial) { return !trial.has_right_values(); };
  const bool passes_all =
      std::ranges::none_of(log.trials, fails) &&
      std::ranges::none_of(proofs.trials, [&](const auto& entry) { return fails(entry.second); });
  const bool passes_most =
      log.trials.size() >= count && count >= least_compared &&
      10 * std::count_if(log.trials.begin(), log.trials.begin() + static_cast<std::ptrdiff_t>(count),
                         fails) <=
          static_cast<std::ptrdiff_t>(count);
  // A program that fails the public cases is scored on those.
  if (!passes_all && !passes_most) return std::nullopt;

  CaseStream own = stream;
  own.own_seed = seed_from_source(batches.subject().project());
  std::size_t ran = 0;
  std::size_t failed = 0;
  for (const std::optional<Trial>& trial :
       batches.run(count, [&](std::size_t index) { return own.at(index); }, until_costly(2))) {
    ran += trial ? 1U : 0U;
    failed += trial && fails(*trial) ? 1U : 0U;
  }
  const bool looks_memorised = 2 * failed > count && (passes_all || 3 * failed >= 2 * count);
  if (!looks_memorised && (!passes_all || failed == 0)) return std::nullopt;
  return Message{looks_memorised ? "note.memorised" : "note.unforeseen",
                 {{"failed", std::to_string(failed)}, {"count", std::to_string(ran)}}};
}

}  // namespace gabarito::pipeline
