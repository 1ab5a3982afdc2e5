// Turns a file's bytes into characters, one at a time, so that no decoded copy is ever held.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace triptych::text {

enum class Encoding : std::uint8_t { kUtf8, kUtf16Little, kUtf16Big };

inline constexpr char32_t kDosEndMark = 0x1A;
inline constexpr char32_t kEllipsis = 0x2026;
inline constexpr char32_t kUndecodable = 0xFFFD;

class Decoder {
 public:
  Decoder() = default;
  // Finds the encoding and drops the byte-order mark.
  explicit Decoder(std::string_view bytes);

  [[nodiscard]] Encoding encoding() const { return encoding_; }
  [[nodiscard]] bool had_byte_order_mark() const { return had_byte_order_mark_; }

  [[nodiscard]] bool empty() const { return rest_.empty(); }
  [[nodiscard]] std::size_t bytes_left() const { return rest_.size(); }

  char32_t take() {
    const auto lead = static_cast<unsigned char>(rest_.front());
    if (encoding_ != Encoding::kUtf8) return take_utf16();
    rest_.remove_prefix(1);
    return lead < 0x80 ? lead : finish_utf8(lead);
  }

  [[nodiscard]] char32_t peek() const { return Decoder{*this}.take(); }

  // The characters from here up to where `later`, a copy that has read on, stands.
  [[nodiscard]] Decoder until(const Decoder& later) const {
    Decoder part = *this;
    part.rest_.remove_suffix(later.rest_.size());
    return part;
  }

 private:
  char32_t finish_utf8(unsigned char lead);
  char32_t take_utf16();
  char32_t take_unit();

  std::string_view rest_;
  Encoding encoding_ = Encoding::kUtf8;
  bool had_byte_order_mark_ = false;
};

void append_utf8(std::string& out, char32_t character);

enum class LineEnds : std::uint8_t { kNewline, kAsTyped };

// Takes up to `most` characters as UTF-8.
std::string take_text(Decoder& rest, std::size_t most, LineEnds line_ends = LineEnds::kNewline);

// Takes the rest of a line end that starts with `character`; false if it starts none.
inline bool take_line_end(char32_t character, Decoder& rest) {
  if (character == '\r' && !rest.empty() && rest.peek() == '\n') rest.take();
  return character == '\n' || character == '\r' || character == 0x85 || character == 0x2028 ||
         character == 0x2029;
}

}  // namespace triptych::text
