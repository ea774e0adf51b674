#include "harness/gradebook/groups.hpp"

#include <algorithm>
#include <array>

#include "harness/report/view.hpp"

namespace gabarito::gradebook {
namespace {

std::size_t example_size(const Failure& failure) {
  return failure.example ? failure.example->input.size() : SIZE_MAX;
}

/// Whether the failure spoils answers. A memory error that an ordinary build hides does not.
bool shows_in_answers(const Failure& failure) {
  return failure.verdict > Verdict::compile_error && failure.verdict <= Verdict::wrong_answer &&
         std::ranges::none_of(failure.account, [](const Message& sentence) {
           return sentence.key == "account.hidden-by-luck" || sentence.key == "account.after-answer";
         });
}

/// Returns the index of the failure's group, which may be a new one. Students come in order.
std::size_t join_group(std::vector<Group>& groups, const Failure& failure, std::size_t index,
                       std::size_t answers, const std::string& exercise, const Phrasebook& say) {
  Group wanted = empty_group_for(failure, answers == 0 ? "" : std::to_string(answers), exercise, say);
  auto group = std::ranges::find_if(
      groups, [&](const Group& known) { return known.bond == wanted.bond && known.key == wanted.key; });
  if (group == groups.end()) group = groups.insert(group, std::move(wanted));
  if (group->members.empty() || example_size(failure) < example_size(group->example)) {
    group->example = failure;
    group->shown = index;
  }
  if (group->members.empty() || group->members.back() != index) group->members.push_back(index);
  if (!failure.rule.empty()) group->rules.insert(failure.rule);
  return static_cast<std::size_t>(group - groups.begin());
}

}  // namespace

std::string_view name_of(Bond bond) {
  static constexpr std::array names{"name", "answers", "symptom", "edit"};
  return names.at(static_cast<std::size_t>(bond));
}

Group empty_group_for(const Failure& failure, const std::string& answers, const std::string& exercise,
                      const Phrasebook& say) {
  const std::string gist = report::gist_of(failure, exercise, say);
  if (!failure.mistake.empty() || failure.verdict == Verdict::other_reading)
    return {Bond::name, {failure.rule, gist}};
  if (!shows_in_answers(failure)) return {Bond::symptom, {failure.rule, gist}};
  if (!answers.empty()) return {Bond::answers, {answers}};
  // The program never answers, or an older version judged it. Its smallest case is all that is known.
  Group group{Bond::symptom, {failure.rule, gist}};
  if (failure.example) group.key.insert(group.key.end(), {failure.example->input, failure.example->actual});
  return group;
}

std::vector<Group> group_class(const JudgedClass& judged_class, std::vector<Student>& students,
                               const std::string& exercise, const Phrasebook& say) {
  std::vector<Group> groups;
  for (std::size_t index = 0; index < students.size(); ++index) {
    const Entry entry = judged_class.at(index);
    Student& student = students[index];
    for (const Failure& failure : entry.result.failures)
      student.groups.insert(join_group(groups, failure, index, student.answers, exercise, say));
  }
  return groups;
}

}  // namespace gabarito::gradebook
