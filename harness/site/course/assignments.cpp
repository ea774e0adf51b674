#include "harness/site/course/assignments.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "harness/data/message.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/site/course/people.hpp"
#include "harness/text/digest.hpp"

namespace gabarito::site::course {
namespace {

constexpr const char* assignment_columns =
    "title, exercise, notes, settings, language, seed, visible, feedback, zone, opens, due, closes, penalty, "
    "most_attempts, counts_last, synopsis, penalty_unit, most_penalty, grace_minutes";

std::vector<Assignment> assignments_between(Connection& db, Id first, Id last) {
  std::vector<Assignment> all;
  for (Statement row = db.query(std::string("SELECT id, ") + assignment_columns +
                                    " FROM assignments WHERE id BETWEEN ? AND ? ORDER BY id",
                                first, last);
       row.next();) {
    Assignment& one = all.emplace_back();
    Terms& terms = one.terms;
    row.read(one.id, one.title, one.exercise, one.notes, one.settings, one.language, one.seed, one.visible,
             one.feedback, one.zone, terms.opens, terms.due, terms.closes, terms.penalty.per_day,
             terms.most_attempts, terms.counts_last, one.synopsis, terms.penalty.unit, terms.penalty.most,
             terms.penalty.grace_minutes);
  }
  return all;
}

/// `whose` is a condition on `person`, with one blank for `value`.
template <class Value>
std::map<Id, Standing> standings_where(Connection& db, const Assignment& assignment, const std::string& whose,
                                       const Value& value) {
  std::map<Id, Standing> standings;
  const auto of = [&](Id person) -> Standing& {
    return standings.try_emplace(standings.end(), person, Standing{assignment.terms})->second;
  };
  const auto select = [&](const std::string& what, const std::string& rest) {
    return db.query("SELECT person, " + what + " WHERE assignment = ? AND " + whose + " " + rest,
                    assignment.id, value);
  };
  Id person = 0;
  for (Statement row =
           select("id, number, arrived, imported, delay, nullif(verdict, ''), score, settled, synopsis, "
                  "spent FROM attempts INDEXED BY attempts_marks",
                  "ORDER BY person, number");
       row.next();) {
    Mark mark;
    std::optional<Time> delay;
    row.read(person, mark.id, mark.number, mark.arrived, mark.imported, delay, mark.verdict, mark.score,
             mark.settled, mark.synopsis, mark.is_spent);
    mark.delay = stored_delay(delay);
    of(person).marks.push_back(std::move(mark));
  }
  for (Statement row = select("due, attempts FROM extensions", ""); row.next();) {
    Extension extension;
    row.read(person, extension.due, extension.attempts);
    of(person).terms = extended(assignment.terms, extension);
  }
  for (Statement row = select("grade, reason, name, made FROM decisions JOIN people ON people.id = author",
                              "AND attempt IS NULL ORDER BY decisions.id");
       row.next();) {
    Decision decision;
    row.read(person, decision.grade, decision.reason, decision.author, decision.made);
    of(person).decision = decision.grade ? std::optional(decision) : std::nullopt;
  }
  for (Statement row =
           select("attempt, kinship, grade, reason FROM decisions", "AND kinship IS NOT NULL ORDER BY id");
       row.next();) {
    const auto [owner, attempt, kinship, score, comment] =
        row.as<Id, Id, std::string, std::optional<double>, std::string>();
    const auto mark = std::ranges::find(of(owner).marks, attempt, &Mark::id);
    if (mark == of(owner).marks.end()) continue;
    mark->grants.erase(kinship);
    if (score) mark->grants[kinship] = {*score, comment};
  }
  return standings;
}

}  // namespace

std::string_view name_of(Feedback level) {
  static constexpr std::array names{"score", "case", "line", "edit"};
  return names.at(static_cast<std::size_t>(level));
}

std::optional<Reveal> Assignment::reveal() const {
  if (feedback == Feedback::edit) return Reveal::edit;
  if (feedback == Feedback::line) return Reveal::line;
  return feedback == Feedback::case_alone ? std::optional(Reveal::case_alone) : std::nullopt;
}

std::optional<Assignment> find_assignment(Connection& db, Id id) {
  return first_of(assignments_between(db, id, id));
}

std::vector<Assignment> all_assignments(Connection& db) { return assignments_between(db, 0, INT64_MAX); }

Id save_assignment(Connection& db, const Assignment& assignment, const Description& description) {
  const Terms& terms = assignment.terms;
  const std::string columns = std::string("(") + assignment_columns + ", handout)";
  const std::string blanks =
      "(?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21)";
  Transaction transaction(db);
  const Id added =
      db.insert(assignment.id == 0 ? "INSERT INTO assignments " + columns + " VALUES " + blanks
                                   : "UPDATE assignments SET " + columns + " = " + blanks + " WHERE id = ?1",
                assignment.id, assignment.title, assignment.exercise, assignment.notes, assignment.settings,
                assignment.language, assignment.seed, assignment.visible, assignment.feedback,
                assignment.zone, terms.opens, terms.due, terms.closes, terms.penalty.per_day,
                terms.most_attempts, terms.counts_last, keep_synopsis(db, description.synopsis),
                terms.penalty.unit, terms.penalty.most, terms.penalty.grace_minutes, description.handout);
  transaction.commit();
  return assignment.id == 0 ? added : assignment.id;
}

void save_description(Connection& db, Id assignment, const Description& description) {
  db.run("UPDATE assignments SET synopsis = ?, handout = ? WHERE id = ?",
         keep_synopsis(db, description.synopsis), description.handout, assignment);
}

void set_zone_of_all(Connection& db, const std::string& zone) {
  db.run("UPDATE assignments SET zone = ?", zone);
}

void delete_assignment(Connection& db, Id assignment) {
  Transaction transaction(db);
  for (const std::string table : {"attempts", "decisions", "drafts"}) {
    if (db.value(
            "SELECT 1 FROM " + table + " JOIN people ON people.id = person WHERE assignment = ? AND role = ?",
            assignment, Role::student))
      throw wrong_call({"refusal.has-work"});
  }
  // What is left is the staff's own trying out.
  db.run("DELETE FROM decisions WHERE assignment = ?", assignment);
  for (const std::string table : {"sources", "reports", "findings"})
    db.run("DELETE FROM " + table + " WHERE attempt IN (SELECT id FROM attempts WHERE assignment = ?)",
           assignment);
  db.run("DELETE FROM attempts WHERE assignment = ?", assignment);
  db.run("DELETE FROM assignments WHERE id = ?", assignment);
  transaction.commit();
}

std::string handout_of(Connection& db, Id assignment) {
  return db.value<std::string>("SELECT handout FROM assignments WHERE id = ?", assignment).value();
}

Id keep_synopsis(Connection& db, const std::string& synopsis) {
  const std::string hash = text::sha256(synopsis);
  const auto known = [&] { return db.value("SELECT id FROM synopses WHERE hash = ?", hash); };
  if (!known())
    db.run("INSERT OR IGNORE INTO synopses (hash, basis, body) VALUES (?, ?, ?)", hash,
           nlohmann::json::parse(synopsis).at("basis").get<std::string>(), synopsis);
  return known().value();
}

std::string synopsis_of(Connection& db, Id synopsis) {
  return db.value<std::string>("SELECT body FROM synopses WHERE id = ?", synopsis).value();
}

bool have_same_basis(Connection& db, Id synopsis, Id other) {
  return db
      .value("SELECT 1 FROM synopses a JOIN synopses b USING (basis) WHERE a.id = ? AND b.id = ?", synopsis,
             other)
      .has_value();
}

Extension extension_of(Connection& db, Id assignment, Id person) {
  Extension extension;
  Statement row = db.query("SELECT due, attempts FROM extensions WHERE assignment = ? AND person = ?",
                           assignment, person);
  if (row.next()) row.read(extension.due, extension.attempts);
  return extension;
}

void set_extension(Connection& db, Id assignment, Id person, const Extension& extension) {
  db.run("INSERT OR REPLACE INTO extensions VALUES (?, ?, ?, ?)", assignment, person, extension.due,
         extension.attempts);
}

Standing standing_of(Connection& db, const Assignment& assignment, Id person) {
  std::map<Id, Standing> found = standings_where(db, assignment, "person = ?", person);
  return found.empty() ? Standing{assignment.terms} : std::move(found.begin()->second);
}

std::map<Id, Standing> standings_in(Connection& db, const Assignment& assignment) {
  return standings_where(db, assignment, "person > ?", 0);
}

std::map<Id, Standing> standings_of(Connection& db, const Assignment& assignment,
                                    const std::vector<Id>& people) {
  return standings_where(db, assignment, "person IN (SELECT value FROM json_each(?))",
                         nlohmann::json(people).dump());
}

Turnout turnout_of(Connection& db, const Assignment& assignment) {
  const auto students_among = [&](const std::string& people) {
    return db.column("SELECT id FROM people WHERE active AND role = ?1 AND id IN (" + people + ")",
                     Role::student, assignment.id);
  };
  Turnout turnout{students_among("SELECT DISTINCT person FROM attempts WHERE assignment = ?2").size()};
  const std::vector<Id> doubtful = students_among(
      "SELECT person FROM attempts INDEXED BY attempts_marks WHERE assignment = ?2 AND "
      "(score IS NULL AND settled IS NULL OR delay < 0) "
      "UNION SELECT person FROM decisions WHERE assignment = ?2");
  for (const auto& [person, standing] : standings_of(db, assignment, doubtful))
    turnout.to_look_at += standing.needs_a_look() ? 1 : 0;
  return turnout;
}

}  // namespace gabarito::site::course
