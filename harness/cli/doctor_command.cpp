#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/cli/commands.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/settings.hpp"
#include "harness/execute/health.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/process/parallel.hpp"
#include "harness/report/json.hpp"
#include "harness/report/page.hpp"
#include "harness/sandbox/sandbox.hpp"
#include "harness/search/instrumented.hpp"

namespace gabarito::cli {
namespace {

using execute::Health;

struct Findings {
  std::string name;
  std::vector<Health> entries;
};

std::vector<Health> sandboxes() {
  std::vector<Health> entries;
  for (const sandbox::Kind kind : {sandbox::Kind::bubblewrap, sandbox::Kind::landlock}) {
    const std::string id(name_of(kind));
    const std::optional<std::string> obstacle = sandbox::obstacle(sandbox::Workspace(kind));
    entries.push_back({id,
                       id,
                       !obstacle,
                       {"doctor." + id + (obstacle ? "-missing" : ""), {{"reason", obstacle.value_or("")}}}});
  }
  return entries;
}

std::vector<Findings> examine_machine(const Call& call) {
  const Settings settings = settings_of(call);
  process::catch_interrupts();
  std::vector<Findings> sections{{"sandboxes", sandboxes()}};
  if (!call.options.has("sandbox") && std::ranges::none_of(sections[0].entries, &Health::works))
    return sections;
  const std::unique_ptr<sandbox::Workspace> workspace = open_workspace(call.options);
  const std::vector<toolchain::Language> languages = toolchain::load_languages(settings.own_languages);
  std::vector<Health> entries(languages.size());
  process::Stage stage("doctor", languages.size());
  process::for_each_index(languages.size(), process::core_count(), [&](std::size_t index, std::size_t) {
    entries[index] = execute::try_language(*workspace, languages[index]);
    stage.advance();
    return true;
  });
  sections.push_back({"languages", entries});
  sections.push_back({"tools", execute::try_tools(*workspace, languages)});
  sections.back().entries.push_back(execute::attempted("clang", "clang", [&] {
    search::find_compiler(*std::ranges::find(languages, "c", &toolchain::Language::id));
    return Message{"doctor.clang"};
  }));
  return sections;
}

std::string as_json(const std::vector<Findings>& sections, const Phrasebook& say) {
  nlohmann::ordered_json json{{"schema", report::json_schema}};
  for (const Findings& section : sections) {
    for (const Health& entry : section.entries)
      json[section.name][entry.id] = {{"works", entry.works}, {"message", say(entry.detail)}};
  }
  return report::dump(json);
}

std::string as_text(const std::vector<Findings>& sections, const Phrasebook& say) {
  report::Page page(say, wants_colour());
  for (const Findings& section : sections) {
    page.heading("doctor." + section.name);
    for (const Health& entry : section.entries) {
      page.paragraph(17, say(entry.detail), std::string(entry.works ? "  ✓ " : "  ✗ ") + entry.name + " ",
                     entry.works ? report::Tone::plain : report::Tone::doubtful);
    }
  }
  page.gap();
  page.paragraph(0, say(sections.size() > 1 ? "doctor.can-judge" : "doctor.cannot-judge"));
  return page.take();
}

ExitStatus doctor_main(const Call& call) {
  const bool json = choice_of(call.options, "format", {"text", "json"}) == "json";
  const std::vector<Findings> sections = examine_machine(call);
  print(json ? as_json(sections, call.say) : as_text(sections, call.say));
  return sections.size() > 1 ? ExitStatus::ok : ExitStatus::cannot_judge;
}

}  // namespace

Command doctor_command() {
  return {"doctor", doctor_main, {}, {"format=text|json", "sandbox=KIND", "config=FILE", "lang=pt|en"}};
}

}  // namespace gabarito::cli
