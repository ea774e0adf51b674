#include "harness/gradebook/row_owners.hpp"

#include "harness/gradebook/moodle.hpp"
#include "harness/text/folded.hpp"

namespace gabarito::gradebook {
namespace {

using Indices = std::set<std::size_t>;

const std::string& author_of(const Student& student) {
  return student.moodle_author.empty() ? student.name : student.moodle_author;
}

std::vector<RowOwner> owners_by_person(const Worksheet& worksheet, const std::vector<Student>& students) {
  std::vector<Identity> authors;
  authors.reserve(students.size());
  for (const Student& student : students) authors.push_back({author_of(student), student.participant});
  std::vector<Identity> rows;
  for (const sheets::Row& row : worksheet.table.rows) {
    // A folder may be named by the first half of an address.
    const std::string email = worksheet.table.cell(row, "email");
    rows.emplace_back(identity_in(worksheet.table, row))
        .add({Tag::Kind::other_name, email.substr(0, email.find('@'))});
  }
  std::vector<RowOwner> owners;
  for (const Match& match : identify(rows, authors, worksheet.authors == Authors::individuals))
    owners.push_back({match.person(), match.is_in_doubt()});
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

Identity identity_in(const sheets::Table& table, const sheets::Row& row) {
  Identity identity{table.cell(row, "name"), participant_of(table, row)};
  identity.add({Tag::Kind::enrolment, table.cell(row, "id-number")});
  identity.add({Tag::Kind::email, table.cell(row, "email")});
  identity.add({Tag::Kind::username, table.cell(row, "username")});
  return identity;
}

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
