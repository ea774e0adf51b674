#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gabarito::text {

std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);

/// The parts between separators. A separator at the very end starts no further part.
std::vector<std::string> split(std::string_view text, char separator);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

std::string replace_all(std::string text, std::string_view from, std::string_view to);

/// For ASCII letters.
std::string lower_case(std::string_view text);

std::string base64(std::string_view bytes);
std::string from_base64(std::string_view text);
/// For a part of an address, or for a header.
std::string percent_encoded(std::string_view text);

/// The candidate that `word` is most likely a slip for, or empty if none is close.
std::string closest(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace gabarito::text
