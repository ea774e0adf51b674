#include "harness/site/pages/people/import_view.hpp"

#include <algorithm>

#include "harness/gradebook/lateness.hpp"
#include "harness/site/course/imports/effects.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/site/pages/people/people.hpp"
#include "harness/site/pages/site_wording.hpp"
#include "harness/site/pages/views.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

using course::Answer;
using course::Change;
using course::Claim;
using course::ImportPlan;

/// The lists in which claims are shown, in the page's order. The last two start closed.
enum class Section : std::uint8_t { questions, newcomers, changed, unclear, absent, unchanged };

class PlanViewer {
 public:
  PlanViewer(const Visit& visit, const ImportPlan& plan) : visit_(visit), plan_(plan) {
    // A form has only so many fields, and a page so much room.
    constexpr std::size_t most_menus = 1000;
    constexpr std::size_t most_options = 10'000;
    std::vector<bool> is_taken(plan.students.people.size());
    std::size_t menus = 0;
    for (const Claim& claim : plan.claims) {
      if (const std::optional<std::size_t> student = claim.match.person()) is_taken[*student] = true;
      menus += claim.match.basis == gradebook::Match::Basis::number ? 0 : 1;
    }
    for (std::size_t student = 0; student < is_taken.size(); ++student) {
      if (!is_taken[student]) unclaimed_.push_back(student);
    }
    if (menus * unclaimed_.size() > most_options) unclaimed_.clear();
    offers_every_menu_ = menus <= most_menus;
  }

  Section section_of(const Claim& claim) const {
    if (claim.is_accounted_for) return Section::unchanged;
    if (claim.match.is_in_doubt()) return plan_.presumed(claim) ? Section::unclear : Section::questions;
    if (!claim.match.person())
      return plan_.presumed(claim)->kind == Answer::Kind::left_out ? Section::absent : Section::newcomers;
    return plan_.change_for(claim, claim.match.person()).is_nothing() ? Section::unchanged : Section::changed;
  }

  View claim_view(std::size_t index) const {
    static constexpr std::array reasons{"",         "by-number",   "by-name", "namesakes", "other-number",
                                        "conflict", "similar-name"};
    const Claim& claim = plan_.claims[index];
    const std::optional<std::size_t> student = claim.match.person();
    std::vector<std::string> notes;
    if (claim.match.basis != gradebook::Match::Basis::nobody && !claim.is_accounted_for)
      notes.push_back(
          visit_.say()("imported." + std::string(reasons.at(static_cast<std::size_t>(claim.match.basis))),
                       {{"name", student ? plan_.students.people[*student].name : ""}}));
    if (student && !plan_.students.people[*student].active)
      notes.push_back(visit_.say()("imported.has-left"));
    if (student || claim.work) tell_of_change(plan_.change_for(claim, student), student.has_value(), notes);
    return {{"name", claim.who.name},
            {"numbers", numbers_text(visit_, claim.who)},
            {"team", claim.work ? claim.team : ""},
            {"notes", text::join(notes, " ")},
            {"choice", choice_view(index)}};
  }

 private:
  void tell_of_change(const Change& change, bool is_known, std::vector<std::string>& notes) const {
    static constexpr std::array works{"work-none", "work-same", "work-first", "work-other", "work-earlier"};
    const Phrasebook& say = visit_.say();
    if (is_known && plan_.import.assignment)
      notes.push_back(say("imported." + std::string(works.at(static_cast<std::size_t>(change.work)))));
    if (change.delayed || (change.adds_attempt() && change.late))
      notes.push_back(lateness_text(visit_, change.late));
    std::vector<std::string> learnt;
    learnt.reserve(change.tags.size());
    for (const gradebook::Tag& tag : change.tags) learnt.push_back(tag.value);
    if (is_known && !learnt.empty())
      notes.push_back(say("imported.gains", {{"tags", text::join(learnt, ", ")}}));
  }

  std::pair<std::string, std::string> option_for(std::size_t student) const {
    const Person& person = plan_.students.people[student];
    gradebook::Identity unsaid = plan_.students.identities[student];
    if (number_beside(person).empty())
      std::erase_if(unsaid.tags, [&](const gradebook::Tag& tag) { return tag.value == person.identifier; });
    if (person.name.ends_with("(Moodle " + unsaid.participant + ")")) unsaid.participant.clear();
    const std::string numbers = numbers_text(visit_, unsaid);
    return {std::to_string(person.id), person.name + (numbers.empty() ? "" : " · " + numbers)};
  }

