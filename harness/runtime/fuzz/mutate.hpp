// Changes an input: a legal one a field or a record at a time, and a malformed one as text.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "form.hpp"
#include "trace.hpp"

// NOLINTBEGIN(modernize-avoid-c-arrays): it is built with no C++ library

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

namespace gabarito::runtime::fuzz {

class Mutator {
 public:
  /// `missed` are comparisons of the latest run whose sides were never equal.
  Mutator(Input& input, List<Comparison> missed, unsigned seed)
      : input_(input), missed_(missed), state_(seed) {}

  void keep_legal(List<Shape> form) {
    const Shape& shape = normalise(input_, form);
    if (shape.record.size > 0 && below(2) == 0) return change_records(shape);
    if (change_integer(shape)) return;
    // Where there are records they decide the most, though the head may have more fields.
    const uint32_t first = shape.record.size > 0 && below(3) != 0 ? shape.fixed_size() : 1;
    const uint32_t at = first + below(input_.size - first);
    uint8_t& field = input_.bytes[at];
    switch (below(12)) {
      case 0:
        return change_bytes(8);
      case 1:
        input_.bytes[below(4) == 0 ? 0 : at] = random_byte();
        return;
      case 2:
        return swap(field, input_.bytes[1 + below(shape.head.size)]);
      case 3:
        memset(&field, field, 1 + below(input_.size - at));
        return;
      case 4:
        field = nudged(field, shape.menu_at(at), below(2) == 0 ? 1 : -1);
        return;
      case 5:
      case 6:
        // Several at once find sooner the one field that a branch depends on.
        for (uint32_t count = 2U << below(4); count > 0; --count)
          input_.bytes[first + below(input_.size - first)] = random_byte();
        return;
      case 7:
      case 8:
      case 9:
        if (meet_comparison(shape, at)) return;
        [[fallthrough]];
      default:
        field = random_byte();
    }
  }

  void break_text() {
    if (input_.size == 0) return change_bytes(8);
    const uint32_t at = below(input_.size);
    switch (below(10)) {
      case 0:
      case 1:
      case 2:
        return replace_number(at);
      case 3:
        return repeat(at, 1, 1U << below(11));
      case 4:
        return repeat(at, 1 + below(input_.size - at), 1U << below(7));
      case 5:
        input_.size = at;
        return;
      case 6:
        input_.bytes[at] = static_cast<uint8_t>(missed_.size > 0 ? any_side() : '0' + below(10));
        return;
      default:
        change_bytes(64);
    }
  }

 private:
  uint32_t below(uint32_t count) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<uint32_t>((state_ >> 32) * count >> 32);
  }

  uint8_t random_byte() { return static_cast<uint8_t>(below(256)); }

  static void swap(uint8_t& one, uint8_t& other) {
    const uint8_t kept = one;
    one = other;
    other = kept;
  }

  static uint8_t nudged(uint8_t field, List<Choice> menu, int by) {
    return static_cast<uint8_t>((field + 2 * menu.size + by) % menu.size);
  }

  uint32_t any_side() {
    const Comparison& comparison = missed_[below(missed_.size)];
    return below(2) == 0 ? comparison.one : comparison.other;
  }

  void change_bytes(uint32_t growth) {
    const uint32_t most = input_.size + growth < longest_input ? input_.size + growth : longest_input;
    input_.size = static_cast<uint32_t>(LLVMFuzzerMutate(input_.bytes, input_.size, most));
  }

  void change_records(const Shape& shape) {
    const uint32_t width = shape.record.size;
    const uint32_t count = (input_.size - shape.fixed_size()) / width;
    const uint32_t at = shape.fixed_size() + below(count) * width;
    const uint32_t kind = below(8);
    if (kind == 0) return input_.erase(at, width * (1 + below((input_.size - at) / width)));
    if (kind == 1) return repeat(at, width, 1U << below(4));
    // The new records go after the one at `at`.
    const uint32_t added = kind == 2 ? width << below(8) : width;
    if (!input_.open(at + width, added)) return;
    uint8_t* record = input_.bytes + at + width;
    const int stride = 1 + static_cast<int>(below(2));
    for (uint32_t index = 0, half = width / 2; index < added; ++index) {
      if (kind < 5) {
        record[index] = random_byte();
      } else if (index < half) {
        // A record is often a from and a to, and the next starts where it ended.
        record[index] = input_.bytes[at + half + index];
      } else {
        record[index] =
            nudged(record[index - half], shape.menu_at(at + index), below(2) == 0 ? stride : -stride);
      }
    }
  }

