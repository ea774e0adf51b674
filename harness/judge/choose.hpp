// Finds which of a submission's files is the program, by trying each that could be.
#pragma once

#include "harness/judge/run/subject.hpp"
#include "harness/source/submission.hpp"

namespace gabarito::judge {

/// Builds and judges one project. It does not throw Unclear, but gives an unchecked result.
using JudgeProject = std::function<Result(toolchain::Project)>;

struct Judges {
  /// For a project that is to be compared with another.
  JudgeProject compare;
  /// For the project that counts, if that gets more than `compare` gives it.
  JudgeProject conclude{};
};

/// The result of the program that does the exercise, with the files that were judged and ignored. Where that
/// is not one program, the result is `blank` with the reason.
Result choose_and_judge(const source::Submission& submission, const Context& context, Result blank,
                        const Judges& judges);

/// With what the exercise adds, and those that could be the program under these settings. A second try, after
/// a failed build, may take longer and do better. Throws toolchain::Unclear.
toolchain::Prepared prepare(const source::Submission& submission, const Context& context,
                            bool is_second_try = false);

/// The submission made ready to build, without trying anything: the program of which `judged` are the files,
/// or else the likeliest. Throws toolchain::Unclear.
toolchain::Project project_of(const source::Submission& submission, const Context& context,
                              const std::vector<std::string>& judged = {}, bool is_second_try = false);

}  // namespace gabarito::judge
