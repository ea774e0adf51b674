// The values that names hold at some point of an input, and expressions over them.
#pragma once

#include <functional>
#include <map>

#include "properties/description/program.hpp"

namespace gabarito::description {

struct Value {
  /// For a text, its length.
  Integer number{};
  std::string text{};
};

/// The values of the list at hand, or of the rounds of the nearest repeat. A single name holds the last.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
  bool is_known = false;
};

/// What an expression is told of the values that are not chosen yet.
struct Outlook {
  /// The name being chosen, and the values or lengths being tried for it.
  Slot slot = no_slot;
  Range tried{};
  /// How many more values a function such as `sum` will be given.
  std::function<Range(const Expression&)> to_come{};
};

class Values {
 public:
  explicit Values(const std::vector<Name>& names) : names_(names), held_(names.size()) {}

  /// A repeat starts, or ends.
  void open(const Element& repeat);
  void close(const Element& repeat);
  /// Until this is called again, cells are counted only from here on.
  void start_grids(const Element& repeat);
  /// False if the value breaks the element's `sorted` or `distinct`.
  bool add(const Element& element, Value value);
  /// A sequence ends.
  void forget(const Element& sequence);

  std::size_t mark() const { return trail_.size(); }
  void rewind(std::size_t mark);

  const std::vector<Value>& all(Slot slot) const { return held_[slot].all; }
  Span span(Slot slot) const { return held_[slot].span; }
  void set_span(Slot slot, Span span);
  /// Whether the name's span holds the number.
  bool has(Slot slot, const Integer& number);

  /// A point if all that it names is known. Otherwise it holds every value that it may turn out to have.
  Range evaluate(const Expression& expression, const Outlook* outlook = nullptr);
  /// Those of a number or of a count, as far as they are known. Counts are never negative.
  Range bounds(const Element& element, const Outlook* outlook = nullptr);

  /// Grows with the time spent, in the same way on every machine.
  std::size_t work = 0;

 private:
  /// Of the values up to one, so that taking values back costs nothing.
  struct Running {
    Integer sum{};
    std::size_t min = 0;
    std::size_t max = 0;
    bool sorted = true;
    bool distinct = true;
  };
  struct Summary {
    std::size_t begin = 0;
    std::vector<Running> running{};
    std::map<std::string, std::size_t> first_seen{};
  };
  struct Held {
    std::vector<Value> all{};
    Span span{};
    std::size_t grid_begin = 0;
    Summary of_span{};
    Summary of_all{};
  };
  struct Change {
    Slot slot;
    std::size_t size;
    Span span;
    std::size_t grid_begin;
  };

  const Running& summarise(Slot slot, bool all_rounds);
  const std::string* text_of(const Expression& expression) const;
  Range unknown(Slot slot, const Outlook* outlook);
  Range of_name(Slot slot, const Outlook* outlook);
  Range of_texts(const Expression& expression);
  Range cells(const Expression& call);
  Range of_values(const Expression& call, const Outlook* outlook);
  Range occurrences(const Expression& call, const Range* tried, const Range& more, const Outlook* outlook);

  const std::vector<Name>& names_;
  std::vector<Held> held_;
  std::vector<Change> trail_;
  /// Bounds are followed one name back. Beyond that, what holds for every input is used.
  bool is_refining_ = false;
};

}  // namespace gabarito::description
