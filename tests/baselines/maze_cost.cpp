// Dijkstra's search for one fixed kind of board, checking nothing. It reads the scripts of maze_plain.cpp with the rule
// `cost B` added. It searches back from the goal, so that a walk forward finds the first of the best routes.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

using Die = std::array<int, 3>;  // top, north, east

static Die rolled(Die d, int way) {
    auto [t, n, e] = d;
    const Die after[] = {{7 - n, t, e}, {7 - e, n, t}, {n, 7 - t, e}, {e, n, 7 - t}};  // N E S W
    return after[way];
}

int main() {
    std::ios::sync_with_stdio(false);
    std::vector<std::string> rows;
    for (std::string line; std::getline(std::cin, line);)
        if (line.rfind("  | ", 0) == 0) rows.push_back("#" + line.substr(4) + "#");
    const int width = rows[0].size(), step[] = {-width, 1, width, -1};
    std::string cells(width, '#');
    for (auto& row : rows) cells += row;
    cells += std::string(width, '#');

    std::vector<Die> dice{{1, 2, 3}};
    int next[24][4];
    for (size_t i = 0; i < dice.size(); i++)
        for (int way = 0; way < 4; way++) {
            Die die = rolled(dice[i], way);
            next[i][way] = std::find(dice.begin(), dice.end(), die) - dice.begin();
            if (next[i][way] == int(dice.size())) dice.push_back(die);
        }

    // Each roll flips the parity of both the cell and the die, so half the states cannot be reached from the start.
    int parity[24] = {};
    for (int die = 0; die < 24; die++)
        for (int way = 0; way < 4; way++) parity[next[die][way]] = !parity[die];

    // A distance is the cost in its high half, and the rolls in its low half.
    auto price = [&](int die) { return (int64_t(7 - dice[die][0]) << 32) + 1; };
    const int64_t far = INT64_MAX / 2;
    const int start = cells.find('S'), goal = cells.find('G');
    const int apart = start / width + start % width + goal / width + goal % width;
    std::vector<int64_t> distance(cells.size() * 24, far);
    using Entry = std::pair<int64_t, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> queue;
    for (int die = 0; die < 24; die++)
        if (dice[die][0] == 1 && parity[die] == apart % 2) {
            distance[goal * 24 + die] = 0;
            queue.push({0, goal * 24 + die});
        }
    while (!queue.empty() && queue.top().second != start * 24) {
        auto [known, from] = queue.top();
        queue.pop();
        if (known > distance[from]) continue;
        int at = from / 24, die = from % 24;
        for (int way = 0; way < 4; way++) {
            int cell = at + step[way], lying = next[die][way], state = cell * 24 + lying;
            if (cells[cell] == '#' || dice[lying][0] == 6 || distance[state] <= known + price(die)) continue;
            distance[state] = known + price(die);
            queue.push({distance[state], state});
        }
    }

    const int64_t total = distance[start * 24];
    if (total == far) {
        std::cout << "maze: -1\n";
        return 0;
    }
    std::string route;
    for (int at = start, die = 0; distance[at * 24 + die] > 0;)
        for (int way = 0; way < 4; way++) {
            int cell = at + step[way], lying = next[die][way];
            if (distance[cell * 24 + lying] + price(lying) != distance[at * 24 + die]) continue;
            route += {' ', "NESW"[way]};
            at = cell, die = lying;
            break;
        }
    std::cout << "maze: " << route.size() / 2 << route << " cost " << (total >> 32) << '\n';
}
