#pragma once

#include "harness/judge/run/faults.hpp"
#include "harness/judge/run/subject.hpp"

namespace gabarito::search {

struct Confirmed {
  bool fails = false;
  /// If it failed in a way that was not told yet. Its failure is then the result's last.
  std::optional<judge::Fault> fault{};
};

/// Runs a suspect afresh in the subject's own builds. A new fault is shrunk and added to the result.
Confirmed confirm_suspect(judge::Subject& subject, const CasePtr& test, Result& result);

}  // namespace gabarito::search
