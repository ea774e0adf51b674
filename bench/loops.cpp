// The check loop on right programs, beside the least that a judge can do if it starts a process per case.
#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <stdexcept>
#include <thread>
#include <vector>

#include "bench/harness.hpp"
#include "bench/sample.hpp"
#include "harness/authored/exercise.hpp"
#include "harness/games/checkers/exercise.hpp"
#include "harness/judge/run/each.hpp"
#include "harness/process/child.hpp"
#include "harness/process/descriptor.hpp"
#include "harness/process/parallel.hpp"

namespace gabarito::bench {
namespace {

using process::must;

/// Of this process and of the children that have ended.
double cpu_seconds() {
  double seconds = 0;
  for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    for (const timeval time : {usage.ru_utime, usage.ru_stime}) {
      seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }
  }
  return seconds;
}

/// On a busy machine the CPU time says more than the clock.
void count_cases(benchmark::State& state, std::size_t cases, double cpu) {
  const auto count = static_cast<double>(cases);
  state.counters = {{"cases", benchmark::Counter(count, benchmark::Counter::kIsRate)},
                    {"cpu_us_per_case", cpu * 1e6 / count}};
}

/// The sanitized build has no loop of its own to call: a check gives it only cases that have already run.
bool passes_all(Sample& sample, const Sample::Plan& plan) {
  if (!plan.sanitized) {
    judge::Batches batches(sample.subject());
    const judge::CaseLog log = run_cases(batches, sample.stream());
    return !log.first_failing && log.cases_run == plan.cases;
  }
  const auto make = [&](std::size_t index) { return sample.stream().at(index); };
  std::size_t passed = 0;
  judge::run_each(sample.subject(), plan.cases, {.sanitized = true}, make,
                  [&](std::size_t, const judge::Trial& trial) {
                    passed += trial.verdict == Verdict::accepted ? 1 : 0;
                    return true;
                  });
  return passed == plan.cases;
}

void time_check(benchmark::State& state, const Sample::Plan& plan) {
  std::optional<Sample> sample(plan);
  state.SetLabel(std::string(name_of(sample->subject().context().workspace.kind())));
  const double before = cpu_seconds();
  // In a check, probing has started the program before the loop begins.
  for (std::size_t worker = 0; worker < plan.jobs; ++worker) {
    sample->subject().run(sample->stream().at(0), {.worker = worker, .sanitized = plan.sanitized});
  }
  for ([[maybe_unused]] auto iteration : state) {
    if (!passes_all(*sample, plan)) throw std::runtime_error(plan.path + " failed a case");
  }
  sample.reset();
  count_cases(state, plan.cases, cpu_seconds() - before);
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();
  return pointers;
}

bool spawn_and_wait(char* const* command, char* const* environment, const std::string& input_path,
                    int output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input_path.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  pid_t child = 0;
  const int error = posix_spawn(&child, command[0], &actions, nullptr, command, environment);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  return error == 0 && waitpid(child, &status, 0) == child && status == 0;
}

/// No sandbox and no limits. The inputs are written before the clock starts, and the outputs are compared
/// after it stops.
void time_bare(benchmark::State& state, const Sample::Plan& plan) {
  Sample sample(plan);
  const judge::Subject& subject = sample.subject();
  const std::string& built = subject.program().build(plan.sanitized).folder();
  process::Command command = subject.program().tools().resolve(
      run_command(subject.project(), {built, built}, subject.settings().memory_mib, false));
  toolchain::Words environment = job_environment(subject.program().tools(), subject.project(), built);
  const std::vector<char*> command_words = pointers_to(command);
  const std::vector<char*> environment_words = pointers_to(environment);

  const process::TemporaryFolder folder = subject.context().workspace.new_folder();
  std::vector<std::string> paths;
  std::string expected;
  for (std::size_t index = 0; index < plan.cases; ++index) {
    const CasePtr input = sample.stream().at(index);
    process::write_file(paths.emplace_back(folder.path() + "/" + std::to_string(index)),
                        input->input->spell(0));
    expected += input->expected.text;
  }
  const process::Descriptor output(must(memfd_create("output", MFD_CLOEXEC), "memfd_create"));

  const double before = cpu_seconds();
  for ([[maybe_unused]] auto iteration : state) {
    for (const std::string& path : paths) {
      if (!spawn_and_wait(command_words.data(), environment_words.data(), path, output.get())) {
        throw std::runtime_error(plan.path + " did not run");
      }
    }
  }
  count_cases(state, plan.cases, cpu_seconds() - before);
  must(lseek(output.get(), 0, SEEK_SET), "lseek");
  if (process::read_all(output.get(), expected.size()) != expected)
    throw std::runtime_error(plan.path + " failed a case");
}

/// Nothing once the process has ended. `ru_maxrss` would not do: it takes in the compiler's.
std::optional<double> peak_kib(pid_t process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  for (std::string word; status >> word;) {
    if (double kib = 0; word == "VmHWM:" && status >> kib) return kib;
  }
  return std::nullopt;
}

void measure_memory(benchmark::State& state, const Sample::Plan& plan) {
  const std::string sandbox(name_of(open_workspace()->kind()));
  for ([[maybe_unused]] auto iteration : state) {
    process::Child check({GABARITO_PROGRAM, "check", plan.exercise.catalogue.id, plan.path, "--cases",
                          std::to_string(plan.cases), "--sandbox", sandbox},
                         {});
    while (const std::optional<double> peak = peak_kib(check.id())) {
      state.counters["peak_kib"] = *peak;
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    if (check.wait() != 0) throw std::runtime_error(plan.path + " was not accepted");
  }
}

/// GABARITO_BENCH_SHARE cuts every loop to that percentage of its cases, for a quick look.
std::size_t share_of(std::size_t cases) {
  const char* const percent = std::getenv("GABARITO_BENCH_SHARE");
  return percent == nullptr ? cases
                            : std::max<std::size_t>(1, cases * std::strtoul(percent, nullptr, 10) / 100);
}

void on_one_core(const std::function<void()>& work) {
  const process::OwnCore pinned(0, process::core_count());
  if (process::core_count() != 1) throw std::runtime_error("the loop could not be kept to one core");
  work();
}

void add_language(const std::string& language, const std::function<Sample::Plan()>& plan, int repetitions) {
  const auto add_side = [&](const std::string& side, auto time) {
    add("loop/" + language + "/" + side,
        [=](benchmark::State& state) { on_one_core([&] { time(state, plan()); }); })
        ->Iterations(1)
        ->Repetitions(repetitions);
  };
  add_side("check", time_check);
  add_side("bare", time_bare);
}

/// A folder of the starter library, with its own solution as the submission. It is opened a second time, so
/// that its answers come from the cache's file, as they do for any student but the first.
Sample::Plan own_exercise_plan(std::size_t cases) {
  const std::string path = GABARITO_SOURCE_DIR "/corpus/exercises/leap-year";
  const auto open = [&] {
    return authored::make_exercise(
        std::make_shared<const authored::FolderPrograms>(authored::read_folder(path), open_workspace()));
  };
  static const Exercise exercise = [&] {
    const Exercise first = open();
    const Settings settings = default_settings(first.catalogue);
    for (std::size_t index = 0; index < cases; ++index)
      first.generate(settings.seed, index, settings.readings);
    return open();
  }();
  return {exercise, path + "/solution.c", cases};
}

}  // namespace

void add_loops() {
  static const Exercise exercise = checkers::make_exercise();
  const auto plan_of = [](const std::string& name, std::size_t cases, bool sanitized = false) {
    return [=] { return Sample::Plan{exercise, path_of(exercise, name), share_of(cases), sanitized}; };
  };
  const std::string in_c = "right_all_in_main.c";
  add_language("c", plan_of(in_c, 1000), 9);
  add_language("cpp", plan_of("right_class.cpp", 1000), 3);
  add_language("sanitized", plan_of(in_c, 1000, true), 3);
  add_language("own", [] { return own_exercise_plan(share_of(1000)); }, 9);
  add_language("python", plan_of("right_script.py", 1000), 3);
  add_language("java", plan_of("right_java", 300), 1);
  add_language("node", plan_of("right_javascript.js", 300), 1);
  // Two workers keep to a core each by themselves.
  Sample::Plan alone = plan_of(in_c, 10'000)();
  Sample::Plan paired = alone;
  paired.jobs = 2;
  add("jobs/1", [alone](benchmark::State& state) { on_one_core([&] { time_check(state, alone); }); })
      ->Iterations(1)
      ->Repetitions(7);
  add("jobs/2", [paired](benchmark::State& state) { time_check(state, paired); })
      ->Iterations(1)
      ->Repetitions(7);
  for (const std::size_t cases : {10'000U, 100'000U}) {
    const Sample::Plan plan = plan_of(in_c, cases)();
    add("memory/" + std::to_string(cases), [plan](benchmark::State& state) {
      measure_memory(state, plan);
    })->Iterations(1);
  }
}

}  // namespace gabarito::bench
