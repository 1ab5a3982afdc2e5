// The parts of GCC's policy-based containers that contest programs use. The other headers of this
// folder lead here.
#pragma once
#include <cstddef>
#include <functional>
#include <iterator>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace __gnu_pbds {

struct null_type {};
struct rb_tree_tag {};
struct splay_tree_tag {};
struct ov_tree_tag {};
struct null_node_update {};
struct tree_order_statistics_node_update {};

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>>
using gp_hash_table =
    std::conditional_t<std::is_same_v<Mapped, null_type>, std::unordered_set<Key, Hash, Equal>,
                       std::unordered_map<Key, Mapped, Hash, Equal>>;
template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>>
using cc_hash_table = gp_hash_table<Key, Mapped, Hash, Equal>;

// A treap in which each node knows the size of its subtree, and so its place in the order.
template <class Key, class Mapped, class Compare = std::less<Key>, class Tag = rb_tree_tag,
          class Update = null_node_update>
class tree {
  static constexpr bool is_set = std::is_same_v<Mapped, null_type>;

 public:
  using key_type = Key;
  using value_type = std::conditional_t<is_set, const Key, std::pair<const Key, Mapped>>;
  using size_type = std::size_t;

 private:
  struct Node {
    value_type value;
    unsigned priority;
    size_type size = 1;
    Node* left = nullptr;
    Node* right = nullptr;
    Node* parent = nullptr;
  };

 public:
  struct iterator {
    using iterator_category = std::bidirectional_iterator_tag;
    using difference_type = std::ptrdiff_t;
    using value_type = tree::value_type;
    using pointer = value_type*;
    using reference = value_type&;

    const tree* owner = nullptr;
    Node* node = nullptr;

    reference operator*() const { return node->value; }
    pointer operator->() const { return &node->value; }
    iterator& operator++() { return *this = owner->find_by_order(owner->place_of(node) + 1); }
    iterator& operator--() { return *this = owner->find_by_order(owner->place_of(node) - 1); }
    iterator operator++(int) { return std::exchange(*this, std::next(*this)); }
    iterator operator--(int) { return std::exchange(*this, std::prev(*this)); }
    bool operator==(const iterator&) const = default;
  };
  using const_iterator = iterator;
  using point_iterator = iterator;

  tree() = default;
  template <class Iterator>
  tree(Iterator first, Iterator last) {
    for (; first != last; ++first) insert(*first);
  }
  tree(const tree& other) : tree(other.begin(), other.end()) {}
  tree& operator=(tree other) {
    swap(other);
    return *this;
  }
  ~tree() { clear(); }

  size_type size() const { return size_of(root_); }
  bool empty() const { return !root_; }
  iterator begin() const { return find_by_order(0); }
  iterator end() const { return {this}; }
  auto rbegin() const { return std::reverse_iterator(end()); }
  auto rend() const { return std::reverse_iterator(begin()); }

  iterator find_by_order(size_type place) const {
    Node* node = root_;
    while (node && place != size_of(node->left)) {
      if (place < size_of(node->left)) {
        node = node->left;
      } else {
        place -= size_of(node->left) + 1;
        node = node->right;
      }
    }
    return {this, node};
  }
  size_type order_of_key(const Key& key) const { return place_of(lower_bound(key).node); }

  iterator lower_bound(const Key& key) const {
    return first_where([&](const Key& other) { return !before_(other, key); });
  }
  iterator upper_bound(const Key& key) const {
    return first_where([&](const Key& other) { return before_(key, other); });
  }
  iterator find(const Key& key) const {
    const iterator found = lower_bound(key);
    return found.node && !before_(key, key_of(*found)) ? found : end();
  }

  std::pair<iterator, bool> insert(const value_type& value) {
    if (const iterator found = find(key_of(value)); found.node) return {found, false};
    Node* node = new Node{value, seed_ = seed_ * 1664525 + 1013904223};
    const auto [left, right] = split(root_, order_of_key(key_of(value)));
    root_ = join(join(left, node), right);
    return {{this, node}, true};
  }
  auto& operator[](const Key& key) { return insert({key, Mapped{}}).first->second; }

  iterator erase(iterator at) {
    if (!at.node) return at;
    const size_type place = place_of(at.node);
    const auto [left, rest] = split(root_, place);
    root_ = join(left, split(rest, 1).second);
    delete at.node;
    return find_by_order(place);
  }
  bool erase(const Key& key) {
    const iterator found = find(key);
    erase(found);
    return found != end();
  }
  void clear() {
    while (root_) erase(begin());
  }
  void swap(tree& other) { std::swap(root_, other.root_); }

 private:
  static size_type size_of(const Node* node) { return node ? node->size : 0; }

  static const Key& key_of(const value_type& value) {
    if constexpr (is_set) {
      return value;
    } else {
      return value.first;
    }
  }

  static Node* with_children(Node* node, Node* left, Node* right) {
    node->left = left;
    node->right = right;
    node->parent = nullptr;
    node->size = 1 + size_of(left) + size_of(right);
    if (left) left->parent = node;
    if (right) right->parent = node;
    return node;
  }

  static Node* join(Node* left, Node* right) {
    if (!left || !right) return left ? left : right;
    if (left->priority > right->priority)
      return with_children(left, left->left, join(left->right, right));
    return with_children(right, join(left, right->left), right->right);
  }

  // The first `count` nodes, and the rest.
  static std::pair<Node*, Node*> split(Node* node, size_type count) {
    if (!node) return {};
    if (count <= size_of(node->left)) {
      const auto [left, right] = split(node->left, count);
      return {left, with_children(node, right, node->right)};
    }
    const auto [left, right] = split(node->right, count - size_of(node->left) - 1);
    return {with_children(node, node->left, left), right};
  }

  size_type place_of(const Node* node) const {
    if (!node) return size();
    size_type place = size_of(node->left);
    for (; node != root_; node = node->parent) {
      if (node == node->parent->right) place += size_of(node->parent->left) + 1;
    }
    return place;
  }

  template <class Holds>
  iterator first_where(Holds holds) const {
    Node* first = nullptr;
    for (Node* node = root_; node;) {
      if (holds(key_of(node->value))) first = node;
      node = first == node ? node->left : node->right;
    }
    return {this, first};
  }

  Node* root_ = nullptr;
  unsigned seed_ = 1;
  mutable Compare before_;
};

}  // namespace __gnu_pbds
