// Setting an assignment, and changing it.
#include <fmt/core.h>

#include "harness/site/course/calendar.hpp"
#include "harness/site/course/secrets.hpp"
#include "harness/site/course/synopsis.hpp"
#include "harness/site/pages/exercises/choice.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/site/pages/programs.hpp"
#include "harness/site/pages/review_form.hpp"

namespace gabarito::site::pages {
namespace {

using PenaltyUnit = gradebook::LatePenalty::Unit;

using course::Feedback;

constexpr std::array feedback_levels{Feedback::score, Feedback::case_alone, Feedback::line, Feedback::edit};

Response assignment_form(const Visit& visit, const Assignment& stored) {
  const Phrasebook& say = visit.say();
  const course::Terms& terms = stored.terms;
  const gradebook::LatePenalty& penalty = terms.penalty;
  Choices levels;
  for (const Feedback level : feedback_levels)
    levels.emplace_back(name_of(level), say("feedback-level." + std::string(name_of(level))));
  Choices languages = language_choices(visit);
  languages.insert(languages.begin(), {"", say("site.any-language")});
  const auto date = [&](const std::string& field, std::optional<Time> time) {
    return visit.typed_or(field, field_time(time, stored.zone));
  };
  const std::string heading = stored.id == 0 ? say("site.new-assignment") : title_of(visit, stored);
  return visit.page(
      "assignment-form", heading,
      {{"heading", heading},
       {"id", stored.id == 0 ? View() : View(stored.id)},
       {"action", stored.id == 0 ? "/new-assignment" : class_path(stored.id) + "/settings"},
       {"exercises", exercise_options(visit, visit.typed_or("exercise", stored.exercise))},
       {"title", visit.typed_or("title", stored.title)},
       {"notes", verbatim(visit.typed_or("notes", stored.notes))},
       {"shown", options_view({{"yes", say("site.shown-to-class")}, {"no", say("site.hidden-from-class")}},
                              visit.typed_or("visible", stored.visible ? "yes" : "no"))},
       {"zones", zone_options(visit.typed_or("zone", stored.zone))},
       {"opens", date("opens", terms.opens)},
       {"due", date("due", terms.due)},
       {"closes", date("closes", terms.closes)},
       {"penalty", visit.typed_or("penalty", grade_text(visit, penalty.per_day))},
       {"units",
        options_view({{"percent", say("site.in-percent")}, {"points", say("site.in-points")}},
                     visit.typed_or("unit", penalty.unit == PenaltyUnit::points ? "points" : "percent"))},
       {"most_penalty",
        visit.typed_or("most_penalty", penalty.most < 100 ? grade_text(visit, penalty.most) : "")},
       {"grace", visit.typed_or("grace", std::to_string(penalty.grace_minutes))},
       {"swap", visit.problem && visit.problem->key == "refusal.swap" ? visit.line("exercise")
                                                                      : visit.typed_or("swap", "")},
       {"is_swap_ticked", visit.problem && visit.line("swap") == visit.line("exercise")},
       {"most_attempts",
        visit.typed_or("attempts", terms.most_attempts ? std::to_string(*terms.most_attempts) : "")},
       {"counting", options_view({{"best", say("site.the-best")}, {"last", say("site.the-last")}},
                                 visit.typed_or("counts", terms.counts_last ? "last" : "best"))},
       {"levels", options_view(levels, visit.typed_or("feedback", std::string(name_of(stored.feedback))))},
       {"languages", options_view(languages, visit.typed_or("language", stored.language))},
       {"settings", verbatim(visit.typed_or("settings", stored.settings))},
       {"has_settings", !visit.typed_or("settings", stored.settings).empty()}});
}

gradebook::LatePenalty penalty_in(const Visit& visit) {
  return {up_to_hundred(visit, "penalty", "site.penalty").value_or(0),
          up_to_hundred(visit, "most_penalty", "site.most-penalty").value_or(100),
          visit.number("grace", "site.grace", 0, 100'000).value_or(0),
          visit.line("unit") == "points" ? PenaltyUnit::points : PenaltyUnit::percent};
}

course::Terms terms_in(const Visit& visit, const std::string& zone) {
  const course::Terms terms{course::parse_minute(visit.line("opens"), zone),
                            deadline_in(visit, "due", zone),
                            deadline_in(visit, "closes", zone),
                            penalty_in(visit),
                            visit.number("attempts", "site.most-attempts", 1, 200),
                            visit.line("counts") == "last"};
  if (terms.opens && terms.due && terms.due < terms.opens) throw wrong_call({"refusal.due-before-opening"});
  if (terms.closes && (!terms.due || terms.closes <= terms.due))
    throw wrong_call({"refusal.closes-before-due"});
  return terms;
}

/// The field `swap` names the exercise that the teacher was asked about.
void ask_before_swapping(const Visit& visit, const Assignment& assignment) {
  const std::string chosen = visit.line("exercise");
  if (assignment.id == 0 || chosen == assignment.exercise || chosen == visit.line("swap")) return;
  if (const std::size_t students = course::turnout_of(visit.db, assignment).handed_in; students > 0)
    throw Refusal(
        409, {"refusal.swap",
              {{"count", std::to_string(students)},
               {"exercise", course::load_synopsis(visit.db, assignment.synopsis)->name(visit.language())}}});
}

Response save_form(const Visit& visit, Assignment assignment) {
  assignment.title = visit.line("title");
  assignment.notes = visit.text("notes");
  assignment.settings = visit.line("settings");
  assignment.language = visit.line("language");
  assignment.visible = visit.line("visible") != "no";
  for (const Feedback level : feedback_levels) {
    if (visit.line("feedback") == name_of(level)) assignment.feedback = level;
  }
  if (!visit.line("zone").empty()) assignment.zone = visit.line("zone");
  course::require_zone(assignment.zone);
  assignment.terms = terms_in(visit, assignment.zone);
  ask_before_swapping(visit, assignment);
  assignment.exercise = take_exercise(visit, visit.line("exercise"));
  const course::Description description = visit.services.launcher.describe(assignment);

  course::Transaction transaction(visit.db);
  const Id id = course::save_assignment(visit.db, assignment, description);
  queue::enqueue(visit.db, {queue::Kind::warm_up, id, visit.person->id, queue::Rank::teacher});
  transaction.commit();
  visit.services.workers.wake();
  return redirect(class_path(id), "saved");
}

Assignment fresh_assignment(const Visit& visit) {
  return {.exercise = visit.request.query.of("exercise"),
          .seed = course::new_seed(),
          .zone = course::setting(visit.db, "zone")};
}

}  // namespace

Response show_new_assignment(const Visit& visit) { return assignment_form(visit, fresh_assignment(visit)); }
Response add_assignment(const Visit& visit) { return save_form(visit, fresh_assignment(visit)); }
Response show_settings(const Visit& visit) { return assignment_form(visit, visit.assignment()); }
Response change_settings(const Visit& visit) { return save_form(visit, visit.assignment()); }

Response remove_assignment(const Visit& visit) {
  course::delete_assignment(visit.db, visit.assignment().id);
  return redirect("/", "deleted");
}

Response download_settings(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  const gradebook::LatePenalty& penalty = assignment.terms.penalty;
  return download("course.toml", "text/plain; charset=utf-8",
                  fmt::format("{}\n[late]\n{} = {}\nmost = {}\ngrace-minutes = {}\n",
                              queue::course_file_of(assignment, visit.folder()),
                              penalty.unit == PenaltyUnit::points ? "per-day" : "percent-per-day",
                              penalty.per_day, penalty.most, penalty.grace_minutes));
}

}  // namespace gabarito::site::pages
