#include "harness/site/queue/work.hpp"

#include <nlohmann/json.hpp>

#include "harness/records/codec.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/site/course/database.hpp"
#include "harness/site/course/drafts.hpp"
#include "harness/site/course/exercises.hpp"
#include "harness/site/course/shapes.hpp"
#include "harness/site/course/synopsis.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::queue {
namespace {

using course::Assignment;
using course::Report;
using course::Transaction;

constexpr std::size_t most_in_one_array = 2000;

std::string whole_file(const std::string& path) { return process::read_file(path, SIZE_MAX); }

Assignment assignment_of_attempt(Connection& db, Id attempt) {
  return course::find_assignment(db, course::find_attempt(db, attempt).value().assignment).value();
}

bool is_last_attempt(Connection& db, Id attempt) {
  const Id person = course::find_attempt(db, attempt).value().person;
  return course::standing_of(db, assignment_of_attempt(db, attempt), person).marks.back().id == attempt;
}

bool can_be_explained(const Result& result) {
  return result.verdict > Verdict::compile_error && result.verdict < Verdict::accepted;
}

/// One go at a job, in a scratch folder of its own.
class JobRun {
 public:
  JobRun(Connection& db, const Launcher& launcher, const Job& job, std::size_t cores,
         const Supervisor& supervisor)
      : db_(db),
        launcher_(launcher),
        job_(job),
        cores_(cores),
        supervisor_(supervisor),
        folder_(launcher.folder.new_scratch()),
        scratch_{folder_.path()} {}

  /// The search for a line costs more than the verdict, so it is a job of its own that waits for a free core.
  void judge() {
    launch_on_attempts(task::Kind::judge, {job_});
    store(job_, [&] {
      const Report report = report_on(job_.subject);
      course::keep_verdict(db_, job_.subject, report, !can_be_explained(report.result));
      if (!can_be_explained(report.result)) return;
      if (job_.rank == Rank::front) {
        enqueue(db_, {Kind::explain, job_.subject, job_.person, Rank::explanation});
      } else if (is_last_attempt(db_, job_.subject)) {
        // No student waits for it, but the class's page tells whose last attempt is one edit away.
        enqueue(db_, {Kind::explain, job_.subject, job_.person, Rank::bulk});
      }
    });
  }

  /// It may only add to a report: one with another verdict is dropped.
  void explain() {
    launch_on_attempts(task::Kind::judge, {job_});
    store(job_, [&] {
      const Report fuller = report_on(job_.subject);
      const Report known = course::report_of(db_, job_.subject).value();
      if (has_same_grade(fuller.result, known.result) &&
          course::have_same_basis(db_, fuller.synopsis, known.synopsis))
        course::keep_report(db_, job_.subject, fuller);
      course::mark_explained(db_, job_.subject);
    });
  }

  void judge_on_cluster() {
    const std::vector<Job> jobs =
        cluster_jobs(db_, assignment_of_attempt(db_, job_.subject).id, most_in_one_array);
    if (jobs.empty()) return;
    launch_on_attempts(task::Kind::judge_on_cluster, jobs);
    for (const Job& job : jobs) {
      if (access(scratch_.record(job.subject).c_str(), F_OK) == 0) {
        store(job, [&] { course::keep_verdict(db_, job.subject, report_on(job.subject), true); });
      } else {
        take_off_cluster(db_, job.id);
      }
    }
  }

  void run() {
    const std::optional<course::OwnRun> own = course::find_run(db_, job_.subject);
    if (own) {
      task::Task task =
          launcher_.prepare(task::Kind::run, course::find_assignment(db_, own->assignment).value(), scratch_);
      task.submissions = {own->id};
      process::write_file(scratch_.files(own->id), course::files_of_run(db_, own->id));
      process::write_file(scratch_.input(), own->input);
      launch(task);
    }
    store(job_, [&] {
      if (own) course::keep_outcome(db_, own->id, whole_file(scratch_.outcome()));
    });
  }

  void verify() {
    const std::optional<course::Edit> edit = course::find_edit(db_, launcher_.folder, job_.subject);
    if (edit) {
      task::Task task = launcher_.prepare(task::Kind::verify, {.seed = 1}, scratch_);
      task.exercise = scratch_.path + "/" + edit->name;
      course::write_exercise(launcher_.folder, edit->name, edit->contents, task.exercise);
      launch(task);
    }
    store(job_, [&] {
      if (edit)
        course::keep_verification(db_, edit->id,
                                  text::replace_all(whole_file(scratch_.outcome()), scratch_.path + "/", ""));
    });
  }

  void warm_up() {
    const std::optional<Assignment> assignment = course::find_assignment(db_, job_.subject);
    if (assignment && assignment->exercise.starts_with(course::own_prefix))
      launch(launcher_.prepare(task::Kind::warm_up, *assignment, scratch_));
    finish(db_, job_);
  }

