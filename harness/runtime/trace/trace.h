// Included in a C or C++ program that harness/syntax/weave/trace.hpp has rewritten.
// harness/explain/trace/recorder.hpp describes what it prints.
//
// It stands among a student's own macros, such as `#define int long long`, and may come before any header. So
// it says `signed`, gives its names a prefix, and includes nothing.
#pragma once

enum {
  gabarito_most_rounds = 1000,
  gabarito_most_steps = 60000,
  gabarito_most_items = 16,
  gabarito_most_letters = 60
};

__attribute__((weak)) unsigned gabarito_rounds[1 << 18];
__attribute__((weak)) unsigned gabarito_steps;
__attribute__((weak)) unsigned gabarito_is_in_gap;

/// Starts an event, unless its step is past the limits.
static signed gabarito_open(signed step_, signed tap_, void* frame_) {
  if (gabarito_rounds[step_] > gabarito_most_rounds) {
    if (!gabarito_is_in_gap) __builtin_printf("\035\034gap\034");
    gabarito_is_in_gap = 1;
    return 0;
  }
  gabarito_is_in_gap = 0;
  __builtin_printf("\035\034%d %d %ld ", step_, tap_, -(__INTPTR_TYPE__)frame_);
  return 1;
}

extern signed gabarito_flush(void*) __asm__("fflush");

static signed gabarito_close(void) {
  __builtin_printf("%c", 28);
  gabarito_flush(0);
  return 1;
}

static signed gabarito_begin(signed step_, void* frame_) {
  if (gabarito_steps >= gabarito_most_steps) gabarito_rounds[step_] = gabarito_most_rounds + 1;
  if (gabarito_rounds[step_] <= gabarito_most_rounds && ++gabarito_rounds[step_] <= gabarito_most_rounds)
    ++gabarito_steps;
  if (gabarito_open(step_, step_, frame_)) gabarito_close();
  return 1;
}

static signed gabarito_decide(signed step_, signed tap_, void* frame_, signed holds_) {
  if (gabarito_open(step_, tap_, frame_)) __builtin_printf("%d\034", holds_);
  return holds_;
}

/// Whether it still holds the compiler's fill.
static signed gabarito_is_unset(const void* at_, unsigned long size_) {
  while (size_ > 0 && ((const unsigned char*)at_)[size_ - 1] == 0xFE) --size_;
  return size_ == 0;
}

static void gabarito_put_letter(char letter_, char quote_) {
  if (letter_ == '\n' || letter_ == '\t' || letter_ == '\0' || letter_ == '\\' || letter_ == quote_) {
    __builtin_printf("\\%c", letter_ == '\n' ? 'n' : letter_ == '\t' ? 't' : letter_ == '\0' ? '0' : letter_);
  } else {
    const signed is_plain_ = letter_ >= ' ' || (letter_ < 0 && quote_ == '"' && letter_ != '\xFE');
    __builtin_printf(is_plain_ ? "%c" : "\\x%02x", (unsigned char)letter_);
  }
}

static void gabarito_put_text(const char* text_, unsigned long size_) {
  __builtin_printf("\"");
  for (unsigned long at_ = 0; at_ < size_ && at_ < gabarito_most_letters; ++at_)
    gabarito_put_letter(text_[at_], '"');
  __builtin_printf(size_ > gabarito_most_letters ? "…\"" : "\"");
}

/// With the fewest digits that tell it from its neighbours.
static void gabarito_put_real(const void* at_, unsigned long size_) {
  typedef __typeof__(1.0F) single_;
  typedef __typeof__(1.0) twice_;
  typedef __typeof__(1.0L) wide_;
  const wide_ value_ = size_ == 4   ? *(const single_*)at_
                       : size_ == 8 ? *(const twice_*)at_
                                    : *(const wide_*)at_;
  char digits_[48];
  for (signed count_ = 6; count_ <= 21; ++count_) {
    wide_ back_ = 0;
    __builtin_snprintf(digits_, sizeof digits_, "%.*Lg", count_, value_);
    __builtin_sscanf(digits_, "%Lg", &back_);
    if ((size_ == 4 ? (single_)back_ : size_ == 8 ? (twice_)back_ : back_) == value_) break;
  }
  __builtin_printf(__builtin_strpbrk(digits_, ".en") ? "%s" : "%s.0", digits_);
}

/// The kinds are b for a truth, c for a character, i and u for whole numbers and f for others; 0 shows
/// nothing.
static void gabarito_put(char kind_, const void* at_, unsigned long size_) {
  if (kind_ == 0) return;
  if (gabarito_is_unset(at_, size_) && (size_ > 1 || kind_ == 'b')) return (void)__builtin_printf("?");
  if (kind_ == 'f') return gabarito_put_real(at_, size_);
  if (kind_ == 'b') return (void)__builtin_printf(*(const char*)at_ ? "true" : "false");
  if (kind_ == 'c') {
    __builtin_printf("'");
    gabarito_put_letter(*(const char*)at_, '\'');
    return (void)__builtin_printf("'");
  }
  __INT64_TYPE__ whole_ = kind_ == 'i' && ((const signed char*)at_)[size_ - 1] < 0 ? -1 : 0;
  __builtin_memcpy(&whole_, at_, size_);
  __builtin_printf(kind_ == 'i' ? "%ld" : "%lu", whole_);
}

