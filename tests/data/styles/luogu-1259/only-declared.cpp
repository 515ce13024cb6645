#include <iostream>
#include <map>

class Game
{
public:
    void setUp(int pairs);
    void play();

private:
    void carry(int cell);
    void display();
    std::map<int, char> stoneAt;
    int size, vacant;
};

void setUp(int pairs, std::map<int, char> &stoneAt)
{
    for (int cell = 1; cell <= 2 * pairs + 2; cell++)
        stoneAt[cell] = cell > 2 * pairs ? '-' : cell > pairs ? '*' : 'o';
}
void Game::display()
{
    for (const auto &entry : stoneAt) std::cout << entry.second;
    std::cout << "\n";
}
void Game::carry(int cell)
{
    display();
    std::swap(stoneAt[cell], stoneAt[vacant]);
    std::swap(stoneAt[cell + 1], stoneAt[vacant + 1]);
    vacant = cell;
}
void Game::play()
{
    for (vacant = stoneAt.size() - 1, size = vacant / 2; size != 4; size--) carry(size), carry(2 * size - 1);
    carry(4), carry(8), carry(2), carry(7), carry(1), display();
}
int main()
{
    Game game;
    int pairs;
    std::cin >> pairs;
    game.setUp(pairs);
    game.play();
}
