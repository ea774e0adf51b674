// The `main` of a module in C or C++: it makes the calls on stdin. harness/execute/streams.hpp describes what
// it prints. gabarito_calls.py and GabaritoCalls.java do the same in their languages.
#include <array>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "harness/runtime/calls/values.hpp"

namespace gabarito::runtime::calls {
namespace {

constexpr int most_parameters = 16;
/// In a case this short, each line is flushed, so that a crash or a hang shows after the last call that
/// ended.
constexpr long short_case = 2000;

struct Held {
  void* pointer;
  void (*drop)(void*);
  Held* next;
};

struct Spent {
  long nanoseconds;
  long calls;
  long told;
};

/// What the call under way has shown.
struct Showing {
  std::array<Value*, most_parameters> arguments;
  std::array<Buffer, most_parameters> before;
  std::array<Buffer, most_parameters> after;
  std::array<bool, most_parameters> always;
  Buffer result;
  Buffer* target;
  void* pointer;
  const char* owner;
  bool is_named;
};

Showing now;
/// Why the line has no result, if it has none.
Buffer trouble;
Buffer record;
Value* variables;
Held* held;
Spent* spent;

std::string_view first_name(const char* names) {
  return {names, static_cast<std::size_t>(strchrnul(names, ',') - names)};
}

/// The number of parameters if it is none of them, and also without a name.
int place_of(const GabaritoFunction& function, std::string_view name) {
  int place = 0;
  for (const char* names = function.parameters; *names != '\0' && first_name(names) != name; ++place)
    names += first_name(names).size() + 1;
  return place;
}

Value* variable(std::string_view name) {
  Value* found = variables;
  while (found != nullptr && name != found->label) found = found->next;
  return found;
}

void assign(Value& kept, Value value) {
  value.label = kept.label;
  value.next = kept.next;
  value.is_variable = true;
  kept = value;
}

Value* value_in(const Buffer& buffer) {
  const char* text = buffer.view().data();
  Value* const value = parse(text);
  return value == nullptr || value->kind == Kind::name ? new_value(Kind::object) : value;
}

/// Of those with the name: one of the receiver's class, with as many parameters as get an argument.
const GabaritoFunction* function_for(const Value& call, std::string_view name, std::string_view owner) {
  const GabaritoFunction* best = nullptr;
  int most = -1;
  for (const GabaritoFunction* function = gabarito_functions; function->name != nullptr; ++function) {
    if (name != function->name) continue;
    const int count = place_of(*function, "");
    int given = 0;
    for (long index = 0; index < call.count; ++index) {
      const char* const label = call.items[index]->label;
      given += label == nullptr || place_of(*function, label) < count ? 1 : 0;
    }
    const int fit = (owner == function->owner ? 100 : 0) + (given <= count ? 50 + 2 * given - count : 0);
    if (fit > most) best = function;
    most = fit > most ? fit : most;
  }
  return best;
}

long nanoseconds() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

void run(const GabaritoFunction& function, void* self) {
  constexpr long worth_telling = 50'000'000;
  for (int place = 0; place < most_parameters; ++place) {
    now.before[place].size = now.after[place].size = 0;
    now.always[place] = false;
  }
  now.result.clear();
  now.pointer = nullptr;
  now.owner = "";
  const long start = nanoseconds();
  function.call(now.arguments.data(), self);
  Spent& own = spent[&function - gabarito_functions];
  own.nanoseconds += nanoseconds() - start;
  ++own.calls;
  if (own.nanoseconds - own.told < worth_telling) return;
  own.told = own.nanoseconds;
  fprintf(stderr, "\ngabarito-time %s %ld %ld\n", function.name, own.nanoseconds / 1'000'000, own.calls);
}

void add_clause(std::string_view verb, std::string_view name, std::string_view value) {
  record.add(record.bytes[record.size - 1] == ':' ? " " : "; ");
  record.add(verb);
  record.add(name);
  record.add(name.empty() ? "" : "=");
  record.add(value);
}

void show_changes(const GabaritoFunction& function, bool is_shown) {
  const char* names = function.parameters;
  for (int place = 0; *names != '\0'; names += first_name(names).size() + 1, ++place) {
    const std::string_view after = now.after[place].view();
    if (after.empty() || (after == now.before[place].view() && !now.always[place])) continue;
    if (is_shown) add_clause("leaves ", first_name(names), after);
    if (Value* const kept = now.arguments[place]; kept != nullptr && kept->is_variable) {
      void* const pointer = kept->pointer;
      assign(*kept, *value_in(now.after[place]));
      kept->pointer = pointer;
    }
  }
}

Value* evaluate(Value* term, bool is_line = false);

bool holds(const Value* value) { return value->real != 0 || value->pointer != nullptr || value->count > 0; }

Value* operate(const Value& call) {
  const std::string_view name = call.text;
  const Value* const one = evaluate(call.items[0]);
  if (name == "@not") return new_value(Kind::number, holds(one) ? 0 : 1);
  if (name == "@and") return new_value(Kind::number, holds(one) && holds(evaluate(call.items[1])) ? 1 : 0);
  const Value* const other = evaluate(call.items[1]);
  const bool are_texts = one->kind == Kind::text && other->kind == Kind::text;
  const int order = are_texts ? strcmp(one->text, other->text) : 0;
  const double difference = are_texts ? order : one->real - other->real;
  Value* const result = new_value(Kind::number);
  if (name == "@less") result->real = difference < 0 ? 1 : 0;
  if (name == "@equal")
    result->real = difference == 0 && (are_texts || one->pointer == other->pointer) ? 1 : 0;
  if (name == "@add") result->real = one->real + other->real;
  if (name == "@multiply") result->real = one->real * other->real;
  if (name == "@modulo" && other->real != 0)
    result->real = one->real - std::floor(one->real / other->real) * other->real;
  result->integer = static_cast<long long>(result->real);
  return result;
}

Value* call_function(const Value& call, bool is_line) {
  const char* const dot = strchr(call.text, '.');
  const std::string_view receiver(call.text, dot != nullptr ? dot - call.text : 0);
  const Value* const self = variable(receiver);
  const GabaritoFunction* const function =
      function_for(call, dot != nullptr ? dot + 1 : call.text,
                   self != nullptr && self->owner != nullptr ? self->owner : receiver);
  bool is_lost = self != nullptr && self->kind == Kind::lost;
  std::array<Value*, most_parameters + 1> arguments{};
  for (const bool are_labelled : {true, false}) {
    for (long index = 0, place = 0; index < call.count && function != nullptr; ++index) {
      const char* const label = call.items[index]->label;
      if ((label != nullptr) != are_labelled) continue;
      while (place < most_parameters && arguments[place] != nullptr) ++place;
      Value* const value = evaluate(call.items[index]);
      is_lost = is_lost || value->kind == Kind::lost;
      arguments[are_labelled ? place_of(*function, label) : place] = value;
    }
  }
  if (trouble.size == 0 && (function == nullptr || function->call == nullptr || is_lost))
    trouble.add(function == nullptr ? "missing" : function->call == nullptr ? function->absence : "skipped");
  if (trouble.size > 0 || function == nullptr) return new_value(Kind::lost);
  memcpy(static_cast<void*>(now.arguments.data()), static_cast<void*>(arguments.data()),
         sizeof now.arguments);
  now.is_named = is_line && call.label != nullptr;
  run(*function, gabarito_pointer(self));
  if (is_line && now.result.size > 0) add_clause("returns ", "", now.result.view());
  show_changes(*function, is_line);
  if (trouble.size > 0) return new_value(Kind::lost);
  if (is_line && !now.is_named) return nullptr;
  Value* const result = value_in(now.result);
  result->pointer = now.pointer;
  result->owner = now.owner;
  return result;
}

Value* evaluate(Value* term, bool is_line) {
  if (term->kind == Kind::name)
    return variable(term->text) != nullptr ? variable(term->text) : new_value(Kind::lost);
  if (term->kind == Kind::call) return term->text[0] == '@' ? operate(*term) : call_function(*term, is_line);
  if (term->kind != Kind::list && term->kind != Kind::tuple) return term;
  for (long index = 0; index < term->count; ++index) term->items[index] = evaluate(term->items[index]);
  return term;
}

void begin_record(std::string_view name) {
  record.clear();
  record.add("\x1e");
  record.add(gabarito_mark);
  record.add(name);
}

void end_record(bool flushes) {
  record.add("\n");
  fwrite_unlocked(record.bytes, 1, record.size, stdout);
  if (flushes) fflush(stdout);
}

/// Returns how many of the next lines are to be left out.
long long ask(const Value& where) {
  if (holds(evaluate(where.items[2])) && trouble.size == 0) return 0;
  printf("\x1e%s@unmet %lld\n", gabarito_mark, where.items[0]->integer);
  return where.items[1]->integer;
}

void run_line(Value& line, bool flushes) {
  const bool is_call = line.kind == Kind::call;
  if (is_call) {
    const char* const dot = strchr(line.text, '.');
    begin_record(dot != nullptr ? dot + 1 : line.text);
    record.add(":");
  }
  const Value* const result = evaluate(&line, true);
  if (is_call && trouble.size > 0) add_clause(trouble.view(), "", "");
  if (is_call) end_record(flushes);
  if (line.label == nullptr) return;
  Value* kept = variable(line.label);
  if (kept == nullptr) {
    kept = new_value(Kind::none);
    kept->label = line.label;
    kept->next = variables;
    variables = kept;
  }
  assign(*kept, *result);
}

void run_case() {
  Buffer script;
  std::array<char, 8192> piece;
  while (const std::size_t size = fread(piece.data(), 1, piece.size(), stdin))
    script.add({piece.data(), size});
  long functions = 0;
  while (gabarito_functions[functions].name != nullptr) ++functions;
  spent = static_cast<Spent*>(allocate(functions * static_cast<long>(sizeof(Spent))));
  begin_record("");
  end_record(false);
  long long left_out = 0;
  for (const char* text = script.view().data(); *text != '\0'; text += *text == '\n' ? 1 : 0) {
    Value* const line = left_out-- > 0 ? nullptr : parse(text);
    text = strchrnul(text, '\n');
    trouble.clear();
    if (line == nullptr) continue;
    if (line->kind == Kind::call && line->text[0] == '@') {
      left_out = ask(*line);
    } else {
      run_line(*line, script.size < short_case);
    }
  }
  for (; held != nullptr; held = held->next) held->drop(held->pointer);
}

}  // namespace
}  // namespace gabarito::runtime::calls

