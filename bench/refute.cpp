// refute EXERCISE SUBMISSION MISTAKE... holds the mistakes that a report names against the program, on cases
// of a seed that the check never saw. It prints one word:
//
//   holds     some variation of those mistakes gives the program's answer on every case that it finished
//   refuted   none does
//   unknown   a name has no model, or the program gave no wrong answer to compare
#include <algorithm>
#include <cstdio>

#include "harness/cli/exercises.hpp"
#include "harness/cli/settings.hpp"
#include "harness/judge/check.hpp"
#include "harness/judge/probe/input.hpp"
#include "harness/judge/probe/reading.hpp"

namespace gabarito::bench {
namespace {

constexpr std::uint64_t fresh_seed = 1'000'003;
constexpr std::size_t fresh_cases = 300;
constexpr int most_stops = 3;

/// Each way to take one variation of every name.
std::vector<Mistakes> variations_of(const Catalogue& catalogue, const std::vector<std::string>& names) {
  std::vector<Mistakes> all{{}};
  for (const std::string& name : names) {
    std::vector<Mistakes> longer;
    for (std::size_t index = 0; index < catalogue.mistakes.size(); ++index) {
      if (catalogue.mistakes[index].id != name) continue;
      for (const Mistakes& start : all) longer.emplace_back(start).push_back(index);
    }
    all = std::move(longer);
  }
  return all;
}

const char* outcome(const Exercise& exercise, const std::string& path,
                    const std::vector<std::string>& names) {
  std::vector<Mistakes> standing = variations_of(exercise.catalogue, names);
  if (standing.empty()) return "unknown";
  Settings settings = default_settings(exercise.catalogue);
  settings.sanitize = false;
  const auto workspace = cli::open_workspace({});
  const judge::Context context{exercise, settings, *workspace};
  judge::Subject subject(context, judge::project_of(source::load_submission(path), context));
  judge::probe_input(subject);
  const Readings readings = judge::probe_reading(subject);
  bool was_wrong = false;
  int stops = 0;
  for (std::size_t index = 0; index < fresh_cases && stops < most_stops && !standing.empty(); ++index) {
    const judge::Trial trial = subject.run(exercise.generate(fresh_seed, index, readings), {.hurried = true});
    stops += trial.is_costly() ? 1 : 0;
    if (!trial.finished()) continue;
    was_wrong = was_wrong || trial.verdict != Verdict::accepted;
    std::erase_if(standing, [&](const Mistakes& guess) {
      const std::string output = exercise.models->output(*trial.test->input, readings, guess);
      return exercise.checker->compare(*trial.test, output, {}).answer != trial.answer;
    });
  }
  return standing.empty() ? "refuted" : was_wrong ? "holds" : "unknown";
}

}  // namespace
}  // namespace gabarito::bench

int main(int argc, char** argv) try {
  if (argc < 4) return std::fputs("usage: refute EXERCISE SUBMISSION MISTAKE...\n", stderr), 2;
  const gabarito::cli::Library library = gabarito::cli::built_in_exercises();
  std::puts(gabarito::bench::outcome(gabarito::cli::find_exercise(argv[1], library), argv[2],
                                     {argv + 3, argv + argc}));
} catch (...) {
  std::fputs("refute: the program could not be run\n", stderr);
  return 2;
}
