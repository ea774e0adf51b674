// One round of a search, inside the sandbox: `driver LIBFUZZER-FLAGS... -ignore_remaining_args=1 PROGRAM
// ARGS...`
//
// libFuzzer cannot call a student's `main`, so it runs here, in a process of its own, and is shown each run's
// branches and comparisons as extra counters. The driver knows no game and no answer. It prints what every
// run did, and the harness judges that.
#include <sys/stat.h>
#include <time.h>  // NOLINT(modernize-deprecated-headers)

#include "mutate.hpp"
#include "target.hpp"

// NOLINTBEGIN(modernize-avoid-c-arrays): it is built with no C++ library

namespace {

using namespace gabarito::runtime::fuzz;

/// Keeps a round within what the harness collects, however much the program prints.
constexpr size_t most_printed = size_t{24} << 20;
constexpr uint32_t most_sites = 256;
constexpr int runs_to_trim_records = 32;
constexpr int runs_to_trim_crash = 300;
constexpr int runs_to_trim_loop = 24;

[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] alignas(
    64) uint8_t counters[most_edges + comparison_slots * (most_closeness + 7)];

uint32_t now_ms() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return static_cast<uint32_t>(time.tv_sec * 1000 + time.tv_nsec / 1000000);
}

class Round {
 public:
  void start(char** command) {
    struct stat status{};
    must(fstat(STDIN_FILENO, &status), "stdin");
    char* orders = static_cast<char*>(malloc(status.st_size));
    must(pread(STDIN_FILENO, orders, status.st_size, 0) == status.st_size ? 0 : -1, "stdin");
    Text typed;
    List<Text> files;
    List<uint32_t> known;
    Reader(orders, static_cast<char*>(calloc(status.st_size, Reader::room_factor)))
        .read_all(plan_, typed, files, known, form_, seeds_);
    for (const uint32_t site : known) is_new_site(site);
    target_.start(command, plan_, typed, files);
    started_ = now_ms();
  }

  /// The seeds come in this way too: as files they would count against the sandbox's limits.
  void mutate(Input& input, unsigned seed) {
    if (served_ < seeds_.size) {
      memcpy(input.bytes, seeds_[served_].items, input.size = seeds_[served_].size);
    } else if (Mutator mutator(input, {missed_, missed_count_}, seed); is_legal()) {
      mutator.keep_legal(form_);
    } else {
      mutator.break_text();
    }
    if (served_++ <= seeds_.size) mutating_since_ = now_ms();
  }

  void test(Input& input) {
    // libFuzzer starts with inputs of its own, and gives up unless one of them shows something.
    counters[0] = 1;
    if (served_ == 0) return;
    Report report = run(input);
    fresh_count_ = 0;
    if (report.ending == Ending::exited) report.is_novel = learn() ? 1 : 0;
    print(report, input);
    if (is_legal() && fresh_count_ > 0 && served_ > plan_.replayed) trim_records(input);
    if (!is_legal() && report.ending != Ending::exited && is_new_site(report.site)) trim_text(input, report);
    // On legal inputs only a timer finds a loop, which is slow: the harness decides whether to go on.
    const bool is_stuck = is_legal() && report.ending == Ending::endless;
    const bool has_mutated = served_ > seeds_.size && now_ms() - mutating_since_ >= plan_.mutating_ms;
    if (served_ >= seeds_.size + plan_.mutations || has_mutated || is_spent() || is_stuck) _exit(0);
  }

 private:
  bool is_legal() const { return form_.size > 0; }
  bool is_spent() const { return now_ms() - started_ >= plan_.total_ms || printed_ > most_printed; }

  bool is_new_site(uint32_t site) {
    for (const uint32_t known : List<uint32_t>{sites_, site_count_}) {
      if (known == site) return false;
    }
    if (site_count_ == most_sites) return false;
    sites_[site_count_++] = site;
    return true;
  }

  Report run(Input& input) {
    text_ = is_legal() ? speller_.spell(input, form_) : input.text();
    return target_.run(text_);
  }

  /// Shows the latest run to libFuzzer, and says whether it did anything new.
  bool learn() {
    const Trace& trace = target_.trace();
    bool novel = false;
    for (uint32_t edge = 1; edge <= trace.edge_count && edge < most_edges; ++edge) {
      const uint8_t hits = counters[edge] = trace.run.hits[edge];
      if (hits == 0) continue;
      if (magnitudes_[edge] == 0) fresh_[fresh_count_++] = edge;
      const auto magnitude = static_cast<uint8_t>(1U << (31 - __builtin_clz(hits)));
      novel = novel || (magnitudes_[edge] & magnitude) == 0;
      magnitudes_[edge] |= magnitude;
    }
    missed_count_ = 0;
    for (uint32_t slot = 0; slot < comparison_slots; ++slot) {
      const Comparison comparison = trace.run.comparisons[slot];
      if (comparison.closeness == 0 || comparison.closeness > most_closeness) continue;
      if (comparison.one != comparison.other) missed_[missed_count_++] = comparison;
      if (comparison.closeness < closest_[slot]) continue;
      novel = novel || comparison.closeness > closest_[slot];
      closest_[slot] = comparison.closeness;
      counters[most_edges + slot * most_closeness + comparison.closeness] = 1;
    }
    return novel;
  }

