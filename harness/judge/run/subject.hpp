#pragma once

#include <mutex>
#include <span>

#include "harness/execute/program.hpp"
#include "harness/exercise/settings.hpp"
#include "harness/judge/run/trial.hpp"
#include "harness/source/file_names.hpp"

namespace gabarito::judge {

using execute::RunOptions;

class Dossier;
struct Examination;

/// Adds to each failure when and where it happens. The failures stand for the examination's faults, in their
/// order, and the last is the advice on the last line, or null. Returns whether one edit mends the program.
using Explain = std::function<bool(Subject&, const Examination&, std::span<Failure>, Failure*)>;

/// All that a check is given.
struct Context {
  const Exercise& exercise;
  const Settings& settings;
  const sandbox::Workspace& workspace;
  std::size_t jobs = 1;
  /// A caller that wants only the verdict leaves it out, and saves that time.
  Explain explain{};
  /// Set by `check`, for all the programs of one submission.
  execute::Budget* budget = nullptr;
  /// For a caller that will check the same submission again.
  Dossier* dossier = nullptr;
};

/// What the case's limits follow, if its answer came from a program.
std::optional<execute::Yardstick> yardstick_of(const Case& test);

/// The program under test, with what is known of how it takes a case and prints its answer.
class Subject {
 public:
  /// Builds and inspects the project. Throws Error if a tool is missing.
  Subject(const Context& context, toolchain::Project project);
  Subject(const Context& context, execute::RunnerMaker stand_in);

  const Context& context() const { return context_; }
  const Exercise& exercise() const { return context_.exercise; }
  const Catalogue& catalogue() const { return context_.exercise.catalogue; }
  const Settings& settings() const { return context_.settings; }
  execute::Program& program() { return program_; }
  const execute::Program& program() const { return program_; }
  const toolchain::Project& project() const { return program_.project(); }
  const Inspection& inspection() const { return inspection_; }
  const source::FileNames& file_names() const { return file_names_; }

  /// Whether each case costs a compiler's run, so that there must be few.
  bool is_rebuilt() const { return way.channel == Channel::source; }
  bool is_warm() const { return program_.takes_shortcuts() && can_start_warm(); }
  /// Whether each run must pay for the start of a runtime, or of the sanitizers. It is the same with
  /// `--cold`, so that a report does not depend on how cases start.
  bool starts_slowly(bool sanitized) const {
    return !can_start_warm() && (sanitized || project().language.startup_seconds > 0);
  }
  /// Whether a run that reaches a limit takes long even when it is hurried, so that there must be fewer.
  bool is_hard_to_hurry() const;
  /// Whether its runs may differ from a student's, unless they are asked to be cold.
  bool takes_shortcuts() const { return is_rebuilt() ? program_.takes_shortcuts() : is_warm(); }

  /// Any bytes, legal or not, as they are handed over in the subject's way.
  execute::Feed feed(std::string input) const;
  /// An input on which a new process has used up its whole time is not run again.
  sandbox::Run run_text(std::string input, RunOptions options);
  Trial run(const CasePtr& test, RunOptions options = {});
  /// The trials of the first few cases, and of one at least. Warm runs go to the sandbox together.
  std::vector<Trial> run_some(std::span<const CasePtr> tests, RunOptions options);

  /// Whether some right answer took it far longer than another, so that its time depends on the input.
  bool has_slowed_down() const;

  /// Whether a run in its present way has used up its whole time.
  bool has_hung() const;

  /// Settled by probing, before any case is judged.
  Way way;
  Dialogue dialogue;
  OutputStyle style;

 private:
  struct Hang {
    Way way;
    Dialogue dialogue;
    std::string input_digest;
    bool is_cold;
    sandbox::Run run;
  };

  bool can_start_warm() const {
    return project().can_start_warm && way.channel != Channel::arguments && !is_rebuilt();
  }
  Trial conclude(const CasePtr& test, sandbox::Run run, RunOptions options);

  Context context_;
  Inspection inspection_;
  execute::Program program_;
  source::FileNames file_names_;
  mutable std::mutex mutex_;
  /// Of the runs with right values, in the way in which most are started.
  std::int64_t quickest_us_ = INT64_MAX;
  std::int64_t slowest_us_ = 0;
  std::vector<Hang> hangs_;
};

}  // namespace gabarito::judge
