// A teacher's folder with its programs ready to run, each in the sandbox.
#pragma once

#include <chrono>
#include <memory>

#include "harness/authored/calls/frame.hpp"
#include "harness/authored/folder/tool.hpp"
#include "harness/compare/prompts.hpp"
#include "properties/description/description.hpp"

namespace gabarito::authored {

class RunCache;

/// What the solution makes of a legal input.
struct Solved {
  std::string output;
  std::int64_t cpu_us = 0;
};

/// What a checker or an invariant says of an output.
struct Ruling {
  bool accepts = false;
  /// What it wrote to `teammessage.txt`, or else to `judgemessage.txt`, in its feedback folder.
  std::string feedback{};
};

/// Threads may share it. A program is built only when a run is not in the cache. Where a program crashes,
/// hangs, varies or does not compile, a function throws ExerciseFault, with the input that shows it.
class FolderPrograms : public description::Referee {
 public:
  /// Throws Error if the description or a rule's condition is malformed.
  FolderPrograms(Folder folder, std::shared_ptr<const sandbox::Workspace> workspace);
  FolderPrograms(const FolderPrograms&) = delete;
  FolderPrograms& operator=(const FolderPrograms&) = delete;
  ~FolderPrograms() override;

  const Folder& folder() const { return folder_; }
  const sandbox::Workspace& workspace() const { return *workspace_; }
  /// Nothing without an `input.spec` or a `calls.spec`.
  const std::optional<description::Description>& description() const { return description_; }
  /// What is added to each program that answers the cases.
  const calls::Frame& frame() const { return frame_; }
  /// Null without a `calls.spec`.
  const calls::Interface* interface() const { return frame_.interface ? &*frame_.interface : nullptr; }
  /// By the id of the rule.
  const std::map<std::string, description::Condition>& conditions() const { return conditions_; }
  const RunCache& cache() const { return *cache_; }

  /// The tool of one of the folder's own scripts, to run it past the cache.
  const Tool& tool(const Script& script) const;

  /// Nothing if the solution refuses the input.
  std::optional<Solved> solve(const std::string& input) const;
  /// Whether the solution frees all that it allocates. It is in C or C++.
  bool frees_all(const std::string& input) const;
  Answers answer(const description::Case& whole, const std::string& asked) const override;
  std::exception_ptr never_met(input::Place place) const override;
  /// Asks the solution again, in a new process and under sanitizers where it has them.
  void confirm(const std::string& input, const std::string& answer) const;
  /// A program's output when its input is typed, with its pauses. It has none if that changes the output.
  compare::Exchange typed(const Script& script, const std::string& input, std::string output) const;
  /// Calls the checker or an invariant.
  Ruling judge(const Script& script, const std::string& input, const std::string& answer,
               const std::string& output) const;
  /// Whether the validator allows the input; true if there is none.
  bool validates(const std::string& input) const;
  /// Where such inputs are skipped: whether a right program disagrees, or one has a memory error.
  bool is_disputed(const std::string& input) const;
  /// The example or fixed test that has this input, whatever its spacing. Null if none does, or if being one
  /// makes no difference in this folder.
  const ExampleFile* test_with(const std::string& input) const;
  /// What the generator prints.
  std::string generate(std::uint64_t seed, int size) const;
  /// What a program of `right/` or `wrong/` prints; nothing if it crashes or hangs.
  std::optional<std::string> output_of(const Script& script, const std::string& input) const;

 private:
  void make_frame();
  bool is_taken_by_checker(const std::string& input, const std::string& answer,
                           const std::string& output) const;
  bool all_agree(const std::string& input) const;
  toolchain::Project framed(const Script& script) const;

  Folder folder_;
  std::shared_ptr<const sandbox::Workspace> workspace_;
  std::optional<description::Description> description_;
  std::map<std::string, description::Condition> conditions_;
  std::map<std::string, const ExampleFile*> tests_;
  calls::Frame frame_;
  std::unique_ptr<RunCache> cache_;
  std::map<std::string, std::unique_ptr<Tool>> tools_;
  /// Rulings on students' outputs, which are not stored.
  std::unique_ptr<RunCache> rulings_;
  mutable std::atomic<std::size_t> fresh_answers_ = 0;
  std::chrono::steady_clock::time_point opened_ = std::chrono::steady_clock::now();
};

}  // namespace gabarito::authored
