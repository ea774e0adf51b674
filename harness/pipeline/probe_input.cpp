#include "harness/pipeline/probe_input.hpp"

#include <algorithm>
#include <set>

#include "harness/process/parallel.hpp"

namespace gabarito::pipeline {
namespace {

constexpr std::size_t probe_count = 4;
/// After this many time-outs, ways that have shown nothing are not tried again.
constexpr std::size_t most_costly_runs = 16;

/// How well a way and a layout account for a program's outputs. Earlier fields weigh more.
struct Evidence {
  bool all_right = false;
  std::ptrdiff_t probes_right = 0;
  /// One known mistake gives these very answers.
  bool explained = false;
  /// The answer follows the input.
  bool varies = false;
  int parts_right = 0;
  auto operator<=>(const Evidence&) const = default;
};

struct Candidate {
  Way way;
  std::vector<Trial> trials{};
  Habit habit{};
  Evidence evidence{};
};

bool is_explained(const std::vector<Trial>& trials, const Subject& subject) {
  for (std::size_t mistake = 0; mistake < subject.catalogue().mistakes.size(); ++mistake) {
    const auto fits = [&](const Trial& trial) {
      return trial.answer ==
             trial.input->read(trial.input->output(subject.settings().readings, {mistake}), {});
    };
    if (std::ranges::all_of(trials, fits)) return true;
  }
  return false;
}

Evidence weigh(const std::vector<Trial>& trials, const Subject& subject) {
  Evidence evidence{std::ranges::all_of(trials, &Trial::has_right_values),
                    std::ranges::count_if(trials, &Trial::has_right_values)};
  std::set<Answer> answers;
  for (const Trial& trial : trials) {
    if (!trial.finished()) continue;
    answers.insert(trial.answer);
    evidence.parts_right += std::popcount(subject.catalogue().all_parts() & ~trial.wrong);
  }
  evidence.varies = answers.size() > 1;
  evidence.explained = evidence.varies && !evidence.all_right && is_explained(trials, subject);
  return evidence;
}

class Prober {
 public:
  explicit Prober(Subject& subject) : subject_(subject) {
    for (std::size_t index = 0; index < probe_count; ++index)
      probes_.push_back(subject.exercise().probe(index, subject.settings().readings));
    for (const Way way : subject.settings().ways) {
      if (way.channel != Channel::source || !subject.inspection().literals.empty())
        candidates_.push_back({way});
    }
  }

  /// The best way; nothing if the answer follows the input in none.
  std::optional<Candidate> choose() {
    for (Candidate& candidate : candidates_) {
      if (!is_worth_trying(candidate.way)) continue;
      run_next(candidate);
      while (candidate.evidence.all_right && candidate.trials.size() < probe_count) run_next(candidate);
      if (candidate.evidence.all_right) return candidate;
    }
    std::optional<Candidate> best;
    for (Candidate& candidate : candidates_) {
      if (candidate.trials.empty() || !is_promising(candidate)) continue;
      while (candidate.trials.size() < probe_count && !candidate.trials.back().is_costly())
        run_next(candidate);
      if (candidate.evidence.varies && (!best || candidate.evidence > best->evidence)) best = candidate;
    }
    return best;
  }

  const std::vector<Candidate>& candidates() const { return candidates_; }

 private:
  /// A program that left its stdin alone would do so whatever was on it.
  bool is_worth_trying(Way way) const {
    const bool on_stdin = way.channel == Channel::stdin_stream || way.channel == Channel::asked ||
                          way.channel == Channel::asked_stem;
    const Candidate& first = candidates_.front();
    const bool ignores_stdin = first.way.channel == Channel::stdin_stream && !first.trials.empty() &&
                               !first.trials.front().run.read_input;
    return !(on_stdin && ignores_stdin) && (costly_runs_ < most_costly_runs || way.spelling == 0);
  }

  bool is_promising(const Candidate& candidate) const {
    const Trial& first = candidate.trials.front();
    return first.verdict == Verdict::crash ||
           std::ranges::any_of(first.answer, [](const auto& part) { return part.has_value(); });
  }

