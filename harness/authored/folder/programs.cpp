#include "harness/authored/folder/programs.hpp"

#include <algorithm>
#include <cmath>
#include <csignal>
#include <filesystem>
#include <thread>

#include "harness/authored/folder/cache.hpp"
#include "harness/authored/folder/fault.hpp"
#include "harness/data/version.hpp"
#include "harness/execute/health.hpp"
#include "harness/process/cache.hpp"
#include "harness/text/digest.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::authored {
namespace {

/// How many times a student's limits the folder's programs get.
constexpr double own_time_factor = 5;
constexpr double own_memory_factor = 4;
/// A known mistake often hangs, and each time that costs its whole limit.
constexpr double wrong_time_factor = 0.5;
constexpr execute::Yardstick roomy{.output_bytes = std::size_t{2} << 20};
/// So many first answers are asked for again in a new process. More are, where a run costs little, and
/// `confirm` repeats any by which a student fails.
constexpr std::size_t answers_repeated_cold = 6;
constexpr std::size_t answers_repeated = 300;
constexpr std::int64_t cheap_run_us = 10'000;
constexpr std::size_t longest_feedback = 400;

bool exits_with(const sandbox::Run& run, int status) {
  return run.ending == sandbox::Ending::exited && run.code == status;
}

bool ends_well(const sandbox::Run& run, const Tool& tool) {
  return run.succeeded() || (run.ending == sandbox::Ending::exited && tool.project().any_exit_status);
}

bool is_ruling(const sandbox::Run& run) {
  return exits_with(run, status_accepts) || exits_with(run, status_rejects);
}

/// A run that ends in a way that `is_fit` allows. As for a student, a failure must repeat in a new process.
template <class IsFit>
sandbox::Run fit_run(const Tool& tool, const execute::Feed& feed, const std::string& input, bool cold,
                     IsFit is_fit) {
  sandbox::Run run = tool.run(feed, {.cold = cold, .yardstick = roomy});
  const bool hangs = run.ending == sandbox::Ending::out_of_time || run.ending == sandbox::Ending::idle;
  if (!is_fit(run) && !cold && !hangs) run = tool.run(feed, {.cold = true, .yardstick = roomy});
  if (is_fit(run)) return run;
  throw fault_on(tool.name(), ending_of(run), input);
}

sandbox::Run run_solution(const Tool& tool, const std::string& input, bool cold) {
  return fit_run(tool, on_stdin(input), input, cold, [&](const sandbox::Run& run) {
    return ends_well(run, tool) || exits_with(run, status_rejects);
  });
}

ExerciseFault varies(const Tool& tool, const std::string& input, const std::string& one,
                     const std::string& other) {
  return fault_on(tool.name(),
                  {"folder.ending.varies", {{"one", excerpt_of(one)}, {"other", excerpt_of(other)}}}, input);
}

/// The same for a test's input and for its clean text.
std::string words_digest(std::string input) {
  std::ranges::replace_if(input, [](char byte) { return byte == '\n' || byte == '\r' || byte == '\t'; }, ' ');
  std::vector<std::string> words = text::split(input, ' ');
  std::erase(words, "");
  return text::sha256(text::join(words, " "));
}

bool may_read_the_clock(const toolchain::Project& project) {
  static const text::Pattern clock(R"(\b(?:time|Date|DateTime|datetime|[rR]andomize|currentTimeMillis)\b)");
  return std::ranges::any_of(
      project.code, [&](const std::string& path) { return clock.is_in(project.file(path).content); });
}

/// Every sandbox shows the system's folders, so neither a solution nor its answers may lie there.
std::optional<std::string> answers_folder() {
  const std::optional<std::string> folder = process::private_cache("answers");
  return folder && sandbox::is_system_path(*folder) ? std::nullopt : folder;
}

}  // namespace

