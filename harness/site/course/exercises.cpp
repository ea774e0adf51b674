#include "harness/site/course/exercises.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>

#include "harness/data/version.hpp"
#include "harness/records/codec.hpp"
#include "harness/site/course/tree.hpp"
#include "harness/text/digest.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::course {
namespace exercises {
namespace {

std::string place_of(const Folder& folder, const std::string& name) {
  return folder.exercises() + "/" + name;
}

/// Where the version that is replaced or deleted goes, cleared for it.
std::string room_for_old(const Folder& folder, const std::string& name) {
  std::string before = place_of(folder, "." + name + ".before");
  std::filesystem::remove_all(before);
  return before;
}

std::vector<std::string> paths_in(const Contents& contents) {
  std::vector<std::string> paths = contents.passed_over;
  std::ranges::transform(contents.files, std::back_inserter(paths), &process::File::path);
  return paths;
}

struct Changes {
  Files written{};
  /// They have only a path.
  Files removed{};
};

Changes changes_between(const Contents& before, const Contents& after) {
  Changes changes;
  for (const process::File& file : after.files) {
    const auto old = std::ranges::find(before.files, file.path, &process::File::path);
    if (old == before.files.end() || old->content != file.content) changes.written.push_back(file);
  }
  const std::vector<std::string> kept = paths_in(after);
  for (const std::string& path : paths_in(before)) {
    if (std::ranges::count(kept, path) == 0) changes.removed.push_back({path, ""});
  }
  return changes;
}

Contents with_changes(Contents contents, const Changes& changes) {
  for (const process::File& file : changes.removed) remove_file(contents, file.path);
  for (const process::File& file : changes.written) {
    // The folder may have got a file or a link since, where this one needs a folder.
    for (const std::string& path : paths_in(contents)) {
      if (process::clash(path, file.path)) remove_file(contents, path);
    }
    put_file(contents, file);
  }
  return contents;
}

/// All that a verification depends on.
std::string basis_of(const Contents& contents) {
  std::string listing = std::string(version()) + text::join(contents.passed_over, "\n");
  for (const process::File& file : contents.files) listing += file.path + text::sha256(file.content);
  return text::sha256(listing);
}

std::string no_files() { return records::encode(Files()); }

}  // namespace
}  // namespace exercises

