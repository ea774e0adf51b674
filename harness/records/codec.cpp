#include "harness/records/codec.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::records {
namespace {

using Json = nlohmann::json;

constexpr std::size_t largest_stored_file = std::size_t{1} << 28;

template <class Value>
struct Fields;

// The binding stops compiling when a struct gains a field, so none can be left out of the store unnoticed.
// The names in these lists are the keys in the files.
#define GABARITO_FIELDS(Type, ...)                                       \
  template <>                                                            \
  struct Fields<Type> {                                                  \
    static std::vector<std::string> names() {                            \
      return text::split(text::replace_all(#__VA_ARGS__, " ", ""), ','); \
    }                                                                    \
    static auto of(auto& whole) {                                        \
      auto& [__VA_ARGS__] = whole;                                       \
      return std::tie(__VA_ARGS__);                                      \
    }                                                                    \
  };

GABARITO_FIELDS(Message, key, arguments)
GABARITO_FIELDS(Cell, text, style, marked, differs)
GABARITO_FIELDS(Grid, column_labels, row_labels, rows)
GABARITO_FIELDS(Block, text, rule, grid)
GABARITO_FIELDS(RuleResult, id, status)
GABARITO_FIELDS(Mark, rule, points, earned, passed, tests, failed, excused, partial)
GABARITO_FIELDS(Difference, part, expected, actual)
GABARITO_FIELDS(Example, input, expected, actual, differences, explanation, lines_before, contrast, steps,
                deciding_turn, program, remark)
GABARITO_FIELDS(Location, evidence, account, first_line, code, mended, mended_line, changed_lines,
                edited_lines)
GABARITO_FIELDS(Change, name, value)
GABARITO_FIELDS(TraceStep, file, line, code, values, outcome, returned, changes, printed, depth, call,
                decides, is_fork, follows_gap)
GABARITO_FIELDS(Trace, account, steps, lead)
GABARITO_FIELDS(Failure, verdict, rule, mistake, account, example, errors, file, line, sanitized, saved_input,
                commands, when, nearest_passing, location, trace)
GABARITO_FIELDS(Deduction, points, reason, rule)
GABARITO_FIELDS(process::File, path, content, executable)
GABARITO_FIELDS(Result, exercise, language, seed, sandbox, verdict, score, cases, first_failing_case, rules,
                failures, advice, deductions, notes, input_way, readings, saved, dialogue, judged_files,
                ignored_files, sources, wrong_answers, marks, is_one_edit_away)
GABARITO_FIELDS(Way, channel, spelling)
GABARITO_FIELDS(Scoring, weights, memory_error, caps)
GABARITO_FIELDS(Settings, seed, cases, readings, open_readings, enforced, output, ways, run, language,
                own_languages, time_limit, memory_mib, sanitize, warm, scoring, dialogue, reveal, time_budget)
GABARITO_FIELDS(Manifest, format, exercise, random_seed)
GABARITO_FIELDS(Record, token_hash, result, shapes, awaits_lines)
GABARITO_FIELDS(Plan, build, settings, tasks, keys, exercise)
#undef GABARITO_FIELDS

template <class Value, class Visit>
void for_each_field(Value& value, Visit visit) {
  using Known = Fields<std::remove_const_t<Value>>;
  static const std::vector<std::string> names = Known::names();
  auto name = names.begin();
  std::apply([&](auto&... field) { (visit(*name++, field), ...); }, Known::of(value));
}

template <class Value>
concept StoredByName =
    std::same_as<Value, Verdict> || std::same_as<Value, RuleStatus> || std::same_as<Value, LineEvidence>;
template <class Value>
concept StoredOrNull = requires(Value value) { value.has_value(); };
template <class Value>
concept StoredAsObject = requires { typename Value::mapped_type; };
template <class Value>
concept StoredAsArray = requires(Value value) { value.begin(); };

Json stored_blocks(const Explanation& blocks);
Explanation blocks_from(const Json& json);

template <class Value>
Json to_stored(const Value& value) {
  if constexpr (std::same_as<Value, Explanation>) {
    return stored_blocks(value);
  } else if constexpr (std::same_as<Value, std::string>) {
    return text::to_utf8(value) == value ? Json(value) : Json::object({{"base64", text::base64(value)}});
  } else if constexpr (StoredByName<Value>) {
    return std::string(name_of(value));
  } else if constexpr (std::is_scalar_v<Value>) {
    return value;
  } else if constexpr (StoredOrNull<Value>) {
    return value ? to_stored(*value) : Json();
  } else if constexpr (StoredAsObject<Value>) {
    Json object = Json::object();
    for (const auto& [key, item] : value) object[key] = to_stored(item);
    return object;
  } else if constexpr (StoredAsArray<Value>) {
    Json array = Json::array();
    for (const auto& item : value) array.push_back(to_stored(item));
    return array;
  } else {
    Json object = Json::object();
    for_each_field(value,
                   [&](const std::string& name, const auto& field) { object[name] = to_stored(field); });
    return object;
  }
}

template <StoredByName Value>
Value stored_name(const std::string& name) {
  // name_of throws past the last one.
  for (std::uint8_t number = 0;; ++number) {
    if (name_of(static_cast<Value>(number)) == name) return static_cast<Value>(number);
  }
}

template <class Value>
void from_stored(const Json& json, Value& value) {
  if constexpr (std::same_as<Value, Explanation>) {
    value = blocks_from(json);
  } else if constexpr (std::same_as<Value, std::string>) {
    value =
        json.is_object() ? text::from_base64(json.at("base64").get<std::string>()) : json.get<std::string>();
  } else if constexpr (StoredByName<Value>) {
    value = stored_name<Value>(json.get<std::string>());
  } else if constexpr (std::is_scalar_v<Value>) {
    value = json.get<Value>();
  } else if constexpr (StoredOrNull<Value>) {
    if (!json.is_null()) from_stored(json, value.emplace());
  } else if constexpr (StoredAsObject<Value>) {
    value.clear();
    for (const auto& [key, item] : json.get_ref<const Json::object_t&>()) from_stored(item, value[key]);
  } else if constexpr (StoredAsArray<Value>) {
    for (const Json& stored : json.get_ref<const Json::array_t&>()) {
      typename Value::value_type item{};
      from_stored(stored, item);
      value.insert(value.end(), std::move(item));
    }
  } else {
    const auto& object = json.get_ref<const Json::object_t&>();
    for_each_field(value, [&](const std::string& name, auto& field) {
      if (const auto found = object.find(name); found != object.end()) from_stored(found->second, field);
    });
  }
}

bool has_same_frame(const Grid& one, const Grid& other) {
  const auto width = [](const std::vector<Cell>& row) { return row.size(); };
  return one.column_labels == other.column_labels && one.row_labels == other.row_labels &&
         std::ranges::equal(one.rows, other.rows, {}, width, width);
}

/// A game's pictures differ in a few cells, so only those are stored. A blank block is null.
Json stored_blocks(const Explanation& blocks) {
  Json list = Json::array();
  const Grid* before = nullptr;
  for (const Block& block : blocks) {
    if (before == nullptr || !block.grid || !has_same_frame(*before, *block.grid)) {
      list.push_back(block == Block() ? Json() : to_stored(block));
    } else {
      list.push_back(to_stored(Block{block.text, block.rule}));
      Json& changes = list.back()["changes"] = Json::array();
      for (std::size_t row = 0; row < before->rows.size(); ++row) {
        for (std::size_t column = 0; column < before->rows[row].size(); ++column) {
          const Cell& cell = block.grid->rows[row][column];
          if (cell != before->rows[row][column]) changes.push_back({row, column, to_stored(cell)});
        }
      }
    }
    if (block.grid) before = &*block.grid;
  }
  return list;
}

Explanation blocks_from(const Json& json) {
  Explanation blocks;
  Grid before;
  for (const Json& stored : json.get_ref<const Json::array_t&>()) {
    Block& block = blocks.emplace_back();
    if (!stored.is_null()) from_stored(stored, block);
    if (block.grid) before = *block.grid;
    if (!stored.contains("changes")) continue;
    for (const Json& change : stored.at("changes"))
      from_stored(change.at(2),
                  before.rows.at(change.at(0).get<std::size_t>()).at(change.at(1).get<std::size_t>()));
    block.grid = before;
  }
  return blocks;
}

}  // namespace

template <class Value>
std::string encode(const Value& value) {
  return to_stored(value).dump() + "\n";
}

template <class Value>
Value decode(std::string_view stored) {
  Value value{};
  from_stored(Json::parse(stored), value);
  return value;
}

template <class Value>
std::optional<Value> decode_file(const std::string& path) {
  try {
    return decode<Value>(process::read_file(path, largest_stored_file));
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

template std::string encode(const Manifest&);
template std::string encode(const Record&);
template std::string encode(const Plan&);
template std::string encode(const Settings&);
template std::string encode(const Message&);
template std::string encode(const std::vector<process::File>&);
template Record decode(std::string_view);
template Message decode(std::string_view);
template std::vector<process::File> decode(std::string_view);
template std::optional<Manifest> decode_file(const std::string&);
template std::optional<Record> decode_file(const std::string&);
template std::optional<Plan> decode_file(const std::string&);
template std::optional<Message> decode_file(const std::string&);
template std::optional<std::vector<process::File>> decode_file(const std::string&);

}  // namespace gabarito::records
