#pragma once

#include "harness/cli/program_test_support.hpp"

namespace gabarito::test_support {

/// Gives the test a cache of its own.
class OwnCache : public testing::Test {
 protected:
  OwnCache() { setenv("XDG_CACHE_HOME", desk.path().c_str(), 1); }
  ~OwnCache() override { setenv("XDG_CACHE_HOME", usual_.c_str(), 1); }

  Desk desk;

 private:
  std::string usual_ = std::getenv("XDG_CACHE_HOME") != nullptr ? std::getenv("XDG_CACHE_HOME") : "";
};

}  // namespace gabarito::test_support
