#include "harness/source/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <climits>
#include <vector>

#include "harness/process/interrupt.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::source {
namespace {

constexpr std::size_t archive_block = 65536;
constexpr std::size_t longest_member_path = 1024;

bool is_zip(archive* reader) {
  return (archive_format(reader) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
}

Member::Kind kind_of_member(archive_entry* entry) {
  if (archive_entry_hardlink(entry) != nullptr) return Member::Kind::link;
  if (archive_entry_filetype(entry) == AE_IFDIR) return Member::Kind::folder;
  return archive_entry_filetype(entry) == AE_IFREG ? Member::Kind::file : Member::Kind::link;
}

}  // namespace

bool is_archive(std::string_view path) {
  static constexpr std::array endings{".zip", ".rar",     ".7z",     ".tar",    ".tgz",
                                      ".txz", ".tar.bz2", ".tar.gz", ".tar.xz", ".tar.zst"};
  const std::string name = text::lower_case(path);
  return std::ranges::any_of(endings, [&](const char* ending) { return name.ends_with(ending); });
}

void Allowance::take(const std::string& archive_name, std::uint64_t members, std::uint64_t bytes) {
  members_ += members;
  bytes_ += std::min(bytes, most_bytes_ + 1);
  if (members_ > most_members_)
    throw wrong_call(
        {"archive.too-many", {{"path", archive_name}, {"limit", std::to_string(most_members_)}}});
  if (bytes_ > most_bytes_) {
    throw wrong_call(
        {"archive.too-large", {{"path", archive_name}, {"limit", std::to_string(most_bytes_ >> 20)}}});
  }
}

Archive::Archive(std::string name, Allowance& allowance)
    : name_(std::move(name)), allowance_(allowance), reader_(archive_read_new(), archive_read_free) {
  // Only a zip with its closing directory is read, so that half a download does not pass for a whole one.
  for (const auto support :
       {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
        archive_read_support_format_7zip, archive_read_support_format_rar, archive_read_support_format_rar5,
        archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
        archive_read_support_filter_zstd}) {
    support(reader_.get());
  }
}

Archive Archive::at(const std::string& path, std::string name, Allowance& allowance) {
  const Utf8Locale locale;
  Archive opened(std::move(name), allowance);
  if (archive_read_open_filename(opened.reader_.get(), path.c_str(), archive_block) != ARCHIVE_OK)
    throw wrong_call(opened.damage());
  return opened;
}

Archive Archive::of(std::string_view bytes, std::string name, Allowance& allowance) {
  const Utf8Locale locale;
  Archive opened(std::move(name), allowance);
  if (archive_read_open_memory(opened.reader_.get(), bytes.data(), bytes.size()) != ARCHIVE_OK)
    throw wrong_call(opened.damage());
  return opened;
}

Message Archive::damage() const {
  // libarchive has one error number for all of these, so only its words tell them apart.
  static const text::Pattern locked("(?i)is encrypted|encryption|passphrase|crypto codec");
  static const text::Pattern unknown_method(
      "(?i)compression method|codec ID|solid archive support|VM program filter|parsing filters|many filters|"
      "form of BCJ2|unsupported filter [0-9a-f]+ for|dictionary size|compression not supported");
  const char* said = archive_error_string(reader_.get());
  const std::string reason = said != nullptr ? std::string(text::trim(said)) : "?";
  // archive_read_has_encrypted_entries would crash on a file that failed to open.
  if (encrypted_ || locked.is_in(reason)) return {"archive.encrypted", {{"path", name_}}};
  return {unknown_method.is_in(reason) ? "archive.unsupported" : "archive.damaged",
          {{"path", name_}, {"reason", reason}}};
}

std::string Archive::safe_path(const std::string& given) const {
  std::string path = text::to_utf8(given);
  // The zip standard says CP437. CP850, which Brazilian Windows writes, has the same accented letters and
  // adds the rest of Portuguese's.
  if (path != given && is_zip(reader_.get())) path = text::to_utf8(given, "CP850");
  path = text::replace_all(std::move(path), "\\", "/");
  std::vector<std::string> parts = text::split(path, '/');
  const auto refusal = [&](const char* key) {
    return wrong_call({key, {{"path", name_}, {"member", text::clip(text::printable(path), 100)}}});
  };
  if (path.starts_with('/') || path.find(":/") == 1 || std::ranges::find(parts, "..") != parts.end())
    throw refusal("archive.escapes");
  if (path.size() > longest_member_path ||
      std::ranges::any_of(parts, [](const std::string& part) { return part.size() > NAME_MAX; })) {
    throw refusal("archive.long-name");
  }
  std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "."; });
  return text::join(parts, "/");
}

std::optional<Member> Archive::next() {
  const Utf8Locale locale;
  for (;;) {
    process::throw_if_interrupted();
    // Only a zip can pass over a member without unpacking it.
    allowance_.take(name_, 0, is_zip(reader_.get()) ? 0 : unread_);
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(reader_.get(), &entry);
    if (status == ARCHIVE_EOF) return std::nullopt;
    const char* name =
        status == ARCHIVE_OK || status == ARCHIVE_WARN ? archive_entry_pathname(entry) : nullptr;
    if (name == nullptr) throw wrong_call(damage());
    allowance_.take(name_, 1, 0);
    unread_ = static_cast<std::uint64_t>(std::max<la_int64_t>(archive_entry_size(entry), 0));
    encrypted_ = archive_entry_is_encrypted(entry) != 0;
    Member member{safe_path(name), kind_of_member(entry), unread_, (archive_entry_perm(entry) & 0100) != 0};
    member.mode = archive_entry_perm(entry) & 0777;
    if (const char* target = archive_entry_symlink(entry)) member.target = target;
    if (!member.path.empty()) return member;
  }
}

std::optional<Message> Archive::read(const std::function<void(std::string_view)>& take) {
  std::uint64_t paid = std::exchange(unread_, 0);
  allowance_.take(name_, 0, paid);
  std::vector<char> buffer(archive_block);
  for (;;) {
    process::throw_if_interrupted();
    const la_ssize_t got = archive_read_data(reader_.get(), buffer.data(), buffer.size());
    if (got == 0) return std::nullopt;
    if (got == ARCHIVE_FATAL) throw wrong_call(damage());
    if (got < 0) return damage();
    // The declared size may be a lie.
    const auto size = static_cast<std::size_t>(got);
    const std::uint64_t covered = std::min<std::uint64_t>(paid, size);
    paid -= covered;
    allowance_.take(name_, 0, size - covered);
    take({buffer.data(), size});
  }
}

}  // namespace gabarito::source