FolderPrograms::FolderPrograms(Folder folder, std::shared_ptr<const sandbox::Workspace> workspace)
    : folder_(std::move(folder)),
      workspace_(std::move(workspace)),
      rulings_(std::make_unique<RunCache>(std::nullopt, "")) {
  if (sandbox::is_system_path(std::filesystem::weakly_canonical(folder_.path)))
    throw wrong_call({"folder.in-plain-sight", {{"where", folder_.path}}});
  // Another version may build the programs in another way.
  cache_ = std::make_unique<RunCache>(
      answers_folder(), text::sha256(folder_.digest + folder_.own_languages + std::string(version())));
  if (folder_.spec) {
    input::Parsed<description::Description> parsed =
        folder_.has_calls ? description::Description::parse_calls(*folder_.spec)
                          : description::Description::parse(*folder_.spec);
    if (!parsed) throw spec_error(parsed.error(), folder_.path_of(folder_.spec_name()));
    description_ = std::move(*parsed);
  }
  for (const ExampleFile* test : folder_.tests()) {
    if (folder_.skips_disputed || folder_.from_tests != FromTests::no || test->key || test->checker_arguments)
      tests_.emplace(words_digest(test->input), test);
  }
  make_frame();
  if (description_) description_ = description_->with_referee(*this);
  for (const OwnRule& rule : folder_.rules) {
    if (rule.when.empty()) continue;
    input::Parsed<description::Condition> condition = description_->condition(rule.when);
    if (!condition) throw spec_error(condition.error(), rule.where, false);
    conditions_.emplace(rule.id, std::move(*condition));
  }

  const execute::ProgramOptions usual;
  const auto add = [&](const Script& script, double time_factor, bool answers_cases = false) {
    const double memory = std::clamp(folder_.memory_limit, static_cast<double>(usual.memory_mib), 16384.0);
    const execute::ProgramOptions options{
        time_factor * std::clamp(folder_.time_limit, usual.time_limit, 600.0),
        std::llround(own_memory_factor * memory),
        &script == &folder_.solution || (folder_.skips_disputed && script.path.starts_with("right/"))};
    tools_[script.path] =
        std::make_unique<Tool>(*workspace_, answers_cases ? framed(script) : project_of(folder_, script),
                               folder_.path_of(script.path), options);
  };
  add(folder_.solution, own_time_factor, true);
  for (const std::optional<Script>* script : {&folder_.checker, &folder_.generator, &folder_.validator}) {
    if (*script) add(**script, own_time_factor);
  }
  for (const Script& script : folder_.right) add(script, own_time_factor, true);
  for (const Script& script : folder_.invariants) add(script, own_time_factor);
  for (const Script& script : folder_.wrong) add(script, wrong_time_factor, true);
}

FolderPrograms::~FolderPrograms() = default;

void FolderPrograms::make_frame() {
  frame_ = {.id = folder_.id, .given = folder_.given, .watches_leaks = folder_.leaks != Leaks::ignore};
  for (const auto& files : {folder_.start, folder_.solution.source.files}) {
    for (const process::File& file : files) frame_.usual_paths.push_back(file.path);
  }
  frame_.has_arguments = description_ && description_->has_arguments();
  frame_.has_files = description_ && description_->has_files();
  const std::vector<toolchain::Language> languages = toolchain::load_languages(folder_.own_languages);
  const toolchain::Language* language = calls::module_language(folder_.solution.source.files, languages);
  for (const toolchain::Language& other : languages) {
    if ((language == nullptr || &other == language) && calls::given_main(folder_.given, other) != nullptr)
      frame_.language = other.id;
  }
  if (!folder_.has_calls) return;
  if (language == nullptr)
    throw wrong_call({"calls.other-language", {{"where", folder_.path_of(folder_.solution.path)}}});
  frame_.language = language->id;
  const std::string listed = cache_->remember("functions", [&] {
    return calls::list_functions(folder_.solution.source, folder_.given, *language, *workspace_);
  });
  if (listed.empty()) {
    // The compiler says why.
    Tool(*workspace_, project_of(folder_, folder_.solution), folder_.path_of(folder_.solution.path), {})
        .built();
  }
  try {
    frame_.interface.emplace(calls::dialect_of(*language), calls::functions_in(listed, folder_.given),
                             *description_, *folder_.spec);
    cache_->remember("fits", [&] {
      frame_.interface->fit_cases(*description_);
      return "";
    });
  } catch (const calls::Misfit& misfit) {
    throw misfit_error(misfit, folder_.path_of("calls.spec"));
  }
}

