#include "harness/authored/draft/starter.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/data/message.hpp"
#include "harness/sandbox/view.hpp"

namespace gabarito::authored {

std::vector<std::string> starter_folders() {
  namespace fs = std::filesystem;
  const fs::path library = sandbox::shared_folder() + "/exercises";
  std::vector<std::string> folders;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(library, missing)) {
    if (entry.is_directory()) folders.push_back(entry.path());
  }
  if (folders.empty()) throw cannot_judge({"new.no-library", {{"path", library}}});
  std::ranges::sort(folders);
  return folders;
}

}  // namespace gabarito::authored
