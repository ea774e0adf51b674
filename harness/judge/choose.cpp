#include "harness/judge/choose.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "harness/exercise/framing.hpp"
#include "harness/judge/probe/screen.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::judge {
namespace {

using toolchain::Project;
using toolchain::Reach;
using toolchain::Unclear;
using toolchain::Words;

/// A whole term's repository may be handed in.
constexpr std::size_t most_screened = 24;

struct Screened {
  const toolchain::Candidate* candidate;
  Showing showing;
  /// Of all its code.
  std::size_t size;
  /// Why it is unknown, if its language is not installed.
  std::optional<Error> missing_tool{};
};

struct Judged {
  Result result;
  Project project;
  bool is_concluded = false;
};

Words names_in_submission(const Project& project) {
  Words names = project.code;
  for (std::string& name : names) {
    if (const auto found = project.renamed.find(name); found != project.renamed.end()) name = found->second;
  }
  return names;
}

bool is_same_grade(const Result& one, const Result& other) {
  return one.verdict == other.verdict && one.score == other.score && one.rules == other.rules;
}

/// Whether the way in which the program is run could be to blame.
bool fails_when_run_or_built(const Result& result) {
  return !result.score || result.verdict == Verdict::compile_error ||
         std::ranges::any_of(result.failures,
                             [](const Failure& failure) { return failure.example.has_value(); });
}

/// Whether treating the doubtful habits made a difference that is no worse for the student.
bool is_helped(const Result& plain, const Result& treated) {
  // To be left to a person is better only than 0.
  const int before = plain.score.value_or(1);
  const int after = treated.score.value_or(1);
  const bool shows_other_faults =
      !std::ranges::equal(plain.failures, treated.failures, {}, &Failure::example, &Failure::example);
  return after > before || (after == before && shows_other_faults && plain.input_way == treated.input_way);
}

/// Whether the compiler's first error, or the line that it names, shows a newer form of the language.
bool is_too_new(const Judged& judged) {
  if (judged.result.verdict != Verdict::compile_error) return false;
  const Failure& failure = judged.result.failures.front();
  std::string evidence = failure.errors.substr(0, failure.errors.find('\n'));
  if (failure.line > 0) {
    const Words lines = text::split(judged.project.file(failure.file).content, '\n');
    if (std::cmp_less_equal(failure.line, lines.size()))
      evidence += "\n" + lines[static_cast<std::size_t>(failure.line - 1)];
  }
  return judged.project.language.too_new.is_in(evidence);
}

class Chooser {
 public:
  Chooser(const source::Submission& submission, const Context& context, Result blank, const Judges& judges)
      : submission_(submission),
        context_(context),
        blank_(std::move(blank)),
        judges_(judges),
        languages_(toolchain::load_languages(context.settings.own_languages)) {}

  Result result() {
    Result result;
    try {
      Judged judged = choose();
      result = judged.is_concluded || !judges_.conclude ? std::move(judged.result)
                                                        : judges_.conclude(judged.project);
      result.judged_files = names_in_submission(judged.project);
      notes_.insert(notes_.begin(), judged.project.notes.begin(), judged.project.notes.end());
    } catch (const Unclear& unclear) {
      result = unchecked(unclear.reason);
    }
    result.notes.insert(result.notes.end(), notes_.begin(), notes_.end());
    result.ignored_files = toolchain::source_files(submission_, languages_);
    std::erase_if(result.ignored_files, [&](const std::string& path) {
      return std::ranges::find(result.judged_files, path) != result.judged_files.end();
    });
    result.ignored_files.insert(result.ignored_files.end(), submission_.documents.begin(),
                                submission_.documents.end());
    return result;
  }

 private:
  Result unchecked(Message reason) const {
    Result result = blank_;
    result.notes.push_back(std::move(reason));
    return result;
  }

  Judged choose() {
    if (!context_.settings.run.empty()) return judge_project(project_of(submission_, context_), true);
    prepared_ = prepare(submission_, context_);
    if (context_.exercise.calls) return judge_module();
    if (prepared_.candidates.size() == 1 && !toolchain::other_language_in(submission_, languages_))
      return judge_candidate(prepared_.candidates.front(), true);
    const auto does_it = [](const Screened& one) { return one.showing == Showing::does_the_exercise; };
    std::vector<Screened> screened;
    for (const toolchain::Candidate& candidate : prepared_.candidates) {
      const auto is_ahead = [&](const Screened& one) { return does_it(one) && !one.candidate->aside; };
      if (candidate.aside && std::ranges::any_of(screened, is_ahead)) break;
      if (screened.size() == most_screened) {
        notes_.push_back({"note.not-all-tried", {{"count", std::to_string(most_screened)}}});
        break;
      }
      screened.push_back(screen_candidate(candidate));
    }
    return std::ranges::any_of(screened, does_it) ? among_solutions(screened) : among_failures(screened);
  }

