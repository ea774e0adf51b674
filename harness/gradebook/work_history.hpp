// Remembers which work the teacher had before them when they made each decision.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/data/message.hpp"
#include "harness/gradebook/student.hpp"

namespace gabarito::gradebook {

class WorkHistory {
 public:
  /// What earlier runs left in the folder.
  WorkHistory(std::string out_folder, std::vector<Message>& warnings);

  /// Tells each decision which work it was made on, and warns if that has changed. A decision that is new
  /// or edited was made on the work of the last run, since those are the results that the teacher saw.
  void review(std::vector<Student>& students, std::vector<Message>& warnings);

  /// Call it once the results are written.
  void save() const;

 private:
  struct Past {
    /// The source hash in the last run.
    std::string seen{};
    std::optional<Decision> decision{};
    std::string decided_on{};
  };

  std::string path() const { return folder_ + "/.gabarito-store/decisions.json"; }

  std::string folder_;
  /// By Moodle's number, or else by name. It keeps those who are missing from a download, who may be back in
  /// the next.
  std::map<std::string, Past> past_;
};

}  // namespace gabarito::gradebook
