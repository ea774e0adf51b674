#include "harness/runtime/calls/values.hpp"

#include <cstdlib>
#include <cstring>

// NOLINTBEGIN(bugprone-reserved-identifier): the C library's names, which no sanitizer watches
extern "C" void* __libc_calloc(std::size_t count, std::size_t size);
extern "C" void* __libc_realloc(void* block, std::size_t size);
extern "C" bool gabarito_heap_is_ours;

namespace gabarito::runtime::calls {

void* allocate(long size) {
  constexpr long chunk = 16 << 10;
  static char* free_from;
  static long left;
  size = (size + 7) & -8L;
  if (size > left) {
    left = size > chunk ? size : chunk;
    free_from = static_cast<char*>(__libc_calloc(left, 1));
  }
  left -= size;
  return (free_from += size) - size;
}

void Buffer::add(std::string_view more) {
  const auto count = static_cast<long>(more.size());
  if (size + count >= room)
    bytes = static_cast<char*>(__libc_realloc(bytes, room = 2 * (size + count) + 256));
  memcpy(bytes + size, more.data(), count);
  bytes[size += count] = '\0';
}
// NOLINTEND(bugprone-reserved-identifier)

Value* new_value(Kind kind, long long integer) {
  auto* const value = static_cast<Value*>(allocate(sizeof(Value)));
  value->kind = kind;
  value->real = static_cast<double>(value->integer = integer);
  return value;
}

namespace {

Value* parse_items(Value* whole, const char*& text) {
  Value* first = nullptr;
  ++text;
  for (Value** last = &first; (*last = parse(text)) != nullptr; last = &(*last)->next) ++whole->count;
  text += *text == ')' || *text == ']' ? 1 : 0;
  whole->items = static_cast<Value**>(allocate(whole->count * static_cast<long>(sizeof(void*))));
  for (long index = 0; first != nullptr; first = first->next) whole->items[index++] = first;
  return whole;
}

Value* parse_text(const char*& text) {
  const char* end = ++text;
  while (*end != '"' && *end != '\0') end += *end == '\\' && end[1] != '\0' ? 2 : 1;
  char* const bytes = static_cast<char*>(allocate(end - text + 1));
  Value* const value = new_value(Kind::text);
  for (; text < end; ++text) {
    const bool is_escape = *text == '\\';
    text += is_escape ? 1 : 0;
    bytes[value->count++] = !is_escape ? *text : *text == 'n' ? '\n' : *text == 't' ? '\t' : *text;
  }
  text += *text == '"' ? 1 : 0;
  value->text = bytes;
  value->real = static_cast<double>(value->integer = static_cast<unsigned char>(bytes[0]));
  return value;
}

Value* parse_number(const char*& text) {
  char* end = nullptr;
  Value* const value = new_value(Kind::number, static_cast<long long>(strtoull(text, &end, 10)));
  if (*end == '.' || *end == 'e' || end - text > 18) value->real = strtod(text, &end);
  text = end > text ? end : text + 1;
  return value;
}

}  // namespace

Value* parse(const char*& text) {
  while (*text == ' ' || *text == ',') ++text;
  if (*text == '\0' || *text == '\n' || *text == ')' || *text == ']') return nullptr;
  if (*text == '[' || *text == '(')
    return parse_items(new_value(*text == '[' ? Kind::list : Kind::tuple), text);
  if (*text == '"') return parse_text(text);
  if (*text == '-' || (*text >= '0' && *text <= '9')) return parse_number(text);
  const char* const start = text++;
  while (static_cast<unsigned char>(*text) > '.' ? *text != '=' && *text != ']' : *text == '.') ++text;
  const std::string_view word(start, text - start);
  const char* const name = static_cast<char*>(memcpy(allocate(text - start + 1), start, word.size()));
  if (*text == '=' || (*text == ' ' && text[1] == '=')) {
    text += *text == ' ' ? 2 : 1;
    Value* const value = parse(text);
    if (value != nullptr) value->label = name;
    return value;
  }
  if (word == "True" || word == "False") return new_value(Kind::number, word == "True" ? 1 : 0);
  if (word == "None" || word == "unset") return new_value(word == "None" ? Kind::none : Kind::unset);
  Value* const value = new_value(*text == '(' ? Kind::call : Kind::name);
  value->text = name;
  if (*text == '(') parse_items(value, text);
  // The parameter's type says what kind of container it is.
  const bool is_container = word == "tuple" || word == "set" || word == "dict";
  return is_container && value->count == 1 && value->items[0]->kind == Kind::list ? value->items[0] : value;
}

}  // namespace gabarito::runtime::calls

namespace {

using gabarito::runtime::calls::Kind;

/// It is another for the solution's twin, which so shows an answer that depends on it.
unsigned char unset_byte() {
  static int byte;
  if (byte == 0) byte = getenv("MALLOC_PERTURB_") != nullptr ? 0x4C : 0xB3;
  return byte;
}

}  // namespace

long long gabarito_integer(const GabaritoValue* value) { return value != nullptr ? value->integer : 0; }

double gabarito_real(const GabaritoValue* value) { return value != nullptr ? value->real : 0; }

const char* gabarito_text(const GabaritoValue* value) {
  return value != nullptr && value->kind == Kind::text ? value->text : "";
}

void* gabarito_pointer(const GabaritoValue* value) { return value != nullptr ? value->pointer : nullptr; }

int gabarito_is_set(const GabaritoValue* value) {
  return value != nullptr && value->kind != Kind::unset ? 1 : 0;
}

int gabarito_is_null(const GabaritoValue* value) {
  return value != nullptr && value->kind == Kind::none ? 1 : 0;
}

int gabarito_is_list(const GabaritoValue* value) {
  return value != nullptr && value->kind == Kind::list ? 1 : 0;
}

long gabarito_count(const GabaritoValue* value) { return value != nullptr ? value->count : 0; }

GabaritoValue* gabarito_item(const GabaritoValue* value, long index) {
  return index < gabarito_count(value) && value->items != nullptr ? value->items[index] : nullptr;
}

void* gabarito_room(long count, long size) {
  gabarito_heap_is_ours = true;
  void* const block = malloc(count * size);
  gabarito_heap_is_ours = false;
  return memset(block, unset_byte(), count * size);
}

int gabarito_is_unset(const void* bytes, long size) {
  for (long index = 0; index < size; ++index) {
    if (static_cast<const unsigned char*>(bytes)[index] != unset_byte()) return 0;
  }
  return 1;
}

char* gabarito_new_text(const GabaritoValue* value, long least) {
  const long needed = gabarito_count(value) + 1 - gabarito_is_list(value);
  const long size = needed > least ? needed : least;
  char* const text = static_cast<char*>(gabarito_room(size, 1));
  if (size > needed) text[size - 1] = '\0';
  gabarito_copy_text(text, size, value);
  return text;
}

void gabarito_copy_text(char* to, long size, const GabaritoValue* value) {
  if (gabarito_is_set(value) == 0) return;
  const long count = value->count + 1 - gabarito_is_list(value);
  for (long index = 0; index < count && index < size; ++index) {
    const GabaritoValue* const item = gabarito_item(value, index);
    if (item == nullptr || gabarito_is_set(item) != 0)
      to[index] = item != nullptr             ? static_cast<char>(item->integer)
                  : value->kind == Kind::text ? value->text[index]
                                              : '\0';
  }
}
