#include "harness/site/course/imports/participants.hpp"

#include <map>

namespace gabarito::site::course {

Participants participants_in(Connection& db, std::optional<Id> assignment) {
  std::map<Id, gradebook::Identity> identities;
  for (Statement row = db.query("SELECT id, name, coalesce(number, '') FROM people "
                                "LEFT JOIN participants ON person = id AND assignment = ?",
                                assignment);
       row.next();) {
    auto [person, name, number] = row.as<Id, std::string, std::string>();
    identities[person] = {std::move(name), std::move(number)};
  }
  for (Statement row = db.query("SELECT person, kind, value FROM tags ORDER BY id"); row.next();) {
    auto [person, kind, value] = row.as<Id, gradebook::Tag::Kind, std::string>();
    identities[person].tags.push_back({kind, std::move(value)});
  }
  Participants all;
  for (Person& person : everybody(db)) {
    if (person.is_staff()) continue;
    all.identities.push_back(std::move(identities[person.id]));
    all.people.push_back(std::move(person));
  }
  return all;
}

void set_participant(Connection& db, Id assignment, Id person, const std::string& number) {
  db.run("DELETE FROM participants WHERE assignment = ? AND person = ?", assignment, person);
  if (!number.empty()) db.run("INSERT INTO participants VALUES (?, ?, ?)", assignment, person, number);
}

}  // namespace gabarito::site::course
