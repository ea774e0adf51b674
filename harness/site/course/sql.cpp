#include "harness/site/course/sql.hpp"

#include <sqlite3.h>

#include <chrono>
#include <filesystem>
#include <thread>

namespace gabarito::site::course {
namespace {

void require(int code, sqlite3* database) {
  if (code == SQLITE_OK) return;
  using enum StorageFault::Cause;
  const bool is_disk = code == SQLITE_FULL || code == SQLITE_IOERR || code == SQLITE_CANTOPEN;
  const bool is_damage = code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
  throw StorageFault(sqlite3_errmsg(database), is_disk ? disk : is_damage ? damage : other);
}

/// SQLite would take such a file for a new database, and delete the log, which may be all that is left.
bool is_emptied(const std::string& path) {
  constexpr std::uintmax_t smallest_page = 512;
  std::error_code missing;
  const std::uintmax_t size = std::filesystem::file_size(path, missing);
  return missing ? std::filesystem::exists(path + "-wal", missing) : size < smallest_page;
}

/// Stands in for SQLite's own checkpoints. Before 3.51.3 one of those can lose a commit that another
/// connection makes meanwhile. So a second connection holds the right to write, against every process. A FULL
/// checkpoint would not do: it goes on without that right if it cannot get it.
int checkpoint_alone(void* /*unused*/, sqlite3* database, const char* schema, int pages_in_log) {
  constexpr int most_pages = 1000;
  if (pages_in_log < most_pages) return SQLITE_OK;
  const char* path = sqlite3_db_filename(database, schema);
  if (is_emptied(path)) return SQLITE_OK;
  sqlite3* guard = nullptr;
  sqlite3_open_v2(path, &guard, SQLITE_OPEN_READWRITE, nullptr);
  // If another is writing, it comes here after its own commit.
  if (sqlite3_exec(guard, "BEGIN IMMEDIATE", nullptr, nullptr, nullptr) == SQLITE_OK)
    sqlite3_wal_checkpoint_v2(database, schema, SQLITE_CHECKPOINT_PASSIVE, nullptr, nullptr);
  sqlite3_close_v2(guard);
  return SQLITE_OK;
}

/// SQLite's own waits grow to a tenth of a second, which a page cannot spare.
int wait_for_writer(void* /*unused*/, int tries) {
  constexpr int most_tries = 30'000;
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return tries < most_tries ? 1 : 0;
}

}  // namespace

Statement::Statement(sqlite3* database, const std::string& sql) : statement_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  require(sqlite3_prepare_v2(database, sql.c_str(), -1, &prepared, nullptr), database);
  statement_.reset(prepared);
}

bool Statement::next() {
  const int code = sqlite3_step(statement_.get());
  if (code != SQLITE_ROW && code != SQLITE_DONE) require(code, sqlite3_db_handle(statement_.get()));
  return code == SQLITE_ROW;
}

void Statement::bind_integer(int place, std::int64_t value) {
  require(sqlite3_bind_int64(statement_.get(), place, value), sqlite3_db_handle(statement_.get()));
}

void Statement::bind_real(int place, double value) {
  require(sqlite3_bind_double(statement_.get(), place, value), sqlite3_db_handle(statement_.get()));
}

void Statement::bind_text(int place, std::string_view value) {
  require(sqlite3_bind_text64(statement_.get(), place, value.empty() ? "" : value.data(), value.size(),
                              SQLITE_TRANSIENT, SQLITE_UTF8),
          sqlite3_db_handle(statement_.get()));
}

bool Statement::is_null(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}
std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }
double Statement::real(int column) const { return sqlite3_column_double(statement_.get(), column); }

std::string_view Statement::bytes(int column) const {
  const void* start = sqlite3_column_blob(statement_.get(), column);
  return {static_cast<const char*>(start),
          static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

Connection::Connection(const std::string& path) : database_(nullptr, sqlite3_close_v2) {
  if (is_emptied(path)) throw StorageFault("the file is empty or gone", StorageFault::Cause::damage);
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(path.c_str(), &opened,
                                   SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  database_.reset(opened);
  require(code, opened);
  sqlite3_busy_handler(opened, wait_for_writer, nullptr);
  sqlite3_wal_hook(opened, checkpoint_alone, nullptr);
  // A file that turns out to be damaged must be left as it is.
  sqlite3_db_config(opened, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  script(
      "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA cache_size = "
      "-8000");
  sqlite3_db_config(opened, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

void Connection::script(const std::string& sql) {
  require(sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr), database_.get());
}

std::string Connection::image() {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> bytes(
      sqlite3_serialize(database_.get(), "main", &size, 0), sqlite3_free);
  if (!bytes) throw std::bad_alloc();
  return {bytes.get(), bytes.get() + size};
}

void Connection::leave_log_alone() {
  sqlite3_db_config(database_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

bool Connection::is_in_transaction() const { return sqlite3_get_autocommit(database_.get()) == 0; }

void Connection::roll_back() noexcept {
  if (is_in_transaction()) sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

std::int64_t Connection::changes() const { return sqlite3_changes(database_.get()); }
Id Connection::last_id() const { return sqlite3_last_insert_rowid(database_.get()); }

}  // namespace gabarito::site::course
