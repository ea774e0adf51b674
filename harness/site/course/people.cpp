#include "harness/site/course/people.hpp"

#include <algorithm>

#include "harness/data/message.hpp"
#include "harness/gradebook/student.hpp"
#include "harness/site/course/secrets.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::course {
namespace {

constexpr std::size_t longest_name = 200;
constexpr std::size_t shortest_password = 10;

template <class... Value>
std::vector<Person> people_where(Connection& db, const std::string& condition, const Value&... values) {
  std::vector<Person> people;
  for (Statement row = db.query("SELECT id, role, name, identifier, login, password IS NOT NULL, active, "
                                "signed_in FROM people WHERE " +
                                    condition,
                                values...);
       row.next();) {
    Person& one = people.emplace_back();
    row.read(one.id, one.role, one.name, one.identifier, one.login, one.has_password, one.active,
             one.signed_in);
  }
  return people;
}

std::optional<Person> first_of(std::vector<Person> people) {
  return people.empty() ? std::nullopt : std::optional(std::move(people.front()));
}

/// Álvaro comes before Bruna, which neither SQLite nor a comparison of bytes knows.
std::vector<Person> by_name(std::vector<Person> people) {
  std::map<std::pair<std::string, Id>, Person*> order;
  for (Person& person : people) order[{text::folded_name(person.name), person.id}] = &person;
  std::vector<Person> sorted;
  sorted.reserve(people.size());
  for (const auto& [key, person] : order) sorted.push_back(std::move(*person));
  return sorted;
}

std::string clean_name(const std::string& typed, bool may_be_empty = false) {
  std::string name = text::printable(text::trim(text::to_utf8(typed)));
  if (name.empty() && !may_be_empty) throw wrong_call({"refusal.no-name"});
  if (name.size() > longest_name)
    throw wrong_call(
        {"refusal.long-name", {{"name", text::clip(name, 40)}, {"limit", std::to_string(longest_name)}}});
  return name;
}

}  // namespace

std::optional<Person> find_person(Connection& db, Id id) { return first_of(people_where(db, "id = ?", id)); }

std::vector<Person> everybody(Connection& db) { return by_name(people_where(db, "1")); }

std::vector<Person> active_students(Connection& db) {
  return by_name(people_where(db, "active AND role = ?", Role::student));
}

bool has_teacher(Connection& db) {
  return db.value("SELECT 1 FROM people WHERE role = ?", Role::teacher).has_value();
}

Id add_person(Connection& db, Role role, const std::string& name, const std::string& identifier) {
  return db.insert("INSERT INTO people (role, name, identifier) VALUES (?, ?, ?)", role, clean_name(name),
                   clean_name(identifier, true));
}

void update_person(Connection& db, const Person& person) {
  db.run("UPDATE people SET name = ?, identifier = ?, active = ? WHERE id = ?", clean_name(person.name),
         clean_name(person.identifier, true), person.active, person.id);
}

std::string reset_code(Connection& db, Id person) {
  std::string code = new_code();
  Transaction transaction(db);
  db.run("UPDATE people SET code = ?, password = NULL WHERE id = ?", code_hash(code), person);
  db.run("DELETE FROM sessions WHERE person = ?", person);
  transaction.commit();
  return code;
}

std::string plain_login(const std::string& typed) { return text::lower_case(std::string(text::trim(typed))); }

void set_password(Connection& db, Id person, const std::string& login, const std::string& password) {
  const std::string plain = clean_name(plain_login(login), true);
  if (plain.empty()) throw wrong_call({"refusal.no-login"});
  if (text::width(password) < shortest_password)
    throw wrong_call({"refusal.short-password", {{"limit", std::to_string(shortest_password)}}});
  const std::string hash = password_hash(password);
  Transaction transaction(db);
  if (db.value("SELECT 1 FROM people WHERE login = ? AND id != ?", plain, person))
    throw wrong_call({"refusal.login-taken"});
  db.run("UPDATE people SET login = ?, password = ?, code = NULL WHERE id = ?", plain, hash, person);
  db.run("DELETE FROM sessions WHERE person = ?", person);
  transaction.commit();
}

std::optional<Person> person_with_code(Connection& db, const std::string& code) {
  return first_of(people_where(db, "active AND code = ?", code_hash(code)));
}

std::optional<Person> person_with_password(Connection& db, const std::string& login,
                                           const std::string& password) {
  const std::string plain = plain_login(login);
  if (!is_password_of(
          db.value<std::string>("SELECT password FROM people WHERE login = ?", plain).value_or(""), password))
    return std::nullopt;
  return first_of(people_where(db, "active AND login = ?", plain));
}

std::string open_session(Connection& db, Id person, Time now, Time seconds) {
  std::string token = new_token();
  Transaction transaction(db);
  db.run("DELETE FROM sessions WHERE expires < ?", now);
  db.run("INSERT INTO sessions VALUES (?, ?, ?)", token_hash(token), person, now + seconds);
  db.run("UPDATE people SET signed_in = ? WHERE id = ?", now, person);
  transaction.commit();
  return token;
}

std::optional<Person> person_with_session(Connection& db, const std::string& token, Time now) {
  return first_of(
      people_where(db, "active AND id = (SELECT person FROM sessions WHERE token = ? AND expires >= ?)",
                   token_hash(token), now));
}

void close_session(Connection& db, const std::string& token) {
  db.run("DELETE FROM sessions WHERE token = ?", token_hash(token));
}

}  // namespace gabarito::site::course
