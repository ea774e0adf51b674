#include "harness/site/course/participants.hpp"

#include "harness/gradebook/student.hpp"
#include "harness/text/folded.hpp"

namespace gabarito::site::course {

std::vector<Match> match_download(const std::vector<classroom::Student>& download,
                                  const std::vector<Person>& people) {
  // Letter for letter would tell two spellings of one name apart, and so hide that they are namesakes.
  std::multimap<std::string, const Person*> by_name;
  for (const Person& person : people) {
    if (person.is_staff()) continue;
    for (const std::string& key :
         std::set{text::folded_name(person.name), text::folded_name(person.identifier)}) {
      if (!key.empty()) by_name.emplace(key, &person);
    }
  }
  std::map<std::string, int> claims;
  for (const classroom::Student& student : download) ++claims[text::folded_name(student.name)];

  std::vector<Match> matches;
  std::set<Id> taken;
  for (const classroom::Student& student : download) {
    const std::string key = text::folded_name(student.name);
    const bool is_doubtful = by_name.count(key) > 1 || claims[key] > 1 ||
                             (by_name.contains(key) && taken.contains(by_name.find(key)->second->id));
    const std::string name =
        is_doubtful
            ? student.name + " (" + (student.participant.empty() ? student.path : student.participant) + ")"
            : student.name;
    const auto found = by_name.find(text::folded_name(name));
    const bool is_known = found != by_name.end() && taken.insert(found->second->id).second;
    matches.push_back(is_known ? Match{found->second->id, found->second->name}
                               : Match{std::nullopt, name, is_doubtful});
  }
  return matches;
}

void set_participant(Connection& db, Id assignment, Id person, const std::string& number) {
  db.run("INSERT OR REPLACE INTO participants VALUES (?, ?, ?)", assignment, person, number);
}

std::map<Id, std::string> participants_of(Connection& db, Id assignment) {
  std::map<Id, std::string> numbers;
  for (Statement row = db.query("SELECT person, number FROM participants WHERE assignment = ?", assignment);
       row.next();) {
    auto [person, number] = row.as<Id, std::string>();
    numbers[person] = std::move(number);
  }
  return numbers;
}

}  // namespace gabarito::site::course
