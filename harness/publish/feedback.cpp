#include "harness/publish/feedback.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>

#include "harness/publish/views.hpp"
#include "harness/publish/wording.hpp"
#include "harness/text/printable.hpp"

namespace gabarito::publish {
namespace {

/// Breaches of a ban come one for each place, and are shown as one.
View failures_view(const std::vector<Failure>& failures, const Occasion& occasion) {
  View list = View::array();
  std::optional<std::size_t> breaches;
  for (const Failure& failure : failures) {
    const bool is_breach = failure.verdict == Verdict::forbidden_construct;
    if (is_breach && breaches) {
      for (const Message& sentence : failure.account)
        list[*breaches]["account"].push_back(occasion.say(sentence));
      continue;
    }
    if (is_breach) breaches = list.size();
    list.push_back(failure_view(failure, occasion));
  }
  return list;
}

View rules_view(const Result& result, const Occasion& occasion) {
  const Catalogue& catalogue = occasion.exercise.catalogue();
  const std::map<std::string, int> points = points_by_rule(catalogue, occasion.settings);
  View list = View::array();
  for (const RuleInfo& rule : catalogue.rules) {
    int lost = 0;
    for (const Deduction& deduction : result.deductions)
      lost += deduction.rule == rule.id ? deduction.points : 0;
    list.push_back(status_view(status_of(rule.id, result), occasion.say));
    list.back().update({{"rule", rule.id},
                        {"title", occasion.say(catalogue.key("title." + rule.id))},
                        {"worth", points.contains(rule.id) ? View(points.at(rule.id)) : View()},
                        {"lost", lost > 0 ? View(lost) : View()}});
  }
  return list;
}

View record_view(const classroom::Entry& entry, const Occasion& occasion) {
  const Result& result = entry.result;
  View list = View::array();
  for (const auto& [key, value] : {std::pair{"record.submission", text::printable(entry.path)},
                                   {"record.hash", entry.source_hash},
                                   {"record.language", result.language},
                                   {"record.cases", std::to_string(result.cases)},
                                   {"record.input", result.input_way},
                                   {"record.sandbox", result.sandbox}}) {
    if (!value.empty()) list.push_back({{"label", occasion.say(key)}, {"value", value}});
  }
  for (const View& setting : settings_view(occasion)) list.push_back(setting);
  return list;
}

View feedback_view(const classroom::Entry& entry, const Student& student, const Occasion& occasion) {
  const Result& result = entry.result;
  const Phrasebook& say = occasion.say;
  View notes = View::array();
  for (const Message& note : result.notes) notes.push_back(say(note));
  std::string summary;
  if (!result.score && !notes.empty()) {
    summary = notes.front();
    notes.erase(0);
  } else if (result.cases > 0) {
    summary = say(result.verdict == Verdict::accepted ? "report.all-right" : "report.cases",
                  {{"count", std::to_string(result.cases)}, {"seed", std::to_string(result.seed)}});
  }
  View deductions = View::array();
  for (const Deduction& deduction : result.deductions)
    deductions.push_back(
        {{"points", deduction.points}, {"reason", reason_of(deduction, result.exercise, say)}});
  process::Command repeat = occasion.repeat;
  repeat.push_back((entry.path.starts_with('-') ? "./" : "") + entry.path);

  View view = standing_view(result, student, say);
  view.update({{"exercise", say(occasion.exercise.catalogue().key("name"))},
               {"summary", summary},
               {"deductions", deductions},
               {"has_deductions", !deductions.empty()},
               {"failures", failures_view(result.failures, occasion)},
               {"has_failures", !result.failures.empty()},
               {"advice", failures_view(result.advice, occasion)},
               {"has_advice", !result.advice.empty()},
               {"notes", notes},
               {"has_notes", !notes.empty()},
               {"rules", rules_view(result, occasion)},
               {"record", record_view(entry, occasion)},
               {"repeat", process::shell_line(repeat)}});
  return view;
}

bool is_our_page(const std::filesystem::directory_entry& file) {
  constexpr std::size_t head_bytes = 400;
  try {
    return file.path().extension() == ".html" && file.is_regular_file() &&
           process::read_file(file.path(), head_bytes).find(R"(<meta name="generator" content="Gabarito)") !=
               std::string::npos;
  } catch (const std::system_error&) {
    return false;
  }
}

}  // namespace

std::string feedback_path(const Student& student) { return "feedback/" + student.file_name + ".html"; }

Feedback::Feedback(const Occasion& occasion, const Templates& templates, std::string out_folder)
    : occasion_(occasion),
      templates_(templates),
      folder_(std::move(out_folder)),
      bundle_(folder_ + "/feedback.zip") {}

void Feedback::add(const classroom::Entry& entry, const Student& student) {
  const std::string html = templates_.render("feedback", feedback_view(entry, student, occasion_));
  write_whole(folder_ + "/" + feedback_path(student), html);
  pages_.insert(process::base_name(feedback_path(student)));
  const std::string& own = entry.moodle_folder;
  const bool is_plain =
      own.find_first_not_of('.') != std::string::npos && own.find_first_of("/\\") == std::string::npos;
  std::string inner = is_plain ? own : student.file_name;
  while (!zip_folders_.insert(inner).second) inner += '_';
  bundle_.add(inner + "/feedback.html", html);
}

void Feedback::commit() {
  bundle_.commit();
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator(folder_ + "/feedback", ignored)) {
    if (!pages_.contains(file.path().filename()) && is_our_page(file)) std::filesystem::remove(file, ignored);
  }
}

}  // namespace gabarito::publish
