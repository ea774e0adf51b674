// Names a program's mistakes. A wrong name is worse than none. Either the names give the program's very
// output on every case that was run, and foretell it on new cases chosen to refute them; or another fault is
// there to explain the rest, and each name gives the program's output on its own rule's proofs.
#pragma once

#include <vector>

#include "harness/judge/rules/models.hpp"

namespace gabarito::judge {

struct Diagnosis {
  Mistakes named{};
  /// One for each of those mistakes, but that variations of one share a fault.
  std::vector<Fault> faults{};
  /// The trials that they do not explain, smallest first. A proof's are among them.
  std::vector<Trial> unexplained{};
  /// How the tests come out, where those mistakes excuse the tests of other rules.
  Outcomes outcomes{};
};

/// With `may_name` false it only counts the tests. Throws WarmRunDiffers.
Diagnosis diagnose(Subject& subject, const CaseStream& stream, const ProofLog& proofs, const CaseLog& log,
                   bool may_name = true);

/// The known mistake that gives this exact text on all trials, for a fault of form alone.
std::optional<std::size_t> diagnose_form(const Subject& subject, const Readings& readings,
                                         const CaseLog& log);

}  // namespace gabarito::judge
