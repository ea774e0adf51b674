#include "harness/judge/quote.hpp"

#include <algorithm>

#include "harness/text/strings.hpp"

namespace gabarito::judge {
namespace {

constexpr int lines_around = 2;

}  // namespace

int first_quoted(int line) { return std::max(1, line - lines_around); }

std::vector<std::string> quoted_lines(const std::string& content, int line, int last) {
  constexpr std::size_t longest_line = 400;
  std::vector<std::string> lines = text::split(content, '\n');
  lines.resize(std::min(lines.size(), static_cast<std::size_t>(last)));
  lines.erase(lines.begin(),
              lines.begin() + std::min<std::ptrdiff_t>(first_quoted(line) - 1, std::ssize(lines)));
  for (std::string& one : lines) one = text::trim_end(one.substr(0, longest_line));
  return lines;
}

void reveal_lines(const toolchain::Project& project, Reveal reveal, Result& result) {
  withhold(result, reveal);
  for (std::vector<Failure>* failures : {&result.failures, &result.advice}) {
    for (Failure& failure : *failures) {
      if (failure.line == 0 || failure.verdict == Verdict::forbidden_construct) continue;
      Location& location = failure.location;
      const Message place{"place.at", {{"file", failure.file}, {"line", std::to_string(failure.line)}}};
      // The place is said once.
      if (location.evidence != LineEvidence::runtime) {
        std::erase(location.account, Message{"place.shows", place.arguments});
        location.account.insert(location.account.begin(), place);
      }
      location.first_line = first_quoted(failure.line);
      location.code =
          quoted_lines(project.file(failure.file).content, failure.line, failure.line + lines_around);
    }
  }
}

}  // namespace gabarito::judge
