#include "harness/gradebook/warnings.hpp"

#include "harness/text/strings.hpp"

namespace gabarito::gradebook {

std::string some_of(std::vector<std::string> names) {
  constexpr std::size_t most = 10;
  if (names.size() > most) {
    names.resize(most);
    names.emplace_back("…");
  }
  return text::join(names, "; ");
}

void warn_of(const std::string& key, const std::vector<std::string>& names, std::vector<Message>& warnings) {
  if (names.empty()) return;
  warnings.push_back({key,
                      {{"total", std::to_string(names.size())},
                       {"names", some_of(names)},
                       {"all_names", text::join(names, "; ")}}});
}

}  // namespace gabarito::gradebook
