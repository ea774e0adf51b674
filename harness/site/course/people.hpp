// Who is in the course, and how they prove it.
#pragma once

#include "harness/gradebook/identity.hpp"
#include "harness/site/course/secrets.hpp"
#include "harness/site/course/sql.hpp"

namespace gabarito::site::course {

/// Stored by number.
enum class Role : std::uint8_t { student, assistant, teacher };

struct Person {
  Id id = 0;
  Role role = Role::student;
  std::string name{};
  /// The one of their numbers that is shown.
  std::string identifier{};
  std::string login{};
  bool has_password = false;
  /// Somebody who has left keeps their work, but cannot sign in and is in no list of grades.
  bool active = true;
  std::optional<Time> signed_in{};

  bool is_staff() const { return role != Role::student; }
};

std::optional<Person> find_person(Connection& db, Id id);
/// These two are in the order of the names, and a student who has a namesake has a number after theirs.
std::vector<Person> everybody(Connection& db);
std::vector<Person> active_students(Connection& db);
/// Their name as those lists give it.
std::string listed_name(Connection& db, Id person);
bool has_teacher(Connection& db);

/// Throws Error for a name that is empty or too long.
Id add_person(Connection& db, Role role, const std::string& name);
/// Stores the name and whether they are active. Throws Error in the same way.
void update_person(Connection& db, const Person& person);

/// Their name and tags.
gradebook::Identity identity_of(Connection& db, Id person);
/// Takes the place of all that they had. Throws Error for one that is too long.
void set_tags(Connection& db, Id person, const std::vector<gradebook::Tag>& tags);
/// A name or a tag as it is stored. Throws Error if it is too long, or empty where it may not be.
std::string clean_name(const std::string& typed, bool may_be_empty = false);

/// Returns a code that takes the place of their code, their password and all their sessions.
std::string reset_code(Connection& db, Id person, std::string code = new_code());
bool has_code(Connection& db, Id person, const std::string& code);
/// Ends their code and their sessions. Throws Error for a weak password, or a login that is taken.
void set_password(Connection& db, Id person, const std::string& login, const std::string& password);

std::optional<Person> person_with_code(Connection& db, const std::string& code);
std::optional<Person> person_with_password(Connection& db, const std::string& login,
                                           const std::string& password);
/// A login as it is stored.
std::string plain_login(const std::string& typed);

/// Returns the session's token.
std::string open_session(Connection& db, Id person, Time now, Time seconds);
std::optional<Person> person_with_session(Connection& db, const std::string& token, Time now);
void close_session(Connection& db, const std::string& token);

}  // namespace gabarito::site::course
