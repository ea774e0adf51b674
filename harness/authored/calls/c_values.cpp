#include "harness/authored/calls/c_values.hpp"

#include <fmt/format.h>

namespace gabarito::authored::calls {
namespace {

using CKind = Type::Kind;

std::string item_of(const std::string& value, const std::string& index) {
  return fmt::format("gabarito_item({}, {})", value, index);
}

std::string field_of(const Type& type, const std::string& place, std::size_t index) {
  return type.kind == CKind::record ? fmt::format("({}).{}", place, type.fields[index])
                                    : fmt::format("std::get<{}>({})", index, place);
}

std::string length_of(const std::string& array) {
  return fmt::format("(long)(sizeof {0} / sizeof *{0})", array);
}

bool needs_constructor(const Type& type) {
  return type.has(CKind::text) || type.has(CKind::list) || type.has(CKind::set) || type.has(CKind::map) ||
         type.has(CKind::tuple);
}

Extent inside(const Extent& extent, const std::string& index) {
  if (!extent.value.empty()) return {item_of(extent.value, index)};
  return {"", {extent.lengths.begin() + (extent.lengths.empty() ? 0 : 1), extent.lengths.end()}};
}

}  // namespace

std::string CValues::declared(const Type& type, const std::string& columns) const {
  if (type.is_handle()) return is_cpp_ ? type.name : "void*";
  if (type.kind == CKind::pointer) return declared(type.parts[0], columns) + "*";
  if (type.kind != CKind::array) return type.name;
  return fmt::format("__typeof__({}[{}])", declared(type.parts[0], columns),
                     type.size > 0 ? std::to_string(type.size) : columns);
}

std::string CValues::reading_pointer(const Type& type, const std::string& value, const std::string& place,
                                     bool may_grow) {
  const Type& part = type.parts[0];
  const std::string kept = fmt::format(
      "if (gabarito_pointer({0}) || gabarito_is_null({0})) {1} = (__typeof__({1}))gabarito_pointer({0}); "
      "else ",
      value, place);
  // A text that can be written to may be made longer.
  if (type.is_c_text())
    return kept + fmt::format("{} = gabarito_new_text({}, {});\n", place, value,
                              part.is_const   ? "0"
                              : type.size > 0 ? std::to_string(type.size)
                                              : "gabarito_spare() + 256");
  const std::string count = fresh();
  const std::string index = fresh();
  const std::string room =
      fmt::format("({0} > {1} ? {0} : {1})", may_grow ? count + " + gabarito_spare()" : count, type.size);
  return kept + fmt::format(
                    "{{ long {count} = gabarito_is_list({value}) ? gabarito_count({value}) : 1, "
                    "{index};\n{place} = {made};\n"
                    "for ({index} = 0; {index} < {count}; ++{index}) {{ {each} }} }}\n",
                    fmt::arg("count", count), fmt::arg("value", value), fmt::arg("index", index),
                    fmt::arg("place", place),
                    fmt::arg("made", needs_constructor(part)
                                         ? fmt::format("new {}[{}]", part.name, room)
                                         : fmt::format("(__typeof__({0}))gabarito_room({1}, sizeof *{0})",
                                                       place, room)),
                    fmt::arg("each", reading(part,
                                             fmt::format("(gabarito_is_list({0}) ? {1} : {0})", value,
                                                         item_of(value, index)),
                                             fmt::format("{}[{}]", place, index))));
}

std::string CValues::reading_container(const Type& type, const std::string& value, const std::string& place) {
  const std::string index = fresh();
  const std::string item = item_of(value, index);
  const std::string loop =
      fmt::format("{{ long {0}; for ({0} = 0; {0} < gabarito_count({1}); ++{0}) {{ ", index, value);
  if (type.kind == CKind::array)
    return loop + fmt::format("if ({} < {}) {{ {} }} }} }}\n", index, length_of(place),
                              reading(type.parts[0], item, fmt::format("{}[{}]", place, index)));
  const std::string made = fresh();
  const bool is_map = type.kind == CKind::map;
  const std::string first = fmt::format("{} {}{{}}; {}", declared(type.parts[0]), made,
                                        reading(type.parts[0], is_map ? item_of(item, "0") : item, made));
  return loop + first +
         (is_map ? reading(type.parts[1], item_of(item, "1"), fmt::format("{}[{}]", place, made))
                 : fmt::format("({0}).insert(({0}).end(), {1});", place, made)) +
         " } }\n";
}

std::string CValues::reading(const Type& type, const std::string& value, const std::string& place,
                             bool may_grow) {
  if (type.is_scalar())
    return fmt::format("if (gabarito_is_set({0})) {1} = ({2})gabarito_{3}({0});\n", value, place, type.name,
                       type.kind == CKind::real ? "real" : "integer");
  if (type.kind == CKind::text)
    return fmt::format("({1}).assign(gabarito_text({0}), gabarito_count({0}));\n", value, place);
  if (type.kind == CKind::pointer) return reading_pointer(type, value, place, may_grow);
  if (type.is_c_text())
    return fmt::format("gabarito_copy_text({}, {}, {});\n", place, length_of(place), value);
  if (type.kind != CKind::record && type.kind != CKind::tuple) return reading_container(type, value, place);
  std::string code;
  for (std::size_t index = 0; index < type.parts.size(); ++index)
    code += reading(type.parts[index], item_of(value, std::to_string(index)), field_of(type, place, index));
  return code;
}

std::string CValues::showing_array(const Type& type, const std::string& place, const Extent& extent) {
  const bool is_known = extent.value.empty();
  const std::string is_list = !extent.length.empty() ? "1"
                              : is_known             ? (extent.lengths.empty() ? "0" : "1")
                                                     : fmt::format("gabarito_is_list({})", extent.value);
  const std::string given = !extent.length.empty() ? fmt::format("({0} > 0 ? (long){0} : 0)", extent.length)
                            : is_known ? std::to_string(extent.lengths.empty() ? 0 : extent.lengths[0])
                                       : fmt::format("gabarito_count({})", extent.value);
  const bool is_array = type.kind == CKind::array;
  const std::string count = fmt::format("({} ? {} : {})", is_list, given, is_array ? length_of(place) : "-1");
  if (type.is_c_text()) return fmt::format("gabarito_put_text({}, {}, {});\n", place, count, is_list);
  const std::string index = fresh();
  std::string list = fmt::format(
      "{{ long {0}; gabarito_put(\"[\"); for ({0} = 0; {0} < {1}; ++{0}) {{ if ({0}) gabarito_put(\", \"); "
      "{2}}} gabarito_put(\"]\"); }}\n",
      index, count, showing(type.parts[0], fmt::format("{}[{}]", place, index), inside(extent, index)));
  if (is_array) return list;
  // An empty array may be null.
  const std::string none = fmt::format("if (!{} && {} != 0) gabarito_put(\"None\"); else ", place, count);
  if (is_list == "1") return none + list;
  const std::string one = showing(type.parts[0], fmt::format("(*{})", place), extent);
  return none +
         (is_list == "0" ? "{ " + one + "}\n" : fmt::format("if ({}) {} else {{ {}}}\n", is_list, list, one));
}

std::string CValues::showing(const Type& type, const std::string& place, const Extent& extent) {
  const auto unless_unset = [&](const std::string& code) {
    // A smaller number could have these bytes by chance.
    const bool can_tell = type.kind == CKind::boolean || type.size >= 32;
    return fmt::format(
        "{}{};\n",
        can_tell
            ? fmt::format("if (gabarito_is_unset(&{0}, sizeof {0})) gabarito_put(\"unset\"); else ", place)
            : "",
        code);
  };
  switch (type.kind) {
    case CKind::integer:
      return unless_unset(fmt::format(R"(gabarito_put("%ll{}", ({}long long){}))",
                                      type.is_unsigned ? 'u' : 'd', type.is_unsigned ? "unsigned " : "",
                                      place));
    case CKind::real:
      return unless_unset(fmt::format("gabarito_put_real({}, {})", place, type.size == 32 ? 1 : 0));
    case CKind::boolean:
      return unless_unset(fmt::format(R"(gabarito_put({} ? "True" : "False"))", place));
    case CKind::character:
      return fmt::format("gabarito_put_text(&{}, 1, 1);\n", place);
    case CKind::text:
      return fmt::format("gabarito_put_text(({0}).data(), ({0}).size(), 1);\n", place);
    case CKind::object:
      return fmt::format("gabarito_put_object(&{});\n", place);
    case CKind::pointer:
    case CKind::array:
      return type.is_handle() ? fmt::format("gabarito_put_object({});\n", place)
                              : showing_array(type, place, extent);
    default:
      break;
  }
  if (type.kind == CKind::record || type.kind == CKind::tuple) {
    std::string code;
    for (std::size_t index = 0; index < type.parts.size(); ++index) {
      code += index == 0 ? "gabarito_put(\"(\"); " : "gabarito_put(\", \"); ";
      code += showing(type.parts[index], field_of(type, place, index),
                      extent.value.empty() ? Extent() : inside(extent, std::to_string(index)));
    }
    return code + "gabarito_put(\")\");\n";
  }
  const std::string item = fresh();
  const Type each = type.kind == CKind::map ? Type{.kind = CKind::tuple, .parts = type.parts} : type.parts[0];
  const std::string opening = type.kind == CKind::list ? "[" : type.kind == CKind::set ? "set([" : "dict([";
  return fmt::format(
      "{{ long {0}s = 0; gabarito_put(\"{1}\"); for (const {5}& {0} : {2}) {{ if ({0}s++) gabarito_put(\", "
      "\"); {3}}} gabarito_put(\"{4}\"); }}\n",
      item, opening, place, showing(each, item), type.kind == CKind::list ? "]" : "])",
      each.is_scalar() ? each.name : "auto");
}

}  // namespace gabarito::authored::calls
