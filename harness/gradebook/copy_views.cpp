#include "harness/gradebook/copy_views.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/gradebook/passages.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::gradebook {
namespace {

/// One student's side of a pair's page.
class Side {
 public:
  explicit Side(Entry entry) : entry_(std::move(entry)) {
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

  void mark(const Stretch& stretch) {
    marked_[stretch.file].insert(stretch.marked.begin(), stretch.marked.end());
  }

  View view_of(const Stretch& stretch) const {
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
  Entry entry_;
  /// The lines of each shape's file; none if the result did not keep its text.
  std::vector<std::vector<std::string>> files_;
  std::vector<std::set<std::size_t>> marked_;
};

}  // namespace

View pair_view(const SimilarPair& pair, const std::vector<Student>& students, const Phrasebook& say) {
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

View side_by_side(const SimilarPair& pair, const Copies& copies, const JudgedClass& judged_class) {
  // A program on one long line repeats it in every passage. Those left out are still marked in the whole.
  constexpr std::size_t most_passage_bytes = std::size_t{2} << 20;
  Side one(judged_class.at(pair.one));
  Side other(judged_class.at(pair.other));
  Fingerprints shared;
  std::ranges::set_intersection(copies.own(pair.one), copies.own(pair.other), std::back_inserter(shared));
  View list = View::array();
  std::size_t bytes = 0;
  for (const Passage& passage : passages_of(one.shapes(), other.shapes(), shared)) {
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

View pairs_view(const Copies& copies, const std::vector<Student>& students, const std::string& more_key,
                const Phrasebook& say, const std::function<std::string(const SimilarPair&)>& link_to) {
  View list = View::array();
  for (const SimilarPair& pair : copies.pairs()) {
    if (list.size() < closest_pairs_shown || copies.similar_to(pair.one).front() == pair.other ||
        copies.similar_to(pair.other).front() == pair.one)
      list.emplace_back(pair_view(pair, students, say))["link"] = link_to(pair);
  }
  const auto if_any = [&](const std::string& key, std::size_t count) {
    return count == 0
               ? ""
               : say(key, {{"count", std::to_string(count)}, {"total", std::to_string(students.size())}});
  };
  return {{"pairs", list},
          {"has_pairs", !list.empty()},
          {"more", if_any(more_key, copies.pairs().size() - list.size())},
          {"too_plain", if_any("copies.too-plain", copies.too_plain())}};
}

}  // namespace gabarito::gradebook
