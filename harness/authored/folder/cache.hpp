#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "harness/process/descriptor.hpp"

namespace gabarito::authored {

struct CacheBounds {
  std::size_t file_bytes = std::size_t{64} << 20;
  /// Of all exercises' files together.
  std::size_t folder_bytes = std::size_t{512} << 20;
  /// A longer answer gets a file of its own, which is read only when it is asked for.
  std::size_t record_bytes = std::size_t{128} << 10;
};

/// What a folder's programs have answered. It is one file for each digest, to which any number of processes
/// append records that check themselves, so damage costs only the records that it touches. Threads may share
/// it.
class RunCache {
 public:
  /// Without a folder, or where that cannot be written, it is kept in memory alone.
  RunCache(const std::optional<std::string>& folder, const std::string& digest, CacheBounds bounds = {});

  /// What `ask` gave for this question before, or else gives now. Nothing is kept if it throws.
  std::string remember(const std::string& question, const std::function<std::string()>& ask) const;

 private:
  void index_records();
  std::optional<std::string> find_long(const std::string& key) const;
  void keep_long(const std::string& key, const std::string& answer) const;
  void keep(const std::string& key, const std::string& answer) const;

  CacheBounds bounds_;
  std::string path_;
  process::Descriptor file_;
  /// The file as it was found, and each record's checksum and answer in it.
  std::string stored_;
  std::unordered_multimap<std::string_view, std::pair<std::string_view, std::string_view>> records_;
  mutable std::mutex mutex_;
  mutable std::unordered_map<std::string, std::string> added_;
  mutable std::size_t added_bytes_ = 0;
};

}  // namespace gabarito::authored
