// A class's download from Moodle, and its worksheet.
#include "harness/site/pages/people/moodle.hpp"

#include <algorithm>

#include "harness/classroom/roster.hpp"
#include "harness/gradebook/moodle.hpp"
#include "harness/gradebook/row_owners.hpp"
#include "harness/gradebook/student.hpp"
#include "harness/records/keys.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/site/course/imports/effects.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/people/import_view.hpp"
#include "harness/site/pages/programs.hpp"
#include "harness/site/pages/site_wording.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

void add_work(const Visit& visit, const classroom::Student& student, const std::string& unpacked,
              course::Import& import) {
  const std::optional<gradebook::MoodleName> moodle = gradebook::moodle_name(student.moodle_folder);
  course::ImportedWork work{.author = moodle && !moodle->author.empty() ? moodle->author : student.name,
                            .participant = student.participant,
                            .moodle_folder = student.moodle_folder,
                            .is_late = student.is_late};
  try {
    const std::string files = course::stored_form(student.load());
    course::keep_source(visit.db, import.id, import.content.works.size(), files);
    work.hash = records::source_hash(course::from_stored_form(files));
  } catch (const Error& error) {
    import.content.troubles.push_back(queue::without_path(error.message(), unpacked));
    import.content.troubles.back().arguments["author"] = student.name;
  }
  import.content.works.push_back(std::move(work));
}

void add_download(const Visit& visit, course::Import& import) {
  const process::TemporaryFolder upload = visit.folder().new_scratch();
  const process::TemporaryFolder unpacked = visit.folder().new_scratch();
  const std::vector<std::string> paths = save_uploads(visit, "class", upload.path());
  if (paths.size() != 1) throw wrong_call({"refusal.no-file"});
  classroom::Roster roster;
  try {
    roster = classroom::read_roster(paths.front(), unpacked.path());
  } catch (const Error& error) {
    throw wrong_call(worded_for_site(queue::without_path(error.message(), upload.path()), visit.say()));
  }
  import.title = process::base_name(paths.front());
  import.content.left_out = roster.left_out;
  import.content.warnings = roster.warnings;
  if (roster.layout == classroom::Layout::moodle_teams) import.content.authors = gradebook::Authors::teams;
  for (const classroom::Student& student : roster.students) add_work(visit, student, unpacked.path(), import);
}

std::string worksheet_comment(const Visit& visit, const course::Standing& standing) {
  const Phrasebook& say = visit.say();
  std::vector<std::string> parts;
  if (const course::Mark* mark = standing.counted()) {
    parts.push_back(
        say("site.attempt-was", {{"number", std::to_string(mark->number)},
                                 {"verdict_keys", "verdict." + std::string(name_of(*mark->verdict))}}));
    if (const auto given = score_given_to(visit, *mark); given && !standing.decision)
      parts.push_back(gradebook::grant_in_words(&*given, say));
    if (const int days = course::days_late(standing.terms, *mark); days > 0)
      parts.push_back(say("site.days-late", {{"count", std::to_string(days)}}) + ".");
  }
  if (standing.decision) parts.push_back(gradebook::reason_in_words(standing.decision->reason, say));
  return text::join(parts, " ");
}

/// Takes lateness from the worksheet, and the numbers of those whom the download has tied to their rows.
/// Other participant numbers are not kept, since nobody has said that the worksheet is this assignment's.
void learn_from_worksheet(const Visit& visit, const Assignment& assignment, course::ImportPlan& plan,
                          Outcomes& outcomes) {
  std::vector<course::Answer> answers(plan.claims.size());
  std::vector<std::pair<const Person*, course::Change>> delayed;
  bool is_news = false;
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const std::optional<std::size_t> student = plan.claims[index].match.person();
    const course::Change change = plan.change_for(plan.claims[index], student);
    if (!student || (change.sets_participant && !change.delayed)) continue;
    answers[index] = {course::Answer::Kind::student, *student};
    is_news = is_news || !change.is_nothing();
    if (change.delayed) delayed.emplace_back(&plan.students.people[*student], change);
  }
  if (!is_news) return;
  const std::map<Id, course::Standing> before = course::standings_in(visit.db, assignment);
  course::begin_import(visit.db, plan.import);
  course::keep_import(visit.db, plan.import);
  course::apply_import(visit.db, plan, answers, visit.now());
  outcomes = outcomes_of(visit, plan.import.id);
  outcomes.erase("imported.did-set-lateness");
  for (const auto& [person, change] : delayed) {
    const std::string was = grade_text(visit, before.at(person->id).grade());
    const std::string is = grade_text(visit, course::standing_of(visit.db, assignment, person->id).grade());
    outcomes["imported.did-set-lateness"].push_back(
        person->name + ": " + lateness_text(visit, change.late) +
        (was == is ? "" : " " + visit.say()("imported.grade-change", {{"before", was}, {"after", is}})));
  }
}

