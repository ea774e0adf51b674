// The page on which a student works: the statement, the editor, and what came of the last attempt.
#include "harness/site/pages/work.hpp"

#include "harness/classroom/codec.hpp"
#include "harness/site/course/drafts.hpp"
#include "harness/site/course/secrets.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/site/pages/programs.hpp"
#include "harness/site/pages/remarks.hpp"
#include "harness/site/pages/report_view.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

View statement_view(const Visit& visit, const Assignment& assignment) {
  View view = View::parse(course::handout_of(visit.db, assignment.id)).at(visit.language());
  view["task_html"] = from_markdown(view.at("task").get<std::string>());
  view["notes_html"] = from_markdown(assignment.notes);
  view["has_rules"] = view.contains("marks") || !view.at("rules").empty();
  return view;
}

View editor_view(const Visit& visit, const Assignment& assignment) {
  const std::vector<course::Draft> drafts = course::drafts_of(visit.db, visit.person->id, assignment.id);
  const course::Draft newest =
      drafts.empty() ? course::Draft{.language = course::usual_language(visit.db, visit.person->id)}
                     : drafts.front();
  View earlier = View::array();
  for (const course::Draft& draft : std::span(drafts).subspan(drafts.empty() ? 0 : 1)) {
    if (!text::trim(draft.text).empty())
      earlier.push_back({{"saved", moment(visit, draft.saved, assignment.zone)},
                         {"language", draft.language},
                         {"code", verbatim(draft.text)}});
  }
  Choices languages = language_choices(visit, assignment.language);
  if (languages.size() > 1) languages.insert(languages.begin(), {"", visit.say()("site.choose")});
  return {{"code", verbatim(visit.typed_or("code", newest.text))},
          {"languages", options_view(languages, visit.typed_or("language", newest.language))},
          {"earlier", earlier},
          {"has_earlier", !earlier.empty()},
          {"saved_at", newest.saved},
          {"tab", course::new_token()},
          {"owner", visit.services.cookie_name + "-" + std::to_string(visit.person->id)},
          {"most_bytes", most_upload_bytes}};
}

View run_view(const Visit& visit, const course::OwnRun& run, const Assignment& assignment) {
  if (!run.outcome) return {{"queued", queue_view(visit, queue::Kind::run, run.id)}};
  Result result = classroom::decode<classroom::Record>(*run.outcome).result;
  if (result.failures.empty()) return {{"account", visit.say().each(result.notes)}};
  redact(result, assignment.feedback == "score" ? "case" : assignment.feedback);
  const Failure& outcome = result.failures.front();
  std::vector<std::string> account = visit.say().each(outcome.account);
  for (const Message& sentence : outcome.location.account) account.push_back(visit.say()(sentence));
  return {{"has_run", outcome.example.has_value()},
          {"output", outcome.example ? outcome.example->actual : ""},
          {"account", account},
          {"errors", outcome.errors}};
}

}  // namespace

Assignment open_assignment(const Visit& visit) {
  Assignment assignment = visit.assignment();
  if (!visit.person->is_staff() &&
      (!assignment.visible || course::phase_at(assignment.terms, visit.now()) == course::Phase::before))
    throw not_found();
  return assignment;
}

std::optional<Message> obstacle_to_submitting(const Visit& visit, const course::Standing& standing) {
  // Bounds what one person can store, where the teacher set no limit.
  constexpr std::size_t most_ever = 300;
  if (visit.person->is_staff()) return std::nullopt;
  if (course::phase_at(standing.terms, visit.now()) == course::Phase::closed)
    return Message{"refusal.closed"};
  const std::optional<int> most = standing.terms.most_attempts;
  if ((most && standing.attempts_used() >= *most) || standing.marks.size() >= most_ever)
    return Message{"refusal.no-attempts-left"};
  return std::nullopt;
}

Response show_work(const Visit& visit) {
  const Assignment assignment = open_assignment(visit);
  const Id me = visit.person->id;
  const course::Standing standing = course::standing_of(visit.db, assignment, me);
  const std::optional<course::OwnRun> run = course::last_run(visit.db, me, assignment.id);
  const std::optional<Message> obstacle = obstacle_to_submitting(visit, standing);
  const std::optional<int> most = standing.terms.most_attempts;

  View view = terms_view(visit, assignment, standing.terms);
  view.update({{"id", assignment.id},
               {"title", title_of(visit, assignment)},
               {"grade", grade_text(visit, standing.grade())},
               {"attempts_used",
                most ? visit.say()("site.attempts-used", {{"used", std::to_string(standing.attempts_used())},
                                                          {"most", std::to_string(*most)}})
                     : ""},
               {"obstacle", obstacle ? visit.say()(*obstacle) : ""},
               {"run", run ? run_view(visit, *run, assignment) : View()},
               {"report", standing.marks.empty()
                              ? View()
                              : report_view(visit, assignment, standing, standing.marks.back(), false)},
               {"history", history_view(visit, assignment, standing, false)},
               {"remarks", remarks_view(visit, assignment, me)}});
  // A page that only asks what has changed has these already.
  if (!visit.request.headers.contains("x-refresh")) {
    view.update({{"statement", statement_view(visit, assignment)},
                 {"editor", editor_view(visit, assignment)},
                 {"own_input", verbatim(visit.typed_or("input", run ? run->input : ""))},
                 {"has_editor", true}});
  }
  return visit.page("work", view["title"], view);
}

}  // namespace gabarito::site::pages
