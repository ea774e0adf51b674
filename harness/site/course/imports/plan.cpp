#include "harness/site/course/imports/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "harness/gradebook/lateness.hpp"
#include "harness/gradebook/row_owners.hpp"
#include "harness/gradebook/warnings.hpp"
#include "harness/sheets/list_lines.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/text/digest.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::course {
namespace {

using gradebook::Authors;
using gradebook::Identity;
using gradebook::Tag;
using MatchBasis = gradebook::Match::Basis;

std::vector<gradebook::Student> authors_of(const std::vector<ImportedWork>& works) {
  std::vector<gradebook::Student> authors;
  authors.reserve(works.size());
  for (const ImportedWork& work : works)
    authors.push_back({.name = work.author,
                       .participant = work.participant,
                       .moodle_author = work.moodle_folder.empty() ? "" : work.author});
  return authors;
}

/// By the name of the group.
std::map<std::string, std::optional<gradebook::Lateness>> lateness_of_teams(
    const gradebook::Worksheet& worksheet, std::vector<Message>& warnings) {
  std::map<std::string, std::optional<gradebook::Lateness>> delays;
  std::vector<gradebook::Student> teams;
  for (const sheets::Row& row : worksheet.table.rows) {
    const std::string group = worksheet.table.cell(row, "group");
    if (!group.empty() && delays.try_emplace(group).second) teams.push_back({group});
  }
  gradebook::read_lateness(worksheet, teams, warnings);
  for (const gradebook::Student& team : teams) delays[team.name] = team.late;
  return delays;
}

bool are_equally_late(const std::optional<gradebook::Lateness>& one,
                      const std::optional<gradebook::Lateness>& other) {
  return one && other ? one->seconds == other->seconds : !one && !other;
}

bool is_bare(const Identity& who) { return who.tags.empty() && who.participant.empty(); }

}  // namespace

Identity identity_in(const sheets::Listed& line) {
  Identity who{line.name};
  who.add({Tag::Kind::enrolment, line.number});
  who.add({Tag::Kind::email, line.email});
  who.add({Tag::Kind::username, line.username});
  return who;
}

ImportPlan::ImportPlan(Connection& db, Import kept)
    : import(std::move(kept)), students(participants_in(db, import.assignment)) {
  const Import::Content& content = import.content;
  if (!import.assignment) {
    claim_from_list();
    match_claims();
    return;
  }
  for (Statement row = db.query(
           "SELECT person, id, hash, delay, submitted FROM attempts WHERE assignment = ? AND imported "
           "ORDER BY number DESC",
           import.assignment);
       row.next();) {
    auto [person, id, hash, delay, submitted] =
        row.as<Id, Id, std::string, std::optional<Time>, std::string>();
    earlier_[person].push_back({id, std::move(hash), stored_delay(delay), std::move(submitted)});
  }
  authors = content.authors;
  const bool has_both = !content.worksheet.empty() && !content.works.empty();
  if (authors == Authors::unknown && !has_both) authors = authors_so_far(db, *import.assignment);
  if (content.worksheet.empty()) {
    claim_from_works();
  } else {
    claim_from_worksheet();
  }
  claim_typed_members();
  match_claims();
  // Moodle names a team's folder as it does a student's. Only names that the class has show which they are.
  const auto known =
      std::ranges::count_if(claims, [](const Claim& claim) { return !claim.match.candidates.empty(); });
  const bool is_from_moodle = std::ranges::any_of(
      content.works, [](const ImportedWork& work) { return !work.moodle_folder.empty(); });
  if (authors == Authors::unknown && (!is_from_moodle || 2 * known >= std::ssize(claims)))
    authors = Authors::individuals;
}

void ImportPlan::claim_from_list() {
  std::multimap<std::string, std::size_t> by_name;
  for (const Identity& who : import.content.listed) {
    const auto [first, end] = by_name.equal_range(text::folded_name(who.name));
    const auto twin = std::find_if(first, end, [&](const auto& entry) {
      return std::ranges::any_of(who.tags, [&](const Tag& tag) { return claims[entry.second].who.has(tag); });
    });
    if (twin == end) {
      by_name.emplace(text::folded_name(who.name), claims.size());
      claims.push_back({who});
    } else {
      for (const Tag& tag : who.tags) claims[twin->second].who.add(tag);
    }
  }
}

