#include "harness/site/pages/views.hpp"

#include <algorithm>

#include "harness/gradebook/lateness.hpp"
#include "harness/sheets/table.hpp"
#include "harness/site/course/calendar.hpp"
#include "harness/site/course/reviews.hpp"
#include "harness/site/course/synopsis.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {

std::string title_of(const Visit& visit, const Assignment& assignment) {
  return assignment.title.empty()
             ? course::load_synopsis(visit.db, assignment.synopsis)->name(visit.language())
             : assignment.title;
}

std::string class_path(Id assignment) { return "/class/" + std::to_string(assignment); }

std::string student_path(Id assignment, Id person) {
  return class_path(assignment) + "/students/" + std::to_string(person);
}

std::string moment(const Visit& visit, std::optional<Time> time, const std::string& zone) {
  return time ? course::format_time(*time, zone, visit.say()("site.date-pattern")) : "";
}

std::string field_time(std::optional<Time> time, const std::string& zone) {
  return time ? course::format_time(*time, zone, "%Y-%m-%dT%H:%M") : "";
}

std::optional<Time> deadline_in(const Visit& visit, const std::string& field, const std::string& zone) {
  const std::optional<Time> minute = course::parse_minute(visit.line(field), zone);
  return minute ? std::optional(*minute + 59) : std::nullopt;
}

std::string grade_text(const Visit& visit, std::optional<double> grade) {
  return grade ? sheets::decimal(*grade, visit.say()) : "";
}

View terms_view(const Visit& visit, const Assignment& assignment, const course::Terms& terms) {
  static constexpr std::array phases{"before", "open", "late", "closed"};
  const Phrasebook& say = visit.say();
  const course::Phase phase = course::phase_at(terms, visit.now());
  const auto dated = [&](const std::string& key, std::optional<Time> time) {
    return say(key, {{"date", moment(visit, time, assignment.zone)},
                     {"zone", text::replace_all(assignment.zone, "_", " ")}});
  };
  std::vector<std::string> rules;
  if (terms.closes) rules.push_back(dated("site.late-until", terms.closes));
  if (!terms.due && terms.penalty.is_set()) rules.push_back(say("site.moodles-deadline"));
  if (terms.closes || !terms.due)
    std::ranges::move(gradebook::penalty_in_words(terms.penalty, say), std::back_inserter(rules));
  rules.push_back(say(terms.counts_last ? "site.last-counts" : "site.best-counts"));
  const std::string name = assignment.visible ? phases.at(static_cast<std::size_t>(phase)) : "hidden";
  return {{"phase", name},
          {"phase_word", say("phase." + name)},
          {"deadline",
           phase == course::Phase::before ? dated("site.opens-on", terms.opens)
           : !terms.due
               ? say("site.no-deadline")
               : dated(terms.due == assignment.terms.due ? "site.due-on" : "site.extended-to", terms.due)},
          {"conditions", rules}};
}

View verdict_view(const Visit& visit, const course::Mark& mark) {
  return {{"verdict_id", mark.verdict ? name_of(*mark.verdict) : "waiting"},
          {"verdict", mark.verdict ? report::verdict_in_words(*mark.verdict, visit.say())
                                   : visit.say()("site.waiting")}};
}

std::optional<gradebook::Grant> score_given_to(const Visit& visit, const course::Mark& mark) {
  if (mark.settled)
    return gradebook::Grant{*mark.settled,
                            course::settlement_of(visit.db, mark.id).value_or(course::Decision{}).reason};
  return mark.grant() != nullptr ? std::optional(*mark.grant()) : std::nullopt;
}

View grant_view(const Visit& visit, const course::Mark& mark) {
  const std::optional<gradebook::Grant> given = score_given_to(visit, mark);
  if (!given) return {};
  return {{"sentence", visit.say()("publish.granted", {{"score", grade_text(visit, given->score)}})},
          {"automatic", grade_text(visit, mark.score)},
          {"comment_html", from_plain_text(given->comment)}};
}

