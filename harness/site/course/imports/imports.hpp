// A class list, or a class's download or worksheet, which is kept until the teacher has seen what it will do.
#pragma once

#include "harness/gradebook/identity.hpp"
#include "harness/gradebook/worksheet.hpp"
#include "harness/site/course/sql.hpp"

namespace gabarito::site::course {

/// One folder of a download.
struct ImportedWork {
  /// A student's or a team's.
  std::string author;
  std::string participant{};
  /// Empty if it is not from Moodle.
  std::string moodle_folder{};
  /// Empty if it could not be read.
  std::string hash{};
  bool is_late = false;
  /// A team's, as the teacher typed them.
  std::string members{};
};

struct Import {
  /// Stored by number. A merged one was applied, and somebody in it has since been merged with another.
  enum class State : std::uint8_t { arriving, kept, applied, merged, undone };

  struct Content {
    std::vector<gradebook::Identity> listed{};
    std::vector<ImportedWork> works{};
    /// The file's bytes.
    std::string worksheet{};
    /// As the teacher or the download said.
    gradebook::Authors authors = gradebook::Authors::unknown;
    /// The lines or files that are nobody's.
    std::vector<std::string> left_out{};
    /// Of the works that could not be read, with the argument `author`.
    std::vector<Message> troubles{};
    std::vector<Message> warnings{};
  };

  Id id = 0;
  /// Nothing for a list.
  std::optional<Id> assignment{};
  Time made = 0;
  /// The names of its files.
  std::string title{};
  State state = State::arriving;
  /// Only while it is kept.
  Content content{};
};

/// Gives it an id, under which its sources can be stored. It also drops those that nobody applied in a week.
void begin_import(Connection& db, Import& import);
/// `files` is in the stored form of an attempt's.
void keep_source(Connection& db, Id import, std::size_t work, const std::string& files);
std::string source_in(Connection& db, Id import, std::size_t work);
/// Stores its title and content, unless it has been applied.
void keep_import(Connection& db, const Import& import);
/// Does nothing to one that has been applied.
void discard_import(Connection& db, Id import);
/// Marks it as applied, and drops its content. `by_team` is for a download.
void close_import(Connection& db, Id import, std::optional<bool> by_team);

std::optional<Import> find_import(Connection& db, Id id);
/// Those of an assignment, or the lists, that are kept or have changed something. Newest first, and without
/// their content.
std::vector<Import> imports_into(Connection& db, std::optional<Id> assignment);
/// Whose the last download that is in force was.
gradebook::Authors authors_so_far(Connection& db, Id assignment);

}  // namespace gabarito::site::course
