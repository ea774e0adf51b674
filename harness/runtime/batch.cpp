// Linked into a C or C++ program that harness/syntax/weave/weave.hpp has rewritten. It reads orders from
// stdin and runs the program for each. harness/execute/batch.cpp describes the orders and the
// replies.
//
// A student may define `read` or `wait` as their own, so this file calls the kernel directly, and it uses
// nothing of the C++ library.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cctype>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

#include "harness/runtime/warm/heap.hpp"
#include "harness/runtime/warm/kernel.hpp"
#include "harness/runtime/warm/server.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,modernize-avoid-c-arrays,performance-no-int-to-ptr): the
// toolchain's ways
extern "C" {
int gabarito_slot[1 << 16];
}

namespace {

namespace warm = gabarito::runtime::warm;
using warm::kernel;
using warm::send;

constexpr long most_places = 1 << 22;
/// Asking for a stream's position is a call to the kernel.
constexpr long closely_watched_steps = 100'000;
constexpr long endless_output = 1 << 18;
constexpr int endless_reads = 2000;

/// What outlasts a run, even one that crashes. All the processes share it.
struct Report {
  /// The order that is being run, and how far it has been read.
  const char* order;
  const char* cursor;
  long most_steps;
  long milliseconds;
  long most_output;
  const char* patch;
  long steps;
  bool was_stopped;
  long length;
  char trace[1 << 19];
};

Report* report;

// A watched run.
int place;
int depth;
bool has_run[most_places];
bool has_misread[most_places];
bool was_used[1 << 16];
long printed;
int reads_past_end;
bool has_stream_failed;
FILE* last_read;
/// From half of the run's steps on, the places of the outermost function that is at work.
long last_step;
int stuck_depth = 1 << 30;
int stuck[256];
int stuck_count;

void note(const char* what, long one, long two = 0, long three = 0) {
  char* const end = report->trace + report->length;
  if (report->length + 100 < static_cast<long>(sizeof report->trace))
    report->length += snprintf(end, 100, "%s %ld %ld %ld\n", what, one, two, three);
}

[[noreturn]] void stop() {
  report->was_stopped = true;
  _Exit(0);
}

/// Half of the trace is kept for what is noted only once.
bool is_closely_watched() {
  return report->steps <= closely_watched_steps &&
         report->length < static_cast<long>(sizeof report->trace / 2);
}

void note_output() {
  if (!is_closely_watched()) return;
  const long position = ftell(stdout);
  if (position > printed) note("wrote", place, printed, position);
  printed = position;
}

void note_read(const char* what, FILE* stream, long position) {
  if (!has_misread[place]) note(what, place, position, stream == stdin ? 1 : 0);
  has_misread[place] = true;
}

[[noreturn]] void report_loop() {
  for (int index = 0; index < stuck_count; ++index) note("stuck", stuck[index]);
  FILE* const stream = last_read != nullptr ? last_read : stdin;
  const bool had_ended = feof(stream) != 0;
  int next = ' ';
  while (next != EOF && isspace(next) != 0) next = getc(stream);
  note(had_ended ? "past-end" : next == EOF ? "all-read" : "input-left", stream == stdin ? 1 : 0);
  stop();
}

void follow_loop() {
  if (depth < stuck_depth) stuck_count = 0;
  if (depth < stuck_depth) stuck_depth = depth;
  int index = 0;
  while (index < stuck_count && stuck[index] != place) ++index;
  if (depth == stuck_depth && index == stuck_count && stuck_count < 256) stuck[stuck_count++] = place;
  if (report->steps >= last_step) report_loop();
}

int scan(FILE* stream, const char* format, va_list arguments) {
  int wanted = 0;
  for (const char* at = format; *at != '\0'; ++at) {
    if (*at != '%' || at[1] == '\0') continue;
    ++at;
    if (*at != '%' && *at != '*' && *at != 'n') ++wanted;
  }
  const long before = is_closely_watched() ? ftell(stream) : 0;
  const int count = vfscanf(stream, format, arguments);
  last_read = stream == stdin ? nullptr : last_read;
  if (count >= wanted) {
    if (is_closely_watched()) note("read", place, before, ftell(stream));
    return count;
  }
  const bool had_ended = feof(stream) != 0;
  reads_past_end += had_ended ? 1 : 0;
  if (had_ended) last_read = stream;
  note_read(had_ended ? "ended" : "refused", stream, ftell(stream));
  return count;
}

// The server.
const char* end_of_orders;
/// Out of the way of the program's own files.
constexpr long replies = 250;

long take_number(const char*& text) {
  const bool is_negative = *text == '-';
  long number = 0;
  for (text += is_negative ? 1 : 0; *text >= '0' && *text <= '9'; ++text) number = 10 * number + *text - '0';
  ++text;
  return is_negative ? -number : number;
}

long open_file(const char* name, int flags) {
  return kernel(SYS_openat, AT_FDCWD, name, flags | O_CREAT, 0600);
}

void open_as(long stream, const char* name, int flags) {
  const long file = open_file(name, flags);
  kernel(SYS_dup3, file, stream);
  kernel(SYS_close, file);
}

char* map(long size, int flags, int file) {
  return warm::pointer_at<char>(kernel(SYS_mmap, 0, size, PROT_READ | PROT_WRITE, flags, file));
}

void write_file(const char*& text) {
  const long name_size = take_number(text);
  const long size = take_number(text);
  char name[4096];
  long length = 0;
  for (; length < name_size && length + 1 < static_cast<long>(sizeof name); ++length)
    name[length] = text[length];
  name[length] = '\0';
  const long file = open_file(name, O_WRONLY | O_TRUNC);
  send(file, text + name_size, size);
  kernel(SYS_close, file);
  text += name_size + size;
}

bool take_order() {
  const char*& text = report->cursor;
  while (text < end_of_orders && *text == 'F') write_file(++text);
  if (text >= end_of_orders) return false;
  report->order = text++;
  report->most_steps = take_number(text);
  report->milliseconds = take_number(text);
  report->most_output = take_number(text);
  const long patch_size = take_number(text);
  report->patch = text;
  text += patch_size;
  report->steps = report->length = 0;
  report->was_stopped = false;
  kernel(SYS_lseek, 0, 0, SEEK_SET);
  kernel(SYS_lseek, 1, 0, SEEK_SET);
  kernel(SYS_ftruncate, 1, 0);
  return true;
}

void set_timer(long milliseconds) {
  const itimerval limit{{}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
  kernel(SYS_setitimer, ITIMER_PROF, &limit);
}

void reply(const warm::Ended& ended) {
  set_timer(0);
  const int signal = WTERMSIG(ended.status);
  long output_size = kernel(SYS_lseek, 1, 0, SEEK_END);
  const bool is_over = report->was_stopped || signal == SIGPROF || output_size > report->most_output;
  if (output_size > report->most_output) output_size = 0;
  const long ending = is_over ? 2 : signal != 0 ? 1 : 0;
  const long head[] = {ending, signal != 0 ? signal : WEXITSTATUS(ended.status), report->steps, output_size,
                       report->length};
  warm::send_line(replies, head, sizeof head / sizeof *head);
  char piece[1 << 14];
  for (long at = 0, got = 1; at < output_size && got > 0; at += got)
    send(replies, piece, got = kernel(SYS_pread64, 1, &piece, sizeof piece, at));
  send(replies, report->trace, report->length);
}

[[gnu::constructor(103)]] void serve_orders() {
  const long size = kernel(SYS_lseek, 0, 0, SEEK_END);
  report = reinterpret_cast<Report*>(map(sizeof(Report), MAP_SHARED | MAP_ANONYMOUS, -1));
  report->cursor = map(size, MAP_PRIVATE, 0);
  end_of_orders = report->cursor + size;
  kernel(SYS_dup3, 1, replies);
  open_as(0, ".gabarito-in", O_RDONLY);
  open_as(1, ".gabarito-out", O_RDWR);
  open_as(2, "/dev/null", O_WRONLY);
  warm::prepare_heap();
  // What a run printed before it crashed matters only if it is watched.
  warm::serve({take_order, reply, [] { report->cursor = report->order; }, [] { return place == 0; }});
  const char* patch = report->patch;
  for (long count = take_number(patch); count > 0; --count) {
    const long slot = take_number(patch);
    gabarito_slot[slot] = static_cast<int>(take_number(patch));
  }
  set_timer(report->milliseconds);
}

[[gnu::destructor(103)]] void note_last_output() {
  if (place != 0) note_output();
}

}  // namespace

/// The compiler calls it in each block of a program that holds repairs, so that one that hangs costs little.
extern "C" void __sanitizer_cov_trace_pc() {
  if (report != nullptr && ++report->steps > report->most_steps && report->most_steps > 0) stop();
}

// Wording a sanitizer's report takes longer than many runs.
extern "C" void __asan_on_error() { kernel(SYS_kill, kernel(SYS_getpid), SIGUSR1); }
extern "C" void __ubsan_on_report() { __asan_on_error(); }

extern "C" void gabarito_at(int next) {
  note_output();
  place = next;
  if (!has_run[place]) note("ran", place);
  has_run[place] = true;
  const long steps = ++report->steps;
  if (last_step == 0 && (steps > report->most_steps || reads_past_end > endless_reads ||
                         (steps % 4096 == 0 && ftell(stdout) > endless_output)))
    last_step = 2 * steps;
  if (last_step != 0) follow_loop();
}

extern "C" int gabarito_enter() {
  ++depth;
  return place;
}

extern "C" void gabarito_leave(const int* caller) {
  note_output();
  --depth;
  if (*caller != 0) place = *caller;
}

/// Notes the first use of a variable that still holds the compiler's fill pattern.
extern "C" void gabarito_use(int variable, const void* bytes, unsigned long size) {
  for (unsigned long index = 0; index < size; ++index) {
    if (static_cast<const unsigned char*>(bytes)[index] != 0xFE) return;
  }
  if (!was_used[variable]) note("unset", place, variable);
  was_used[variable] = true;
}

extern "C" void gabarito_stream(int has_failed) {
  if (has_failed != 0 && !has_stream_failed)
    note_read(feof(stdin) != 0 ? "ended" : "refused", stdin, ftell(stdin));
  has_stream_failed = has_failed != 0;
}

extern "C" int gabarito_scanf(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int count = scan(stdin, format, arguments);
  va_end(arguments);
  return count;
}

extern "C" int gabarito_fscanf(void* stream, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int count = scan(static_cast<FILE*>(stream), format, arguments);
  va_end(arguments);
  return count;
}

extern "C" char* gabarito_fgets(char* line, int size, void* from) {
  FILE* const stream = static_cast<FILE*>(from);
  const long before = ftell(stream);
  char* const result = fgets(line, size, stream);
  if (result != nullptr && is_closely_watched()) note("read", place, before, ftell(stream));
  if (result != nullptr && ftell(stream) - before == size - 1 && size > 1 && line[size - 2] != '\n') {
    const int next = ungetc(getc(stream), stream);
    clearerr(stream);
    if (next != EOF && is_closely_watched()) note("cut", place, before, size - 1);
  }
  if (result != nullptr) return result;
  ++reads_past_end;
  last_read = stream;
  note_read("ended", stream, before);
  return result;
}
// NOLINTEND(bugprone-reserved-identifier,modernize-avoid-c-arrays,performance-no-int-to-ptr)
