#include "harness/site/course/attempts.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/gradebook/groups.hpp"
#include "harness/records/codec.hpp"
#include "harness/records/keys.hpp"
#include "harness/report/disclosure.hpp"
#include "harness/report/view.hpp"
#include "harness/site/course/synopsis.hpp"
#include "harness/text/digest.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::course {
namespace {

constexpr Time unknown_delay = -1;

std::string rules_with(RuleStatus status, const Result& result) {
  std::vector<std::string> ids;
  for (const RuleResult& rule : result.rules) {
    if (rule.status == status) ids.push_back(rule.id);
  }
  return text::join(ids, "\n");
}

/// Mistakes that have no name would all read alike, so a short example is added.
std::string headline_of(const Failure& failure, const std::string& exercise, const Phrasebook& say) {
  constexpr std::size_t short_enough = 40;
  std::string gist = report::gist_of(failure, exercise, say);
  if (failure.verdict != Verdict::wrong_answer || !failure.mistake.empty() || !failure.example ||
      failure.example->input.size() > short_enough)
    return gist;
  const auto on_a_line = [](const std::string& bytes) {
    return text::clip(text::printable(text::replace_all(std::string(text::trim(bytes)), "\n", " ⏎ ")),
                      2 * short_enough);
  };
  const Example& example = *failure.example;
  return gist + " " +
         say("site.on-input", {{"input", on_a_line(example.input)},
                               {"actual", on_a_line(example.actual)},
                               {"expected", on_a_line(example.expected)}});
}

void keep_findings(Connection& db, Id attempt, const Report& report) {
  constexpr std::size_t kinship_digits = 16;
  const Result& result = report.result;
  const std::shared_ptr<const Synopsis> synopsis = load_synopsis(db, report.synopsis);
  db.run("DELETE FROM findings WHERE attempt = ?", attempt);
  for (std::size_t position = 0; position < result.failures.size(); ++position) {
    const Failure& failure = result.failures[position];
    const gradebook::Group group =
        gradebook::empty_group_for(failure, result.wrong_answers, result.exercise, synopsis->say("en"));
    const std::string bond(name_of(group.bond));
    db.run("INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", attempt, position,
           text::sha256(bond + text::join(group.key, "\n")).substr(0, kinship_digits), bond, failure.rule,
           headline_of(failure, result.exercise, synopsis->say("en")),
           headline_of(failure, result.exercise, synopsis->say("pt")),
           failure.example ? std::optional(failure.example->input.size()) : std::nullopt);
  }
  if (result.is_one_edit_away)
    db.run("INSERT INTO findings VALUES (?, ?, ?, 'edit', '', ?, ?, NULL)", attempt, result.failures.size(),
           one_edit_kinship, synopsis->say("en")("page.one-edit-gist"),
           synopsis->say("pt")("page.one-edit-gist"));
}

}  // namespace

bool has_other_fault(const std::vector<Finding>& findings, const std::string& kinship) {
  return kinship != one_edit_kinship && std::ranges::any_of(findings, [&](const Finding& finding) {
           return finding.kinship != kinship && finding.kinship != one_edit_kinship;
         });
}

Id add_attempt(Connection& db, const Attempt& attempt, const source::Submission& submission) {
  Transaction transaction(db);
  const Id id = db.insert(
      "INSERT INTO attempts (assignment, person, number, arrived, imported, hash, once, team) "
      "SELECT ?1, ?2, count(*) + 1, ?3, ?4, ?5, ?6, ?7 FROM attempts WHERE assignment = ?1 AND person = ?2",
      attempt.assignment, attempt.person, attempt.arrived, attempt.imported, records::source_hash(submission),
      attempt.once, attempt.team);
  db.run("INSERT INTO sources VALUES (?, ?)", id, stored_form(submission));
  transaction.commit();
  return id;
}

std::optional<Attempt> find_attempt(Connection& db, Id id) {
  return first_of(
      db.all<Attempt, &Attempt::id, &Attempt::assignment, &Attempt::person, &Attempt::arrived,
             &Attempt::imported, &Attempt::once, &Attempt::hash, &Attempt::explained, &Attempt::team>(
          "SELECT id, assignment, person, arrived, imported, once, hash, explained, team FROM attempts "
          "WHERE id = ?",
          id));
}

std::optional<Id> find_twin(Connection& db, const Attempt& attempt, const source::Submission& submission) {
  return db.value("SELECT id FROM attempts WHERE assignment = ? AND person = ? AND hash = ? AND once = ?",
                  attempt.assignment, attempt.person, records::source_hash(submission), attempt.once);
}

void set_delay(Connection& db, Id attempt, const std::optional<gradebook::Lateness>& late,
               const std::string& submitted) {
  db.run("UPDATE attempts SET delay = ?, submitted = ? WHERE id = ?",
         late ? std::optional(late->seconds.value_or(unknown_delay)) : std::nullopt, submitted, attempt);
}