  /// Half of the time, where the head has integers that are spelled by digit, changes one as a whole.
  bool change_integer(const Shape& shape) {
    uint32_t count = 0;
    for (const Field& field : shape.head) count += field.digits > 0 ? 1 : 0;
    if (count == 0 || below(2) == 0) return false;
    uint32_t sign = 0;
    for (uint32_t left = below(count); shape.head[sign].digits == 0 || left-- > 0;) ++sign;
    const uint32_t digits = shape.head[sign++].digits;
    uint64_t value = 0;
    for (uint32_t at = sign + 1; at <= sign + digits; ++at)
      value = value * 10 + input_.bytes[at] % shape.menu_at(at).size;
    if (input_.bytes[sign] % shape.menu_at(sign).size == 1) value = -value;
    value = moved(value);
    input_.bytes[sign] = static_cast<int64_t>(value) < 0 ? 1 : 0;
    if (input_.bytes[sign] == 1) value = -value;
    for (uint32_t at = sign + digits; at > sign; --at, value /= 10)
      input_.bytes[at] = static_cast<uint8_t>(value % 10);
    return true;
  }

  /// Most often by what would close a comparison's gap, if one side were the value or a multiple of it.
  uint64_t moved(uint64_t value) {
    if (missed_.size == 0 || below(4) == 0) {
      const uint64_t step = 1 + below(1U << below(31));
      return (below(2) == 0 ? value : 0) + (below(2) == 0 ? step : -step);
    }
    const Comparison& comparison = missed_[below(missed_.size)];
    const int64_t gap = static_cast<int32_t>(comparison.one - comparison.other);
    const int64_t step = gap / (below(2) == 0 ? 1 : 2 + int64_t{below(9)});
    const bool is_one = static_cast<uint32_t>(value) == comparison.one;
    const bool is_other = static_cast<uint32_t>(value) == comparison.other;
    const int64_t beside = below(4) == 0 ? int64_t{below(3)} - 1 : 0;
    return value + static_cast<uint64_t>(beside + (is_one          ? -gap
                                                   : is_other      ? gap
                                                   : below(2) == 0 ? step
                                                                   : -step));
  }

  /// Whether a program may have got this value out of the text, as a number or as a character.
  static bool yields(Text text, uint32_t value) {
    char* end = nullptr;
    const long number = strtol(text.items, &end, 10);
    if (end == text.end() && static_cast<uint32_t>(number) == value) return true;
    const uint32_t symbol = value < 10 && end != text.end() ? '0' + value : value;
    return symbol < 256 && memchr(text.items, static_cast<int>(symbol), text.size) != nullptr;
  }

  /// Finds a field that holds one side of a comparison, from `start` on, and gives it the other side.
  bool meet_comparison(const Shape& shape, uint32_t start) {
    if (missed_.size == 0) return false;
    const Comparison& comparison = missed_[below(missed_.size)];
    for (uint32_t step = 0; step + 1 < input_.size; ++step) {
      const uint32_t at = 1 + (start - 1 + step) % (input_.size - 1);
      const List<Choice> menu = shape.menu_at(at);
      const Text held = menu[input_.bytes[at] % menu.size].text;
      const bool holds_one = yields(held, comparison.one);
      if (!holds_one && !yields(held, comparison.other)) continue;
      for (uint32_t tried = 0, index = below(menu.size); tried < menu.size; ++tried, ++index) {
        if (!yields(menu[index % menu.size].text, holds_one ? comparison.other : comparison.one)) continue;
        input_.bytes[at] = static_cast<uint8_t>(index % menu.size);
        return true;
      }
    }
    return false;
  }

  void repeat(uint32_t at, uint32_t length, uint32_t times) {
    while (times-- > 0 && input_.open(at, length)) continue;
  }

  /// Puts a number that is likely to be out of range in place of the first from `at` on.
  void replace_number(uint32_t at) {
    static constexpr int extremes[] = {-1, 0, 7, 9, 13, 20, 99, -99, 1000, 100000, INT32_MAX, INT32_MIN};
    const auto is_digit = [this](uint32_t index) { return input_.bytes[index] - unsigned{'0'} < 10; };
    while (at < input_.size && !is_digit(at)) ++at;
    while (at > 0 && is_digit(at - 1)) --at;
    while (at < input_.size && is_digit(at)) input_.erase(at, 1);
    const int number = missed_.size > 0 && below(4) == 0 ? static_cast<int>(any_side() + below(3) - 1)
                                                         : extremes[below(sizeof extremes / sizeof(int))];
    char digits[16];
    const auto length = static_cast<uint32_t>(snprintf(digits, sizeof digits, "%d", number));
    if (input_.open(at, length)) memcpy(input_.bytes + at, digits, length);
  }

  Input& input_;
  List<Comparison> missed_;
  uint64_t state_;
};

}  // namespace gabarito::runtime::fuzz
// NOLINTEND(modernize-avoid-c-arrays)