toolchain::Project FolderPrograms::framed(const Script& script) const try {
  calls::Frame own = frame_;
  own.id = script.id;
  own.is_for_solution = &script == &folder_.solution;
  own.returns_files = !folder_.has_calls;
  const auto [whole, candidates] =
      calls::prepare(own, script.source, toolchain::load_languages(folder_.own_languages), "", *workspace_);
  return toolchain::make_project(whole, candidates.front());
} catch (const toolchain::Unclear&) {
  throw ExerciseFault({"folder.no-language", {{"where", folder_.path_of(script.path)}}});
}

FolderPrograms::Answers FolderPrograms::answer(const description::Case& whole,
                                               const std::string& asked) const {
  const std::string reply = cache_->remember("ask\n" + asked, [&] {
    constexpr std::string_view unmet = "@unmet ";
    const Tool& solution = tool(folder_.solution);
    const sandbox::Run run = solution.run(on_stdin(asked), {.yardstick = roomy});
    std::string numbers;
    for (const std::string& line : text::split(run.out, '\n')) {
      if (line.starts_with(unmet)) numbers.append(line, unmet.size() - 1);
    }
    // If the calls themselves break it down, that is told when the case is solved.
    if (!run.succeeded() && numbers.empty() &&
        solution.run(on_stdin(whole.text), {.yardstick = roomy}).succeeded())
      run_solution(solution, asked, true);
    return (run.succeeded() ? "+" : "-") + numbers;
  });
  Answers answers{.are_whole = reply.starts_with('+')};
  for (const std::string& number : text::split(text::trim(reply.substr(1)), ' '))
    answers.unmet.insert(std::stoul(number));
  return answers;
}

std::exception_ptr FolderPrograms::never_met(input::Place place) const {
  return std::make_exception_ptr(ExerciseFault(
      spec_error({.cause = "spec.never-met", .place = place}, folder_.path_of("calls.spec")).message()));
}

bool FolderPrograms::frees_all(const std::string& input) const {
  return cache_->remember("frees\n" + input, [&] {
    const Tool& solution = tool(folder_.solution);
    const auto leaks = [&](bool cold) {
      const sandbox::Run run =
          solution.run(on_stdin(input), {.sanitized = true, .cold = cold, .yardstick = roomy});
      return toolchain::read_leaks(run.err, solution.project().written_files());
    };
    const auto has_line = [](const toolchain::Leak& leak) { return leak.spot.line > 0; };
    return leaks(false).empty() || std::ranges::none_of(leaks(true), has_line) ? "+" : "-";
  }) == "+";
}

const Tool& FolderPrograms::tool(const Script& script) const { return *tools_.at(script.path); }

std::optional<Solved> FolderPrograms::solve(const std::string& input) const {
  const std::string reply = cache_->remember("solve\n" + input, [&]() -> std::string {
    const Tool& solution = tool(folder_.solution);
    const bool may_skip = folder_.skips_disputed && test_with(input) == nullptr;
    sandbox::Run run =
        may_skip ? solution.run(on_stdin(input), {.yardstick = roomy}) : run_solution(solution, input, false);
    if (may_skip && (!ends_well(run, solution) || !is_taken_by_checker(input, run.out, run.out))) return "";
    const std::size_t earlier = fresh_answers_++;
    const bool is_early = earlier < answers_repeated_cold;
    if (is_early || (earlier < answers_repeated && run.cpu_us < cheap_run_us)) {
      const sandbox::Run again = run_solution(solution, input, is_early);
      if (exits_with(again, status_rejects) != exits_with(run, status_rejects) || again.out != run.out)
        throw varies(solution, input, run.out, again.out);
      run.cpu_us = std::min(run.cpu_us, again.cpu_us);
    }
    return exits_with(run, status_rejects) ? "" : std::to_string(run.cpu_us) + "\n" + run.out;
  });
  if (reply.empty()) return std::nullopt;
  return Solved{reply.substr(reply.find('\n') + 1), std::stoll(reply)};
}

