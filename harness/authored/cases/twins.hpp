// A twin is the solution, built or run with one thing changed on which no right answer depends.
// `data/twins.toml` lists them.
#pragma once

#include "harness/authored/folder/programs.hpp"

namespace gabarito::authored {

/// Threads may share it. A twin is built when it is first run.
class Twins {
 public:
  explicit Twins(const FolderPrograms& programs);

  struct Output {
    /// What the twin changes, such as "unset".
    std::string cause;
    /// Nothing if it broke down.
    std::optional<std::string> text;
  };

  /// The outputs that are not `answer`: of `all` twins, or else of one for each cause, which the input picks.
  std::vector<Output> outputs(const std::string& input, const std::string& answer, bool all) const;

  /// What the solution prints when it works in `double`, if it uses `float`.
  std::optional<std::string> in_double(const std::string& input) const;

 private:
  std::unique_ptr<Tool> in_double_;
  std::vector<std::pair<std::string, std::vector<std::unique_ptr<Tool>>>> by_cause_;
};

}  // namespace gabarito::authored
