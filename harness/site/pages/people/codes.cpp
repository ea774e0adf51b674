// Making codes, and showing them.
#include <functional>

#include "harness/sheets/table.hpp"
#include "harness/site/course/code_batches.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/people/people.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

/// Empty if only this machine reaches the site. The teacher may be using a name that only works here.
std::string address_for_students(const Visit& visit) {
  static const text::Pattern local(R"(^(?:localhost|127\.|0\.0\.0\.0|\[::))");
  const std::string host = visit.request.headers.of("host");
  if (!visit.services.url.empty()) return visit.services.url;
  return local.is_in(host) ? visit.services.outward_url : "http://" + host;
}

/// A form that comes twice leads to the codes of the first time, and `find_people` is not called again.
Response hand_out_codes(const Visit& visit, const std::function<std::vector<Id>()>& find_people) {
  std::string form = visit.request.path + (visit.line("once").empty() ? course::new_token() : "");
  for (const auto& [name, value] : visit.request.fields) form.append("\n").append(value);
  const course::CodeBatch batch{visit.session(), course::token_hash(form)};
  course::Transaction transaction(visit.db);
  if (!course::was_made(visit.db, batch)) course::make_codes(visit.db, batch, find_people(), visit.now());
  transaction.commit();
  return redirect("/codes/" + batch.name);
}

}  // namespace

Response add_staff(const Visit& visit) {
  const Role role = visit.line("role") == "teacher" ? Role::teacher : Role::assistant;
  return hand_out_codes(visit,
                        [&] { return std::vector{course::add_person(visit.db, role, visit.line("name"))}; });
}

Response renew_unused_codes(const Visit& visit) {
  return hand_out_codes(visit, [&] {
    std::vector<Id> unused;
    for (const Person& student : course::active_students(visit.db)) {
      if (!student.signed_in) unused.push_back(student.id);
    }
    return unused;
  });
}

Response renew_code(const Visit& visit) {
  const Person person = person_in_route(visit);
  if (person.id == visit.person->id) return redirect("/account");
  return hand_out_codes(visit, [&] { return std::vector{person.id}; });
}

Response show_codes(const Visit& visit) {
  const Phrasebook& say = visit.say();
  const auto slips = course::slips_of(visit.db, {visit.session(), visit.parts.at(0)}, visit.now());
  const char separator = sheets::separator_for(say);
  std::string csv = std::string(sheets::byte_order_mark) +
                    sheets::csv_line({say("site.name"), say("site.identifier"), say("site.code")}, separator);
  View list = View::array();
  for (const auto& [person, code] : slips.value_or(std::vector<course::Slip>())) {
    list.push_back({{"name", person.name},
                    {"identifier", number_beside(person)},
                    {"code", code},
                    {"is_for_staff", person.is_staff()}});
    csv += sheets::csv_line({sheets::inert(person.name), sheets::inert(person.identifier), code}, separator);
  }
  return visit.page("codes", say("site.codes"),
                    {{"slips", list},
                     {"has_slips", !list.empty()},
                     {"hint", say(!slips         ? "site.codes-gone"
                                  : list.empty() ? "site.no-new-codes"
                                                 : "site.codes-hint")},
                     {"csv", text::base64(csv)},
                     {"address", address_for_students(visit)}});
}

}  // namespace gabarito::site::pages
