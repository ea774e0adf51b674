#pragma once

#include "harness/execute/batch.hpp"
#include "harness/explain/explain.hpp"
#include "harness/syntax/edits/weave.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::explain::line {

using syntax::Edit;
using syntax::Node;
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

  explicit Editable(Subject& of);

  /// Whether variants are compiled into one build, and not handed to an interpreter as edits.
  bool is_woven() const { return !subject.project().language.is_script(); }
  const Tree& tree_of(const std::string& path) const;
  /// The number by which the runtimes know a line.
  int place_of(const std::string& path, int line) const;
  toolchain::Spot spot_of(int place) const;
  /// The files that these repairs change, as they leave them.
  std::vector<process::File> edited(std::vector<const Edit*> repairs) const;

  std::unique_ptr<execute::Batch> build(const std::vector<process::File>& sources, bool sanitized,
                                        const toolchain::Words& flags = {}) const;
  std::vector<execute::BatchRun> run(execute::Batch& batch, const std::vector<Attempt>& attempts,
                                     std::atomic<std::int64_t>& cpu_ms_left) const;

  /// The patches that the runtimes take.
  static std::string woven_patch(const syntax::Choice& choice);
  std::string script_patch(const std::vector<const Edit*>& repairs, bool is_watched = false) const;

  Subject& subject;
  const std::vector<Tree> trees;
};

}  // namespace gabarito::explain::line
