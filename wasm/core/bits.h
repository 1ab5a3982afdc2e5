// Sets of small numbers: in one machine word, or in a few SIMD vectors.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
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

  [[nodiscard]] bool any() const { return __builtin_reduce_or(lanes()) != 0; }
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
  Bits operator|(const Bits& other) const { return of(lanes() | other.lanes()); }
  Bits operator&(const Bits& other) const { return of(lanes() & other.lanes()); }
  Bits operator-(const Bits& other) const { return of(lanes() & ~other.lanes()); }
  bool operator==(const Bits& other) const { return !of(lanes() ^ other.lanes()).any(); }

  // Adds `distance`, from 1 to 63, to every member.
  Bits operator<<(int distance) const {
    return of((lanes() << distance) | (words_moved<1>().lanes() >> (64 - distance)));
  }

  // Subtracts `distance`, from 0 to 63, from every member.
  Bits operator>>(int distance) const {
    return of((lanes() >> distance) | (words_moved<-1>().lanes() << 1 << (63 - distance)));
  }

  // Sets bit `index` of every member. None may have it yet, so nothing carries between words.
  [[nodiscard]] Bits each_with_bit(int index) const {
    if (index < 6) return of(lanes() << (1 << index));
    if (index == 6) return words_moved<1>();
    return index == 7 ? words_moved<2>() : words_moved<4>();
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
  // The words as SIMD vectors. They are stored as an array, in which one bit is cheaper to reach.
  using Lanes [[gnu::vector_size(Size / 8), gnu::aligned(8), gnu::may_alias]] = std::uint64_t;

  [[nodiscard]] const Lanes& lanes() const {
    return *reinterpret_cast<const Lanes*>(words_.data());
  }

  static Bits of(const Lanes& lanes) {
    Bits set;
    *reinterpret_cast<Lanes*>(set.words_.data()) = lanes;
    return set;
  }

  template <int Distance>
  [[nodiscard]] Bits words_moved() const {
    Bits moved;
    for (int i = std::max(Distance, 0); i < kWords + std::min(Distance, 0); ++i) {
      moved.words_[i] = words_[i - Distance];
    }
    return moved;
  }

  std::array<std::uint64_t, kWords> words_{};
};

}  // namespace triptych