void ImportPlan::claim_from_works() {
  std::vector<bool> has_row(import.content.works.size());
  for (const Claim& claim : claims) {
    if (claim.work) has_row[*claim.work] = true;
  }
  for (std::size_t index = 0; index < has_row.size(); ++index) {
    const ImportedWork& work = import.content.works[index];
    if (has_row[index]) continue;
    if (authors == Authors::teams) {
      teams_without_rows.push_back(index);
    } else {
      claims.push_back({.who = {work.author, work.participant},
                        .work = index,
                        .tells_lateness = work.is_late,
                        .late = work.is_late ? std::optional(gradebook::Lateness{}) : std::nullopt});
    }
  }
}

void ImportPlan::claim_from_worksheet() {
  const std::vector<ImportedWork>& works = import.content.works;
  const std::vector<gradebook::Student> folders = authors_of(works);
  gradebook::Worksheet worksheet = gradebook::parse_worksheet(import.title, import.content.worksheet);
  const sheets::Table& table = worksheet.table;
  const bool by_team = authors == Authors::teams || (authors == Authors::unknown && !works.empty() &&
                                                     gradebook::is_by_team(worksheet, folders));
  authors = by_team ? Authors::teams : Authors::individuals;
  if (!by_team) worksheet.table.places.erase("group");
  // Unknown, so that a number counts only beside its name.
  worksheet.authors = by_team ? Authors::teams : Authors::unknown;

  const std::vector<gradebook::RowOwner> owners = gradebook::row_owners(worksheet, folders);
  if (!works.empty() &&
      std::ranges::none_of(owners, [](const auto& owner) { return owner.student.has_value(); }))
    throw wrong_call(
        {by_team && !table.places.contains("group") ? "refusal.no-groups" : "refusal.other-worksheet"});
  const auto teams = lateness_of_teams(worksheet, warnings);
  for (std::size_t index = 0; index < owners.size(); ++index) {
    // It may be the row of a folder that makes a claim of its own.
    if (owners[index].is_in_doubt && !by_team) continue;
    const sheets::Row& row = table.rows[index];
    const std::string status = table.cell(row, "status");
    Claim claim{gradebook::identity_in(table, row), owners[index].student, index, table.cell(row, "group")};
    if (claim.who.name.empty()) claim.who.name = table.cell(row, "identifier");
    claim.tells_lateness = !status.empty() && !gradebook::tells_of_no_submission(status);
    claim.late = teams.contains(claim.team) ? teams.at(claim.team) : gradebook::lateness_in(status);
    claim.submitted = table.cell(row, "submitted");
    claims.push_back(std::move(claim));
  }
  claim_from_works();
}

void ImportPlan::claim_typed_members() {
  for (const std::size_t team : teams_without_rows) {
    const ImportedWork& work = import.content.works[team];
    for (const std::string& line : text::split(work.members, '\n')) {
      const Identity who = identity_in(sheets::listed_in_line(line));
      if (who.name.empty()) continue;
      // They may have a row, under a group whose name fits no folder or several.
      std::vector<Identity> rows;
      rows.reserve(claims.size());
      for (const Claim& claim : claims) rows.push_back(claim.row && !claim.work ? claim.who : Identity{});
      const std::optional<std::size_t> own = gradebook::identify({who}, rows).front().person();
      Claim& claim = own ? claims[*own] : claims.emplace_back(Claim{who});
      claim.work = team;
      claim.team = work.author;
    }
  }
}

void ImportPlan::match_claims() {
  std::vector<Identity> all;
  for (Claim& claim : claims) {
    Identity& who = claim.who;
    who.name = clean_name(who.name);
    for (Tag& tag : who.tags) tag.value = clean_name(tag.value);
    if (gradebook::is_blind_name(who.name) && !who.participant.empty() &&
        !who.name.ends_with(who.participant))
      who.name += " " + who.participant;
    all.push_back(who);
  }
  const std::vector<gradebook::Match> matches = gradebook::identify(all, students.identities);
  for (std::size_t index = 0; index < claims.size(); ++index) {
    Claim& claim = claims[index];
    claim.match = matches[index];
    if (claim.work && import.content.works[*claim.work].hash.empty()) {
      claim.work.reset();
      // It is the lateness of the files that could not be read, and not of an earlier attempt.
      claim.tells_lateness = false;
    }
    // The worksheet may know of namesakes whom the class does not.
    if (!import.content.worksheet.empty() && !claim.row && claim.team.empty() &&
        claim.match.basis == MatchBasis::name)
      claim.match.basis = MatchBasis::namesakes;
  }
  doubt_bare_names();
  keep_lateness_off_other_work();
}

