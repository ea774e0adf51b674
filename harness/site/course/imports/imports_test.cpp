// Lists, uploads, repeats and undos in any order, in a class that is full of namesakes.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "harness/data/embedded.hpp"
#include "harness/records/keys.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/site/course/database.hpp"
#include "harness/site/course/imports/effects.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::course::imports_test {
namespace {

using gradebook::Tag;

/// A real person is an index into these.
const std::vector<std::string> names{"Ana Um", "Ana Um", "Ana Um", "Bia Dois", "Bia Dois", "Caio Três"};
constexpr Id team_assignment = 3;

std::string enrolment_of(std::size_t real) { return std::to_string(2026000 + real); }
std::string email_of(std::size_t real) { return fmt::format("p{}@example.org", real); }
/// The same few numbers stand for other people in each assignment, and for the teams.
std::string participant_of(std::size_t real, Id assignment) {
  return std::to_string((real + static_cast<std::size_t>(assignment)) % names.size() + 1);
}
std::size_t author_of(std::size_t real, Id assignment) {
  return assignment == team_assignment ? real / 2 : real;
}

struct Sending {
  /// 0 for a list.
  Id assignment = *rc::gen::element<Id>(0, 1, 1, 2, team_assignment);
  bool has_emails = *rc::gen::arbitrary<bool>();
  bool has_numbers = *rc::gen::arbitrary<bool>() || (assignment == 0 && !has_emails);
  bool has_worksheet = assignment == team_assignment || *rc::gen::arbitrary<bool>();
  /// For each author, which of their files is sent; 0 for none.
  std::vector<int> files = *rc::gen::container<std::vector<int>>(names.size(), rc::gen::element(0, 0, 1, 2));
};

void load_schema(Connection& db, int first, int last) {
  for (int step = first; step <= last; ++step)
    db.script(std::string(data::embedded("data/schema/" + std::to_string(step) + ".sql")));
}

void add_assignments(Connection& db) {
  db.run("INSERT INTO sheets VALUES (1, '', '', '')");
  db.run(
      "INSERT INTO assignments (id, title, exercise, notes, settings, language, seed, visible, feedback, "
      "zone, "
      "penalty, counts_last, sheet, handout) SELECT value, '', '', '', '', '', 1, 1, '', '', 0, 1, 1, '' "
      "FROM json_each('[1, 2, 3]')");
}

class Course {
 public:
  Course() {
    load_schema(db_, 1, 2);
    add_assignments(db_);
    load_schema(db_, 3, schema_version());
  }

  std::string snapshot() {
    std::string all;
    for (const char* query :
         {"SELECT id || name || identifier FROM people", "SELECT person || kind || value FROM tags",
          "SELECT assignment || ' ' || person || ' ' || number FROM participants",
          "SELECT id || ' ' || person || ' ' || number || hash || coalesce(delay, '') FROM attempts"})
      all += text::join(db_.column<std::string>(std::string(query) + " ORDER BY 1"), "\n") + "\n";
    return all;
  }

  /// As a teacher who knows everybody. Returns the import's id.
  Id send(const Sending& sending, bool is_repeat = false) {
    std::vector<std::size_t> claimants;
    const ImportPlan plan(db_, kept(sending, claimants));
    RC_ASSERT(plan.claims.size() == claimants.size());
    std::vector<Answer> answers;
    for (std::size_t index = 0; index < claimants.size(); ++index) {
      RC_ASSERT(!is_repeat || plan.presumed(plan.claims[index]).has_value());
      answers.push_back(true_answer(plan, index, claimants[index]));
    }
    apply_import(db_, plan, answers, ++now_);
    auto enrolled =
        db_.column("SELECT person FROM import_effects WHERE import = ? AND kind = ? ORDER BY id DESC",
                   plan.import.id, Effect::Kind::enrolled);
    for (std::size_t index = 0; index < claimants.size(); ++index) {
      if (answers[index].kind == Answer::Kind::new_student) {
        real_[enrolled.back()] = claimants[index];
        enrolled.pop_back();
      }
      if (answers[index].kind != Answer::Kind::left_out)
        expect_stored(sending, plan.claims[index], claimants[index]);
    }
    return plan.import.id;
  }

