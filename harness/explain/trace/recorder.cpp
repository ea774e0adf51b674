#include "harness/explain/trace/recorder.hpp"

#include <algorithm>
#include <charconv>

#include "harness/data/embedded.hpp"
#include "harness/execute/tracer.hpp"

namespace gabarito::explain::trace {
namespace {

constexpr std::string_view event_start = "\x1d\x1c";

toolchain::Project with_runtime(toolchain::Project project, syntax::Dialect dialect) {
  // Its output is taken apart first.
  project.mark.clear();
  project.language.check.clear();
  project.language.retry_flags.clear();
  if (dialect == syntax::Dialect::python)
    return execute::under_python_tracer(std::move(project), "runtime/trace/trace.py");
  const bool is_java = dialect == syntax::Dialect::java;
  const std::string path = is_java ? ".gabarito/GabaritoTrace.java" : ".gabarito/trace/gabarito_trace.h";
  project.support.push_back({path, std::string(data::embedded(is_java ? "runtime/trace/GabaritoTrace.java"
                                                                      : "runtime/trace/trace.h"))});
  project.flags.push_back(is_java ? path : "-I.gabarito/trace");
  return project;
}

class EventReader {
 public:
  EventReader(const std::vector<Tap>& taps, bool is_module, Recording& into)
      : taps_(taps), is_module_(is_module), recording_(into) {}

  void read(std::string_view printed) {
    while (!printed.empty()) {
      const std::size_t start = std::min(printed.find(event_start), printed.size());
      print(printed.substr(0, start));
      printed.remove_prefix(std::min(printed.size(), start + event_start.size()));
      const std::size_t end = printed.find('\x1c');
      if (end == std::string_view::npos) return;
      take(printed.substr(0, end));
      printed.remove_prefix(end + 1);
    }
  }

 private:
  struct Frame {
    std::int64_t height;
    std::size_t step;
  };

  void print(std::string_view bytes) {
    std::string& output = recording_.run.out;
    if (bytes.empty()) return;
    if (flushed_ != nullptr) {
      if (recording_.unflushed == nullptr) recording_.unflushed = flushed_;
      return;
    }
    recording_.pieces.push_back(
        {output.size(), output.size() + bytes.size(), current_, recording_.steps.size()});
    output += bytes;
    // A module's caller prints a record after each call.
    if (is_module_ && bytes.find('\x1e') != std::string_view::npos) frames_.clear();
  }

  static std::int64_t take_number(std::string_view& event) {
    const std::string_view word = event.substr(0, event.find(' '));
    event.remove_prefix(std::min(event.size(), word.size() + 1));
    std::int64_t number = -1;
    std::from_chars(word.data(), word.data() + word.size(), number);
    return number;
  }

  const Tap* take_tap(std::string_view& event) const {
    const auto index = static_cast<std::size_t>(take_number(event));
    return index < taps_.size() ? &taps_[index] : nullptr;
  }

  void take(std::string_view event) {
    const Tap* step = take_tap(event);
    const Tap* tap = take_tap(event);
    const std::int64_t height = take_number(event);
    current_.reset();
    if (step == nullptr || tap == nullptr) {
      is_after_gap_ = true;
    } else if (tap->kind == Tap::Kind::buffer) {
      flushed_ = tap;
    } else if (tap == step) {
      begin(*tap, height);
    } else if (return_to(height) && recording_.steps[frames_.back().step].tap == step) {
      Moment& moment = recording_.steps[*(current_ = frames_.back().step)];
      if (tap->kind == Tap::Kind::outcome) moment.outcome = event == "1";
      moment.sightings.push_back({tap, std::string(event), recording_.steps.size()});
    }
  }

  /// Leaves the calls that have ended. False if the frame is a new one.
  bool return_to(std::int64_t height) {
    while (!frames_.empty() && frames_.back().height > height) frames_.pop_back();
    return !frames_.empty() && frames_.back().height == height;
  }

  static const Node* function_of(const Tap& tap) {
    return tap.kind == Tap::Kind::entry ? tap.node
                                        : tap.node->inside({syntax::Kind::function, syntax::Kind::lambda});
  }

  void begin(const Tap& tap, std::int64_t height) {
    std::vector<Moment>& steps = recording_.steps;
    const bool is_known = return_to(height);
    Moment moment{&tap};
    if (is_known && tap.kind != Tap::Kind::entry &&
        function_of(tap) == function_of(*steps[frames_.back().step].tap)) {
      const Moment& before = steps[frames_.back().step];
      moment = {&tap, before.call, before.depth, before.caller};
    } else {
      moment.call = calls_++;
      frames_.resize(frames_.size() - (is_known ? 1 : 0));
      moment.depth = static_cast<int>(frames_.size());
      if (!frames_.empty()) moment.caller = frames_.back().step;
      frames_.push_back({height, 0});
    }
    moment.follows_gap = std::exchange(is_after_gap_, false);
    current_ = frames_.back().step = steps.size();
    steps.push_back(std::move(moment));
  }

  const std::vector<Tap>& taps_;
  bool is_module_;
  Recording& recording_;
  std::vector<Frame> frames_;
  std::optional<std::size_t> current_;
  const Tap* flushed_ = nullptr;
  int calls_ = 0;
  bool is_after_gap_ = false;
};

}  // namespace

const Sighting* Moment::seen(const Node& node, Tap::Kind kind) const {
  const auto found = std::ranges::find_if(
      sightings, [&](const Sighting& one) { return one.tap->node == &node && one.tap->kind == kind; });
  return found == sightings.end() ? nullptr : &*found;
}

Recorder::Recorder(const sandbox::Workspace& workspace, const execute::ParsedProject& program,
                   const toolchain::BuildOptions& options, const std::vector<process::File>& sources)
    : workspace_(workspace),
      tools_(execute::find_tools(program.project.language)),
      is_module_(!program.project.mark.empty()) {
  const toolchain::Project plain = execute::with_sources(program.project, sources);
  for (const syntax::Detail detail : {syntax::Detail::values, syntax::Detail::statements}) {
    taps_.clear();
    std::vector<process::File> woven;
    woven.reserve(program.trees.size());
    // The caller of a module leaves out some of its outermost statements.
    for (const syntax::Tree& tree : program.trees)
      woven.push_back(
          {tree.path, weave_trace(tree, plain.file(tree.path).content, detail, !is_module_, taps_)});
    project_ = with_runtime(execute::with_sources(plain, woven), program.trees.at(0).dialect);
    if (build_.emplace(workspace, project_, tools_, options).succeeded()) break;
  }
}

bool Recorder::is_tapped(const Node& node) const {
  return std::ranges::any_of(
      taps_, [&](const Tap& tap) { return tap.node == &node && tap.kind == Tap::Kind::read; });
}

Recording Recorder::run(execute::Feed feed, sandbox::Limits limits) {
  constexpr std::int64_t slowdown = 4;
  limits.cpu_ms = slowdown * limits.cpu_ms + 2000;
  limits.output_bytes += 32 * sandbox::mebibyte;
  if (!runner_)
    runner_ = execute::make_runner(
        {workspace_, project_, tools_, *build_, limits.memory_bytes / sandbox::mebibyte});
  feed.sources.clear();
  Recording recording{runner_->run(std::move(feed), limits)};
  const std::string printed = std::exchange(recording.run.out, {});
  EventReader(taps_, is_module_, recording).read(printed);
  return recording;
}

}  // namespace gabarito::explain::trace
