#pragma once

#include <string_view>
#include <vector>

namespace gabarito::inline data {

struct Embedded {
  /// Below `harness/`, such as "data/languages.toml"; what the build made is under "built/".
  std::string_view path;
  std::string_view content;
};

/// The files that are part of the program, so that it works wherever it is put.
const std::vector<Embedded>& embedded_files();

/// Throws std::out_of_range if there is no such file.
std::string_view embedded(std::string_view path);

}  // namespace gabarito::inline data
