#pragma once

#include <optional>
#include <string>

#include "harness/process/descriptor.hpp"
#include "harness/records/codec.hpp"

namespace gabarito::classroom {

/// The results kept in a results folder, by their keys. Any number of threads and machines may share it.
class Store {
 public:
  explicit Store(const std::string& out_folder) : folder_(out_folder + "/.gabarito-store") {}

  std::string path(const std::string& name) const { return folder_ + "/" + name; }

  /// Whether there is a file for the key, which is cheaper to learn than whether it is sound.
  bool has(const std::string& key) const;
  /// Nothing if it is missing or damaged.
  std::optional<records::Record> find(const std::string& key) const;
  void keep(const std::string& key, const records::Record& record) const;
  void forget(const std::string& key) const;

  /// Writes a file of the store whole or not at all. Throws Error.
  void write(const std::string& file_path, std::string_view content) const;

 private:
  std::string folder_;
};

/// Throws Error if either folder lies in the other, where writing results could change the class.
void require_apart(const std::string& out_folder, const std::string& class_path);

/// One run's sole right to a results folder, which is made if it is not there.
class StoreLock {
 public:
  /// Throws Error if the folder holds something else, is of a newer format, or is locked by another run.
  StoreLock(const std::string& out_folder, const std::string& exercise);

  const Store& store() const { return store_; }

  /// The random seed of this folder: `drawn` the first time, and the same from then on.
  std::uint64_t settle_seed(std::uint64_t drawn);

 private:
  void acquire(const std::string& out_folder);
  void open_manifest(const std::string& out_folder, const std::string& exercise);

  Store store_;
  process::Descriptor lock_;
  records::Manifest manifest_;
};

}  // namespace gabarito::classroom
