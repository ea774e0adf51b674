#include "harness/process/progress.hpp"

namespace gabarito::process {
namespace {

std::atomic<Onlooker*> current_onlooker = nullptr;

}  // namespace

Stage::Stage(std::string_view name, std::size_t total)
    : name_(name), total_(total), onlooker_(current_onlooker) {
  if (onlooker_ == nullptr) return;
  const std::scoped_lock lock(onlooker_->mutex_);
  onlooker_->stages_.push_back(this);
  onlooker_->show_(onlooker_->stages_);
}

Stage::~Stage() {
  if (onlooker_ == nullptr) return;
  const std::scoped_lock lock(onlooker_->mutex_);
  std::erase(onlooker_->stages_, this);
  onlooker_->show_(onlooker_->stages_);
}

std::string Stage::count() const {
  if (total_ == 0) return done() == 0 ? "" : std::to_string(done());
  return std::to_string(done()) + "/" + std::to_string(total_);
}

Onlooker::Onlooker(Show show) : show_(std::move(show)) {
  current_onlooker = this;
  ticker_ = std::jthread([this](const std::stop_token& stop) {
    constexpr std::chrono::milliseconds between_looks{100};
    std::unique_lock lock(mutex_);
    while (!tick_.wait_for(lock, stop, between_looks, [&] { return stop.stop_requested(); })) show_(stages_);
  });
}

Onlooker::~Onlooker() { current_onlooker = nullptr; }

}  // namespace gabarito::process
