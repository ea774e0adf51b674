// A course's own exercises. A published one is an ordinary folder. Changes to it wait in the database, so
// that nobody is judged by half an edit, and whatever they do not name stays as it is.
#pragma once

#include "harness/authored/draft/files.hpp"
#include "harness/site/course/folder.hpp"
#include "harness/site/course/sql.hpp"

namespace gabarito::site::course {

using Files = std::vector<process::File>;
/// The files that a page can change, and the names of the large ones and the links, which it can only remove.
using Contents = authored::Bundle;

/// What an assignment's `exercise` starts with, if it is one of these.
inline constexpr std::string_view own_prefix = "exercises/";

/// In order.
std::vector<std::string> published_names(const Folder& folder);
bool is_published(const Folder& folder, const std::string& name);
/// Those that have unpublished changes.
std::vector<std::string> edited_names(Connection& db);

/// A folder's name for that title, which no exercise of the course has yet.
std::string free_name(Connection& db, const Folder& folder, const std::string& title);

/// An exercise as it would be published.
struct Edit {
  /// Each save has a new one. It is 0 before the first.
  Id id = 0;
  std::string name{};
  Contents contents{};
  bool has_changes = false;
  /// What task::verification_of last wrote, which may be of an earlier save.
  std::optional<std::string> verification{};
  /// Stale if the folder on the disk, or this program, is no longer the one that was verified.
  enum class State : std::uint8_t { stale, verifying, verified } state = State::stale;
};

/// Nothing if there is no such exercise.
std::optional<Edit> find_edit(Connection& db, const Folder& folder, const std::string& name);
std::optional<Edit> find_edit(Connection& db, const Folder& folder, Id id);
/// Takes the place of the last one, under a new id. Throws Error for a path that a folder cannot have.
Id save_edit(Connection& db, const Folder& folder, const std::string& name, Contents contents);
void keep_verification(Connection& db, Id edit, const std::string& verification);
void discard_edit(Connection& db, Id edit);
/// Its changes are now the folder's, and its verification stays.
void mark_published(Connection& db, Id edit);

Contents published_contents(const Folder& folder, const std::string& name);
/// Makes `to` a copy of the published folder, changed only as far as the contents differ.
void write_exercise(const Folder& folder, const std::string& name, const Contents& contents,
                    const std::string& to);
/// Whole or not at all. The folder that it replaces is kept as `.NAME.before`.
void publish(const Folder& folder, const std::string& name, const Contents& contents);

/// A hidden one is not offered for new assignments.
bool is_hidden(Connection& db, const std::string& name);
void set_hidden(Connection& db, const std::string& name, bool hidden);
/// With its unpublished changes. Its folder is kept as `.NAME.before`.
void delete_exercise(Connection& db, const Folder& folder, const std::string& name);

/// The text of a file, as a folder's reader takes it; empty if there is none.
std::string text_in(const Contents& contents, const std::string& path);
/// In the place of any other of that path.
void put_file(Contents& contents, process::File file);
void remove_file(Contents& contents, const std::string& path);

/// Whether it stays inside its folder, and names no hidden file.
bool is_plain_path(const std::string& path);

}  // namespace gabarito::site::course
