#include "harness/data/embedded.hpp"

#include <stdexcept>
#include <string>

namespace gabarito::inline data {

std::string_view embedded(std::string_view path) {
  for (const Embedded& file : embedded_files()) {
    if (file.path == path) return file.content;
  }
  throw std::out_of_range("no built-in file " + std::string(path));
}

}  // namespace gabarito::inline data