/// An array of characters is shown as a text. Items at its end that were never set are left out.
static void gabarito_put_array(char kind_, const void* at_, unsigned long size_, unsigned long count_) {
  const char* const bytes_ = (const char*)at_;
  unsigned long shown_ = 0;
  if (kind_ == 'c') {
    while (shown_ < count_ && bytes_[shown_] != '\0' && bytes_[shown_] != '\xFE') ++shown_;
    gabarito_put_text(bytes_, shown_);
    if (shown_ == count_ || bytes_[shown_] != '\0') __builtin_printf("…");
    return;
  }
  shown_ = count_ < gabarito_most_items ? count_ : (unsigned long)gabarito_most_items;
  while (shown_ > 0 && gabarito_is_unset(bytes_ + (shown_ - 1) * size_, size_)) --shown_;
  __builtin_printf("{");
  for (unsigned long index_ = 0; index_ < shown_; ++index_) {
    if (index_ > 0) __builtin_printf(", ");
    gabarito_put(kind_, bytes_ + index_ * size_, size_);
  }
  __builtin_printf(shown_ == count_ ? "}" : shown_ > 0 ? ", …}" : "…}");
}

#define gabarito_frame __builtin_frame_address(0)
#define gabarito_step(step) gabarito_begin(step, gabarito_frame)
#define gabarito_outcome(step, tap, ...) gabarito_decide(step, tap, gabarito_frame, (__VA_ARGS__) ? 1 : 0)
#define gabarito_array(step, tap, ...)                                                        \
  (gabarito_open(step, tap, gabarito_frame)                                                   \
   ? gabarito_put_array(gabarito_kind((__VA_ARGS__)[0]), __VA_ARGS__, sizeof(__VA_ARGS__)[0], \
                        sizeof(__VA_ARGS__) / sizeof(__VA_ARGS__)[0]),                        \
   gabarito_close() : 1)

#ifndef __cplusplus

#define gabarito_kind(value)   \
  _Generic((value),            \
      _Bool: 'b',              \
      char: 'c',               \
      signed char: 'i',        \
      short: 'i',              \
      signed: 'i',             \
      long: 'i',               \
      long long: 'i',          \
      unsigned char: 'u',      \
      unsigned short: 'u',     \
      unsigned: 'u',           \
      unsigned long: 'u',      \
      unsigned long long: 'u', \
      __typeof__(1.0F): 'f',   \
      __typeof__(1.0): 'f',    \
      __typeof__(1.0L): 'f',   \
      default: 0)
#define gabarito_value(step, tap, ...)                                                                    \
  ({                                                                                                      \
    __auto_type gabarito_held = ((void)0, __VA_ARGS__);                                                   \
    if (gabarito_open(step, tap, gabarito_frame))                                                         \
      gabarito_put(gabarito_kind(gabarito_held), &gabarito_held, sizeof gabarito_held), gabarito_close(); \
    gabarito_held;                                                                                        \
  })
#define gabarito_note(step, tap, ...) (gabarito_value(step, tap, __VA_ARGS__), 1)

#else

template <class T>
constexpr char gabarito_kind(const T&) {
  return __is_same(T, bool)                  ? 'b'
         : __is_same(T, char)                ? 'c'
         : __builtin_classify_type(T()) == 8 ? 'f'
         : T(-1) < T(0)                      ? 'i'
                                             : 'u';
}

/// Of the overloads that fit, the one with the highest rank is taken.
template <signed N>
struct GabaritoRank : GabaritoRank<N - 1> {};
template <>
struct GabaritoRank<0> {};

struct GabaritoShow {
  template <class T>
  static void any(const T& value_) {
    put(value_, GabaritoRank<4>());
  }
  template <class T>
  static void put(const T&, GabaritoRank<0>) {}
  template <class T>
  static auto put(const T& value_, GabaritoRank<1>) -> decltype(value_.first, value_.second, void()) {
    __builtin_printf("{");
    any(value_.first);
    __builtin_printf(", ");
    any(value_.second);
    __builtin_printf("}");
  }
  /// Only the library's containers have an allocator. A student's own `begin` might do anything.
  template <class T>
  static auto put(const T& value_, GabaritoRank<2>)
      -> decltype(value_.get_allocator(), value_.begin(), void()) {
    signed count_ = 0;
    __builtin_printf("{");
    for (const auto& item_ : value_) {
      __builtin_printf(count_ == gabarito_most_items ? ", …" : count_ > 0 ? ", " : "");
      if (count_++ == gabarito_most_items) break;
      any(item_);
    }
    __builtin_printf("}");
  }
  template <class T>
  static auto put(const T& value_, GabaritoRank<3>)
      -> decltype(value_.get_allocator(), gabarito_put_text(value_.c_str(), 0)) {
    gabarito_put_text(value_.c_str(), value_.size());
  }
  template <class T,
            char (*)[!__is_class(T) && !__is_enum(T) && sizeof(T) <= sizeof(1.0L) ? 1 : -1] = nullptr>
  static auto put(const T& value_, GabaritoRank<4>) -> decltype(value_ * value_, void()) {
    if (sizeof(T) <= 8 || gabarito_kind(value_) == 'f')
      gabarito_put(gabarito_kind(value_), &value_, sizeof value_);
  }
};

template <class T>
signed gabarito_tell(signed step_, signed tap_, void* frame_, const T& value_) {
  return gabarito_open(step_, tap_, frame_) ? GabaritoShow::any(value_), gabarito_close() : 1;
}

/// Gives back a reference for a variable, and a value for a value.
template <class T>
T gabarito_pass(signed step_, signed tap_, void* frame_, T&& value_) {
  gabarito_tell(step_, tap_, frame_, value_);
  return static_cast<T&&>(value_);
}

#define gabarito_value(step, tap, ...) gabarito_pass(step, tap, gabarito_frame, __VA_ARGS__)
#define gabarito_note(step, tap, ...) gabarito_tell(step, tap, gabarito_frame, __VA_ARGS__)

#endif
