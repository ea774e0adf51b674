// A class's download from Moodle, and its worksheet.
#include <algorithm>

#include "harness/classroom/roster.hpp"
#include "harness/gradebook/worksheet.hpp"
#include "harness/publish/wording.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/site/course/participants.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/programs.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

/// Names, under the key of what is to be said of them.
using Outcomes = std::map<std::string, std::vector<std::string>>;

View outcomes_view(const Visit& visit, const Outcomes& outcomes) {
  View list = View::array();
  for (const auto& [key, names] : outcomes)
    list.push_back(
        {{"sentence", visit.say()(key, {{"count", std::to_string(names.size())}})}, {"names", names}});
  return list;
}

Response outcome_page(const Visit& visit, const Assignment& assignment, const std::string& heading,
                      View view) {
  view.update({{"assignment", assignment.id},
               {"title", title_of(visit, assignment)},
               {"heading", visit.say()(heading)}});
  return visit.page("outcome", view["heading"], view);
}

void import_student(const Visit& visit, const Assignment& assignment, const classroom::Student& student,
                    const course::Match& match, Outcomes& outcomes) {
  const source::Submission submission = student.load();
  course::Transaction transaction(visit.db);
  const Id person = match.person ? *match.person : course::add_person(visit.db, Role::student, match.name);
  course::set_participant(visit.db, assignment.id, person, student.participant);
  const course::Attempt attempt{
      .assignment = assignment.id, .person = person, .arrived = visit.now(), .imported = true};
  const bool is_known = course::find_twin(visit.db, attempt, submission).has_value();
  if (!is_known)
    queue::enqueue(visit.db, {queue::Kind::judge, course::add_attempt(visit.db, attempt, submission), person,
                              queue::Rank::bulk});
  transaction.commit();
  if (!match.person)
    outcomes[match.is_doubtful ? "imported.doubtful" : "imported.enrolled"].push_back(match.name);
  if (match.person && !course::find_person(visit.db, person).value().active)
    outcomes["imported.inactive"].push_back(match.name);
  outcomes[is_known ? "imported.unchanged" : "imported.queued"].push_back(match.name);
}

std::string worksheet_comment(const Visit& visit, const course::Standing& standing) {
  const Phrasebook& say = visit.say();
  std::vector<std::string> parts;
  if (const course::Mark* mark = standing.counted()) {
    parts.push_back(say("site.attempt-was", {{"number", std::to_string(mark->number)},
                                             {"verdict_keys", "verdict." + mark->verdict}}));
    if (mark->grant() && !standing.decision) parts.push_back(publish::grant_in_words(mark->grant(), say));
    if (const int days = course::days_late(standing.terms, *mark); days > 0)
      parts.push_back(say("site.days-late", {{"count", std::to_string(days)}}) + ".");
  }
  if (standing.decision)
    parts.push_back(
        say("publish.reason", {{"reason", text::replace_all(standing.decision->reason, "\n", " ")}}));
  return text::join(parts, " ");
}

}  // namespace

Response import_class(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  const process::TemporaryFolder upload = visit.folder().new_scratch();
  const process::TemporaryFolder unpacked = visit.folder().new_scratch();
  const std::vector<std::string> paths = save_uploads(visit, "class", upload.path());
  if (paths.size() != 1) throw wrong_call({"refusal.no-file"});
  classroom::Roster roster;
  try {
    roster = classroom::read_roster(paths.front(), unpacked.path());
  } catch (const Error& error) {
    throw wrong_call(queue::without_path(error.message(), upload.path()));
  }
  const std::vector<course::Match> matches =
      course::match_download(roster.students, course::everybody(visit.db));
  Outcomes outcomes;
  if (!roster.left_out.empty()) outcomes["imported.left-out"] = roster.left_out;
  for (std::size_t index = 0; index < matches.size(); ++index) {
    try {
      import_student(visit, assignment, roster.students[index], matches[index], outcomes);
    } catch (const Error& error) {
      outcomes["imported.failed"].push_back(
          roster.students[index].name + ": " +
          visit.say()(queue::without_path(error.message(), unpacked.path())));
    }
  }
  visit.services.workers.wake();
  return outcome_page(
      visit, assignment, "site.import",
      {{"outcomes", outcomes_view(visit, outcomes)}, {"warnings", visit.say().each(roster.warnings)}});
}

Response fill_moodle_worksheet(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  const std::vector<const http::Upload*> uploads = visit.uploads("worksheet");
  if (uploads.size() != 1) throw wrong_call({"refusal.no-file"});
  const gradebook::Worksheet worksheet =
      gradebook::parse_worksheet(uploads.front()->name, uploads.front()->content);
  const std::map<Id, course::Standing> standings = course::standings_in(visit.db, assignment);
  std::map<Id, std::string> numbers = course::participants_of(visit.db, assignment.id);
  std::vector<gradebook::Student> students;
  std::vector<std::string> comments;
  Outcomes outcomes;
  const std::vector<Person> people = course::active_students(visit.db);
  std::multiset<std::string> names;
  for (const Person& person : people) names.insert(text::folded_name(person.name));
  const course::Standing none;
  for (const Person& person : people) {
    const course::Standing& standing = standings.contains(person.id) ? standings.at(person.id) : none;
    // A namesake without work is listed too, so that their row is never taken for the other's.
    if (standing.marks.empty() && !standing.decision && names.count(text::folded_name(person.name)) == 1)
      continue;
    students.push_back({person.name, numbers[person.id], person.identifier});
    if (standing.grade()) students.back().decision = gradebook::Decision{*standing.grade()};
    comments.push_back(worksheet_comment(visit, standing));
    for (const std::string& doubt : doubts_about(standing, visit.say()))
      outcomes["imported.provisional"].push_back(person.name + ": " + doubt);
  }
  std::vector<Message> warnings;
  const std::string filled = gradebook::fill_worksheet(worksheet, students, comments, warnings);
  // These two name options of `grade`.
  for (Message& warning : warnings) {
    if (warning.key == "worksheet.regraded") warning.key = "imported.regraded";
    if (warning.key == "worksheet.doubtful") warning.key = "imported.doubtful-rows";
  }
  return outcome_page(visit, assignment, "site.worksheet",
                      {{"outcomes", outcomes_view(visit, outcomes)},
                       {"warnings", visit.say().each(warnings)},
                       {"filled", text::base64(filled)}});
}

}  // namespace gabarito::site::pages
