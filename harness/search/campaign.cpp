#include "harness/search/campaign.hpp"

#include <algorithm>
#include <utility>

#include "properties/common/dice.hpp"

namespace gabarito::search {
namespace {

using std::chrono::milliseconds;

/// Rounds grow, so that early findings are judged soon and a long search spends little on starting again.
constexpr std::size_t shortest_round = 1000;
constexpr std::size_t longest_round = 8000;
/// A search ends once this many mutations for each second of its budget have taught it nothing.
constexpr double patience_per_second = 250;
/// One campaign's round must leave the other some time, however slow the program.
constexpr double longest_share = 0.25;

}  // namespace

Campaign::Campaign(const Instrumented& program, properties::Form form, Budget budget)
    : program_(program),
      box_(program.subject().context().workspace, program.view()),
      orders_{.form = std::move(form)},
      budget_(budget),
      deadline_(Clock::now() + milliseconds(static_cast<std::int64_t>(budget.seconds * 1000))),
      patience_(std::max(shortest_round, static_cast<std::size_t>(budget.seconds * patience_per_second))) {
  // Where a stand-in for the input ends up shows how this program is fed.
  const std::string stand_in = "(input)";
  const judge::Subject& subject = program.subject();
  feed_ = subject.feed(stand_in);
  orders_.typed = feed_.stdin_text;
  orders_.plan.input_on_stdin = feed_.stdin_text == stand_in ? 1 : 0;
  orders_.plan.input_as_arguments = std::erase(feed_.arguments, stand_in) > 0 ? 1 : 0;
  for (const process::File& file : feed_.files) orders_.files.push_back(file.path);
  orders_.plan.cpu_ms =
      static_cast<std::uint32_t>(subject.program().limits(0, {.sanitized = true, .hurried = true}).cpu_ms);
}

void Campaign::offer(std::string input) {
  if (input.size() <= fuzz::longest_input && ever_offered_.insert(std::hash<std::string>()(input)).second)
    offered_.push_back(std::move(input));
}

void Campaign::lose_patience() { patience_ = shortest_round; }

bool Campaign::is_over() const {
  const bool has_spent_runs = budget_.runs && mutations_ >= *budget_.runs && offered_.empty();
  return ended_ || (rounds_ > 0 && (has_spent_runs || is_exhausted() || Clock::now() >= deadline_));
}

sandbox::Run Campaign::run(std::vector<std::string> inputs, std::size_t replayed, std::size_t mutations,
                           milliseconds time) {
  const judge::Subject& subject = program_.subject();
  orders_.inputs = std::move(inputs);
  fuzz::Plan& plan = orders_.plan;
  plan.replayed = static_cast<std::uint32_t>(replayed);
  plan.mutations = static_cast<std::uint32_t>(mutations);
  plan.total_ms = static_cast<std::uint32_t>(std::max<std::int64_t>(time.count(), 1));
  plan.mutating_ms = static_cast<std::uint32_t>(budget_.seconds * longest_share * 1000);
  const auto seed = static_cast<std::uint32_t>(properties::Dice(subject.settings().seed, rounds_).next());
  sandbox::Job job = program_.job(box_.program_path(), seed, feed_);
  job.input = write_orders(orders_);
  job.limits = subject.program().limits(0, {.sanitized = true});
  job.limits.cpu_ms += plan.total_ms + plan.cpu_ms;
  job.limits.idle_ms += plan.total_ms + 5 * std::int64_t{plan.cpu_ms};
  job.limits.memory_bytes += 256 * sandbox::mebibyte;
  job.limits.output_bytes = 32 * sandbox::mebibyte;
  return box_.run(job);
}

void Campaign::advance() {
  // Of two inputs that do the same, the shorter comes first and is the one to be kept.
  std::ranges::stable_sort(kept_, {}, &std::string::size);
  std::vector<std::string> inputs = kept_;
  inputs.insert(inputs.end(), offered_.begin(), offered_.end());
  const std::size_t listed = inputs.size();
  std::size_t mutations = rounds_ == 0 ? 0 : std::clamp(mutations_ / 2, shortest_round, longest_round);
  if (budget_.runs) mutations = std::min(mutations, *budget_.runs - std::min(mutations_, *budget_.runs));
  const sandbox::Run ran = run(std::move(inputs), kept_.size(), mutations,
                               std::chrono::duration_cast<milliseconds>(deadline_ - Clock::now()));
  latest_ = read_runs(ran.out);
  if (latest_.empty()) {
    ended_ = true;
    if (rounds_ == 0) breakdown_ = ran.err;
  }
  offered_.clear();
  // A round that got nowhere counts too, so that a program which keeps ending them cannot hold the search.
  mutations_ +=
      std::min(mutations, std::max(latest_.size() - std::min(latest_.size(), listed), mutations / 10));
  ++rounds_;
}

void Campaign::review(const std::function<bool(const FuzzRun&)>& judge) {
  const std::vector<FuzzRun> runs = std::exchange(latest_, {});
  const std::size_t replayed = std::min(kept_.size(), runs.size());
  std::vector<std::string> still_kept;
  for (std::size_t index = 0; index < kept_.size(); ++index) {
    if (index >= replayed || runs[index].report.is_novel != 0) still_kept.push_back(std::move(kept_[index]));
  }
  kept_ = std::move(still_kept);
  for (std::size_t index = replayed; index < runs.size(); ++index) {
    if (!judge(runs[index]) || runs[index].report.is_novel == 0) continue;
    kept_.push_back(runs[index].input);
    learned_at_ = mutations_;
  }
}

std::vector<std::uint32_t> Campaign::branches_only_in(const std::string& input,
                                                      std::vector<std::string> others) {
  others.push_back(input);
  const std::size_t count = others.size();
  const std::vector<FuzzRun> runs = read_runs(run(std::move(others), count, 0, std::chrono::seconds(10)).out);
  return runs.size() == count ? runs.back().new_branches : std::vector<std::uint32_t>();
}

}  // namespace gabarito::search
