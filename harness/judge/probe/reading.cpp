#include "harness/judge/probe/reading.hpp"

#include <algorithm>

#include "harness/process/progress.hpp"

namespace gabarito::judge {
namespace {

constexpr std::size_t course_probes = 4;
constexpr std::size_t rival_probes = 8;
/// A program may have a fault besides its reading.
constexpr std::size_t allowed_misses = 2;
constexpr std::size_t most_drawn = 200;

/// How many probes the program answers as `rival` would and the course would not; 0 if it misses too many.
std::size_t support_for(Subject& subject, const Readings& rival, std::size_t& costly_runs) {
  const Exercise& exercise = subject.exercise();
  std::size_t hits = 0;
  std::size_t misses = 0;
  for (std::size_t index = 0; index < exercise.affordable(most_drawn) && hits + misses < rival_probes;
       ++index) {
    const CasePtr probe = exercise.probe(index, rival);
    if (!exercise.checker->is_telling(probe->expected.answer) ||
        exercise.models->output(*probe->input, subject.settings().readings, {}) == probe->expected.text)
      continue;
    const Trial trial = subject.run(probe, {.hurried = true});
    ++(trial.has_right_values() ? hits : misses);
    costly_runs += trial.is_costly() ? 1U : 0U;
    if (misses > allowed_misses || trial.is_costly()) return 0;
  }
  return hits + misses == rival_probes ? hits : 0;
}

}  // namespace

std::vector<Readings> other_readings(const Catalogue& catalogue, const Readings& readings,
                                     ReadingInfo::Effect effect) {
  std::vector<std::pair<int, Readings>> all{{0, readings}};
  for (const ReadingInfo& info : catalogue.readings) {
    for (std::size_t index = 0, count = all.size(); index < count && info.effect == effect; ++index) {
      for (const std::string& value : info.values) {
        if (value == readings.at(info.key)) continue;
        auto changed = all[index];
        ++changed.first;
        changed.second[info.key] = value;
        all.push_back(std::move(changed));
      }
    }
  }
  std::ranges::stable_sort(all, {}, &std::pair<int, Readings>::first);
  std::vector<Readings> others;
  for (std::size_t index = 1; index < all.size(); ++index) others.push_back(all[index].second);
  return others;
}

Readings probe_reading(Subject& subject) {
  const process::Stage stage("probing");
  const Readings& course = subject.settings().readings;
  const std::vector<Readings> rivals =
      other_readings(subject.catalogue(), course, ReadingInfo::Effect::on_answers);
  std::size_t passed = 0;
  // The first run has its full time, and shows how much a hurried one needs. So there is always one.
  for (; passed < course_probes && (!rivals.empty() || !subject.program().has_run()); ++passed) {
    const Trial trial =
        subject.run(subject.exercise().probe(passed, course), {.hurried = subject.program().has_run()});
    if (!trial.has_right_values()) break;
  }
  Readings best = course;
  std::size_t most = 0;
  std::size_t costly_runs = 0;
  for (const Readings& rival : rivals) {
    if (passed == course_probes || most == rival_probes || costly_runs >= 3) break;
    if (const std::size_t support = support_for(subject, rival, costly_runs); support > most) {
      most = support;
      best = rival;
    }
  }
  return best;
}

}  // namespace gabarito::judge
