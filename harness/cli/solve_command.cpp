#include <fcntl.h>

#include <cerrno>
#include <cstring>

#include "harness/authored/folder/fault.hpp"
#include "harness/authored/folder/programs.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/settings.hpp"
#include "harness/exercise/framing.hpp"
#include "harness/process/descriptor.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/report/page.hpp"
#include "harness/text/encoding.hpp"

namespace gabarito::cli {
namespace {

Error unreadable(const std::string& path) {
  return wrong_call({errno == ENOENT ? "error.no-such-file" : "error.cannot-read",
                     {{"path", path}, {"reason", std::strerror(errno)}}});
}

input::Source source_of(int fd, const std::string& name) {
  return [fd, name](std::span<char> room) {
    ssize_t size = 0;
    while ((size = read(fd, room.data(), room.size())) < 0) {
      if (errno != EINTR) throw unreadable(name);
    }
    return static_cast<std::size_t>(size);
  };
}

/// The problem as a message, with its place before it.
Message message_of(const input::Problem& problem, const std::string& name, const Phrasebook& say) {
  const input::Place& place = problem.place;
  const std::string where =
      say(place.record > 0 ? "input.at-record" : "input.at-line", {{"file", name},
                                                                   {"line", std::to_string(place.line)},
                                                                   {"column", std::to_string(place.column)},
                                                                   {"record", std::to_string(place.record)}});
  return {"input." + problem.cause,
          {{"where", where},
           {"found", problem.found},
           {"expected", problem.expected},
           {"subject", problem.subject}}};
}

/// For an exercise that has no reader of its own.
Solution ask_oracle(const Call& call, int fd, const std::string& name, const Readings& readings) {
  const Exercise& exercise = call.exercise;
  constexpr std::size_t most_bytes = std::size_t{64} << 20;
  const input::Source source = source_of(fd, name);
  std::string text;
  std::string chunk(std::size_t{1} << 16, '\0');
  // The sandbox has taken over Ctrl-C, which only a wait notices.
  for (std::size_t size = 0;
       text.size() <= most_bytes && process::wait_readable(fd) && (size = source(chunk)) > 0;)
    text.append(chunk, 0, size);
  if (exercise.calls && text.size() <= most_bytes) {
    if (const auto solved = call.programs->solve(exercise.calls->from_typed(text::to_utf8(text), name)))
      return {solved->output};
  }
  const CasePtr test =
      exercise.answered(text.size() > most_bytes ? nullptr : exercise.inputs->decode(text, readings));
  if (test) return {test->expected.text};
  if (call.programs != nullptr && call.programs->description()) {
    if (const auto read = call.programs->description()->read(text); !read)
      throw authored::spec_error(read.error(), name);
  }
  throw wrong_call({"error.illegal-input", {{"where", name}}});
}

ExitStatus solve_main(const Call& call) {
  const Exercise& exercise = call.exercise;
  const Settings settings = settings_of(call);
  const std::string path = call.options.get("file").value_or("-");
  const std::string name = path == "-" ? "stdin" : path;
  const process::Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw unreadable(name);

  report::Page page(call.say, wants_colour());
  Narrator narrator;
  if (call.options.has("explain")) {
    narrator = [&page](const Block& block) {
      page.block(0, block);
      print(page.take());
    };
  }
  const input::Parsed<Solution> solution =
      exercise.solve ? exercise.solve(source_of(file.get(), name), settings.readings, narrator)
                     : ask_oracle(call, file.get(), name, settings.readings);
  if (!solution) throw wrong_call(message_of(solution.error(), name, call.say));
  for (const input::Problem& warning : solution->warnings) {
    const Message message = message_of(warning, name, call.say);
    warn(message.arguments.at("where") + ": " + call.say("input.warning") + ": " + call.say(message));
  }
  page.gap();
  print(page.take() + solution->text);
  return ExitStatus::ok;
}

}  // namespace

Command solve_command() {
  return {
      "solve", solve_main, {"exercise", "file?"}, joined({{"explain", "sandbox=KIND"}, course_options()})};
}

}  // namespace gabarito::cli
