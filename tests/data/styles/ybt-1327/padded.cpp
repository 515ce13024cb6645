#include <algorithm>
#include <iomanip>
#include <iostream>
#include <string>

template <class Visit>
void eachMove(int n, Visit visit) {
    static const int ending[] = {4, 8, 2, 7, 1};
    const int opening = 2 * (n - 4);
    for (int step = 0; step < opening + 5; ++step) {
        if (step >= opening) visit(step + 1, ending[step - opening]);
        else if (step & 1) visit(step + 1, 2 * n - step);
        else visit(step + 1, n - step / 2);
    }
}

int main() {
    std::string line;
    std::getline(std::cin, line);
    const int n = std::stoi(line);
    line.assign(n, 'o').append(n, '*').append(2, '-');
    std::cout << "step 0:" << line << '\n';
    eachMove(n, [&line](int step, int cell) {
        const auto pair = line.begin() + cell - 1;
        std::copy_n(pair, 2, std::find(line.begin(), line.end(), '-'));
        std::fill_n(pair, 2, '-');
        std::cout << "step" << std::setw(2) << step << ':' << line << '\n';
    });
}
