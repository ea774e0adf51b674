#include "harness/authored/folder/cache.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <vector>

#include "harness/text/digest.hpp"

namespace gabarito::authored {
namespace {

// A record is the mark, the key, the checksum, the answer's length and the answer.
constexpr std::string_view record_mark = "\n\x1egabarito\x1e";
constexpr std::size_t key_size = 32;
constexpr std::size_t checksum_size = 16;
constexpr std::size_t length_size = 8;
constexpr std::size_t head_size = record_mark.size() + key_size + checksum_size + length_size;

std::string checksum_of(std::string_view key, std::string_view answer) {
  return text::quick_digest({key, answer}).substr(0, checksum_size);
}

/// Removes the files that were used longest ago, until a full one has room beside the rest.
void make_room(const std::string& folder, CacheBounds bounds) {
  std::vector<std::tuple<std::filesystem::file_time_type, std::size_t, std::filesystem::path>> files;
  std::error_code gone;
  for (const auto& entry : std::filesystem::directory_iterator(folder, gone)) {
    const auto size = static_cast<std::size_t>(entry.file_size(gone));
    if (!gone) files.emplace_back(entry.last_write_time(gone), size, entry.path());
  }
  std::ranges::sort(files, std::greater());
  std::size_t total = bounds.file_bytes;
  for (const auto& [used, size, path] : files) {
    total += size;
    if (total > bounds.folder_bytes) std::filesystem::remove(path, gone);
  }
}

/// More than any file can have, if it is not a regular one.
std::size_t size_of(int file) {
  struct stat status{};
  const bool is_regular = fstat(file, &status) == 0 && S_ISREG(status.st_mode);
  return is_regular ? static_cast<std::size_t>(status.st_size) : SIZE_MAX;
}

}  // namespace

RunCache::RunCache(const std::optional<std::string>& folder, const std::string& digest, CacheBounds bounds)
    : bounds_(bounds) {
  if (!folder) return;
  const std::string& path = path_ = *folder + "/" + digest;
  const auto open_file = [&] {
    return process::Descriptor(open(
        path.c_str(), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, S_IRUSR | S_IWUSR));
  };
  file_ = open_file();
  if (size_of(file_.get()) >= bounds_.file_bytes) {
    unlink(path.c_str());
    file_ = open_file();
  }
  try {
    if (!file_) return;
    if (size_of(file_.get()) == 0) make_room(*folder, bounds_);
    futimens(file_.get(), nullptr);
    stored_ = process::read_all(file_.get(), bounds_.file_bytes);
  } catch (const std::system_error&) {
    file_.close();
  }
  index_records();
}

void RunCache::index_records() {
  const std::string_view all = stored_;
  for (std::size_t at = 0; (at = all.find(record_mark, at)) != std::string_view::npos;) {
    if (all.size() - at < head_size) return;
    const std::string_view head = all.substr(at + record_mark.size(), head_size - record_mark.size());
    std::size_t length = 0;
    std::from_chars(head.data() + key_size + checksum_size, head.data() + head.size(), length, 16);
    records_.emplace(head.substr(0, key_size),
                     std::pair(head.substr(key_size, checksum_size), all.substr(at + head_size, length)));
    // A record that was cut short must not hide those after it.
    const std::size_t end = at + head_size + length;
    at = end == all.size() || (end < all.size() && all.substr(end).starts_with(record_mark)) ? end : at + 1;
  }
}

/// Its file holds it, and then its checksum.
std::optional<std::string> RunCache::find_long(const std::string& key) const try {
  const process::Descriptor file(
      open((path_ + "-" + key).c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
  if (size_of(file.get()) > bounds_.file_bytes) return std::nullopt;
  futimens(file.get(), nullptr);
  std::string answer = process::read_all(file.get(), bounds_.file_bytes);
  if (answer.size() < checksum_size) return std::nullopt;
  const std::string checksum = answer.substr(answer.size() - checksum_size);
  answer.resize(answer.size() - checksum_size);
  return checksum == checksum_of(key, answer) ? std::optional(std::move(answer)) : std::nullopt;
} catch (const std::system_error&) {
  return std::nullopt;
}

void RunCache::keep_long(const std::string& key, const std::string& answer) const {
  make_room(std::filesystem::path(path_).parent_path(), bounds_);
  const process::Descriptor file(open((path_ + "-" + key).c_str(),
                                      O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK,
                                      S_IRUSR | S_IWUSR));
  if (process::write_all(file.get(), answer)) process::write_all(file.get(), checksum_of(key, answer));
}

void RunCache::keep(const std::string& key, const std::string& answer) const {
  if (file_ && answer.size() > bounds_.record_bytes && answer.size() < bounds_.file_bytes / 2)
    return keep_long(key, answer);
  const std::scoped_lock lock(mutex_);
  if (answer.size() > bounds_.file_bytes / 4 || added_bytes_ >= bounds_.file_bytes) return;
  if (!added_.emplace(key, answer).second) return;
  added_bytes_ += head_size + answer.size();
  if (!file_ || size_of(file_.get()) >= bounds_.file_bytes) return;
  const std::string record =
      fmt::format("{}{}{}{:08x}{}", record_mark, key, checksum_of(key, answer), answer.size(), answer);
  // One call, so that no other writer comes between. A short write is damage like any other.
  std::ignore = write(file_.get(), record.data(), record.size());
}

std::string RunCache::remember(const std::string& question, const std::function<std::string()>& ask) const {
  const std::string key = text::quick_digest({question}).substr(0, key_size);
  for (auto [record, end] = records_.equal_range(key); record != end; ++record) {
    const auto& [checksum, answer] = record->second;
    if (checksum == checksum_of(key, answer)) return std::string(answer);
  }
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = added_.find(key); found != added_.end()) return found->second;
  }
  if (std::optional<std::string> found = file_ ? find_long(key) : std::nullopt) return std::move(*found);
  std::string answer = ask();
  keep(key, answer);
  return answer;
}

}  // namespace gabarito::authored