void FolderPrograms::confirm(const std::string& input, const std::string& answer) const {
  const Tool& solution = tool(folder_.solution);
  // A program that seeds itself by the clock gives the same answers for a whole second.
  if (fresh_answers_ > 0 && may_read_the_clock(solution.project()))
    std::this_thread::sleep_until(opened_ + std::chrono::seconds(3));
  const sandbox::Run again = run_solution(solution, input, true);
  if (again.out != answer) throw varies(solution, input, answer, again.out);
  if (!solution.built().has_sanitizers()) return;
  const sandbox::Run watched =
      solution.run(on_stdin(input), {.sanitized = true, .cold = true, .yardstick = roomy});
  // The sanitizers' frames are larger, so they may fill a stack that is enough for the solution.
  if (watched.filled_stack) return;
  const auto finding = toolchain::read_sanitizer_report(watched.err, solution.project().code);
  if (!finding) {
    if (ends_well(watched, solution) && watched.out != answer)
      throw varies(solution, input, answer, watched.out);
    return;
  }
  if (finding->spot.line == 0 && !execute::sanitizers_are_sound(*workspace_, solution.project().language))
    return;
  const std::string line = finding->spot.line > 0 && finding->spot.file == solution.project().main
                               ? ":" + std::to_string(finding->spot.line)
                               : "";
  throw fault_on(solution.name() + line,
                 {"folder.ending.finding", {{"finding_keys", "finding." + finding->kind}}}, input);
}

compare::Exchange FolderPrograms::typed(const Script& script, const std::string& input,
                                        std::string output) const {
  const std::string reply = cache_->remember("type\n" + script.path + "\n" + input, [&] {
    execute::Feed feed = on_stdin(input);
    feed.is_typed = true;
    const sandbox::Run run = tool(script).run(std::move(feed), {.cold = true, .yardstick = roomy});
    std::string pauses;
    for (const std::size_t pause : run.pauses) pauses += std::to_string(pause) + " ";
    return run.out == output ? pauses : "";
  });
  compare::Exchange exchange{input, std::move(output)};
  for (const std::string& pause : text::split(reply, ' ')) exchange.pauses.push_back(std::stoul(pause));
  return exchange;
}

Ruling FolderPrograms::judge(const Script& script, const std::string& input, const std::string& answer,
                             const std::string& output) const {
  const std::string question = text::join(
      {"judge", script.path, text::quick_digest({input}), text::quick_digest({answer}), output}, "\n");
  const std::string reply = (output == answer ? cache_ : rulings_)->remember(question, [&] {
    const bool is_checker = folder_.checker && script.path == folder_.checker->path;
    const ExampleFile* test = is_checker ? test_with(input) : nullptr;
    std::vector<std::string> arguments;
    if (is_checker)
      arguments = test != nullptr ? test->checker_arguments.value_or(folder_.checker_arguments)
                                  : folder_.checker_arguments;
    arguments.insert(arguments.begin(), {"case.in", "case.ans", "feedback/"});
    // A sandbox gives back no file, so the two messages lead to the streams.
    const execute::Feed feed{
        .stdin_text = output,
        .arguments = arguments,
        .files = {{"case.in", input}, {"case.ans", test != nullptr ? test->key.value_or(answer) : answer}},
        .bytes = input.size() + output.size(),
        .links = {{"feedback/teammessage.txt", "/proc/self/fd/1"},
                  {"feedback/judgemessage.txt", "/proc/self/fd/2"}}};
    const Tool& judging = tool(script);
    const auto run_once = [&] {
      try {
        return fit_run(judging, feed, input, false, is_ruling);
      } catch (const ExerciseFault& fault) {
        throw with_output(fault, output);
      }
    };
    const sandbox::Run run = run_once();
    if (run.code == status_rejects || run.cpu_us < cheap_run_us) {
      const sandbox::Run again = run_once();
      if (again.code != run.code)
        throw varies(judging, input, std::to_string(run.code), std::to_string(again.code));
    }
    return (run.code == status_accepts ? "+" : "-") +
           std::string(
               text::trim(text::trim(run.out).empty() ? run.err : run.out).substr(0, longest_feedback));
  });
  return {reply.starts_with('+'), reply.substr(1)};
}

