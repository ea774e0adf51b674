// The class and the staff, and their codes.
#include "harness/sheets/table.hpp"
#include "harness/site/course/enrolment.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/site/pages/views.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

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

Person person_in_route(const Visit& visit) {
  if (std::optional<Person> found = course::find_person(visit.db, visit.id(0))) return std::move(*found);
  throw not_found();
}

/// Empty if only this machine reaches the site. The teacher may be using a name that only works here.
std::string address_for_students(const Visit& visit) {
  static const text::Pattern local(R"(^(?:localhost|127\.|0\.0\.0\.0|\[::))");
  const std::string host = visit.request.headers.of("host");
  if (!visit.services.url.empty()) return visit.services.url;
  return local.is_in(host) ? visit.services.outward_url : "http://" + host;
}

/// Gives each a new code. Only hashes are kept, so this page is the one place where the codes are seen.
Response hand_out_codes(const Visit& visit, course::Transaction& transaction, const std::vector<Id>& people,
                        const std::vector<std::string>& known = {}) {
  const Phrasebook& say = visit.say();
  const char separator = sheets::decimal_point(visit.language()) == ',' ? ';' : ',';
  std::string csv = std::string(sheets::byte_order_mark) +
                    sheets::csv_line({say("site.name"), say("site.identifier"), say("site.code")}, separator);
  View slips = View::array();
  for (const Id id : people) {
    const Person person = course::find_person(visit.db, id).value();
    const std::string code = course::reset_code(visit.db, id);
    slips.push_back({{"name", person.name},
                     {"identifier", person.identifier},
                     {"code", code},
                     {"is_for_staff", person.is_staff()}});
    csv += sheets::csv_line({sheets::inert(person.name), sheets::inert(person.identifier), code}, separator);
  }
  transaction.commit();
  return visit.page(
      "codes", say("site.codes"),
      {{"slips", slips},
       {"has_slips", !slips.empty()},
       {"csv", text::base64(csv)},
       {"address", address_for_students(visit)},
       {"known", known},
       {"already",
        known.empty() ? "" : say("site.already-enrolled", {{"count", std::to_string(known.size())}})}});
}

}  // namespace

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
               {"names", verbatim(visit.typed_or("names", ""))}});
  view["pager"] = keep_one_page(visit, students);
  for (const Person& student : students) view["students"].push_back(person_view(visit, student, zone));
  return visit.page("people", visit.say()("site.people"), std::move(view));
}

Response enrol(const Visit& visit) {
  std::vector<std::vector<course::Listed>> lists{
      sheets::read_class_list(visit.say()("site.pasted-names"), visit.text("names")).people};
  for (const http::Upload* upload : visit.uploads("list"))
    lists.push_back(sheets::read_class_list(upload->name, upload->content).people);
  std::vector<Id> added;
  std::vector<std::string> known;
  course::Transaction transaction(visit.db);
  for (const std::vector<course::Listed>& list : lists) {
    const std::vector<std::optional<Id>> found = course::recognise(list, course::everybody(visit.db));
    for (std::size_t index = 0; index < list.size(); ++index) {
      if (found[index]) {
        known.push_back(list[index].name);
      } else {
        added.push_back(course::add_person(visit.db, Role::student, list[index].name,
                                           course::identifier_of(list[index])));
      }
    }
  }
  if (added.empty() && known.empty()) throw wrong_call({"refusal.no-names"});
  return hand_out_codes(visit, transaction, added, known);
}

Response add_staff(const Visit& visit) {
  course::Transaction transaction(visit.db);
  return hand_out_codes(
      visit, transaction,
      {course::add_person(visit.db, visit.line("role") == "teacher" ? Role::teacher : Role::assistant,
                          visit.line("name"))});
}

Response renew_unused_codes(const Visit& visit) {
  course::Transaction transaction(visit.db);
  std::vector<Id> unused;
  for (const Person& student : course::active_students(visit.db)) {
    if (!student.signed_in) unused.push_back(student.id);
  }
  return hand_out_codes(visit, transaction, unused);
}

Response show_person(const Visit& visit) {
  const Person person = person_in_route(visit);
  View view = person_view(visit, person, course::setting(visit.db, "zone"));
  view.update({{"is_me", person.id == visit.person->id},
               {"typed_name", visit.typed_or("name", person.name)},
               {"typed_identifier", visit.typed_or("identifier", person.identifier)}});
  return visit.page("person", person.name, view);
}

Response change_person(const Visit& visit) {
  Person person = person_in_route(visit);
  person.name = visit.line("name");
  person.identifier = visit.line("identifier");
  // So a course always keeps a teacher.
  person.active = person.id == visit.person->id || !visit.line("active").empty();
  course::update_person(visit.db, person);
  return redirect("/people", "saved");
}

Response renew_code(const Visit& visit) {
  const Person person = person_in_route(visit);
  if (person.id == visit.person->id) return redirect("/account");
  course::Transaction transaction(visit.db);
  return hand_out_codes(visit, transaction, {person.id});
}

}  // namespace gabarito::site::pages
