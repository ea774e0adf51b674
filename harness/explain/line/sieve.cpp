#include "harness/explain/line/sieve.hpp"

#include <algorithm>
#include <array>

#include "harness/process/parallel.hpp"
#include "harness/text/diff.hpp"

namespace gabarito::explain::line {
namespace {

constexpr std::int64_t compiled_runs = 90'000;
constexpr std::int64_t script_runs = 30'000;
constexpr std::size_t fresh_cases = 200;
constexpr std::uint64_t fresh_seed = 0x6c696e65;
constexpr std::size_t sample_size = 64;
/// So many turns of the sample take only from the smallest third of the cases.
constexpr std::size_t turns_of_small_cases = 6;
/// A case counts as one more run for each so many of its bytes.
constexpr std::size_t bytes_a_run = 4000;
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
  const std::size_t range = turn < turns_of_small_cases ? (size + 2) / 3 : size;
  return turn * stride % range;
}

/// The share of the longer text's tokens that the two have in common at their starts and at their ends.
double closeness(const std::string& printed, const std::string& right) {
  const text::Tokens one = text::tokens_of(exact_form(printed));
  const text::Tokens other = text::tokens_of(exact_form(right));
  const auto start = std::ranges::mismatch(one, other).in1 - one.begin();
  const auto end =
      std::mismatch(one.rbegin(), one.rend() - start, other.rbegin(), other.rend() - start).first -
      one.rbegin();
  return static_cast<double>(start + end) / static_cast<double>(std::max(one.size(), other.size()) + 1);
}

/// After so many cases in all, so many repairs go on that have passed them all, and so many others.
struct Heat {
  std::size_t cases;
  std::size_t flawless;
  std::size_t others;
};
constexpr std::array<Heat, 5> heats{
    {{1, 2000, 80}, {3, 500, 56}, {8, 100, 20}, {22, 24, 6}, {SIZE_MAX, 24, 6}}};
constexpr std::size_t few_repairs = 6;

}  // namespace

