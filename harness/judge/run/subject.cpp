#include "harness/judge/run/subject.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "harness/judge/run/inspect.hpp"
#include "harness/text/digest.hpp"

namespace gabarito::judge {
namespace {

execute::ProgramOptions program_options(const Context& context) {
  const Settings& settings = context.settings;
  return {settings.time_limit, settings.memory_mib, settings.sanitize,
          settings.warm,       context.jobs,        context.budget};
}

/// The files that hold the literals, with the input written over each.
std::vector<process::File> written_into(const toolchain::Project& project,
                                        const std::vector<Literal>& literals, std::string input) {
  std::erase_if(input, [](char c) { return c == ' ' || c == '\n'; });
  std::vector<process::File> files;
  for (const Literal& literal : literals) {
    if (files.empty() || files.back().path != literal.file) files.push_back(project.file(literal.file));
    for (std::size_t index = 0; index < input.size(); ++index)
      files.back().content.at(literal.offsets.at(index)) = input[index];
  }
  return files;
}

std::vector<execute::Blank> blanks_of(const std::vector<Literal>& literals) {
  std::vector<execute::Blank> blanks;
  for (const Literal& literal : literals) {
    for (const std::size_t offset : literal.offsets)
      blanks.push_back({literal.file, offset, literal.is_text});
  }
  return blanks;
}

std::string typed(const Dialogue& dialogue, std::string input) {
  constexpr std::size_t many_enters = 300;
  std::string text;
  for (const std::string& line : dialogue) {
    if (line == input_mark && !input.empty() && !input.ends_with('\n')) input += '\n';
    text += line == input_mark    ? std::exchange(input, {})
            : line == enters_mark ? std::string(many_enters, '\n')
                                  : line + "\n";
  }
  return text + input;
}

}  // namespace

std::optional<execute::Yardstick> yardstick_of(const Case& test) {
  const std::optional<Effort>& effort = test.expected.effort;
  if (!effort) return std::nullopt;
  return execute::Yardstick{effort->seconds, effort->slowness, test.expected.text.size()};
}

Subject::Subject(const Context& context, toolchain::Project project)
    : way(context.settings.ways.front()),
      context_(context),
      program_(context.workspace, std::move(project), program_options(context),
               [this](const toolchain::Project& own) { inspection_ = inspect(context_, own); }) {
  program_.set_blanks(blanks_of(inspection_.literals));
  if (catalogue().file_name.empty()) return;
  std::vector<const process::File*> code;
  for (const std::string& path : program_.project().code) code.push_back(&program_.project().file(path));
  file_names_ = source::find_file_names(code);
  if (file_names_.relative.empty()) file_names_.relative.push_back(catalogue().file_name);
  program_.build().redirect(file_names_.relative);
  if (program_.has_sanitizers()) program_.build(true).redirect(file_names_.relative);
}

Subject::Subject(const Context& context, execute::RunnerMaker stand_in)
    : way(context.settings.ways.front()),
      context_(context),
      program_(context.workspace, std::move(stand_in), program_options(context)) {}

bool Subject::is_hard_to_hurry() const {
  constexpr double long_start = 0.5;
  return project().language.startup_seconds >= long_start;
}

execute::Feed Subject::feed(std::string input) const {
  if (is_rebuilt())
    return {.stdin_text = typed(dialogue, ""),
            .sources = written_into(project(), inspection_.literals, input),
            .bytes = input.size()};
  const Channel channel = way.channel;
  execute::Feed feed{.bytes = input.size()};
  const auto offer = [&](const std::string& name) {
    if (std::ranges::find(feed.files, name, &process::File::path) == feed.files.end())
      feed.files.push_back({name, input});
  };
  // A name of our own, so that a program with the usual name fixed in it is not taken to have read ours.
  const std::string given = "caso" + process::extension(catalogue().file_name);
  if (channel == Channel::file || channel == Channel::all) std::ranges::for_each(file_names_.relative, offer);
  if (channel == Channel::argv || channel == Channel::all) feed.arguments = {given};
  if (channel == Channel::asked) feed.stdin_text = given + "\n";
  if (channel == Channel::asked_stem) feed.stdin_text = process::stem(given) + "\n";
  if (!feed.arguments.empty() || !feed.stdin_text.empty()) offer(given);
  if (channel == Channel::arguments) {
    std::istringstream words(input);
    for (std::string word; words >> word;) feed.arguments.push_back(word);
  }
  if (channel == Channel::stdin_stream || channel == Channel::all) feed.stdin_text = std::move(input);
  if (!dialogue.empty()) feed.stdin_text = typed(dialogue, std::move(feed.stdin_text));
  return feed;
}

sandbox::Run Subject::run_text(std::string input, RunOptions options) {
  // A starter saves little on a bulky input, and would begin it again once it had taken much memory.
  options.cold = options.cold || !takes_shortcuts() || input.size() > least_bulky_input;
  if (options.sanitized || options.usual_stack) return program_.run(feed(std::move(input)), options);
  std::string digest = text::quick_digest({input});
  std::unique_lock lock(mutex_);
  for (const Hang& hang : hangs_) {
    if (hang.is_cold && hang.input_digest == digest && hang.way == way && hang.dialogue == dialogue)
      return hang.run;
  }
  lock.unlock();
  sandbox::Run run = program_.run(feed(std::move(input)), options);
  if (options.hurried || (run.ending != sandbox::Ending::out_of_time && run.ending != sandbox::Ending::idle))
    return run;
  lock.lock();
  hangs_.push_back({way, dialogue, std::move(digest), options.cold, run});
  return run;
}

bool Subject::has_hung() const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(hangs_, [this](const Hang& hang) {
    return hang.way == way && hang.dialogue == dialogue && (hang.is_cold || takes_shortcuts());
  });
}