using namespace gabarito::runtime::calls;

long gabarito_spare() {
  long count = 16;
  for (const Value* argument : now.arguments) count += 4 * gabarito_count(argument);
  return count;
}

void gabarito_before(int argument) { now.target = &now.before[argument]; }

void gabarito_after(int argument, int always) {
  now.target = &now.after[argument];
  now.always[argument] = always != 0;
}

void gabarito_result() { now.target = &now.result; }

void gabarito_put(const char* format, ...) {
  if (strchr(format, '%') == nullptr) return now.target->add(format);
  std::array<char, 64> text;
  va_list arguments;
  va_start(arguments, format);
  now.target->add(
      {text.data(), static_cast<std::size_t>(vsnprintf(text.data(), text.size(), format, arguments))});
  va_end(arguments);
}

void gabarito_put_real(double number, int is_float) {
  std::array<char, 64> text;
  // The fewest digits that read back as the number.
  for (int digits = is_float != 0 ? 6 : 15; digits <= 17; ++digits) {
    snprintf(text.data(), text.size(), "%.*g", digits, number);
    if ((is_float != 0 ? strtof(text.data(), nullptr) : strtod(text.data(), nullptr)) == number) break;
  }
  now.target->add(std::isnan(number) ? "nan" : text.data());
  if (strpbrk(text.data(), ".en") == nullptr) now.target->add(".0");
}

