#include "harness/judge/probe/input.hpp"

#include <algorithm>
#include <set>

#include "harness/judge/probe/dialogue.hpp"
#include "harness/judge/rules/diagnose.hpp"
#include "harness/judge/run/inspect.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::judge {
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
  std::size_t parts_right = 0;
  auto operator<=>(const Evidence&) const = default;
};

struct Candidate {
  Way way;
  Dialogue dialogue;
  std::vector<Trial> trials{};
  OutputStyle style{};
  Evidence evidence{};
};

Evidence weigh(const std::vector<Trial>& trials, const Subject& subject) {
  Evidence evidence{std::ranges::all_of(trials, &Trial::has_right_values),
                    std::ranges::count_if(trials, &Trial::has_right_values)};
  std::set<Answer> answers;
  for (const Trial& trial : trials) {
    if (!trial.finished() && trial.printed.empty()) continue;
    answers.insert(trial.finished() ? trial.answer : trial.printed);
    evidence.parts_right += trial.test->expected.answer.size() - trial.wrong.size();
  }
  evidence.varies = answers.size() > 1;
  const std::size_t mistakes =
      evidence.varies && !evidence.all_right ? subject.catalogue().mistakes.size() : 0;
  for (std::size_t mistake = 0; mistake < mistakes && !evidence.explained; ++mistake) {
    evidence.explained = std::ranges::all_of(trials, [&](const Trial& trial) {
      return reproduces(subject.exercise(), trial, subject.settings().readings, {mistake});
    });
  }
  return evidence;
}

/// Stray memory holds other bytes in a warm run, and must not decide the way of input. A stencil is not warm.
Trial run_probe(Subject& subject, const CasePtr& probe) {
  const bool may_stray = !subject.project().language.sanitize_flags.empty();
  // The first run has its full time, and shows how much a hurried one needs.
  return subject.run(probe, {.cold = may_stray && subject.is_warm(), .hurried = subject.program().has_run()});
}

