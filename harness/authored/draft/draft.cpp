#include "harness/authored/draft/draft.hpp"

#include <algorithm>

#include "harness/authored/folder/folder.hpp"
#include "harness/report/page.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {

std::string spec_text(const Draft& draft, const Message& heading, const Phrasebook& say) {
  report::Page page(say, false);
  page.paragraph(2, say(heading));
  std::string written;
  for (const std::string& line : text::split(page.take(), '\n')) written += "#" + line.substr(1) + "\n";
  if (!draft.empty()) written += "\n";
  for (const DraftLine& line : draft) {
    const std::string indent(2 * static_cast<std::size_t>(line.depth), ' ');
    for (const Message& guess : line.guesses)
      written += indent + "# " + say("draft.guess") + " " + say(guess) + "\n";
    written += indent + line.text + "\n";
  }
  return written;
}

bool is_guess(std::string_view line) {
  static const std::array marks{"# " + Phrasebook("en")("draft.guess"),
                                "# " + Phrasebook("pt")("draft.guess")};
  return std::ranges::any_of(marks,
                             [&](const std::string& mark) { return text::trim(line).starts_with(mark); });
}

bool has_guesses(const std::vector<process::File>& files) {
  return std::ranges::any_of(files, [](const process::File& file) {
    return is_spec(file.path) && std::ranges::any_of(text::split(file.content, '\n'), is_guess);
  });
}

std::string confirmed(std::string_view spec) {
  std::string kept;
  for (const std::string& line : text::split(spec, '\n')) kept += is_guess(line) ? "" : line + "\n";
  return kept;
}

void append_block(Draft& draft, const Draft& block) {
  for (const DraftLine& line : block) draft.push_back({line.text, line.guesses, line.depth + 1});
}

std::string quoted_text(std::string_view text) {
  return '"' + text::replace_all(text::replace_all(std::string(text), "\\", "\\\\"), "\"", "\\\"") + '"';
}

std::string quoted_list(const std::vector<std::string>& texts) {
  std::string written;
  for (const std::string& one : texts)
    written.append(written.empty() ? "" : ", ").append(quoted_text(text::printable(one)));
  return "[" + written + "]";
}

}  // namespace gabarito::authored
