// The programs of a class, as they are compared in the search for similar code.
#pragma once

#include "harness/gradebook/entry.hpp"
#include "harness/site/course/assignments.hpp"

namespace gabarito::site::course {

/// The attempt that stands for a student, or for all of a team.
struct Compared {
  Id attempt = 0;
  /// The student, or the team's first member.
  Id person = 0;
  std::string name{};
  /// Whether its code has been cut into tokens, which the queue does when a teacher asks.
  bool is_read = false;
};

/// Those that have their verdicts, in the order of the class's list.
std::vector<Compared> compared_in(Connection& db, const Assignment& assignment);

/// `record` is an encoded records::Record, of which only the tokens count.
void keep_shapes(Connection& db, Id attempt, const std::string& record);
/// So that programs which could not be cut into tokens are tried again.
void forget_empty_shapes(Connection& db, Id assignment);

/// Of one that was read. Its result has only the score and the digest of wrong answers.
gradebook::Entry entry_of(Connection& db, const Compared& compared);

/// The key of the setting that tells why the assignment's programs could not be read.
std::string shapes_trouble_key(Id assignment);

}  // namespace gabarito::site::course
