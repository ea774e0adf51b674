// Headless Chromium, driven through its DevTools protocol on a pair of pipes.
#pragma once

#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>

#include "harness/process/child.hpp"
#include "harness/process/folder.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::test_support {

class Browser {
 public:
  Browser()
      : home_("/tmp/gabarito-test-"),
        chromium_(command(home_.path()), {.in = requests_.read.get(), .out = replies_.write.get()}) {
    requests_.read.close();
    replies_.write.close();
    new_tab();
    resize(1280);
  }

  /// Chromium ends, with all its processes, when its pipe is closed.
  ~Browser() {
    requests_.write.close();
    chromium_.wait();
  }

  /// Opens an empty tab and turns to it. Returns what `turn_to` takes.
  std::string new_tab() {
    session_.clear();
    const Json tab = call("Target.createTarget", {{"url", "about:blank"}});
    session_ = call("Target.attachToTarget", {{"targetId", tab.at("targetId")}, {"flatten", true}})
                   .at("sessionId")
                   .get<std::string>();
    for (const char* part : {"Page", "Log", "Runtime"}) call(std::string(part) + ".enable");
    return session_;
  }

  void turn_to(const std::string& tab) {
    session_ = tab;
    call("Page.bringToFront");
  }

  void open(const std::string& path) { visit("file://" + path); }

  void visit(const std::string& address) {
    load([&] { call("Page.navigate", {{"url", address}}); });
  }

  /// Runs a script that leaves the page, and waits for the next. A page that is going may never answer.
  void leave_by(const std::string& script) {
    load([&] { send("Runtime.evaluate", {{"expression", script}, {"userGesture", true}}); });
  }

  /// What the body of a function returns. It has `all(css)`, `one(css)`, `seen(css)` and `texts(css)`; the
  /// last two take only what is displayed.
  nlohmann::json ask(const std::string& script) {
    const std::string tools =
        "const all = (css) => [...document.querySelectorAll(css)], one = (css) => all(css)[0],"
        "seen = (css) => all(css).filter((element) => element.checkVisibility()),"
        "texts = (css) => seen(css).map((element) => element.textContent.trim());";
    const Json said = call("Runtime.evaluate",
                           {{"expression", "(() => {" + tools + script + "})()"}, {"returnByValue", true}});
    if (said.contains("exceptionDetails")) throw std::runtime_error(said["exceptionDetails"].dump());
    return said.at("result").value("value", Json());
  }

  /// Presses a key on the element that has the focus.
  void press(const std::string& key) {
    for (const char* type : {"keyDown", "keyUp"}) call("Input.dispatchKeyEvent", key_event(type, key));
  }

  /// The same for a key.
  void leave_by_key(const std::string& key) {
    load([&] { send("Input.dispatchKeyEvent", key_event("keyDown", key)); });
  }

  /// As if it were pasted into the element that has the focus.
  void type(const std::string& text) { call("Input.insertText", {{"text", text}}); }

  void choose_file(const std::string& css, const std::string& path) {
    const Json input =
        call("Runtime.evaluate", {{"expression", "document.querySelector(" + Json(css).dump() + ")"}});
    call("DOM.setFileInputFiles", {{"objectId", input.at("result").at("objectId")}, {"files", {path}}});
  }

  /// Errors of scripts, and whatever the content security policy blocked.
  const std::vector<std::string>& complaints() const { return complaints_; }

  void resize(int width) {
    call("Emulation.setDeviceMetricsOverride",
         {{"width", width}, {"height", 800}, {"deviceScaleFactor", 1}, {"mobile", false}});
  }
  /// For the pages that are opened from now on. `ask` still works.
  void forbid_scripts() { call("Emulation.setScriptExecutionDisabled", {{"value", true}}); }
  /// The bytes of a PDF.
  std::string print() { return text::from_base64(call("Page.printToPDF").at("data").get<std::string>()); }

 private:
  using Json = nlohmann::json;

  /// Without the cache of whole pages, Back must load a page again, as it does after a while.
  static process::Command command(const std::string& home) {
    process::Command words{"/bin/sh",
                           "-c",
                           R"(exec "$@" 3<&0 4>&1 </dev/null >/dev/null)",
                           "sh",
                           "env",
                           "HOME=" + home,
                           *process::find_program("chromium"),
                           "--headless",
                           "--remote-debugging-pipe",
                           "--disable-gpu",
                           "--disable-quic",
                           "--no-first-run",
                           "--disable-background-networking",
                           "--disable-component-update",
                           "--disable-sync",
                           "--disable-features=BackForwardCache",
                           "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                           "--no-proxy-server",
                           "--user-data-dir=" + home + "/profile"};
    if (geteuid() == 0) words.emplace_back("--no-sandbox");
    return words;
  }

  static Json key_event(const std::string& type, const std::string& key) {
    static const std::map<std::string, int> codes{{"Tab", 9}, {"Enter", 13}, {"Escape", 27}};
    Json event{{"type", type}, {"key", key}, {"text", key == "Enter" ? "\r" : key.size() == 1 ? key : ""}};
    if (codes.contains(key)) event["windowsVirtualKeyCode"] = codes.at(key);
    return event;
  }

  template <class Action>
  void load(Action action) {
    has_loaded_ = false;
    action();
    while (!has_loaded_) receive();
  }

  Json receive() {
    constexpr int patience_ms = 120'000;
    while (unread_.find('\0') == std::string::npos) {
      std::array<char, 16384> buffer{};
      const ssize_t size = process::wait_readable(replies_.read.get(), patience_ms)
                               ? read(replies_.read.get(), buffer.data(), buffer.size())
                               : 0;
      if (size <= 0) throw std::runtime_error("the browser gave no answer");
      unread_.append(buffer.data(), static_cast<std::size_t>(size));
    }
    const std::size_t end = unread_.find('\0');
    Json message = Json::parse(unread_.substr(0, end));
    unread_.erase(0, end + 1);
    has_loaded_ = has_loaded_ || message.value("method", "") == "Page.loadEventFired";
    if (message.value("method", "") == "Runtime.exceptionThrown" ||
        message.value(Json::json_pointer("/params/entry/source"), "") == "security")
      complaints_.push_back(message.dump());
    return message;
  }

  void send(const std::string& method, const Json& parameters) {
    Json request{{"id", ++calls_}, {"method", method}, {"params", parameters}};
    if (!session_.empty()) request["sessionId"] = session_;
    process::write_all(requests_.write.get(), request.dump() + '\0');
  }

  Json call(const std::string& method, const Json& parameters = Json::object()) {
    send(method, parameters);
    Json reply = receive();
    while (reply.value("id", 0) != calls_) reply = receive();
    if (reply.contains("error")) throw std::runtime_error(method + ": " + reply["error"].dump());
    return reply.at("result");
  }

  process::TemporaryFolder home_;
  process::Pipe requests_;
  process::Pipe replies_;
  process::Child chromium_;
  std::string session_;
  std::string unread_;
  std::vector<std::string> complaints_;
  int calls_ = 0;
  bool has_loaded_ = false;
};

}  // namespace gabarito::test_support