  bool undo(Id id) {
    const Import import = find_import(db_, id).value();
    if (obstacle_to_undoing(db_, import)) return false;
    undo_import(db_, import);
    std::erase_if(real_, [&](const auto& entry) { return !find_person(db_, entry.first); });
    return true;
  }

  void expect_everything_with_its_owner() {
    std::set<std::size_t> seen;
    for (const Person& person : everybody(db_)) {
      const std::size_t real = real_.at(person.id);
      RC_ASSERT(seen.insert(real).second);
      for (const Tag& tag : identity_of(db_, person.id).tags)
        RC_ASSERT(tag.value == enrolment_of(real) || tag.value == email_of(real));
      std::map<Id, int> count;
      for (Statement row = db_.query(
               "SELECT id, assignment, number FROM attempts WHERE person = ? ORDER BY id", person.id);
           row.next();) {
        const auto [attempt, assignment, number] = row.as<Id, Id, int>();
        RC_ASSERT(number == ++count[assignment]);
        RC_ASSERT(code_of(attempt).starts_with(fmt::format("{} ", author_of(real, assignment))));
      }
    }
  }

 private:
  std::string code_of(Id attempt) { return from_stored_form(stored_files(db_, attempt)).files.at(0).content; }

  Import kept(const Sending& sending, std::vector<std::size_t>& claimants) {
    const Id assignment = sending.assignment;
    const bool by_team = assignment == team_assignment;
    Import import{.assignment = assignment == 0 ? std::nullopt : std::optional(assignment)};
    begin_import(db_, import);
    std::string sheet =
        fmt::format("Identifier,Full name,Email address,ID number,Status,{},Grade,Maximum grade\n",
                    by_team ? "Group" : "Other");
    for (std::size_t real = 0; real < names.size(); ++real) {
      const std::size_t author = author_of(real, assignment);
      const int file = sending.files[author];
      const Tag email{Tag::Kind::email, sending.has_emails ? email_of(real) : ""};
      const Tag number{Tag::Kind::enrolment, sending.has_numbers ? enrolment_of(real) : ""};
      const std::string team = "Team " + std::to_string(author);
      sheet += fmt::format("Participant {},{},{},{},Submitted{},{},,10\n", participant_of(real, assignment),
                           names[real], email.value, number.value, file == 2 ? " - 1 day late" : "", team);
      if (file > 0 || (assignment != 0 && sending.has_worksheet)) claimants.push_back(real);
      if (file == 0 || (by_team && real % 2 == 1)) continue;
      if (assignment == 0) {
        import.content.listed.emplace_back(gradebook::Identity{names[real]}).add(email);
        import.content.listed.back().add(number);
        continue;
      }
      const source::Submission program =
          source::make_submission({{"a.py", fmt::format("{} {}", author, file)}});
      keep_source(db_, import.id, import.content.works.size(), stored_form(program));
      import.content.works.push_back({by_team ? team : names[real],
                                      by_team ? std::to_string(author + 1) : participant_of(real, assignment),
                                      "a folder", records::source_hash(program)});
    }
    if (assignment != 0 && sending.has_worksheet) import.content.worksheet = sheet;
    keep_import(db_, import);
    return find_import(db_, import.id).value();
  }

  /// It also holds the match to the truth.
  Answer true_answer(const ImportPlan& plan, std::size_t index, std::size_t real) {
    const Claim& claim = plan.claims[index];
    const std::vector<Person>& people = plan.students.people;
    const auto own = std::ranges::find(people, real, [&](const Person& one) { return real_.at(one.id); });
    const auto student = static_cast<std::size_t>(own - people.begin());
    if (own != people.end()) {
      RC_ASSERT(std::ranges::count(claim.match.candidates, student) == 1);
      return {Answer::Kind::student, student};
    }
    if (const std::optional<std::size_t> other = claim.match.person()) {
      // A stranger may be taken for their namesake only where nothing tells that there are two.
      const gradebook::Identity& known = plan.students.identities[*other];
      RC_ASSERT(std::ranges::count(plan.students.identities, known.name, &gradebook::Identity::name) == 1);
      RC_ASSERT(std::ranges::count(plan.claims, known.name, [](const Claim& one) { return one.who.name; }) ==
                1);
      RC_ASSERT(known.participant.empty() || claim.who.participant.empty());
      for (const Tag& tag : claim.who.tags)
        RC_ASSERT(std::ranges::count(known.tags, tag.kind, &Tag::kind) == 0);
    }
    return {claim.work || !plan.import.assignment ? Answer::Kind::new_student : Answer::Kind::left_out};
  }

