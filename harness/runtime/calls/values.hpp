// The lines of a case as trees, and text that grows. Like the starter, it uses nothing of the C++ library.
#pragma once

#include <cstdint>
#include <string_view>

#include "harness/runtime/calls/calls.h"

struct GabaritoValue {
  enum class Kind : std::uint8_t { none, unset, number, text, list, tuple, name, call, object, lost };

  Kind kind;
  long long integer;
  double real;
  /// A text's bytes, or a name.
  const char* text;
  long count;
  GabaritoValue** items;
  /// The parameter that it goes to, or null.
  const char* label;
  GabaritoValue* next;
  /// For a result: what the function gave, and the class of that.
  void* pointer;
  const char* owner;
  bool is_variable;
};

namespace gabarito::runtime::calls {

using Value = GabaritoValue;
using Kind = Value::Kind;

/// Zeros that last to the end of the case.
void* allocate(long size);
Value* new_value(Kind kind, long long integer = 0);
/// Takes one value, name or call from the start of the text. It is null at the end of a list or a line.
Value* parse(const char*& text);

struct Buffer {
  char* bytes = nullptr;
  long size = 0;
  long room = 0;

  void add(std::string_view more);
  void clear() { size = 0; }
  /// A zero byte follows it.
  std::string_view view() const { return {size == 0 ? "" : bytes, static_cast<std::size_t>(size)}; }
};

}  // namespace gabarito::runtime::calls
