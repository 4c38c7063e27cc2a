// A search of one fixed kind of stack, checking nothing: a full block of ordinary dice, in rows such as `| d*3 d*3`, under
// `touch same` or `touch different`. It answers `count` or `sum t most S`. It takes the dice as they are written, and merges
// the ways that leave the same faces waiting, of which there may be 20.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

struct Die {
    uint64_t top, north, east;
};

struct Tally {
    uint64_t count = 0, most = 0;
};

template <bool same>
static Tally search(int rows, int columns, int height) {
    std::vector<Die> dice{{1, 2, 3}};
    for (size_t i = 0; i < dice.size(); i++) {
        auto [t, n, e] = dice[i];
        for (Die next : {Die{7 - n, t, e}, Die{7 - e, n, t}}) {
            auto is_next = [&](Die d) { return d.top == next.top && d.north == next.north; };
            if (std::none_of(dice.begin(), dice.end(), is_next)) dice.push_back(next);
        }
    }
    auto fits = [](uint64_t waiting, uint64_t face) { return !waiting || (waiting == face) == same; };
    std::unordered_map<uint64_t, Tally> states{{0, {1, 0}}}, next;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            for (int level = 0; level < height; level++) {
                // Three bits for each face that waits: one from below, then those from the west and from the north.
                const int west = columns > 1 ? 3 + 3 * level : 60;
                const int north = rows > 1 ? 3 + 3 * height + 3 * (column * height + level) : 60;
                const uint64_t kept = ~(7ull | 7ull << west | 7ull << north);
                next.clear();
                for (auto& [state, tally] : states)
                    for (Die d : dice) {
                        if (!fits(state & 7, 7 - d.top) || !fits(state >> west & 7, 7 - d.east) ||
                            !fits(state >> north & 7, d.north))
                            continue;
                        uint64_t after = state & kept;
                        if (level + 1 < height) after |= d.top;
                        if (column + 1 < columns) after |= d.east << west;
                        if (row + 1 < rows) after |= (7 - d.north) << north;
                        Tally& known = next[after];
                        known.count += tally.count;
                        known.most = std::max(known.most, tally.most + 7 - d.north);
                    }
                states.swap(next);
            }
    return states[0];
}

int main() {
    int rows = 0, columns = 0, height = 0;
    bool same = false, counts = false;
    for (std::string line; std::getline(std::cin, line);) {
        if (line[0] == '|') {
            rows++;
            columns = std::count(line.begin(), line.end(), '*');
            height = std::stoi(line.substr(line.find('*') + 1));
        }
        same |= line == "touch same";
        counts |= line == "count t";
    }
    Tally all = same ? search<true>(rows, columns, height) : search<false>(rows, columns, height);
    std::cout << "t: " << (counts ? all.count : all.most) << "\n";
}
