#pragma once

#include <string>
#include <vector>

namespace gabarito::process {

/// The words as exec takes them. They must outlive the result.
inline std::vector<char*> c_words(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace gabarito::process
