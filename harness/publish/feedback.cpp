#include "harness/publish/feedback.hpp"

#include <nlohmann/json.hpp>

#include "harness/publish/stale_pages.hpp"
#include "harness/publish/wording.hpp"
#include "harness/report/disclosure.hpp"
#include "harness/report/findings.hpp"
#include "harness/text/printable.hpp"

namespace gabarito::publish {
namespace {

View record_view(const gradebook::Entry& entry, const ClassContext& context) {
  const Result& result = entry.result;
  View list = View::array();
  for (const auto& [key, value] : {std::pair{"record.submission", text::printable(entry.path)},
                                   {"record.hash", entry.source_hash},
                                   {"record.language", result.language},
                                   {"record.cases", std::to_string(result.cases)},
                                   {"record.input", result.input_way},
                                   {"record.sandbox", result.sandbox}}) {
    if (!value.empty()) list.push_back({{"label", context.say(key)}, {"value", value}});
  }
  for (const View& setting : settings_view(context)) list.push_back(setting);
  return list;
}

View feedback_view(const gradebook::Entry& entry, const gradebook::Student& student,
                   const ClassContext& context) {
  Result result = report::for_student(entry.result, context.settings.reveal);
  // The page is also the record by which an appeal is settled.
  result.seed = entry.result.seed;
  const Phrasebook& say = context.say;
  const Catalogue& catalogue = context.exercise.catalogue;
  process::Command repeat = context.repeat;
  repeat.push_back((entry.path.starts_with('-') ? "./" : "") + entry.path);

  View view = standing_view(result, student, say);
  view.update(
      report::findings_view(result, points_by_rule(catalogue, context.settings), catalogue.extension, say));
  view.update({{"exercise", say(catalogue.key("name"))},
               {"record", record_view(entry, context)},
               {"repeat", process::shell_line(repeat)}});
  return view;
}

}  // namespace

std::string feedback_path(const gradebook::Student& student) {
  return "feedback/" + student.file_name + ".html";
}

Feedback::Feedback(const ClassContext& context, const report::Templates& templates, std::string out_folder)
    : context_(context),
      templates_(templates),
      folder_(std::move(out_folder)),
      zip_(folder_ + "/feedback.zip") {}

void Feedback::add(const gradebook::Entry& entry, const gradebook::Student& student) {
  const std::string html = templates_.render("feedback", feedback_view(entry, student, context_));
  process::write_whole(folder_ + "/" + feedback_path(student), html);
  pages_.insert(process::base_name(feedback_path(student)));
  const std::string& own = entry.moodle_folder;
  const bool is_plain =
      own.find_first_not_of('.') != std::string::npos && own.find_first_of("/\\") == std::string::npos;
  std::string inner = is_plain ? own : student.file_name;
  while (!zip_folders_.insert(inner).second) inner += '_';
  zip_.add(inner + "/feedback.html", html);
}

void Feedback::commit() {
  zip_.commit();
  remove_stale_pages(folder_ + "/feedback", pages_);
}

}  // namespace gabarito::publish
