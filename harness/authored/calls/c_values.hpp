// Code in C or C++ that makes a value of a type from a case's, and that shows one.
// harness/runtime/calls/calls.h has the functions that it calls.
#pragma once

#include "harness/authored/calls/signature.hpp"

namespace gabarito::authored::calls {

/// How many items a pointer leads to.
struct Extent {
  /// An expression for the case's value, if the code has one; and else the lengths of its lists, from the
  /// outside in.
  std::string value{};
  std::vector<std::size_t> lengths{};
  /// An expression that takes the place of the first length.
  std::string length{};
};

class CValues {
 public:
  explicit CValues(bool is_cpp) : is_cpp_(is_cpp) {}

  /// The type, in a form that may stand before a name. `columns` is for an array whose length is a variable.
  std::string declared(const Type& type, const std::string& columns = "1") const;
  /// An array that `may_grow` gets room for more.
  std::string reading(const Type& type, const std::string& value, const std::string& place,
                      bool may_grow = false);
  std::string showing(const Type& type, const std::string& place, const Extent& extent = {});

 private:
  std::string fresh() { return "gabarito_" + std::to_string(++names_); }
  std::string reading_pointer(const Type& type, const std::string& value, const std::string& place,
                              bool may_grow);
  std::string reading_container(const Type& type, const std::string& value, const std::string& place);
  std::string showing_array(const Type& type, const std::string& place, const Extent& extent);

  bool is_cpp_;
  int names_ = 0;
};

}  // namespace gabarito::authored::calls
