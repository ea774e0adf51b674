#include "harness/classroom/platforms.hpp"

#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/gradebook/moodle.hpp"
#include "harness/gradebook/warnings.hpp"
#include "harness/source/archive.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::classroom {
namespace {

namespace fs = std::filesystem;

/// From all the items that bear one participant's name and number.
Student moodle_student(std::vector<Item> items) {
  // A second copy of a folder ends in "file (1)".
  const auto is_text = [](const Item& item) {
    return !gradebook::moodle_name(item.name)->plugin.starts_with("file");
  };
  if (!std::ranges::all_of(items, is_text)) std::erase_if(items, is_text);
  std::ranges::stable_partition(items, [](const Item& item) { return !item.is_document(); });
  const gradebook::MoodleName first = *gradebook::moodle_name(items.front().name);
  const std::string first_name = text::to_utf8(items.front().name);
  Student student{.name = first.author.empty() ? first.number : first.author,
                  .participant = first.number,
                  .moodle_folder = first_name.substr(0, first_name.size() - first.rest.size())};
  for (const Item& item : items) {
    const std::string rest = gradebook::moodle_name(item.name)->rest;
    student.parts.push_back({item.path, rest.empty() && !item.is_folder() ? item.name : rest});
  }
  return student;
}

std::optional<fs::path> newest_vpl_submission(const Item& item) {
  static const text::Pattern time(R"(\A\d{4}(-\d\d){5}(\.ceg)?\z)");
  std::optional<fs::path> newest;
  for (const Item& inner : items_in(item)) {
    if (!inner.is_folder() || !time.is_in(inner.name)) return std::nullopt;
    if (!inner.name.ends_with(".ceg")) newest = inner.path;
  }
  return newest;
}

struct CanvasName {
  /// Empty under anonymous grading.
  std::string author;
  bool is_late = false;
  std::string user;
  /// Empty for a text or a link that was typed in.
  std::string file;
  std::string original;
};

std::optional<CanvasName> canvas_name(const Item& item) {
  static const text::Pattern form(
      R"(\A(?:([^A-Z .-]+?)_)??(LATE_|late_)?([1-9]\d*|anon_\w{5})_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))\z)");
  if (item.is_folder()) return std::nullopt;
  for (const text::Match& match : form.find_all(item.name)) {
    const std::vector<std::string>& part = match.groups;
    if (part[0].empty() && !part[2].starts_with("anon_")) break;
    return CanvasName{part[0], !part[1].empty(), part[2], part[3], part[4] + part[5]};
  }
  return std::nullopt;
}

/// In Canvas a user has one name, and each upload has a number of its own.
bool could_be_canvas(const std::vector<Item>& items) {
  std::map<std::string, std::string> authors;
  std::set<std::string> files;
  std::vector<Item> originals;
  std::size_t others = 0;
  for (const Item& item : items) {
    const std::optional<CanvasName> name = canvas_name(item);
    if (!name) {
      others += item.is_document() ? 0 : 1;
      continue;
    }
    originals.push_back({item.path, name->original, item.type});
    if (authors.emplace(name->user, name->author).first->second != name->author) return false;
    if (!name->file.empty() && !files.insert(name->file).second) return false;
  }
  // One user with several programs is more likely a class whose files all start with the year.
  return originals.size() >= others && (authors.size() != 1 || census_of(originals).programs <= 1);
}

/// Canvas turns `fila.h` into `fila-1.h` when it is sent again, which would break the files that name it.
void restore_canvas_names(std::vector<source::Part>& parts) {
  static const text::Pattern resent(R"(-\d{1,2}(\.\w+)\z)");
  const auto original = [](const source::Part& part) { return resent.replace_all(part.name, R"(\1)"); };
  if (parts.size() > source::max_files) return;
  std::multiset<std::string> originals;
  std::string texts;
  for (const source::Part& part : parts) {
    originals.insert(original(part));
    if (texts.size() < source::max_bytes && !source::is_archive(part.name) &&
        !source::is_clutter(part.name) && fs::is_regular_file(fs::symlink_status(part.path)) &&
        access(part.path.c_str(), R_OK) == 0)
      texts += process::read_file(part.path, std::size_t{1} << 18);
  }
  for (source::Part& part : parts) {
    const bool is_included = texts.find(part.name + '"') != std::string::npos;
    if (originals.count(original(part)) == 1 && !is_included) part.name = original(part);
  }
}

/// Nothing unless the folder holds only versions.
std::optional<fs::path> newest_teams_version(const Item& folder) {
  static const text::Pattern version(R"((?i)\Avers(?:ion|ao) (\d{1,6})\z)");
  std::map<int, fs::path> versions;
  for (const Item& inner : items_in(folder)) {
    const std::vector<text::Match> found =
        version.find_all(text::plain(gradebook::composed_name(inner.name)));
    if (found.empty() || !inner.is_folder()) return std::nullopt;
    versions[std::stoi(found.front().groups[0])] = inner.path;
  }
  return versions.empty() ? std::nullopt : std::optional(versions.rbegin()->second);
}

/// The work of one student by assignment, whose name is empty if the versions lie right in their folder.
std::map<std::string, fs::path> teams_work(const Item& folder, bool is_certain) {
  if (const std::optional<fs::path> newest = newest_teams_version(folder)) return {{"", *newest}};
  std::map<std::string, fs::path> work;
  for (const Item& inner : items_in(folder)) {
    const std::optional<fs::path> newest = newest_teams_version(inner);
    if (!inner.is_folder() || (!newest && !is_certain)) return {};
    work[gradebook::composed_name(inner.name)] = newest.value_or(inner.path);
  }
  return work;
}

std::string chosen_assignment(const std::set<std::string>& names, const std::string& wanted) {
  if (names.contains(wanted) || names.empty()) return wanted;
  if (wanted.empty() && names.size() == 1) return *names.begin();
  throw wrong_call({wanted.empty() ? "roster.which-assignment" : "roster.no-such-assignment",
                    {{"word", wanted}, {"names", text::join({names.begin(), names.end()}, "; ")}}});
}

struct GoogleName {
  std::string author;
  std::string original;
};

std::optional<GoogleName> google_name(const Item& item, bool is_author_first) {
  static const text::Pattern copy_number(R"( ?\(\d+\)\z)");
  const std::string stem = copy_number.replace_all(item.stem(), "");
  const std::size_t dash = is_author_first ? stem.find(" - ") : stem.rfind(" - ");
  if (item.is_folder() || dash == std::string::npos || dash == 0 || dash + 3 == stem.size())
    return std::nullopt;
  const std::string before = stem.substr(0, dash);
  const std::string after = stem.substr(dash + 3);
  return GoogleName{gradebook::composed_name(is_author_first ? before : after),
                    (is_author_first ? after : before) + item.name.substr(item.stem().size())};
}

bool could_be_a_person(const std::string& name) {
  static const text::Pattern person(R"(\A[A-Z][A-Za-z'.-]*( [A-Za-z'.-]+)* [A-Z][A-Za-z'.-]*\z)");
  return person.is_in(text::plain(name));
}

/// How many different names on that side of the dash could be a person's.
std::size_t people_named(const std::vector<Item>& items, bool is_author_first) {
  std::set<std::string> people;
  for (const Item& item : items) {
    const std::optional<GoogleName> name = google_name(item, is_author_first);
    if (name && could_be_a_person(name->author)) people.insert(name->author);
  }
  return people.size();
}

}  // namespace

