// Runs a program so that it tells what it does.
//
// Its runtime puts events among what it prints, so that each byte of the output has its step. An event is the
// bytes 0x1D and 0x1C, "STEP TAP HEIGHT VALUE", and 0x1C. The first two are indices of taps, and HEIGHT is
// that of the stack, which is the same throughout one call. A step is told for its first 1,000 times, and
// "gap" stands for what is left out.
#pragma once

#include "harness/execute/parse.hpp"
#include "harness/execute/runner.hpp"
#include "harness/syntax/weave/trace.hpp"

namespace gabarito::explain::trace {

using syntax::Node;
using syntax::Tap;

/// A value as the program's language writes it; empty if it cannot be shown.
struct Sighting {
  const Tap* tap;
  std::string value;
  /// How many steps had begun.
  std::size_t time;
};

struct Moment {
  const Tap* tap;
  /// The number of its call among the run's, and the step that made that call.
  int call = 0;
  int depth = 0;
  std::optional<std::size_t> caller{};
  std::vector<Sighting> sightings{};
  std::optional<bool> outcome{};
  bool follows_gap = false;

  /// Null if the node was not evaluated.
  const Sighting* seen(const Node& node, Tap::Kind kind) const;
};

/// Bytes of the output.
struct Piece {
  std::size_t begin;
  std::size_t end;
  /// The step that printed them, if that is known. Otherwise `after` steps had begun.
  std::optional<std::size_t> step;
  std::size_t after;
};

struct Recording {
  /// Its output is the program's own.
  sandbox::Run run{};
  std::vector<Moment> steps{};
  std::vector<Piece> pieces{};
  /// The writer that still held text when the program ended.
  const Tap* unflushed = nullptr;
};

class Recorder {
 public:
  /// `sources` are the program's files where they differ from those that were parsed.
  Recorder(const sandbox::Workspace& workspace, const execute::ParsedProject& program,
           const toolchain::BuildOptions& options, const std::vector<process::File>& sources = {});
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder() = default;

  bool works() const { return build_->succeeded(); }
  const execute::Build& build() const { return *build_; }
  /// Whether the node tells its value each time that it is read.
  bool is_tapped(const Node& node) const;

  /// `limits` are those of the program as it was written. The recording points into the recorder.
  Recording run(execute::Feed feed, sandbox::Limits limits);

 private:
  const sandbox::Workspace& workspace_;
  execute::Tools tools_;
  bool is_module_;
  std::vector<Tap> taps_;
  toolchain::Project project_;
  std::optional<execute::Build> build_;
  std::unique_ptr<execute::Runner> runner_;
};

}  // namespace gabarito::explain::trace
