#include "harness/classroom/download.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <set>
#include <system_error>

#include "harness/classroom/items.hpp"
#include "harness/gradebook/moodle.hpp"
#include "harness/process/descriptor.hpp"
#include "harness/records/disk.hpp"
#include "harness/source/archive.hpp"
#include "harness/source/submission.hpp"

namespace gabarito::classroom {
namespace {

using source::Member;

std::optional<Message> objection_to(const Member& member) {
  if (member.kind == Member::Kind::link) return Message{"archive.link", {{"path", member.path}}};
  if (member.size > (source::is_archive(member.path) ? source::max_unpacked_bytes : source::max_bytes))
    return source::too_large();
  return std::nullopt;
}

/// Reads only the names and sizes, so that a bad archive is refused before anything is written.
source::Environments survey_download(const std::string& path) {
  source::Allowance passed_over(max_class_members, max_class_bytes);
  source::Allowance kept(max_class_members, max_class_bytes);
  source::Environments environments;
  std::vector<Member> members;
  source::Archive archive = source::Archive::at(path, path, passed_over);
  while (std::optional<Member> member = archive.next()) {
    environments.notice(member->path);
    if (!is_class_clutter(member->path) && !objection_to(*member)) members.push_back(std::move(*member));
  }
  for (const Member& member : members) {
    if (!environments.hold(member.path)) kept.take(path, 0, member.size);
  }
  return environments;
}

std::optional<Message> unpack_member(source::Archive& archive, const Member& member,
                                     const std::string& path) {
  if (member.kind == Member::Kind::folder) {
    process::make_parents(path + "/");
    return std::nullopt;
  }
  process::write_file(path, "", member.executable);
  if (is_class_clutter(member.path)) return std::nullopt;
  if (std::optional<Message> objection = objection_to(member)) return objection;
  const process::Descriptor file(process::must(open(path.c_str(), O_WRONLY | O_CLOEXEC), path.c_str()));
  return archive.read([&](std::string_view piece) {
    if (!process::write_all(file.get(), piece)) process::fail(path);
  });
}

/// Gives each file a path that no earlier one has.
class FreePaths {
 public:
  std::string take(const std::string& wanted) {
    const std::string name = process::base_name(wanted);
    const std::size_t end = wanted.size() - name.size() + name_without_extension(name).size();
    std::string path = wanted;
    for (int& bearers = bearers_[wanted]; !taken_.insert(path).second;)
      path = std::string(wanted).insert(end, fmt::format(" ({})", ++bearers + 1));
    return path;
  }

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> bearers_;
};

}  // namespace

bool is_class_clutter(std::string_view path) {
  const std::size_t mark = path.find(gradebook::moodle_mark);
  if (mark == std::string_view::npos) return source::is_clutter(path);
  const std::size_t name = path.rfind('/', mark) + 1;
  return source::is_clutter(std::string(path.substr(0, name)) + std::string(path.substr(mark))) ||
         path.substr(name).starts_with("._");
}

Refusals unpack_class(const std::string& archive_path, const std::string& folder) {
  const source::Environments environments = survey_download(archive_path);
  source::Allowance allowance(max_class_members, max_class_bytes);
  source::Archive archive = source::Archive::at(archive_path, archive_path, allowance);
  Refusals refusals;
  FreePaths paths;
  while (const std::optional<Member> member = archive.next()) {
    if (environments.hold(member->path)) continue;
    const bool counts = member->kind != Member::Kind::folder && !is_class_clutter(member->path);
    const std::string free_path = counts ? paths.take(member->path) : member->path;
    const std::string path = std::filesystem::path(folder) / free_path;
    if (free_path != member->path) refusals[path] = {std::string(twin_key), {{"path", member->path}}};
    try {
      if (std::optional<Message> refusal = unpack_member(archive, *member, path)) refusals[path] = *refusal;
    } catch (const std::system_error& error) {
      if (error.code() != std::errc::not_a_directory && error.code() != std::errc::is_a_directory)
        throw records::write_error(folder, error.code());
      refusals[path] = {"archive.clash", {{"path", member->path}}};
    }
  }
  return refusals;
}

}  // namespace gabarito::classroom
