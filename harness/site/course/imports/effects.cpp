#include "harness/site/course/imports/effects.hpp"

#include <algorithm>

#include "harness/site/course/attempts.hpp"
#include "harness/site/course/imports/removal.hpp"

namespace gabarito::site::course {
namespace {

class Applier {
 public:
  Applier(Connection& db, const ImportPlan& plan, Time now) : db_(db), plan_(plan), now_(now) {}

  void apply(const Claim& claim, const Answer& answer) {
    const bool is_new = answer.kind == Answer::Kind::new_student;
    const Change change = plan_.change_for(claim, is_new ? std::nullopt : std::optional(answer.student));
    const Id person =
        is_new ? add_person(db_, Role::student, claim.who.name) : plan_.students.people[answer.student].id;
    note({person, is_new ? Effect::Kind::enrolled : Effect::Kind::found});
    if (!change.tags.empty()) add_tags(person, change.tags);
    if (change.sets_participant) give_participant(person, claim.who.participant);
    if (change.delayed) {
      note({person, Effect::Kind::lateness, change.delayed,
            db_.value("SELECT delay FROM attempts WHERE id = ?", change.delayed),
            db_.value<std::string>("SELECT submitted FROM attempts WHERE id = ?", change.delayed).value()});
      set_delay(db_, *change.delayed, change.late, claim.submitted);
    }
    if (change.adds_attempt()) {
      const Id attempt = add_attempt(db_,
                                     {.assignment = assignment(),
                                      .person = person,
                                      .arrived = now_,
                                      .imported = true,
                                      .team = claim.team},
                                     from_stored_form(source_in(db_, plan_.import.id, claim.work.value())));
      set_delay(db_, attempt, change.late, claim.submitted);
      note({person, Effect::Kind::attempt, attempt});
    }
  }

  /// A number is one person's, so the teacher's answer takes it from anybody else.
  void release_participant(const Claim& claim, const Answer& answer) {
    for (const std::size_t holder : claim.match.candidates) {
      const bool is_chosen = answer.kind == Answer::Kind::student && answer.student == holder;
      const Id person = plan_.students.people[holder].id;
      if (!is_chosen && !claim.who.participant.empty() && participant_of(person) == claim.who.participant)
        give_participant(person, "");
    }
  }

  bool has_changed_anything() const { return has_changed_anything_; }

 private:
  Id assignment() const { return plan_.import.assignment.value(); }

  std::string participant_of(Id person) {
    return db_
        .value<std::string>("SELECT number FROM participants WHERE assignment = ? AND person = ?",
                            assignment(), person)
        .value_or("");
  }

  void note(const Effect& effect) {
    has_changed_anything_ = has_changed_anything_ || effect.kind != Effect::Kind::found;
    db_.run(
        "INSERT INTO import_effects (import, person, kind, attempt, number, text) VALUES (?, ?, ?, ?, ?, ?)",
        plan_.import.id, effect.person, effect.kind, effect.attempt, effect.number, effect.text);
  }

  void add_tags(Id person, const std::vector<gradebook::Tag>& added) {
    std::vector<gradebook::Tag> tags = identity_of(db_, person).tags;
    for (const gradebook::Tag& tag : added) {
      tags.push_back(tag);
      note({person, Effect::Kind::tag, std::nullopt, static_cast<int>(tag.kind), tag.value});
    }
    set_tags(db_, person, tags);
  }

  void give_participant(Id person, const std::string& number) {
    note({.person = person, .kind = Effect::Kind::participant, .text = participant_of(person)});
    set_participant(db_, assignment(), person, number);
  }

