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
  for (Statement row = db.query(
           "SELECT c.id, author, a.name, written, text, corrected, coalesce(b.name, '') FROM comments c "
           "JOIN people a ON a.id = author LEFT JOIN people b ON b.id = corrector "
           "WHERE assignment = ? AND person = ? ORDER BY c.id",
           assignment, person);
       row.next();) {
    Comment& one = comments.emplace_back();
    row.read(one.id, one.author_id, one.author, one.written, one.text, one.corrected, one.corrector);
  }
  return comments;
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
  Statement row = db.query(
      "SELECT grade, reason, grade NOTNULL AND settled ISNULL FROM attempts a JOIN decisions d USING "
      "(assignment, person) WHERE a.id = ? AND attempt = a.id AND kinship IS NULL ORDER BY d.id DESC",
      attempt);
  if (!row.next()) return std::nullopt;
  Decision decision;
  row.read(decision.grade, decision.reason, decision.is_replaced);
  return decision;
}

void grant_score(Connection& db, const Review& review, Id attempt, const std::string& kinship,
                 const std::optional<gradebook::Grant>& grant) {
  add_decision(db, review, attempt, grant ? std::optional(grant->score) : std::nullopt,
               grant ? grant->comment : "", kinship);
}

std::vector<Decision> decisions_on(Connection& db, Id assignment, Id person) {
  std::vector<Decision> decisions;
  for (Statement row = db.query(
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
       row.next();) {
    Decision& one = decisions.emplace_back();
    row.read(one.grade, one.reason, one.author, one.made, one.attempt, one.is_replaced);
  }
  return decisions;
}

}  // namespace gabarito::site::course