  View choice_view(std::size_t index) const {
    const Claim& claim = plan_.claims[index];
    const std::optional<Answer> presumed = plan_.presumed(claim);
    if (claim.match.basis == gradebook::Match::Basis::number || (presumed && !offers_every_menu_)) return {};
    const std::vector<std::size_t>& candidates = claim.match.candidates;
    Choices choices;
    if (!presumed) choices.emplace_back("", visit_.say()("imported.choose"));
    for (const std::size_t student : candidates) choices.push_back(option_for(student));
    choices.emplace_back("new", visit_.say()("imported.as-new"));
    choices.emplace_back("skip",
                         visit_.say()(claim.is_accounted_for ? "imported.as-known" : "imported.skip"));
    for (const std::size_t student : unclaimed_) {
      if (std::ranges::count(candidates, student) == 0) choices.push_back(option_for(student));
    }
    const std::string chosen = !presumed                                  ? ""
                               : presumed->kind == Answer::Kind::left_out ? "skip"
                               : presumed->kind == Answer::Kind::new_student
                                   ? "new"
                                   : option_for(presumed->student).first;
    View view = options_view(choices, visit_.typed_or(answer_field(index), chosen));
    view.update({{"field", answer_field(index)},
                 {"question", visit_.say()("imported.who-is", {{"name", name_in_question(visit_, claim)}})}});
    return view;
  }

  const Visit& visit_;
  const ImportPlan& plan_;
  std::vector<std::size_t> unclaimed_;
  bool offers_every_menu_ = true;
};

View sections_view(const Visit& visit, const ImportPlan& plan) {
  const PlanViewer viewer(visit, plan);
  static constexpr std::array names{"questions", "new", "changed", "unclear", "absent", "unchanged"};
  std::map<Section, View> claims;
  for (std::size_t index = 0; index < plan.claims.size(); ++index)
    claims[viewer.section_of(plan.claims[index])].push_back(viewer.claim_view(index));
  View sections = View::array();
  for (auto& [section, listed] : claims) {
    const std::string name = names.at(static_cast<std::size_t>(section));
    sections.push_back(
        {{"section", name},
         {"heading", visit.say()("imported.list-" + name, {{"count", std::to_string(listed.size())}})},
         {"is_open", section < Section::absent},
         {"claims", std::move(listed)}});
  }
  return sections;
}

/// Null unless it is a download.
View download_view(const Visit& visit, const ImportPlan& plan) {
  const course::Import::Content& content = plan.import.content;
  if (content.works.empty()) return {};
  View teams = View::array();
  for (const std::size_t index : plan.teams_without_rows) {
    const course::ImportedWork& work = content.works[index];
    teams.push_back({{"index", index}, {"team", work.author}, {"members", verbatim(work.members)}});
  }
  std::vector<std::string> names;
  names.reserve(content.works.size());
  for (const course::ImportedWork& work : content.works) names.push_back(work.author);
  const bool by_team = plan.authors == gradebook::Authors::teams;
  const bool is_known = plan.authors != gradebook::Authors::unknown;
  const std::string kind = !is_known ? "folders" : by_team ? "teams" : "students";
  return {{"summary", visit.say()("imported.holds-" + kind, {{"count", std::to_string(names.size())},
                                                             {"names", gradebook::some_of(names)}})},
          {"by_student", is_known && !by_team},
          {"by_team", by_team},
          {"is_open", !is_known || !teams.empty()},
          {"has_worksheet", !content.worksheet.empty()},
          {"has_teams", !teams.empty()},
          {"teams", std::move(teams)}};
}

}  // namespace

std::string import_path(Id import) { return "/imports/" + std::to_string(import); }

View imports_view(const Visit& visit, std::optional<Id> assignment) {
  const std::string zone = course::setting(visit.db, "zone");
  View entries = View::array();
  for (const course::Import& import : course::imports_into(visit.db, assignment))
    entries.push_back({{"path", import_path(import.id)},
                       {"file", import.title},
                       {"made", moment(visit, import.made, zone)},
                       {"is_kept", import.state == course::Import::State::kept}});
  return entries.empty() ? View() : View{{"entries", std::move(entries)}};
}

