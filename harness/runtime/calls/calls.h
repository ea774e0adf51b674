/* What the generated caller of a module in C or C++ is written with. It includes none of the library's
   headers, whose names a student may have taken. */
#ifndef GABARITO_CALLS_H
#define GABARITO_CALLS_H

/* NOLINTBEGIN(modernize-use-using,modernize-redundant-void-arg,modernize-avoid-c-arrays): it is C too */
#ifdef __cplusplus
extern "C" {
#endif

/* A value of the case. It is null for an argument that is not given. */
typedef struct GabaritoValue GabaritoValue;

typedef struct {
  const char* name;
  /* The class of a method, or "". */
  const char* owner;
  /* The solution's names, each followed by a comma. */
  const char* parameters;
  /* If it is null, `absence` is "missing" or "differs". */
  void (*call)(GabaritoValue** arguments, void* self);
  const char* absence;
} GabaritoFunction;

/* The last has no name. */
extern const GabaritoFunction gabarito_functions[];
extern const char gabarito_mark[];

long long gabarito_integer(const GabaritoValue* value);
double gabarito_real(const GabaritoValue* value);
const char* gabarito_text(const GabaritoValue* value);
void* gabarito_pointer(const GabaritoValue* value);
int gabarito_is_set(const GabaritoValue* value);
int gabarito_is_null(const GabaritoValue* value);
int gabarito_is_list(const GabaritoValue* value);
/* The items of a list or a tuple, or the bytes of a text. */
long gabarito_count(const GabaritoValue* value);
GabaritoValue* gabarito_item(const GabaritoValue* value, long index);

/* A block that is never freed, with bytes that stand for no value. */
void* gabarito_room(long count, long size);
int gabarito_is_unset(const void* bytes, long size);
/* More items than all the call's arguments have together. */
long gabarito_spare(void);
char* gabarito_new_text(const GabaritoValue* value, long least);
void gabarito_copy_text(char* to, long size, const GabaritoValue* value);

/* These say what the values that are put next are. */
void gabarito_before(int argument);
void gabarito_after(int argument, int always);
void gabarito_result(void);
void gabarito_put(const char* format, ...);
void gabarito_put_real(double number, int is_float);
/* Up to its end or `most` bytes; or just `most` if `is_whole`. */
void gabarito_put_text(const char* text, long most, int is_whole);
/* The result's name, if it has one, will pass this on. `drop` is called when the case ends. */
void gabarito_hold(const void* pointer, const char* owner, void (*drop)(void*));
void gabarito_put_object(const void* pointer);
/* The argument's variable now holds this. */
void gabarito_repoint(GabaritoValue* value, void* pointer);
void gabarito_raised(const char* type);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-use-using,modernize-redundant-void-arg,modernize-avoid-c-arrays) */
#endif
