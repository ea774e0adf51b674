#include <algorithm>
#include <filesystem>
#include <set>

#include "fuzz/common/choices.hpp"
#include "fuzz/common/require.hpp"
#include "fuzz/targets.hpp"
#include "harness/classroom/roster.hpp"
#include "harness/process/folder.hpp"
#include "harness/source/archive.hpp"
#include "harness/source/archive_test_support.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::fuzz {
namespace {

using test_support::pack;
using test_support::Packed;

/// Each file holds its own line's number, so that it can be told wherever it ends up.
std::vector<Packed> members_of(std::string_view listing) {
  constexpr std::size_t most_lines = 12;
  std::vector<Packed> members;
  for (const std::string& line : text::split(listing.substr(0, listing.find('\0')), '\n')) {
    const std::size_t mark = line.find_first_of(">|");
    if (line.empty() || mark == 0 || members.size() == most_lines) continue;
    Packed member{line.substr(0, mark), std::to_string(members.size()),
                  mark != std::string::npos && line[mark] == '>'};
    if (mark != std::string::npos && line[mark] == '|' && mark + 1 < line.size())
      member.content = pack({{line.substr(mark + 1), member.content}}) + member.content;
    members.push_back(std::move(member));
  }
  return members;
}

void require_inside(const std::string& path) {
  require(!path.empty() && !path.ends_with('/'), "a file has a name");
  for (const std::string& part : text::split(path, '/'))
    require(!part.empty() && part != "." && part != "..", "a path stays inside its folder");
}

/// Tried in memory first, so that nothing is unpacked by a reader that has let a bad path through.
bool has_safe_paths(const std::string& bytes) {
  source::Allowance allowance(source::max_members, source::max_bytes);
  try {
    source::Archive archive = source::Archive::of(bytes, "class", allowance);
    while (const std::optional<source::Member> member = archive.next()) {
      require_inside(member->path);
      require(text::to_utf8("/" + member->path) == "/" + member->path, "a member's path is UTF-8");
    }
  } catch (const Error&) {
    return false;
  }
  return true;
}

void require_sound(const classroom::Roster& roster) {
  std::set<std::string> names;
  std::set<std::string> contents;
  for (const classroom::Student& student : roster.students) {
    require(!student.name.empty() && names.insert(student.name).second,
            "each student has a name of their own");
    try {
      const source::Submission submission = student.load();
      for (const process::File& file : submission.files) {
        require_inside(file.path);
        require(file.content.empty() || contents.insert(file.content).second, "no file goes to two students");
        const auto is_in_the_way = [&](const process::File& other) {
          return process::clash(file.path, other.path);
        };
        require(std::ranges::count_if(submission.files, is_in_the_way) == 1,
                "a student's files can be written out together");
      }
    } catch (const Error& error) {
      require(error.status() == ExitStatus::wrong_call, "a refusal is the student's alone");
    }
  }
}

}  // namespace

void classes(std::string_view bytes) {
  Choices choices(bytes);
  const std::string extension = choices.below(2) == 0 ? ".zip" : ".tar";
  std::string archive;
  try {
    archive = pack(members_of(choices.rest()), extension);
  } catch (const std::runtime_error&) {
    // libarchive cannot write such a name.
    return;
  }
  if (!has_safe_paths(archive)) return;
  const process::TemporaryFolder folder(std::filesystem::temp_directory_path() / "gabarito-fuzz-");
  const std::string path = folder.path() + "/class" + extension;
  process::write_file(path, archive);
  process::make_parents(folder.path() + "/unpacked/");
  try {
    require_sound(classroom::read_roster(path, folder.path() + "/unpacked"));
  } catch (const Error& error) {
    require(error.message().key == "grade.nobody", "one student's files do not spoil the class");
  }
}

}  // namespace gabarito::fuzz
