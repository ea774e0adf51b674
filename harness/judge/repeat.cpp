#include "harness/judge/repeat.hpp"

#include <csignal>
#include <set>

#include "harness/execute/streams.hpp"
#include "harness/exercise/framing.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::judge {
namespace {

using process::shell_line;

class CommandWriter {
 public:
  CommandWriter(Result& result, Subject& subject, const UserFolders& folders)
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
                          !subject_.project().takes_parts && !folders_.source.empty() &&
                          !subject_.project().main.empty();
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

  /// Whether a shell's usual stack would make the program fail in another way. A runtime that counts on more
  /// stack than it has dies of a signal, without its usual message.
  bool needs_larger_stack(const Failure& failure) const {
    // To ask would take the whole time of a bulky input again.
    const bool is_slow =
        failure.verdict == Verdict::time_limit && failure.example->input.size() > least_bulky_input;
    if (subject_.is_rebuilt() || is_slow) return false;
    try {
      const sandbox::Run run = subject_.run_text(
          failure.example->input,
          {.sanitized = failure.sanitized, .cold = true, .hurried = true, .usual_stack = true});
      const bool is_dead = run.ending == sandbox::Ending::signalled && run.code == SIGSEGV;
      if (is_dead && !subject_.project().language.crash.empty()) return true;
      if (!is_dead && !run.filled_stack) return false;
      const sandbox::Run roomy =
          subject_.run_text(failure.example->input, {.sanitized = failure.sanitized, .cold = true});
      return !roomy.filled_stack && (run.filled_stack || roomy.ending != run.ending);
    } catch (const toolchain::Unclear&) {
      return false;
    }
  }

  std::vector<std::string> commands(const Failure& failure, const toolchain::Project& project,
                                    const toolchain::Places& places, const std::string& ending) const {
    toolchain::BuildOptions options = subject_.program().build(failure.sanitized).options();
    options.starter = false;
    std::vector<std::string> lines;
    for (const process::Command& command : toolchain::build_commands(project, places, options))
      lines.push_back(shell_line(command));
    process::Command run = toolchain::run_command(project, places, subject_.settings().memory_mib, false);
    const toolchain::Words environment = toolchain::environment_of(project, places);
    const auto of_habits =
        environment.begin() + static_cast<std::ptrdiff_t>(project.language.environment.size());
    if (of_habits != environment.end())
      run.insert(run.insert(run.begin(), of_habits, environment.end()), "env");
    if (needs_larger_stack(failure)) {
      const std::int64_t kib = subject_.program().limits(0, {}).stack_bytes / 1024;
      lines.push_back("ulimit -s " + std::to_string(kib));
    }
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
    failure.commands = commands(failure, subject_.project(), {folders_.source, folders_.failures}, ending);
  }

  void write_for_a_copy(Failure& failure, const std::string& name, const std::string& input_file) {
    const Calls* calls = subject_.exercise().calls.get();
    const execute::Feed feed =
        calls != nullptr ? execute::Feed()
                         : execute::unpacked(subject_.feed(failure.example->input), subject_.project());
    const toolchain::Project project = calls != nullptr
                                           ? calls->test_program(subject_.project(), {failure.example->input})
                                           : execute::with_sources(subject_.project(), feed.sources);
    for (const auto& files : {project.files, project.support, feed.files}) {
      for (const process::File& file : files) save({name + "/" + file.path, file.content, file.executable});
    }
    std::string ending = feed.arguments.empty() ? "" : " " + shell_line(feed.arguments);
    if (calls == nullptr && feed.stdin_text == failure.example->input) {
      ending += " < ../" + input_file;
    } else if (!feed.stdin_text.empty()) {
      save({name + "/stdin.txt", feed.stdin_text});
      ending += " < stdin.txt";
    }
    const std::string folder = folders_.failures + "/" + name;
    failure.commands = {"(cd " + shell_line({folder.starts_with('-') ? "./" + folder : folder}) + " && " +
                        text::join(commands(failure, project, {}, ending), " && ") + ")"};
  }

  Result& result_;
  Subject& subject_;
  const UserFolders& folders_;
  std::set<std::string> names_;
};

}  // namespace

void add_commands(Result& result, Subject& subject, const UserFolders& folders) {
  CommandWriter writer(result, subject, folders);
  for (Failure& failure : result.failures) writer.add(failure, "");
  for (Failure& failure : result.advice) writer.add(failure, "advice-");
}

}  // namespace gabarito::judge
