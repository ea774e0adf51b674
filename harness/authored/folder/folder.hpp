// A teacher's folder, read into memory: see docs/teacher/exercise-folder.md. Nothing here runs a program.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/compare/terms.hpp"
#include "harness/exercise/catalogue.hpp"
#include "harness/source/submission.hpp"

namespace gabarito::authored {

/// The newest `version` of `exercise.toml` that this program understands.
inline constexpr int folder_version = 1;

/// A text by language, "en" or "pt". A text in no stated language stands under both. Empty if there is none.
using Wording = std::map<std::string, std::string>;

/// One of the folder's programs: a file, or a folder of files.
struct Script {
  /// Within the folder, such as "wrong/no-zero.c".
  std::string path;
  /// Its name without the extension.
  std::string id;
  source::Submission source;
  /// Its first comment. Lines that start with "en:" and "pt:" give it in each language.
  Wording sentence{};
};

struct ExampleFile {
  /// Within the folder, such as "examples/1.in".
  std::string path;
  std::string input;
  std::optional<std::string> output{};
  /// What the checker gets on this input in place of the solution's answer, and of the folder's arguments.
  std::optional<std::string> key{};
  std::optional<std::vector<std::string>> checker_arguments{};
};

struct OwnRule {
  std::string id;
  Wording text;
  int points = 0;
  /// One of these is empty: its condition, or the name of the derived rule whose tests it has.
  std::string when;
  std::string tests{};
  bool partial = false;
  /// The file and line of that.
  std::string where{};
};

/// Whether a folder's own tests are what its inputs are made of.
enum class FromTests : std::uint8_t { no, varied, unchanged };

struct Folder {
  /// As the user named it.
  std::string path;
  /// Its name, with a dash for each character that is not a letter or a digit.
  std::string id{};
  /// Of all the files below.
  std::string digest{};

  Wording title{};
  /// From `statement.md`, `statement.en.md` and `statement.pt.md`.
  Wording statement{};
  /// The text of `calls.spec` or of `input.spec`, unless it has only comments: then the exercise
  /// `has_no_input`.
  std::optional<std::string> spec{};
  bool has_no_input = false;
  bool has_calls = false;
  /// The text of `exercise.toml`, for the course file's keys in it.
  std::string settings{};
  /// The course file's `[languages]` table, as TOML. It is the caller's to set: a folder may not have one.
  std::string own_languages{};
  /// Its `time_limit` and `memory_limit`, or 0. The folder's own programs get several times as much.
  double time_limit = 0;
  double memory_limit = 0;
  compare::Terms terms{};
  /// The built-in exercise whose inputs it takes, or empty.
  std::string inputs{};
  FromTests from_tests = FromTests::no;
  /// An input on which the solution and `right/` do not all agree is no case, and no fault of the exercise.
  bool skips_disputed = false;
  /// What it takes to answer an ordinary input, if the folder says.
  double answer_seconds = 0;
  std::vector<std::string> checker_arguments{};
  std::vector<std::string> validator_arguments{};
  std::vector<std::string> forbid{};
  bool requires_recursion = false;
  std::optional<Leaks> leaks{};
  std::vector<OwnRule> rules{};

  Script solution{};
  std::optional<Script> checker{};
  std::optional<Script> generator{};
  std::optional<Script> validator{};
  /// Each in the order of their names.
  std::vector<ExampleFile> examples{};
  /// Tests that are always run too, but are not shown, and need not fit the description.
  std::vector<ExampleFile> fixed{};
  std::vector<Script> right{};
  std::vector<Script> wrong{};
  std::vector<Script> invariants{};
  /// What `given/` and `start/` hold.
  std::vector<process::File> given{};
  std::vector<process::File> start{};

  /// The examples, and then the fixed tests.
  std::vector<const ExampleFile*> tests() const;
  std::string spec_name() const { return has_calls ? "calls.spec" : "input.spec"; }
  /// A file of the folder, as the user would name it.
  std::string path_of(const std::string& inner) const { return path + "/" + inner; }
};

inline bool is_spec(std::string_view path) { return path == "input.spec" || path == "calls.spec"; }

/// The keys of `exercise.toml` that a course file does not have.
const std::vector<std::string>& own_keys();

/// A solution of one file gets the name of the skeleton, of a given header, or of the folder.
source::Submission solution_as_handed_in(const Folder& folder);

/// Throws Error, which names the file and the cause.
Folder read_folder(const std::string& path);

}  // namespace gabarito::authored