  /// A function that is missing stops the first build, and only then are the signatures read.
  Judged judge_module() {
    Judged judged = judge_candidate(prepared_.candidates.front(), true);
    if (judged.result.verdict != Verdict::compile_error) return judged;
    toolchain::Prepared closer = prepare(submission_, context_, true);
    if (closer.submission.files == prepared_.submission.files) return judged;
    prepared_ = std::move(closer);
    return judge_candidate(prepared_.candidates.front(), true);
  }

  /// The projects that a candidate may be, in the order in which to try them until one compiles.
  std::vector<Reach> reaches_of(const toolchain::Candidate& candidate) const {
    std::vector<Reach> reaches;
    std::set<Words> seen;
    for (const Reach reach : {Reach::near, Reach::all, Reach::alone}) {
      if (seen.insert(toolchain::make_project(prepared_.submission, candidate, {reach}).sources).second)
        reaches.push_back(reach);
    }
    return reaches;
  }

  Screened screen_candidate(const toolchain::Candidate& candidate) const {
    Screened screened{&candidate, Showing::uncompiled, 0};
    try {
      for (const Reach reach : reaches_of(candidate)) {
        const Project project = toolchain::make_project(prepared_.submission, candidate, {reach});
        if (reach == Reach::near) {
          for (const std::string& path : project.code) screened.size += project.file(path).content.size();
        }
        screened.showing = screen(context_, project);
        if (project.has_doubtful_habit && screened.showing != Showing::does_the_exercise)
          screened.showing = std::max(
              screened.showing,
              screen(context_, toolchain::make_project(prepared_.submission, candidate, {reach, true})));
        if (screened.showing != Showing::uncompiled) break;
      }
    } catch (const Error& error) {
      if (error.message().key != "error.missing-tool") throw;
      screened.showing = Showing::unknown;
      screened.missing_tool = error;
    }
    return screened;
  }

  Judged judge_project(Project project, bool is_last) const {
    const bool concludes = is_last && judges_.conclude;
    Judged judged{(concludes ? judges_.conclude : judges_.compare)(project), std::move(project), concludes};
    // There is nothing more to learn of these.
    judged.is_concluded =
        concludes || !judged.result.score || judged.result.verdict == Verdict::compile_error;
    return judged;
  }

  /// `is_chosen` says that no other candidate will be compared with it.
  Judged judge_candidate(const toolchain::Candidate& candidate, bool is_chosen) const {
    std::optional<Judged> best;
    for (const Reach reach : reaches_of(candidate)) {
      Project project = toolchain::make_project(prepared_.submission, candidate, {reach});
      const bool is_doubtful = project.has_doubtful_habit;
      Judged judged = judge_project(std::move(project), is_chosen && !is_doubtful);
      if (is_doubtful && fails_when_run_or_built(judged.result)) {
        Judged treated =
            judge_project(toolchain::make_project(prepared_.submission, candidate, {reach, true}), false);
        if (is_helped(judged.result, treated.result)) judged = std::move(treated);
      }
      const bool compiles = judged.result.verdict != Verdict::compile_error;
      if (compiles || !best) best = std::move(judged);
      if (compiles) break;
    }
    const std::map<std::string, std::string> names{{"file", candidate.main},
                                                   {"language", candidate.language.name}};
    if (is_too_new(*best)) {
      const std::string& errors = best->result.failures.front().errors;
      Message reason{"unchecked.too-new", names};
      reason.arguments["reason"] = errors.substr(0, errors.find('\n'));
      best->result = unchecked(std::move(reason));
    } else if (candidate.guessed && best->result.verdict == Verdict::compile_error) {
      best->result = unchecked({"unchecked.text-file", names});
    }
    return std::move(*best);
  }

  /// The first one's result, if they all get the same grade.
  Judged judge_alike(const std::vector<Screened>& programs, const std::string& reason_key) {
    std::optional<Judged> first;
    bool differ = false;
    std::vector<Message> grades;
    for (const Screened& program : programs) {
      Judged judged = judge_candidate(*program.candidate, programs.size() == 1);
      const Result& result = judged.result;
      grades.push_back({result.score ? "note.program-grade" : "note.program-unchecked",
                        {{"file", program.candidate->main},
                         {"verdict_keys", "verdict." + std::string(name_of(result.verdict))},
                         {"score", std::to_string(result.score.value_or(0))}}});
      differ = differ || (first && !is_same_grade(first->result, result));
      if (!first) first = std::move(judged);
    }
    if (differ) {
      notes_.insert(notes_.begin(), grades.begin(), grades.end());
      throw Unclear{{reason_key, {{"files", names_of(programs)}}}};
    }
    if (programs.size() > 1) notes_.push_back({"note.same-grade", {{"files", names_of(programs)}}});
    return std::move(*first);
  }

