#include "harness/site/course/people.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "harness/data/message.hpp"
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
  return db.all<Person, &Person::id, &Person::role, &Person::name, &Person::identifier, &Person::login,
                &Person::has_password, &Person::active, &Person::signed_in>(
      "SELECT id, role, name, identifier, login, password IS NOT NULL, active, signed_in FROM people WHERE " +
          condition,
      values...);
}

/// By a number of their own if they have one, or else by Moodle's, or else by ours.
void tell_apart(Connection& db, const std::vector<Person*>& namesakes) {
  std::vector<std::string> marks;
  for (const Person* person : namesakes) {
    const auto moodle = [&] {
      return db.value<std::string>(
          "SELECT 'Moodle ' || number FROM participants WHERE person = ? AND number != '' ORDER BY "
          "assignment",
          person->id);
    };
    marks.push_back(person->identifier.empty() ? moodle().value_or("") : person->identifier);
  }
  const std::multiset<std::string> all(marks.begin(), marks.end());
  for (std::size_t index = 0; index < marks.size(); ++index) {
    std::string mark = marks[index];
    if (mark.empty() || all.count(mark) > 1)
      mark += (mark.empty() ? "#" : ", #") + std::to_string(namesakes[index]->id);
    namesakes[index]->name += " (" + mark + ")";
  }
}

}  // namespace

std::string clean_name(const std::string& typed, bool may_be_empty) {
  std::string name = text::printable(text::trim(text::to_utf8(typed)));
  if (name.empty() && !may_be_empty) throw wrong_call({"refusal.no-name"});
  if (name.size() > longest_name)
    throw wrong_call(
        {"refusal.long-name", {{"name", text::clip(name, 40)}, {"limit", std::to_string(longest_name)}}});
  return name;
}

std::optional<Person> find_person(Connection& db, Id id) { return first_of(people_where(db, "id = ?", id)); }

std::vector<Person> everybody(Connection& db) {
  std::vector<Person> people = people_where(db, "1 ORDER BY id");
  // Álvaro comes before Bruna, which neither SQLite nor a comparison of bytes knows.
  std::map<std::pair<std::string, bool>, std::vector<Person*>> by_name;
  for (Person& person : people)
    by_name[{text::folded_name(person.name), person.is_staff()}].push_back(&person);
  std::vector<Person> sorted;
  sorted.reserve(people.size());
  for (const auto& [key, bearers] : by_name) {
    if (bearers.size() > 1 && !bearers.front()->is_staff()) tell_apart(db, bearers);
    for (Person* person : bearers) sorted.push_back(std::move(*person));
  }
  return sorted;
}

std::vector<Person> active_students(Connection& db) {
  std::vector<Person> people = everybody(db);
  std::erase_if(people, [](const Person& person) { return !person.active || person.is_staff(); });
  return people;
}

std::string listed_name(Connection& db, Id person) {
  const std::vector<Person> people = everybody(db);
  const auto found = std::ranges::find(people, person, &Person::id);
  return found == people.end() ? "" : found->name;
}

bool has_teacher(Connection& db) {
  return db.value("SELECT 1 FROM people WHERE role = ?", Role::teacher).has_value();
}

Id add_person(Connection& db, Role role, const std::string& name) {
  return db.insert("INSERT INTO people (role, name) VALUES (?, ?)", role, clean_name(name));
}

void update_person(Connection& db, const Person& person) {
  db.run("UPDATE people SET name = ?, active = ? WHERE id = ?", clean_name(person.name), person.active,
         person.id);
}

gradebook::Identity identity_of(Connection& db, Id person) {
  using gradebook::Tag;
  return {.name = db.value<std::string>("SELECT name FROM people WHERE id = ?", person).value(),
          .tags = db.all<Tag, &Tag::kind, &Tag::value>(
              "SELECT kind, value FROM tags WHERE person = ? ORDER BY id", person)};
}

void set_tags(Connection& db, Id person, const std::vector<gradebook::Tag>& tags) {
  Transaction transaction(db);
  db.run("DELETE FROM tags WHERE person = ?", person);
  for (const gradebook::Tag& tag : tags)
    db.run("INSERT INTO tags (person, kind, value) VALUES (?, ?, ?)", person, tag.kind,
           clean_name(tag.value));
  db.run(
      "UPDATE people SET identifier = coalesce((SELECT value FROM tags WHERE person = ?1 AND kind != ?2 "
      "ORDER BY kind, id), '') WHERE id = ?1",
      person, gradebook::Tag::Kind::other_name);
  transaction.commit();
}

std::string reset_code(Connection& db, Id person, std::string code) {
  Transaction transaction(db);
  db.run("UPDATE people SET code = ?, password = NULL WHERE id = ?", code_hash(code), person);
  db.run("DELETE FROM sessions WHERE person = ?", person);
  transaction.commit();
  return code;
}

bool has_code(Connection& db, Id person, const std::string& code) {
  return db.value("SELECT 1 FROM people WHERE id = ? AND code = ?", person, code_hash(code)).has_value();
}

std::string plain_login(const std::string& typed) { return text::lower_case(text::trim(typed)); }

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
