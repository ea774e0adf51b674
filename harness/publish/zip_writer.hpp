#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "harness/process/atomic_file.hpp"

struct archive;

namespace gabarito::publish {

/// A zip that is written as its files come, with UTF-8 names and no dates. It fails as an AtomicFile does.
class ZipWriter {
 public:
  explicit ZipWriter(std::string path);

  void add(const std::string& name, std::string_view content);
  void commit();

 private:
  void check(bool succeeded) const;

  process::AtomicFile output_;
  std::unique_ptr<archive, int (*)(archive*)> zip_;
};

}  // namespace gabarito::publish
