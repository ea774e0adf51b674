#pragma once

#include "harness/authored/cases/survey.hpp"
#include "harness/authored/cases/trust.hpp"

namespace gabarito::authored {

/// What the parts of a folder's exercise share. Threads may share it.
class Reference {
 public:
  /// All that takes runs of the solution to know.
  struct Findings {
    std::vector<OwnInputPtr> examples;
    Survey survey;
    compare::AnswerKey key;
    /// Plain inputs with all kinds of answer.
    std::vector<Specimen> probes;
    /// With calls: the functions that do not show the same in every call, and those that ever print.
    std::set<std::string> varying{};
    std::set<std::string> printing{};
    bool writes_files = false;
  };

  Reference(std::shared_ptr<const FolderPrograms> programs, const Exercise* base);

  const FolderPrograms& programs() const { return *programs_; }
  const Supply& supply() const { return *supply_; }
  const Trust& trust() const { return trust_; }
  /// The first call runs the solution. Throws ExerciseFault if it cannot be trusted, or if an example or the
  /// checker is at odds with it.
  const Findings& findings() const;

  /// The ids of the folder's rules whose conditions an input meets.
  std::set<std::string> rules_of(const OwnInput& input) const;

 private:
  std::shared_ptr<const FolderPrograms> programs_;
  std::unique_ptr<Supply> supply_;
  Trust trust_;
  mutable std::mutex mutex_;
  mutable std::optional<Findings> findings_;
  mutable std::optional<ExerciseFault> fault_;
};

}  // namespace gabarito::authored
