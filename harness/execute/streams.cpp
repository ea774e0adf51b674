#include "harness/execute/streams.hpp"

#include <fmt/format.h>

#include "harness/text/strings.hpp"
#include "properties/description/description.hpp"

namespace gabarito::execute {
namespace {

using description::arguments_mark;
using description::end_mark;
using description::file_mark;

/// With its line end, if it has one.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
  text.remove_prefix(line.size());
  return line;
}

/// Empty unless the line opens a file.
std::string_view name_opened_by(std::string_view line) {
  line = text::trim_end(line);
  if (!line.starts_with(file_mark) || !line.ends_with(']')) return {};
  const std::string_view name = line.substr(file_mark.size(), line.size() - file_mark.size() - 1);
  return description::is_file_name(name) ? name : std::string_view();
}

std::vector<std::string> words_in(std::string_view line) {
  static const text::Pattern word(R"re(((?:"(?:[^"\\]|\\.)*"|[^\s"])+))re");
  static const text::Pattern sign(R"re("|\\(.))re");
  std::vector<std::string> words;
  for (const text::Match& match : word.find_all(line))
    words.push_back(sign.replace_all(match.groups[0], R"(\1)"));
  return words;
}

Feed parts_of(std::string_view text, bool has_arguments) {
  Feed parts;
  std::string* target = &parts.stdin_text;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (target != &parts.stdin_text && text::trim_end(line) == end_mark) {
      target = &parts.stdin_text;
    } else if (target == &parts.stdin_text && !name_opened_by(line).empty()) {
      target = &parts.files.emplace_back(process::File{std::string(name_opened_by(line)), ""}).content;
    } else if (target == &parts.stdin_text && has_arguments && line.starts_with(arguments_mark)) {
      std::ranges::move(words_in(line.substr(arguments_mark.size())), std::back_inserter(parts.arguments));
    } else {
      *target += line;
    }
  }
  return parts;
}

/// With a backslash before each line that would pass for one of our marks.
std::string unmarked(std::string_view text, std::string_view mark) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    plain.append(line.starts_with(mark) ? "\\" : "").append(line);
  }
  return plain;
}

std::string transcript_of(std::string_view printed, const std::string& mark) {
  const std::string start = "\x1e" + mark;
  std::string transcript;
  for (std::size_t at = 0; (at = printed.find(start)) != std::string_view::npos;) {
    const std::string_view before = printed.substr(0, at);
    printed.remove_prefix(at + start.size());
    std::string_view record = take_line(printed);
    if (record.size() <= 1 || !record.ends_with('\n')) continue;
    record.remove_suffix(1);
    transcript += record;
    if (!before.empty() && !record.starts_with('@'))
      transcript.append(record.ends_with(':') ? " prints " : "; prints ").append(in_quotes(before));
    transcript += '\n';
  }
  return transcript;
}

}  // namespace

Feed unpacked(Feed feed, const toolchain::Project& project) {
  if (!project.takes_parts) return feed;
  Feed parts = parts_of(feed.stdin_text, true);
  feed.stdin_text = std::move(parts.stdin_text);
  std::ranges::move(parts.arguments, std::back_inserter(feed.arguments));
  for (process::File& file : parts.files) {
    std::erase_if(feed.files, [&](const process::File& earlier) { return earlier.path == file.path; });
    feed.files.push_back(std::move(file));
  }
  return feed;
}

void gather_answer(sandbox::Run& run, const toolchain::Project& project) {
  if (!project.mark.empty()) run.out = transcript_of(run.out, project.mark);
  if (!project.returns_files) return;
  if (run.out.find(file_mark) != std::string::npos) run.out = unmarked(run.out, file_mark);
  for (process::File& file : run.files) file.content = unmarked(file.content, end_mark);
  std::erase_if(run.files, [](const process::File& file) { return !description::is_file_name(file.path); });
  append_files(run.out, std::exchange(run.files, {}));
}

std::vector<process::File> take_files(std::string& answer) {
  if (answer.find(file_mark) == std::string::npos) return {};
  Feed parts = parts_of(answer, false);
  answer = std::move(parts.stdin_text);
  return std::move(parts.files);
}

void append_files(std::string& answer, const std::vector<process::File>& files) {
  const auto start_line = [&]() -> std::string& {
    return answer.append(answer.empty() || answer.ends_with('\n') ? "" : "\n");
  };
  for (const process::File& file : files) {
    start_line().append(file_mark).append(file.path).append("]\n").append(file.content);
    start_line().append(end_mark).append("\n");
  }
}

std::string in_quotes(std::string_view text) {
  std::string written = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') written += '\\';
    if (byte == '\n' || byte == '\t') {
      written += byte == '\n' ? "\\n" : "\\t";
    } else if (static_cast<unsigned char>(byte) < ' ') {
      written += fmt::format("\\x{:02x}", byte);
    } else {
      written += byte;
    }
  }
  return written + '"';
}

}  // namespace gabarito::execute
