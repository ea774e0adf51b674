// Who is who: by their numbers, and then by name. Where there is doubt it is nobody, since work must never go
// to a namesake by guess.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gabarito::gradebook {

/// Something that a person goes by, besides the name under which they are listed.
struct Tag {
  /// Stored by number, and in the order in which they best tell namesakes apart.
  enum class Kind : std::uint8_t { enrolment, email, username, other_name };

  Kind kind = Kind::enrolment;
  std::string value;
  bool operator==(const Tag&) const = default;
};

struct Identity {
  std::string name;
  /// Moodle's number for them, which holds within one assignment.
  std::string participant{};
  std::vector<Tag> tags{};

  /// Whether it has that tag or name, however it is written.
  bool has(const Tag& tag) const;
  /// Passes over one that is empty, or that it has. Returns whether it was added.
  bool add(const Tag& tag);
};

struct Match {
  enum class Basis : std::uint8_t {
    nobody,
    number,
    name,
    // The rest are doubts.
    /// Several people or several claims bear the name.
    namesakes,
    /// The name fits, but a number does not.
    other_number,
    /// A number fits, but the name or another number does not.
    conflict,
    /// One name is part of the other.
    similar_name,
  };

  Basis basis = Basis::nobody;
  /// Indices into the people: the one, or in doubt all who may be.
  std::vector<std::size_t> candidates{};

  bool is_in_doubt() const { return basis > Basis::name; }
  std::optional<std::size_t> person() const;
};

/// One for each claim, and nobody for two of them. A participant number counts only beside a name that fits,
/// since a team's is drawn from another series, unless the caller `trusts_participants`.
std::vector<Match> identify(const std::vector<Identity>& claims, const std::vector<Identity>& people,
                            bool trusts_participants = false);

/// Under blind marking, everybody is called "Participant".
bool is_blind_name(const std::string& name);

}  // namespace gabarito::gradebook
