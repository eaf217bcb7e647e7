// Synthetic submission: a four-ply search, ties broken at random.
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

struct Game {
    int height, width;
    vector<string> stacks;

    char at(int x, int y) const {
        if (x < 0 || x >= width || y < 0 || y >= (int)stacks[x].size()) return ' ';
        return stacks[x][y];
    }
    bool open(int x) const { return x >= 0 && x < width && (int)stacks[x].size() < height; }
    bool full() const {
        for (int x = 0; x < width; x++)
            if (open(x)) return false;
        return true;
    }
    bool won(int x) const {
        static const int steps[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
        int y = stacks[x].size() - 1;
        for (auto &s : steps) {
            int streak = 0;
            for (int k = -3; k <= 3; k++) {
                streak = at(x + k * s[0], y + k * s[1]) == at(x, y) ? streak + 1 : 0;
                if (streak == 4) return true;
            }
        }
        return false;
    }
    void print() const {
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) cout << at(x, y) << ' ';
            cout << '\n';
        }
        for (int x = 0; x < width; x++) cout << "- ";
        cout << '\n';
        for (int x = 0; x < width; x++) cout << x << ' ';
        cout << "\n\n";
    }
    // The worth of column x to its player; a reply worth `enough` refutes it.
    int worth(int x, char who, int depth, int enough) {
        stacks[x].push_back(who);
        int value = 0;
        if (won(x)) {
            value = depth;
        } else if (depth > 1 && !full()) {
            int best = -9;
            for (int reply = 0; reply < width && best < enough; reply++)
                if (open(reply)) best = max(best, worth(reply, 'X' + 'O' - who, depth - 1, -best));
            value = -best;
        }
        stacks[x].pop_back();
        return value;
    }
    int choose() {
        static mt19937 generator{random_device{}()};
        vector<int> ties;
        int best = -9;
        for (int x = 0; x < width; x++) {
            if (!open(x)) continue;
            int value = worth(x, 'O', 4, 1 - best);
            if (value > best) best = value, ties.clear();
            if (value == best) ties.push_back(x);
        }
        return ties[generator() % ties.size()];
    }
};

int main(int argc, char **argv) {
    if (argc != 4) return 1;
    Game game{stoi(argv[1]), stoi(argv[2]), {}};
    game.stacks.resize(game.width);
    bool human = string(argv[3]) == "h";
    while (!game.full()) {
        int x;
        if (human) {
            cout << "Na tahu je hrac\nDo jakeho sloupce chces hrat? (do 0 do " << game.width - 1 << ")? ";
            string text;
            if (!getline(cin, text)) return 0;
            if (!(istringstream(text) >> x) || !game.open(x)) {
                cerr << "Tam hrat nejde, zkus to znovu.\n";
                game.print();
                continue;
            }
        } else {
            x = game.choose();
            cout << "Na tahu je pocitac\nPocitac hraje do sloupce cislo " << x << endl;
        }
        game.stacks[x].push_back(human ? 'X' : 'O');
        game.print();
        if (game.won(x)) {
            cout << (human ? "Vyhral jsi!" : "Prohral jsi!") << endl;
            return 0;
        }
        human = !human;
    }
    cout << "Remiza!" << endl;
}