  /// A few programs at a time, so that it holds no worker for long.
  void read_shapes() {
    constexpr std::size_t most_at_once = 10;
    const std::optional<Assignment> assignment = course::find_assignment(db_, job_.subject);
    task::Task task;
    if (assignment) {
      task = launcher_.prepare(task::Kind::read_shapes, *assignment, scratch_);
      for (const course::Compared& one : course::compared_in(db_, *assignment)) {
        if (one.is_read || task.submissions.size() == most_at_once) continue;
        task.submissions.push_back(one.attempt);
        process::write_file(scratch_.files(one.attempt), course::stored_files(db_, one.attempt));
        process::write_file(
            scratch_.record(one.attempt),
            records::encode(records::Record{.result = course::report_of(db_, one.attempt).value().result}));
      }
    }
    if (!task.submissions.empty()) launch(task);
    store(job_, [&] {
      for (const Id attempt : task.submissions)
        course::keep_shapes(db_, attempt, whole_file(scratch_.record(attempt)));
      if (task.submissions.size() == most_at_once) enqueue(db_, job_);
    });
  }

 private:
  void launch(task::Task task) {
    task.explains = job_.kind == Kind::explain || job_.rank == Rank::cluster;
    task.in_background = job_.rank > Rank::teacher || job_.length == Length::known_long;
    task.jobs = cores_;
    // A core is leased, so a long job in the background must not hold one while students wait.
    task.keeps_to_a_core = cores_ == 1 && job_.kind != Kind::explain && job_.length == Length::unknown &&
                           (job_.rank == Rank::front || job_.rank == Rank::bulk);
    const auto posted = launcher_.board.post(job_, scratch_);
    launcher_.launch(std::move(task), scratch_, supervisor_);
  }

  void launch_on_attempts(task::Kind kind, const std::vector<Job>& jobs) {
    task::Task task = launcher_.prepare(kind, assignment_of_attempt(db_, job_.subject), scratch_);
    for (const Job& job : jobs) {
      task.submissions.push_back(job.subject);
      process::write_file(scratch_.files(job.subject), course::stored_files(db_, job.subject));
    }
    if (job_.kind == Kind::explain) task.classmates = lay_out_accepted();
    launch(task);
  }

  std::vector<Id> lay_out_accepted() {
    constexpr int most = 60;
    const std::vector<Id> accepted =
        course::first_accepted(db_, assignment_of_attempt(db_, job_.subject).id, most);
    for (const Id attempt : accepted) {
      const Result result{.exercise = "",
                          .judged_files = course::report_of(db_, attempt).value().result.judged_files};
      process::write_file(scratch_.files(attempt), course::stored_files(db_, attempt));
      process::write_file(scratch_.record(attempt), records::encode(records::Record{.result = result}));
    }
    return accepted;
  }

  Report report_on(Id attempt) {
    return {records::decode<records::Record>(whole_file(scratch_.record(attempt))).result,
            course::keep_synopsis(db_, whole_file(scratch_.synopsis()))};
  }

  template <class Keep>
  void store(const Job& job, Keep keep) {
    Transaction transaction(db_);
    if (finish(db_, job)) keep();
    transaction.commit();
  }

  Connection& db_;
  const Launcher& launcher_;
  const Job& job_;
  std::size_t cores_;
  const Supervisor& supervisor_;
  process::TemporaryFolder folder_;
  task::Scratch scratch_;
};

/// An attempt that has a score keeps it: a regrade that fails takes nothing away.
void leave_unchecked(Connection& db, Id attempt, const Message& reason) {
  std::optional<Report> known = course::report_of(db, attempt);
  if (known && known->result.score) {
    known->trouble = reason;
    return course::keep_report(db, attempt, *known);
  }
  const Id synopsis = assignment_of_attempt(db, attempt).synopsis;
  course::keep_verdict(
      db, attempt,
      {{.exercise = course::load_synopsis(db, synopsis)->exercise, .notes = {{"site.not-judged"}}},
       synopsis,
       reason},
      true);
}

}  // namespace

void work_on(Connection& db, const Launcher& launcher, const Job& job, std::size_t cores,
             const Supervisor& supervisor) {
  // The staff's own attempts go when their assignment is deleted.
  if ((job.kind == Kind::judge || job.kind == Kind::explain) && !course::find_attempt(db, job.subject)) {
    finish(db, job);
    return;
  }
  JobRun job_run(db, launcher, job, cores, supervisor);
  switch (job.kind) {
    case Kind::judge:
      return job.rank == Rank::cluster ? job_run.judge_on_cluster() : job_run.judge();
    case Kind::explain:
      return job_run.explain();
    case Kind::run:
      return job_run.run();
    case Kind::verify:
      return job_run.verify();
    case Kind::warm_up:
      return job_run.warm_up();
    case Kind::read_shapes:
      return job_run.read_shapes();
  }
}

void give_up(Connection& db, const Job& job, const Message& reason) {
  Transaction transaction(db);
  if (job.rank == Rank::cluster) {
    take_off_cluster(db);
    course::set_setting(db, "cluster-trouble", records::encode(reason));
  } else if (finish(db, job)) {
    if (job.kind == Kind::judge) leave_unchecked(db, job.subject, reason);
    if (job.kind == Kind::explain) course::mark_explained(db, job.subject);
    if (job.kind == Kind::read_shapes)
      course::set_setting(db, course::shapes_trouble_key(job.subject), records::encode(reason));
    if (job.kind == Kind::run)
      course::keep_outcome(
          db, job.subject,
          records::encode(records::Record{.result = {.exercise = "", .notes = {{"site.not-run"}}}}));
    if (job.kind == Kind::verify)
      course::keep_verification(
          db, job.subject, nlohmann::json{{"fit", false}, {"complaint", records::encode(reason)}}.dump());
  }
  transaction.commit();
}

}  // namespace gabarito::site::queue
