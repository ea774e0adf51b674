#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "harness/process/atomic_file.hpp"

struct archive;

namespace gabarito::sheets {

/// A zip that is written as its files come, with UTF-8 names and no dates. It fails as an AtomicFile does.
class ZipWriter {
 public:
  explicit ZipWriter(std::string path);

  void add(const std::string& name, std::string_view content);
  /// From the disk, a piece at a time.
  void add_file(const std::string& name, const std::string& path, unsigned mode = 0644);
  void add_folder(const std::string& name, unsigned mode);
  void add_link(const std::string& name, const std::string& target);
  /// Lets only its owner read it.
  void keep_private();
  void commit();

 private:
  void start_entry(const std::string& name, std::size_t size, unsigned mode,
                   const char* link_target = nullptr);
  void write(std::string_view bytes);
  void check(bool succeeded) const;

  process::AtomicFile output_;
  std::unique_ptr<archive, int (*)(archive*)> zip_;
};

}  // namespace gabarito::sheets
