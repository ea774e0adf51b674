// Reads the driver's orders, and writes a legal input from any bytes by the tables of
// properties/common/form.hpp.
#pragma once

// NOLINTBEGIN(modernize-deprecated-headers,modernize-avoid-c-arrays): see protocol.hpp
#include <string.h>

#include "protocol.hpp"

namespace gabarito::runtime::fuzz {

template <class T>
struct List {
  T* items = nullptr;
  uint32_t size = 0;

  T* begin() const { return items; }
  T* end() const { return items + size; }
  T& operator[](uint32_t index) const { return items[index]; }
};

/// One that was read is followed by a zero.
using Text = List<char>;

struct Choice {
  Text text;
  uint32_t stock;
};

struct Field {
  uint32_t menu;
  Text after;
  uint32_t digits;
};

struct Shape {
  Text opening;
  List<List<Choice>> menus;
  List<uint32_t> stocks;
  List<Field> head;
  List<Field> record;
  List<Field> tail;

  /// Where the records start in an input.
  uint32_t fixed_size() const { return 1 + head.size + tail.size; }

  /// The menu of the field that an input's byte stands for, from the second byte on.
  List<Choice> menu_at(uint32_t index) const {
    if (index <= head.size) return menus[head[index - 1].menu];
    if (index < fixed_size()) return menus[tail[index - 1 - head.size].menu];
    return menus[record[(index - fixed_size()) % record.size].menu];
  }
};

/// The orders come from the harness, so they are trusted to be whole.
class Reader {
 public:
  /// The lists are made in `zeros`, which must be this many times as long as the orders.
  static constexpr size_t room_factor = 32;

  Reader(const char* orders, char* zeros) : at_(orders), room_(zeros) {}

  template <class T>
  void read(T& value) {
    memcpy(&value, at_, sizeof value);
    at_ += sizeof value;
  }

  template <class T>
  void read(List<T>& list) {
    read(list.size);
    list.items = reinterpret_cast<T*>(room_);
    room_ += (list.size * sizeof(T) / alignof(Shape) + 1) * alignof(Shape);
    for (T& item : list) read(item);
  }

  void read(Choice& choice) { read_all(choice.text, choice.stock); }
  void read(Field& field) { read_all(field.menu, field.after, field.digits); }
  void read(Shape& shape) {
    read_all(shape.opening, shape.menus, shape.stocks, shape.head, shape.record, shape.tail);
  }

  template <class... T>
  void read_all(T&... values) {
    (read(values), ...);
  }

 private:
  const char* at_;
  char* room_;
};

struct Input {
  uint8_t bytes[longest_input];
  uint32_t size;

  Text text() { return {reinterpret_cast<char*>(bytes), size}; }

  void erase(uint32_t at, uint32_t count) {
    memmove(bytes + at, bytes + at + count, size - at - count);
    size -= count;
  }

  /// Makes a gap, if there is room. It holds what stood there before.
  bool open(uint32_t at, uint32_t count) {
    if (size + count > longest_input) return false;
    memmove(bytes + at + count, bytes + at, size - at);
    size += count;
    return true;
  }
};

/// Pads or cuts an input to a whole number of records, at least one, and returns its shape.
inline const Shape& normalise(Input& input, List<Shape> form) {
  if (input.size == 0) input.bytes[input.size++] = 0;
  const Shape& shape = form[input.bytes[0] % form.size];
  while (input.size < shape.fixed_size() + shape.record.size) input.bytes[input.size++] = 0;
  const uint32_t rest = input.size - shape.fixed_size();
  input.size -= shape.record.size == 0 ? rest : rest % shape.record.size;
  return shape;
}

class Speller {
 public:
  /// The text lasts until the next call.
  Text spell(Input& input, List<Shape> form) {
    shape_ = &normalise(input, form);
    size_ = 0;
    memset(drawn_, 0, sizeof drawn_);
    append(shape_->opening);
    spell_fields(shape_->head, input.bytes + 1);
    for (uint32_t at = shape_->fixed_size(); at < input.size; at += shape_->record.size) {
      if (is_uniform(input.bytes + at)) input.bytes[at + shape_->record.size - 1] += 1;
      spell_fields(shape_->record, input.bytes + at);
    }
    spell_fields(shape_->tail, input.bytes + 1 + shape_->head.size);
    return {text_, size_};
  }

 private:
  /// Also brings each byte within its menu.
  bool is_uniform(uint8_t* record) const {
    bool uniform = true;
    for (uint32_t index = 0; index < shape_->record.size; ++index) {
      record[index] %= shape_->menus[shape_->record[index].menu].size;
      uniform = uniform && record[index] == record[0];
    }
    return uniform;
  }

  /// A choice whose stock has run out gives way to the next.
  void spell_fields(List<Field> fields, const uint8_t* bytes) {
    // How many of the next digits are left out if they are zeros.
    uint32_t padding = 0;
    for (const Field& field : fields) {
      const List<Choice> menu = shape_->menus[field.menu];
      uint32_t index = *bytes++ % menu.size;
      while (!draw(menu[index].stock)) index = (index + 1) % menu.size;
      const bool is_padding = padding > 0 && index == 0;
      if (!is_padding) append(menu[index].text);
      padding = field.digits > 0 ? field.digits - 1 : is_padding ? padding - 1 : 0;
      append(field.after);
    }
  }

  bool draw(uint32_t stock) { return stock == 0 || drawn_[stock % 256]++ < shape_->stocks[stock - 1]; }

  void append(Text part) {
    if (size_ + part.size > sizeof text_) return;
    memcpy(text_ + size_, part.items, part.size);
    size_ += part.size;
  }

  const Shape* shape_ = nullptr;
  uint32_t drawn_[256];
  char text_[16 * longest_input];
  uint32_t size_ = 0;
};

}  // namespace gabarito::runtime::fuzz
// NOLINTEND(modernize-deprecated-headers,modernize-avoid-c-arrays)
