#include "harness/publish/student.hpp"

#include <cctype>

#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish {

std::optional<double> Student::grade() const {
  if (decision) return decision->grade;
  return score ? std::optional<double>(*score) : std::nullopt;
}

std::string folded(std::string_view text) {
  std::string result;
  for (const char c : text::lower_case(text::plain(text))) {
    if ((c & 0x80) != 0 || std::isalnum(c) != 0) {
      result += c;
    } else if (!result.empty() && result.back() != ' ') {
      result += ' ';
    }
  }
  return std::string(text::trim_end(result));
}

Directory::Directory(const std::vector<Student>& students) {
  for (std::size_t index = 0; index < students.size(); ++index) {
    const Student& student = students[index];
    exact_[student.name].insert(index);
    for (const std::string& name : {student.name, student.path, student.participant})
      loose_[folded(name)].insert(index);
  }
  loose_.erase("");
}

std::set<std::size_t> Directory::find(const std::string& name) const {
  if (const auto exact = exact_.find(name); exact != exact_.end()) return exact->second;
  const auto loose = loose_.find(folded(name));
  return loose == loose_.end() ? std::set<std::size_t>{} : loose->second;
}

std::string some_of(std::vector<std::string> names) {
  constexpr std::size_t most = 10;
  if (names.size() > most) {
    names.resize(most);
    names.emplace_back("…");
  }
  return text::join(names, "; ");
}

}  // namespace gabarito::publish
