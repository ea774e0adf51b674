// The codes that one form made. Each is worked out from the teacher's session, of which only a hash is
// stored, so that session alone can see them again.
#pragma once

#include "harness/site/course/people.hpp"

namespace gabarito::site::course {

struct CodeBatch {
  std::string session;
  /// The same when a form is sent again.
  std::string name;
};

struct Slip {
  Person person;
  std::string code;
};

bool was_made(Connection& db, const CodeBatch& batch);
/// Gives each of them a new code.
void make_codes(Connection& db, const CodeBatch& batch, const std::vector<Id>& people, Time now);
/// Those that still hold, in the order of the names. Nothing after an hour.
std::optional<std::vector<Slip>> slips_of(Connection& db, const CodeBatch& batch, Time now);

}  // namespace gabarito::site::course
