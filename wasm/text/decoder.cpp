#include "text/decoder.h"

#include <array>
#include <bit>

namespace triptych::text {
namespace {

constexpr char32_t kByteOrderMark = 0xFEFF;

constexpr bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::kUtf16Little;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::kUtf16Big;
  // Without a mark, UTF-16 shows by the zero half of its first ASCII character.
  const std::size_t zero = bytes.substr(0, 256).find('\0');
  if (zero == std::string_view::npos || bytes.size() % 2 != 0) return Encoding::kUtf8;
  const bool zeros_repeat = zero + 2 < bytes.size() && bytes[zero + 2] == '\0';
  if (zero > 1 && !zeros_repeat) return Encoding::kUtf8;
  return zero % 2 == 0 ? Encoding::kUtf16Big : Encoding::kUtf16Little;
}

// A byte that is not UTF-8. These two mean the same in the Latin and Cyrillic Windows code pages.
char32_t from_code_page(unsigned char byte) {
  if (byte == 0xA0) return 0xA0;
  return byte == 0x85 ? kEllipsis : kUndecodable;
}

}  // namespace

Decoder::Decoder(std::string_view bytes) : rest_(bytes), encoding_(encoding_of(bytes)) {
  // A DOS copy appends its end mark as one byte, even to UTF-16.
  const std::string_view marked = bytes.substr(0, bytes.size() - 1);
  if (bytes.ends_with('\x1A') && bytes.size() % 2 != 0 && encoding_of(marked) != Encoding::kUtf8) {
    rest_ = marked;
    encoding_ = encoding_of(marked);
  }
  had_byte_order_mark_ = !empty() && peek() == kByteOrderMark;
  if (had_byte_order_mark_) take();
}

char32_t Decoder::finish_utf8(unsigned char lead) {
  constexpr std::array<char32_t, 4> kSmallest = {0, 0x80, 0x800, 0x10000};
  const std::size_t more = std::countl_one(lead) - 1;
  if (more < 1 || more > 3 || more > rest_.size()) return from_code_page(lead);
  char32_t character = lead & (0x3F >> more);
  for (const char byte : rest_.substr(0, more)) {
    if ((byte & 0xC0) != 0x80) return kUndecodable;
    character = (character << 6) | (byte & 0x3F);
  }
  rest_.remove_prefix(more);
  const bool valid = character >= kSmallest[more] && character <= 0x10FFFF;
  return valid && !is_surrogate(character) ? character : kUndecodable;
}

char32_t Decoder::take_unit() {
  if (rest_.size() < 2) {
    rest_.remove_prefix(rest_.size());
    return kUndecodable;
  }
  const char32_t first = static_cast<unsigned char>(rest_[0]);
  const char32_t second = static_cast<unsigned char>(rest_[1]);
  rest_.remove_prefix(2);
  return encoding_ == Encoding::kUtf16Big ? (first << 8) | second : (second << 8) | first;
}

char32_t Decoder::take_utf16() {
  const char32_t high = take_unit();
  if (!is_surrogate(high)) return high;
  Decoder ahead = *this;
  const char32_t low = ahead.take_unit();
  if (high >= 0xDC00 || low < 0xDC00 || low > 0xDFFF) return kUndecodable;
  *this = ahead;
  return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

void append_utf8(std::string& out, char32_t character) {
  if (character < 0x80) {
    out += static_cast<char>(character);
    return;
  }
  int more = 1 + static_cast<int>(character >= 0x800) + static_cast<int>(character >= 0x10000);
  out += static_cast<char>((0xFF80 >> more) | (character >> (6 * more)));
  while (more-- > 0) out += static_cast<char>(0x80 | ((character >> (6 * more)) & 0x3F));
}

std::string take_text(Decoder& rest, std::size_t most, LineEnds line_ends) {
  std::string out;
  for (std::size_t taken = 0; taken < most && !rest.empty(); ++taken) {
    const char32_t character = rest.take();
    const bool newline = line_ends == LineEnds::kNewline && take_line_end(character, rest);
    append_utf8(out, newline ? U'\n' : character);
  }
  return out;
}

}  // namespace triptych::text