Sieve::Sieve(const Subject& subject, const Examination& examination)
    : subject_(subject),
      is_compiled_(!subject.project().language.is_script()),
      readings_(examination.readings),
      runs_left_(is_compiled_ ? compiled_runs : script_runs) {
  const auto is_accepted = [](const Trial& trial) { return trial.verdict == Verdict::accepted; };
  needs_form_ = std::ranges::any_of(examination.cases, is_accepted) ||
                std::ranges::all_of(examination.faults, [](const Fault& fault) {
                  return fault.trial.verdict == Verdict::wrong_format;
                });
  for (const std::vector<Trial>* trials : {&examination.proofs, &examination.cases}) {
    for (const Trial& trial : *trials) {
      (passes(trial) ? passing_ : failing_).push_back(trial.test);
      if (trial.is_costly()) hangs_.insert(trial.test);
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
  const auto add = [&](const CasePtr& test) {
    if (std::ranges::count(sample_, test) == 0) sample_.push_back(test);
  };
  std::for_each(failing_.begin(), failing_.begin() + led, add);
  for (std::size_t turn = 0; turn < sample_size && !failing_.empty(); ++turn) {
    const std::vector<CasePtr>& from = turn % 2 == 0 || passing_.empty() ? failing_ : passing_;
    const CasePtr& test = from[spread(passing_.empty() ? turn : turn / 2, from.size())];
    // Each of many repairs runs on the sample. A large case is left to the few that pass it.
    if (test->input->size() <= least_large_input) add(test);
  }
}

std::int64_t Sieve::runs_for(const Case& test) {
  return 1 + static_cast<std::int64_t>(test.input->size() / bytes_a_run);
}

bool Sieve::passes(const Trial& trial) const {
  return trial.verdict == Verdict::accepted || (trial.verdict == Verdict::wrong_format && !needs_form_);
}

double Sieve::mark_of(const CasePtr& test, sandbox::Run run) {
  constexpr double unfinished = -0.1;
  if (run.ending != sandbox::Ending::exited) return unfinished;
  const auto mark = [&] {
    const Trial trial = trial_of(subject_, test, std::move(run));
    return passes(trial)      ? 1
           : trial.finished() ? closeness(trial.run.out, test->expected.text) / 2
                              : unfinished;
  };
  if (run.out.size() > longest_remembered_output) return mark();
  const auto [known, is_new] = judged_.try_emplace({test.get(), run.code, run.out});
  if (is_new) known->second = mark();
  return known->second;
}

std::int64_t Sieve::steps_for(const Case& test) const {
  constexpr std::int64_t slack = 8;
  constexpr std::int64_t least_steps = 3000;
  constexpr std::int64_t steps_per_byte = 40;
  const auto own = own_steps_.find(&test);
  if (own == own_steps_.end()) return 0;
  const auto bytes = static_cast<std::int64_t>(test.input->spell(0).size() + test.expected.text.size());
  return (least_steps + steps_per_byte * bytes) / (is_compiled_ ? 1 : 3) + slack * own->second;
}

Standing Sieve::measure(Variants& variants) {
  constexpr std::int64_t patience = 200'000;
  std::vector<Variants::Go> goes;
  goes.reserve(sample_.size());
  for (const CasePtr& test : sample_)
    goes.push_back({test, Variants::as_it_is, patience / (is_compiled_ ? 1 : 20)});
  std::vector<execute::BatchRun> replies = variants.run(goes, cpu_ms_left_);
  Standing standing;
  for (std::size_t index = 0; index < goes.size(); ++index) {
    const CasePtr& test = goes[index].test;
    const bool ended = replies[index].run.ending != sandbox::Ending::out_of_time;
    if (ended || hangs_.contains(test)) own_steps_[test.get()] = ended ? replies[index].steps : 0;
    standing[test] = mark_of(test, std::move(replies[index].run));
  }
  return standing;
}

std::vector<std::vector<double>> Sieve::try_all(Variants& variants, const std::vector<std::size_t>& repairs,
                                                const std::vector<CasePtr>& cases) {
  // A program that crashes or hangs says little of the steps that a right one needs. Few runs can afford
  // many.
  std::int64_t runs = 0;
  for (const CasePtr& test : cases) runs += std::ssize(repairs) * runs_for(*test);
  const std::int64_t lenience = std::max<std::int64_t>(1, (is_compiled_ ? 4000 : 200) / (runs + 1));
  std::vector<std::int64_t> steps(cases.size());
  std::ranges::transform(cases, steps.begin(),
                         [&](const CasePtr& test) { return lenience * steps_for(*test); });
  std::vector<Variants::Go> goes;
  for (const std::size_t repair : repairs) {
    for (std::size_t index = 0; index < cases.size(); ++index)
      goes.push_back({cases[index], repair, steps[index]});
  }
  spend(runs);
  std::vector<execute::BatchRun> replies = variants.run(goes, cpu_ms_left_);
  stage_.advance(goes.size());
  std::vector<std::vector<double>> marks(repairs.size());
  for (std::size_t index = 0; index < goes.size(); ++index)
    marks[index / cases.size()].push_back(mark_of(goes[index].test, std::move(replies[index].run)));
  return marks;
}

std::vector<Finalist> Sieve::race(Variants& variants, const CasePtr& lead, const Standing& before) {
  // The cases that now fail and those that pass come in turn, since a repair may mend one and spoil the
  // other.
  std::array<std::vector<CasePtr>, 2> sides;
  for (const CasePtr& test : sample_) {
    if (test == lead || !before.contains(test)) continue;
    std::vector<CasePtr>& side = sides.at(before.at(test) == 1 ? 0 : 1);
    side.insert(std::ranges::count(traps_, test) > 0 ? side.begin() : side.end(), test);
  }
  std::vector<CasePtr> cases{lead};
  for (std::size_t turn = 0; turn < sample_.size(); ++turn) {
    for (const std::vector<CasePtr>& side : sides) {
      if (turn < side.size()) cases.push_back(side[turn]);
    }
  }
  std::vector<Finalist> field;
  for (const std::size_t repair : variants.runnable()) field.push_back({repair});
  auto next = cases.begin();
  for (const Heat& heat : heats) {
    // Starting a job costs more than a few runs do.
    const bool is_last = heat.cases > cases.size() || field.size() <= few_repairs;
    const std::vector<CasePtr> some(
        next, is_last ? cases.end() : cases.begin() + static_cast<std::ptrdiff_t>(heat.cases));
    next += std::ssize(some);
    std::vector<std::size_t> repairs(field.size());
    std::ranges::transform(field, repairs.begin(), &Finalist::repair);
    const std::vector<std::vector<double>> marks = try_all(variants, repairs, some);
    for (std::size_t index = 0; index < field.size(); ++index) {
      for (std::size_t test = 0; test < some.size(); ++test) {
        const double mark = field[index].standing[some[test]] = marks[index][test];
        field[index].gain += mark - before.at(some[test]);
        if (mark > before.at(some[test])) field[index].helped.insert(some[test]);
        field[index].passes_all = field[index].passes_all && mark == 1;
      }
    }
    std::erase_if(field, [](const Finalist& one) { return !one.passes_all && one.gain <= 0; });
    std::ranges::sort(field, {}, [](const Finalist& one) {
      return std::tuple(!one.passes_all, one.passes_all ? 0 : -one.gain, one.repair);
    });
    const auto flawless = static_cast<std::size_t>(std::ranges::count(field, true, &Finalist::passes_all));
    field.resize(std::min(field.size(), flawless + heat.others));
    field.erase(field.begin() + static_cast<std::ptrdiff_t>(std::min(flawless, heat.flawless)),
                field.begin() + static_cast<std::ptrdiff_t>(flawless));
  }
  return field;
}

bool Sieve::holds(Variants& variants, Finalist& finalist, bool is_rival) {
  constexpr std::size_t first_round = 100;
  if (fresh_.empty()) {
    const CaseStream stream{subject_.exercise(), subject_.settings(), readings_,
                            subject_.settings().seed ^ fresh_seed};
    fresh_.resize(subject_.exercise().affordable(fresh_cases));
    process::for_each_index(fresh_.size(), subject_.context().jobs, [&](std::size_t index, std::size_t) {
      if (!stream.is_large(index)) fresh_[index] = stream.at(index);
      return true;
    });
    std::erase(fresh_, nullptr);
  }
  std::vector<CasePtr> all = traps_;
  all.insert(all.end(), fresh_.begin(), fresh_.end());
  all.insert(all.end(), failing_.begin(), failing_.end());
  all.insert(all.end(), passing_.begin(), passing_.end());
  if (is_rival) all.resize(std::min(all.size(), 2 * fresh_cases));
  const auto middle = all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), first_round));
  for (const std::vector<CasePtr>& cases :
       {std::vector(all.begin(), middle), std::vector(middle, all.end())}) {
    const std::vector<double> marks = try_all(variants, {finalist.repair}, cases).front();
    const auto failed = std::ranges::find_if(marks, [](double mark) { return mark < 1; });
    if (failed == marks.end()) continue;
    const CasePtr& trap = cases[static_cast<std::size_t>(failed - marks.begin())];
    finalist.standing[trap] = *failed;
    if (std::ranges::count(sample_, trap) > 0) return false;
    traps_.push_back(trap);
    sample_.push_back(trap);
    return false;
  }
  return true;
}

}  // namespace gabarito::explain::line