class Prober {
 public:
  Prober(Subject& subject, const Dialogue& dialogue) : subject_(subject) {
    for (std::size_t index = 0; index < probe_count; ++index)
      probes_.push_back(subject.exercise().probe(index, subject.settings().readings));
    for (const Way way : subject.settings().ways) {
      if (way.channel != Channel::source || !subject.inspection().literals.empty())
        candidates_.push_back({way, dialogue});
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
    subject_.way = candidate.way;
    subject_.dialogue = candidate.dialogue;
    subject_.style = {};
    Trial trial = run_probe(subject_, probes_[candidate.trials.size()]);
    if (trial.is_costly()) ++costly_runs_;
    candidate.trials.push_back(std::move(trial));
    const int answers = subject_.is_rebuilt() ? static_cast<int>(subject_.inspection().literals.size()) : 1;
    for (std::size_t layout = 0; layout < subject_.catalogue().layouts.size(); ++layout) {
      subject_.style = {layout, answers};
      std::vector<Trial> reread;
      reread.reserve(candidate.trials.size());
      for (const Trial& earlier : candidate.trials)
        reread.push_back(trial_of(subject_, earlier.test, earlier.run));
      const Evidence evidence = weigh(reread, subject_);
      if (layout > 0 && evidence <= candidate.evidence) continue;
      candidate.evidence = evidence;
      candidate.style = subject_.style;
    }
  }

  Subject& subject_;
  std::vector<CasePtr> probes_;
  std::vector<Candidate> candidates_;
  std::size_t costly_runs_ = 0;
};

/// Whether nothing is left to look for: the program is right, or wrong in a known way.
bool is_understood(const std::optional<Candidate>& best) {
  return best && (best->evidence.all_right || best->evidence.explained);
}

bool answers_in_full(const std::optional<Candidate>& best, Subject& subject) {
  if (!best) return false;
  subject.style = best->style;
  return std::ranges::any_of(best->trials, [&](const Trial& trial) {
    return is_complete(trial_of(subject, trial.test, trial.run).answer);
  });
}

/// The best way under a dialogue. We may have typed the wrong thing, so a program that is wrong under it must
/// still give a whole answer, and the same one twice.
std::optional<Candidate> choose_under(const Dialogue& dialogue, Subject& subject) {
  std::optional<Candidate> best = dialogue.empty() ? std::nullopt : Prober(subject, dialogue).choose();
  if (is_understood(best)) return best;
  if (!answers_in_full(best, subject)) return std::nullopt;
  subject.way = best->way;
  const Trial& first = best->trials.front();
  return run_probe(subject, first.test).answer == trial_of(subject, first.test, first.run).answer
             ? best
             : std::nullopt;
}

/// Replaces `best` if the program does better with something typed. Throws Unclear if it asks what cannot be
/// answered.
void try_dialogues(Subject& subject, std::optional<Candidate>& best) {
  const auto improves = [&](const Dialogue& dialogue) {
    const std::optional<Candidate> other = choose_under(dialogue, subject);
    const bool is_better = other && (!best || other->evidence > best->evidence);
    if (is_better) best = other;
    return is_better;
  };
  if (is_understood(best) || improves(subject.settings().dialogue)) return;
  // Where the statement fixes one way of input, asking for anything else is a fault.
  if (subject.catalogue().ways.size() == 1) return;
  const Conversation found = converse(subject, answers_in_full(best, subject));
  const bool is_improved = improves(found.dialogue);
  if (!is_improved && !found.obstacle.empty() &&
      (!best || (found.starts_with_menu && best->evidence.probes_right == 0)))
    throw toolchain::Unclear{{"unchecked.cannot-answer", {{"prompt", text::clip(found.obstacle, 160)}}}};
  // One probe may be right by chance, as an empty board is for a program that has placed nothing.
  if (is_understood(best) || (best && best->evidence.probes_right > 1)) return;
  if (const std::string question = question_for_one_piece(subject); !question.empty())
    throw toolchain::Unclear{{"unchecked.piece-by-piece", {{"prompt", text::clip(question, 160)}}}};
}

/// For a program that crashes in every way: the spelling in which it prints most, or else stops on the latest
/// line. Otherwise it would be shown failing on an input that it was never meant to read.
std::size_t furthest_spelling(const Subject& subject, const std::vector<Candidate>& candidates) {
  const auto progress = [&](const Candidate& candidate) {
    if (candidate.trials.empty() || candidate.trials.front().is_costly())
      return std::pair<std::size_t, int>();
    const sandbox::Run& run = candidate.trials.front().run;
    return std::pair(
        run.out.size(),
        toolchain::read_stack_trace(run.err, subject.project().language, subject.project().code).line);
  };
  return std::ranges::max_element(candidates, {}, progress)->way.spelling;
}

Message dialogue_note(const Dialogue& dialogue) {
  return {"note.dialogue", {{"lines", "\"" + text::join(dialogue, "\", \"") + "\""}}};
}

std::vector<Message> describe(const Subject& subject) {
  const Catalogue& catalogue = subject.catalogue();
  const Way way = subject.way;
  Message how{"way." + std::string(name_of(way.channel)),
              {{"spelling_keys", catalogue.spelling_key(way.spelling)},
               {"file", subject.file_names().relative.front()}}};
  if (way.channel == Channel::source) {
    how.arguments["file"] = subject.inspection().literals.front().file;
    how.arguments["line"] = std::to_string(subject.inspection().literals.front().line);
  }
  std::vector<Message> notes{how};
  if (!subject.dialogue.empty()) notes.push_back(dialogue_note(subject.dialogue));
  if (subject.style.answers > 1)
    notes.push_back({"note.several-literals", {{"count", std::to_string(subject.style.answers)}}});
  if (way.spelling != 0)
    notes.push_back({"note.other-spelling", {{"spelling_keys", catalogue.spelling_key(0)}}});
  if (subject.style.layout != 0)
    notes.push_back({catalogue.key("layout." + catalogue.layouts[subject.style.layout])});
  return notes;
}

}  // namespace

std::vector<Message> probe_input(Subject& subject) {
  const bool has_one_way = subject.catalogue().ways.size() == 1;
  if (has_one_way && subject.settings().dialogue.empty()) return {};
  Prober prober(subject, {});
  std::optional<Candidate> best = prober.choose();
  try_dialogues(subject, best);
  subject.dialogue = best ? best->dialogue : Dialogue();
  if (has_one_way)
    return subject.dialogue.empty() ? std::vector<Message>() : std::vector{dialogue_note(subject.dialogue)};
  if (best) {
    subject.way = best->way;
    subject.style = best->style;
    if (!is_understood(best)) refuse_if_input_is_made(subject, best->trials.front());
    return describe(subject);
  }
  const auto& candidates = prober.candidates();
  if (candidates.empty()) throw toolchain::Unclear{{"unchecked.no-literal"}};
  const Trial& first = candidates.front().trials.front();
  if (!subject.file_names().unreachable.empty() && !first.run.read_input)
    throw toolchain::Unclear{{"unchecked.unreachable-file", {{"file", subject.file_names().unreachable}}}};
  refuse_if_input_is_held(subject, first);
  // Nothing tells, so it gets the most generous way there is.
  const Way last = candidates.back().way;
  const bool holds_input = last.channel == Channel::source && !first.run.read_input;
  subject.way = last.channel == Channel::all || holds_input ? last : candidates.front().way;
  subject.style = {};
  const bool may_choose = subject.settings().ways.size() == subject.catalogue().ways.size();
  if (may_choose && first.verdict == Verdict::crash)
    subject.way.spelling = furthest_spelling(subject, candidates);
  return describe(subject);
}

}  // namespace gabarito::judge
