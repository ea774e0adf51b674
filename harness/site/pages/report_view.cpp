#include "harness/site/pages/report_view.hpp"

#include <algorithm>
#include <cmath>

#include "harness/records/evidence.hpp"
#include "harness/report/disclosure.hpp"
#include "harness/report/findings.hpp"
#include "harness/site/course/rule_changes.hpp"
#include "harness/site/course/synopsis.hpp"
#include "harness/site/pages/programs.hpp"
#include "harness/site/pages/site_wording.hpp"
#include "harness/site/pages/views.hpp"

namespace gabarito::site::pages {
namespace {

using course::Mark;

/// For an attempt of which no file was judged.
std::vector<process::File> files_to_show(const Visit& visit, Id attempt) {
  constexpr std::size_t most_files = 50;
  std::vector<process::File> files = course::from_stored_form(course::stored_files(visit.db, attempt)).files;
  files.resize(std::min(files.size(), most_files));
  std::size_t bytes = 0;
  std::size_t lines = 0;
  for (process::File& file : files) {
    bytes += file.content.size();
    lines += static_cast<std::size_t>(std::ranges::count(file.content, '\n'));
    if (bytes > records::most_source_bytes || lines > records::most_source_lines) file.content.clear();
  }
  return files;
}

/// Where lines were not sought at once, they are when somebody first looks.
bool await_explanation(const Visit& visit, Id id) try {
  const course::Attempt attempt = course::find_attempt(visit.db, id).value();
  if (attempt.explained) return false;
  if (!queue::is_queued(visit.db, queue::Kind::explain, id, queue::Rank::explanation)) {
    queue::enqueue(visit.db, {queue::Kind::explain, id, attempt.person, queue::Rank::explanation});
    visit.services.workers.wake();
  }
  return true;
} catch (const course::StorageFault&) {
  return false;
}

std::string signed_points(const Visit& visit, double gain) {
  return gain == 0 ? "" : (gain > 0 ? "+" : "−") + grade_text(visit, std::abs(gain));
}

View changed_rules_view(const Visit& visit, const Mark& before, const Mark& mark) {
  static constexpr std::array kinds{"mended", "better", "worse", "broken"};
  static constexpr std::array words{"site.mended", "site.better", "site.worse", "site.broken"};
  const std::shared_ptr<const course::Synopsis> synopsis = course::load_synopsis(visit.db, mark.synopsis);
  View list = View::array();
  for (const course::RuleChange& change : course::changes_between(course::rules_seen(visit.db, before.id),
                                                                  course::rules_seen(visit.db, mark.id))) {
    const auto kind = static_cast<std::size_t>(change.kind);
    list.push_back({{"kind", kinds.at(kind)},
                    {"word", visit.say()(words.at(kind))},
                    {"rule", change.rule},
                    {"title", synopsis->say(visit.language())(synopsis->exercise + ".title." + change.rule)},
                    {"rule_gain", signed_points(visit, change.gain)}});
  }
  return list;
}

/// Attempts that were judged by other rules or settings are not compared.
View changes_view(const Visit& visit, const course::Standing& standing, const Mark& mark, bool names_rules) {
  const auto has_run = [](const Mark& one) { return one.score && one.verdict != Verdict::compile_error; };
  const Mark* before = nullptr;
  for (const Mark* one = standing.marks.data(); one != &mark; ++one) before = has_run(*one) ? one : before;
  if (before == nullptr || !has_run(mark) ||
      !course::have_same_basis(visit.db, before->synopsis, mark.synopsis))
    return {};
  View changes{{"changed", names_rules ? changed_rules_view(visit, *before, mark) : View()}};
  const double gain =
      course::points_of(standing.terms, mark).value() - course::points_of(standing.terms, *before).value();
  const char* key = gain > 0 ? "site.gained" : gain < 0 ? "site.lost" : "site.same-score";
  changes["comparison"] = visit.say()(
      key, {{"count", grade_text(visit, std::abs(gain))}, {"number", std::to_string(before->number)}});
  changes["gain"] = signed_points(visit, gain);
  changes["is_gain"] = gain > 0;
  return changes;
}

View mark_view(const Visit& visit, const Assignment& assignment, const course::Standing& standing,
               const Mark& mark, bool is_whole) {
  View view = verdict_view(visit, mark);
  view.update(points_view(visit, standing.terms, mark));
  const View changes =
      mark.is_waiting() ? View() : changes_view(visit, standing, mark, is_whole || assignment.reveal());
  view.update({{"id", mark.id},
               {"number", mark.number},
               {"arrived", moment(visit, mark.arrived, assignment.zone)},
               {"is_imported", mark.imported},
               {"grant", grant_view(visit, mark)},
               {"counts", &mark == standing.counted() && !standing.decision},
               {"changes", changes}});
  return view;
}

}  // namespace

View queue_view(const Visit& visit, queue::Kind kind, Id subject) {
  const std::int64_t soonest = kind == queue::Kind::explain ? 1000 : 200;
  constexpr std::int64_t for_each_place = 500;
  constexpr std::int64_t latest = 15'000;
  // A job that has left the queue was done while the page was being made.
  const std::set<Id> taken = visit.services.workers.taken();
  const std::int64_t place = queue::place_of(visit.db, kind, subject, taken).value_or(0);
  const queue::Delay delay = queue::delay_of(visit.db, kind, subject, taken);
  const char* key = visit.services.workers.is_stalled()          ? "site.stalled"
                    : delay == queue::Delay::is_long             ? "serve.long-check"
                    : delay == queue::Delay::behind_own_long_job ? "serve.behind-long-check"
                    : place == 0                                 ? "site.running"
                                                                 : "site.in-queue";
  const std::int64_t for_delay = delay == queue::Delay::none ? 0 : 2000;
  return {{"sentence", visit.say()(key, {{"count", std::to_string(place)}})},
          {"stage", visit.services.launcher.board.progress_of(kind, subject, visit.say())},
          {"again", std::min(soonest + for_delay + place * for_each_place, latest)}};
}

View report_view(const Visit& visit, const Assignment& assignment, const course::Standing& standing,
                 const Mark& mark, bool is_whole) {
  const bool shows_more = is_whole || assignment.reveal();
  // Asked before the report is read, so that no page stops waiting while it shows the shorter one.
  const bool is_explaining = !mark.is_waiting() && shows_more && await_explanation(visit, mark.id);
  course::Report stored = mark.is_waiting() ? course::Report{{}, assignment.synopsis}
                                            : course::report_of(visit.db, mark.id).value();
  Result& result = stored.result;
  if (!is_whole) result = report::for_student(result, assignment.reveal());
  if (result.sources.empty() && (is_whole || !mark.is_waiting()))
    result.sources = files_to_show(visit, mark.id);
  const std::shared_ptr<const course::Synopsis> synopsis = course::load_synopsis(visit.db, stored.synopsis);
  const Phrasebook& say = synopsis->say(visit.language());
  word_for_site(result, say);

  View view = report::findings_view(result, synopsis->points, synopsis->extension, say);
  view.update(mark_view(visit, assignment, standing, mark, is_whole));
  if (result.score && result.cases > 0)
    view["summary"] = say(result.verdict == Verdict::accepted ? "site.all-right" : "site.cases-run",
                          {{"count", std::to_string(result.cases)}});
  view.update(
      {{"queued", mark.is_waiting() ? queue_view(visit, queue::Kind::judge, mark.id) : View()},
       {"explaining", is_explaining ? queue_view(visit, queue::Kind::explain, mark.id) : View()},
       {"shows_score_alone",
        !shows_more && result.score && result.verdict != Verdict::accepted && result.failures.empty()},
       {"language_doubt", result.score == 0 ? doubt_about_language(visit, assignment, result.sources) : ""},
       {"one_edit", is_whole && result.is_one_edit_away},
       {"trouble", is_whole && stored.trouble ? say.with_place(worded_for_site(*stored.trouble, say)) : ""}});
  return view;
}

View history_view(const Visit& visit, const Assignment& assignment, const course::Standing& standing,
                  bool is_whole) {
  View list = View::array();
  for (auto mark = standing.marks.rbegin(); mark != standing.marks.rend(); ++mark)
    list.push_back(mark_view(visit, assignment, standing, *mark, is_whole));
  return list.empty() ? View() : View{{"attempts", list}};
}

}  // namespace gabarito::site::pages
