#include <chrono>
#include <iostream>
#include <string>
#include <thread>

int main() {
    std::string line;
    while (std::cout << "move? ", std::cin >> line) {
        if (line == "nap") std::this_thread::sleep_for(std::chrono::milliseconds(200));
        if (line == "crash") line.at(99);
        if (line == "quit") return 3;
        std::cout << "got " << line << "\n";
    }
    std::cout << "bye\n";
}
