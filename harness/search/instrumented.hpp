#pragma once

#include <cstdint>
#include <vector>

#include "harness/judge/run/subject.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::search {

/// The clang that instruments a language: its name and where it is.
struct Compiler {
  std::string name;
  execute::Tools tools;
};

/// Throws Error if the language cannot be fuzzed, or if its clang is not installed.
Compiler find_compiler(const toolchain::Language& language);

/// A subject built once more, by clang, with sanitizers and coverage, and libFuzzer's driver beside it. This
/// build only points at suspects: a finding is what the subject's own builds then show.
class Instrumented {
 public:
  /// Throws Error if clang's runtime libraries are not installed.
  Instrumented(const judge::Subject& subject, const Compiler& compiler);

  const judge::Subject& subject() const { return subject_; }
  const execute::Build& build() const { return build_; }
  sandbox::View view() const { return {build_.folder(), false, tools_.readable}; }

  /// The driver's job, without its orders and limits, for a sandbox that shows the build at `folder`.
  sandbox::Job job(const std::string& folder, std::uint32_t seed, const execute::Feed& feed) const;

  /// The first of these return addresses that lies in the submission's source.
  toolchain::Spot first_spot(const std::vector<std::uint32_t>& addresses) const;

 private:
  const judge::Subject& subject_;
  execute::Tools tools_;
  execute::Build build_;
};

}  // namespace gabarito::search
