// Sets of small numbers: in one machine word, or in a few SIMD vectors.
#pragma once

#include <bit>
#include <cstdint>

namespace triptych {

constexpr std::uint32_t bit(int index) { return std::uint32_t{1} << index; }
constexpr bool has_bit(std::uint32_t set, int index) { return (set & bit(index)) != 0; }
constexpr bool is_subset(std::uint32_t part, std::uint32_t whole) { return (part & ~whole) == 0; }

// `for (int index : Members{word})` visits the set bits, lowest first.
struct Members {
  std::uint32_t rest;

  [[nodiscard]] constexpr Members begin() const { return *this; }
  [[nodiscard]] static constexpr Members end() { return {0}; }
  constexpr int operator*() const { return std::countr_zero(rest); }
  constexpr void operator++() { rest &= rest - 1; }
  constexpr bool operator==(const Members&) const = default;
};

template <int Size>
class Bits {
 public:
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is a constant expression.
  static constexpr int kWords = Size / 64;

  [[nodiscard]] bool has(int index) const {
    return ((words_[index / 64] >> (index % 64)) & 1) != 0;
  }
  void add(int index) { words_[index / 64] |= std::uint64_t{1} << (index % 64); }
  void remove(int index) { words_[index / 64] &= ~(std::uint64_t{1} << (index % 64)); }

  [[nodiscard]] bool any() const { return __builtin_reduce_or(words_) != 0; }
  [[nodiscard]] bool meets(const Bits& other) const { return (*this & other).any(); }
  [[nodiscard]] bool within(const Bits& other) const { return !(*this - other).any(); }

  [[nodiscard]] int count() const {
    int total = 0;
    for (int i = 0; i < kWords; ++i) total += std::popcount(words_[i]);
    return total;
  }

  // The lowest member, or Size if there is none.
  [[nodiscard]] int first() const {
    for (int i = 0; i < kWords; ++i) {
      if (words_[i] != 0) return (i * 64) + std::countr_zero(words_[i]);
    }
    return Size;
  }

  [[nodiscard]] std::uint64_t word(int index) const { return words_[index]; }

  Bits& operator|=(const Bits& other) { return *this = *this | other; }
  Bits& operator&=(const Bits& other) { return *this = *this & other; }
  Bits& operator-=(const Bits& other) { return *this = *this - other; }
  Bits operator|(const Bits& other) const { return combined(words_ | other.words_); }
  Bits operator&(const Bits& other) const { return combined(words_ & other.words_); }
  Bits operator-(const Bits& other) const { return combined(words_ & ~other.words_); }
  bool operator==(const Bits& other) const { return !combined(words_ ^ other.words_).any(); }

  // Adds `distance` to every member.
  Bits operator<<(int distance) const {
    const int whole = distance / 64;
    const int rest = distance % 64;
    Bits moved;
    for (int i = whole; i < kWords; ++i) {
      moved.words_[i] = words_[i - whole] << rest;
      if (rest != 0 && i > whole) moved.words_[i] |= words_[i - whole - 1] >> (64 - rest);
    }
    return moved;
  }

  // Subtracts `distance`, which is below 64, from every member.
  Bits operator>>(int distance) const {
    Bits moved = combined(words_ >> distance);
    for (int i = 0; distance != 0 && i + 1 < kWords; ++i) {
      moved.words_[i] |= words_[i + 1] << (64 - distance);
    }
    return moved;
  }

  // Visits the members, lowest first.
  class Iterator {
   public:
    explicit Iterator(const Bits& set) : set_(&set), rest_(set.words_[0]) { skip_empty_words(); }
    int operator*() const { return (word_ * 64) + std::countr_zero(rest_); }
    void operator++() {
      rest_ &= rest_ - 1;
      skip_empty_words();
    }
    bool operator==(std::nullptr_t) const { return rest_ == 0; }

   private:
    void skip_empty_words() {
      while (rest_ == 0 && ++word_ < kWords) rest_ = set_->words_[word_];
    }

    const Bits* set_;
    std::uint64_t rest_;
    int word_ = 0;
  };
  [[nodiscard]] Iterator begin() const { return Iterator{*this}; }
  [[nodiscard]] static std::nullptr_t end() { return nullptr; }

 private:
  // Coroutine frames promise no more alignment than malloc does.
  using Words [[gnu::vector_size(Size / 8), gnu::aligned(8)]] = std::uint64_t;

  static Bits combined(const Words& words) {
    Bits set;
    set.words_ = words;
    return set;
  }

  Words words_{};
};

}  // namespace triptych
