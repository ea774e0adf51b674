#include "harness/pipeline/feed.hpp"

#include <algorithm>
#include <sstream>

#include "harness/text/ascii.hpp"

namespace gabarito::pipeline {

Feed make_feed(std::string input, Channel channel, const Catalogue& catalogue,
               const std::vector<std::string>& fixed_names) {
  Feed feed;
  const auto offer = [&](const std::string& name) {
    if (std::ranges::find(feed.files, name, &process::File::path) == feed.files.end())
      feed.files.push_back({name, input});
  };
  // A name of our own, so that a program with the usual name fixed in it is not taken to have read ours.
  const std::string given = "caso" + process::extension(catalogue.file_name);
  if (channel == Channel::file || channel == Channel::all) std::ranges::for_each(fixed_names, offer);
  if (channel == Channel::argv || channel == Channel::all) feed.arguments = {given};
  if (channel == Channel::asked) feed.stdin_text = given + "\n";
  if (channel == Channel::asked_stem) feed.stdin_text = process::stem(given) + "\n";
  if (!feed.arguments.empty() || !feed.stdin_text.empty()) offer(given);
  if (channel == Channel::arguments) {
    std::istringstream words(input);
    for (std::string word; words >> word;) feed.arguments.push_back(word);
  }
  if (channel == Channel::source)
    std::ranges::copy_if(input, std::back_inserter(feed.digits), text::is_digit);
  if (channel == Channel::stdin_stream || channel == Channel::all) feed.stdin_text = std::move(input);
  return feed;
}

toolchain::Project with_digits(toolchain::Project project, const std::vector<Literal>& literals,
                               const std::string& digits) {
  for (const Literal& literal : literals) {
    std::string& content = std::ranges::find(project.files, literal.file, &process::File::path)->content;
    for (std::size_t index = 0; index < digits.size(); ++index)
      content.at(literal.digits.at(index)) = digits[index];
  }
  project.rewritten = true;
  return project;
}

}  // namespace gabarito::pipeline
