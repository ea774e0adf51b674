#include "harness/search/round.hpp"

namespace gabarito::search {
namespace {

class OrderWriter {
 public:
  template <class... T>
  void put_all(const T&... values) {
    (put(values), ...);
  }

  std::string bytes;

 private:
  void put_bytes(const void* data, std::size_t size) { bytes.append(static_cast<const char*>(data), size); }

  void put(const fuzz::Plan& plan) { put_bytes(&plan, sizeof plan); }
  void put(std::size_t number) {
    const auto narrow = static_cast<std::uint32_t>(number);
    put_bytes(&narrow, sizeof narrow);
  }
  void put(const std::string& text) {
    put(text.size());
    bytes += text;
  }
  template <class T>
  void put(const std::vector<T>& list) {
    put(list.size());
    for (const T& item : list) put(item);
  }
  void put(const properties::Choice& choice) { put_all(choice.text, choice.stock); }
  void put(const properties::Field& field) { put_all(field.menu, field.after, field.digits); }
  void put(const properties::Shape& shape) {
    put_all(shape.opening, shape.menus, shape.stocks, shape.head, shape.record, shape.tail);
  }
};

template <class T>
bool take_printed(std::string_view& printed, T& value) {
  if (printed.size() < sizeof value) return false;
  printed.copy(reinterpret_cast<char*>(&value), sizeof value);
  printed.remove_prefix(sizeof value);
  return true;
}

bool take_printed(std::string_view& printed, std::string& text) {
  std::uint32_t size = 0;
  if (!take_printed(printed, size) || printed.size() < size) return false;
  text = printed.substr(0, size);
  printed.remove_prefix(size);
  return true;
}

}  // namespace

std::string write_orders(const RoundOrders& orders) {
  OrderWriter writer;
  writer.put_all(orders.plan, orders.typed, orders.files, orders.known_sites, orders.form, orders.inputs);
  return std::move(writer.bytes);
}

std::vector<FuzzRun> read_runs(std::string_view printed) {
  std::vector<FuzzRun> runs;
  for (;;) {
    FuzzRun next;
    std::string branches;
    const auto take = [&](auto&... parts) { return (take_printed(printed, parts) && ...); };
    if (!take(next.report, next.input, next.text, next.output, branches) ||
        next.input.size() > fuzz::longest_input)
      return runs;
    std::string_view rest = branches;
    for (std::uint32_t address = 0; take_printed(rest, address);) next.new_branches.push_back(address);
    runs.push_back(std::move(next));
  }
}

}  // namespace gabarito::search
