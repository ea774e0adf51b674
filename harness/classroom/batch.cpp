#include "harness/classroom/batch.hpp"

#include <algorithm>
#include <atomic>

#include "harness/judge/check.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/process/parallel.hpp"
#include "harness/records/keys.hpp"

namespace gabarito::classroom {

Batch::Batch(std::vector<Student> students, const Grader& grader) : grader_(grader) {
  for (Student& student : students) {
    process::throw_if_interrupted();
    Row& row = rows_.emplace_back(Row{std::move(student)});
    try {
      const source::Submission submission = row.student.load();
      row.source_hash = records::source_hash(submission);
      row.key = records::result_key(submission, grader.context);
    } catch (const Error& error) {
      row.student.refusal = error.message();
      continue;
    }
    if (grader.store.find(row.key)) {
      ++reused_;
    } else if (work_.emplace(row.key, Work{rows_.size() - 1}).second) {
      // A damaged file must not pass for a finished check.
      grader.store.forget(row.key);
      pending_.push_back(row.key);
    }
  }
}

std::optional<source::Submission> Batch::load(const std::string& key) {
  try {
    source::Submission submission = rows_[work_.at(key).row].student.load();
    if (records::result_key(submission, grader_.context) == key) return submission;
    give_up(key, {"grade.changed"});
  } catch (const Error&) {
    give_up(key, {"grade.changed"});
  }
  return std::nullopt;
}

void Batch::give_up(const std::string& key, Message reason) { work_.at(key).fault = std::move(reason); }

void Batch::check_here(std::size_t jobs, const judge::Progress& progress) {
  if (pending_.empty()) return;
  // A core for each student wastes the least, so a check gets several only where some would stand idle.
  const std::size_t jobs_each = std::max<std::size_t>(1, jobs / pending_.size());
  std::atomic<std::size_t> done = 0;
  progress(0, pending_.size());
  process::for_each_index(pending_.size(), jobs, [&](std::size_t index, std::size_t) {
    if (const std::optional<source::Submission> submission = load(pending_[index])) {
      if (std::optional<Message> fault = grader_.grade(*submission, jobs_each))
        give_up(pending_[index], std::move(*fault));
    }
    progress(++done, pending_.size());
    return true;
  });
}

gradebook::Entry Batch::entry(const Row& row) const {
  const Student& student = row.student;
  gradebook::Entry entry{student.name, student.participant, student.moodle_folder, student.path,
                         row.source_hash};
  entry.is_late = student.is_late;
  const auto work = work_.find(row.key);
  const std::optional<Message> reason = work == work_.end() ? student.refusal : work->second.fault;
  if (reason) {
    entry.result = judge::blank_result(grader_.context);
    entry.result.notes.push_back(*reason);
    return entry;
  }
  std::optional<records::Record> record = grader_.store.find(row.key);
  if (!record) throw cannot_judge({"store.lost", {{"student", student.name}}});
  entry.token_hash = std::move(record->token_hash);
  entry.result = std::move(record->result);
  entry.shapes = std::move(record->shapes);
  return entry;
}

gradebook::JudgedClass Batch::judged_class() const {
  return {rows_.size(), [this](std::size_t index) { return entry(rows_.at(index)); }};
}

}  // namespace gabarito::classroom
