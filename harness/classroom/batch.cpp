#include "harness/classroom/batch.hpp"

#include <algorithm>
#include <array>

#include "harness/explain/lenders.hpp"
#include "harness/judge/check.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/process/parallel.hpp"
#include "harness/process/progress.hpp"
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

std::optional<source::Submission> Batch::unchanged(const Row& row) const try {
  source::Submission submission = row.student.load();
  return records::result_key(submission, grader_.context) == row.key ? std::optional(std::move(submission))
                                                                     : std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

std::optional<source::Submission> Batch::load(const std::string& key) {
  std::optional<source::Submission> submission = unchanged(rows_[work_.at(key).row]);
  if (!submission) give_up(key, {"grade.changed"});
  return submission;
}

void Batch::give_up(const std::string& key, Message reason) { work_.at(key).fault = std::move(reason); }

void Batch::check_here(std::size_t jobs) {
  if (pending_.empty()) return;
  // A core for each student wastes the least, so a check gets several only where some would stand idle.
  const std::size_t jobs_each = std::max<std::size_t>(1, jobs / pending_.size());
  const bool seeks_lines = grader_.context.settings.reveal != Reveal::case_alone;
  process::Stage stage("grading", pending_.size());
  process::for_each_index(pending_.size(), jobs, [&](std::size_t index, std::size_t) {
    if (const std::optional<source::Submission> submission = load(pending_[index])) {
      if (std::optional<Message> fault =
              grader_.grade(*submission, jobs_each, seeks_lines ? judge::Explain() : grader_.context.explain))
        give_up(pending_[index], std::move(*fault));
    }
    stage.advance();
    return true;
  });
}

bool Batch::awaits_lines() const {
  return std::ranges::any_of(rows_, [&](const Row& row) {
    const auto record = row.key.empty() ? std::nullopt : grader_.store.find(row.key);
    return record && record->awaits_lines;
  });
}

void Batch::add_lines(std::size_t jobs) const {
  // By their fault, or where their answers show none by their code.
  std::map<std::string, std::vector<const Row*>> awaiting;
  std::size_t count = 0;
  std::vector<std::pair<const Row*, std::vector<std::string>>> accepted;
  std::set<std::string> keys;
  for (const Row& row : rows_) {
    const auto record =
        !row.key.empty() && keys.insert(row.key).second ? grader_.store.find(row.key) : std::nullopt;
    if (record && record->awaits_lines) {
      const Result& result = record->result;
      awaiting[result.language + " " +
               (result.wrong_answers.empty() ? record->token_hash : result.wrong_answers)]
          .push_back(&row);
      ++count;
    }
    if (record && record->result.verdict == Verdict::accepted)
      accepted.emplace_back(&row, record->result.judged_files);
  }
  // By their code, so that no student's name decides what is borrowed.
  std::ranges::sort(accepted, {}, [](const auto& one) { return one.first->source_hash; });
  std::vector<explain::Classmate> classmates;
  for (const auto& [row, judged_files] : accepted) {
    std::optional<source::Submission> submission = unchanged(*row);
    if (submission) explain::add_classmate(classmates, {std::move(*submission), judged_files});
  }
  const auto lenders = std::make_shared<explain::Lenders>(std::move(classmates));
  std::deque<explain::Precedent> precedents;
  // The first of each fault is searched in full, and what it finds leads the search in the others.
  std::array<std::vector<std::pair<const Row*, explain::Help>>, 2> rounds;
  for (auto& [fault, rows] : awaiting) {
    std::ranges::sort(rows, {}, &Row::source_hash);
    explain::Precedent* precedent = &precedents.emplace_back();
    rounds[0].push_back({rows.front(), {lenders, nullptr, precedent}});
    for (std::size_t index = 1; index < rows.size(); ++index)
      rounds[1].push_back({rows[index], {lenders, precedent}});
  }
  process::Stage stage("lines", count);
  for (const auto& round : rounds) {
    process::for_each_index(round.size(), jobs, [&](std::size_t index, std::size_t) {
      if (const std::optional<source::Submission> submission = unchanged(*round[index].first))
        grader_.add_lines(*submission, std::max<std::size_t>(1, jobs / round.size()),
                          explain::for_teacher(round[index].second));
      stage.advance();
      return true;
    });
  }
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
