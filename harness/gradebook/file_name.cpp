#include "harness/gradebook/file_name.hpp"

#include <algorithm>

#include "harness/text/folded.hpp"
#include "harness/text/printable.hpp"

namespace gabarito::gradebook {
namespace {

/// Teachers copy these files to Windows, so its rules count too.
std::string portable_name(const std::string& student) {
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

std::string unique_file_name(const std::string& student, std::set<std::string>& taken) {
  const std::string base = portable_name(student);
  std::string name = base;
  for (int number = 2; !taken.insert(text::folded(name)).second; ++number)
    name = base + " (" + std::to_string(number) + ")";
  return name;
}

}  // namespace gabarito::gradebook