std::vector<std::string> published_names(const Folder& folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder.exercises())) {
    if (const std::string name = entry.path().filename(); entry.is_directory() && is_plain_path(name))
      names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

bool is_published(const Folder& folder, const std::string& name) {
  return std::ranges::count(published_names(folder), name) > 0;
}

std::vector<std::string> edited_names(Connection& db) {
  return db.column<std::string>("SELECT name FROM edits WHERE files != ?1 OR removed != ?1 ORDER BY name",
                                exercises::no_files());
}

std::string free_name(Connection& db, const Folder& folder, const std::string& title) {
  constexpr std::size_t longest = 40;
  static const text::Pattern odd("[^a-z0-9]+");
  static const text::Pattern ends("^-|-$");
  std::string stem = ends.replace_all(odd.replace_all(text::folded_name(title), "-").substr(0, longest), "");
  if (stem.empty()) stem = "exercise";
  const std::vector<std::string> edited = edited_names(db);
  std::string name = stem;
  for (int number = 2;
       std::ranges::count(edited, name) > 0 || std::filesystem::exists(exercises::place_of(folder, name));
       ++number)
    name = stem + "-" + std::to_string(number);
  return name;
}

std::optional<Edit> find_edit(Connection& db, const Folder& folder, const std::string& name) {
  using namespace exercises;
  Edit edit{.name = name, .contents = published_contents(folder, name)};
  if (Statement row = db.query(
          "SELECT id, verification, is_verified, basis, files, removed FROM edits WHERE name = ?", name);
      row.next()) {
    bool is_verified = false;
    std::string basis;
    std::string written;
    std::optional<std::string> removed;
    row.read(edit.id, edit.verification, is_verified, basis, written, removed);
    Changes changes{records::decode<Files>(written), records::decode<Files>(removed.value_or(no_files()))};
    if (!removed) changes = changes_between(edit.contents, {changes.written, edit.contents.passed_over});
    edit.has_changes = !changes.written.empty() || !changes.removed.empty();
    edit.contents = with_changes(std::move(edit.contents), changes);
    if (basis == basis_of(edit.contents))
      edit.state = is_verified ? Edit::State::verified : Edit::State::verifying;
  }
  if (!edit.has_changes && !is_published(folder, name)) return std::nullopt;
  return edit;
}

std::optional<Edit> find_edit(Connection& db, const Folder& folder, Id id) {
  const std::optional<std::string> name = db.value<std::string>("SELECT name FROM edits WHERE id = ?", id);
  return name ? find_edit(db, folder, *name) : std::nullopt;
}

Id save_edit(Connection& db, const Folder& folder, const std::string& name, Contents contents) {
  using namespace exercises;
  if (contents.files.empty() && !is_published(folder, name)) throw wrong_call({"refusal.no-files-left"});
  std::ranges::sort(contents.files, {}, &process::File::path);
  const Changes changes = changes_between(published_contents(folder, name), contents);
  const std::vector<std::string> paths = paths_in(contents);
  for (const process::File& file : changes.written) {
    const auto clashes = [&](const std::string& other) { return process::clash(file.path, other); };
    if (!is_plain_path(file.path) || std::ranges::count_if(paths, clashes) > 1)
      throw wrong_call({"refusal.file-name", {{"name", text::clip(text::printable(file.path), 80)}}});
  }
  return db.insert(
      "INSERT OR REPLACE INTO edits (name, files, removed, basis, verification) "
      "VALUES (?1, ?2, ?3, ?4, (SELECT verification FROM edits WHERE name = ?1))",
      name, records::encode(changes.written), records::encode(changes.removed), basis_of(contents));
}

void keep_verification(Connection& db, Id edit, const std::string& verification) {
  db.run("UPDATE edits SET verification = ?, is_verified = 1 WHERE id = ?", verification, edit);
}

void discard_edit(Connection& db, Id edit) { db.run("DELETE FROM edits WHERE id = ?", edit); }

void mark_published(Connection& db, Id edit) {
  db.run("UPDATE edits SET files = ?1, removed = ?1 WHERE id = ?2", exercises::no_files(), edit);
}

Contents published_contents(const Folder& folder, const std::string& name) {
  return is_published(folder, name) ? authored::read_bundle(exercises::place_of(folder, name)) : Contents();
}

void write_exercise(const Folder& folder, const std::string& name, const Contents& contents,
                    const std::string& to) {
  namespace fs = std::filesystem;
  const auto [written, removed] = exercises::changes_between(published_contents(folder, name), contents);
  if (is_published(folder, name)) copy_tree(exercises::place_of(folder, name), to);
  for (const process::File& file : removed) {
    // A folder goes with its last file, since an empty `solution/` would still count as a program.
    std::error_code not_empty;
    fs::path inner = file.path;
    while (!inner.empty() && fs::remove(to / inner, not_empty)) inner = inner.parent_path();
  }
  for (const process::File& file : written) {
    const fs::path path = fs::path(to) / file.path;
    const fs::file_status old = fs::symlink_status(path);
    fs::remove_all(path);
    process::write_file(path, file.content, file.executable);
    if (fs::is_regular_file(old)) fs::permissions(path, old.permissions());
  }
}

void publish(const Folder& folder, const std::string& name, const Contents& contents) {
  const process::TemporaryFolder scratch = folder.new_scratch();
  const std::string made = scratch.path() + "/made";
  const std::string target = exercises::place_of(folder, name);
  write_exercise(folder, name, contents, made);
  flush_to_disk(made);
  if (std::filesystem::exists(target)) {
    const std::string before = exercises::room_for_old(folder, name);
    // A network disk cannot swap. There the folder is missing for a moment, and a check that sees it is tried
    // again.
    if (renameat2(AT_FDCWD, made.c_str(), AT_FDCWD, target.c_str(), RENAME_EXCHANGE) == 0) {
      std::filesystem::rename(made, before);
    } else {
      std::filesystem::rename(target, before);
    }
  }
  if (std::filesystem::exists(made)) std::filesystem::rename(made, target);
  fsync(process::open_folder(folder.exercises()).get());
}

bool is_hidden(Connection& db, const std::string& name) {
  return db.value("SELECT 1 FROM hidden_exercises WHERE name = ?", name).has_value();
}

void set_hidden(Connection& db, const std::string& name, bool hidden) {
  db.run(hidden ? "INSERT OR IGNORE INTO hidden_exercises VALUES (?)"
                : "DELETE FROM hidden_exercises WHERE name = ?",
         name);
}

void delete_exercise(Connection& db, const Folder& folder, const std::string& name) {
  db.run("DELETE FROM edits WHERE name = ?", name);
  set_hidden(db, name, false);
  if (is_published(folder, name))
    std::filesystem::rename(exercises::place_of(folder, name), exercises::room_for_old(folder, name));
}

std::string text_in(const Contents& contents, const std::string& path) {
  const auto file = std::ranges::find(contents.files, path, &process::File::path);
  return file == contents.files.end() ? "" : text::replace_all(text::to_utf8(file->content), "\r\n", "\n");
}

void put_file(Contents& contents, process::File file) {
  const auto old = std::ranges::find(contents.files, file.path, &process::File::path);
  if (old != contents.files.end()) file.executable = old->executable;
  remove_file(contents, file.path);
  contents.files.insert(std::ranges::upper_bound(contents.files, file.path, {}, &process::File::path), file);
}

void remove_file(Contents& contents, const std::string& path) {
  std::erase_if(contents.files, [&](const process::File& file) { return file.path == path; });
  std::erase(contents.passed_over, path);
}

bool is_plain_path(const std::string& path) {
  static const text::Pattern plain(
      R"(^[^./\\\x00-\x1f][^/\\\x00-\x1f]{0,199}(?:/[^./\\\x00-\x1f][^/\\\x00-\x1f]{0,199}){0,4}$)");
  return plain.is_in(path);
}

}  // namespace gabarito::site::course
