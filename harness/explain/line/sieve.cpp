#include "harness/explain/line/sieve.hpp"

#include <algorithm>

#include "harness/process/parallel.hpp"

namespace gabarito::explain::line {
namespace {

constexpr std::int64_t compiled_runs = 30'000;
constexpr std::int64_t script_runs = 14'000;
constexpr std::size_t fresh_cases = 200;
constexpr std::uint64_t fresh_seed = 0x6c696e65;
/// The cases among which the most telling are looked for.
constexpr std::size_t first_cases = 24;
/// With so few runs left in a round, another job's start costs more than they do.
constexpr std::size_t least_round = 48;
constexpr std::size_t longest_remembered_output = 4096;

void sort_by_size(std::vector<CasePtr>& cases) {
  std::vector<std::pair<std::size_t, CasePtr>> sized;
  sized.reserve(cases.size());
  for (CasePtr& test : cases) sized.emplace_back(test->input->size(), std::move(test));
  std::ranges::stable_sort(sized, {}, [](const auto& entry) { return entry.first; });
  std::ranges::transform(sized, cases.begin(), [](auto& entry) { return std::move(entry.second); });
}

/// Where the `turn`th of a list is taken from: the small ones are cheap, and the spread ones differ most.
std::size_t spread(std::size_t turn, std::size_t size) {
  constexpr std::size_t stride = 7919;
  const std::size_t range = turn < first_cases / 4 ? (size + 2) / 3 : size;
  return turn * stride % range;
}

}  // namespace

Sieve::Sieve(const Editable& program, const Examination& examination)
    : program_(program),
      readings_(examination.readings),
      runs_left_(program.is_woven() ? compiled_runs : script_runs) {
  needs_form_ = std::ranges::all_of(
      examination.faults, [](const Fault& fault) { return fault.trial.verdict == Verdict::wrong_format; });
  for (const std::vector<Trial>* trials : {&examination.proofs, &examination.cases}) {
    for (const Trial& trial : *trials) {
      (passes(trial) ? passing_ : failing_).push_back(trial.test);
      if (trial.is_costly()) hangs_.insert(trial.test);
      if (trial.verdict == Verdict::accepted) accepted_.insert(trial.test);
    }
  }
  needs_sanitizers_ = failing_.empty() && std::ranges::any_of(examination.faults, &Fault::sanitized);
  sort_by_size(failing_);
  sort_by_size(passing_);
  std::ptrdiff_t led = 0;
  for (const Fault& fault : examination.faults) {
    if (fault.trial.is_costly()) hangs_.insert(fault.trial.test);
    if (!passes(fault.trial) && (needs_sanitizers_ || !fault.is_latent || fault.trial.crashed_late))
      failing_.insert(failing_.begin() + led++, fault.trial.test);
  }
}

bool Sieve::passes(const Trial& trial) const {
  return trial.verdict == Verdict::accepted ||
         (trial.verdict == Verdict::wrong_format && !needs_form_ && !accepted_.contains(trial.test));
}

bool Sieve::passes(const CasePtr& test, sandbox::Run run) {
  if (run.ending != sandbox::Ending::exited) return false;
  if (run.out.size() > longest_remembered_output)
    return passes(trial_of(program_.subject, test, std::move(run)));
  const auto [known, is_new] = judged_.try_emplace({test.get(), run.code, run.out});
  if (is_new) known->second = passes(trial_of(program_.subject, test, std::move(run)));
  return known->second;
}

std::int64_t Sieve::steps_for(const Case& test) const {
  constexpr std::int64_t slack = 8;
  constexpr std::int64_t least_steps = 3000;
  constexpr std::int64_t steps_per_byte = 40;
  const auto own = own_steps_.find(&test);
  if (own == own_steps_.end()) return 0;
  const auto bytes = static_cast<std::int64_t>(test.input->spell(0).size() + test.expected.text.size());
  return (least_steps + steps_per_byte * bytes) / (program_.is_woven() ? 1 : 3) + slack * own->second;
}

std::vector<CasePtr> Sieve::mixture(std::size_t count) const {
  std::vector<CasePtr> cases;
  for (std::size_t turn = 0; turn < count; ++turn) {
    const std::vector<CasePtr>& from = turn % 2 == 0 || passing_.empty() ? failing_ : passing_;
    const CasePtr& test = from[spread(passing_.empty() ? turn : turn / 2, from.size())];
    if (std::ranges::find(cases, test) == cases.end()) cases.push_back(test);
  }
  return cases;
}

bool Sieve::calibrate(Variants& variants) {
  constexpr std::int64_t patience = 200'000;
  const Patch nothing;
  std::vector<Variants::Go> goes;
  for (const CasePtr& test : mixture(screening_cases))
    goes.push_back({test, &nothing, patience / (program_.is_woven() ? 1 : 20)});
  std::vector<execute::BatchRun> replies = variants.run(goes, cpu_ms_left_);
  for (std::size_t index = 0; index < goes.size(); ++index) {
    const bool ended = replies[index].run.ending != sandbox::Ending::out_of_time;
    if (ended || hangs_.contains(goes[index].test))
      own_steps_[goes[index].test.get()] = ended ? replies[index].steps : 0;
  }
  return !passes(goes.front().test, std::move(replies.front().run));
}

std::vector<std::vector<bool>> Sieve::try_all(Variants& variants, const std::vector<Patch>& patches,
                                              const std::vector<CasePtr>& cases) {
  // A program that crashes or hangs says little of the steps that a right one needs. Few runs can afford
  // many.
  const auto runs = static_cast<std::int64_t>(patches.size() * cases.size());
  const std::int64_t lenience = std::max<std::int64_t>(1, (program_.is_woven() ? 4000 : 200) / (runs + 1));
  std::vector<std::int64_t> steps(cases.size());
  std::ranges::transform(cases, steps.begin(),
                         [&](const CasePtr& test) { return lenience * steps_for(*test); });
  std::vector<Variants::Go> goes;
  for (const Patch& patch : patches) {
    for (std::size_t index = 0; index < cases.size(); ++index)
      goes.push_back({cases[index], &patch, steps[index]});
  }
  runs_left_ -= static_cast<std::int64_t>(goes.size());
  std::vector<execute::BatchRun> replies = variants.run(goes, cpu_ms_left_);
  std::vector<std::vector<bool>> passed(patches.size());
  for (std::size_t index = 0; index < goes.size(); ++index)
    passed[index / cases.size()].push_back(passes(goes[index].test, std::move(replies[index].run)));
  return passed;
}

void Sieve::put_telling_first(Variants& variants, const std::vector<Patch>& patches,
                              std::vector<CasePtr>& cases) {
  constexpr std::size_t sample_size = 8;
  std::vector<Patch> sample;
  sample.reserve(sample_size);
  for (std::size_t index = 0; index < sample_size; ++index)
    sample.push_back(patches[index * patches.size() / sample_size]);
  const std::vector<CasePtr> tried(cases.begin() + 1,
                                   cases.begin() + std::min<std::ptrdiff_t>(first_cases, std::ssize(cases)));
  std::map<CasePtr, int> counts;
  for (const std::vector<bool>& passed : try_all(variants, sample, tried)) {
    for (std::size_t index = 0; index < tried.size(); ++index) counts[tried[index]] += passed[index] ? 1 : 0;
  }
  std::ranges::stable_sort(cases.begin() + 1, cases.begin() + 1 + std::ssize(tried), {},
                           [&](const CasePtr& test) { return counts[test]; });
}

std::vector<Patch> Sieve::keep(Variants& variants, std::vector<Patch> patches, std::vector<CasePtr> cases) {
  for (std::size_t done = 0; done < cases.size() && !patches.empty();) {
    if (is_spent()) return {};
    if (done == 1 && patches.size() > 2 * least_round) put_telling_first(variants, patches, cases);
    const std::size_t count =
        std::min(cases.size() - done, done == 0 ? 1 : std::max(done, least_round / patches.size()));
    const auto start = cases.begin() + static_cast<std::ptrdiff_t>(done);
    const auto passed = try_all(variants, patches, {start, start + static_cast<std::ptrdiff_t>(count)});
    std::vector<Patch> left;
    for (std::size_t index = 0; index < patches.size(); ++index) {
      if (std::ranges::count(passed[index], false) == 0) left.push_back(std::move(patches[index]));
    }
    patches = std::move(left);
    done += count;
  }
  return patches;
}

bool Sieve::holds(Variants& variants, const Patch& patch, bool is_rival) {
  constexpr std::size_t first_round = 100;
  const Subject& subject = program_.subject;
  if (fresh_.empty()) {
    const CaseStream stream{subject.exercise(), subject.settings(), readings_,
                            subject.settings().seed ^ fresh_seed};
    fresh_.resize(subject.exercise().affordable(fresh_cases));
    process::for_each_index(fresh_.size(), subject.context().jobs, [&](std::size_t index, std::size_t) {
      fresh_[index] = stream.at(index);
      return true;
    });
  }
  std::vector<CasePtr> all = fresh_;
  all.insert(all.end(), failing_.begin(), failing_.end());
  all.insert(all.end(), passing_.begin(), passing_.end());
  if (is_rival) all.resize(std::min(all.size(), 2 * fresh_cases));
  const auto middle = all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), first_round));
  for (const std::vector<CasePtr>& cases :
       {std::vector(all.begin(), middle), std::vector(middle, all.end())}) {
    const std::vector<bool> passed = try_all(variants, {patch}, cases).front();
    const auto failed = std::find(passed.begin(), passed.end(), false);
    if (failed == passed.end()) continue;
    traps_.push_back(cases[static_cast<std::size_t>(failed - passed.begin())]);
    return false;
  }
  return true;
}

}  // namespace gabarito::explain::line
