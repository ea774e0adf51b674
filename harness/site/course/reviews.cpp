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
  return db.all<Comment, &Comment::id, &Comment::author_id, &Comment::author, &Comment::written,
                &Comment::text, &Comment::corrected, &Comment::corrector>(
      "SELECT c.id, author, a.name, written, text, corrected, coalesce(b.name, '') FROM comments c "
      "JOIN people a ON a.id = author LEFT JOIN people b ON b.id = corrector "
      "WHERE assignment = ? AND person = ? ORDER BY c.id",
      assignment, person);
}

std::vector<Id> sent_with(Connection& db, Id comment) {
  return db.column(
      "SELECT other.id FROM comments own JOIN comments other USING (assignment, author, written, text) "
      "WHERE own.id = ?1 AND (other.id = ?1 OR other.person != own.person)",
      comment);
}

void correct_comment(Connection& db, const Review& review, Id comment, const std::string& text) {
  db.run("UPDATE comments SET text = ?1, corrected = ?2, corrector = ?3 WHERE id = ?4 AND text != ?1", text,
         review.time, review.author, comment);
}

void delete_comment(Connection& db, Id comment) { db.run("DELETE FROM comments WHERE id = ?", comment); }

void decide_grade(Connection& db, const Review& review, std::optional<double> grade,
                  const std::string& reason) {
  add_decision(db, review, std::nullopt, grade, reason);
}

void settle_attempt(Connection& db, const Review& review, Id attempt, std::optional<double> score,
                    const std::string& reason) {
  Transaction transaction(db);
  add_decision(db, review, attempt, score, reason);
  db.run("UPDATE attempts SET settled = ? WHERE id = ?", score, attempt);
  transaction.commit();
}

std::optional<Decision> settlement_of(Connection& db, Id attempt) {
  return first_of(db.all<Decision, &Decision::grade, &Decision::reason, &Decision::is_replaced>(
      "SELECT grade, reason, grade NOTNULL AND settled ISNULL FROM attempts a JOIN decisions d USING "
      "(assignment, person) WHERE a.id = ? AND attempt = a.id AND kinship IS NULL ORDER BY d.id DESC",
      attempt));
}

void grant_score(Connection& db, const Review& review, Id attempt, const std::string& kinship,
                 const std::optional<gradebook::Grant>& grant) {
  add_decision(db, review, attempt, grant ? std::optional(grant->score) : std::nullopt,
               grant ? grant->comment : "", kinship);
}

std::vector<Decision> decisions_on(Connection& db, Id assignment, Id person) {
  return db.all<Decision, &Decision::grade, &Decision::reason, &Decision::author, &Decision::made,
                &Decision::attempt, &Decision::is_replaced>(
      "SELECT grade, reason, name, made, number, d.kinship ISNULL AND grade NOTNULL AND settled ISNULL "
      "AND "
      "d.id = (SELECT max(id) FROM decisions n WHERE (n.assignment, n.person, n.attempt) = "
      "(d.assignment, d.person, d.attempt) AND n.kinship ISNULL) "
      "FROM decisions d JOIN people ON people.id = author "
      "LEFT JOIN attempts ON attempts.id = attempt WHERE d.assignment = ? AND d.person = ? "
      "AND (d.kinship IS NULL OR EXISTS (SELECT 1 FROM decisions g "
      "WHERE (g.assignment, g.person, g.attempt, g.kinship) = (d.assignment, d.person, d.attempt, "
      "d.kinship) "
      "AND g.grade > coalesce(score, -1))) ORDER BY d.id",
      assignment, person);
}

}  // namespace gabarito::site::course
