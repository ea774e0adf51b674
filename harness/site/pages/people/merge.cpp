// Making one student of two.
#include "harness/site/course/imports/removal.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/people/people.hpp"
#include "harness/site/pages/views.hpp"

namespace gabarito::site::pages {
namespace {

struct Pair {
  Person kept;
  Person gone;
};

Pair pair_to_merge(const Visit& visit) {
  const Person kept = person_in_route(visit);
  const std::string other =
      (visit.request.method == "POST" ? visit.request.fields : visit.request.query).of("with");
  const std::optional<Person> gone = course::find_person(visit.db, std::strtoll(other.c_str(), nullptr, 10));
  if (!gone || gone->id == kept.id || gone->is_staff() || kept.is_staff())
    throw wrong_call({"refusal.no-pair"});
  return {kept, *gone};
}

View part_view(const Visit& visit, const Assignment& assignment, Id person) {
  const course::Standing standing = course::standing_of(visit.db, assignment, person);
  if (standing.marks.empty() && !standing.decision) return {};
  return {{"grade", grade_text(visit, standing.grade())},
          {"is_decided", standing.decision.has_value()},
          {"attempts", visit.say()("imported.attempts", {{"count", std::to_string(standing.marks.size())}})}};
}

}  // namespace

Response show_merge(const Visit& visit) {
  // It is done, looked at and rolled back, so that what is shown is what will happen.
  std::optional<course::Transaction> trial(std::in_place, visit.db);
  const auto [kept, gone] = pair_to_merge(visit);
  const std::map<std::string, std::string> names{{"kept", course::listed_name(visit.db, kept.id)},
                                                 {"gone", course::listed_name(visit.db, gone.id)}};
  View view{{"kept", kept.id},
            {"gone", gone.id},
            {"kept_name", names.at("kept")},
            {"gone_name", names.at("gone")},
            {"what", visit.say()("imported.merge-does", names)},
            {"swap", visit.say()("imported.merge-swap", names)},
            {"loses_the_code_in_use", gone.signed_in.has_value()},
            {"are_two_in_moodle", course::are_two_participants(visit.db, kept.id, gone.id)},
            {"rows", View::array()}};
  const std::vector<Assignment> assignments = course::all_assignments(visit.db);
  std::vector<View> rows;
  rows.reserve(assignments.size());
  for (const Assignment& assignment : assignments)
    rows.push_back({{"title", title_of(visit, assignment)},
                    {"parts",
                     {{{"part", part_view(visit, assignment, kept.id)}},
                      {{"part", part_view(visit, assignment, gone.id)}}}}});
  course::merge_students(visit.db, kept.id, gone.id);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const View after = part_view(visit, assignments[index], kept.id);
    rows[index]["parts"].push_back({{"part", after}});
    if (!after.is_null()) view["rows"].push_back(std::move(rows[index]));
  }
  view["has_rows"] = !view["rows"].empty();
  view["numbers"] = numbers_text(visit, course::identity_of(visit.db, kept.id));
  trial.reset();
  return visit.page("merge", visit.say()("site.merge"), std::move(view));
}

Response merge_people(const Visit& visit) {
  course::Transaction transaction(visit.db);
  const auto [kept, gone] = pair_to_merge(visit);
  course::merge_students(visit.db, kept.id, gone.id);
  transaction.commit();
  return redirect("/people/" + std::to_string(kept.id), "merged");
}

}  // namespace gabarito::site::pages
