#include "harness/explain/lenders.hpp"

#include <algorithm>

#include "harness/explain/trace/recorder.hpp"
#include "harness/judge/choose.hpp"
#include "harness/process/parallel.hpp"
#include "harness/syntax/borrow/translation.hpp"

namespace gabarito::explain {
namespace {

constexpr std::size_t most_lenders = 6;
constexpr std::size_t most_of_the_teacher = 3;

bool can_lend(const toolchain::Language& language) {
  return !language.batch.empty() && execute::has_parser(language);
}

}  // namespace

std::vector<std::string> phrases_of(const std::string& code) {
  static const text::Pattern comment(R"((?s:/\*.*?\*/)|(?m://.*$|#[^\n]*))");
  static const text::Pattern kept(
      R"(\A(?:\W.*|\d.*|if|elif|else|for|while|do|return|break|continue|def|in|not|and|or|len|range|print\w*|scanf|getchar)\z)");
  std::vector<std::string> words = syntax::words_of(comment.replace_all(code, " "));
  for (std::string& word : words)
    word = kept.is_in(word) ? word : word.substr(std::min(word.size(), word.find('.')));
  std::vector<std::string> phrases;
  for (std::size_t index = 2; index < words.size(); ++index)
    phrases.push_back(words[index - 2] + " " + words[index - 1] + " " + words[index]);
  return phrases;
}

void add_classmate(std::vector<Classmate>& classmates, Classmate classmate) {
  constexpr std::size_t most_classmates = 1000;
  constexpr std::size_t most_bytes = 64'000;
  std::size_t bytes = 0;
  for (const process::File& file : classmate.submission.files) bytes += file.content.size();
  if (bytes <= most_bytes && classmates.size() < most_classmates) classmates.push_back(std::move(classmate));
}

syntax::Values values_of(const Subject& subject, const execute::ParsedProject& program) {
  constexpr std::size_t probes = 4;
  constexpr std::size_t most_values = 24;
  static const text::Pattern whole(R"((\d)\.0\b)");
  syntax::Values values;
  trace::Recorder recorder(subject.context().workspace, program, {.starter = false});
  for (std::size_t probe = 0; probe < probes && recorder.works(); ++probe) {
    const CasePtr test = subject.exercise().probe(probe, subject.settings().readings);
    if (!test) continue;
    const execute::Feed feed = subject.feed(test->input->spell(subject.way.spelling));
    const trace::Recording recording =
        recorder.run(feed, subject.program().limits(feed.bytes, {.hurried = true}));
    if (!recording.run.ended_itself()) break;
    std::map<const syntax::Node*, std::size_t> counts;
    for (const trace::Moment& moment : recording.steps) {
      for (const auto& [tap, value, time] : moment.sightings) {
        if (tap->kind != syntax::Tap::Kind::write && tap->kind != syntax::Tap::Kind::touch) continue;
        const syntax::Node& root = syntax::root_of(*tap->node);
        const syntax::Node* declared = root.kind == syntax::Kind::variable ? &root : root.declaration;
        if (declared != nullptr && ++counts[declared] <= most_values)
          values[syntax::key_of(*declared)].push_back(std::to_string(probe) + " " +
                                                      whole.replace_all(value, R"(\1)"));
      }
    }
  }
  return values;
}

Lenders::Lenders(std::vector<Classmate> classmates) {
  for (Classmate& classmate : classmates) {
    std::string code;
    for (const process::File& file : classmate.submission.files)
      code += std::ranges::count(classmate.judged_files, file.path) > 0 ? file.content : "";
    Offer& offer = offers_.emplace_back();
    offer.classmate = std::move(classmate);
    offer.phrases = phrases_of(code);
  }
}

const Lender* Lenders::prepare(Offer& offer, const Subject& subject) {
  const std::scoped_lock lock(offer.mutex);
  const auto [known, is_new] =
      offer.lenders.try_emplace({subject.catalogue().name_of(subject.way), subject.dialogue});
  Lender& lender = known->second;
  const auto watch = [&] {
    if (!offer.program) {
      toolchain::Project project = offer.teachers != nullptr
                                       ? *offer.teachers
                                       : judge::project_of(offer.classmate.submission, subject.context(),
                                                           offer.classmate.judged_files);
      if (!can_lend(project.language)) return;
      offer.program =
          std::make_unique<const execute::ParsedProject>(subject.context().workspace, std::move(project));
    }
    lender = {offer.program.get(), values_of(subject, *offer.program), offer.teachers == nullptr};
  };
  if (is_new) unless_troubled(watch);
  return lender.program != nullptr ? &lender : nullptr;
}

std::vector<const Lender*> Lenders::nearest(const Subject& subject) {
  std::call_once(has_teachers_, [&] {
    if (!subject.exercise().right_programs) return;
    for (const toolchain::Project* project : subject.exercise().right_programs()) {
      if (!can_lend(project->language)) continue;
      Offer& offer = offers_.emplace_front();
      offer.teachers = project;
      offer.phrases = phrases_of(project->source_text());
    }
  });
  const std::vector<std::string> own = phrases_of(subject.project().source_text());
  std::multimap<double, Offer*> ranked;
  for (Offer& offer : offers_) ranked.emplace(-syntax::overlap(own, offer.phrases), &offer);
  std::vector<Offer*> chosen;
  for (const auto& [distance, offer] : ranked) {
    if (offer->teachers != nullptr && chosen.size() < most_of_the_teacher) chosen.push_back(offer);
  }
  for (const auto& [distance, offer] : ranked) {
    const auto is_twin = [one = offer](const Offer* other) { return other->phrases == one->phrases; };
    if (offer->teachers == nullptr && chosen.size() < most_lenders && std::ranges::none_of(chosen, is_twin))
      chosen.push_back(offer);
  }
  std::vector<const Lender*> lenders(chosen.size());
  process::for_each_index(chosen.size(), subject.context().jobs, [&](std::size_t index, std::size_t) {
    lenders[index] = prepare(*chosen[index], subject);
    return true;
  });
  std::erase(lenders, nullptr);
  return lenders;
}

}  // namespace gabarito::explain
