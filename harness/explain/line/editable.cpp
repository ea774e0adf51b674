#include "harness/explain/line/editable.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "harness/execute/streams.hpp"

namespace gabarito::explain::line {
namespace {

constexpr std::size_t most_files = 32;
/// Also keeps a file's lines within the 16 bits of a place.
constexpr std::size_t most_source_bytes = 64'000;

std::string python_bytes(std::string_view bytes) {
  std::string literal = "b'";
  for (const unsigned char byte : bytes)
    literal +=
        std::isalnum(byte) != 0 ? std::string(1, static_cast<char>(byte)) : fmt::format("\\x{:02x}", byte);
  return literal + "'";
}

}  // namespace

bool Editable::suits(const Subject& subject) {
  const toolchain::Project& project = subject.project();
  std::size_t bytes = 0;
  for (const std::string& path : project.code) bytes += project.file(path).content.size();
  // An edit can make a harmless program harmful, as by changing what it deletes or whom it signals.
  if (subject.context().workspace.kind() == sandbox::Kind::none) return false;
  return !project.main.empty() && !project.language.batch.empty() && execute::has_parser(project.language) &&
         !subject.is_rebuilt() && !project.returns_files && project.code.size() <= most_files &&
         bytes <= most_source_bytes;
}

Editable::Editable(const Subject& of, std::shared_ptr<const execute::ParsedProject> program)
    : subject(of), parsed(std::move(program)), trees(parsed->trees) {}

Editable::Editable(const Editable& before, const Repair& repair)
    : Editable(before.subject, std::make_shared<execute::ParsedProject>(
                                   before.subject.context().workspace,
                                   execute::with_sources(before.parsed->project, {before.edited(repair)}))) {
  before_ = &before;
  made_ = repair;
  std::ranges::stable_sort(made_.edits, {}, &Edit::offset);
}

const Tree& Editable::tree_of(const std::string& path) const {
  return trees.at(static_cast<std::size_t>(place_of(path, 0) >> 16));
}

int Editable::place_of(const std::string& path, int line) const {
  const auto file = std::ranges::find(trees, path, &Tree::path);
  return syntax::place_of(static_cast<std::size_t>(file - trees.begin()), line);
}

toolchain::Spot Editable::spot_of(int place) const {
  const auto file = static_cast<std::size_t>(place >> 16);
  return file < trees.size() ? toolchain::Spot{trees[file].path, place & 0xFFFF} : toolchain::Spot{};
}

process::File Editable::edited(const Repair& repair) const {
  process::File file = parsed->project.file(repair.edits.front().file);
  file.content = syntax::apply_edits(std::move(file.content), repair.edits);
  return file;
}

toolchain::Spot Editable::origin_of(const Edit& edit) const {
  if (before_ == nullptr) return {edit.file, edit.line};
  Edit earlier = edit;
  for (const Edit& made : made_.edits) {
    if (made.file != edit.file) continue;
    const Tree& tree = before_->tree_of(edit.file);
    const int first = tree.line_at(made.offset);
    const int added = static_cast<int>(std::ranges::count(made.replacement, '\n')) -
                      (tree.line_at(made.offset + made.length) - first);
    if (earlier.line > first) earlier.line = std::max(first, earlier.line - added);
  }
  return before_->origin_of(earlier);
}

std::unique_ptr<execute::Batch> Editable::build(const std::vector<process::File>& sources, bool sanitized,
                                                const toolchain::Words& flags) const {
  toolchain::BuildOptions options = subject.program().build(sanitized).options();
  options.extra_flags.insert(options.extra_flags.end(), flags.begin(), flags.end());
  const Context& context = subject.context();
  std::vector<process::File> files;
  files.reserve(trees.size() + sources.size());
  for (const Tree& tree : trees) files.push_back(parsed->project.file(tree.path));
  files.insert(files.end(), sources.begin(), sources.end());
  auto batch =
      std::make_unique<execute::Batch>(context.workspace, subject.program(), files, options, context.jobs);
  batch->build().redirect(subject.file_names().relative);
  return batch;
}

std::vector<execute::BatchRun> Editable::run(execute::Batch& batch, const std::vector<Attempt>& attempts,
                                             std::atomic<std::int64_t>& cpu_ms_left) const {
  std::vector<execute::Feed> feeds;
  std::map<const Case*, std::size_t> known;
  std::vector<execute::BatchOrder> orders;
  for (const auto& [test, patch, steps] : attempts) {
    const auto [feed, is_new] = known.emplace(test.get(), feeds.size());
    if (is_new)
      feeds.push_back(
          execute::unpacked(subject.feed(test->input->spell(subject.way.spelling)), subject.project()));
    const sandbox::Limits limits =
        subject.program().limits(feeds[feed->second].bytes, {.sanitized = batch.build().options().sanitized,
                                                             .hurried = steps == 0,
                                                             .yardstick = judge::yardstick_of(*test)});
    orders.push_back({feed->second, patch, steps, limits.cpu_ms, limits.output_bytes});
  }
  return batch.run(feeds, orders, cpu_ms_left);
}

std::string Editable::woven_patch(const syntax::Choice& choice) {
  std::string patch = fmt::format("{} ", choice.size());
  for (const auto& [slot, value] : choice) patch += fmt::format("{} {} ", slot, value);
  return patch;
}

std::string Editable::script_patch(const Repair& repair, bool is_watched) const {
  std::string patch = "[";
  for (const Tree& file : trees) patch += is_watched ? python_bytes(file.path) + "," : "";
  patch += "],[";
  for (const Edit& edit : repair.edits) {
    patch += fmt::format("({},{},{},{}),", python_bytes(edit.file), edit.offset, edit.length,
                         python_bytes(edit.replacement));
  }
  return patch + "]";
}

}  // namespace gabarito::explain::line
