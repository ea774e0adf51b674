#include "harness/authored/calls/signature.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/text/strings.hpp"

namespace gabarito::authored::calls {
namespace {

using Json = nlohmann::json;
using Kind = Type::Kind;

template <class Enum>
Enum one_of(std::string_view names, const std::string& name) {
  const std::vector<std::string> all = text::split(names, ' ');
  return static_cast<Enum>(std::ranges::find(all, name) - all.begin());
}

Type type_in(const Json& json) {
  Type type{one_of<Kind>(
                "none integer real boolean character text pointer array list set map tuple record object any",
                json.at("kind")),
            json.value("name", ""), json.value("identity", "")};
  for (const Json& part : json.value("parts", Json::array())) type.parts.push_back(type_in(part));
  type.fields = json.value("fields", std::vector<std::string>());
  type.size = json.value("size", 0U);
  type.is_unsigned = json.value("is_unsigned", false);
  type.is_const = json.value("is_const", false);
  type.is_reference = json.value("is_reference", false);
  return type;
}

/// Where the value is not converted on its way, as behind a pointer.
bool is_same(const Type& wanted, const Type& own) {
  if (!wanted.identity.empty()) {
    const bool is_named_so = wanted.identity == own.identity || wanted.name == own.name;
    return is_named_so && (wanted.kind == Kind::object || wanted.fields == own.fields);
  }
  if (wanted.parts.empty()) return wanted.name == own.name;
  return wanted.kind == own.kind && (wanted.kind != Kind::array || wanted.size == own.size) &&
         std::ranges::equal(wanted.parts, own.parts, is_same);
}

bool is_like(const Type& wanted, const Type& own) {
  const bool is_converted = wanted.is_scalar() && own.is_scalar() && (!own.is_reference || own.is_const);
  return is_converted ? wanted.kind != Kind::real || own.kind == Kind::real : is_same(wanted, own);
}

}  // namespace

bool Type::has(Kind wanted, std::size_t of_size) const {
  return (kind == wanted && (of_size == 0 || size == of_size)) ||
         (kind != Kind::object &&
          std::ranges::any_of(parts, [&](const Type& part) { return part.has(wanted, of_size); }));
}

std::size_t Function::place_of(std::string_view parameter) const {
  return static_cast<std::size_t>(std::ranges::find(parameters, parameter, &Parameter::name) -
                                  parameters.begin());
}

std::vector<Function> read_signatures(std::string_view json) try {
  std::vector<Function> functions;
  for (const Json& one : Json::parse(json)) {
    Function& function = functions.emplace_back(Function{
        one.at("name"), one_of<Function::Role>("function method constructor attribute", one.at("role")),
        one.at("owner"), one.at("file"), one.at("written"), one.value("identity", ""), one.at("is_defined"),
        one.value("is_private", false), type_in(one.at("result"))});
    for (const Json& parameter : one.at("parameters"))
      function.parameters.push_back(
          {parameter.at("name"), type_in(parameter.at("type")), parameter.value("is_optional", false)});
  }
  return functions;
} catch (const Json::exception&) {
  return {};
}

bool can_stand_for(const Function& wanted, const Function& own) {
  const bool has_result =
      wanted.result.kind == Kind::none || wanted.makes_object() || is_like(wanted.result, own.result);
  return has_result && (wanted.role == own.role || wanted.role != Function::Role::function) &&
         std::ranges::equal(wanted.parameters, own.parameters, is_like, &Parameter::type, &Parameter::type);
}

}  // namespace gabarito::authored::calls
