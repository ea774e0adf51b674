// An import on its way: seen, changed, applied and undone.
#include "harness/sheets/class_list.hpp"
#include "harness/site/course/code_batches.hpp"
#include "harness/site/course/imports/effects.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/people/import_view.hpp"
#include "harness/site/pages/people/moodle.hpp"
#include "harness/site/pages/views.hpp"
#include "harness/text/encoding.hpp"

namespace gabarito::site::pages {
namespace {

using course::Import;

Import import_in_route(const Visit& visit) {
  if (std::optional<Import> found = course::find_import(visit.db, visit.id(0))) return std::move(*found);
  throw not_found();
}

std::string home_of(const Import& import) {
  return import.assignment ? class_path(*import.assignment) : "/people";
}

course::CodeBatch codes_of(const Visit& visit, const Import& import) {
  return {visit.session(), "list-" + std::to_string(import.id)};
}

void add_list(const std::string& title, std::string_view bytes, Import& import) {
  const sheets::ClassList list = sheets::read_class_list(title, bytes);
  std::ranges::transform(list.people, std::back_inserter(import.content.listed), course::identity_in);
  std::ranges::copy(list.left_out, std::back_inserter(import.content.left_out));
  if (!list.people.empty()) import.title += (import.title.empty() ? "" : ", ") + title;
}

/// Empty unless it is a list whose codes were made in this session.
std::string path_of_codes(const Visit& visit, const Import& import) {
  const course::CodeBatch codes = codes_of(visit, import);
  return course::was_made(visit.db, codes) ? "/codes/" + codes.name : "";
}

course::Answer answer_to(const Visit& visit, const course::ImportPlan& plan, std::size_t index) {
  using Kind = course::Answer::Kind;
  const course::Claim& claim = plan.claims[index];
  const std::string said = visit.line(answer_field(index));
  if (said == "new") return {Kind::new_student};
  if (said == "skip") return {Kind::left_out};
  if (said.empty()) {
    if (const std::optional<course::Answer> presumed = plan.presumed(claim)) return *presumed;
    const std::optional<std::size_t> likely = likely_student(plan, claim);
    if (likely && !visit.line("likely").empty()) return {Kind::student, *likely};
  }
  const std::vector<Person>& people = plan.students.people;
  const auto chosen = std::ranges::find(people, std::strtoll(said.c_str(), nullptr, 10), &Person::id);
  if (chosen == people.end())
    throw wrong_call({"refusal.unanswered", {{"name", name_in_question(visit, claim)}}});
  return {Kind::student, static_cast<std::size_t>(chosen - people.begin())};
}

void apply_as_shown(const Visit& visit, const Import& import) {
  const course::ImportPlan plan(visit.db, import);
  if (plan.digest() != visit.line("digest")) throw Refusal(409, {"refusal.plan-changed"});
  if (plan.authors == gradebook::Authors::unknown) throw wrong_call({"refusal.which-authors"});
  if (const std::vector<std::string> teams = plan.teams_without_members();
      !teams.empty() && visit.line("skip-teams").empty())
    throw wrong_call({"refusal.empty-teams", {{"names", gradebook::some_of(teams)}}});
  std::vector<course::Answer> answers;
  answers.reserve(plan.claims.size());
  for (std::size_t index = 0; index < plan.claims.size(); ++index)
    answers.push_back(answer_to(visit, plan, index));
  course::apply_import(visit.db, plan, answers, visit.now());

  std::vector<Id> enrolled;
  for (const course::Effect& effect : course::effects_of(visit.db, import.id)) {
    if (effect.kind == course::Effect::Kind::enrolled) enrolled.push_back(effect.person);
    if (effect.kind == course::Effect::Kind::attempt)
      queue::enqueue(visit.db,
                     {queue::Kind::judge, effect.attempt.value(), effect.person, queue::Rank::bulk});
  }
  if (!import.assignment && !enrolled.empty())
    course::make_codes(visit.db, codes_of(visit, import), enrolled, visit.now());
}

}  // namespace

Response enrol(const Visit& visit) {
  Import import{.made = visit.now()};
  add_list(visit.say()("site.pasted-list"), visit.text("names"), import);
  for (const http::Upload* upload : visit.uploads("list"))
    add_list(text::to_utf8(upload->name), upload->content, import);
  if (import.content.listed.empty()) throw wrong_call({"refusal.no-names"});
  course::Transaction transaction(visit.db);
  course::begin_import(visit.db, import);
  course::check_and_keep(visit.db, import);
  transaction.commit();
  return redirect(import_path(import.id));
}

Response show_import(const Visit& visit) {
  const Import import = import_in_route(visit);
  View view{{"path", import_path(import.id)},
            {"file", import.title},
            {"home", home_of(import)},
            {"is_list", !import.assignment},
            {"home_name", import.assignment
                              ? title_of(visit, course::find_assignment(visit.db, *import.assignment).value())
                              : visit.say()("site.people")}};
  if (import.state == Import::State::kept) {
    view.update(plan_view(visit, course::ImportPlan(visit.db, import)));
    return visit.page("import-plan", visit.say()("site.before-applying"), std::move(view));
  }
  const bool has_effects = !course::effects_of(visit.db, import.id).empty();
  const std::optional<Message> obstacle =
      has_effects ? course::obstacle_to_undoing(visit.db, import) : std::nullopt;
  const std::string heading = visit.say()(import.state == Import::State::undone ? "site.import-undone"
                                          : has_effects                         ? "site.import-applied"
                                                                                : "site.import-idle");
  view.update({{"heading", heading},
               {"outcomes", outcomes_view(visit, outcomes_of(visit, import.id))},
               {"codes", has_effects ? path_of_codes(visit, import) : ""},
               {"can_undo", has_effects && !obstacle},
               {"obstacle", obstacle && !visit.problem ? visit.say()(*obstacle) : ""}});
  return visit.page("import-done", heading, std::move(view));
}

Response revise_import(const Visit& visit) {
  Import import = import_in_route(visit);
  if (import.state != Import::State::kept || import.content.works.empty())
    return redirect(import_path(import.id));
  const std::string authors = visit.line("authors");
  // That they are students may have been a guess, of which a new worksheet is the better judge.
  import.content.authors = authors == "teams" ? gradebook::Authors::teams
                           : authors.empty() || !visit.uploads("worksheet").empty()
                               ? gradebook::Authors::unknown
                               : gradebook::Authors::individuals;
  for (std::size_t index = 0; index < import.content.works.size(); ++index) {
    const std::string field = "members-" + std::to_string(index);
    if (visit.request.fields.contains(field)) import.content.works[index].members = visit.text(field);
  }
  add_worksheet(visit, import);
  course::check_and_keep(visit.db, import);
  return redirect(import_path(import.id));
}

Response confirm_import(const Visit& visit) {
  course::Transaction transaction(visit.db);
  const Import import = import_in_route(visit);
  if (import.state == Import::State::kept) apply_as_shown(visit, import);
  transaction.commit();
  visit.services.workers.wake();
  const std::string codes = path_of_codes(visit, import);
  return redirect(codes.empty() ? import_path(import.id) : codes);
}

Response cancel_import(const Visit& visit) {
  const Import import = import_in_route(visit);
  course::discard_import(visit.db, import.id);
  return import.state == Import::State::kept ? redirect(home_of(import), "import-dropped")
                                             : redirect(import_path(import.id));
}

Response take_import_back(const Visit& visit) {
  course::Transaction transaction(visit.db);
  const Import import = import_in_route(visit);
  if (import.state == Import::State::applied || import.state == Import::State::merged) {
    for (const course::Effect& effect : course::effects_of(visit.db, import.id)) {
      if (effect.kind == course::Effect::Kind::attempt)
        queue::forget_attempt(visit.db, effect.attempt.value());
    }
    course::undo_import(visit.db, import);
  }
  transaction.commit();
  return redirect(import_path(import.id));
}

}  // namespace gabarito::site::pages