  static std::string names_of(const std::vector<Screened>& programs) {
    Words names;
    for (const Screened& program : programs) names.push_back(program.candidate->main);
    return text::join(names, ", ");
  }

  Judged among_solutions(const std::vector<Screened>& screened) {
    std::vector<Screened> solutions;
    std::vector<Screened> others;
    for (const Screened& one : screened)
      (one.showing == Showing::does_the_exercise ? solutions : others).push_back(one);
    Judged judged = judge_alike(solutions, "unchecked.several-programs");
    // No point is lost on what may be a draft of a program that we could not run.
    for (const Screened& other : others) {
      const bool may_be_meant =
          other.candidate < solutions.front().candidate || other.size > solutions.front().size;
      if (other.showing != Showing::unknown || !may_be_meant || judged.result.verdict == Verdict::accepted)
        continue;
      if (other.missing_tool) throw Error(*other.missing_tool);
      throw Unclear{{"unchecked.rival-program",
                     {{"file", solutions.front().candidate->main}, {"other", other.candidate->main}}}};
    }
    if (!others.empty())
      notes_.push_back(
          {"note.other-programs", {{"files", names_of(others)}, {"count", std::to_string(others.size())}}});
    return judged;
  }

  /// None does the exercise. A grade is given only if it is plain which one was meant to, or makes no
  /// difference.
  Judged among_failures(std::vector<Screened> screened) {
    const Message unclear{"unchecked.no-program", {{"files", names_of(screened)}}};
    const auto is_idle = [](const Screened& one) { return one.showing == Showing::idle; };
    const auto is_irrelevant = [&](const Screened& one) { return one.candidate->aside && is_idle(one); };
    if (!std::ranges::all_of(screened, is_irrelevant)) std::erase_if(screened, is_irrelevant);
    const std::size_t most = std::ranges::max(screened, {}, &Screened::size).size;
    const std::optional<Message> other = toolchain::other_language_in(submission_, languages_, most);
    if (other && std::ranges::all_of(
                     screened, [&](const Screened& one) { return is_idle(one) || one.candidate->aside; }))
      throw Unclear{*other};
    // Beside a program that tries, a test or a module is not the one that was meant, and one that does
    // nothing may be only if it is the largest.
    if (std::ranges::any_of(screened,
                            [&](const Screened& one) { return !one.candidate->aside && !is_idle(one); }))
      std::erase_if(screened, [](const Screened& one) { return one.candidate->aside; });
    if (!std::ranges::all_of(screened, is_idle))
      std::erase_if(screened, [&](const Screened& one) { return is_idle(one) && one.size < most; });
    if (screened.size() > 1 && std::ranges::any_of(screened, is_idle)) throw Unclear{unclear};
    return judge_alike(screened, unclear.key);
  }

  const source::Submission& submission_;
  const Context& context_;
  Result blank_;
  const Judges& judges_;
  std::vector<toolchain::Language> languages_;
  toolchain::Prepared prepared_;
  /// How the choice was made.
  std::vector<Message> notes_;
};

}  // namespace

Result choose_and_judge(const source::Submission& submission, const Context& context, Result blank,
                        const Judges& judges) {
  return Chooser(submission, context, std::move(blank), judges).result();
}

toolchain::Prepared prepare(const source::Submission& submission, const Context& context,
                            bool is_second_try) {
  Words hints = context.exercise.catalogue.aliases;
  hints.push_back(context.exercise.catalogue.id);
  const auto languages = toolchain::load_languages(context.settings.own_languages);
  const std::string& wanted = context.settings.language;
  if (context.exercise.framing)
    return context.exercise.framing->prepare(submission, languages, wanted, is_second_try);
  return {submission, toolchain::find_candidates(submission, languages, wanted, hints)};
}

Project project_of(const source::Submission& submission, const Context& context, const Words& judged,
                   bool is_second_try) {
  const Settings& settings = context.settings;
  if (!settings.run.empty()) {
    const auto languages = toolchain::load_languages(settings.own_languages);
    if (context.exercise.framing)
      return context.exercise.framing->command_project(submission, languages, settings.run);
    return toolchain::make_command_project(submission, languages, settings.run);
  }
  const auto [whole, candidates] = prepare(submission, context, is_second_try);
  const auto named =
      std::ranges::find(candidates, judged.empty() ? "" : judged.front(), &toolchain::Candidate::main);
  return toolchain::make_project(whole, named == candidates.end() ? candidates.front() : *named);
}

}  // namespace gabarito::judge
