#include "harness/text/pattern.hpp"

#include <re2/re2.h>

#include <stdexcept>

namespace gabarito::text {

Pattern::Pattern(const std::string& expression) {
  if (expression.empty()) return;
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  compiled_ = std::make_shared<const RE2>(expression, options);
  if (!compiled_->ok()) throw std::invalid_argument(compiled_->error());
}

bool Pattern::is_in(std::string_view text) const {
  return compiled_ && RE2::PartialMatch({text.data(), text.size()}, *compiled_);
}

std::vector<Match> Pattern::find_all(std::string_view text) const {
  std::vector<Match> matches;
  if (!compiled_ || text.empty()) return matches;
  std::vector<re2::StringPiece> groups(static_cast<std::size_t>(compiled_->NumberOfCapturingGroups()) + 1);
  for (std::size_t start = 0;
       start <= text.size() &&
       compiled_->Match({text.data(), text.size()}, start, text.size(), RE2::UNANCHORED, groups.data(),
                        static_cast<int>(groups.size()));) {
    Match& match = matches.emplace_back(Match{static_cast<std::size_t>(groups[0].data() - text.data()), {}});
    for (std::size_t index = 1; index < groups.size(); ++index)
      match.groups.emplace_back(groups[index].begin(), groups[index].end());
    start = match.offset + std::max<std::size_t>(groups[0].size(), 1);
  }
  return matches;
}

std::size_t Pattern::group(const std::string& name, std::size_t otherwise) const {
  if (!compiled_) return otherwise;
  const auto found = compiled_->NamedCapturingGroups().find(name);
  return found == compiled_->NamedCapturingGroups().end() ? otherwise
                                                          : static_cast<std::size_t>(found->second - 1);
}

std::string Pattern::replace_all(std::string text, const std::string& rewrite) const {
  if (compiled_) RE2::GlobalReplace(&text, *compiled_, rewrite);
  return text;
}

}  // namespace gabarito::text
