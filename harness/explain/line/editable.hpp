#pragma once

#include "harness/execute/batch.hpp"
#include "harness/execute/parse.hpp"
#include "harness/explain/explain.hpp"
#include "harness/syntax/weave/weave.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::explain::line {

using syntax::Edit;
using syntax::Node;
using syntax::Repair;
using syntax::Tree;

/// A variant of the program, on a case.
struct Attempt {
  CasePtr test;
  std::string patch;
  std::int64_t steps = 0;
};

/// A program's source, taken apart so that it can be watched and edited.
class Editable {
 public:
  /// Whether that can be done to this program, at a cost that a check can bear.
  static bool suits(const Subject& subject);

  Editable(const Subject& of, std::shared_ptr<const execute::ParsedProject> program);
  /// The program as a repair leaves it. `before` must outlive it.
  Editable(const Editable& before, const Repair& repair);

  /// Whether variants are compiled into one build, and not handed to an interpreter as edits.
  bool is_woven() const { return !subject.project().language.is_script(); }
  const Tree& tree_of(const std::string& path) const;
  /// The number by which the runtimes know a line.
  int place_of(const std::string& path, int line) const;
  toolchain::Spot spot_of(int place) const;
  process::File edited(const Repair& repair) const;
  /// An edit's line in the program as it was handed in.
  toolchain::Spot origin_of(const Edit& edit) const;

  std::unique_ptr<execute::Batch> build(const std::vector<process::File>& sources, bool sanitized,
                                        const toolchain::Words& flags = {}) const;
  std::vector<execute::BatchRun> run(execute::Batch& batch, const std::vector<Attempt>& attempts,
                                     std::atomic<std::int64_t>& cpu_ms_left) const;

  /// The patches that the runtimes take.
  static std::string woven_patch(const syntax::Choice& choice);
  std::string script_patch(const Repair& repair, bool is_watched = false) const;

  const Subject& subject;
  const std::shared_ptr<const execute::ParsedProject> parsed;
  const std::vector<Tree>& trees;

 private:
  const Editable* before_ = nullptr;
  Repair made_;
};

}  // namespace gabarito::explain::line