std::optional<gradebook::Lateness> stored_delay(std::optional<Time> column) {
  if (!column) return std::nullopt;
  return gradebook::Lateness{column == unknown_delay ? std::nullopt : column};
}

std::string stored_form(const source::Submission& submission) {
  std::vector<process::File> files = submission.files;
  for (const std::string& name : submission.documents) files.push_back({name, ""});
  return records::encode(files);
}

source::Submission from_stored_form(std::string_view stored) {
  return source::make_submission(records::decode<std::vector<process::File>>(stored));
}

std::string stored_files(Connection& db, Id attempt) {
  return db.value<std::string>("SELECT files FROM sources WHERE attempt = ?", attempt).value();
}

void keep_verdict(Connection& db, Id attempt, const Report& report, bool explained) {
  Transaction transaction(db);
  db.run(
      "UPDATE attempts SET verdict = ?, score = ?, synopsis = ?, explained = ?, judged = judged + 1, "
      "spent = iif(judged = 0, ?, spent) WHERE id = ?",
      report.result.verdict, report.result.score, report.synopsis, explained,
      gabarito::report::tells_of_inputs(report.result), attempt);
  keep_report(db, attempt, report);
  db.run("DELETE FROM shapes WHERE attempt = ?", attempt);
  transaction.commit();
}

void keep_report(Connection& db, Id attempt, const Report& report) {
  Transaction transaction(db);
  db.run("INSERT OR REPLACE INTO reports VALUES (?, ?, ?, ?, ?)", attempt,
         rules_with(RuleStatus::passed, report.result), rules_with(RuleStatus::failed, report.result),
         report.trouble ? records::encode(*report.trouble) : "",
         records::encode(records::Record{.result = report.result}));
  keep_findings(db, attempt, report);
  transaction.commit();
}

void mark_explained(Connection& db, Id attempt) {
  db.run("UPDATE attempts SET explained = 1 WHERE id = ?", attempt);
}

std::optional<Report> report_of(Connection& db, Id attempt) {
  Statement row = db.query(
      "SELECT record, synopsis, trouble FROM reports JOIN attempts ON id = attempt WHERE id = ?", attempt);
  if (!row.next()) return std::nullopt;
  const auto [record, synopsis, trouble] = row.as<std::string, Id, std::string>();
  return Report{records::decode<records::Record>(record).result, synopsis,
                trouble.empty() ? std::nullopt : std::optional(records::decode<Message>(trouble))};
}

RulesSeen rules_seen(Connection& db, Id attempt) {
  Statement row = db.query(
      "SELECT passed, failed, coalesce(json_extract(record, '$.result.marks'), '[]') FROM reports WHERE "
      "attempt = ?",
      attempt);
  if (!row.next()) return {};
  const auto as_set = [](const std::string& lines) {
    const std::vector<std::string> ids = text::split(lines, '\n');
    return std::set(ids.begin(), ids.end());
  };
  const auto [passed, failed, marks] = row.as<std::string, std::string, std::string>();
  RulesSeen seen{as_set(passed), as_set(failed)};
  for (const nlohmann::json& mark : nlohmann::json::parse(marks))
    seen.earned[mark.at("rule").get<std::string>()] = mark.at("earned").get<int>();
  return seen;
}

std::vector<Id> first_accepted(Connection& db, Id assignment, int most) {
  std::vector<Id> attempts;
  for (Statement row = db.query(
           "SELECT min(id) FROM attempts JOIN reports ON id = attempt WHERE assignment = ? AND verdict = ? "
           "GROUP BY person ORDER BY 1 LIMIT ?",
           assignment, Verdict::accepted, most);
       row.next();)
    row.read(attempts.emplace_back());
  return attempts;
}

bool is_one_edit_away(Connection& db, Id attempt) {
  return db.value("SELECT 1 FROM findings WHERE attempt = ? AND kinship = ?", attempt, one_edit_kinship)
      .has_value();
}

std::map<Id, std::vector<Finding>> findings_of(Connection& db, const std::vector<Id>& attempts) {
  std::map<Id, std::vector<Finding>> all;
  for (Statement row =
           db.query("SELECT attempt, position, kinship, bond, rule, gist_en, gist_pt, size FROM findings "
                    "WHERE attempt IN (SELECT value FROM json_each(?)) ORDER BY attempt, position",
                    nlohmann::json(attempts).dump());
       row.next();) {
    Id attempt = 0;
    Finding one;
    row.read(attempt, one.position, one.kinship, one.bond, one.rule, one.gist["en"], one.gist["pt"],
             one.size);
    all[attempt].push_back(std::move(one));
  }
  return all;
}

}  // namespace gabarito::site::course