bool names_a_student(const Item& item) {
  return gradebook::moodle_name(item.name) || newest_vpl_submission(item) || newest_teams_version(item);
}

std::vector<Student> take_moodle(std::vector<Item>& items) {
  // Two names are two students even under one number, so that nobody loses their row.
  std::map<std::pair<std::string, std::string>, std::vector<Item>> by_author;
  std::erase_if(items, [&](const Item& item) {
    const std::optional<gradebook::MoodleName> name = gradebook::moodle_name(item.name);
    if (name) by_author[{name->number, name->author}].push_back(item);
    return name.has_value();
  });
  std::vector<Student> students;
  students.reserve(by_author.size());
  for (auto& [author, own] : by_author) students.push_back(moodle_student(std::move(own)));
  return students;
}

std::vector<Student> take_vpl(std::vector<Item>& items) {
  std::vector<Student> students;
  std::erase_if(items, [&](const Item& item) {
    const std::optional<fs::path> newest = newest_vpl_submission(item);
    if (newest) students.push_back({.name = gradebook::composed_name(item.name), .parts = {{*newest}}});
    return newest.has_value();
  });
  return students;
}

std::vector<Student> take_canvas(std::vector<Item>& items, bool is_certain) {
  if (!is_certain && !could_be_canvas(items)) return {};
  std::map<std::pair<std::string, std::string>, Student> by_user;
  std::erase_if(items, [&](const Item& item) {
    const std::optional<CanvasName> name = canvas_name(item);
    if (!name) return false;
    Student& student = by_user[{name->user, name->author}];
    student.name = gradebook::composed_name(name->author.empty() ? name->user : name->author);
    student.account = name->user;
    student.is_late = student.is_late || name->is_late;
    student.parts.insert(item.is_document() ? student.parts.end() : student.parts.begin(),
                         {item.path, text::to_utf8(name->original)});
    return true;
  });
  std::vector<Student> students;
  students.reserve(by_user.size());
  for (auto& [user, student] : by_user) {
    restore_canvas_names(student.parts);
    students.push_back(std::move(student));
  }
  return students;
}

