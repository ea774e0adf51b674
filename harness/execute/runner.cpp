#include "harness/execute/runner.hpp"

#include <algorithm>

#include "harness/execute/killed.hpp"
#include "harness/execute/streams.hpp"

namespace gabarito::execute {
namespace {

using process::File;

/// The submission's own files are copied to each case's folder while they are this small, so that it can
/// write to them.
constexpr std::size_t most_copied_bytes = std::size_t{64} << 10;
constexpr std::size_t most_shipped_files = 200;

class SandboxRunner : public Runner {
 public:
  SandboxRunner(const Built& program, bool warm)
      : project_(program.project),
        box_(program.workspace, {program.build.folder(), false, program.tools.readable}),
        unbuffered_(program.project.language.unbuffered_environment),
        is_sanitized_(program.build.options().sanitized) {
    const toolchain::Places places{box_.program_path(), box_.program_path()};
    model_.command =
        program.tools.resolve(toolchain::run_command(program.project, places, program.memory_mib, warm));
    model_.environment = job_environment(program.tools, program.project, box_.program_path());
    if (warm)
      std::ranges::copy(program.project.language.warm_environment, std::back_inserter(model_.environment));
    if (is_sanitized_ && project_.watches_leaks) model_.environment.emplace_back("GABARITO_LEAKS=1");
    model_.warm = warm;
    model_.returns_files = project_.returns_files;
    ship_files(program.project);
  }

  sandbox::Run run(Feed feed, const sandbox::Limits& limits) override {
    std::vector<Errand> errands;
    errands.push_back({std::move(feed), limits});
    return std::move(run_some(std::move(errands)).front());
  }

  std::vector<sandbox::Run> run_some(std::vector<Errand> errands) override {
    std::vector<sandbox::Job> jobs;
    jobs.reserve(errands.size());
    for (Errand& errand : errands) jobs.push_back(job_of(std::move(errand.feed), errand.limits));
    std::vector<sandbox::Run> runs = run_program(box_, jobs, project_);
    for (sandbox::Run& run : runs) gather_answer(run, project_);
    return runs;
  }

 private:
  sandbox::Job job_of(Feed feed, const sandbox::Limits& limits) const {
    sandbox::Job job = model_;
    feed = unpacked(std::move(feed), project_);
    if (job.warm && project_.takes_parts && project_.language.warm_takes_arguments) {
      job.environment.emplace_back("GABARITO_ARGUMENTS=.gabarito-arguments");
      File& listed = feed.files.emplace_back(File{".gabarito-arguments", ""});
      for (const std::string& word : std::exchange(feed.arguments, {}))
        listed.content.append(word).append("\n");
    }
    job.command.insert(job.command.end(), feed.arguments.begin(), feed.arguments.end());
    job.input = std::move(feed.stdin_text);
    job.limits = limits;
    if (is_sanitized_)
      job.environment.emplace_back(feed.wants_lines && !job.warm ? "UBSAN_OPTIONS=print_stacktrace=1"
                                                                 : "ASAN_OPTIONS=symbolize=0");
    job.waits = feed.wait_ms > 0;
    job.is_typed = feed.is_typed;
    if (job.waits) job.limits.idle_ms = feed.wait_ms;
    if (job.waits || job.is_typed) std::ranges::copy(unbuffered_, std::back_inserter(job.environment));
    for (File& file : feed.files) {
      const auto is_in_the_way = [&](const File& shipped) { return process::clash(shipped.path, file.path); };
      std::erase_if(job.files, is_in_the_way);
      std::erase_if(job.links, is_in_the_way);
      job.files.push_back(std::move(file));
    }
    std::ranges::move(feed.links, std::back_inserter(job.links));
    return job;
  }

  /// A program runs among its own data files, as it does for its author. A shell command needs the code too.
  void ship_files(const toolchain::Project& project) {
    std::size_t copied = 0;
    for (const File& file : project.files) {
      const bool is_code =
          std::ranges::count(project.code, file.path) + std::ranges::count(project.given, file.path) > 0;
      if ((is_code && !project.main.empty()) ||
          model_.files.size() + model_.links.size() == most_shipped_files)
        continue;
      if (copied + file.content.size() <= most_copied_bytes) {
        copied += file.content.size();
        model_.files.push_back(file);
      } else {
        model_.links.push_back({file.path, box_.program_path() + "/" + file.path});
      }
    }
  }

  const toolchain::Project& project_;
  sandbox::Sandbox box_;
  sandbox::Job model_;
  toolchain::Words unbuffered_;
  bool is_sanitized_;
};

}  // namespace

std::unique_ptr<Runner> make_runner(const Built& program, bool warm) {
  return std::make_unique<SandboxRunner>(program, warm);
}

sandbox::Run rebuild_and_run(const Built& program, Feed feed, const sandbox::Limits& limits) {
  toolchain::Project project = with_sources(program.project, feed.sources);
  // The syntax was checked in the first build.
  project.language.check.clear();
  const Build build(program.workspace, project, program.tools, program.build.options());
  if (!build.succeeded()) throw toolchain::Unclear{{"unchecked.rebuild-failed"}};
  return SandboxRunner({program.workspace, project, program.tools, build, program.memory_mib}, false)
      .run(std::move(feed), limits);
}

toolchain::Project with_sources(toolchain::Project project, const std::vector<File>& sources) {
  for (const File& source : sources)
    std::ranges::find(project.files, source.path, &File::path)->content = source.content;
  project.rewritten = project.rewritten || !sources.empty();
  return project;
}

}  // namespace gabarito::execute
