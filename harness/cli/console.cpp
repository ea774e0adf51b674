#include "harness/cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "harness/process/descriptor.hpp"

namespace gabarito::cli {
namespace {

constexpr std::string_view clear_line = "\r\x1b[K";
constexpr std::size_t bar_width = 24;
constexpr std::chrono::milliseconds between_frames{80};

bool is_terminal(int fd) {
  const char* kind = std::getenv("TERM");
  return isatty(fd) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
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

ProgressBar::ProgressBar(const Phrasebook& say, std::string label)
    : say_(say), label_(std::move(label)), shown_(is_terminal(STDERR_FILENO)) {
  if (shown_) print_to_stderr(label_ + "…");
}

ProgressBar::~ProgressBar() {
  if (shown_) print_to_stderr(clear_line);
}

void ProgressBar::operator()(std::size_t done, std::size_t total) {
  if (!shown_ || total == 0) return;
  const std::scoped_lock lock(mutex_);
  const Clock::time_point now = Clock::now();
  if (start_ == Clock::time_point()) {
    start_ = now;
    done_at_start_ = done;
  }
  if (now - drawn_ < between_frames && done < total) return;
  drawn_ = now;
  std::string bar;
  for (std::size_t cell = 0; cell < bar_width; ++cell) bar += cell * total < done * bar_width ? "█" : "░";
  std::string line = fmt::format("{}{} {} {}/{}", clear_line, label_, bar, done, total);
  const double passed = std::chrono::duration<double>(now - start_).count();
  if (passed > 2 && done > done_at_start_ && done < total) {
    const auto left = static_cast<long>(passed * static_cast<double>(total - done) /
                                        static_cast<double>(done - done_at_start_));
    line += "  " + say_("progress.left", {{"time", fmt::format("{}:{:02}", left / 60, left % 60)}});
  }
  print_to_stderr(line);
}

}  // namespace gabarito::cli
