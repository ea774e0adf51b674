#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "harness/publish/output.hpp"

struct archive;

namespace gabarito::publish {

/// A zip that is written as its files come, with UTF-8 names and no dates. Every failure throws Error.
class Bundle {
 public:
  explicit Bundle(std::string path);

  void add(const std::string& name, std::string_view content);
  void commit();

 private:
  void check(bool succeeded) const;

  Output output_;
  std::unique_ptr<archive, int (*)(archive*)> zip_;
};

}  // namespace gabarito::publish
