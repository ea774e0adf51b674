#include "harness/authored/cases/folder_checker.hpp"

#include "harness/authored/cases/written_files.hpp"
#include "harness/authored/folder/fault.hpp"
#include "harness/text/digest.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

std::string one_line(const std::string& text) { return text::replace_all(text, "\n", " "); }

}  // namespace

std::string compact(std::string text) {
  constexpr std::size_t longest = 256;
  return text.size() > longest ? text::sha256(text) : std::move(text);
}

bool FolderChecker::is_exact(const Case& test, std::string_view output) const {
  if (Checker::is_exact(test, output)) return true;
  const std::string own = with_files_of(test.expected.text, output);
  return (own != output && Checker::is_exact(test, own)) ||
         (folder().checker && ruling(*folder().checker, test, own).accepts);
}

void FolderChecker::add_checkers_words(const Case& test, const std::string& shown,
                                       std::vector<Message>& said) const {
  const std::string feedback = ruling(*folder().checker, test, shown).feedback;
  if (!feedback.empty()) said.push_back({"folder.checker-says", {{"text", one_line(feedback)}}});
  said.push_back({"folder.one-of-several"});
}

void FolderChecker::add_broken_invariants(const Case& test, const std::string& shown,
                                          std::vector<Message>& said) const {
  for (const Script& invariant : folder().invariants) {
    hold_to_solution(invariant, test);
    const std::optional<Ruling> broken = breach_of(invariant, test, shown);
    if (!broken) continue;
    said.push_back(
        {"folder.invariant-broken", {{"invariant_keys", folder().id + ".invariant." + invariant.id}}});
    if (!broken->feedback.empty())
      said.push_back({"folder.invariant-says", {{"text", one_line(broken->feedback)}}});
  }
}

Ruling FolderChecker::ruling(const Script& script, const Case& test, std::string_view output) const {
  return reference_->programs().judge(script, test.input->spell(0), test.expected.text, std::string(output));
}

void FolderChecker::hold_to_solution(const Script& invariant, const Case& test) const {
  if (ruling(invariant, test, test.expected.text).accepts) return;
  throw fault_on(folder().path_of(invariant.path),
                 {"folder.rejects-solution", {{"output", excerpt_of(test.expected.text)}}},
                 test.input->spell(0));
}

/// An invariant only explains, so one that cannot read a wrong output says nothing.
std::optional<Ruling> FolderChecker::breach_of(const Script& invariant, const Case& test,
                                               const std::string& output) const {
  try {
    Ruling said = ruling(invariant, test, output);
    return said.accepts ? std::nullopt : std::optional(std::move(said));
  } catch (const ExerciseFault&) {
    return std::nullopt;
  }
}

}  // namespace gabarito::authored