void ImportPlan::keep_lateness_off_other_work() {
  std::vector<std::string> names;
  for (Claim& claim : claims) {
    const std::optional<std::size_t> student = claim.match.person();
    const auto found = student ? earlier_.find(students.people[*student].id) : earlier_.end();
    if (claim.work || !claim.tells_lateness || claim.submitted.empty() || found == earlier_.end()) continue;
    const std::string& known = found->second.front().submitted;
    if (known.empty() || known == claim.submitted) continue;
    claim.tells_lateness = false;
    names.push_back(claim.who.name);
  }
  gradebook::warn_of("late.other-submission", names, warnings);
}

void ImportPlan::doubt_bare_names() {
  std::map<std::string, int> enrolled;
  std::map<std::string, int> listed;
  for (const Identity& student : students.identities) ++enrolled[text::folded_name(student.name)];
  for (const Claim& claim : claims) ++listed[text::folded_name(claim.who.name)];
  for (Claim& claim : claims) {
    if (!is_bare(claim.who) || claim.match.person()) continue;
    const std::string name = text::folded_name(claim.who.name);
    claim.is_accounted_for = !import.assignment && enrolled[name] >= listed[name];
    // A line that came twice looks like a namesake.
    if (claim.match.basis == MatchBasis::nobody && listed[name] > 1)
      claim.match.basis = MatchBasis::namesakes;
  }
}

std::optional<Answer> ImportPlan::presumed(const Claim& claim) const {
  if (const std::optional<std::size_t> student = claim.match.person())
    return Answer{Answer::Kind::student, *student};
  if (claim.is_accounted_for || (import.assignment && !claim.work)) return Answer{};
  if (claim.match.is_in_doubt()) return std::nullopt;
  return Answer{Answer::Kind::new_student};
}

Change ImportPlan::change_for(const Claim& claim, std::optional<std::size_t> student) const {
  Change change;
  Identity known = student ? students.identities[*student] : Identity{claim.who.name};
  for (const Tag& tag : claim.who.tags) {
    if (known.add(tag)) change.tags.push_back(tag);
  }
  const Tag name{Tag::Kind::other_name, claim.who.name};
  const bool is_a_name =
      !gradebook::is_blind_name(name.value) && !known.has({Tag::Kind::enrolment, name.value});
  if (is_a_name && known.add(name)) change.tags.push_back(name);
  change.sets_participant = !claim.who.participant.empty() && claim.who.participant != known.participant;

  const auto found = student ? earlier_.find(students.people[*student].id) : earlier_.end();
  const std::span<const Earlier> earlier =
      found == earlier_.end() ? std::span<const Earlier>() : found->second;
  if (claim.work) {
    const auto twin = std::ranges::find(earlier, import.content.works[*claim.work].hash, &Earlier::hash);
    change.work = earlier.empty()           ? Change::Work::first
                  : twin == earlier.begin() ? Change::Work::same
                  : twin == earlier.end()   ? Change::Work::other
                                            : Change::Work::earlier;
    if (twin != earlier.end()) change.late = twin->late;
  }
  if (!claim.tells_lateness) return change;
  change.late = claim.late;
  if (!change.adds_attempt() && !earlier.empty() && !are_equally_late(earlier.front().late, claim.late))
    change.delayed = earlier.front().id;
  return change;
}

std::vector<std::string> ImportPlan::teams_without_members() const {
  std::vector<std::string> names;
  for (const std::size_t team : teams_without_rows) {
    const ImportedWork& work = import.content.works[team];
    if (text::trim(work.members).empty()) names.push_back(work.author);
  }
  return names;
}

std::string ImportPlan::digest() const {
  std::string all = fmt::format("{} {}", static_cast<int>(authors), import.content.worksheet);
  for (const Claim& claim : claims) {
    const Change change = change_for(claim, claim.match.person());
    all += fmt::format("\n{} {} {} {} {}", claim.who.name, claim.team, static_cast<int>(claim.match.basis),
                       static_cast<int>(change.work), change.is_nothing());
    for (const std::size_t student : claim.match.candidates)
      all += fmt::format(" {}", students.people[student].id);
  }
  return text::sha256(all);
}

void check_and_keep(Connection& db, const Import& import) { keep_import(db, ImportPlan(db, import).import); }

}  // namespace gabarito::site::course
