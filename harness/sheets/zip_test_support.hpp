#pragma once

#include "harness/cli/program_test_support.hpp"
#include "harness/sheets/zip_writer.hpp"

namespace gabarito::test_support {

inline std::string zipped(const std::vector<process::File>& files) {
  const Desk desk;
  sheets::ZipWriter zip(desk.path("a.zip"));
  for (const process::File& file : files) zip.add(file.path, file.content);
  zip.commit();
  return desk.read("a.zip");
}

}  // namespace gabarito::test_support
