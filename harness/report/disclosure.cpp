#include "harness/report/disclosure.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace gabarito::report {
namespace {

/// The reasons for no score that the files alone give, or that are not about the program.
bool needs_no_run(const Message& reason) {
  static const std::set<std::string> keys{
      "unchecked.empty",          "unchecked.no-source", "unchecked.document", "unchecked.other-language",
      "unchecked.wrong-language", "unchecked.text-file", "unchecked.too-new",  "unchecked.cannot-lex",
      "unchecked.no-literal",     "error.missing-tool",  "site.not-judged"};
  return keys.contains(reason.key);
}

/// Whether its blanks are filled from the submission's files, the settings, a built-in exercise's public
/// probes, or our own counts.
bool quotes_no_run(const Message& note) {
  static const std::set<std::string> keys{"note.dialogue",
                                          "note.given-replaces",
                                          "unchecked.several-modules",
                                          "note.other-spelling",
                                          "note.reading",
                                          "note.several-literals",
                                          "note.unforeseen",
                                          "note.memorised",
                                          "note.not-all-tried",
                                          "note.ban-unchecked",
                                          "note.disguised-conditional",
                                          "note.other-programs",
                                          "note.same-grade",
                                          "unchecked.several-programs",
                                          "unchecked.no-program",
                                          "unchecked.rival-program",
                                          "unchecked.over-budget",
                                          "unchecked.unreachable-file",
                                          "unchecked.killed"};
  return note.arguments.empty() || note.key.starts_with("way.") || keys.contains(note.key) ||
         needs_no_run(note);
}

/// A library's name or a prompt that is spelled out in the source is no news to its author.
bool quotes_only_source(const Message& note, const Result& whole) {
  if (!note.key.starts_with("unchecked.")) return false;
  return std::ranges::all_of(note.arguments, [&](const auto& blank) {
    return std::ranges::any_of(whole.sources, [&](const process::File& file) {
      return file.content.find(blank.second) != std::string::npos;
    });
  });
}

/// The note, or the same without what it quotes; nothing if it has no such form.
std::optional<Message> unquoted(const Message& note, const Result& whole) {
  static const std::map<std::string, std::string> forms{
      {"unchecked.missing-library", "unquoted.missing-library"},
      {"unchecked.cannot-answer", "unquoted.cannot-answer"},
      {"unchecked.piece-by-piece", "unquoted.piece-by-piece"},
      {"compare.other-words", "unquoted.other-words"},
      {"compare.other-words-assumed", "unquoted.other-words-assumed"},
      {"note.exit-status", "unquoted.exit-status"}};
  if (quotes_no_run(note)) return note;
  const auto form = forms.find(note.key);
  if (form == forms.end()) return std::nullopt;
  return quotes_only_source(note, whole) ? note : Message{form->second};
}

void copy_files(const Result& whole, Result& shown) {
  shown.judged_files = whole.judged_files;
  shown.ignored_files = whole.ignored_files;
  shown.sources = whole.sources;
}

void copy_findings(const Result& whole, Result& shown) {
  shown.cases = whole.cases;
  shown.rules = whole.rules;
  shown.marks = whole.marks;
  shown.deductions = whole.deductions;
  shown.failures = whole.failures;
  shown.advice = whole.advice;
  shown.saved = whole.saved;
}

/// Without a level, not even which reason it is for having no score is told, since a program can choose it.
std::vector<Message> notes_for_student(const Result& whole, bool has_level) {
  std::vector<Message> notes;
  for (const Message& note : whole.notes) {
    const bool is_reason = !whole.score && &note == whole.notes.data();
    const bool may_show = has_level || (is_reason && needs_no_run(note));
    if (const std::optional<Message> plain = may_show ? unquoted(note, whole) : std::nullopt) {
      notes.push_back(*plain);
    } else if (is_reason) {
      notes.push_back({"unquoted.any-reason"});
    }
  }
  return notes;
}

}  // namespace

Result for_student(const Result& whole, std::optional<Reveal> level) {
  Result shown{.exercise = whole.exercise,
               .verdict = whole.verdict,
               .score = whole.score,
               .notes = notes_for_student(whole, level.has_value())};
  if (level) {
    copy_files(whole, shown);
    copy_findings(whole, shown);
  } else if (whole.verdict == Verdict::compile_error) {
    copy_files(whole, shown);
    shown.failures = whole.failures;
  }
  withhold(shown, level.value_or(Reveal::case_alone));
  return shown;
}

bool tells_of_inputs(const Result& result) {
  return result.score || result.notes.empty() || !needs_no_run(result.notes.front());
}

}  // namespace gabarito::report