View points_view(const Visit& visit, const course::Terms& terms, const course::Mark& mark) {
  const Phrasebook& say = visit.say();
  const gradebook::Graded graded = course::graded(terms, mark);
  std::string late;
  if (const int days = course::days_late(terms, mark); days > 0) {
    late = say("site.days-late", {{"count", std::to_string(days)}});
  } else if (const std::optional<gradebook::Lateness> delay = course::lateness_of(terms, mark)) {
    late = say(delay->seconds ? "site.within-grace" : "site.late-by-unknown");
  }
  return {{"own_grade", grade_text(visit, graded.grade)},
          {"late", late},
          {"penalised", graded.penalty > 0
                            ? say("site.penalised", {{"score", grade_text(visit, graded.score)},
                                                     {"penalty", grade_text(visit, graded.penalty)}})
                            : ""}};
}

std::vector<std::string> doubts_about(const course::Standing& standing, const Phrasebook& say) {
  std::vector<std::string> doubts;
  if (standing.needs_person()) doubts.push_back(say("site.needs-person"));
  if (standing.is_waiting()) doubts.push_back(say("site.still-judging"));
  if (standing.has_outrun_decision()) doubts.push_back(say("site.outrun"));
  if (standing.has_unknown_delay()) doubts.push_back(say("site.unknown-delay"));
  return doubts;
}

View standing_view(const Visit& visit, const course::Standing& standing) {
  const course::Mark* mark = standing.representative();
  return {
      {"grade", grade_text(visit, standing.grade())},
      {"mark", mark != nullptr ? verdict_view(visit, *mark) : View()},
      {"is_late", mark != nullptr && course::lateness_of(standing.terms, *mark)},
      {"is_decided", standing.decision.has_value()},
      {"is_granted", mark != nullptr && !standing.decision && (mark->grant() != nullptr || mark->settled)},
      {"doubts", doubts_about(standing, visit.say())},
      {"attempt_count", standing.marks.size()}};
}

View turnout_view(const Visit& visit, const Assignment& assignment, std::size_t enrolled) {
  const course::Turnout turnout = course::turnout_of(visit.db, assignment);
  return {{"enrolled", enrolled},
          {"handed_in", turnout.handed_in},
          {"to_look_at", turnout.to_look_at == 0 ? View() : View(turnout.to_look_at)}};
}

View options_view(const Choices& choices, const std::string& chosen) {
  View options = View::array();
  for (const auto& [value, label] : choices)
    options.push_back({{"value", value}, {"label", label}, {"is_chosen", value == chosen}});
  return {{"options", options}};
}

View zone_options(const std::string& chosen) {
  Choices zones;
  for (const std::string& zone : course::zone_names())
    zones.emplace_back(zone, text::replace_all(zone, "_", " "));
  return options_view(zones, chosen);
}

View keep_one_page(const Visit& visit, std::vector<Person>& people) {
  constexpr std::size_t per_page = 100;
  const std::string sought = text::to_utf8(visit.request.query.of("q"));
  if (const std::string words = text::folded_name(sought); !words.empty()) {
    std::erase_if(people, [&](const Person& one) {
      return text::folded_name(one.name + " " + one.identifier).find(words) == std::string::npos;
    });
  }
  const std::size_t total = people.size();
  const std::size_t pages = std::max<std::size_t>(1, (total + per_page - 1) / per_page);
  const std::size_t page =
      std::clamp<std::size_t>(std::strtoul(visit.request.query.of("page").c_str(), nullptr, 10), 1, pages);
  people.resize(std::min(total, page * per_page));
  people.erase(people.begin(), people.begin() + static_cast<std::ptrdiff_t>((page - 1) * per_page));
  const auto link = [&](std::size_t number) {
    return number < 1 || number > pages
               ? ""
               : "?q=" + text::percent_encoded(sought) + "&page=" + std::to_string(number) + "#list";
  };
  return {{"sought", sought},
          {"finds_nobody", total == 0 && !sought.empty()},
          {"previous", link(page - 1)},
          {"next", link(page + 1)},
          {"position", pages == 1 ? ""
                                  : visit.say()("site.page-of", {{"page", std::to_string(page)},
                                                                 {"pages", std::to_string(pages)}})}};
}

}  // namespace gabarito::site::pages
