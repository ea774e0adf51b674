#include "harness/site/course/tree.hpp"

#include <filesystem>

#include "harness/process/files.hpp"

namespace gabarito::site::course {
namespace tree {
namespace {

namespace fs = std::filesystem;

struct Entry {
  /// On the disk, and within the folder.
  fs::path path;
  fs::path inner;
  fs::file_status status;
  fs::path link_target{};
};

/// Each folder comes before what is in it. Pipes and sockets hold nothing, and are left out.
std::vector<Entry> entries_in(const std::string& given) {
  const fs::path root = fs::canonical(given);
  std::vector<Entry> all{{root, "", fs::status(root)}};
  for (const fs::directory_entry& found : fs::recursive_directory_iterator(root)) {
    const fs::path& path = found.path();
    Entry entry{path, path.lexically_relative(root), fs::symlink_status(path)};
    if (fs::is_symlink(entry.status)) {
      entry.link_target = fs::read_symlink(path);
      std::error_code loops;
      const fs::path end = fs::weakly_canonical(entry.link_target, loops);
      if (entry.link_target.is_absolute() && end.native().starts_with((root / "").native()))
        entry.link_target = end.lexically_relative(path.parent_path());
    }
    if (!fs::is_other(entry.status)) all.push_back(std::move(entry));
  }
  return all;
}

}  // namespace
}  // namespace tree

void copy_tree(const std::string& root, const std::string& to) {
  namespace fs = std::filesystem;
  for (const auto& [path, inner, status, link_target] : tree::entries_in(root)) {
    const fs::path copy = to / inner;
    if (fs::is_symlink(status)) {
      fs::create_symlink(link_target, copy);
    } else if (fs::is_directory(status)) {
      fs::create_directory(copy);
      fs::permissions(copy, status.permissions() | fs::perms::owner_all);
    } else {
      fs::copy_file(path, copy);
    }
  }
}

void add_tree(sheets::ZipWriter& zip, const std::string& name, const std::string& root) {
  namespace fs = std::filesystem;
  for (const auto& [path, inner, status, link_target] : tree::entries_in(root)) {
    const auto mode = static_cast<unsigned>(status.permissions() & fs::perms::all);
    if (fs::is_symlink(status)) {
      zip.add_link(name / inner, link_target);
    } else if (fs::is_directory(status)) {
      zip.add_folder(name / inner, mode);
    } else {
      zip.add_file(name / inner, path, mode);
    }
  }
}

void unpack_tree(source::Archive& archive, const std::string& to, const std::string& links_in) {
  namespace fs = std::filesystem;
  std::vector<source::Member> links;
  while (const std::optional<source::Member> member = archive.next()) {
    const fs::path path = fs::path(to) / member->path;
    if (member->kind == source::Member::Kind::link) {
      if (member->path.starts_with(links_in + "/") && !member->target.empty()) links.push_back(*member);
    } else if (member->kind == source::Member::Kind::folder) {
      fs::create_directories(path);
      fs::permissions(path, fs::perms(member->mode) | fs::perms::owner_all);
    } else {
      process::AtomicFile file(path, to + "/.unpacking");
      if (const auto damage = archive.read([&](std::string_view piece) { file.write(piece); }))
        throw wrong_call(*damage);
      file.commit();
      fs::permissions(path, fs::perms(member->mode) | fs::perms::owner_read);
    }
  }
  // With every folder made first, no link can stand on the way to another.
  for (const source::Member& link : links) process::make_parents(to + "/" + link.path);
  for (const source::Member& link : links) fs::create_symlink(link.target, to + "/" + link.path);
}

}  // namespace gabarito::site::course
