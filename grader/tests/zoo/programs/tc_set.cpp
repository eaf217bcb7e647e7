// Synthetic submission: keeps the marks in a set, and plays the rightmost free position.
#include <iomanip>
#include <iostream>
#include <random>
#include <set>
#include <string>

static std::set<int> marks;
static int length;

static void show() {
    for (int i = 1; i <= length; ++i) std::cout << std::setw(2) << (marks.count(i) ? 'X' : '_') << ' ';
    std::cout << '\n';
    for (int i = 1; i <= length; ++i) std::cout << std::setw(2) << i << ' ';
    std::cout << "\n\n";
}

static bool finished() {
    for (int m : marks)
        if (marks.count(m + 1) && marks.count(m + 2)) return true;
    return false;
}

static int ask() {
    for (std::string text; std::cout << "Zadaj tah: ", std::getline(std::cin, text);) {
        try {
            int position = std::stoi(text);
            if (position < 1 || position > length) std::cerr << "Mimo hracieho planu!\n";
            else if (marks.count(position)) std::cerr << "Policko " << position << " je obsadene!\n";
            else return position;
        } catch (const std::exception &) {
            std::cerr << "To nie je cislo!\n";
        }
    }
    std::exit(0);
}

int main(int argc, char **argv) {
    if (argc < 3) return 1;
    length = std::stoi(argv[1]);
    std::string starter = argv[2];
    bool human = starter == "0" ? std::random_device{}() % 2 : starter == "h";
    for (show(); !finished(); human = !human) {
        std::cout << "Na tahu: " << (human ? "hrac" : "pocitac") << '\n';
        int position = human ? ask() : length;
        while (marks.count(position)) --position;
        if (!human) std::cout << "Zahral poziciu: " << position << '\n';
        marks.insert(position);
        show();
    }
    std::cout << (human ? "Prehral si!" : "Vyhral si!") << std::endl;
}
