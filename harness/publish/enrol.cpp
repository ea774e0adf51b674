#include "harness/publish/enrol.hpp"

#include <algorithm>

#include "harness/publish/likeness.hpp"
#include "harness/text/printable.hpp"

namespace gabarito::publish {
namespace {

/// Teachers copy these files to Windows, so its rules count too.
std::string safe_file_name(const std::string& student) {
  constexpr std::size_t most_bytes = 120;
  std::string name = text::printable(student);
  std::ranges::replace_if(
      name, [](char c) { return std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos; }, '_');
  if (name.size() > most_bytes) {
    std::size_t end = most_bytes;
    while ((name[end] & 0xC0) == 0x80) --end;
    name.resize(end);
  }
  if (name.empty() || name.front() == '.' || name.front() == '-' || name.front() == ' ') name.insert(0, "_");
  if (name.back() == '.' || name.back() == ' ') name += '_';
  return name;
}

}  // namespace

std::vector<Student> enrol(const classroom::Roll& roll, const std::string& exercise) {
  const std::string reference = reference_hash(exercise);
  std::vector<Student> students;
  std::set<std::string> taken;
  std::map<std::string, std::size_t> first_with;
  std::size_t groups = 0;
  for (std::size_t index = 0; index < roll.size; ++index) {
    const classroom::Entry entry = roll.at(index);
    const std::string base = safe_file_name(entry.student);
    Student student{entry.student, entry.participant, entry.path, base, entry.result.score};
    for (int number = 2; !taken.insert(folded(student.file_name)).second; ++number)
      student.file_name = base + " (" + std::to_string(number) + ")";
    student.is_like_reference = !reference.empty() && entry.token_hash == reference;
    // Without tokens, equal bytes still tell; but two empty files are no likeness.
    const std::string hash = entry.token_hash.empty() && student.score ? entry.source_hash : entry.token_hash;
    if (const auto [first, is_new] = first_with.emplace(hash, index); !is_new && !hash.empty()) {
      std::size_t& group = students[first->second].likeness;
      if (group == 0) group = ++groups;
      student.likeness = group;
    }
    students.push_back(std::move(student));
  }
  return students;
}

}  // namespace gabarito::publish
