#include "harness/records/evidence.hpp"

#include <algorithm>

namespace gabarito::records {
namespace {

std::vector<Failure*> findings_in(Result& result) {
  std::vector<Failure*> all;
  for (std::vector<Failure>* list : {&result.failures, &result.advice}) {
    for (Failure& failure : *list) all.push_back(&failure);
  }
  return all;
}

}  // namespace

void keep_sources(Result& result, const source::Submission& submission, const toolchain::Project& project) {
  for (const std::string& name : result.judged_files) {
    const auto file = std::ranges::find(submission.files, name, &process::File::path);
    if (file == submission.files.end() || file->content.empty()) continue;
    const auto renamed =
        std::ranges::find_if(project.renamed, [&](const auto& paths) { return paths.second == name; });
    result.sources.push_back({renamed == project.renamed.end() ? name : renamed->first, file->content});
  }
  const std::vector<Failure*> findings = findings_in(result);
  std::ranges::stable_partition(result.sources, [&](const process::File& file) {
    return std::ranges::find(findings, file.path, &Failure::file) != findings.end();
  });
  std::size_t bytes_left = most_source_bytes;
  std::size_t lines_left = most_source_lines;
  for (process::File& file : result.sources) {
    const auto lines = static_cast<std::size_t>(std::ranges::count(file.content, '\n'));
    if (file.content.size() > bytes_left || lines > lines_left) {
      file.content.clear();
      continue;
    }
    bytes_left -= file.content.size();
    lines_left -= lines;
  }
}

void trim_for_page(Result& result) {
  const std::vector<Failure*> findings = findings_in(result);
  for (Failure* failure : findings) {
    if (failure->nearest_passing) failure->nearest_passing->steps.clear();
    // The game was played right.
    if (failure->example && failure->verdict == Verdict::wrong_format) failure->example->steps.clear();
    std::erase_if(result.saved, [&](const process::File& file) {
      return file.path == process::base_name(failure->saved_input);
    });
  }
  std::size_t bytes = 0;
  for (const process::File& file : result.saved) bytes += file.content.size();
  if (bytes <= most_saved_bytes) return;
  result.saved.clear();
  for (Failure* failure : findings) failure->commands.clear();
}

}  // namespace gabarito::records
