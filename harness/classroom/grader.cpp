#include "harness/classroom/grader.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/execute/lex.hpp"
#include "harness/judge/check.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/records/disk.hpp"
#include "harness/records/evidence.hpp"
#include "harness/records/keys.hpp"
#include "harness/text/pattern.hpp"

namespace gabarito::classroom {
namespace {

/// A compiler removes its files when it fails, so the disk may no longer look full.
bool compiler_lacked_room(const Failure& failure) {
  static const text::Pattern no_room("(?i)no space left on device|disk quota exceeded");
  return failure.verdict == Verdict::compile_error && no_room.is_in(failure.errors);
}

records::Record record_of(source::Submission submission, const judge::Context& context, Tokens tokens) {
  // The failures' commands are for a student who works in their own folder. A teacher's own command may name
  // the files by their place in the class, and is always repeated on a copy.
  if (context.settings.run.empty()) submission.folder = ".";
  records::Record record{.result = judge::check(submission, context, ".")};
  records::trim_for_page(record.result);
  if (std::ranges::any_of(record.result.failures, compiler_lacked_room))
    throw cannot_judge({"grade.compiler-lacked-room"});
  try {
    const toolchain::Project project = judge::project_of(submission, context, record.result.judged_files);
    records::keep_sources(record.result, submission, project);
    if (tokens == Tokens::left_out) return record;
    execute::Likeness likeness = execute::likeness_of(context.workspace, project);
    record.token_hash = std::move(likeness.token_hash);
    record.shapes = std::move(likeness.shapes);
  } catch (const toolchain::Unclear&) {
    record.token_hash.clear();
  }
  return record;
}

}  // namespace

tl::expected<records::Record, Message> judge_for_page(const source::Submission& submission,
                                                      const judge::Context& context, Tokens tokens) {
  const std::string working_folder = std::filesystem::path(context.workspace.warden()).parent_path();
  records::require_room(working_folder);
  records::Record record;
  std::optional<Message> fault;
  try {
    record = record_of(submission, context, tokens);
  } catch (const ExerciseFault&) {
    throw;
  } catch (const Error& error) {
    fault = error.message();
  } catch (const std::system_error& error) {
    if (records::is_disk_full(error.code())) throw records::write_error(working_folder, error.code());
    fault = {"error.our-fault", {{"reason", error.what()}}};
  } catch (const std::exception& error) {
    fault = {"error.our-fault", {{"reason", error.what()}}};
  }
  // The signal that cancels a Slurm task also reaches the submission, and a full disk fails it in many ways.
  // Neither is its verdict.
  process::throw_if_interrupted();
  records::require_room(working_folder);
  if (fault) return tl::unexpected(*fault);
  return record;
}

Grader::Grader(const judge::Context& of_class, const Store& into)
    : context(of_class), store(into), exercise_(of_class.exercise) {
  exercise_.shelf = std::make_shared<Shelf>(context.settings.seed);
}

std::optional<Message> Grader::grade(const source::Submission& submission, std::size_t jobs,
                                     const judge::Explain& explain) const {
  auto dossier = std::make_unique<judge::Dossier>(context.settings);
  const judge::Context own{exercise_, context.settings, context.workspace, jobs,
                           explain,   nullptr,          dossier.get()};
  tl::expected<records::Record, Message> record = judge_for_page(submission, own, Tokens::kept);
  if (!record) return record.error();
  const Result& result = record->result;
  record->awaits_lines = !explain && result.score && result.verdict != Verdict::compile_error &&
                         !(result.failures.empty() && result.advice.empty());
  const std::string key = records::result_key(submission, context);
  store.keep(key, *record);
  // Its builds stay on the disk too.
  const std::size_t bytes = std::max(dossier->bytes(), std::size_t{512} << 10);
  const std::scoped_lock lock(mutex_);
  if (record->awaits_lines && bytes <= room_) {
    room_ -= bytes;
    dossiers_[key] = std::move(dossier);
  }
  return std::nullopt;
}

void Grader::add_lines(const source::Submission& submission, std::size_t jobs,
                       const judge::Explain& explain) const {
  const std::string key = records::result_key(submission, context);
  std::unique_lock lock(mutex_);
  const std::unique_ptr<judge::Dossier> dossier = std::move(dossiers_[key]);
  lock.unlock();
  const judge::Context own{exercise_, context.settings, context.workspace, jobs,
                           explain,   nullptr,          dossier.get()};
  const tl::expected<records::Record, Message> fuller = judge_for_page(submission, own, Tokens::left_out);
  std::optional<records::Record> record = store.find(key);
  if (!fuller || !record) return;
  if (has_same_grade(fuller->result, record->result)) record->result = fuller->result;
  record->awaits_lines = false;
  store.keep(key, *record);
}

}  // namespace gabarito::classroom
