// The groups to which a line of the overrides can give a score. A group's code stands for its members and for
// their work as the report showed it, so a line never reaches work that came later.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/data/phrasebook.hpp"
#include "harness/gradebook/groups.hpp"
#include "harness/gradebook/overrides.hpp"

namespace gabarito::publish {

struct Offer {
  /// An index into the groups; nothing for those who are one edit away.
  std::optional<std::size_t> group{};
  /// It leaves out the group's members who have another fault.
  bool is_narrowed = false;
  /// Indices of students.
  std::vector<std::size_t> members{};
  /// What they share, in no language.
  std::string kind{};
  std::string code{};
};

class Offers {
 public:
  /// Those of this run, beside the ones that earlier runs left in the folder.
  Offers(const std::vector<gradebook::Group>& groups, const std::vector<gradebook::Student>& students,
         std::string out_folder);

  /// Null if this run has no such offer.
  const Offer* find(std::optional<std::size_t> group, bool is_narrowed = false) const;

  /// Gives each student without a grade of their own the grant that raises them most. Warns of those whom a
  /// line would raise, had the teacher seen their work.
  void apply(const gradebook::Overrides& overrides, std::vector<gradebook::Student>& students,
             const Phrasebook& say, std::vector<Message>& warnings) const;

  /// Call it before the report that shows the codes is written.
  void save() const;

 private:
  struct Shown {
    std::string kind{};
    /// Source hashes, by the students' lasting names.
    std::map<std::string, std::string> work{};

    bool holds(const gradebook::Student& student) const;
  };

  void add(Offer offer, const std::vector<gradebook::Student>& students);
  /// The offer of this run that an earlier one has become, or null.
  const Offer* successor_of(const Shown& shown, const std::vector<gradebook::Student>& students) const;
  std::string path() const { return folder_ + "/.gabarito-store/groups.json"; }

  std::string folder_;
  std::vector<Offer> offers_;
  /// By code.
  std::map<std::string, Shown> shown_;
};

/// As a line of the overrides names it.
std::string name_of(const Offer& offer, const Phrasebook& say);

}  // namespace gabarito::publish
