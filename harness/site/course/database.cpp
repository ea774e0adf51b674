#include "harness/site/course/database.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <filesystem>

#include "harness/data/embedded.hpp"
#include "harness/process/atomic_file.hpp"
#include "harness/records/disk.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::course {
namespace {

/// "Gaba", in the file's header.
constexpr std::int64_t application_id = 0x47616261;
constexpr std::size_t most_idle = 16;

std::int64_t version_of(Connection& db) { return db.value("PRAGMA user_version").value_or(0); }

void migrate(Connection& db, const std::string& path) {
  const std::int64_t found = version_of(db);
  if (found == schema_version()) return;
  if (const std::string copy = path + ".schema-" + std::to_string(found); found > 0) {
    std::filesystem::remove(copy);
    db.run("VACUUM INTO ?", copy);
  }
  Transaction transaction(db);
  for (std::int64_t next = found + 1; next <= schema_version(); ++next)
    db.script(std::string(data::embedded("data/schema/" + std::to_string(next) + ".sql")));
  db.run("PRAGMA application_id = " + std::to_string(application_id));
  db.run("PRAGMA user_version = " + std::to_string(schema_version()));
  transaction.commit();
}

/// The file appears whole, so that an empty one is always damage.
void create(const std::string& path) try {
  Connection fresh(":memory:");
  migrate(fresh, path);
  process::write_whole(path, fresh.image());
} catch (const std::system_error& error) {
  throw records::write_error(path, error.code());
}

Message complaint_about(const StorageFault& fault, const std::string& name) {
  return {fault.is_damage() ? "serve.damaged" : "serve.cannot-open",
          {{"path", name}, {"reason", text::clip(text::replace_all(fault.what(), "\n", " "), 200)}}};
}

/// SQLite reads the missing end of a last page as zeros. While there is a log, the page may be there.
bool is_cut_short(Connection& db, const std::string& path) {
  const auto size =
      db.value<std::uintmax_t>("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
  std::error_code missing;
  const bool has_log = std::filesystem::file_size(path + "-wal", missing) > 0 && !missing;
  return !has_log && std::filesystem::file_size(path, missing) < size;
}

}  // namespace

int schema_version() {
  return static_cast<int>(std::ranges::count_if(data::embedded_files(), [](const data::Embedded& file) {
    return file.path.starts_with("data/schema/");
  }));
}

void require_sound(const std::string& path, const std::string& name) try {
  const auto damage = [](const std::string& reason) {
    return StorageFault(reason, StorageFault::Cause::damage);
  };
  Connection db(path);
  db.leave_log_alone();
  if (db.value("SELECT count(*) FROM sqlite_schema") == 0) throw damage("it has no tables");
  if (db.value("PRAGMA application_id") != application_id)
    throw wrong_call({"serve.foreign-database", {{"path", name}}});
  if (version_of(db) > schema_version()) throw wrong_call({"serve.newer-database", {{"path", name}}});
  if (is_cut_short(db, path)) throw damage("the file is cut short");
  if (const std::string said = db.value<std::string>("PRAGMA integrity_check(1)").value_or(""); said != "ok")
    throw damage(said);
} catch (const StorageFault& fault) {
  throw wrong_call(complaint_about(fault, name));
}

Database::Database(std::string path) : path_(std::move(path)) {
  if (!std::filesystem::exists(path_) && !std::filesystem::exists(path_ + "-wal")) create(path_);
  require_sound(path_, path_);
  try {
    const Lease db = connect();
    db->run("PRAGMA journal_mode = WAL");
    migrate(*db, path_);
  } catch (const StorageFault& fault) {
    throw wrong_call(complaint_about(fault, path_));
  }
  struct stat status{};
  stat(path_.c_str(), &status);
  inode_ = status.st_ino;
  size_ = status.st_size;
  examined_version_ = std::filesystem::last_write_time(path_);
}

Database::~Database() {
  if (!damage_) return;
  for (const std::unique_ptr<Connection>& connection : idle_) connection->leave_log_alone();
}

Database::Lease Database::connect() {
  const auto take_back = [this](Connection* lent) {
    std::unique_ptr<Connection> connection(lent);
    connection->roll_back();
    const std::scoped_lock lock(mutex_);
    if (idle_.size() < most_idle) idle_.push_back(std::move(connection));
  };
  std::unique_lock lock(mutex_);
  if (idle_.empty()) {
    lock.unlock();
    return {new Connection(path_), take_back};
  }
  Lease lease(idle_.back().release(), take_back);
  idle_.pop_back();
  return lease;
}

std::optional<Message> Database::damage() {
  std::unique_lock lock(mutex_);
  if (damage_) return damage_;
  struct stat status{};
  const bool is_there = stat(path_.c_str(), &status) == 0;
  if (is_there ? status.st_ino != inode_ : errno == ENOENT)
    return damage_ = Message{"serve.replaced", {{"path", path_}}};
  // It never shrinks by our doing, but somebody may have compacted it.
  if (!is_there || std::exchange(size_, status.st_size) <= status.st_size) return std::nullopt;
  lock.unlock();
  examine();
  lock.lock();
  return damage_;
}

void Database::examine_if_due() {
  const std::unique_lock lock(examining_, std::try_to_lock);
  const Clock::time_point start = Clock::now();
  if (!lock || damage() || start - examined_at_ < rest_) return;
  std::error_code missing;
  const auto version = std::filesystem::last_write_time(path_, missing);
  if (std::exchange(examined_version_, version) == version && start - examined_at_ < std::chrono::hours(1))
    return;
  examine();
  examined_at_ = Clock::now();
  rest_ = 100 * (examined_at_ - start);
}

void Database::examine() {
  try {
    require_sound(path_, path_);
  } catch (const Error& error) {
    learn_from(error);
  }
}

bool Database::learn_from(const std::exception& failure) {
  const auto* fault = dynamic_cast<const StorageFault*>(&failure);
  const auto* error = dynamic_cast<const Error*>(&failure);
  const Message complaint = fault != nullptr   ? complaint_about(*fault, path_)
                            : error != nullptr ? error->message()
                                               : Message{};
  if (complaint.key != "serve.damaged") return false;
  const std::scoped_lock lock(mutex_);
  if (!damage_) damage_ = complaint;
  return true;
}

std::string setting(Connection& db, const std::string& key) {
  return db.value<std::string>("SELECT value FROM settings WHERE key = ?", key).value_or("");
}

void set_setting(Connection& db, const std::string& key, const std::string& value) {
  db.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value);
}

}  // namespace gabarito::site::course
