#pragma once

#include <string>
#include <string_view>

namespace gabarito::sheets {

/// The first sheet of an Excel (.xlsx) or LibreOffice (.ods) file, as CSV. Anything that is no zip comes back
/// as it is. Throws Error.
std::string as_csv(const std::string& name, std::string_view bytes);

}  // namespace gabarito::sheets
