#include "harness/site/course/shapes.hpp"

#include "harness/records/codec.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/site/course/people.hpp"

namespace gabarito::site::course {

std::vector<Compared> compared_in(Connection& db, const Assignment& assignment) {
  std::map<Id, Standing> standings = standings_in(db, assignment);
  std::vector<Compared> all;
  std::set<std::string> teams;
  for (const Person& student : active_students(db)) {
    const Mark* mark = standings[student.id].representative();
    if (mark == nullptr || mark->is_waiting()) continue;
    const std::string team = find_attempt(db, mark->id).value().team;
    if (!team.empty() && !teams.insert(team).second) continue;
    all.push_back({mark->id, student.id, team.empty() ? student.name : team,
                   db.value("SELECT 1 FROM shapes WHERE attempt = ?", mark->id).has_value()});
  }
  return all;
}

void keep_shapes(Connection& db, Id attempt, const std::string& record) {
  db.run("INSERT OR REPLACE INTO shapes SELECT id, ? FROM attempts WHERE id = ?", record, attempt);
}

void forget_empty_shapes(Connection& db, Id assignment) {
  db.run("DELETE FROM shapes WHERE record = ? AND attempt IN (SELECT id FROM attempts WHERE assignment = ?)",
         records::encode(records::Record{}), assignment);
}

gradebook::Entry entry_of(Connection& db, const Compared& compared) {
  gradebook::Entry entry{compared.name};
  Statement row = db.query(
      "SELECT shapes.record, hash, score, json_extract(reports.record, '$.result.wrong_answers') "
      "FROM shapes JOIN reports USING (attempt) JOIN attempts ON id = attempt WHERE id = ?",
      compared.attempt);
  // A regrade may have dropped it a moment ago.
  if (!row.next()) return entry;
  std::string stored;
  row.read(stored, entry.source_hash, entry.result.score, entry.result.wrong_answers);
  auto record = records::decode<records::Record>(stored);
  entry.token_hash = std::move(record.token_hash);
  entry.shapes = std::move(record.shapes);
  return entry;
}

std::string shapes_trouble_key(Id assignment) { return "shapes-trouble " + std::to_string(assignment); }

}  // namespace gabarito::site::course
