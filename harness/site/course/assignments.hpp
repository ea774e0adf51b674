#pragma once

#include <map>

#include "harness/exercise/settings.hpp"
#include "harness/site/course/standing.hpp"

namespace gabarito::site::course {

/// What a student is shown: the score alone, or a level of `--reveal`.
enum class Feedback : std::uint8_t { score, case_alone, line, edit };

std::string_view name_of(Feedback level);

struct Assignment {
  Id id = 0;
  /// Empty for the exercise's own name.
  std::string title{};
  /// A built-in exercise's id, or "exercises/NAME".
  std::string exercise{};
  /// Markdown.
  std::string notes{};
  /// Keys of a course file, as TOML.
  std::string settings{};
  /// The only one that is taken; empty for any.
  std::string language{};
  std::int64_t seed = 0;
  bool visible = true;
  Feedback feedback = Feedback::line;
  std::string zone = "UTC";
  Terms terms{};
  Id synopsis = 0;

  /// Nothing where a student sees the score alone.
  std::optional<Reveal> reveal() const;
  bool is_shown_at(Time now) const { return visible && phase_at(terms, now) != Phase::before; }
};

std::optional<Assignment> find_assignment(Connection& db, Id id);
/// In the order in which they were set.
std::vector<Assignment> all_assignments(Connection& db);

/// What a child process makes of an assignment's exercise and settings, as JSON: see task/describe.hpp.
struct Description {
  std::string synopsis;
  std::string handout;
};

/// Adds it if it has no id. Returns its id.
Id save_assignment(Connection& db, const Assignment& assignment, const Description& description);
void save_description(Connection& db, Id assignment, const Description& description);
/// For a new course, whose assignments have no dates yet.
void set_zone_of_all(Connection& db, const std::string& zone);
/// Throws Error if a student has worked on it.
void delete_assignment(Connection& db, Id assignment);
std::string handout_of(Connection& db, Id assignment);

/// Returns its id, which is the same for the same synopsis.
Id keep_synopsis(Connection& db, const std::string& synopsis);
std::string synopsis_of(Connection& db, Id synopsis);
/// Whether the two stand for the same exercise, settings and version.
bool have_same_basis(Connection& db, Id synopsis, Id other);

Extension extension_of(Connection& db, Id assignment, Id person);
void set_extension(Connection& db, Id assignment, Id person, const Extension& extension);

Standing standing_of(Connection& db, const Assignment& assignment, Id person);
/// By person, for all who have an attempt, an extension or a decision.
std::map<Id, Standing> standings_in(Connection& db, const Assignment& assignment);
/// The same for some people alone.
std::map<Id, Standing> standings_of(Connection& db, const Assignment& assignment,
                                    const std::vector<Id>& people);

/// What can be told of a class without reading all its attempts.
struct Turnout {
  std::size_t handed_in = 0;
  std::size_t to_look_at = 0;
};
Turnout turnout_of(Connection& db, const Assignment& assignment);

}  // namespace gabarito::site::course
