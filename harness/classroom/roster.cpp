#include "harness/classroom/roster.hpp"

#include <unistd.h>
#include <utf8proc.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <set>

#include "harness/classroom/download.hpp"
#include "harness/source/archive.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::classroom {
namespace {

namespace fs = std::filesystem;

/// Something in a folder.
struct Item {
  fs::path path;
  std::string name;
  fs::file_type type;

  bool is_folder() const { return type == fs::file_type::directory; }
  /// What an archiver or an editor leaves behind, whatever its extension.
  bool is_hidden() const { return is_class_clutter(name + "/x"); }
  bool is_document() const { return !is_folder() && is_class_clutter(name); }
};

struct MoodleName {
  std::string student;
  std::string participant;
  /// "file", or another kind of submission such as "onlinetext".
  std::string plugin;
  /// In a download without folders, the file's own name.
  std::string rest;
};

std::optional<MoodleName> moodle_name(const std::string& name) {
  const std::string utf8 = text::to_utf8(name);
  const std::size_t mark = utf8.find(moodle_mark);
  if (mark == std::string::npos || mark == 0) return std::nullopt;
  const std::size_t number = utf8.find_last_not_of("0123456789", mark - 1);
  if (number == std::string::npos || number + 1 == mark || utf8[number] != '_') return std::nullopt;
  const std::size_t plugin = mark + moodle_mark.size();
  const std::size_t end = std::min(utf8.find('_', plugin), utf8.size());
  return MoodleName{utf8.substr(0, number), utf8.substr(number + 1, mark - number - 1),
                    utf8.substr(plugin, end - plugin), utf8.substr(std::min(end + 1, utf8.size()))};
}

std::vector<Item> items_in(const fs::path& folder) {
  std::vector<Item> items;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    Item item{entry.path(), entry.path().filename(), entry.symlink_status().type()};
    if (!item.is_hidden()) items.push_back(std::move(item));
  }
  std::ranges::sort(items, {}, &Item::name);
  return items;
}

/// VPL keeps a folder for each time that a student submitted, named by that time, and its logs beside it.
std::optional<fs::path> newest_vpl_submission(const Item& item) {
  static const text::Pattern time(R"(\A\d{4}(-\d\d){5}(\.ceg)?\z)");
  std::optional<fs::path> newest;
  // A folder that cannot be read is reported when its files are loaded.
  if (!item.is_folder() || access(item.path.c_str(), R_OK | X_OK) != 0) return newest;
  for (const Item& inner : items_in(item.path)) {
    if (!inner.is_folder() || !time.is_in(inner.name)) return std::nullopt;
    if (!inner.name.ends_with(".ceg")) newest = inner.path;
  }
  return newest;
}

bool names_a_student(const Item& item) { return moodle_name(item.name) || newest_vpl_submission(item); }

/// Whether the contents of a class's only folder are the class, and not the work of its only student.
bool is_a_class(const std::vector<Item>& items, bool was_packed) {
  static const text::Pattern of_a_program(R"((?i)\A(main\.\w+|makefile|src|.*\.(h|hpp))\z)");
  if (std::ranges::any_of(items, names_a_student)) return true;
  // Zipping a folder of files wraps them, whereas a folder is named as it is.
  return items.size() > 1 && std::ranges::none_of(items, [&](const Item& item) {
           const bool is_loose = !item.is_folder() && !source::is_archive(item.name);
           return of_a_program.is_in(item.name) || (is_loose && !was_packed);
         });
}

/// The folder that holds the students, inside any that only wrap it.
fs::path top_of_class(const fs::path& root, bool was_packed) {
  for (fs::path folder = root;;) {
    std::vector<Item> items = items_in(folder);
    std::erase_if(items, [](const Item& item) { return item.is_document() && !moodle_name(item.name); });
    if (items.size() != 1 || !items.front().is_folder() || names_a_student(items.front()))
      return is_a_class(items, was_packed) ? folder : root;
    folder = items.front().path;
  }
}

/// macOS writes an accent apart from its letter, and a worksheet does not.
std::string composed_name(std::string_view bytes) {
  const std::string utf8 = text::to_utf8(bytes);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> composed(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(utf8.c_str())), std::free);
  return composed ? reinterpret_cast<const char*>(composed.get()) : utf8;
}

std::string name_without_extension(const std::string& name) {
  const std::string stem = process::stem(name);
  return process::extension(stem) == ".tar" ? process::stem(stem) : stem;
}

void add_part(Student& student, const Item& item, source::Part part, const Refusals& refusals) {
  if (!item.is_folder() && item.type != fs::file_type::regular)
    student.refusal = {"archive.link", {{"path", item.name}}};
  if (const auto own = refusals.find(part.path); own != refusals.end()) student.refusal = own->second;
  const auto inner = refusals.lower_bound(part.path + "/");
  if (inner != refusals.end() && inner->first.starts_with(part.path + "/")) student.refusal = inner->second;
  student.parts.push_back(std::move(part));
}

