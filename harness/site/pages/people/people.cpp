// The class and the staff.
#include "harness/site/pages/people/people.hpp"

#include "harness/site/course/imports/removal.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/site/pages/people/import_view.hpp"
#include "harness/site/pages/views.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

using gradebook::Tag;

constexpr std::array<std::pair<Tag::Kind, const char*>, 4> tag_fields{
    {{Tag::Kind::enrolment, "numbers"},
     {Tag::Kind::email, "emails"},
     {Tag::Kind::username, "usernames"},
     {Tag::Kind::other_name, "other-names"}}};

std::string role_word(const Visit& visit, Role role) {
  return visit.say()(role == Role::teacher     ? "site.teacher"
                     : role == Role::assistant ? "site.assistant"
                                               : "site.student");
}

View person_view(const Visit& visit, const Person& person, const std::string& zone) {
  return {{"id", person.id},
          {"name", person.name},
          {"identifier", person.identifier},
          {"login", person.login},
          {"role", role_word(visit, person.role)},
          {"active", person.active},
          {"signed_in", moment(visit, person.signed_in, zone)}};
}

View tag_fields_view(const Visit& visit, const gradebook::Identity& identity) {
  View fields = View::array();
  for (const auto& [kind, field] : tag_fields) {
    std::vector<std::string> values;
    for (const Tag& tag : identity.tags) {
      if (tag.kind == kind) values.push_back(tag.value);
    }
    fields.push_back({{"field", field},
                      {"label", visit.say()("tag." + std::string(field))},
                      {"value", visit.typed_or(field, text::join(values, "; "))}});
  }
  return fields;
}

View merge_options(const Visit& visit, const Person& person) {
  Choices others;
  for (const Person& other : course::everybody(visit.db)) {
    if (!other.is_staff() && other.id != person.id) others.emplace_back(std::to_string(other.id), other.name);
  }
  return person.is_staff() || others.empty() ? View() : options_view(others, "");
}

}  // namespace

Person person_in_route(const Visit& visit) {
  if (std::optional<Person> found = course::find_person(visit.db, visit.id(0))) return std::move(*found);
  throw not_found();
}

std::string number_beside(const Person& person) {
  return person.name.ends_with("(" + person.identifier + ")") ? "" : person.identifier;
}

std::string numbers_text(const Visit& visit, const gradebook::Identity& identity) {
  std::vector<std::string> numbers;
  for (const Tag& tag : identity.tags) {
    if (tag.kind != Tag::Kind::other_name) numbers.push_back(tag.value);
  }
  if (!identity.participant.empty())
    numbers.push_back(visit.say()("imported.participant", {{"number", identity.participant}}));
  return text::join(numbers, " · ");
}

Response show_people(const Visit& visit) {
  const std::string zone = course::setting(visit.db, "zone");
  std::vector<Person> students = course::everybody(visit.db);
  View view{{"staff", View::array()}, {"students", View::array()}};
  for (const Person& person : students) {
    if (person.is_staff()) view["staff"].push_back(person_view(visit, person, zone));
  }
  std::erase_if(students, std::mem_fn(&Person::is_staff));
  view.update({{"count", visit.say()("page.students", {{"count", std::to_string(students.size())}})},
               {"has_students", !students.empty()},
               {"once", course::new_token()},
               {"imports", imports_view(visit, std::nullopt)},
               {"names", verbatim(visit.typed_or("names", ""))}});
  view["pager"] = keep_one_page(visit, students);
  for (const Person& student : students) view["students"].push_back(person_view(visit, student, zone));
  return visit.page("people", visit.say()("site.people"), std::move(view));
}

Response show_person(const Visit& visit) {
  const Person person = person_in_route(visit);
  View view = person_view(visit, person, course::setting(visit.db, "zone"));
  view.update({{"name", course::listed_name(visit.db, person.id)},
               {"is_me", person.id == visit.person->id},
               {"once", course::new_token()},
               {"typed_name", visit.typed_or("name", person.name)},
               {"is_student", !person.is_staff()},
               {"tags", tag_fields_view(visit, course::identity_of(visit.db, person.id))},
               {"others", merge_options(visit, person)},
               {"has_work", course::one_with_work(visit.db, {person.id}).has_value()}});
  return visit.page("person", person.name, view);
}

Response change_person(const Visit& visit) {
  course::Transaction transaction(visit.db);
  Person person = person_in_route(visit);
  gradebook::Identity identity{visit.line("name")};
  for (const auto& [kind, field] : tag_fields) {
    for (const std::string& value : text::split(visit.line(field), ';'))
      identity.add({kind, std::string(text::trim(value))});
  }
  // Moodle and the registry's lists will go on using it.
  if (!person.is_staff()) identity.add({Tag::Kind::other_name, person.name});
  person.name = identity.name;
  // So a course always keeps a teacher.
  person.active = person.id == visit.person->id || !visit.line("active").empty();
  course::update_person(visit.db, person);
  course::set_tags(visit.db, person.id, identity.tags);
  transaction.commit();
  return redirect("/people", "saved");
}

Response remove_person(const Visit& visit) {
  course::Transaction transaction(visit.db);
  const Person person = person_in_route(visit);
  if (person.id == visit.person->id || course::one_with_work(visit.db, {person.id}))
    throw Refusal(409, {"site.cannot-delete-person"});
  course::delete_person(visit.db, person.id);
  transaction.commit();
  return redirect("/people", "person-deleted");
}

}  // namespace gabarito::site::pages
