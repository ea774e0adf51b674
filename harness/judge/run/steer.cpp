#include "harness/judge/run/steer.hpp"

#include <algorithm>

#include "harness/process/parallel.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::judge {
namespace {

constexpr std::size_t longest_traced = 8000;
/// A branch is rare if no more than one input in so many reaches it, until so many have been found for it.
constexpr std::size_t rarity = 50;
constexpr std::size_t enough_for_a_branch = 40;
constexpr std::size_t kept_for_a_branch = 6;
/// What a run is charged that does not tell its branches.
constexpr std::size_t broken_cost = 60'000;

/// For each case that may be steered: its share of the runs' cost, and of the inputs that are tried.
constexpr std::size_t cost_a_case = 3000;
constexpr std::size_t tries_a_case = 4;
constexpr std::size_t batch_size = 24;
/// It is coprime to the usual numbers of cases, so that every kind is studied early.
constexpr std::size_t study_stride = 383;

}  // namespace

Steering::Steering(Subject& subject, Mutator mutator, std::uint64_t seed)
    : subject_(subject), mutator_(std::move(mutator)), dice_(seed) {
  std::optional<toolchain::Project> project = execute::with_tracer(subject.project());
  if (!project || subject.is_rebuilt()) return;
  const Settings& settings = subject.settings();
  traced_.emplace(subject.context().workspace, std::move(*project),
                  execute::ProgramOptions{.time_limit = settings.time_limit,
                                          .memory_mib = settings.memory_mib,
                                          .jobs = subject.context().jobs});
  if (works()) traced_->build().redirect(subject.file_names().relative);
}

bool Steering::is_rare(const Branch& branch) const {
  return branch.studied <= std::max<std::size_t>(1, studied_ / rarity) && branch.found < enough_for_a_branch;
}

std::vector<std::optional<execute::Branches>> Steering::trace(const std::vector<InputPtr>& inputs) {
  std::vector<std::optional<execute::Branches>> all(inputs.size());
  std::atomic<bool> has_hung = false;
  const auto run_one = [&](std::size_t index, std::size_t worker) {
    const sandbox::Run run =
        traced_->run(subject_.feed(inputs[index]->spell(subject_.way.spelling)),
                     {.worker = worker, .cold = subject_.way.channel == Channel::arguments});
    all[index] = execute::branches_in(run.out);
    if (!run.ended_itself()) has_hung = true;
    return run.ended_itself();
  };
  all.resize(process::for_each_index(inputs.size(), subject_.context().jobs, run_one));
  if (has_hung) cost_ += static_cast<std::size_t>(subject_.settings().time_limit * 1e6);
  return all;
}

Steering::Found Steering::learn(const InputPtr& input, const std::optional<execute::Branches>& branches,
                                bool is_studied) {
  cost_ += branches ? branches->cost : broken_cost;
  Found found{input, !branches, false};
  if (!branches) return found;
  studied_ += is_studied ? 1U : 0U;
  for (const auto& [step, digits] : branches->taken) {
    Branch& branch = branches_[step];
    const std::uint32_t bit = 1U << std::min(digits, 8);
    found.is_new = found.is_new || (branch.times & bit) == 0;
    found.is_rare = found.is_rare || is_rare(branch);
    branch.times |= bit;
    ++(is_studied ? branch.studied : branch.found);
    if (branch.inputs.size() < kept_for_a_branch) branch.inputs.push_back(input);
  }
  if (found.is_new) corpus_.push_back(input);
  return found;
}

void Steering::study(const std::vector<InputPtr>& inputs) {
  std::vector<InputPtr> fresh;
  for (const InputPtr& input : inputs) {
    if (input->size() <= longest_traced && seen_.insert(std::hash<std::string>()(input->spell(0))).second)
      fresh.push_back(input);
  }
  for (std::size_t index = 0; const auto& branches : trace(fresh)) learn(fresh[index++], branches, true);
}

std::vector<Steering::Found> Steering::explore(std::size_t count) {
  // Branches that the same inputs reach lie on one way, and take one turn.
  std::set<std::vector<InputPtr>> ways;
  std::vector<const Branch*> rare;
  for (const auto& [step, branch] : branches_) {
    if (is_rare(branch) && ways.insert(branch.inputs).second) rare.push_back(&branch);
  }
  std::ranges::stable_sort(rare, {}, [](const Branch* branch) { return branch->studied + branch->found; });
  std::vector<std::pair<InputPtr, std::uint64_t>> parents;
  for (std::size_t turn = 0; turn < count && !corpus_.empty(); ++turn) {
    const bool is_aimed = !rare.empty() && !dice_.one_in(4);
    const std::size_t place = std::min(dice_.below(rare.size()), dice_.below(rare.size()));
    const InputPtr parent = dice_.pick(is_aimed ? rare[place]->inputs : corpus_);
    parents.emplace_back(parent, dice_.next());
  }
  std::vector<InputPtr> inputs(parents.size());
  process::for_each_index(parents.size(), subject_.context().jobs, [&](std::size_t index, std::size_t) {
    inputs[index] = mutator_(*parents[index].first, parents[index].second);
    return true;
  });
  std::vector<InputPtr> fresh;
  for (const InputPtr& input : inputs) {
    if (input && input->size() <= longest_traced &&
        seen_.insert(std::hash<std::string>()(input->spell(0))).second)
      fresh.push_back(input);
  }
  std::vector<Found> found;
  for (const auto& branches : trace(fresh)) found.push_back(learn(fresh[found.size()], branches, false));
  return found;
}

std::vector<CasePtr> steered_cases(Subject& subject, const std::vector<CasePtr>& passed, std::uint64_t seed,
                                   std::size_t most) {
  const Exercise& exercise = subject.exercise();
  if (!exercise.mutator_for || passed.empty()) return {};
  process::Stage stage("steering");
  Steering steering(subject, exercise.mutator_for(subject.project()), seed);
  if (!steering.works()) return {};
  const std::size_t allowed = most * cost_a_case;
  for (std::size_t next = 0; next < passed.size() && 3 * steering.cost() < allowed;) {
    std::vector<InputPtr> inputs;
    for (; next < passed.size() && inputs.size() < batch_size; ++next)
      inputs.push_back(passed[next * study_stride % passed.size()]->input);
    steering.study(inputs);
    stage.advance(inputs.size());
  }
  std::unordered_set<std::size_t> known;
  for (const CasePtr& test : passed) known.insert(std::hash<std::string>()(test->input->spell(0)));
  std::vector<CasePtr> cases;
  std::size_t asked = 0;
  const std::size_t affordable = exercise.affordable(most);
  for (std::size_t tried = 0; tried < most * tries_a_case && steering.cost() < allowed && asked < affordable;
       tried += batch_size) {
    stage.advance(batch_size);
    for (const Steering::Found& found : steering.explore(batch_size)) {
      if (!found.is_rare || known.contains(std::hash<std::string>()(found.input->spell(0))) ||
          asked++ >= affordable)
        continue;
      if (CasePtr test = exercise.answered(found.input)) cases.push_back(std::move(test));
    }
  }
  return cases;
}

}  // namespace gabarito::judge
