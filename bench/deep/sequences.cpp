// Prints the cases that `rc::state` makes from a model of the keys that are stored, one on each line.
// RC_PARAMS has the seed and their number.
//   sequences LARGEST_KEY LARGEST_VALUE "put key value" "get key"...
#include <rapidcheck.h>
#include <rapidcheck/state.h>

#include <iostream>
#include <sstream>

namespace {

using Keys = std::vector<int>;

struct Interface {
  int largest_key;
  int largest_value;
  /// The first one stores its keys.
  std::vector<std::string> operations;
};

class Command : public rc::state::Command<Keys, std::string> {
 public:
  /// A key is as likely to be a stored one as a new one.
  Command(const Interface& interface, const Keys& stored) {
    const std::string operation = *rc::gen::elementOf(interface.operations);
    std::istringstream words(operation);
    words >> text_;
    for (std::string argument; words >> argument;) {
      const bool is_key = argument != "value";
      const auto fresh = rc::gen::inRange(0, (is_key ? interface.largest_key : interface.largest_value) + 1);
      const int drawn =
          is_key && !stored.empty() ? *rc::gen::oneOf(fresh, rc::gen::elementOf(stored)) : *fresh;
      if (is_key && operation == interface.operations.front()) keys_.push_back(drawn);
      text_ += " " + std::to_string(drawn);
    }
  }

  void apply(Keys& stored) const override { stored.insert(stored.end(), keys_.begin(), keys_.end()); }
  void run(const Keys& /*stored*/, std::string& line) const override { line += text_ + ";"; }

 private:
  std::string text_;
  Keys keys_;
};

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const Interface interface{
      std::stoi(arguments.at(0)), std::stoi(arguments.at(1)), {arguments.begin() + 2, arguments.end()}};
  const auto next = [&](const Keys& stored) {
    return rc::gen::exec(
        [&interface, stored]() -> std::shared_ptr<const rc::state::Command<Keys, std::string>> {
          return std::make_shared<Command>(interface, stored);
        });
  };
  const bool is_done = rc::check([&] {
    std::string line;
    rc::state::check(Keys(), line, next);
    std::cout << line << '\n';
  });
  return is_done ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "sequences: " << error.what() << '\n';
  return 2;
}
