#include <sys/stat.h>

#include <algorithm>
#include <system_error>

#include "harness/authored/folder/programs.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/settings.hpp"
#include "harness/exercise/framing.hpp"
#include "harness/export/framed.hpp"
#include "harness/export/guide.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::cli {
namespace {

const export_::Target& export_target(const Options& options) {
  const std::string id = choice_of(options, "to", names_of(export_::targets(), &export_::Target::id));
  return *std::ranges::find(export_::targets(), id, &export_::Target::id);
}

/// The first of the course's ways that the judge can offer.
Way export_way(const export_::Target& target, const Exercise& exercise, const Settings& settings) {
  const std::vector<Way> usable = export_::ways_for(target, exercise, settings.ways);
  if (!usable.empty()) return usable.front();
  const auto names = names_of(export_::ways_for(target, exercise, exercise.catalogue.ways),
                              [&](Way way) { return exercise.catalogue.name_of(way); });
  throw wrong_call({"error.export-way", {{"target", target.id}, {"choices", text::join(names, ", ")}}});
}

void refuse_open_readings(const Catalogue& catalogue, const Settings& settings) {
  for (const ReadingInfo& reading : catalogue.readings) {
    if (reading.effect == ReadingInfo::Effect::on_source || !settings.open_readings.contains(reading.key))
      continue;
    throw wrong_call(
        {"error.export-open-reading", {{"key", reading.key}, {"value", reading.values.front()}}});
  }
}

/// Changes no file that is there. The guide differs whenever the suite does, so two suites never mix either.
void save_suite(const std::string& folder, const std::vector<process::File>& files) {
  try {
    for (const process::File& file : files) {
      const std::string path = folder + "/" + file.path;
      struct stat status{};
      if (lstat(path.c_str(), &status) != 0) continue;
      if (!S_ISREG(status.st_mode) || process::read_file(path, file.content.size()) != file.content)
        throw wrong_call({"error.export-in-the-way", {{"path", path}}});
    }
    process::write_files(folder, files);
  } catch (const std::system_error& error) {
    throw wrong_call({"error.cannot-write", {{"path", folder}, {"reason", error.code().message()}}});
  }
}

export_::Additions additions_of(const Call& call, std::vector<export_::CaseFile>& cases,
                                const export_::Target& target, const export_::ExportContext& context) {
  if (call.programs == nullptr) return {};
  const authored::Folder& folder = call.programs->folder();
  const auto [whole, candidates] = call.exercise.framing->prepare(
      authored::solution_as_handed_in(folder), toolchain::load_languages(folder.own_languages), "", false);
  export_::Additions more = export_::frame_cases(cases, toolchain::make_project(whole, candidates.front()),
                                                 target, context, call.programs->workspace());
  more.files.insert(more.files.end(), folder.given.begin(), folder.given.end());
  if (!folder.given.empty())
    more.steps.push_back(
        {"export.given", {{"files", text::join(names_of(folder.given, &process::File::path), ", ")}}});
  return more;
}

ExitStatus export_main(const Call& call) {
  const Exercise& exercise = call.exercise;
  const Settings settings = settings_of(call);
  const export_::Target& target = export_target(call.options);
  const std::string folder = call.options.get("out").value_or("");
  if (folder.empty()) throw wrong_call({"error.export-needs-out"});
  refuse_open_readings(exercise.catalogue, settings);
  const export_::ExportContext context{exercise, settings, call.say, export_way(target, exercise, settings)};

  const export_::Suite made = export_::make_suite(exercise, settings, export_::fits_of(target, context));
  if (made.entries.empty() && made.unfit > 0)
    throw wrong_call({"error.export-nothing-fits", {{"target", target.id}}});
  std::vector<export_::CaseFile> cases = export_::case_files_of(made, context);
  const export_::Additions more = additions_of(call, cases, target, context);
  std::vector<process::File> files = target.write(cases, context);
  files.insert(files.begin(), {std::string(export_::guide_name),
                               export_::guide_of(made, cases, target, context, more.steps)});
  files.insert(files.end(), more.files.begin(), more.files.end());
  save_suite(folder, files);
  warn(call.say(made.wrong_programs.empty() ? "export.plain-written" : "export.written",
                {{"count", std::to_string(cases.size())},
                 {"folder", folder},
                 {"caught", std::to_string(export_::count_caught(made))},
                 {"total", std::to_string(made.wrong_programs.size())},
                 {"guide", files.front().path}}));
  if (target.steps != nullptr) {
    for (const Message& step : target.steps(cases, context)) warn(call.say(step));
  }
  for (const Message& step : more.steps) warn(call.say(step));
  if (exercise.catalogue.has_many_answers) warn(call.say("export.many-answers"));
  return ExitStatus::ok;
}

}  // namespace

Command export_command() {
  return {
      "export",
      export_main,
      {"exercise"},
      joined({{"to=files|vpl|boca", "out=DIR", "seed=N|random", "input=MODE", "enforce=ID", "sandbox=KIND"},
              course_options()})};
}

}  // namespace gabarito::cli