void gabarito_put_text(const char* text, long most, int is_whole) {
  if (text == nullptr) return now.target->add("None");
  now.target->add("\"");
  for (long index = 0; index != most && (is_whole != 0 || text[index] != '\0'); ++index) {
    const char byte = text[index];
    if (byte == '"' || byte == '\\') now.target->add("\\");
    if (byte == '\n' || byte == '\t') {
      now.target->add(byte == '\n' ? "\\n" : "\\t");
    } else if (static_cast<unsigned char>(byte) < ' ') {
      gabarito_put("\\x%02x", byte);
    } else {
      now.target->add({text + index, 1});
    }
  }
  now.target->add("\"");
}

void gabarito_hold(const void* pointer, const char* owner, void (*drop)(void*)) {
  now.pointer = const_cast<void*>(pointer);
  now.owner = owner;
  if (drop == nullptr) return;
  held = &(*static_cast<Held*>(allocate(sizeof(Held))) = {now.pointer, drop, held});
}

void gabarito_put_object(const void* pointer) {
  // An empty list may be null or a node, so one that has a name is judged by what it then does.
  if (now.target != &now.result || !now.is_named) now.target->add(pointer != nullptr ? "object" : "None");
}

void gabarito_repoint(GabaritoValue* value, void* pointer) {
  if (value == nullptr) return;
  value->pointer = pointer;
  value->kind = pointer != nullptr ? Kind::object : Kind::none;
}

void gabarito_raised(const char* type) {
  trouble.add("raises ");
  trouble.add(type);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): `cout` must stay in step with what is printed here
extern "C" bool __wrap__ZNSt8ios_base15sync_with_stdioEb(bool /*wanted*/) { return true; }

int main() { run_case(); }
