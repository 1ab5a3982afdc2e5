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

struct Piece {
  int ship;
  Squares place;
};
using Pieces = vector<Piece>;

int width = 0;
int height = 0;
vector<string> rows;
Squares hits;
// A set keeps equal layouts only once.
unordered_set<Squares> layouts;

void read_game() {
  rows.resize(height);
  hits.reset();
  for (int row = 0; row < height; row++) {
    cin >> rows[row];
    for (int column = 0; column < width; column++) {
      hits[16 * row + column] = rows[row][column] == 'x';
    }
  }
}

bool is_free(int row, int column) {
  return row >= 0 && row < height && column >= 0 &&
         column < width && rows[row][column] != 'o';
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
        if (!is_free(row, column)) break;
        place[16 * row + column] = true;
      }
      if (place.count() == 4 &&
          count(places.begin(), places.end(), place) == 0) {
        places.push_back(place);
      }
    }
    // A quarter turn.
    for (pair<int, int>& offset : shape) {
      offset = {offset.second, -offset.first};
    }
  }
  return places;
}

// A shot is safe if just one layout has water there.
bool can_win(const unordered_set<Squares>& left) {
  for (int shot = 0; shot < 256; shot++) {
    unordered_set<Squares> if_hit;
    for (Squares layout : left) {
      if (layout[shot]) if_hit.insert(layout);
    }
    if (if_hit.size() + 1 == left.size()) {
      return can_win(if_hit);
    }
  }
  return left.size() <= 1;
}

// A need is a ship to be placed, or a hit to be covered.
// The ships are numbered from 256, after the squares.
bool meets(const Piece& piece, int need) {
  if (need < 256) return piece.place[need];
  return piece.ship == need - 256;
}

Pieces options_for(int need, const Pieces& pieces) {
  Pieces options;
  for (const Piece& piece : pieces) {
    if (meets(piece, need)) options.push_back(piece);
  }
  return options;
}

// The pieces that can lie beside this one.
Pieces beside(const Piece& piece, const Pieces& pieces) {
  Pieces rest;
  for (const Piece& other : pieces) {
    if (other.ship != piece.ship &&
        (other.place & piece.place).none()) {
      rest.push_back(other);
    }
  }
  return rest;
}

int choose(Squares open_hits, bitset<7> ships) {
  for (int square = 0; square < 256; square++) {
    if (open_hits[square]) return square;
  }
  int ship = 0;
  while (!ships[ship]) ship++;
  return 256 + ship;
}

// False as soon as the layouts found cannot be won.
bool search(bitset<7> ships, Squares covered,
            const Pieces& pieces) {
  Squares open_hits = hits & ~covered;
  if (open_hits.count() > 4 * ships.count()) {
    return true;  // @too-many-hits
  }
  if (ships.none()) {
    layouts.insert(covered);  // @layout
    return can_win(layouts);
  }
  int need = choose(open_hits, ships);
  Pieces options = options_for(need, pieces);  // @choose @no-place @hit-uncoverable
  for (const Piece& piece : options) {
    covered |= piece.place;  // @place
    ships[piece.ship] = false;
    Pieces rest = beside(piece, pieces);
    bool go_on = search(ships, covered, rest);
    ships[piece.ship] = true;
    covered &= ~piece.place;  // @back
    if (!go_on) return false;
  }
  return true;
}

int main() {
  string output;
  int game = 0;
  while (cin >> width >> height && width != 0) {
    game++;  // @game
    read_game();
    Pieces pieces;
    for (int ship = 0; ship < 7; ship++) {
      for (Squares place : places_of(SHIPS[ship])) {
        pieces.push_back({ship, place});
      }
    }
    layouts.clear();
    bool won = search(bitset<7>().set(), {}, pieces) &&
               !layouts.empty();
    string word = won ? "yes." : "no.";  // @verdict
    output += "Game #" + to_string(game) + "\n";
    output += word + "\n\n";
  }
  cout << output;  // @answer
}
