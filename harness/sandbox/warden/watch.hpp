#pragma once

#include <chrono>
#include <optional>

#include "harness/sandbox/warden/session.hpp"

namespace gabarito::sandbox::warden {

/// The harness has closed its socket: it is finished, or interrupted, or dead.
struct Dismissed {};

/// Follows one job to its end, and holds it to its limits.
class Watch {
 public:
  struct Posts {
    int harness;
    /// Readable when a child has ended.
    int child_signals;
    int work_folder;
    /// The end of the job's stdin into which its input is typed, or null.
    process::Descriptor* keyboard;
  };

  Watch(const Job& job, Session& session, Posts posts);

  /// Afterwards the session has ended, unless it is a warm starter that is fit for another case. Nothing if
  /// the starter asks for the case again.
  std::optional<Run> finish();
  /// Whether the working folder held anything when the job was over.
  bool saw_files() const { return saw_files_; }

 private:
  using Clock = std::chrono::steady_clock;
  /// What a warm starter is fit for after its report.
  enum class Sequel : std::uint8_t { next_case, nothing, same_case };

  std::optional<Remains> wait();
  bool collect(int fd, std::string& text);
  std::optional<Remains> read_report();
  void type();
  void look();
  void check_disk(std::int64_t hidden_bytes);
  void exceed(Ending ending);

  const Limits& limits_;
  bool warm_;
  Session& session_;
  Posts posts_;
  std::string_view untyped_;
  bool was_waiting_ = false;
  Run run_;
  std::optional<Ending> exceeded_;
  bool saw_files_ = true;
  Sequel sequel_ = Sequel::next_case;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_look_ = start_;
  /// What a warm starter had used before this case.
  std::optional<std::int64_t> earlier_cpu_us_;
};

}  // namespace gabarito::sandbox::warden
