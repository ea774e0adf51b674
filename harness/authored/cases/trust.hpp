// A solution must earn trust before anybody fails by it.
#pragma once

#include "harness/authored/cases/survey.hpp"
#include "harness/authored/cases/twins.hpp"
#include "harness/compare/key.hpp"

namespace gabarito::authored {

/// Whether the folder takes this output for the solution's own: by its checker, or else in form and numbers.
bool is_as_good(const FolderPrograms& programs, const compare::AnswerKey& key,
                const compare::Exchange& answer, const std::string& output);

/// A program's outputs on the probes, which are typed for as long as it shows prompts.
std::vector<compare::Exchange> typed_probes(const FolderPrograms& programs, const Script& script,
                                            const std::vector<Specimen>& outputs);

/// Each function throws ExerciseFault, with the input, if an answer cannot be trusted. Threads may share it.
class Trust {
 public:
  /// The programs must outlive it.
  explicit Trust(const FolderPrograms& programs) : programs_(programs), twins_(programs) {}

  /// An answer may not be `nan`, or depend on what a twin changes. A `thorough` test asks every twin, and the
  /// solution itself in a new process.
  void hold_solution(const compare::AnswerKey& key, const compare::Exchange& answer, bool thorough) const;
  /// The quick test on each, the smallest first.
  void hold_solution(const compare::AnswerKey& key, std::vector<Specimen> specimens) const;
  /// No program of `right/` may give other values.
  void hold_right_programs(const compare::AnswerKey& key, const std::vector<Specimen>& probes,
                           const compare::Exchange& answer) const;

  /// The answer of a solution that uses `float`, as it is with `double`. Nothing if it is no other.
  std::optional<std::string> more_precise(const compare::Exchange& answer) const;

 private:
  const compare::Reader& reader_of(const Script& script, const compare::AnswerKey& key,
                                   const std::vector<Specimen>& probes) const;

  const FolderPrograms& programs_;
  Twins twins_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, compare::Reader> readers_;
};

}  // namespace gabarito::authored
