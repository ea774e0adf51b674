#include "harness/site/course/drafts.hpp"

namespace gabarito::site::course {

void save_draft(Connection& db, Id person, Id assignment, const Draft& draft) {
  Transaction transaction(db);
  if (db.value("SELECT 1 FROM drafts WHERE person = ? AND assignment = ? AND tab = ? AND (revision > ?4 OR "
               "(revision = ?4 AND language = ? AND text = ?))",
               person, assignment, draft.tab, draft.revision, draft.language, draft.text))
    return;
  db.run(
      "INSERT OR REPLACE INTO drafts (person, assignment, tab, saved, language, text, revision) "
      "VALUES (?, ?, ?, ?, ?, ?, ?)",
      person, assignment, draft.tab, draft.saved, draft.language, draft.text, draft.revision);
  db.run(
      "DELETE FROM drafts WHERE id IN (SELECT id FROM drafts WHERE person = ? AND assignment = ? "
      "ORDER BY id < max(id) OVER (PARTITION BY text), id DESC LIMIT -1 OFFSET ?)",
      person, assignment, most_drafts);
  use_sent_files(db, person, assignment, false);
  transaction.commit();
}

std::vector<Draft> drafts_of(Connection& db, Id person, Id assignment) {
  return db.all<Draft, &Draft::tab, &Draft::saved, &Draft::language, &Draft::text, &Draft::revision>(
      "SELECT tab, saved, language, text, revision FROM drafts WHERE person = ? AND assignment = ? "
      "ORDER BY id DESC",
      person, assignment);
}

std::string usual_language(Connection& db, Id person) {
  return db
      .value<std::string>("SELECT language FROM drafts WHERE person = ? AND language != '' ORDER BY id DESC",
                          person)
      .value_or("");
}

void keep_sent_files(Connection& db, Id person, Id assignment, const SentFiles& sent,
                     const std::string& files) {
  db.run(
      "INSERT OR REPLACE INTO sent_files (person, assignment, sent, names, in_use, files) VALUES (?, ?, ?, "
      "?, 1, ?)",
      person, assignment, sent.sent, sent.names, files);
}

std::optional<SentFiles> last_sent_files(Connection& db, Id person, Id assignment) {
  return first_of(db.all<SentFiles, &SentFiles::id, &SentFiles::sent, &SentFiles::names, &SentFiles::in_use>(
      "SELECT id, sent, names, in_use FROM sent_files WHERE person = ? AND assignment = ?", person,
      assignment));
}

std::optional<std::string> content_of(Connection& db, const SentFiles& sent) {
  return db.value<std::string>("SELECT files FROM sent_files WHERE id = ?", sent.id);
}

void use_sent_files(Connection& db, Id person, Id assignment, bool in_use) {
  db.run("UPDATE sent_files SET in_use = ?1 WHERE person = ? AND assignment = ? AND in_use != ?1", in_use,
         person, assignment);
}

Id add_run(Connection& db, Id person, const OwnRun& run, const std::string& files) {
  return db.insert(
      "INSERT OR REPLACE INTO runs (person, assignment, files, input, names) VALUES (?, ?, ?, ?, ?)", person,
      run.assignment, files, run.input, run.names);
}

std::optional<OwnRun> last_run(Connection& db, Id person, Id assignment) {
  return find_run(
      db,
      db.value("SELECT id FROM runs WHERE person = ? AND assignment = ?", person, assignment).value_or(0));
}

std::optional<OwnRun> find_run(Connection& db, Id id) {
  return first_of(
      db.all<OwnRun, &OwnRun::id, &OwnRun::assignment, &OwnRun::input, &OwnRun::names, &OwnRun::outcome>(
          "SELECT id, assignment, input, names, outcome FROM runs WHERE id = ?", id));
}

std::string files_of_run(Connection& db, Id id) {
  return db.value<std::string>("SELECT files FROM runs WHERE id = ?", id).value_or("[]");
}

void keep_outcome(Connection& db, Id run, const std::string& outcome) {
  db.run("UPDATE runs SET outcome = ?, files = '[]' WHERE id = ?", outcome, run);
}

}  // namespace gabarito::site::course