const ExampleFile* FolderPrograms::test_with(const std::string& input) const {
  const auto found = tests_.empty() ? tests_.end() : tests_.find(words_digest(input));
  return found == tests_.end() ? nullptr : found->second;
}

bool FolderPrograms::is_disputed(const std::string& input) const {
  return folder_.skips_disputed && test_with(input) == nullptr &&
         cache_->remember("agree\n" + input, [&] { return all_agree(input) ? "+" : "-"; }) == "-";
}

bool FolderPrograms::all_agree(const std::string& input) const {
  const std::optional<Solved> solved = solve(input);
  const auto agrees = [&](const Script& script) {
    const std::optional<std::string> output = output_of(script, input);
    if (!output || !is_taken_by_checker(input, solved->output, *output)) return false;
    const Tool& program = tool(script);
    if (!program.built().has_sanitizers()) return true;
    const sandbox::Run watched = program.run(on_stdin(input), {.sanitized = true, .yardstick = roomy});
    return watched.filled_stack || !toolchain::read_sanitizer_report(watched.err, program.project().code);
  };
  return solved && agrees(folder_.solution) && std::ranges::all_of(folder_.right, agrees);
}

bool FolderPrograms::is_taken_by_checker(const std::string& input, const std::string& answer,
                                         const std::string& output) const try {
  return folder_.checker ? judge(*folder_.checker, input, answer, output).accepts
                         : exact_form(output) == exact_form(answer);
} catch (const ExerciseFault& fault) {
  // A checker that does not compile is at fault whatever the input.
  if (!fault.message().arguments.contains("input")) throw;
  return false;
}

bool FolderPrograms::validates(const std::string& input) const {
  if (!folder_.validator) return true;
  const auto ask = [&] {
    // As in Kattis packages, any other status refuses the input, so a validator may simply assert.
    const auto has_ended = [](const sandbox::Run& run) {
      return run.ending == sandbox::Ending::exited ||
             (run.ending == sandbox::Ending::signalled && run.code == SIGABRT);
    };
    execute::Feed feed = on_stdin(input);
    feed.arguments = folder_.validator_arguments;
    const sandbox::Run run = fit_run(tool(*folder_.validator), feed, input, false, has_ended);
    return exits_with(run, status_accepts) ? "+" : "-";
  };
  return cache_->remember("validate\n" + input, ask) == "+";
}

std::string FolderPrograms::generate(std::uint64_t seed, int size) const {
  const std::vector<std::string> arguments{std::to_string(seed), std::to_string(size)};
  const std::string call = text::join(arguments, " ");
  return cache_->remember("generate\n" + call, [&] {
    const Tool& generator = tool(*folder_.generator);
    const sandbox::Run run = generator.run({.arguments = arguments}, {.cold = true, .yardstick = roomy});
    if (ends_well(run, generator)) return run.out;
    Message ending = ending_of(run);
    ending.arguments.insert({{"where", generator.name() + " " + call}});
    ending.key = "folder.generator-fails";
    throw ExerciseFault(ending);
  });
}

std::optional<std::string> FolderPrograms::output_of(const Script& script, const std::string& input) const {
  const std::string reply = cache_->remember("run\n" + script.path + "\n" + input, [&]() -> std::string {
    const Solved solved = solve(input).value_or(Solved{});
    const execute::Yardstick yardstick{static_cast<double>(solved.cpu_us) / 1e6,
                                       tool(folder_.solution).project().language.slowness,
                                       solved.output.size()};
    const sandbox::Run run = tool(script).run(on_stdin(input), {.yardstick = yardstick});
    return ends_well(run, tool(script)) ? "+" + run.out : "";
  });
  return reply.empty() ? std::nullopt : std::optional(reply.substr(1));
}

}  // namespace gabarito::authored
