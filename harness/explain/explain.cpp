#include "harness/explain/explain.hpp"

#include <algorithm>

#include "harness/explain/line/locate.hpp"
#include "harness/explain/when/when.hpp"
#include "harness/judge/check.hpp"

namespace gabarito::explain {
namespace {

/// The search forgives a wrong form, and knows nothing of faults that the first one hid, such as a memory
/// error or slowness. A whole check does.
bool is_accepted_with(const Subject& subject, const process::File& edited) {
  const Context& context = subject.context();
  source::Submission submission{subject.project().files};
  std::ranges::find(submission.files, edited.path, &process::File::path)->content = edited.content;
  const Result result =
      judge::check(submission, {context.exercise, context.settings, context.workspace, context.jobs});
  return result.verdict == Verdict::accepted && std::ranges::count(result.judged_files, edited.path) > 0;
}

/// Returns the file as one edit leaves it, if that mends every case of the search.
std::optional<process::File> tell_all(Subject& subject, const Examination& examination,
                                      std::span<Failure> failures, Failure* unended) {
  std::optional<process::File> edited;
  if (subject.settings().reveal != Reveal::case_alone) {
    unless_troubled([&] { edited = line::locate_faults(subject, examination, failures); });
    if (unended != nullptr) unless_troubled([&] { line::locate_last_print(subject, examination, *unended); });
  }
  unless_troubled([&] { explain_when(subject, examination, failures); });
  return edited;
}

}  // namespace

bool for_student(Subject& subject, const Examination& examination, std::span<Failure> failures,
                 Failure* unended) {
  tell_all(subject, examination, failures, unended);
  return false;
}

bool for_teacher(Subject& subject, const Examination& examination, std::span<Failure> failures,
                 Failure* unended) {
  const std::optional<process::File> edited = tell_all(subject, examination, failures, unended);
  bool is_mended = false;
  unless_troubled([&] { is_mended = edited && is_accepted_with(subject, *edited); });
  return is_mended;
}

}  // namespace gabarito::explain
