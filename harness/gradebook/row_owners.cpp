#include "harness/gradebook/row_owners.hpp"

#include <algorithm>

#include "harness/gradebook/moodle.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::gradebook {
namespace {

using Indices = std::set<std::size_t>;

const std::string& author_of(const Student& student) {
  return student.moodle_author.empty() ? student.name : student.moodle_author;
}

std::multiset<std::string> words_of_name(const std::string& name) {
  const std::vector<std::string> words = text::split(text::folded_name(as_moodle_cleans(name)), ' ');
  return {words.begin(), words.end()};
}

/// Under blind marking, everybody is called "Participant".
bool is_blind_name(const std::string& name) {
  const std::string bare = text::folded(name.substr(0, name.find_last_not_of("0123456789 ()") + 1));
  const std::string last_word = bare.substr(bare.rfind(' ') + 1);
  return last_word == "participant" || last_word == "participante";
}

/// A number alone proves nothing, since a team's is drawn from another series. Some sites put the username
/// before the name in a folder's, or write the surname first.
bool bears_name(const Student& student, const std::string& name) {
  if (is_blind_name(author_of(student))) return true;
  const std::multiset<std::string> words = words_of_name(name);
  const std::multiset<std::string> own = words_of_name(author_of(student));
  return !words.empty() && own.size() <= words.size() + 3 && std::ranges::includes(own, words);
}

/// Only students without a number: one with another number came from another assignment.
Indices named_in(const sheets::Table& table, const sheets::Row& row, const Directory& directory,
                 const std::vector<Student>& students) {
  const std::string email = table.cell(row, "email");
  Indices found;
  for (const std::string& name : {table.cell(row, "name"), table.cell(row, "id-number"),
                                  table.cell(row, "username"), email, email.substr(0, email.find('@'))}) {
    found.merge(directory.find(name));
  }
  std::erase_if(found, [&](std::size_t index) {
    return !students[index].participant.empty() || !students[index].moodle_author.empty();
  });
  return found;
}

std::vector<RowOwner> owners_by_person(const Worksheet& worksheet, const std::vector<Student>& students) {
  const sheets::Table& table = worksheet.table;
  const Directory directory(students);
  std::map<std::string, Indices> numbered;
  for (std::size_t index = 0; index < students.size(); ++index)
    numbered[students[index].participant].insert(index);
  std::map<std::size_t, int> claims;
  for (const sheets::Row& row : table.rows) {
    for (const std::size_t index : named_in(table, row, directory, students)) ++claims[index];
  }
  std::vector<RowOwner> owners;
  for (const sheets::Row& row : table.rows) {
    Indices found = numbered[participant_of(table, row)];
    const Indices named = named_in(table, row, directory, students);
    RowOwner& owner = owners.emplace_back(RowOwner{.is_in_doubt = !found.empty() || !named.empty()});
    if (worksheet.authors != Authors::individuals || found.size() > 1)
      std::erase_if(found,
                    [&](std::size_t index) { return !bears_name(students[index], table.cell(row, "name")); });
    if (found.size() == 1) {
      owner = {*found.begin()};
    } else if (named.size() == 1 && claims.at(*named.begin()) == 1) {
      owner = {*named.begin()};
    }
  }
  return owners;
}

std::vector<RowOwner> owners_by_group(const sheets::Table& table, const std::vector<Student>& students) {
  // Moodle's cleaning may make one name of two. A name that somebody typed may also differ in its capitals.
  std::map<std::string, std::set<std::string>> cleaned;
  std::map<std::string, std::set<std::string>> loose;
  for (const sheets::Row& row : table.rows) {
    const std::string group = table.cell(row, "group");
    if (group.empty()) continue;
    cleaned[as_moodle_cleans(group)].insert(group);
    loose[text::folded_name(as_moodle_cleans(group))].insert(group);
  }
  std::map<std::string, Indices> claimants;
  Indices unsure;
  for (std::size_t index = 0; index < students.size(); ++index) {
    const std::string name = as_moodle_cleans(author_of(students[index]));
    const bool is_typed = students[index].moodle_author.empty() && !cleaned.contains(name);
    const std::set<std::string>& groups = is_typed ? loose[text::folded_name(name)] : cleaned[name];
    for (const std::string& group : groups) claimants[group].insert(index);
    if (groups.size() > 1) unsure.insert(index);
  }
  std::vector<RowOwner> owners;
  owners.reserve(table.rows.size());
  for (const sheets::Row& row : table.rows) {
    const Indices& found = claimants[table.cell(row, "group")];
    const bool is_sure = found.size() == 1 && !unsure.contains(*found.begin());
    owners.push_back(is_sure ? RowOwner{*found.begin()} : RowOwner{.is_in_doubt = !found.empty()});
  }
  return owners;
}

std::size_t submissions_placed(const std::vector<RowOwner>& owners) {
  Indices placed;
  for (const RowOwner& owner : owners) {
    if (owner.student) placed.insert(*owner.student);
  }
  return placed.size();
}

}  // namespace

bool is_by_team(const Worksheet& worksheet, const std::vector<Student>& students) {
  if (worksheet.authors != Authors::unknown) return worksheet.authors == Authors::teams;
  // Moodle writes the column only for teams, but a teacher may add one.
  return worksheet.table.places.contains("group") &&
         submissions_placed(owners_by_group(worksheet.table, students)) >=
             submissions_placed(owners_by_person(worksheet, students));
}

std::vector<RowOwner> row_owners(const Worksheet& worksheet, const std::vector<Student>& students) {
  return is_by_team(worksheet, students) ? owners_by_group(worksheet.table, students)
                                         : owners_by_person(worksheet, students);
}

}  // namespace gabarito::gradebook
