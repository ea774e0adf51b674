#pragma once

#include <functional>
#include <string>
#include <vector>

namespace gabarito::authored {

/// Simpler texts, the largest simplification first, for inputs of which only a validator knows the form. Each
/// is shorter, or as long and earlier in the alphabet, so every chain of them ends. Lines and words are also
/// removed together with as much of a number before them, which may be their count.
std::vector<std::function<std::string()>> text_shrinks(const std::string& text);

}  // namespace gabarito::authored
