#include "harness/explain/explain.hpp"

#include <algorithm>

#include "harness/explain/lenders.hpp"
#include "harness/explain/line/locate.hpp"
#include "harness/explain/trace/trace.hpp"
#include "harness/explain/when/when.hpp"
#include "harness/judge/check.hpp"
#include "harness/process/parallel.hpp"
#include "harness/process/progress.hpp"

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

void side_by_side(const Subject& subject, const std::vector<std::function<void()>>& tasks) {
  process::for_each_index(tasks.size(), subject.context().jobs, [&](std::size_t index, std::size_t) {
    unless_troubled(tasks[index]);
    return true;
  });
}

/// Returns the file as one edit leaves it, if that mends every case of the search.
std::optional<process::File> tell_all(Subject& subject, const Examination& examination,
                                      std::span<Failure> failures, Failure* unended, const Help& help) {
  const process::Stage stage("explaining");
  const auto is_wrong = [](const Failure& failure) { return failure.verdict == Verdict::wrong_answer; };
  const bool can_edit = line::Editable::suits(subject);
  const bool needs_tree =
      subject.settings().reveal != Reveal::case_alone && !subject.project().main.empty() &&
      execute::has_parser(subject.project().language) &&
      (can_edit ? !failures.empty() || unended != nullptr : std::ranges::any_of(failures, is_wrong));
  std::shared_ptr<const execute::ParsedProject> program;
  side_by_side(subject, {[&] { explain_when(subject, examination, failures); },
                         [&] {
                           if (needs_tree)
                             program = std::make_shared<execute::ParsedProject>(subject.context().workspace,
                                                                                subject.project());
                         }});
  if (!program) return std::nullopt;
  line::Telling tell_lines;
  side_by_side(subject, {[&] {
                           if (can_edit)
                             tell_lines =
                                 line::locate_faults({subject, program}, examination, failures, help);
                         },
                         [&] { trace::trace_faults(subject, *program, examination, failures); },
                         [&] {
                           if (can_edit && unended != nullptr)
                             line::locate_last_print({subject, program}, examination, *unended);
                         }});
  std::optional<process::File> edited;
  if (tell_lines) unless_troubled([&] { edited = tell_lines(); });
  return edited;
}

}  // namespace

bool for_student(Subject& subject, const Examination& examination, std::span<Failure> failures,
                 Failure* unended) {
  tell_all(subject, examination, failures, unended, {std::make_shared<Lenders>()});
  return false;
}

judge::Explain for_teacher(std::vector<Classmate> classmates) {
  return for_teacher(Help{std::make_shared<Lenders>(std::move(classmates))});
}

judge::Explain for_teacher(Help help) {
  return [help = std::move(help)](Subject& subject, const Examination& examination,
                                  std::span<Failure> failures, Failure* unended) {
    const std::optional<process::File> edited = tell_all(subject, examination, failures, unended, help);
    bool is_mended = false;
    unless_troubled([&] { is_mended = edited && is_accepted_with(subject, *edited); });
    return is_mended;
  };
}

}  // namespace gabarito::explain
