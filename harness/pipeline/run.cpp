#include "harness/pipeline/run.hpp"

#include <algorithm>

#include "harness/process/parallel.hpp"

namespace gabarito::pipeline {
namespace {

constexpr std::size_t block_size = 1000;
constexpr std::size_t enforced_every = 10;
/// Each costs a compiler's run. The first cases of a seed are chosen to cover the most.
constexpr std::size_t rebuilt_cases = 26;
constexpr std::size_t sleeper_cases = 100;
constexpr std::size_t kept_of_failed_output = 16384;

void lighten(Trial& trial) {
  const std::size_t kept = trial.verdict == Verdict::accepted ? 0 : kept_of_failed_output;
  for (std::string* text : {&trial.run.out, &trial.run.err}) {
    if (text->size() > kept) *text = std::string(text->substr(text->size() - kept));
    text->shrink_to_fit();
  }
}

std::vector<std::optional<Trial>> run_block(Subject& subject, const CaseStream& stream, Faults& faults,
                                            std::size_t begin, std::size_t end) {
  const Context& context = subject.context();
  const std::size_t total = case_count(subject);
  std::vector<std::optional<Trial>> trials(end - begin);
  for (std::size_t done = 0; done < trials.size();) {
    const std::size_t start = done;
    done += process::for_each_index(
        trials.size() - start, context.jobs, [&](std::size_t offset, std::size_t worker) {
          std::optional<Trial>& trial = trials[start + offset];
          const CasePtr test = stream.at(begin + start + offset);
          trial = faults.is_masked(*test) ? std::nullopt : std::optional(subject.run(test, {worker}));
          if (context.progress) context.progress(begin + start + offset + 1, total);
          if (trial) lighten(*trial);
          return !trial || !trial->is_costly();
        });
    std::optional<Trial>& last = trials[done - 1];
    if (!last || !last->is_costly()) continue;
    last = faults.pursue(*last);
    if (!faults.can_afford_costly()) trials.resize(done);
  }
  return trials;
}

}  // namespace

CasePtr CaseStream::at(std::size_t index) const {
  const std::vector<std::string> enforced(settings.enforced.begin(), settings.enforced.end());
  const std::size_t round = enforced.empty() ? 0 : index / enforced_every;
  if (enforced.empty() || index % enforced_every != enforced_every - 1)
    return exercise.generate(settings.seed, index - round, readings);
  return exercise.generate(settings.seed, round / enforced.size(), readings,
                           enforced[round % enforced.size()]);
}

std::size_t case_count(const Subject& subject) {
  const std::optional<std::size_t> wanted = subject.settings().cases;
  if (subject.is_rebuilt()) return std::min(wanted.value_or(rebuilt_cases), rebuilt_cases);
  if (wanted) return *wanted;
  if (subject.program().sleeps()) return sleeper_cases;
  const std::size_t cold_cases = subject.project().language.cold_cases;
  return subject.is_warm() || cold_cases == 0 ? default_cases : cold_cases;
}

CaseLog run_cases(Subject& subject, const CaseStream& stream, Faults& faults) {
  subject.program().settle_sleep();
  CaseLog log;
  const std::size_t total = case_count(subject);
  bool failed = false;
  for (std::size_t begin = 0; begin < total && !failed && faults.can_afford_costly(); begin += block_size) {
    std::vector<std::optional<Trial>> block =
        run_block(subject, stream, faults, begin, std::min(total, begin + block_size));
    for (const std::optional<Trial>& trial : block) {
      if (!trial) continue;
      ++log.cases_run;
      if (trial->verdict != Verdict::accepted && !log.first_failing) log.first_failing = log.cases_run;
      failed = failed || !trial->has_right_values();
    }
    const bool first_failed_here = log.first_failing && *log.first_failing > begin;
    if (begin > 0 && !failed && !first_failed_here) {
      log.forgotten_begin = block_size;
      log.forgotten_end = begin + block.size();
      continue;
    }
    for (std::optional<Trial>& trial : block) {
      if (trial) log.trials.push_back(std::move(*trial));
    }
  }
  return log;
}

}  // namespace gabarito::pipeline
