#include "harness/gradebook/student.hpp"

#include <algorithm>

#include "harness/gradebook/file_name.hpp"
#include "harness/gradebook/moodle.hpp"
#include "harness/sheets/table.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::gradebook {

std::vector<std::size_t> number_by_answers(const std::vector<std::string>& digests) {
  std::map<std::string, std::size_t> numbers;
  for (const std::string& digest : digests) numbers[digest] = 0;
  std::size_t count = 0;
  // Backwards, so that the digests which go on from one have their numbers before it.
  for (auto own = numbers.rbegin(); own != numbers.rend() && !own->first.empty(); ++own) {
    std::set<std::size_t> longer;
    for (auto other = own.base(); other != numbers.end() && other->first.starts_with(own->first); ++other)
      longer.insert(other->second);
    own->second = longer.size() == 1 ? *longer.begin() : ++count;
  }
  std::vector<std::size_t> each(digests.size());
  std::ranges::transform(digests, each.begin(),
                         [&](const std::string& digest) { return numbers.at(digest); });
  return each;
}

std::vector<Student> enrol(const JudgedClass& judged_class, const std::string& reference) {
  std::vector<Student> students;
  std::set<std::string> taken;
  std::map<std::string, std::size_t> first_with;
  std::size_t groups = 0;
  std::vector<std::string> digests;
  for (std::size_t index = 0; index < judged_class.size; ++index) {
    const Entry entry = judged_class.at(index);
    Student student{entry.student, entry.participant, entry.path, unique_file_name(entry.student, taken),
                    entry.result.score};
    if (const auto moodle = moodle_name(entry.moodle_folder)) student.moodle_author = moodle->author;
    student.source_hash = entry.source_hash;
    student.is_one_edit_away = entry.result.is_one_edit_away;
    if (entry.is_late) student.late = Lateness{};
    student.is_like_reference = !reference.empty() && entry.token_hash == reference;
    // Without tokens, equal bytes still tell; but two empty files are no likeness.
    const std::string hash = entry.token_hash.empty() && student.score ? entry.source_hash : entry.token_hash;
    if (const auto [first, is_new] = first_with.emplace(hash, index); !is_new && !hash.empty()) {
      std::size_t& group = students[first->second].likeness;
      if (group == 0) group = ++groups;
      student.likeness = group;
    }
    students.push_back(std::move(student));
    digests.push_back(entry.result.wrong_answers);
  }
  for (std::size_t index = 0; const std::size_t number : number_by_answers(digests))
    students[index++].answers = number;
  return students;
}

Graded Student::graded() const {
  return grade_of({score, std::nullopt, highest(grants), late}, late_penalty,
                  decision ? std::optional(HandSet{decision->grade, decided_on, source_hash}) : std::nullopt);
}

std::string with_change(const std::string& name, std::optional<double> from, std::optional<double> to) {
  const auto spelt = [](std::optional<double> score) { return score ? sheets::decimal(*score, '.') : "–"; };
  return name + " (" + spelt(from) + " → " + spelt(to) + ")";
}

Directory::Directory(const std::vector<Student>& students) {
  for (std::size_t index = 0; index < students.size(); ++index) {
    const Student& student = students[index];
    exact_[student.name].insert(index);
    // Whoever types a number means a participant, which a team's number is not.
    for (const std::string& name : {student.name, student.path, student.is_team ? "" : student.participant}) {
      loose_[text::folded(name)].insert(index);
      without_apostrophes_[text::folded_name(name)].insert(index);
    }
  }
  loose_.erase("");
  without_apostrophes_.erase("");
}

std::set<std::size_t> Directory::find(const std::string& name) const {
  if (const auto exact = exact_.find(name); exact != exact_.end()) return exact->second;
  if (const auto loose = loose_.find(text::folded(name)); loose != loose_.end()) return loose->second;
  const auto bare = without_apostrophes_.find(text::folded_name(name));
  return bare == without_apostrophes_.end() ? std::set<std::size_t>{} : bare->second;
}

std::string reason_in_words(const std::string& reason, const Phrasebook& say) {
  return say("publish.reason", {{"reason", text::replace_all(reason, "\n", " ")}});
}

std::string grant_in_words(const Grant* grant, const Phrasebook& say) {
  if (grant == nullptr) return "";
  return say("publish.granted", {{"score", sheets::decimal(grant->score, say)}}) +
         (grant->comment.empty() ? "" : " " + reason_in_words(grant->comment, say));
}

}  // namespace gabarito::gradebook
