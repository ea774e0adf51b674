#include "harness/report/findings.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "harness/process/child.hpp"
#include "harness/sheets/tarball.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

/// The source files as they are shown, which learn of the findings one at a time.
class Listing {
 public:
  explicit Listing(const std::vector<process::File>& sources) : sources_(sources) {
    for (const process::File& file : sources) {
      View lines = View::array();
      for (const std::string& line : text::split(text::to_utf8(file.content), '\n')) {
        lines.push_back({{"number", lines.size() + 1},
                         {"text", text::trim_end(line)},
                         {"marked", false},
                         {"spot", false}});
      }
      files_.push_back({{"path", text::to_utf8(file.path)},
                        {"is_shown", !file.content.empty()},
                        {"is_marked", false},
                        {"lines", std::move(lines)}});
    }
  }

  /// Marks the failure's line with a link to its card. Returns the line's id; empty if it is not shown.
  std::string mark(const Failure& failure, const View& card) {
    const auto index = static_cast<std::size_t>(
        std::ranges::find(sources_, failure.file, &process::File::path) - sources_.begin());
    if (index == sources_.size() || failure.line < 1 ||
        std::cmp_greater(failure.line, files_[index]["lines"].size()))
      return "";
    std::string id = "line-" + std::to_string(index + 1) + "-" + std::to_string(failure.line);
    files_[index]["is_marked"] = true;
    View& line = files_[index]["lines"][static_cast<std::size_t>(failure.line - 1)];
    line["marked"] = true;
    line["spot"] = id;
    const View link{{"card", card.at("card")}, {"rule", card.at("rule")}, {"title", card.at("title")}};
    View& links = line["cards"];
    if (std::find(links.begin(), links.end(), link) == links.end()) links.push_back(link);
    return id;
  }

  const View& files() const { return files_; }

 private:
  const std::vector<process::File>& sources_;
  View files_ = View::array();
};

/// The commands name the input alone where they can. Otherwise they start by unpacking what they need.
View own_run_view(const Failure& failure, const Result& result, const Phrasebook& say) {
  if (failure.commands.empty() || !failure.example) return {};
  const std::string input = process::base_name(failure.saved_input);
  const std::string folder = process::stem(input) + "/";
  const auto is_in_folder = [&](const process::File& file) { return file.path.starts_with(folder); };
  const bool runs_a_copy = std::ranges::any_of(result.saved, is_in_folder);
  std::vector<process::File> files = result.saved;
  if (runs_a_copy) std::erase_if(files, std::not_fn(is_in_folder));
  std::vector<std::string> commands = failure.commands;
  std::string name = input;
  std::string bytes;
  if (!files.empty()) {
    files.push_back({input, failure.example->input});
    name = process::stem(input) + ".tar.gz";
    bytes = sheets::tarball(files);
    commands.insert(commands.begin(), process::shell_line({"tar", "-xzf", "./" + name}));
  }
  // What stands at the top of the submission: the entry point, or the folder that leads to it.
  std::string main = result.judged_files.empty() ? "" : text::to_utf8(result.judged_files.front());
  if (const std::size_t slash = main.find('/'); slash != std::string::npos) main.resize(slash + 1);
  return {{"how", say(runs_a_copy ? "page.run-a-copy" : "page.run-in-place",
                      {{"name", name}, {"main", main}, {"folder", folder}})},
          {"bundle",
           bytes.empty() ? View() : View{{"bundle_name", name}, {"bundle_base64", text::base64(bytes)}}},
          {"commands", text::join(commands, "\n")}};
}

/// For a result that was stored before there were marks.
View rule_table(const Result& result, const std::map<std::string, int>& points, const Phrasebook& say) {
  View list = View::array();
  for (const RuleResult& rule : result.rules) {
    int lost = 0;
    for (const Deduction& deduction : result.deductions)
      lost += deduction.rule == rule.id ? deduction.points : 0;
    list.push_back(status_view(rule.status, say));
    list.back().update({{"rule", rule.id},
                        {"title", say(result.exercise + ".title." + rule.id)},
                        {"worth", points.contains(rule.id) ? View(points.at(rule.id)) : View()},
                        {"lost", lost > 0 ? View(lost) : View()}});
  }
  return list;
}

/// Adds the student's source with each failure's line marked, and to each card a link to that line and the
/// way to run the program on the card's input.
void add_appeal(View& page, const Result& result, const ResultView& view, const Phrasebook& say) {
  Listing listing(result.sources);
  const auto add = [&](const std::string& list, const std::vector<FailureView>& shown,
                       const std::vector<Failure>& all) {
    for (std::size_t index = 0; index < shown.size(); ++index) {
      const Failure& own = *shown[index].failure;
      View& card = page[list][index];
      card["card"] = list + "-" + std::to_string(index + 1);
      card["own_run"] = own_run_view(own, result, say);
      card["spots"] = View::array();
      for (const Failure& failure : all) {
        // The breaches of a ban share a card.
        const bool is_same_ban =
            own.verdict == Verdict::forbidden_construct && failure.verdict == own.verdict;
        const std::string spot = &failure == &own || is_same_ban ? listing.mark(failure, card) : "";
        const View link{{"spot", spot},
                        {"label", say("page.line-in-file", {{"file", text::to_utf8(failure.file)},
                                                            {"line", std::to_string(failure.line)}})}};
        View& spots = card["spots"];
        if (!spot.empty() && std::find(spots.begin(), spots.end(), link) == spots.end())
          spots.push_back(link);
      }
      card["has_spots"] = !card["spots"].empty();
    }
  };
  add("failures", view.failures, result.failures);
  add("advice", view.advice, result.advice);
  page["sources"] = listing.files();
  page["has_sources"] = !result.sources.empty();
}

}  // namespace

View findings_view(const Result& result, const std::map<std::string, int>& points,
                   const std::string& extension, const Phrasebook& say) {
  const ResultView shown = view_of(result, say);
  View view = for_template(shown, extension, say);
  add_appeal(view, result, shown, say);
  view.update({{"rules", rule_table(result, points, say)},
               {"has_rules", result.score && result.marks.empty() && !result.rules.empty()}});
  return view;
}

}  // namespace gabarito::report
