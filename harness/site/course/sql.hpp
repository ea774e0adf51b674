// SQLite, with owners for its handles and exceptions for its failures.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace gabarito::site::course {

using Id = std::int64_t;
/// Seconds since 1970.
using Time = std::int64_t;

/// What was asked of the database did not happen.
class StorageFault : public std::runtime_error {
 public:
  enum class Cause : std::uint8_t { disk, damage, other };

  StorageFault(const std::string& reason, Cause cause) : std::runtime_error(reason), cause_(cause) {}
  /// The disk is full or failing, so the same may work later.
  bool cannot_write() const { return cause_ == Cause::disk; }
  bool is_damage() const { return cause_ == Cause::damage; }

 private:
  Cause cause_;
};

/// An enum is stored by its `name_of` if it has one, and otherwise by number.
class Statement {
 public:
  Statement(sqlite3* database, const std::string& sql);

  template <class... Value>
  void bind(const Value&... values) {
    [[maybe_unused]] int place = 0;
    (bind_at(++place, values), ...);
  }

  /// Moves to the next row; false if there is none.
  bool next();

  /// The row's first columns.
  template <class... Value>
  void read(Value&... values) const {
    int column = 0;
    (read_at(column++, values), ...);
  }

  template <class... Value>
  std::tuple<Value...> as() const {
    std::tuple<Value...> values;
    std::apply([this](Value&... each) { read(each...); }, values);
    return values;
  }

 private:
  template <class Value>
  void bind_at(int place, const Value& value) {
    if constexpr (requires { value.has_value(); }) {
      if (value) bind_at(place, *value);
    } else if constexpr (std::floating_point<Value>) {
      bind_real(place, value);
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
      bind_text(place, value);
    } else if constexpr (requires { name_of(value); }) {
      bind_text(place, name_of(value));
    } else {
      bind_integer(place, static_cast<std::int64_t>(value));
    }
  }

  template <class Value>
  void read_at(int column, Value& value) const {
    if constexpr (requires { value.has_value(); }) {
      value.reset();
      if (!is_null(column)) read_at(column, value.emplace());
    } else if constexpr (std::floating_point<Value>) {
      value = real(column);
    } else if constexpr (std::same_as<Value, std::string>) {
      value = bytes(column);
    } else if constexpr (requires { name_of(value); }) {
      // name_of throws past the last one.
      value = {};
      while (name_of(value) != bytes(column)) value = static_cast<Value>(static_cast<int>(value) + 1);
    } else {
      value = static_cast<Value>(integer(column));
    }
  }

  void bind_integer(int place, std::int64_t value);
  void bind_real(int place, double value);
  void bind_text(int place, std::string_view value);
  bool is_null(int column) const;
  std::int64_t integer(int column) const;
  double real(int column) const;
  std::string_view bytes(int column) const;

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// For one thread at a time. All its functions throw StorageFault.
class Connection {
 public:
  explicit Connection(const std::string& path);

  template <class... Value>
  Statement query(const std::string& sql, const Value&... values) {
    Statement statement(database_.get(), sql);
    statement.bind(values...);
    return statement;
  }

  /// Returns how many rows it changed.
  template <class... Value>
  std::int64_t run(const std::string& sql, const Value&... values) {
    query(sql, values...).next();
    return changes();
  }

  /// Returns the new row's id.
  template <class... Value>
  Id insert(const std::string& sql, const Value&... values) {
    run(sql, values...);
    return last_id();
  }

  /// The first column of the first row; nothing if there is no row, or it is null.
  template <class Result = std::int64_t, class... Value>
  std::optional<Result> value(const std::string& sql, const Value&... values) {
    Statement statement = query(sql, values...);
    std::optional<Result> result;
    if (statement.next()) statement.read(result);
    return result;
  }

  /// The first column of every row.
  template <class Result = std::int64_t, class... Value>
  std::vector<Result> column(const std::string& sql, const Value&... values) {
    std::vector<Result> results;
    for (Statement statement = query(sql, values...); statement.next();)
      statement.read(results.emplace_back());
    return results;
  }

  /// A record for every row, with the columns in these fields.
  template <class Record, auto... field, class... Value>
  std::vector<Record> all(const std::string& sql, const Value&... values) {
    std::vector<Record> records;
    for (Statement statement = query(sql, values...); statement.next();) {
      Record& one = records.emplace_back();
      statement.read(one.*field...);
    }
    return records;
  }

  /// Several statements.
  void script(const std::string& sql);
  /// The whole database, as its file would hold it.
  std::string image();
  /// Closing it will then leave the file and its log as they are.
  void leave_log_alone();
  bool is_in_transaction() const;
  /// Undoes the open transaction, if there is one.
  void roll_back() noexcept;

 private:
  std::int64_t changes() const;
  Id last_id() const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
};

template <class Record>
std::optional<Record> first_of(std::vector<Record> records) {
  return records.empty() ? std::nullopt : std::optional(std::move(records.front()));
}

/// All or nothing, and on disk once `commit` returns. One inside another is part of the outer one.
class Transaction {
 public:
  explicit Transaction(Connection& db) : db_(db), is_open_(!db.is_in_transaction()) {
    if (is_open_) db_.run("BEGIN IMMEDIATE");
  }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction() {
    if (is_open_) db_.roll_back();
  }

  void commit() {
    if (is_open_) db_.run("COMMIT");
    is_open_ = false;
  }

 private:
  Connection& db_;
  bool is_open_;
};

}  // namespace gabarito::site::course
