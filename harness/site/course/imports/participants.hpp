// The students as the matcher sees them.
#pragma once

#include "harness/site/course/people.hpp"

namespace gabarito::site::course {

/// Each list has all the students, those who have left too, in the order of their names.
struct Participants {
  std::vector<Person> people;
  std::vector<gradebook::Identity> identities;
};

/// With Moodle's numbers for them in that assignment.
Participants participants_in(Connection& db, std::optional<Id> assignment);

/// Empty for none.
void set_participant(Connection& db, Id assignment, Id person, const std::string& number);

}  // namespace gabarito::site::course
