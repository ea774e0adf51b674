#include "harness/classroom/roster.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

#include "harness/classroom/download.hpp"
#include "harness/classroom/platforms.hpp"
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

/// Whether the items are all submissions that a platform has named.
bool is_a_download(std::vector<Item> items) {
  const bool has_students =
      !take_moodle(items).empty() || take_vpl(items).size() > 1 || take_canvas(items, false).size() > 1;
  return has_students && std::ranges::all_of(items, &Item::is_document);
}

/// Whether the contents of a class's only folder are the class, and not the work of its only student.
bool is_a_class(std::vector<Item> items, bool was_packed) {
  static const text::Pattern of_a_program(R"((?i)\A(main\.\w+|makefile|src|.*\.(h|hpp))\z)");
  if (std::ranges::any_of(items, names_a_student) || !take_canvas(items, false).empty()) return true;
  const Census census = census_of(items);
  if (census.is_several_programs()) return true;
  if (census.programs == 1 && !census.pieces.empty()) return false;
  // Zipping a folder of files wraps them, whereas a folder is named as it is.
  return items.size() > 1 && std::ranges::none_of(items, [&](const Item& item) {
           const bool is_loose = !item.is_folder() && !source::is_archive(item.name);
           return of_a_program.is_in(item.name) || (is_loose && !was_packed);
         });
}

/// Reads one class that lies on the disk.
class RosterReader {
 public:
  RosterReader(std::string given, fs::path root, Refusals refusals, const std::vector<std::string>& own_files,
               const Hints& hints)
      : given_(std::move(given)),
        root_(std::move(root)),
        refusals_(std::move(refusals)),
        own_files_(own_files),
        hints_(hints) {}

  Roster read() {
    if (hints_.layout == Layout::one) {
      roster_.layout = Layout::one;
      const fs::path whole = fs::canonical(given_);
      enter({.name = gradebook::composed_name(Item{whole, whole.filename(), fs::status(whole).type()}.stem()),
             .parts = {{root_}}});
      return std::move(roster_);
    }
    const fs::path top = top_of_class();
    std::vector<Item> items = entries_in(top);
    if (hints_.layout != Layout::plain) take_platforms(items, top);
    take_rest(items);
    if (!hints_.layout && roster_.students.size() == 1 && roster_.layout == Layout::plain &&
        roster_.students.front().parts.front().name.empty() && items_in(items.front()).size() > 1)
      roster_.warnings.push_back({"roster.only-one", {{"student", roster_.students.front().name}}});
    return std::move(roster_);
  }

 private:
  std::vector<Item> entries_in(const fs::path& folder) const {
    std::vector<Item> items = items_in(folder);
    std::erase_if(items, [&](const Item& item) {
      return std::ranges::any_of(own_files_, [&](const std::string& own) {
        std::error_code missing;
        return fs::equivalent(own, item.path, missing);
      });
    });
    return items;
  }

  /// The folder that holds the students, inside any that only wrap it.
  fs::path top_of_class() {
    for (fs::path folder = root_;;) {
      std::vector<Item> items = entries_in(folder);
      if (is_submitted_files(fs::canonical(folder).filename()) || is_a_download(items)) return folder;
      std::erase_if(
          items, [](const Item& item) { return item.is_document() && !gradebook::moodle_name(item.name); });
      const auto submitted = std::ranges::find_if(items, is_submitted_files, &Item::name);
      if (submitted != items.end() && submitted->is_folder()) {
        const fs::path inner = submitted->path;
        items.erase(submitted);
        gradebook::warn_of("roster.beside-submitted", names_of(items), roster_.warnings);
        return inner;
      }
      if (items.size() != 1 || !items.front().is_folder() || names_a_student(items.front())) {
        const bool is_told = (hints_.layout || is_drive(folder)) && items.size() > 1;
        return folder == root_ || is_told || is_a_class(items, root_ != given_) ? folder : root_;
      }
      folder = items.front().path;
    }
  }

  bool is_drive(const fs::path& folder) const {
    return is_from_drive(fs::absolute(given_) / folder.lexically_relative(root_));
  }

