#pragma once

#include "harness/explain/lenders.hpp"
#include "harness/explain/line/sieve.hpp"
#include "harness/explain/line/watch.hpp"

namespace gabarito::explain::line {

/// The repairs that could mend a program's first failing case: those of statements that its run reaches. The
/// first are cheap, and on lines which failing runs reach and passing ones do not, or in a function where an
/// error shows. A repair's first edit is its likeliest.
class Candidates {
 public:
  /// The first of `watched` is on that case. `failures` are the program's as it was handed in.
  Candidates(const Editable& program, const Sieve& sieve, const std::vector<Watched>& watched,
             std::span<const Failure> failures);

  std::vector<Repair> of_tier(syntax::Tier tier) const;
  std::vector<Repair> borrowed(const syntax::Values& own, const std::vector<const Lender*>& lenders,
                               int most_changes) const;

 private:
  syntax::Hints hints_for(const Tree& tree) const;
  std::vector<Repair> ranked(std::vector<Repair> repairs) const;

  const Editable& program_;
  std::span<const Failure> failures_;
  syntax::Hints hints_;
  std::set<const Node*> reached_;
  std::map<const Node*, double> suspicion_{{nullptr, 0.5}};
};

}  // namespace gabarito::explain::line
