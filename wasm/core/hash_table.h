// An insert-only hash table with open addressing. In the ships search it replaces
// std::unordered_map, which allocates for every entry.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/bits.h"

namespace triptych {

constexpr std::uint64_t hash_of(std::uint64_t key) { return key * 0x9E3779B97F4A7C15; }

template <int Size>
std::uint64_t hash_of(const Bits<Size>& key) {
  std::uint64_t hash = 0;
  for (int i = 0; i < Bits<Size>::kWords; ++i) hash = hash_of((hash >> 29) ^ hash ^ key.word(i));
  return hash;
}

// The default Key marks a free slot, so it cannot be stored.
template <class Key, class Value>
class HashTable {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }

  [[nodiscard]] const Value* find(const Key& key) const {
    if (slots_.empty()) return nullptr;
    const Slot& slot = slots_[place_of(key)];
    return slot.key == key ? &slot.value : nullptr;
  }

  Value& operator[](const Key& key) {
    if (size_ * 2 >= slots_.size()) grow();
    Slot& slot = slots_[place_of(key)];
    if (slot.key == Key{}) {
      slot.key = key;
      ++size_;
    }
    return slot.value;
  }

 private:
  struct Slot {
    Key key{};
    [[no_unique_address]] Value value{};
  };

  [[nodiscard]] std::size_t place_of(const Key& key) const {
    const std::size_t last = slots_.size() - 1;
    std::size_t place = (hash_of(key) >> 40) & last;
    while (slots_[place].key != key && slots_[place].key != Key{}) place = (place + 1) & last;
    return place;
  }

  void grow() {
    const std::size_t capacity = slots_.empty() ? 32 : slots_.size() * 2;
    for (Slot& slot : std::exchange(slots_, std::vector<Slot>(capacity))) {
      if (slot.key != Key{}) slots_[place_of(slot.key)] = std::move(slot);
    }
  }

  std::vector<Slot> slots_;
  std::size_t size_ = 0;
};

}  // namespace triptych
