// A class of made-up results, and the folder to which it is published.
#pragma once

#include <string>
#include <vector>

#include "harness/process/folder.hpp"
#include "harness/publish/publish.hpp"

namespace gabarito::test_support {

/// A checkers result with that score. Below 100, C6 is to blame; without a score it is unchecked.
inline gradebook::Entry judged(const std::string& student, std::optional<int> score,
                               const std::string& participant = "") {
  gradebook::Entry entry{.student = student,
                         .participant = participant,
                         .path = student + ".c",
                         .source_hash = "hash-of-" + student};
  if (!participant.empty()) entry.moodle_folder = student + "_" + participant + "_assignsubmission_file";
  Result& result = entry.result = {.exercise = "checkers", .language = "c", .seed = 1, .score = score};
  if (!score) {
    result.notes = {{"unchecked.empty"}};
    return entry;
  }
  result.cases = 1000;
  result.verdict = score == 100 ? Verdict::accepted : Verdict::wrong_answer;
  result.rules = {{"C1", RuleStatus::passed}, {"C6", score == 100 ? RuleStatus::passed : RuleStatus::failed}};
  if (score == 100) return entry;
  result.failures = {{.rule = "C6",
                      .mistake = "man-captures-backward",
                      .account = {{"checkers.mistake.man-captures-backward"}},
                      .example = Example{"8\n", "PRETAS 0\n", "PRETAS 1\n"}}};
  result.deductions = {{100 - *score, {"deduction.failed"}, "C6"}};
  return entry;
}

class Publisher {
 public:
  explicit Publisher(const Exercise& exercise) : exercise_(exercise), folder_("/tmp/gabarito-test-") {}

  std::string path(const std::string& name) const { return folder_.path() + "/" + name; }
  /// Returns the path.
  std::string write(const std::string& name, std::string_view content) const {
    process::write_file(path(name), content);
    return path(name);
  }
  std::string read(const std::string& name) const {
    return process::read_file(path(name), std::size_t{1} << 28);
  }

  /// Writes to `out/`, and returns the warnings in words, a line each.
  std::string run(const std::vector<gradebook::Entry>& entries,
                  const std::optional<std::string>& worksheet = {},
                  const std::optional<std::string>& overrides = {}, std::string_view language = "en") const {
    const Phrasebook say(language, exercise_.messages);
    const Settings settings = default_settings(exercise_.catalogue);
    publish::Teacher teacher = publish::load_teacher_files(worksheet, overrides, path("out"));
    teacher.late = late;
    std::string said;
    for (const Message& warning :
         publish::publish({entries.size(), [&](std::size_t index) { return entries.at(index); }},
                          {exercise_, settings, say, {"gabarito", "check", "checkers", "--seed", "1"}},
                          teacher, path("out"))) {
      said += say(warning) + "\n";
    }
    return said;
  }

  gradebook::LatePenalty late;

 private:
  const Exercise& exercise_;
  process::TemporaryFolder folder_;
};

}  // namespace gabarito::test_support
