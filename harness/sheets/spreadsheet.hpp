#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gabarito::sheets {

struct Tab {
  std::string name;
  std::string csv{};
};

/// The first tabs of an Excel (.xlsx) or LibreOffice (.ods) file, without the empty ones and those that
/// Excel hides. Plain text is one tab, as it is. Throws Error, also for another kind of document.
std::vector<Tab> tabs_in(const std::string& name, std::string_view bytes);

}  // namespace gabarito::sheets
