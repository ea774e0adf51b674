#include "harness/site/course/code_batches.hpp"

#include <nlohmann/json.hpp>
#include <set>

namespace gabarito::site::course {
namespace {

constexpr Time time_to_print = 3600;

std::string key_of(const CodeBatch& batch) { return token_hash("batch " + batch.session + " " + batch.name); }

std::string code_in(const CodeBatch& batch, Id person) {
  return code_from("code " + batch.session + " " + batch.name + " " + std::to_string(person));
}

}  // namespace

bool was_made(Connection& db, const CodeBatch& batch) {
  return db.value("SELECT 1 FROM code_batches WHERE key = ?", key_of(batch)).has_value();
}

void make_codes(Connection& db, const CodeBatch& batch, const std::vector<Id>& people, Time now) {
  Transaction transaction(db);
  db.run("INSERT INTO code_batches VALUES (?, ?, ?)", key_of(batch), now, nlohmann::json(people).dump());
  for (const Id person : people) reset_code(db, person, code_in(batch, person));
  transaction.commit();
}

std::optional<std::vector<Slip>> slips_of(Connection& db, const CodeBatch& batch, Time now) {
  const std::optional<std::string> stored = db.value<std::string>(
      "SELECT people FROM code_batches WHERE key = ? AND made >= ?", key_of(batch), now - time_to_print);
  if (!stored) return std::nullopt;
  const auto ids = nlohmann::json::parse(*stored).get<std::set<Id>>();
  std::vector<Slip> slips;
  for (Person& person : everybody(db)) {
    if (!ids.contains(person.id)) continue;
    std::string code = code_in(batch, person.id);
    if (has_code(db, person.id, code)) slips.push_back({std::move(person), std::move(code)});
  }
  return slips;
}

}  // namespace gabarito::site::course
