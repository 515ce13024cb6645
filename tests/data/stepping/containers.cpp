// The library's containers, with items of every alignment.
#include <bits/stdc++.h>
using namespace std;

struct Cell { char mark; long long cost; };

queue<pair<int, int>> waiting;
stack<char> opened;
deque<long long> both;
priority_queue<int> largest;
priority_queue<short, vector<short>, greater<short>> least;
set<char> letters;
set<short> shorts;
multiset<long long> longs;
map<char, char> twins;
map<string, int> counts;
map<int, Cell> cells;
unordered_map<int, long long> hashed;
bitset<40> bits;

int main() {
    list<int> chain;
    deque<int> many(1030);
    pair<int, char> last = {0, 'a'};
    tuple<char, long long, int> three = make_tuple('t', 5000000000LL, 3);
    iota(many.begin(), many.end(), 0);
    many.erase(many.begin(), many.end() - 9);
    for (int i = 0; i < 7; i++) {
        int k = i * 5 % 7;
        waiting.push({k, -i});
        opened.push('a' + k);
        i % 2 ? both.push_back(k * 3000000000LL) : both.push_front(k);
        largest.push(k);
        least.push(k);
        letters.insert('a' + k);
        shorts.insert(-k);
        longs.insert(k / 2 * 3000000000LL);
        twins['a' + k] = 'A' + i;
        counts[string(k % 3 * 6 + 1, 'w')]++;
        cells[k] = {'c', i * 3000000000LL};
        hashed[k] += i;
        bits.flip(k * 6);
        chain.push_front(k);
        last.first = k;
    }
    while (waiting.size() > 4) {
        waiting.pop();
        opened.pop();
        both.pop_front();
        largest.pop();
        least.pop();
        shorts.erase(shorts.begin());
        many.pop_front();
    }
    return 0;
}
