// From a failure to its cause. Nothing here changes a verdict or a score, and `judge/` never includes it.
#pragma once

#include <stdexcept>

#include "harness/explain/precedent.hpp"
#include "harness/judge/run/examination.hpp"
#include "harness/source/submission.hpp"

namespace gabarito::explain {

using judge::CaseStream;
using judge::Context;
using judge::Examination;
using judge::Fault;
using judge::Subject;
using judge::Trial;

/// An accepted program of the same class.
struct Classmate {
  source::Submission submission;
  std::vector<std::string> judged_files;
};

/// Leaves it out if it is large, or if there are many already, since all are held in memory.
void add_classmate(std::vector<Classmate>& classmates, Classmate classmate);

/// A `judge::Explain`.
bool for_student(Subject& subject, const Examination& examination, std::span<Failure> failures,
                 Failure* unended);
class Lenders;

/// What a search may take from other programs of the exercise.
struct Help {
  std::shared_ptr<Lenders> lenders;
  /// Of a program with the same fault, whose repairs are tried first.
  const Precedent* precedent = nullptr;
  /// Where to leave this program's own.
  Precedent* record = nullptr;
};

/// It also learns whether one edit mends a program wholly, which costs a second check.
judge::Explain for_teacher(Help help);
judge::Explain for_teacher(std::vector<Classmate> classmates = {});

/// Trouble in this work only leaves something untold.
template <class Work>
void unless_troubled(const Work& work) {
  try {
    work();
  } catch (const toolchain::Unclear&) {
    return;
  } catch (const sandbox::Broken&) {
    return;
  } catch (const Error&) {
    return;
  } catch (const std::out_of_range&) {
    // As from edits that overlap.
    return;
  }
}

}  // namespace gabarito::explain
