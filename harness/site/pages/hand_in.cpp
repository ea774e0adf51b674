// The three things that the editor's form does.
#include <climits>

#include "harness/records/keys.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/site/course/drafts.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/programs.hpp"
#include "harness/site/pages/work.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

constexpr std::size_t longest_tag = 80;

std::string tab_of(const Visit& visit) { return visit.line("tab").substr(0, longest_tag); }

/// Without scripts, only the address can tell the next page whose draft to show.
Response back_to_work(const Visit& visit, const Assignment& assignment, const std::string& part) {
  const std::string tab = tab_of(visit);
  return redirect("/assignments/" + std::to_string(assignment.id) +
                  (tab.empty() ? "" : "?tab=" + text::percent_encoded(tab)) + "#" + part);
}

void save_typed(const Visit& visit, const Assignment& assignment) {
  const std::string code = typed_code(visit);
  if (text::trim(code).empty()) return;
  course::save_draft(visit.db, visit.person->id, assignment.id,
                     {tab_of(visit), visit.now(), visit.line("language").substr(0, longest_tag), code,
                      visit.number("revision", "site.your-program", 0, INT_MAX).value_or(0)});
}

struct Chosen {
  source::Submission program;
  /// Those of its files; empty for the editor's text.
  std::string names{};
  bool was_sent_before = false;
};

Chosen new_files(const Visit& visit, const Assignment& assignment) {
  constexpr std::size_t longest_names = 200;
  std::vector<std::string> names;
  for (const http::Upload* upload : visit.uploads("files")) names.push_back(own_name_of(*upload));
  Chosen chosen{program_in(visit, "main"),
                text::clip(text::printable(text::join(names, ", ")), longest_names)};
  course::keep_sent_files(visit.db, visit.person->id, assignment.id,
                          {.sent = visit.now(), .names = chosen.names}, course::stored_form(chosen.program));
  return chosen;
}

/// Only those that the page named: another tab may have sent others since.
Chosen files_sent_before(const Visit& visit, const Assignment& assignment) {
  const auto sent = course::last_sent_files(visit.db, visit.person->id, assignment.id);
  if (!sent || visit.line("sent").empty()) throw wrong_call({"refusal.no-files"});
  const std::optional<std::string> content = course::content_of(visit.db, *sent);
  if (!content || visit.line("sent") != std::to_string(sent->id)) throw Refusal(409, {"refusal.other-files"});
  course::use_sent_files(visit.db, visit.person->id, assignment.id, true);
  return {course::from_stored_form(*content), sent->names, true};
}

/// The program that the form says to use. The work of unpacking counts against the limit, but a slip such as
/// no language chosen does not.
Chosen chosen_program(const Visit& visit, const Assignment& assignment, http::RateLimit& limit) {
  const std::string key = std::to_string(visit.person->id);
  const std::string use = visit.line("use");
  if (use != "editor" && !visit.uploads("files").empty()) {
    visit.spend(limit, key);
    return new_files(visit, assignment);
  }
  Chosen chosen =
      use == "files" ? files_sent_before(visit, assignment) : Chosen{typed_program_in(visit, "main")};
  if (use != "files") course::use_sent_files(visit.db, visit.person->id, assignment.id, false);
  visit.spend(limit, key);
  return chosen;
}

/// Whoever hands in the same files again without choosing them most likely means those on their disk.
void refuse_repeat(const Visit& visit, const course::Standing& standing, const source::Submission& program) {
  if (standing.marks.empty()) return;
  const course::Mark& last = standing.marks.back();
  if (course::find_attempt(visit.db, last.id).value().hash == records::source_hash(program))
    throw Refusal(409, {"refusal.same-files", {{"number", std::to_string(last.number)}}});
}

}  // namespace

Response keep_draft(const Visit& visit) {
  const Assignment assignment = open_assignment(visit);
  save_typed(visit, assignment);
  return {.type = "text/plain; charset=utf-8",
          .body = doubt_about_language(visit, assignment, visit.line("language"), typed_code(visit))};
}

Response submit(const Visit& visit) {
  const Assignment assignment = open_assignment(visit);
  save_typed(visit, assignment);
  const Chosen chosen = chosen_program(visit, assignment, visit.services.rates.submissions);
  const source::Submission& program = chosen.program;
  const course::Attempt attempt{.assignment = assignment.id,
                                .person = visit.person->id,
                                .arrived = visit.now(),
                                .once = "form " + visit.line("once").substr(0, longest_tag)};
  course::Transaction transaction(visit.db);
  if (visit.line("once").empty() || !course::find_twin(visit.db, attempt, program)) {
    const course::Standing standing = course::standing_of(visit.db, assignment, attempt.person);
    if (const auto obstacle = obstacle_to_submitting(visit, standing)) throw Refusal(409, *obstacle);
    if (chosen.was_sent_before) refuse_repeat(visit, standing, program);
    queue::enqueue(visit.db,
                   {queue::Kind::judge, course::add_attempt(visit.db, attempt, program), attempt.person});
  }
  transaction.commit();
  visit.services.workers.wake();
  return back_to_work(visit, assignment, "latest");
}

Response run_own_input(const Visit& visit) {
  constexpr std::size_t most_input_bytes = std::size_t{64} << 10;
  const Assignment assignment = open_assignment(visit);
  save_typed(visit, assignment);
  std::string input = visit.text("input");
  if (input.size() > most_input_bytes)
    throw Refusal(413, {"refusal.long-text", {{"limit", std::to_string(most_input_bytes >> 10)}}});
  // As on a terminal, where the last line is ended by Enter too.
  if (!input.empty() && !input.ends_with('\n')) input += '\n';
  const Chosen chosen = chosen_program(visit, assignment, visit.services.rates.runs);
  course::Transaction transaction(visit.db);
  queue::enqueue(visit.db,
                 {queue::Kind::run,
                  course::add_run(visit.db, visit.person->id,
                                  {.assignment = assignment.id, .input = input, .names = chosen.names},
                                  course::stored_form(chosen.program)),
                  visit.person->id});
  transaction.commit();
  visit.services.workers.wake();
  return back_to_work(visit, assignment, "run");
}

}  // namespace gabarito::site::pages
