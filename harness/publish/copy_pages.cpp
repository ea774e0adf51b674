#include "harness/publish/copy_pages.hpp"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "harness/gradebook/passages.hpp"
#include "harness/process/atomic_file.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/publish/stale_pages.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish {
namespace {

/// One student's side of a pair's page.
class Side {
 public:
  explicit Side(gradebook::Entry entry) : entry_(std::move(entry)) {
    for (const process::File& shape : entry_.shapes) {
      const std::vector<process::File>& sources = entry_.result.sources;
      const auto found = std::ranges::find(sources, shape.path, &process::File::path);
      const std::string content = found == sources.end() ? "" : text::to_utf8(found->content);
      files_.push_back(
          text::split(text::replace_all(text::replace_all(content, "\r\n", "\n"), "\r", "\n"), '\n'));
    }
    marked_.resize(files_.size());
  }

  const std::vector<process::File>& shapes() const { return entry_.shapes; }

  void mark(const gradebook::Stretch& stretch) {
    marked_[stretch.file].insert(stretch.marked.begin(), stretch.marked.end());
  }

  View view_of(const gradebook::Stretch& stretch) const {
    const std::vector<std::string>& file = files_[stretch.file];
    View lines = View::array();
    for (std::size_t line = stretch.first; line <= std::min(stretch.last, file.size()); ++line) {
      lines.push_back({{"number", line},
                       {"text", text::trim_end(file[line - 1])},
                       {"marked", stretch.marked.contains(line)}});
    }
    return {{"name", text::printable(entry_.student)},
            {"path", text::to_utf8(entry_.shapes[stretch.file].path)},
            {"is_shown", !file.empty()},
            {"lines", std::move(lines)}};
  }

  /// With all that was marked.
  View whole_view() const {
    View list = View::array();
    for (std::size_t file = 0; file < files_.size(); ++file)
      list.push_back(view_of({file, 1, files_[file].size(), marked_[file]}));
    return {{"files", std::move(list)}};
  }

 private:
  gradebook::Entry entry_;
  /// The lines of each shape's file; none if the result did not keep its text.
  std::vector<std::vector<std::string>> files_;
  std::vector<std::set<std::size_t>> marked_;
};

}  // namespace

View pair_view(const gradebook::SimilarPair& pair, const std::vector<gradebook::Student>& students,
               const Phrasebook& say) {
  std::vector<std::string> evidence;
  if (pair.has_same_tokens) evidence.push_back(say("copies.same-tokens"));
  if (pair.shared > 0) {
    evidence.push_back(say("copies.shared", {{"count", std::to_string(pair.shared)},
                                             {"percent", std::to_string(pair.percent)}}));
  }
  if (pair.has_same_rare_answers) evidence.push_back(say("copies.same-answers"));
  return {{"one", text::printable(students[pair.one].name)},
          {"other", text::printable(students[pair.other].name)},
          {"evidence", text::join(evidence, " ")}};
}

View side_by_side(const gradebook::SimilarPair& pair, const gradebook::Copies& copies,
                  const gradebook::JudgedClass& judged_class) {
  // A program on one long line repeats it in every passage. Those left out are still marked in the whole.
  constexpr std::size_t most_passage_bytes = std::size_t{2} << 20;
  Side one(judged_class.at(pair.one));
  Side other(judged_class.at(pair.other));
  gradebook::Fingerprints shared;
  std::ranges::set_intersection(copies.own(pair.one), copies.own(pair.other), std::back_inserter(shared));
  View list = View::array();
  std::size_t bytes = 0;
  for (const gradebook::Passage& passage : gradebook::passages_of(one.shapes(), other.shapes(), shared)) {
    one.mark(passage.one);
    other.mark(passage.other);
    if (bytes > most_passage_bytes) continue;
    list.push_back({{"sides", {one.view_of(passage.one), other.view_of(passage.other)}}});
    bytes += list.back().dump().size();
  }
  return {{"has_passages", !list.empty()},
          {"passages", list},
          {"wholes", {one.whole_view(), other.whole_view()}}};
}

std::vector<gradebook::SimilarPair> pairs_to_show(const gradebook::Copies& copies) {
  std::vector<gradebook::SimilarPair> shown;
  for (const gradebook::SimilarPair& pair : copies.pairs()) {
    if (shown.size() < closest_pairs_shown || copies.similar_to(pair.one).front() == pair.other ||
        copies.similar_to(pair.other).front() == pair.one)
      shown.push_back(pair);
  }
  return shown;
}

View pairs_view(const View& list, const gradebook::Copies& copies, std::size_t students,
                const std::string& more_key, const Phrasebook& say) {
  const auto if_any = [&](const std::string& key, std::size_t count) {
    return count == 0 ? ""
                      : say(key, {{"count", std::to_string(count)}, {"total", std::to_string(students)}});
  };
  return {{"pairs", list},
          {"has_pairs", !list.empty()},
          {"more", if_any(more_key, copies.pairs().size() - list.size())},
          {"too_plain", if_any("copies.too-plain", copies.too_plain())}};
}

void write_copy_pages(const gradebook::Copies& copies, const gradebook::JudgedClass& judged_class,
                      const std::vector<gradebook::Student>& students, const ClassContext& context,
                      const report::Templates& templates, const std::string& out_folder) {
  const Phrasebook& say = context.say;
  const std::string exercise = say(context.exercise.catalogue.key("name"));
  const std::filesystem::path list_path = std::filesystem::path(out_folder) / copies_list_path;
  std::set<std::string> pages{list_path.filename()};
  View list = View::array();
  for (const gradebook::SimilarPair& pair : pairs_to_show(copies)) {
    process::throw_if_interrupted();
    const std::string link = std::to_string(list.size() + 1) + ".html";
    View view = pair_view(pair, students, say);
    view["link"] = link;
    list.push_back(view);
    view.update(side_by_side(pair, copies, judged_class));
    view["exercise"] = exercise;
    process::write_whole(list_path.parent_path() / link, templates.render("copy-pair", view));
    pages.insert(link);
  }
  View view = pairs_view(list, copies, students.size(), "copies.more", say);
  view["exercise"] = exercise;
  process::write_whole(list_path, templates.render("copies", view));
  remove_stale_pages(list_path.parent_path(), pages);
}

}  // namespace gabarito::publish