  void expect_stored(const Sending& sending, const Claim& claim, std::size_t real) {
    const Id person =
        std::ranges::find_if(real_, [&](const auto& entry) { return entry.second == real; })->first;
    for (const Tag& tag : claim.who.tags) RC_ASSERT(identity_of(db_, person).has(tag));
    const std::size_t author = author_of(real, sending.assignment);
    if (sending.assignment == 0 || sending.files[author] == 0) return;
    const Id last =
        db_.value("SELECT id FROM attempts WHERE assignment = ? AND person = ? ORDER BY number DESC",
                  sending.assignment, person)
            .value();
    RC_ASSERT(code_of(last) == fmt::format("{} {}", author, sending.files[author]));
    if (sending.has_worksheet)
      RC_ASSERT(db_.value("SELECT delay FROM attempts WHERE id = ?", last).has_value() ==
                (sending.files[author] == 2));
  }

  Connection db_{":memory:"};
  std::map<Id, std::size_t> real_;
  Time now_ = 0;
};

RC_GTEST_PROP(AnyOrderOfImports, KeepsEachPersonOnceAndWithTheirOwnWork, ()) {
  Course course;
  std::vector<Sending> sent;
  std::vector<Id> in_force;
  for (int step = 0; step < 8; ++step) {
    const Sending sending =
        !sent.empty() && *rc::gen::element(true, false, false) ? *rc::gen::elementOf(sent) : Sending{};
    sent.push_back(sending);
    const std::string before = course.snapshot();
    in_force.push_back(course.send(sending));
    const std::string after = course.snapshot();
    course.send(sending, true);
    RC_ASSERT(course.snapshot() == after);
    if (*rc::gen::element(true, false, false)) {
      const Id chosen = *rc::gen::elementOf(in_force);
      const bool is_undone = course.undo(chosen);
      if (chosen == in_force.back()) RC_ASSERT(is_undone && course.snapshot() == before);
      if (is_undone) std::erase(in_force, chosen);
    }
    course.expect_everything_with_its_owner();
  }
  for (; !in_force.empty(); in_force.pop_back()) RC_ASSERT(course.undo(in_force.back()));
  RC_ASSERT(course.snapshot() == "\n\n\n\n");
}

TEST(StoredPeople, KeepTheirNumbersAndAreFoundUnderTheNamesThatUploadsGaveThem) {
  Connection db(":memory:");
  load_schema(db, 1, 2);
  add_assignments(db);
  db.script(
      "INSERT INTO people (role, name, identifier) VALUES (0, 'Ana Um (401)', ''), (0, 'Ana Um (402)', ''), "
      "(0, 'Bia Dois', '2026002'), (0, 'Bia Dois', 'bia@example.org');"
      "INSERT INTO participants VALUES (1, 1, '401'), (1, 2, '402'), (1, 3, '')");
  load_schema(db, 3, schema_version());
  const auto found = [&](Id assignment, const gradebook::Identity& claim) {
    const Participants students = participants_in(db, assignment);
    std::vector<std::string> all;
    const std::vector<gradebook::Match> matches = gradebook::identify({claim}, students.identities);
    for (const std::size_t one : matches.at(0).candidates) all.push_back(students.people[one].name);
    return text::join(all, "|");
  };
  EXPECT_EQ(found(1, {"Ana Um", "402"}), "Ana Um (402)");
  EXPECT_EQ(found(2, {"Ana Um", "402"}), "Ana Um (401)|Ana Um (402)");
  EXPECT_EQ(found(1, {"Bia Dois", "9", {{Tag::Kind::enrolment, "2026002"}}}), "Bia Dois (2026002)");
  EXPECT_EQ(found(1, {"Bia Dois", "9", {{Tag::Kind::email, "bia@example.org"}}}),
            "Bia Dois (bia@example.org)");
}

}  // namespace
}  // namespace gabarito::site::course::imports_test
