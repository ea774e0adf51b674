#include "harness/site/task/perform.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

#include "harness/execute/lex.hpp"
#include "harness/judge/check.hpp"
#include "harness/process/parallel.hpp"
#include "harness/records/keys.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/site/task/describe.hpp"
#include "harness/site/task/run_once.hpp"

namespace gabarito::site::task {
namespace {

source::Submission submission_in(const Scratch& scratch, std::int64_t id) {
  return course::from_stored_form(process::read_file(scratch.files(id), SIZE_MAX));
}

void judge_here(const Task& task, const Scratch& scratch, const judge::Context& context) {
  for (const std::int64_t id : task.submissions) {
    const auto record =
        classroom::judge_for_page(submission_in(scratch, id), context, classroom::Tokens::left_out);
    if (!record) throw cannot_judge(record.error());
    process::write_file(scratch.record(id), records::encode(*record));
  }
}

void read_shapes(const Task& task, const Scratch& scratch, const judge::Context& context) {
  for (const std::int64_t id : task.submissions) {
    const auto judged = records::decode<records::Record>(process::read_file(scratch.record(id), SIZE_MAX));
    execute::Likeness likeness;
    try {
      likeness = execute::likeness_of(
          context.workspace,
          judge::project_of(submission_in(scratch, id), context, judged.result.judged_files));
    } catch (const toolchain::Unclear&) {
      likeness = {};
    }
    process::write_file(scratch.record(id), records::encode(records::Record{.token_hash = likeness.token_hash,
                                                                            .shapes = likeness.shapes}));
  }
}

void judge_on_cluster(const Task& task, const Scratch& scratch, const judge::Context& context,
                      const classroom::Cluster& cluster) {
  const classroom::StoreLock lock(scratch.results(), context.exercise.catalogue.id);
  const classroom::Grader grader{context, lock.store()};
  std::vector<classroom::Student> students;
  for (const std::int64_t id : task.submissions) {
    const std::string folder = scratch.files(id) + ".d";
    const std::vector<process::File> files = submission_in(scratch, id).files;
    if (files.empty()) continue;
    process::write_files(folder, files);
    students.push_back({.name = std::to_string(id), .parts = {{folder}}});
  }
  classroom::Batch batch(students, grader);
  classroom::check_on_slurm(batch, cluster);
  for (const classroom::Student& student : students) {
    if (const auto record = grader.store.find(records::result_key(student.load(), grader.context)))
      process::write_file(scratch.record(std::stoll(student.name)), records::encode(*record));
  }
}

}  // namespace

std::vector<explain::Classmate> classmates_of(const Task& task, const Scratch& scratch) {
  std::vector<explain::Classmate> classmates;
  for (const std::int64_t id : task.classmates) {
    const auto judged = records::decode<records::Record>(process::read_file(scratch.record(id), SIZE_MAX));
    explain::add_classmate(classmates, {submission_in(scratch, id), judged.result.judged_files});
  }
  return classmates;
}

void become_child(const Task& task) {
  constexpr int behind_pages = 3;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (getppid() != task.parent) std::raise(SIGTERM);
  // Slurm would hand the priority on to its tasks.
  if (task.kind != Kind::judge_on_cluster)
    setpriority(PRIO_PROCESS, 0, task.in_background ? background_niceness : behind_pages);
}

void perform(const Task& task, const Scratch& scratch, const judge::Context& context,
             const authored::FolderPrograms* programs, const classroom::Cluster& cluster) {
  const process::OwnCore pinned(0, task.keeps_to_a_core ? process::core_count() : 1);
  process::write_file(scratch.synopsis(), synopsis_of(context));
  switch (task.kind) {
    case Kind::describe:
      return process::write_file(scratch.handout(), handout_of(context, programs));
    case Kind::judge:
      return judge_here(task, scratch, context);
    case Kind::judge_on_cluster:
      return judge_on_cluster(task, scratch, context, cluster);
    case Kind::run:
      return process::write_file(scratch.outcome(),
                                 run_once(submission_in(scratch, task.submissions.at(0)),
                                          process::read_file(scratch.input(), SIZE_MAX), context));
    case Kind::verify:
      return process::write_file(scratch.outcome(), verification_of(context, *programs));
    case Kind::read_shapes:
      return read_shapes(task, scratch, context);
    case Kind::warm_up:
      judge::check(programs->folder().solution.source, context);
  }
}

}  // namespace gabarito::site::task