View plan_view(const Visit& visit, const ImportPlan& plan) {
  const Phrasebook& say = visit.say();
  const course::Import::Content& content = plan.import.content;
  std::vector<std::string> warnings;
  for (const std::vector<Message>* some : {&content.warnings, &plan.warnings}) {
    for (const Message& warning : *some) warnings.push_back(say(worded_for_site(warning, say)));
  }
  Outcomes aside;
  if (!content.left_out.empty())
    aside[plan.import.assignment ? "imported.left-out" : "imported.lines-left-out"] = content.left_out;
  for (const Message& trouble : content.troubles)
    aside["imported.failed"].push_back(trouble.arguments.at("author") + ": " + say(trouble));
  std::size_t likely = 0;
  bool replaces = false;
  for (const Claim& claim : plan.claims) {
    likely += likely_student(plan, claim) ? 1 : 0;
    replaces = replaces || plan.change_for(claim, claim.match.person()).work > Change::Work::first;
  }
  if (plan.import.assignment) {
    const course::Terms terms = course::find_assignment(visit.db, *plan.import.assignment).value().terms;
    if (replaces && !terms.counts_last) warnings.push_back(say("imported.best-counts"));
  }
  if (std::ranges::any_of(plan.claims, [](const Claim& claim) {
        return claim.work && !claim.match.person() && gradebook::is_blind_name(claim.who.name);
      }))
    warnings.push_back(say("imported.blind"));
  const std::vector<std::string> empty_teams = plan.teams_without_members();
  return {{"warnings", warnings},
          {"outcomes", outcomes_view(visit, aside)},
          {"download", download_view(visit, plan)},
          {"can_apply", plan.authors != gradebook::Authors::unknown && !plan.claims.empty()},
          {"sections", sections_view(visit, plan)},
          {"likely", likely < 2 ? "" : say("imported.take-likely", {{"count", std::to_string(likely)}})},
          {"empty_teams",
           empty_teams.empty() ? "" : say("imported.skip-teams", {{"names", text::join(empty_teams, "; ")}})},
          {"digest", plan.digest()}};
}

std::string answer_field(std::size_t claim) { return "who-" + std::to_string(claim); }

std::string name_in_question(const Visit& visit, const Claim& claim) {
  const std::string numbers = numbers_text(visit, claim.who);
  return claim.who.name + (numbers.empty() ? "" : " (" + numbers + ")");
}

std::optional<std::size_t> likely_student(const ImportPlan& plan, const Claim& claim) {
  using enum gradebook::Match::Basis;
  const gradebook::Match& match = claim.match;
  if ((match.basis != other_number && match.basis != similar_name) || match.candidates.size() != 1 ||
      plan.presumed(claim) || !plan.students.identities[match.candidates.front()].participant.empty())
    return std::nullopt;
  return match.candidates.front();
}

View outcomes_view(const Visit& visit, const Outcomes& outcomes) {
  View list = View::array();
  for (const auto& [key, names] : outcomes)
    list.push_back(
        {{"sentence", visit.say()(key, {{"count", std::to_string(names.size())}})}, {"names", names}});
  return list;
}

Outcomes outcomes_of(const Visit& visit, Id import) {
  using Kind = course::Effect::Kind;
  std::map<Id, std::string> names;
  for (Person& person : course::everybody(visit.db)) names[person.id] = std::move(person.name);
  Outcomes outcomes;
  std::set<Id> told;
  for (const course::Effect& effect : course::effects_of(visit.db, import)) {
    const std::string& name = names[effect.person];
    if (effect.kind == Kind::attempt) outcomes["imported.did-add"].push_back(name);
    if (effect.kind == Kind::lateness) outcomes["imported.did-set-lateness"].push_back(name);
    const bool is_about_who = effect.kind == Kind::enrolled || effect.kind == Kind::tag;
    if (is_about_who && told.insert(effect.person).second)
      outcomes[effect.kind == Kind::enrolled ? "imported.did-enrol" : "imported.did-tag"].push_back(name);
  }
  return outcomes;
}

std::string lateness_text(const Visit& visit, const std::optional<gradebook::Lateness>& late) {
  return late ? gradebook::lateness_in_words({.name = "", .late = late}, visit.say())
              : visit.say()("imported.on-time");
}

}  // namespace gabarito::site::pages
