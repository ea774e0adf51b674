// A package's validators are often laxer than its statement: they need only pass its own data. Its accepted
// submissions know better, since on a date such as 30 FEB they crash or part ways.
#pragma once

#include <functional>

#include "harness/authored/draft/draft.hpp"
#include "properties/description/description.hpp"

namespace gabarito::authored::kattis {

/// What the accepted submissions make of an input; `stop` once no more can be asked.
enum class Accord : std::uint8_t { agree, disagree, not_legal, stop };

struct Narrowing {
  /// Conditions that keep out the inputs on which they disagree, and none on which they agree.
  Draft conditions{};
  /// The shortest such input that no condition keeps out.
  std::optional<std::string> unexplained{};
};

/// `legal` are inputs that must stay, such as the package's data.
Narrowing narrow(const description::Description& described, const std::vector<std::string>& legal,
                 const std::function<Accord(const std::string&)>& ask);

}  // namespace gabarito::authored::kattis