Trial Subject::run(const CasePtr& test, RunOptions options) {
  options.yardstick = yardstick_of(*test);
  return conclude(test, run_text(test->input->spell(way.spelling), options), options);
}

std::vector<Trial> Subject::run_some(std::span<const CasePtr> tests, RunOptions options) {
  constexpr std::size_t most_bytes = std::size_t{128} << 10;
  if (options.cold || !is_warm() || tests.front()->input->is_bulky()) return {run(tests.front(), options)};
  std::vector<execute::Errand> errands;
  for (std::size_t bytes = 0; errands.size() < tests.size() && bytes < most_bytes;) {
    const Case& test = *tests[errands.size()];
    if (test.input->is_bulky()) break;
    execute::Feed fed = feed(test.input->spell(way.spelling));
    options.yardstick = yardstick_of(test);
    const sandbox::Limits limits = program_.limits(fed.bytes, options);
    bytes += fed.bytes;
    errands.push_back({std::move(fed), limits});
  }
  std::vector<Trial> trials;
  for (sandbox::Run& run : program_.run_some(std::move(errands), options))
    trials.push_back(conclude(tests[trials.size()], std::move(run), options));
  return trials;
}

Trial Subject::conclude(const CasePtr& test, sandbox::Run run, RunOptions options) {
  // What the teacher's solution needs too is the exercise's cost.
  if (const std::optional<Effort>& effort = test->expected.effort; effort && context_.budget != nullptr)
    context_.budget->charge(-std::min<std::int64_t>(run.cpu_us, std::llround(effort->seconds * 1e6)));
  Trial trial = trial_of(*this, test, std::move(run), options.sanitized);
  if (trial.verdict != Verdict::accepted && exercise().oracle->is_disputed(*test))
    return trial_of(*this, test, {.out = test->expected.text}, options.sanitized);
  if (trial.has_right_values() && !options.sanitized && !(options.cold && is_warm())) {
    const std::scoped_lock lock(mutex_);
    quickest_us_ = std::min(quickest_us_, trial.run.cpu_us);
    slowest_us_ = std::max(slowest_us_, trial.run.cpu_us);
  }
  return trial;
}

bool Subject::has_slowed_down() const {
  constexpr std::int64_t least_gap_us = 30'000;
  constexpr std::int64_t least_ratio = 4;
  // A runtime that is slow to start is also slow on its first cases.
  const auto warming_us = static_cast<std::int64_t>(project().language.startup_seconds * 200'000);
  const std::scoped_lock lock(mutex_);
  return (slowest_us_ - least_gap_us - warming_us) / least_ratio > quickest_us_;
}

}  // namespace gabarito::judge
