#include "harness/cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "harness/process/descriptor.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::cli {
namespace {

constexpr std::string_view clear_line = "\r\x1b[K";
constexpr std::size_t bar_width = 12;
/// A line that is too long for the terminal is cut, since one that wraps could not be cleared.
constexpr std::string_view no_wrap = "\x1b[?7l";
constexpr std::string_view wrap = "\x1b[?7h";

bool is_terminal(int fd) {
  const char* kind = std::getenv("TERM");
  return isatty(fd) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::string clock_text(double seconds) {
  const auto whole = static_cast<long>(seconds);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string stage_text(const process::Stage& stage, bool has_bar, const Phrasebook& say) {
  std::string bar;
  for (std::size_t cell = 0; has_bar && stage.total() > 0 && cell < bar_width; ++cell)
    bar += cell * stage.total() < stage.done() * bar_width ? "█" : "░";
  std::vector<std::string> words{say("progress." + std::string(stage.name())), bar, stage.count()};
  std::erase(words, "");
  return text::join(words, " ");
}

/// The oldest stage, with the time that its pace so far leaves or else the time spent, and the newest.
std::string progress_line(const std::vector<const process::Stage*>& stages, const Phrasebook& say) {
  constexpr double long_wait = 2;
  if (stages.empty()) return "";
  const process::Stage& outer = *stages.front();
  std::string line = stage_text(outer, true, say);
  if (const auto done = static_cast<double>(outer.done()); outer.seconds() > long_wait) {
    const double left = static_cast<double>(outer.total()) - done;
    line += "  " + (done > 0 && left > 0
                        ? say("progress.left", {{"time", clock_text(outer.seconds() * left / done)}})
                        : clock_text(outer.seconds()));
  }
  return stages.size() == 1 ? line : line + " · " + stage_text(*stages.back(), false, say);
}

}  // namespace

void print(std::string_view text) {
  if (!process::write_all(STDOUT_FILENO, text))
    throw wrong_call({"error.cannot-write", {{"path", "stdout"}, {"reason", std::strerror(errno)}}});
}

void print_to_stderr(std::string_view text) { process::write_all(STDERR_FILENO, text); }

void warn(const std::string& sentence) {
  print_to_stderr(std::string(is_terminal(STDERR_FILENO) ? clear_line : "") + "gabarito: " + sentence + "\n");
}

bool wants_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return is_terminal(STDOUT_FILENO) && (refusal == nullptr || *refusal == '\0');
}

std::unique_ptr<process::Onlooker> show_progress(const Phrasebook& say) {
  if (!is_terminal(STDERR_FILENO)) return nullptr;
  return std::make_unique<process::Onlooker>(
      [say, shown = std::string()](const std::vector<const process::Stage*>& stages) mutable {
        const std::string line = progress_line(stages, say);
        if (line != std::exchange(shown, line))
          print_to_stderr(fmt::format("{}{}{}{}", clear_line, no_wrap, line, wrap));
      });
}

}  // namespace gabarito::cli