  void run_next(Candidate& candidate) {
    // The first run has its full time, and shows how much a hurried one needs.
    Trial trial = subject_.run(probes_[candidate.trials.size()],
                               {.hurried = std::exchange(has_run_, true), .way = candidate.way});
    if (trial.is_costly()) ++costly_runs_;
    if (!trial.is_costly()) subject_.note_pace(trial.run);
    candidate.trials.push_back(std::move(trial));
    const int answers = candidate.way.channel == Channel::source
                            ? static_cast<int>(subject_.inspection().literals.size())
                            : 1;
    for (std::size_t layout = 0; layout < subject_.catalogue().layouts.size(); ++layout) {
      std::vector<Trial> reread;
      reread.reserve(candidate.trials.size());
      for (const Trial& earlier : candidate.trials)
        reread.push_back(subject_.rejudge(earlier, {layout, answers}));
      const Evidence evidence = weigh(reread, subject_);
      if (layout > 0 && evidence <= candidate.evidence) continue;
      candidate.evidence = evidence;
      candidate.habit = {layout, answers};
    }
  }

  Subject& subject_;
  std::vector<CasePtr> probes_;
  std::vector<Candidate> candidates_;
  bool has_run_ = false;
  std::size_t costly_runs_ = 0;
};

/// Throws if a program that answers alike whatever it is given may be right about an input of its own.
void refuse_if_self_contained(const Subject& subject, const std::vector<Candidate>& candidates) {
  if (candidates.empty()) throw toolchain::Unclear{{"unchecked.no-literal"}};
  if (!subject.file_names().unreachable.empty() && !candidates.front().trials.front().run.read_input) {
    throw toolchain::Unclear{{"unchecked.unreachable-file", {{"file", subject.file_names().unreachable}}}};
  }
  const Trial& first = candidates.front().trials.front();
  if (!subject.catalogue().source_grid || !first.finished()) return;
  const bool was_given_input = first.run.read_input || !subject.inspection().literals.empty();
  const bool has_spoken = !first.run.out.empty();
  if (subject.exercise().is_telling(first.answer) || (!was_given_input && has_spoken))
    throw toolchain::Unclear{{"unchecked.input-not-varied"}};
}

/// Whether the answer changes by itself, as when the program makes its own input at random.
bool ignores_its_input(Subject& subject, const Candidate& candidate) {
  if (!subject.catalogue().source_grid || candidate.evidence.all_right || candidate.evidence.explained)
    return false;
  const Trial& first = candidate.trials.front();
  return !first.run.read_input &&
         subject.run(first.input).answer != subject.rejudge(first, subject.habit).answer;
}

std::vector<Message> describe(const Subject& subject) {
  const Catalogue& catalogue = subject.catalogue();
  const Way way = subject.way;
  Message how{"way." + std::string(name_of(way.channel)),
              {{"spelling_keys", catalogue.key("spelling." + catalogue.spellings[way.spelling])},
               {"file", subject.file_names().relative.front()}}};
  if (way.channel == Channel::source) {
    how.arguments["file"] = subject.inspection().literals.front().file;
    how.arguments["line"] = std::to_string(subject.inspection().literals.front().line);
  }
  std::vector<Message> notes{how};
  if (subject.habit.answers > 1)
    notes.push_back({"note.several-literals", {{"count", std::to_string(subject.habit.answers)}}});
  if (way.spelling != 0)
    notes.push_back(
        {"note.other-spelling", {{"spelling_keys", catalogue.key("spelling." + catalogue.spellings[0])}}});
  if (subject.habit.layout != 0)
    notes.push_back({catalogue.key("layout." + catalogue.layouts[subject.habit.layout])});
  return notes;
}

}  // namespace

std::vector<Message> probe_input(Subject& subject) {
  if (subject.catalogue().ways.size() == 1) return {};
  Prober prober(subject);
  if (const std::optional<Candidate> best = prober.choose()) {
    subject.way = best->way;
    subject.habit = best->habit;
    if (ignores_its_input(subject, *best)) throw toolchain::Unclear{{"unchecked.input-not-varied"}};
    return describe(subject);
  }
  refuse_if_self_contained(subject, prober.candidates());
  // Nothing tells, so it gets the most generous way there is.
  const auto& candidates = prober.candidates();
  const Candidate& last = candidates.back();
  const bool holds_input =
      last.way.channel == Channel::source && !candidates.front().trials.front().run.read_input;
  subject.way = last.way.channel == Channel::all || holds_input ? last.way : candidates.front().way;
  return describe(subject);
}

}  // namespace gabarito::pipeline