Student plain_student(const Item& item, const fs::path& root, const Refusals& refusals) {
  const fs::path path = newest_vpl_submission(item).value_or(item.path);
  Student student{.name = composed_name(item.is_folder() ? item.name : name_without_extension(item.name)),
                  .path = text::to_utf8(path.lexically_relative(root).native())};
  add_part(student, item, {path, item.is_folder() ? "" : item.name}, refusals);
  return student;
}

/// From all the items that bear one participant's name and number.
Student moodle_student(std::vector<Item> items, const fs::path& root, const Refusals& refusals) {
  const auto is_text = [](const Item& item) { return moodle_name(item.name)->plugin != "file"; };
  if (!std::ranges::all_of(items, is_text)) std::erase_if(items, is_text);
  std::ranges::stable_partition(items, [](const Item& item) { return !item.is_document(); });
  const MoodleName first = *moodle_name(items.front().name);
  const std::string first_name = text::to_utf8(items.front().name);
  Student student{.name = first.student.empty() ? first.participant : composed_name(first.student),
                  .participant = first.participant,
                  .moodle_folder = first_name.substr(0, first_name.size() - first.rest.size()),
                  .path = text::to_utf8(items.front().path.lexically_relative(root).native())};
  for (const Item& item : items) {
    const std::string rest = moodle_name(item.name)->rest;
    add_part(student, item, {item.path, rest.empty() && !item.is_folder() ? item.name : rest}, refusals);
  }
  return student;
}

void tell_namesakes_apart(std::vector<Student>& students) {
  std::map<std::string, int> bearers;
  for (Student& student : students) {
    // Nothing is left of a name that is only a byte order mark.
    if (student.name.empty()) student.name = "_";
    ++bearers[student.name];
  }
  std::set<std::string> taken;
  for (const auto& [name, count] : bearers) {
    if (count == 1) taken.insert(name);
  }
  for (Student& student : students) {
    if (bearers.at(student.name) == 1) continue;
    const std::string file = composed_name(student.parts.front().name);
    const std::string fuller = !student.participant.empty() ? student.name + " (" + student.participant + ")"
                               : file.empty()               ? student.name
                                                            : file;
    student.name = fuller;
    for (int number = 2; !taken.insert(student.name).second; ++number)
      student.name = fuller + " (" + std::to_string(number) + ")";
  }
}

/// As in a class list, where neither accents nor case count.
void sort_by_name(std::vector<Student>& students) {
  std::map<std::pair<std::string, std::string>, Student> sorted;
  for (Student& student : students) {
    std::pair key(text::lower_case(text::plain(student.name)), student.name);
    sorted.emplace(std::move(key), std::move(student));
  }
  students.clear();
  for (auto& [key, student] : sorted) students.push_back(std::move(student));
}

Roster roster_in(const fs::path& root, bool was_packed, const Refusals& refusals,
                 const std::vector<std::string>& own_files) {
  Roster roster;
  // Two names are two students even under one number, so that nobody loses their row.
  std::map<std::pair<std::string, std::string>, std::vector<Item>> by_participant;
  for (const Item& item : items_in(top_of_class(root, was_packed))) {
    const auto is_this = [&](const std::string& own) {
      std::error_code missing;
      return fs::equivalent(own, item.path, missing);
    };
    if (std::ranges::any_of(own_files, is_this)) continue;
    if (const std::optional<MoodleName> moodle = moodle_name(item.name)) {
      by_participant[{moodle->participant, composed_name(moodle->student)}].push_back(item);
    } else if (item.is_document()) {
      roster.left_out.push_back(item.name);
    } else {
      roster.students.push_back(plain_student(item, root, refusals));
    }
  }
  for (auto& [participant, items] : by_participant)
    roster.students.push_back(moodle_student(std::move(items), root, refusals));
  tell_namesakes_apart(roster.students);
  sort_by_name(roster.students);
  return roster;
}

}  // namespace

source::Submission Student::load() const {
  if (refusal) throw wrong_call(*refusal);
  return source::load_parts(parts);
}

Roster read_roster(const std::string& path, const std::string& scratch,
                   const std::vector<std::string>& own_files) {
  try {
    if (!fs::exists(path)) throw wrong_call({"error.no-such-file", {{"path", path}}});
    const bool is_packed = !fs::is_directory(path);
    if (is_packed && !(fs::is_regular_file(path) && source::is_archive(path)))
      throw wrong_call({"grade.not-a-class", {{"path", path}}});
    const Refusals refusals = is_packed ? unpack_class(path, scratch) : Refusals();
    Roster roster = roster_in(is_packed ? scratch : path, is_packed, refusals, own_files);
    if (roster.students.empty()) throw wrong_call({"grade.nobody", {{"path", path}}});
    return roster;
  } catch (const std::system_error& error) {
    throw wrong_call({"error.cannot-read", {{"path", path}, {"reason", error.code().message()}}});
  }
}

}  // namespace gabarito::classroom
