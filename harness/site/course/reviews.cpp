#include "harness/site/course/reviews.hpp"

namespace gabarito::site::course {
namespace {

void add_decision(Connection& db, const Review& review, std::optional<Id> attempt,
                  std::optional<double> grade, const std::string& reason,
                  const std::optional<std::string>& kinship = {}) {
  db.run(
      "INSERT INTO decisions (assignment, person, attempt, author, made, grade, reason, kinship) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      review.assignment, review.person, attempt, review.author, review.time, grade, reason, kinship);
}

}  // namespace

void add_comment(Connection& db, const Review& review, const std::string& text) {
  db.run("INSERT INTO comments (assignment, person, author, written, text) VALUES (?, ?, ?, ?, ?)",
         review.assignment, review.person, review.author, review.time, text);
}

std::vector<Comment> comments_on(Connection& db, Id assignment, Id person) {
  std::vector<Comment> comments;
  for (Statement row = db.query("SELECT name, written, text FROM comments JOIN people ON people.id = author "
                                "WHERE assignment = ? AND person = ? ORDER BY comments.id",
                                assignment, person);
       row.next();) {
    Comment& one = comments.emplace_back();
    row.read(one.author, one.written, one.text);
  }
  return comments;
}

void decide_grade(Connection& db, const Review& review, std::optional<double> grade,
                  const std::string& reason) {
  add_decision(db, review, std::nullopt, grade, reason);
}

void settle_attempt(Connection& db, const Review& review, Id attempt, double score,
                    const std::string& reason) {
  Transaction transaction(db);
  add_decision(db, review, attempt, score, reason);
  db.run("UPDATE attempts SET settled = ? WHERE id = ?", score, attempt);
  transaction.commit();
}

void grant_score(Connection& db, const Review& review, Id attempt, const std::string& kinship,
                 const std::optional<gradebook::Grant>& grant) {
  add_decision(db, review, attempt, grant ? std::optional(grant->score) : std::nullopt,
               grant ? grant->comment : "", kinship);
}

std::vector<Decision> decisions_on(Connection& db, Id assignment, Id person) {
  std::vector<Decision> decisions;
  for (Statement row = db.query(
           "SELECT grade, reason, name, made, number FROM decisions d JOIN people ON people.id = author "
           "LEFT JOIN attempts ON attempts.id = attempt WHERE d.assignment = ? AND d.person = ? "
           "AND (d.kinship IS NULL OR EXISTS (SELECT 1 FROM decisions g "
           "WHERE (g.assignment, g.person, g.attempt, g.kinship) = (d.assignment, d.person, d.attempt, "
           "d.kinship) "
           "AND g.grade > coalesce(score, -1))) ORDER BY d.id",
           assignment, person);
       row.next();) {
    Decision& one = decisions.emplace_back();
    row.read(one.grade, one.reason, one.author, one.made, one.attempt);
  }
  return decisions;
}

}  // namespace gabarito::site::course
