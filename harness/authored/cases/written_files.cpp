#include "harness/authored/cases/written_files.hpp"

#include <algorithm>

#include "harness/execute/streams.hpp"
#include "harness/text/diff.hpp"
#include "harness/text/strings.hpp"
#include "properties/description/description.hpp"

namespace gabarito::authored {
namespace {

std::vector<process::File> files_in(std::string_view answer) {
  if (answer.find(description::file_mark) == std::string_view::npos) return {};
  std::string rest(answer);
  return execute::take_files(rest);
}

}  // namespace

std::string with_files_of(const std::string& expected, std::string_view output) {
  std::string own(output);
  std::vector<process::File> files = execute::take_files(own);
  const std::vector<process::File> due = files.empty() ? files : files_in(expected);
  std::erase_if(files, [&](const process::File& file) {
    return std::ranges::count(due, file.path, &process::File::path) == 0;
  });
  execute::append_files(own, files);
  return own;
}

std::optional<Message> misplaced_file(const std::string& expected, std::string_view output) {
  const auto outline = [](const std::string& content) {
    return std::pair(text::trim(content).empty(),
                     std::ranges::count_if(text::tokens_of(content), text::is_number_token));
  };
  for (const process::File& due : files_in(expected)) {
    const std::vector<process::File> files = files_in(output);
    const auto own = std::ranges::find(files, due.path, &process::File::path);
    if (own == files.end()) return Message{"folder.file-not-written", {{"file", due.path}}};
    if (outline(own->content) != outline(due.content))
      return Message{"folder.file-differs", {{"file", due.path}}};
  }
  return std::nullopt;
}

}  // namespace gabarito::authored
