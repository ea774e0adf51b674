// Taking a person or an attempt out of the course. The tables that point to them are read from the schema, so
// that a new one is not forgotten.
#pragma once

#include "harness/site/course/people.hpp"

namespace gabarito::site::course {

/// One of them who has handed in, typed or been given anything, apart from those attempts.
std::optional<Id> one_with_work(Connection& db, const std::vector<Id>& people,
                                const std::vector<Id>& attempts = {});
/// The owner of one of them to which the staff gave a score.
std::optional<Id> one_with_a_score_on(Connection& db, const std::vector<Id>& attempts);

/// For somebody without work.
void delete_person(Connection& db, Id person);
/// Its owner's later attempts move up.
void delete_attempt(Connection& db, Id attempt);

/// Whether Moodle gave them different numbers in one assignment.
bool are_two_participants(Connection& db, Id one, Id other);
/// All of one student's goes to the other, whose name and code stay. Their attempts are numbered again by
/// time, and of two extensions the more generous counts.
void merge_students(Connection& db, Id kept, Id gone);

}  // namespace gabarito::site::course
