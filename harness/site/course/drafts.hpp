// What a person is working on: drafts, the files that they last sent, and their last run on their own input.
#pragma once

#include "harness/site/course/sql.hpp"

namespace gabarito::site::course {

struct Draft {
  /// Stands for one tab of a browser, through its reloads.
  std::string tab{};
  Time saved = 0;
  std::string language{};
  std::string text{};
  /// Grows with each change in that tab.
  int revision = 0;
};

inline constexpr int most_drafts = 10;

/// Takes the place of that tab's draft alone, unless that is a later revision. Past `most_drafts`, a copy of
/// a newer one goes, or else the oldest.
void save_draft(Connection& db, Id person, Id assignment, const Draft& draft);
/// Newest first.
std::vector<Draft> drafts_of(Connection& db, Id person, Id assignment);
/// That of their newest draft in any assignment; empty if there is none.
std::string usual_language(Connection& db, Id person);

struct SentFiles {
  Id id = 0;
  Time sent = 0;
  /// As a person reads them.
  std::string names{};
  /// They were used since the editor last was.
  bool in_use = false;
};

/// Take the place of the last ones, under a new id, and are then in use. `files` are in their stored form.
void keep_sent_files(Connection& db, Id person, Id assignment, const SentFiles& sent,
                     const std::string& files);
std::optional<SentFiles> last_sent_files(Connection& db, Id person, Id assignment);
std::optional<std::string> content_of(Connection& db, const SentFiles& sent);
void use_sent_files(Connection& db, Id person, Id assignment, bool in_use);

struct OwnRun {
  Id id = 0;
  Id assignment = 0;
  std::string input{};
  /// Those of the files that were run, or empty for the editor's text; nothing if that is not known.
  std::optional<std::string> names{};
  /// What task::run_once wrote; nothing until it has run.
  std::optional<std::string> outcome{};
};

/// Takes the place of their last one, under a new id. `files` are in their stored form.
Id add_run(Connection& db, Id person, const OwnRun& run, const std::string& files);
std::optional<OwnRun> last_run(Connection& db, Id person, Id assignment);
std::optional<OwnRun> find_run(Connection& db, Id id);
std::string files_of_run(Connection& db, Id id);
void keep_outcome(Connection& db, Id run, const std::string& outcome);

}  // namespace gabarito::site::course