bool is_submitted_files(const std::string& folder_name) {
  const std::string name = text::lower_case(folder_name);
  return name == "submitted files" || name == "arquivos enviados";
}

std::vector<Student> take_ms_teams(std::vector<Item>& items, bool is_certain, const std::string& assignment,
                                   std::vector<Message>& warnings) {
  std::map<fs::path, std::map<std::string, fs::path>> work;
  std::set<std::string> assignments;
  for (const Item& item : items) {
    std::map<std::string, fs::path> own = teams_work(item, is_certain);
    for (const auto& [name, path] : own) assignments.insert(name);
    if (!own.empty()) work[item.path] = std::move(own);
  }
  // A student may keep versions of their own, but then most others do not.
  if (!is_certain && 2 * work.size() < items.size()) return {};
  assignments.erase("");
  const std::string chosen = chosen_assignment(assignments, gradebook::composed_name(assignment));
  std::vector<Student> students;
  std::vector<std::string> absent;
  std::erase_if(items, [&](const Item& item) {
    const auto own = work.find(item.path);
    if (own == work.end()) return false;
    const auto found = own->second.find(own->second.contains("") ? "" : chosen);
    if (found == own->second.end()) {
      absent.push_back(gradebook::composed_name(item.name));
    } else {
      students.push_back({.name = gradebook::composed_name(item.name), .parts = {{found->second}}});
    }
    return true;
  });
  gradebook::warn_of("roster.other-assignments", absent, warnings);
  return students;
}

bool is_from_drive(const std::string& path) {
  static const text::Pattern drive(R"(-\d{8}T\d{6}Z-(\d+-)?\d{3}|\(File responses\)|(\A|/)Classroom/)");
  return drive.is_in(path);
}

std::vector<Student> take_google(std::vector<Item>& items, std::vector<Message>& warnings) {
  const bool is_form =
      !items.empty() && items.front().path.native().find("(File responses)") != std::string::npos;
  const std::size_t first = people_named(items, true);
  const std::size_t last = people_named(items, false);
  // One "Damas - Final Version.c" is no pattern.
  if (!is_form && (first == last || std::max(first, last) < 2)) return {};
  const bool is_author_first = !is_form && first > last;
  std::map<std::string, std::vector<Item>> by_author;
  for (const Item& item : items) {
    const std::optional<GoogleName> name = google_name(item, is_author_first);
    if (name && (is_form || could_be_a_person(name->author)))
      by_author[name->author].push_back({item.path, name->original, item.type});
  }
  std::vector<Student> students;
  std::set<fs::path> taken;
  std::map<std::string, std::vector<std::string>> names_by_warning;
  for (auto& [author, own] : by_author) {
    // There are no numbers to tell namesakes apart, or a first attempt from a second.
    if (census_of(own).programs > 1) {
      names_by_warning["roster.several-programs"].push_back(author);
      continue;
    }
    if (own.size() > 1) names_by_warning["roster.joined"].push_back(author);
    std::ranges::stable_partition(own, [](const Item& item) { return !item.is_document(); });
    Student& student = students.emplace_back(Student{author});
    for (const Item& item : own) {
      student.parts.push_back({item.path, text::to_utf8(item.name)});
      taken.insert(item.path);
    }
  }
  std::erase_if(items, [&](const Item& item) { return taken.contains(item.path); });
  for (const auto& [key, names] : names_by_warning) gradebook::warn_of(key, names, warnings);
  return students;
}

}  // namespace gabarito::classroom
