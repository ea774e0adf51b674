#include "harness/site/course/imports/removal.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "harness/site/course/imports/imports.hpp"

namespace gabarito::site::course {
namespace {

struct Reference {
  std::string table;
  std::string column;
};

std::vector<Reference> references_to(Connection& db, const std::string& table) {
  return db.all<Reference, &Reference::table, &Reference::column>(
      R"(SELECT name, "from" FROM sqlite_schema, pragma_foreign_key_list(name) )"
      R"(WHERE type = 'table' AND "table" = ?)",
      table);
}

void delete_with_references(Connection& db, const std::string& table, Id id) {
  for (const auto& [other, column] : references_to(db, table))
    db.run(fmt::format("DELETE FROM {} WHERE {} = ?", other, column), id);
  db.run("DELETE FROM " + table + " WHERE id = ?", id);
}

/// The numbers must be unique at every step, so they go through a spell of being negative.
void unnumber_attempts(Connection& db, Id person) {
  db.run("UPDATE attempts SET number = -id WHERE person = ?", person);
}

void number_attempts(Connection& db, Id person) {
  unnumber_attempts(db, person);
  db.run(
      "UPDATE attempts SET number = place FROM (SELECT id AS own, row_number() OVER (PARTITION BY assignment "
      "ORDER BY arrived, id) AS place FROM attempts WHERE person = ?) "
      "WHERE id = own",
      person);
}

}  // namespace

std::optional<Id> one_with_work(Connection& db, const std::vector<Id>& people,
                                const std::vector<Id>& attempts) {
  static const std::set<std::string> not_work{"sessions", "tags", "participants", "import_effects", "runs"};
  for (const auto& [table, column] : references_to(db, "people")) {
    if (not_work.contains(table)) continue;
    const std::string but =
        table == "attempts" ? "id NOT IN (SELECT value FROM json_each(?2))" : "?2 NOTNULL";
    if (const std::optional<Id> person =
            db.value(fmt::format("SELECT {1} FROM {0} WHERE {1} IN (SELECT value FROM json_each(?1)) AND {2}",
                                 table, column, but),
                     nlohmann::json(people).dump(), nlohmann::json(attempts).dump()))
      return person;
  }
  return std::nullopt;
}

std::optional<Id> one_with_a_score_on(Connection& db, const std::vector<Id>& attempts) {
  return db.value("SELECT person FROM decisions WHERE attempt IN (SELECT value FROM json_each(?))",
                  nlohmann::json(attempts).dump());
}

void delete_person(Connection& db, Id person) {
  Transaction transaction(db);
  delete_with_references(db, "people", person);
  transaction.commit();
}

void delete_attempt(Connection& db, Id attempt) {
  Transaction transaction(db);
  const Id person = db.value("SELECT person FROM attempts WHERE id = ?", attempt).value();
  delete_with_references(db, "attempts", attempt);
  number_attempts(db, person);
  transaction.commit();
}

bool are_two_participants(Connection& db, Id one, Id other) {
  return db
      .value(
          "SELECT 1 FROM participants a JOIN participants b USING (assignment) WHERE a.person = ? AND "
          "b.person = ? AND a.number != b.number AND '' NOT IN (a.number, b.number)",
          one, other)
      .has_value();
}

void merge_students(Connection& db, Id kept, Id gone) {
  Transaction transaction(db);
  gradebook::Identity both = identity_of(db, kept);
  const gradebook::Identity other = identity_of(db, gone);
  if (!gradebook::is_blind_name(other.name)) both.add({gradebook::Tag::Kind::other_name, other.name});
  for (const gradebook::Tag& tag : other.tags) both.add(tag);
  db.run(
      "UPDATE imports SET state = ? WHERE id IN (SELECT import FROM import_effects WHERE person IN (?, ?))",
      Import::State::merged, kept, gone);
  db.run(
      "UPDATE extensions AS own SET due = coalesce(max(own.due, other.due), own.due, other.due), "
      "attempts = max(own.attempts, other.attempts) FROM extensions other "
      "WHERE own.person = ? AND other.person = ? AND other.assignment = own.assignment",
      kept, gone);
  db.run("UPDATE people SET active = active OR (SELECT active FROM people WHERE id = ?) WHERE id = ?", gone,
         kept);
  db.run("UPDATE jobs SET person = ? WHERE person = ?", kept, gone);
  db.run("DELETE FROM sessions WHERE person = ?", gone);
  db.run("DELETE FROM participants WHERE person = ? AND number = ''", kept);
  unnumber_attempts(db, gone);
  // Where there is room for only one row, such as for a participant number, that of the kept one stays.
  for (const auto& [table, column] : references_to(db, "people"))
    db.run(fmt::format("UPDATE OR IGNORE {0} SET {1} = ? WHERE {1} = ?", table, column), kept, gone);
  number_attempts(db, kept);
  set_tags(db, kept, both.tags);
  delete_person(db, gone);
  transaction.commit();
}

}  // namespace gabarito::site::course
