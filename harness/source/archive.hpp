// Reads zip, tar, 7z and rar archives one member at a time. Nothing here writes to the disk.
#pragma once

#include <clocale>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "harness/data/message.hpp"

struct archive;

namespace gabarito::source {

/// libarchive takes and gives names in the thread's encoding, and none at all if that cannot hold them.
class Utf8Locale {
 public:
  Utf8Locale() {
    static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = uselocale(utf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(before_); }

 private:
  locale_t before_;
};

/// Whether the name is an archive's. Which kind it is, is told from its content.
bool is_archive(std::string_view path);

/// How much may be unpacked. An archive and those inside it share one.
class Allowance {
 public:
  Allowance(std::uint64_t members, std::uint64_t bytes) : most_members_(members), most_bytes_(bytes) {}

  /// Throws Error, naming the archive, once too much has been taken.
  void take(const std::string& archive_name, std::uint64_t members, std::uint64_t bytes);

 private:
  std::uint64_t most_members_;
  std::uint64_t most_bytes_;
  std::uint64_t members_ = 0;
  std::uint64_t bytes_ = 0;
};

struct Member {
  enum class Kind : std::uint8_t { file, folder, link };

  /// In UTF-8, relative, and with no `.` or `..` in it.
  std::string path;
  /// Devices and pipes count as links.
  Kind kind = Kind::file;
  /// As the archive declares it.
  std::uint64_t size = 0;
  bool executable = false;
  /// Its permissions, and where it leads if it is a symbolic link.
  unsigned mode = 0;
  std::string target{};
};

/// All its functions throw Error: for damage, for a member that leaves its folder, and past the allowance.
class Archive {
 public:
  /// `name` is what messages call it. Bytes must outlive the archive.
  static Archive at(const std::string& path, std::string name, Allowance& allowance);
  static Archive of(std::string_view bytes, std::string name, Allowance& allowance);

  std::optional<Member> next();

  /// Hands over the content of the member that `next` gave, piece by piece. If that member alone cannot be
  /// read, returns why.
  std::optional<Message> read(const std::function<void(std::string_view)>& take);

 private:
  Archive(std::string name, Allowance& allowance);

  Message damage() const;
  std::string safe_path(const std::string& given) const;

  std::string name_;
  Allowance& allowance_;
  std::unique_ptr<archive, int (*)(archive*)> reader_;
  std::uint64_t unread_ = 0;
  bool encrypted_ = false;
};

}  // namespace gabarito::source
