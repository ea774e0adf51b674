// From a failure to its cause. Nothing here changes a verdict or a score, and `judge/` never includes it.
#pragma once

#include "harness/judge/run/examination.hpp"

namespace gabarito::explain {

using judge::CaseStream;
using judge::Context;
using judge::Examination;
using judge::Fault;
using judge::Subject;
using judge::Trial;

/// Each is a `judge::Explain`. The teacher's also learns whether one edit mends the program wholly, which
/// costs a second check.
bool for_student(Subject& subject, const Examination& examination, std::span<Failure> failures,
                 Failure* unended);
bool for_teacher(Subject& subject, const Examination& examination, std::span<Failure> failures,
                 Failure* unended);

/// Trouble in this work only leaves something untold.
template <class Work>
void unless_troubled(Work work) {
  try {
    work();
  } catch (const toolchain::Unclear&) {
    return;
  } catch (const sandbox::Broken&) {
    return;
  } catch (const Error&) {
    return;
  }
}

}  // namespace gabarito::explain
