#include "harness/pipeline/repeat.hpp"

#include <set>

#include "harness/text/strings.hpp"

namespace gabarito::pipeline {
namespace {

using process::shell_line;

class CommandWriter {
 public:
  CommandWriter(Result& result, const Subject& subject, const UserFolders& folders)
      : result_(result), subject_(subject), folders_(folders) {}

  void add(Failure& failure, const std::string& prefix) {
    if (!failure.example) return;
    const std::string base =
        prefix + (failure.rule.empty() ? std::string(name_of(failure.verdict)) : failure.rule);
    std::string name = base;
    for (int number = 2; !names_.insert(name).second; ++number) name = base + "-" + std::to_string(number);
    const std::string file = name + subject_.catalogue().extension;
    failure.saved_input = folders_.failures + "/" + file;
    save({file, failure.example->input});
    const Channel channel = subject_.way.channel;
    const bool by_path =
        channel == Channel::stdin_stream || channel == Channel::argv || channel == Channel::arguments;
    // A fixed name would overwrite the student's own file, and changed source must not be taken for theirs.
    const bool in_place = by_path && subject_.dialogue.empty() && !subject_.project().rewritten &&
                          !folders_.source.empty() && !subject_.project().main.empty();
    if (in_place) {
      write_in_place(failure);
    } else {
      write_for_a_copy(failure, name, file);
    }
  }

 private:
  void save(process::File file) {
    std::erase_if(result_.saved, [&](const process::File& saved) { return saved.path == file.path; });
    result_.saved.push_back(std::move(file));
  }

  std::vector<std::string> commands(const Failure& failure, const toolchain::Places& places,
                                    const std::string& ending) const {
    toolchain::BuildOptions options = subject_.program().build(failure.sanitized).options();
    options.starter = false;
    const toolchain::Project& project = subject_.project();
    std::vector<std::string> lines;
    for (const process::Command& command : toolchain::build_commands(project, places, options))
      lines.push_back(shell_line(command));
    process::Command run = toolchain::run_command(project, places, subject_.settings().memory_mib, false);
    const toolchain::Words environment = toolchain::environment_of(project, places);
    const auto of_habits =
        environment.begin() + static_cast<std::ptrdiff_t>(project.language.environment.size());
    if (of_habits != environment.end())
      run.insert(run.insert(run.begin(), of_habits, environment.end()), "env");
    // A shell command is its own line, less the arguments that it passes on.
    lines.push_back((project.main.empty() ? text::replace_all(run.at(2), " \"$@\"", "") : shell_line(run)) +
                    ending);
    return lines;
  }

  void write_in_place(Failure& failure) {
    for (const process::File& file : subject_.project().support) save(file);
    const std::string input = shell_line({failure.saved_input});
    const Channel channel = subject_.way.channel;
    const std::string ending = channel == Channel::argv        ? " " + input
                               : channel == Channel::arguments ? " $(cat " + input + ")"
                                                               : " < " + input;
    failure.commands = commands(failure, {folders_.source, folders_.failures}, ending);
  }

  void write_for_a_copy(Failure& failure, const std::string& name, const std::string& input_file) {
    const execute::Feed feed = subject_.feed(failure.example->input);
    const toolchain::Project project = execute::with_sources(subject_.project(), feed.sources);
    for (const auto& files : {project.files, project.support, feed.files}) {
      for (const process::File& file : files) save({name + "/" + file.path, file.content, file.executable});
    }
    std::string ending = feed.arguments.empty() ? "" : " " + shell_line(feed.arguments);
    if (feed.stdin_text == failure.example->input) {
      ending += " < ../" + input_file;
    } else if (!feed.stdin_text.empty()) {
      save({name + "/stdin.txt", feed.stdin_text});
      ending += " < stdin.txt";
    }
    const std::string folder = folders_.failures + "/" + name;
    failure.commands = {"(cd " + shell_line({folder.starts_with('-') ? "./" + folder : folder}) + " && " +
                        text::join(commands(failure, {}, ending), " && ") + ")"};
  }

  Result& result_;
  const Subject& subject_;
  const UserFolders& folders_;
  std::set<std::string> names_;
};

}  // namespace

void add_commands(Result& result, const Subject& subject, const UserFolders& folders) {
  CommandWriter writer(result, subject, folders);
  for (Failure& failure : result.failures) writer.add(failure, "");
  for (Failure& failure : result.advice) writer.add(failure, "advice-");
}

}  // namespace gabarito::pipeline