/// `places` gives each of the plan's students who has a grade to give their place among `graded`.
std::vector<gradebook::RowOwner> owners_of_rows(const course::ImportPlan& plan,
                                                gradebook::Worksheet worksheet,
                                                const std::vector<gradebook::Student>& graded,
                                                const std::map<std::size_t, std::size_t>& places) {
  // A team may have been enrolled as one student.
  worksheet.authors = gradebook::Authors::teams;
  std::vector<gradebook::RowOwner> owners = gradebook::row_owners(worksheet, graded);
  for (const course::Claim& claim : plan.claims) {
    gradebook::RowOwner& owner = owners[claim.row.value()];
    if (std::ranges::none_of(claim.match.candidates, [&](std::size_t one) { return places.contains(one); }))
      continue;
    if (const std::optional<std::size_t> student = claim.match.person()) {
      owner = {places.at(*student)};
    } else {
      owner.is_in_doubt = true;
    }
  }
  return owners;
}

}  // namespace

void add_worksheet(const Visit& visit, course::Import& import) {
  for (const http::Upload* upload : visit.uploads("worksheet")) {
    const std::string name = text::to_utf8(upload->name);
    gradebook::parse_worksheet(name, upload->content);
    import.content.worksheet = upload->content;
    import.title += (import.title.empty() ? "" : ", ") + name;
  }
}

Response import_class(const Visit& visit) {
  course::Import import{.assignment = visit.assignment().id, .made = visit.now()};
  course::begin_import(visit.db, import);
  try {
    if (!visit.uploads("class").empty() || visit.uploads("worksheet").empty()) add_download(visit, import);
    add_worksheet(visit, import);
    course::check_and_keep(visit.db, import);
  } catch (const Error&) {
    course::discard_import(visit.db, import.id);
    throw;
  }
  return redirect(import_path(import.id));
}

Response fill_moodle_worksheet(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  if (visit.uploads("worksheet").size() != 1) throw wrong_call({"refusal.no-file"});
  course::Import import{.assignment = assignment.id, .made = visit.now()};
  add_worksheet(visit, import);
  Outcomes outcomes;
  course::Transaction transaction(visit.db);
  course::ImportPlan plan(visit.db, import);
  learn_from_worksheet(visit, assignment, plan, outcomes);
  transaction.commit();

  std::map<Id, course::Standing> standings = course::standings_in(visit.db, assignment);
  std::vector<gradebook::Student> graded;
  std::map<std::size_t, std::size_t> places;
  std::vector<std::string> comments;
  std::set<std::size_t> penalised;
  for (std::size_t index = 0; index < plan.students.people.size(); ++index) {
    const Person& person = plan.students.people[index];
    const course::Standing& standing = standings[person.id];
    if (!person.active || (standing.marks.empty() && !standing.decision)) continue;
    places[index] = graded.size();
    graded.push_back({person.name});
    if (standing.grade()) graded.back().decision = gradebook::Decision{*standing.grade()};
    comments.push_back(worksheet_comment(visit, standing));
    if (const course::Mark* mark = standing.counted();
        mark != nullptr && mark->delay && !standing.decision && standing.grade() < mark->counted_score())
      penalised.insert(places[index]);
    for (const std::string& doubt : doubts_about(standing, visit.say()))
      outcomes["imported.provisional"].push_back(person.name + ": " + doubt);
  }
  gradebook::Worksheet worksheet = gradebook::parse_worksheet(import.title, import.content.worksheet);
  worksheet.authors = gradebook::Authors::individuals;
  std::vector<Message> warnings = plan.warnings;
  const std::vector<gradebook::RowOwner> owners = owners_of_rows(plan, worksheet, graded, places);
  const std::string filled = gradebook::fill_rows(worksheet, owners, graded, comments, warnings);
  std::vector<std::string> late;
  for (const gradebook::RowOwner& owner : owners) {
    if (owner.student && penalised.erase(*owner.student) > 0) late.push_back(graded[*owner.student].name);
  }
  gradebook::warn_of("worksheet.two-penalties", late, warnings);
  for (Message& warning : warnings) warning = worded_for_site(warning, visit.say());
  return visit.page("outcome", visit.say()("site.worksheet"),
                    {{"assignment", assignment.id},
                     {"title", title_of(visit, assignment)},
                     {"outcomes", outcomes_view(visit, outcomes)},
                     {"warnings", visit.say().each(warnings)},
                     {"import", plan.import.id == 0 ? "" : import_path(plan.import.id)},
                     {"filled", text::base64(filled)}});
}

}  // namespace gabarito::site::pages
