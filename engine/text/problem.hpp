#pragma once

#include <cstdint>
#include <string>
#include <tl/expected.hpp>

namespace gabarito::input {

/// Where something stands in an input. Each field counts from 1; 0 means that it does not apply.
struct Place {
  std::int64_t line = 0;
  int column = 0;
  int record = 0;
  bool operator==(const Place&) const = default;
};

/// Something wrong or doubtful in an input. The engine has no language: `cause` is the key of a message,
/// and the other fields fill its blanks.
struct Problem {
  std::string cause;
  Place place{};
  std::string found{};
  std::string expected{};
  std::string subject{};
};

template <class T>
using Parsed = tl::expected<T, Problem>;

inline tl::unexpected<Problem> refuse(Problem problem) { return tl::unexpected<Problem>(std::move(problem)); }

}  // namespace gabarito::input
