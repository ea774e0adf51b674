// The page on which a student works: the statement, the editor, and what came of the last attempt.
#include "harness/site/pages/work.hpp"

#include <set>

#include "harness/records/codec.hpp"
#include "harness/site/course/drafts.hpp"
#include "harness/site/course/secrets.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/site/pages/programs.hpp"
#include "harness/site/pages/remarks.hpp"
#include "harness/site/pages/report_view.hpp"
#include "harness/site/pages/site_wording.hpp"
#include "harness/text/encoding.hpp"

namespace gabarito::site::pages {
namespace {

View materials_in(const View& handout) { return handout.value("materials", View::object()); }

View statement_view(const Visit& visit, const Assignment& assignment, const View& handout,
                    const View& materials) {
  View view = handout.at(visit.language());
  view["task_html"] = from_markdown(view.at("task").get<std::string>());
  view["notes_html"] = from_markdown(assignment.notes);
  view["materials"] = materials.value("names", "");
  view["has_rules"] = view.contains("marks") || !view.at("rules").empty();
  return view;
}

/// Every draft is on the page, since only the browser knows which of them is this tab's.
View editor_view(const Visit& visit, const Assignment& assignment, const View& materials) {
  const std::vector<course::Draft> drafts = course::drafts_of(visit.db, visit.person->id, assignment.id);
  const std::string tab = visit.typed_or("tab", visit.request.query.of("tab"));
  const auto own = tab.empty() ? drafts.end() : std::ranges::find(drafts, tab, &course::Draft::tab);
  const std::string fixed = materials.value("language", "");
  const course::Draft shown =
      own != drafts.end() ? *own
      : !drafts.empty()
          ? drafts.front()
          : course::Draft{
                .language = fixed.empty() ? course::usual_language(visit.db, visit.person->id) : fixed,
                .text = materials.value("code", "")};
  const std::string code = visit.typed_or("code", shown.text);
  const std::string language = visit.typed_or("language", shown.language);
  const auto doubt = [&](const std::string& chosen, const std::string& text) {
    return doubt_about_language(visit, assignment, assignment.language.empty() ? chosen : assignment.language,
                                text);
  };
  View list = View::array();
  std::set<std::string_view> texts{code};
  for (const course::Draft& draft : drafts) {
    list.push_back({{"draft_tab", draft.tab},
                    {"draft_revision", draft.revision},
                    {"saved", moment(visit, draft.saved, assignment.zone)},
                    {"language", draft.language},
                    {"code", verbatim(draft.text)},
                    {"doubt", doubt(draft.language, draft.text)},
                    {"is_listed", texts.insert(draft.text).second}});
  }
  Choices languages =
      language_choices(visit, materials.value("has_calls", false) ? fixed : assignment.language);
  if (languages.size() > 1) languages.insert(languages.begin(), {"", visit.say()("site.choose")});
  const std::string once = course::new_token();
  return {{"code", verbatim(code)},
          {"languages", options_view(languages, language)},
          {"doubt", doubt(language, code)},
          {"drafts", list},
          {"has_others", texts.size() > 1},
          {"has_newer", !drafts.empty() && drafts.front().text != shown.text},
          {"drafts_kept", visit.say()("site.drafts-kept", {{"count", std::to_string(course::most_drafts)}})},
          {"tab", own != drafts.end() ? tab : once},
          {"revision", own != drafts.end() ? own->revision : 0},
          {"once", once},
          {"owner", visit.services.cookie_name + "-" + std::to_string(visit.person->id)},
          {"most_bytes", most_upload_bytes}};
}

View sent_view(const Visit& visit, const Assignment& assignment, const course::SentFiles& sent) {
  const std::vector<process::File> files =
      course::from_stored_form(course::content_of(visit.db, sent).value_or("[]")).files;
  return {{"sent_id", sent.id},
          {"names", sent.names},
          {"sentence", visit.say()("site.files-sent", {{"date", moment(visit, sent.sent, assignment.zone)}})},
          {"files_doubt", doubt_about_language(visit, assignment, files)}};
}

View run_view(const Visit& visit, const course::OwnRun& run, const Assignment& assignment) {
  View view{{"what_ran", !run.names           ? ""
                         : run.names->empty() ? visit.say()("site.ran-editor")
                                              : visit.say()("site.ran-files", {{"names", *run.names}})}};
  if (!run.outcome) {
    view["queued"] = queue_view(visit, queue::Kind::run, run.id);
    return view;
  }
  Result result = records::decode<records::Record>(*run.outcome).result;
  // The input is the student's own, so only the line is the assignment's to withhold.
  withhold(result, assignment.reveal().value_or(Reveal::case_alone));
  word_for_site(result, visit.say());
  if (result.failures.empty()) {
    view["account"] = visit.say().each(result.notes);
    return view;
  }
  const Failure& outcome = result.failures.front();
  std::vector<std::string> account = visit.say().each(outcome.account);
  for (const Message& sentence : outcome.location.account) account.push_back(visit.say()(sentence));
  view.update({{"has_run", outcome.example.has_value()},
               {"output", outcome.example ? text::to_utf8(outcome.example->actual) : ""},
               {"account", account},
               {"errors", text::to_utf8(outcome.errors)}});
  return view;
}

}  // namespace

Assignment open_assignment(const Visit& visit) {
  Assignment assignment = visit.assignment();
  if (!visit.person->is_staff() && !assignment.is_shown_at(visit.now())) throw not_found();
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

View materials_of(const Visit& visit, const Assignment& assignment) {
  return materials_in(View::parse(course::handout_of(visit.db, assignment.id)));
}

Response download_materials(const Visit& visit) {
  const Assignment assignment = open_assignment(visit);
  const std::vector<process::File> files =
      course::from_stored_form(materials_of(visit, assignment).value("files", "[]")).files;
  return download_files(visit, title_of(visit, assignment), files);
}

Response show_work(const Visit& visit) {
  const Assignment assignment = open_assignment(visit);
  const Id me = visit.person->id;
  const course::Standing standing = course::standing_of(visit.db, assignment, me);
  const std::optional<course::OwnRun> run = course::last_run(visit.db, me, assignment.id);
  const std::optional<course::SentFiles> sent = course::last_sent_files(visit.db, me, assignment.id);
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
               {"sent", sent ? sent_view(visit, assignment, *sent) : View()},
               {"run", run ? run_view(visit, *run, assignment) : View()},
               {"report", standing.marks.empty()
                              ? View()
                              : report_view(visit, assignment, standing, standing.marks.back(), false)},
               {"history", history_view(visit, assignment, standing, false)},
               {"remarks", remarks_view(visit, assignment, me)}});
  // A page that only asks what has changed has these already.
  if (!visit.request.headers.contains("x-refresh")) {
    const View handout = View::parse(course::handout_of(visit.db, assignment.id));
    const View materials = materials_in(handout);
    view.update({{"statement", statement_view(visit, assignment, handout, materials)},
                 {"editor", editor_view(visit, assignment, materials)},
                 {"uses_files", visit.typed_or("use", sent && sent->in_use ? "files" : "editor") == "files"},
                 {"own_input", verbatim(visit.typed_or("input", run ? run->input : ""))},
                 {"has_calls", materials.value("has_calls", false)},
                 {"has_editor", true}});
  }
  return visit.page("work", view["title"], view);
}

}  // namespace gabarito::site::pages
