#pragma once

#include <string>
#include <vector>

#include "harness/exercise/catalogue.hpp"
#include "harness/pipeline/inspect.hpp"

namespace gabarito::pipeline {

/// An input as a program is handed it.
struct Feed {
  std::string stdin_text{};
  std::vector<std::string> arguments{};
  std::vector<process::File> files{};
  /// The digits that replace each literal of the source; empty to leave it as it is.
  std::string digits{};
};

/// `fixed_names` are the files that the program may open by itself.
Feed make_feed(std::string input, Channel channel, const Catalogue& catalogue,
               const std::vector<std::string>& fixed_names);

/// The project with the digits in place of its literals.
toolchain::Project with_digits(toolchain::Project project, const std::vector<Literal>& literals,
                               const std::string& digits);

}  // namespace gabarito::pipeline
