#include "harness/classroom/grader.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/classroom/disk.hpp"
#include "harness/classroom/evidence.hpp"
#include "harness/classroom/keys.hpp"
#include "harness/execute/lex.hpp"
#include "harness/pipeline/check.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/text/pattern.hpp"

namespace gabarito::classroom {
namespace {

/// A compiler removes its files when it fails, so the disk may no longer look full.
bool compiler_lacked_room(const Failure& failure) {
  static const text::Pattern no_room("(?i)no space left on device|disk quota exceeded");
  return failure.verdict == Verdict::compile_error && no_room.is_in(failure.errors);
}

Record record_of(source::Submission submission, pipeline::Context context, Tokens tokens) {
  context.is_for_teacher = true;
  // The failures' commands are for a student who works in their own folder. A teacher's own command may name
  // the files by their place in the class, and is always repeated on a copy.
  if (context.settings.run.empty()) submission.folder = ".";
  Record record{.result = pipeline::check(submission, context, ".")};
  trim_for_page(record.result);
  if (std::ranges::any_of(record.result.failures, compiler_lacked_room))
    throw cannot_judge({"grade.compiler-lacked-room"});
  try {
    const toolchain::Project project = pipeline::project_of(submission, context, record.result.judged_files);
    keep_sources(record.result, submission, project);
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

tl::expected<Record, Message> judge_for_page(const source::Submission& submission,
                                             const pipeline::Context& context, Tokens tokens) {
  const std::string working_folder = std::filesystem::path(context.workspace.warden()).parent_path();
  require_room(working_folder);
  Record record;
  std::optional<Message> fault;
  try {
    record = record_of(submission, context, tokens);
  } catch (const ExerciseFault&) {
    throw;
  } catch (const Error& error) {
    fault = error.message();
  } catch (const std::system_error& error) {
    if (is_disk_full(error.code())) throw write_error(working_folder, error.code());
    fault = {"error.our-fault", {{"reason", error.what()}}};
  } catch (const std::exception& error) {
    fault = {"error.our-fault", {{"reason", error.what()}}};
  }
  // The signal that cancels a Slurm task also reaches the submission, and a full disk fails it in many ways.
  // Neither is its verdict.
  process::throw_if_interrupted();
  require_room(working_folder);
  if (fault) return tl::unexpected(*fault);
  return record;
}

Grader::Grader(const pipeline::Context& of_class, const Store& into)
    : context(of_class), store(into), exercise_(of_class.exercise) {
  exercise_.shelf = std::make_shared<Shelf>(context.settings.seed);
}

std::optional<Message> Grader::grade(const source::Submission& submission, std::size_t jobs) const {
  const pipeline::Context own{exercise_, context.settings, context.workspace,
                              jobs,      context.progress, context.explains};
  const tl::expected<Record, Message> record = judge_for_page(submission, own, Tokens::kept);
  if (!record) return record.error();
  store.keep(result_key(submission, context), *record);
  return std::nullopt;
}

}  // namespace gabarito::classroom