  /// Takes out ever smaller runs of units, after the first `fixed` bytes, for as long as the input `holds`.
  template <class Holds>
  void trim(Input& input, uint32_t fixed, uint32_t unit, int runs, Holds holds) {
    for (uint32_t units = (input.size - fixed) / unit; units > 1;) {
      units = (units + 1) / 2;
      for (uint32_t at = fixed; at < input.size;) {
        if (runs-- == 0 || is_spent()) return;
        Input shorter = input;
        shorter.erase(at, units * unit < input.size - at ? units * unit : input.size - at);
        // A legal input is padded back to one record.
        if (holds(shorter) && shorter.size < input.size) {
          input = shorter;
        } else {
          at += units * unit;
        }
      }
    }
  }

  /// Finds the records that take the new branches, so that the harness can build on just those.
  void trim_records(Input& input) {
    const Shape& shape = normalise(input, form_);
    if (shape.record.size == 0) return;
    trim(input, shape.fixed_size(), shape.record.size, runs_to_trim_records, [this](Input& shorter) {
      print(run(shorter), shorter);
      for (const uint32_t edge : List<uint32_t>{fresh_, fresh_count_}) {
        if (target_.trace().run.hits[edge] == 0) return false;
      }
      return true;
    });
    Report report = run(input);
    report.is_novel = report.is_trimmed = 1;
    print(report, input);
  }

  void trim_text(Input& input, Report report) {
    trim(input, 0, 1, report.ending == Ending::endless ? runs_to_trim_loop : runs_to_trim_crash,
         [&](Input& shorter) { return run(shorter).site == report.site; });
    report.is_trimmed = 1;
    text_ = input.text();
    print(report, input);
  }

  void print(const Report& report, Input& input) {
    static uint32_t addresses[most_edges];
    for (uint32_t index = 0; index < fresh_count_; ++index)
      addresses[index] = target_.trace().addresses[fresh_[index]];
    const Text texts[] = {input.text(),
                          text_,
                          is_legal() && report.ending == Ending::exited ? target_.output() : Text{},
                          {reinterpret_cast<char*>(addresses), fresh_count_ * 4}};
    fwrite(&report, sizeof report, 1, stdout);
    for (const Text& text : texts) {
      fwrite(&text.size, sizeof text.size, 1, stdout);
      if (text.size > 0) printed_ += fwrite(text.items, 1, text.size, stdout);
    }
    // What was found is not lost if the next run passes one of the sandbox's limits.
    fflush(stdout);
  }

  Plan plan_;
  List<Shape> form_;
  List<Text> seeds_;
  Target target_;
  Speller speller_;
  Text text_;
  uint32_t served_ = 0;
  uint32_t started_ = 0;
  uint32_t mutating_since_ = 0;
  size_t printed_ = 0;
  /// For each edge, a bit for each power of two that its count has reached.
  uint8_t magnitudes_[most_edges];
  uint32_t closest_[comparison_slots];
  /// The edges that the latest input was the first to take.
  uint32_t fresh_[most_edges];
  uint32_t fresh_count_ = 0;
  Comparison missed_[comparison_slots];
  uint32_t missed_count_ = 0;
  uint32_t sites_[most_sites];
  uint32_t site_count_ = 0;
};

Round this_round;

Input input_of(const uint8_t* data, size_t size) {
  Input input;
  input.size = size < longest_input ? static_cast<uint32_t>(size) : longest_input;
  memcpy(input.bytes, data, input.size);
  return input;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** arguments) {
  char** word = *arguments;
  while (strcmp(*word++, "-ignore_remaining_args=1") != 0) continue;
  this_round.start(word);
  return 0;
}

/// The harness sets -max_len so that any input fits.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t /*most*/, unsigned seed) {
  Input input = input_of(data, size);
  this_round.mutate(input, seed);
  // libFuzzer takes an empty result for a mutation that failed.
  if (input.size == 0) input.bytes[input.size++] = '\n';
  memcpy(data, input.bytes, input.size);
  return input.size;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  Input input = input_of(data, size);
  this_round.test(input);
  return 0;
}
// NOLINTEND(modernize-avoid-c-arrays)
