#include <algorithm>
#include <bitset>
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

// Each ship's squares: so many down, so many to the right.
const vector<vector<pair<int, int>>> SHIPS = {
    {{0, 0}, {0, 1}, {0, 2}, {0, 3}},  // I
    {{0, 0}, {0, 1}, {1, 0}, {1, 1}},  // O
    {{0, 0}, {0, 1}, {0, 2}, {1, 1}},  // T
    {{0, 1}, {0, 2}, {1, 0}, {1, 1}},  // S
    {{0, 0}, {0, 1}, {1, 1}, {1, 2}},  // Z
    {{0, 0}, {1, 0}, {1, 1}, {1, 2}},  // J
    {{0, 2}, {1, 0}, {1, 1}, {1, 2}},  // L
};

// A set of squares, with a bit for each: 16 * row + column.
using Squares = bitset<256>;

int width = 0;
int height = 0;
// A square is x for ship, o for water, or a dot for unknown.
vector<string> rows;

Squares hit_squares() {
  Squares hits;
  for (int row = 0; row < height; row++) {
    for (int column = 0; column < width; column++)
      hits[16 * row + column] = rows[row][column] == 'x';
  }
  return hits;
}

bool is_free(int row, int column) {
  return row >= 0 && row < height && column >= 0 && column < width && rows[row][column] != 'o';
}

vector<Squares> places_of(vector<pair<int, int>> shape) {
  vector<Squares> places;
  for (int turn = 0; turn < 4; turn++) {
    // Lay the shape's first square on each free one.
    auto [top, left] = shape[0];
    for (int square = 0; square < 256; square++) {
      Squares place;
      for (auto [down, right] : shape) {
        int row = square / 16 + down - top;
        int column = square % 16 + right - left;
        if (is_free(row, column)) place[16 * row + column] = true;
      }
      if (place.count() == 4 && count(places.begin(), places.end(), place) == 0)
        places.push_back(place);
    }
    // A quarter turn.
    for (pair<int, int>& offset : shape) offset = {offset.second, -offset.first};
  }
  return places;
}

struct Piece {
  int ship;
  Squares place;
};

Squares hits;
// A set keeps equal layouts only once.
unordered_set<Squares> layouts;

// A shot is safe if just one layout has water there.
bool can_win(const unordered_set<Squares>& left) {
  for (int shot = 0; shot < 256; shot++) {
    unordered_set<Squares> if_hit;
    for (Squares layout : left) {
      if (layout[shot]) if_hit.insert(layout);
    }
    if (if_hit.size() + 1 == left.size()) return can_win(if_hit);
  }
  return left.size() <= 1;
}

// A need is a ship to be placed, or a hit to be covered.
// The ships are numbered from 256, after the squares.
bool meets(const Piece& piece, int need) {
  return need < 256 ? piece.place[need] : piece.ship == need - 256;
}

// The need with the fewest options.
int choose(Squares needed_hits, bitset<7> ships, const vector<Piece>& pieces) {
  int best = -1;
  int fewest = 0;
  for (int need = 0; need < 256 + 7; need++) {
    if (need < 256 ? !needed_hits[need] : !ships[need - 256]) continue;
    int options = 0;
    for (const Piece& piece : pieces) {
      if (meets(piece, need)) options++;
    }
    if (best < 0 || options < fewest) {
      best = need;
      fewest = options;
    }
  }
  return best;
}

// False as soon as the layouts found cannot be won.
bool search(bitset<7> ships, Squares covered, const vector<Piece>& pieces) {
  Squares open_hits = hits & ~covered;
  if (open_hits.count() > 4 * ships.count()) return true;
  if (ships.none()) {
    layouts.insert(covered);
    return can_win(layouts);
  }
  int need = choose(open_hits, ships, pieces);
  for (const Piece& piece : pieces) {
    if (!meets(piece, need)) continue;
    // The pieces that can lie beside this one.
    vector<Piece> rest;
    for (const Piece& other : pieces) {
      if (other.ship != piece.ship && (other.place & piece.place).none()) rest.push_back(other);
    }
    bitset<7> other_ships = ships;
    other_ships[piece.ship] = false;
    if (!search(other_ships, covered | piece.place, rest)) return false;
  }
  return true;
}

int main() {
  for (int game = 1; cin >> width >> height && width != 0; game++) {
    rows.resize(height);
    for (string& row : rows) cin >> row;

    hits = hit_squares();
    vector<Piece> pieces;
    for (int ship = 0; ship < 7; ship++) {
      for (Squares place : places_of(SHIPS[ship])) pieces.push_back({ship, place});
    }
    layouts.clear();
    bool won = search(bitset<7>().set(), Squares(), pieces) && !layouts.empty();
    cout << "Game #" << game << "\n" << (won ? "yes." : "no.") << "\n\n";
  }
}