  static std::vector<std::string> names_of(const std::vector<Item>& items) {
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(),
                           [](const Item& item) { return gradebook::composed_name(item.name); });
    return names;
  }

  /// A teacher may put the downloads of several classes side by side.
  static void open_downloads(std::vector<Item>& items) {
    for (Item& item : std::exchange(items, {})) {
      std::vector<Item> inner = gradebook::moodle_name(item.name) ? std::vector<Item>() : items_in(item);
      if (!is_a_download(inner)) inner = {std::move(item)};
      items.insert(items.end(), inner.begin(), inner.end());
    }
  }

  void take_platforms(std::vector<Item>& items, const fs::path& top) {
    open_downloads(items);
    const auto may_be = [&](Layout layout) { return hints_.layout.value_or(layout) == layout; };
    std::size_t most = 0;
    const auto take = [&](Layout layout, std::vector<Student> students) {
      if (students.size() > most) roster_.layout = layout;
      most = std::max(most, students.size());
      for (Student& student : students) enter(std::move(student));
    };
    if (may_be(Layout::moodle) || may_be(Layout::moodle_students) || may_be(Layout::moodle_teams)) {
      std::vector<Student> students = take_moodle(items);
      // Only the default team has no number.
      const bool has_team = std::ranges::count(students, "", &Student::participant) > 0;
      if (has_team) roster_.warnings.push_back({"roster.default-team"});
      const Layout layout = hints_.layout.value_or(Layout::moodle);
      take(has_team && layout == Layout::moodle ? Layout::moodle_teams : layout, std::move(students));
    }
    if (may_be(Layout::vpl)) take(Layout::vpl, take_vpl(items));
    if (may_be(Layout::canvas)) take(Layout::canvas, take_canvas(items, hints_.layout.has_value()));
    if (may_be(Layout::ms_teams) && most == 0) {
      const bool is_certain = hints_.layout || is_submitted_files(fs::canonical(top).filename());
      take(Layout::ms_teams, take_ms_teams(items, is_certain, hints_.assignment, roster_.warnings));
    }
    if (may_be(Layout::google) && most == 0 && (hints_.layout || is_drive(top))) {
      take(Layout::google, take_google(items, roster_.warnings));
      roster_.layout = Layout::google;
    }
    if (hints_.layout && roster_.layout == Layout::plain) {
      throw wrong_call(
          {"roster.not-that-layout",
           {{"path", given_},
            {"layout", std::string(layout_names.at(static_cast<std::size_t>(*hints_.layout)))}}});
    }
  }

  /// Each of the other entries is a student, unless it is a document.
  void take_rest(std::vector<Item>& items) {
    static const text::Pattern nameless(R"((?i)\A(main|makefile)\b)");
    std::erase_if(items, [&](const Item& item) {
      if (item.is_document()) roster_.left_out.push_back(item.name);
      return item.is_document();
    });
    std::map<std::string, std::vector<std::string>> names_by_warning;
    for (const Item& item : items) {
      // Two entries with one name may well be two students'.
      if (const auto own = refusals_.find(item.path); own != refusals_.end() && own->second.key == twin_key) {
        refusals_.erase(own);
        names_by_warning["roster.twins"].push_back(item.name);
      } else if (roster_.layout == Layout::plain && nameless.is_in(item.name)) {
        names_by_warning["roster.nameless"].push_back(item.name);
      }
      if (census_of(items_in(item)).is_several_programs())
        names_by_warning["roster.crowded"].push_back(gradebook::composed_name(item.name));
      enter({.name = gradebook::composed_name(item.stem()), .parts = {item.part()}});
    }
    for (const auto& [key, names] : names_by_warning) gradebook::warn_of(key, names, roster_.warnings);
    if (roster_.layout == Layout::plain) {
      gradebook::warn_of("roster.pieces", census_of(items).pieces, roster_.warnings);
    } else {
      gradebook::warn_of(roster_.layout == Layout::google ? "roster.unnamed-by-google" : "roster.strays",
                         names_of(items), roster_.warnings);
    }
  }

  void enter(Student student) {
    student.path = text::to_utf8(fs::path(student.parts.front().path).lexically_relative(root_).native());
    for (const source::Part& part : student.parts) {
      const fs::file_status status = fs::symlink_status(part.path);
      if (part.path != root_ && !fs::is_directory(status) && !fs::is_regular_file(status))
        student.refusal = {"archive.link", {{"path", process::base_name(part.path)}}};
      if (const auto own = refusals_.find(part.path); own != refusals_.end()) student.refusal = own->second;
      const auto inner = refusals_.lower_bound(part.path + "/");
      if (inner != refusals_.end() && inner->first.starts_with(part.path + "/"))
        student.refusal = inner->second;
    }
    roster_.students.push_back(std::move(student));
  }

  std::string given_;
  fs::path root_;
  Refusals refusals_;
  const std::vector<std::string>& own_files_;
  const Hints& hints_;
  Roster roster_;
};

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
    const std::string file = gradebook::composed_name(student.parts.front().name);
    const std::string& id = student.participant.empty() ? student.account : student.participant;
    const std::string fuller = !id.empty()    ? student.name + " (" + id + ")"
                               : file.empty() ? student.name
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

}  // namespace

source::Submission Student::load() const {
  if (refusal) throw wrong_call(*refusal);
  source::Submission submission = source::load_parts(parts);
  std::set<std::string> numbers;
  for (const process::File& file : submission.files) {
    for (const std::string& step : text::split(file.path, '/')) {
      if (const std::optional<gradebook::MoodleName> moodle = gradebook::moodle_name(step))
        numbers.insert(moodle->number);
    }
  }
  if (numbers.size() > 1) throw wrong_call({"roster.class-inside"});
  return submission;
}

Roster read_roster(const std::string& path, const std::string& scratch,
                   const std::vector<std::string>& own_files, const Hints& hints) {
  try {
    if (!fs::exists(path)) throw wrong_call({"error.no-such-file", {{"path", path}}});
    const bool is_packed = !fs::is_directory(path);
    if (is_packed && !(fs::is_regular_file(path) && source::is_archive(path)))
      throw wrong_call({"grade.not-a-class", {{"path", path}}});
    Refusals refusals = is_packed ? unpack_class(path, scratch) : Refusals();
    Roster roster =
        RosterReader(path, is_packed ? scratch : path, std::move(refusals), own_files, hints).read();
    tell_namesakes_apart(roster.students);
    sort_by_name(roster.students);
    if (roster.students.empty()) throw wrong_call({"grade.nobody", {{"path", path}}});
    return roster;
  } catch (const std::system_error& error) {
    throw wrong_call({"error.cannot-read", {{"path", path}, {"reason", error.code().message()}}});
  }
}

}  // namespace gabarito::classroom
