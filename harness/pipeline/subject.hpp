#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <optional>

#include "harness/exercise/settings.hpp"
#include "harness/pipeline/runner.hpp"
#include "harness/pipeline/trial.hpp"
#include "harness/source/file_names.hpp"

namespace gabarito::pipeline {

/// Told how many of a check's cases have run. Called from any worker.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// All that a check is given.
struct Context {
  const Exercise& exercise;
  const Settings& settings;
  const sandbox::Workspace& workspace;
  std::size_t jobs = 1;
  Progress progress{};
};

/// How to run one case.
struct Manner {
  std::size_t worker = 0;
  bool sanitized = false;
  /// In a freshly started process.
  bool cold = false;
  /// With a fraction of the time limit, for runs that only guide a search.
  bool hurried = false;
  /// In place of the subject's own way.
  std::optional<Way> way{};
};

using RunnerMaker = std::function<std::unique_ptr<Runner>()>;

/// A submission that has been built and can be given cases. Each worker may call `run` with its own number.
class Subject {
 public:
  /// Builds and inspects the project. Throws Error if a tool is missing.
  Subject(const Context& context, toolchain::Project project);

  /// A stand-in for a program, which answers in this process.
  Subject(const Context& context, RunnerMaker make_runner);

  const Context& context() const { return context_; }
  const Exercise& exercise() const { return context_.exercise; }
  const Catalogue& catalogue() const { return context_.exercise.catalogue(); }
  const Settings& settings() const { return context_.settings; }
  const toolchain::Project& project() const { return project_; }
  const Tools& tools() const { return tools_; }
  const Inspection& inspection() const { return inspection_; }
  const source::FileNames& file_names() const { return file_names_; }
  const Build& build(bool sanitized = false) const { return sanitized ? *sanitized_ : *plain_; }
  bool has_sanitizers() const { return sanitized_ && sanitized_->succeeded() && trusts_sanitizers_; }
  void distrust_sanitizers() { trusts_sanitizers_ = false; }

  /// Whether cases start warm in the way that has been settled.
  bool is_warm() const { return is_warm(way); }
  void stay_cold() { warm_ = false; }
  /// Whether a case costs a compiler's run or a slow start, so that there must be few.
  bool is_rebuilt() const { return way.channel == Channel::source; }

  sandbox::Limits limits(std::size_t input_bytes, Manner manner) const;
  Feed feed(std::string input, Channel channel) const;

  /// Runs any bytes, legal or not.
  sandbox::Run run_text(std::string input, Manner manner);
  Trial run(const CasePtr& input, Manner manner = {});
  /// Judges a run again, for another way to read its output.
  Trial rejudge(Trial trial, Habit other) const;

  /// Takes note of how long a finished run took, so that hurried runs still leave a slow program its time.
  void note_pace(const sandbox::Run& run);
  bool sleeps() const { return sleeps_; }

  /// Settled by probing, before any case is judged.
  Way way;
  Habit habit;

 private:
  bool is_warm(Way used) const;
  Runner& runner(Manner manner, Way used);

  Context context_;
  toolchain::Project project_;
  Tools tools_;
  Inspection inspection_;
  source::FileNames file_names_;
  std::optional<Build> plain_;
  std::optional<Build> sanitized_;
  RunnerMaker stand_in_;
  bool warm_;
  bool trusts_sanitizers_ = true;
  std::int64_t slowest_us_ = 0;
  bool sleeps_ = false;
  /// For each worker, by kind; made when first needed.
  std::vector<std::map<int, std::unique_ptr<Runner>>> runners_;
};

}  // namespace gabarito::pipeline
