// Stands in for std::cin at the start of a statement, and spoils each number that it did not read.
#include <iostream>
#include <type_traits>

struct GabaritoCin {
  template <class Target>
  const GabaritoCin& operator>>(Target&& target) const {
    using Plain = std::remove_reference_t<Target>;
    if (std::cin >> target) return *this;
    if constexpr (std::is_arithmetic_v<Plain> && sizeof(Plain) > 1) target = 77;
    return *this;
  }
  const GabaritoCin& operator>>(std::istream& (*manipulator)(std::istream&)) const {
    std::cin >> manipulator;
    return *this;
  }
  explicit operator bool() const { return static_cast<bool>(std::cin); }
};
