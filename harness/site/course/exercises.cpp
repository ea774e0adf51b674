#include "harness/site/course/exercises.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>

#include "harness/authored/draft_files.hpp"
#include "harness/classroom/codec.hpp"
#include "harness/gradebook/student.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"

namespace gabarito::site::course {

std::vector<std::string> published_names(const Folder& folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder.exercises())) {
    if (const std::string name = entry.path().filename(); entry.is_directory() && is_plain_path(name))
      names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

std::vector<std::string> edited_names(Connection& db) {
  return db.column<std::string>("SELECT name FROM edits ORDER BY name");
}

std::string free_name(Connection& db, const Folder& folder, const std::string& title) {
  constexpr std::size_t longest = 40;
  static const text::Pattern odd("[^a-z0-9]+");
  static const text::Pattern ends("^-|-$");
  std::string stem = ends.replace_all(odd.replace_all(text::folded_name(title), "-").substr(0, longest), "");
  if (stem.empty()) stem = "exercise";
  std::string name = stem;
  for (int number = 2;
       find_edit(db, name) || std::filesystem::exists(std::filesystem::path(folder.exercises()) / name);
       ++number)
    name = stem + "-" + std::to_string(number);
  return name;
}

std::optional<Edit> find_edit(Connection& db, const std::string& name) {
  return find_edit(db, db.value("SELECT id FROM edits WHERE name = ?", name).value_or(0));
}

std::optional<Edit> find_edit(Connection& db, Id id) {
  Statement row = db.query("SELECT name, files, study FROM edits WHERE id = ?", id);
  if (!row.next()) return std::nullopt;
  const auto [name, files, study] = row.as<std::string, std::string, std::optional<std::string>>();
  return Edit{id, name, classroom::decode<Files>(files), study};
}

Id save_edit(Connection& db, const std::string& name, Files files) {
  std::ranges::sort(files, {}, &process::File::path);
  for (auto file = files.begin(); file != files.end(); ++file) {
    const auto clashes = [&](const process::File& other) { return process::clash(file->path, other.path); };
    if (!is_plain_path(file->path) || std::any_of(files.begin(), file, clashes))
      throw wrong_call({"refusal.file-name", {{"name", text::clip(text::printable(file->path), 80)}}});
  }
  return db.insert("INSERT OR REPLACE INTO edits (name, files) VALUES (?, ?)", name,
                   classroom::encode(files));
}

void keep_study(Connection& db, Id edit, const std::string& study) {
  db.run("UPDATE edits SET study = ? WHERE id = ?", study, edit);
}

void discard_edit(Connection& db, Id edit) { db.run("DELETE FROM edits WHERE id = ?", edit); }

Files published_files(const Folder& folder, const std::string& name) {
  return authored::read_bundle(folder.exercises() + "/" + name).files;
}

void publish_files(const Folder& folder, const std::string& name, const Files& files) {
  const process::TemporaryFolder scratch = folder.new_scratch();
  const std::string made = scratch.path() + "/made";
  const std::string target = folder.exercises() + "/" + name;
  process::write_files(made, files);
  flush_to_disk(made);
  if (std::filesystem::exists(target)) {
    const std::string before = folder.exercises() + "/." + name + ".before";
    std::filesystem::remove_all(before);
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

bool is_plain_path(const std::string& path) {
  static const text::Pattern plain(
      R"(^[^./\\\x00-\x1f][^/\\\x00-\x1f]{0,199}(?:/[^./\\\x00-\x1f][^/\\\x00-\x1f]{0,199}){0,4}$)");
  return plain.is_in(path);
}

}  // namespace gabarito::site::course
