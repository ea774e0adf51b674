// What the staff says of a student's work: comments, and grades given by hand.
#pragma once

#include "harness/site/course/standing.hpp"

namespace gabarito::site::course {

/// Who says something of whose work, and when.
struct Review {
  Id assignment = 0;
  Id person = 0;
  Id author = 0;
  Time time = 0;
};

struct Comment {
  Id id = 0;
  Id author_id = 0;
  std::string author{};
  Time written = 0;
  std::string text{};
  std::optional<Time> corrected{};
  std::string corrector{};
};

void add_comment(Connection& db, const Review& review, const std::string& text);
/// Oldest first, as are the decisions.
std::vector<Comment> comments_on(Connection& db, Id assignment, Id person);

/// The comment and those that were sent to other students together with it, unless they now read otherwise.
std::vector<Id> sent_with(Connection& db, Id comment);
void correct_comment(Connection& db, const Review& review, Id comment, const std::string& text);
void delete_comment(Connection& db, Id comment);

/// Without a grade, the automatic one counts again.
void decide_grade(Connection& db, const Review& review, std::optional<double> grade,
                  const std::string& reason);
/// Gives an unchecked attempt a score, which then counts like any other; or without one, takes that back.
void settle_attempt(Connection& db, const Review& review, Id attempt, std::optional<double> score,
                    const std::string& reason);
/// The newest decision on its own score, if there is one.
std::optional<Decision> settlement_of(Connection& db, Id attempt);
/// Gives an attempt its group's score, or without one takes that back.
void grant_score(Connection& db, const Review& review, Id attempt, const std::string& kinship,
                 const std::optional<gradebook::Grant>& grant);
/// Leaves out a group's score that is no more than the attempt's own.
std::vector<Decision> decisions_on(Connection& db, Id assignment, Id person);

}  // namespace gabarito::site::course