  Connection& db_;
  const ImportPlan& plan_;
  Time now_;
  bool has_changed_anything_ = false;
};

void reverse_effect(Connection& db, const Import& import, const Effect& effect) {
  switch (effect.kind) {
    case Effect::Kind::found:
      return;
    case Effect::Kind::enrolled:
      return delete_person(db, effect.person);
    case Effect::Kind::tag: {
      std::vector<gradebook::Tag> tags = identity_of(db, effect.person).tags;
      std::erase(tags, gradebook::Tag{static_cast<gradebook::Tag::Kind>(effect.number.value()), effect.text});
      return set_tags(db, effect.person, tags);
    }
    case Effect::Kind::participant:
      return set_participant(db, import.assignment.value(), effect.person, effect.text);
    case Effect::Kind::attempt:
      return delete_attempt(db, effect.attempt.value());
    case Effect::Kind::lateness:
      return set_delay(db, effect.attempt.value(), stored_delay(effect.number), effect.text);
  }
}

/// A later one that found somebody by what this one stored, or that came after it in the assignment.
std::optional<Message> later_import(Connection& db, const Import& import) {
  Statement row = db.query(
      "SELECT title, own.person FROM import_effects own JOIN import_effects later ON later.person = "
      "own.person "
      "AND later.id > own.id AND later.import != own.import JOIN imports ON imports.id = later.import "
      "WHERE own.import = ? AND own.kind != ? AND (own.kind IN (?, ?) OR assignment = ?) ORDER BY later.id "
      "DESC",
      import.id, Effect::Kind::found, Effect::Kind::enrolled, Effect::Kind::tag, import.assignment);
  if (!row.next()) return std::nullopt;
  const auto [title, person] = row.as<std::string, Id>();
  return Message{"refusal.undo-later", {{"title", title}, {"name", listed_name(db, person)}}};
}

}  // namespace

void apply_import(Connection& db, const ImportPlan& plan, const std::vector<Answer>& answers, Time now) {
  std::set<std::size_t> taken;
  for (const Answer& answer : answers) {
    if (answer.kind == Answer::Kind::student && !taken.insert(answer.student).second)
      throw wrong_call({"refusal.chosen-twice", {{"name", plan.students.people[answer.student].name}}});
  }
  Applier applier(db, plan, now);
  for (std::size_t index = 0; index < answers.size(); ++index) {
    if (answers[index].kind == Answer::Kind::left_out) continue;
    applier.release_participant(plan.claims[index], answers[index]);
    applier.apply(plan.claims[index], answers[index]);
  }
  if (!applier.has_changed_anything()) db.run("DELETE FROM import_effects WHERE import = ?", plan.import.id);
  const bool is_download = !plan.import.content.works.empty() && applier.has_changed_anything();
  close_import(db, plan.import.id,
               is_download ? std::optional(plan.authors == gradebook::Authors::teams) : std::nullopt);
}

std::vector<Effect> effects_of(Connection& db, Id import) {
  return db.all<Effect, &Effect::person, &Effect::kind, &Effect::attempt, &Effect::number, &Effect::text>(
      "SELECT person, kind, attempt, number, text FROM import_effects WHERE import = ? ORDER BY id", import);
}

std::optional<Message> obstacle_to_undoing(Connection& db, const Import& import) {
  if (import.state == Import::State::merged) return Message{"refusal.undo-merged"};
  if (std::optional<Message> later = later_import(db, import)) return later;
  std::vector<Id> enrolled;
  std::vector<Id> attempts;
  for (const Effect& effect : effects_of(db, import.id)) {
    if (effect.kind == Effect::Kind::enrolled) enrolled.push_back(effect.person);
    if (effect.kind == Effect::Kind::attempt) attempts.push_back(effect.attempt.value());
  }
  if (const std::optional<Id> person = one_with_a_score_on(db, attempts))
    return Message{"refusal.undo-scored", {{"name", listed_name(db, *person)}}};
  if (const std::optional<Id> person = one_with_work(db, enrolled, attempts))
    return Message{"refusal.undo-has-work", {{"name", listed_name(db, *person)}}};
  return std::nullopt;
}

void undo_import(Connection& db, const Import& import) {
  Transaction transaction(db);
  if (std::optional<Message> obstacle = obstacle_to_undoing(db, import))
    throw wrong_call(std::move(*obstacle));
  const std::vector<Effect> effects = effects_of(db, import.id);
  std::for_each(effects.rbegin(), effects.rend(),
                [&](const Effect& effect) { reverse_effect(db, import, effect); });
  db.run("DELETE FROM import_effects WHERE import = ?", import.id);
  db.run("UPDATE imports SET state = ? WHERE id = ?", Import::State::undone, import.id);
  transaction.commit();
}

}  // namespace gabarito::site::course
