#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <mutex>

#include "harness/data/message.hpp"
#include "harness/site/course/sql.hpp"

namespace gabarito::site::course {

/// The newest schema. `data/schema/N.sql` leads from the one before to N, and never changes once released.
int schema_version();

/// Throws Error unless the file is a course's database, whole, and of a schema that this program can open. It
/// reads all of it and changes nothing, also while it is served. Messages call it `name`.
void require_sound(const std::string& path, const std::string& name);

/// A course's database, which lends a connection to each thread that asks.
class Database {
 public:
  /// Makes it, or brings it to the newest schema after copying it aside. Throws Error, also for damage.
  explicit Database(std::string path);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  using Lease = std::unique_ptr<Connection, std::function<void(Connection*)>>;
  Lease connect();

  /// What to tell whoever runs the site, once damage is known. It costs one look at the file's size.
  std::optional<Message> damage();
  /// Reads all of it, for damage that no query has met, if the file has changed or an hour has passed since
  /// the last time. However often it is called, it spends at most a hundredth of the time.
  void examine_if_due();
  /// Takes note if the failure shows damage, and returns whether it does.
  bool learn_from(const std::exception& failure);

 private:
  using Clock = std::chrono::steady_clock;

  void examine();

  std::string path_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Connection>> idle_;
  std::optional<Message> damage_;
  std::uint64_t inode_ = 0;
  std::int64_t size_ = 0;
  /// Held during an examination, and guards what follows.
  std::mutex examining_;
  std::filesystem::file_time_type examined_version_;
  Clock::time_point examined_at_ = Clock::now();
  Clock::duration rest_{};
};

/// What is said of the course as a whole, such as its "name". Empty if it is not set.
std::string setting(Connection& db, const std::string& key);
void set_setting(Connection& db, const std::string& key, const std::string& value);

}  // namespace gabarito::site::course
