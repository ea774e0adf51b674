// Small edits of the solution that the cases do not tell from it.
#include <algorithm>

#include "harness/authored/verify/parts.hpp"
#include "harness/execute/lex.hpp"
#include "harness/judge/run/cases.hpp"
#include "harness/process/parallel.hpp"
#include "harness/process/progress.hpp"
#include "harness/syntax/edits/edits.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::verifying {
namespace {

/// The budget is in builds and runs, so that two calls find the same.
constexpr std::size_t most_mutants = 40;
/// For a language whose compiler or start takes about a second.
constexpr std::size_t most_slow_mutants = 16;
constexpr std::size_t most_survivors_listed = 8;

/// With fewer cases that tell a mutant apart, another seed may well have none.
constexpr std::size_t enough_catches = 3;
constexpr std::uint64_t other_seed_offset = 0x6d75'7461;

/// `barely_caught` also stands for one that only the cases of another seed catch.
enum class Fate : std::uint8_t { not_built, caught, barely_caught, survives };

/// What stands in the edit's place, with a few words of its line on each side.
std::string in_context(const std::string& content, const syntax::Edit& edit, const std::string& middle) {
  constexpr std::size_t reach = 12;
  const std::size_t end = edit.offset + edit.length;
  const std::size_t line_begin = content.rfind('\n', edit.offset) + 1;
  const std::size_t from =
      std::max(line_begin, edit.offset > reach ? content.rfind(' ', edit.offset - reach) + 1 : 0);
  const std::size_t to = std::min(content.find('\n', end), content.find(' ', end + reach));
  return std::string(
      text::trim(content.substr(from, edit.offset - from) + middle + content.substr(end, to - end)));
}

Fate fate_of(const Verification& job, const syntax::Edit& edit, const std::vector<CasePtr>& others) {
  const toolchain::Project& project = job.solution().project();
  const Settings& settings = job.context.settings;
  const process::File mutant{edit.file, syntax::apply_edit(project.file(edit.file).content, edit)};
  execute::Program program(job.programs.workspace(), execute::with_sources(project, {mutant}),
                           {settings.time_limit, settings.memory_mib});
  if (!program.build().succeeded()) return Fate::not_built;
  const Checker& checker = *job.exercise().checker;
  const auto is_caught_by = [&](const CasePtr& test) {
    const Effort effort = test->expected.effort.value_or(Effort{});
    const execute::Yardstick yardstick{effort.seconds, effort.slowness, test->expected.text.size()};
    const sandbox::Run run =
        program.run(on_stdin(test->input->spell(0)), {.hurried = true, .yardstick = yardstick});
    if (run.ending != sandbox::Ending::exited) return true;
    if (checker.is_exact(*test, run.out)) return false;
    const Comparison comparison = checker.compare(*test, run.out, {});
    return !comparison.wrong.empty() || comparison.has_stray || comparison.leniency != Leniency::none ||
           (settings.output == OutputMode::exact && !comparison.has_form);
  };
  std::set<std::string> catching;
  for (const CasePtr& test : job.cases) {
    if (!is_caught_by(test)) continue;
    catching.insert(test->input->spell(0));
    if (catching.size() == enough_catches) return Fate::caught;
  }
  // A bound or a constant is one input, which every seed has.
  const auto is_shared = [&](const CasePtr& test) { return catching.contains(test->input->spell(0)); };
  if (std::ranges::any_of(others, is_shared)) return Fate::caught;
  return !catching.empty() || std::ranges::any_of(others, is_caught_by) ? Fate::barely_caught
                                                                        : Fate::survives;
}

}  // namespace

void try_mutants(Verification& job, const std::vector<syntax::Tree>& files, const SourceLines& unreached) {
  const toolchain::Project& project = job.solution().project();
  std::vector<syntax::Edit> edits;
  for (const syntax::Tree& file : files)
    std::ranges::move(syntax::find_mutants(file), std::back_inserter(edits));
  for (const source::LexedFile& file :
       files.empty() ? execute::lex(job.programs.workspace(), project) : std::vector<source::LexedFile>())
    std::ranges::move(syntax::find_mutants(file), std::back_inserter(edits));
  // Lines that change places, and sizes of arrays, seldom change an answer and would hide the rest.
  static const text::Pattern of_no_interest(
      R"(^(?:#|(?:static )?(?:char|int|long|float|double)\b[^=(]*\[\w+\][^(]*;$|return 0;$)|\b43\b)");
  std::erase_if(edits, [&](const syntax::Edit& edit) {
    return edit.kind == syntax::Edit::Kind::move ||
           (unreached.contains(edit.file) && unreached.at(edit.file).contains(edit.line)) ||
           of_no_interest.is_in(line_of(project.file(edit.file).content, edit.line));
  });
  edits = syntax::shuffle_edits(std::move(edits), job.context.settings.seed);
  const bool is_quick = project.language.id == "c" || project.language.id == "python";
  edits.resize(std::min(edits.size(), is_quick ? most_mutants : most_slow_mutants), {});
  std::ranges::stable_sort(edits, {},
                           [](const syntax::Edit& edit) { return std::tie(edit.file, edit.offset); });

  const Settings& settings = job.context.settings;
  const judge::CaseStream other_seed{job.exercise(), settings, settings.readings,
                                     settings.seed + other_seed_offset};
  const std::vector<CasePtr> others = edits.empty() ? std::vector<CasePtr>() : cases_of(job, other_seed);
  std::vector<Fate> fates(edits.size());
  process::Stage stage("mutants", edits.size());
  process::for_each_index(edits.size(), job.context.jobs, [&](std::size_t index, std::size_t) {
    try {
      fates[index] = fate_of(job, edits[index], others);
    } catch (const toolchain::Unclear&) {
      fates[index] = Fate::not_built;
    }
    stage.advance();
    return true;
  });
  std::vector<Message> survivors;
  std::vector<Message> weak;
  for (std::size_t index = 0; index < edits.size(); ++index) {
    const syntax::Edit& edit = edits[index];
    if (fates[index] < Fate::barely_caught) continue;
    const std::string& content = project.file(edit.file).content;

    (fates[index] == Fate::survives ? survivors : weak)
        .push_back({edit.kind == syntax::Edit::Kind::statement ? "verify.mutant-without" : "verify.mutant",
                    {{"path", job.path_of_source(edit.file)},
                     {"line", std::to_string(edit.line)},
                     {"before", in_context(content, edit, content.substr(edit.offset, edit.length))},
                     {"after", in_context(content, edit, edit.replacement)},
                     {"removed", content.substr(edit.offset, edit.length)}}});
  }
  const std::size_t built =
      edits.size() - static_cast<std::size_t>(std::ranges::count(fates, Fate::not_built));
  if (built == 0) return;
  if (!weak.empty()) {
    Message warning = counted("verify.weak-cases", weak.size());
    warning.arguments["tried"] = std::to_string(built);
    weak.resize(std::min(weak.size(), most_survivors_listed));
    job.add("cases", Weight::warning, warning).account = std::move(weak);
    if (survivors.empty()) return;
  }
  Message sentence = counted(survivors.empty() ? "verify.mutants" : "verify.mutants-survive",
                             survivors.empty() ? built : survivors.size());
  sentence.arguments["tried"] = std::to_string(built);
  Failure& detail = job.add("mutants", survivors.empty() ? Weight::passed : Weight::warning, sentence);
  survivors.resize(std::min(survivors.size(), most_survivors_listed));
  detail.account = std::move(survivors);
}

}  // namespace gabarito::authored::verifying
