// A module's functions and their types, as the programs in harness/runtime/syntax/ list them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gabarito::authored::calls {

struct Type {
  enum class Kind : std::uint8_t {
    none,
    integer,
    real,
    boolean,
    character,
    /// A class for text. C's is a pointer or an array.
    text,
    pointer,
    /// In C, one within a struct or another array: a parameter is a pointer.
    array,
    list,
    set,
    map,
    tuple,
    /// A struct of plain data, which is compared by its fields.
    record,
    /// Any other struct or class. It is only passed on, and shows in what other calls do.
    object,
    /// Python's, or a type variable.
    any,
    /// It cannot be handled.
    other,
  };

  Kind kind = Kind::any;
  /// As a program would write it; and, for a struct or a class, whatever `typedef` it goes by.
  std::string name{};
  std::string identity{};
  /// What it holds or points to. For an object in Java, its constructor's parameters.
  std::vector<Type> parts{};
  std::vector<std::string> fields{};
  /// A number's bits, or an array's declared length. It is 0 where there is no limit.
  std::size_t size = 0;
  bool is_unsigned = false;
  bool is_const = false;
  bool is_reference = false;

  bool is_scalar() const { return kind >= Kind::integer && kind <= Kind::character; }
  bool points_to(Kind wanted) const { return kind == Kind::pointer && parts[0].kind == wanted; }
  bool is_handle() const { return points_to(Kind::object); }
  /// The address of a handle, for the function to change.
  bool is_handle_cell() const { return kind == Kind::pointer && parts[0].is_handle(); }
  bool is_c_text() const {
    return (kind == Kind::pointer || kind == Kind::array) && parts[0].kind == Kind::character;
  }
  /// The struct or class that it is or leads to; otherwise empty.
  const std::string& class_name() const { return kind == Kind::pointer ? parts[0].class_name() : identity; }
  /// Whether it, or anything in it, is so.
  bool has(Kind wanted, std::size_t of_size = 0) const;
};

struct Parameter {
  std::string name;
  Type type;
  bool is_optional = false;
};

struct Function {
  /// A `type` is a struct without constructors, of which a variable can be declared.
  enum class Role : std::uint8_t { function, method, constructor, attribute, type };

  std::string name;
  Role role = Role::function;
  /// Its class.
  std::string owner{};
  std::string file{};
  /// Its heading in the source; and in C and C++, its exact type.
  std::string written{};
  std::string identity{};
  bool is_defined = true;
  bool is_private = false;
  Type result{};
  std::vector<Parameter> parameters{};

  // The rest comes from the exercise.
  bool is_given = false;
  /// False for one that only a precondition calls, which a student need not write.
  bool is_called = false;
  /// Its `gives array[length]`: each is a parameter, or "result".
  std::string array{};
  std::string length{};

  bool makes_object() const { return role == Role::constructor || role == Role::type; }
  /// The number of parameters if it is none of them.
  std::size_t place_of(std::string_view parameter) const;
};

/// None if the text is malformed.
std::vector<Function> read_signatures(std::string_view json);

/// Whether a call that suits the first also suits the second, in C or C++.
bool can_stand_for(const Function& wanted, const Function& own);

}  // namespace gabarito::authored::calls
