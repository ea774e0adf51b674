#include "harness/judge/rules/unforeseen.hpp"

#include <algorithm>

#include "harness/text/digest.hpp"

namespace gabarito::judge {
namespace {

constexpr std::size_t fresh_tests_a_rule = 8;

std::optional<Message> try_fresh_cases(Batches& batches, const CaseStream& own) {
  const Subject& subject = batches.subject();
  const std::size_t most = subject.is_rebuilt() ? 2 : is_slow_to_run(subject) ? 10 : 40;
  const std::size_t count =
      subject.exercise().affordable(std::clamp<std::size_t>(case_count(subject), 2, most));
  std::size_t ran = 0;
  std::size_t failed = 0;
  for (const std::optional<Trial>& trial :
       batches.run(count, [&](std::size_t index) { return own.at(index); }, until_costly(2))) {
    ran += trial ? 1U : 0U;
    failed += trial && !trial->has_right_values() ? 1U : 0U;
  }
  if (failed == 0) return std::nullopt;
  return Message{2 * failed > count ? "note.memorised" : "note.unforeseen",
                 {{"failed", std::to_string(failed)}, {"count", std::to_string(ran)}}};
}

std::optional<Message> try_fresh_tests(Batches& batches, const CaseStream& own, const score::Counts& known) {
  if (std::ranges::none_of(known, [](const auto& entry) { return entry.second.passed > 0; }))
    return std::nullopt;
  const score::Counts fresh = own.exercise.proofs ? fresh_proof_counts(batches, own, fresh_tests_a_rule)
                                                  : run_tests(batches, own, fresh_tests_a_rule).counts;
  if (!score::looks_memorised(known, fresh)) return std::nullopt;
  return Message{"note.fresh-tests"};
}

}  // namespace

std::uint64_t own_seed_of(const Subject& subject) {
  std::string words = std::to_string(subject.settings().seed);
  for (const process::File& file : subject.project().files) {
    std::ranges::copy_if(file.content, std::back_inserter(words), [](char c) {
      return std::string_view(" \t\r\n").find(c) == std::string_view::npos;
    });
  }
  // Odd, so that it is never the seed of the public proofs.
  return std::stoull(text::sha256(words).substr(0, 16), nullptr, 16) | 1U;
}

std::optional<Message> try_unforeseen_cases(Batches& batches, const CaseStream& stream,
                                            const ProofLog& proofs, const TestLog& tests,
                                            const CaseLog& log) {
  CaseStream own = stream;
  own.own_seed = own_seed_of(batches.subject());
  const bool passes_all =
      std::ranges::all_of(log.trials, &Trial::has_right_values) &&
      std::ranges::all_of(tests.trials, &Trial::has_right_values) &&
      std::ranges::all_of(proofs.trials, [](const auto& entry) { return entry.second.has_right_values(); });
  if (passes_all) return try_fresh_cases(batches, own);
  return try_fresh_tests(batches, own, stream.exercise.proofs ? proof_counts(proofs) : tests.counts);
}

}  // namespace gabarito::judge
