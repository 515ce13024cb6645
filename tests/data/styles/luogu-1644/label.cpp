#include <array>
#include <iostream>

// 把前两列拼成一个向量，往右走一列就是乘一次矩阵
template <typename T, int K>
struct Matrix {
    std::array<std::array<T, K>, K> e{};
    std::array<T, K> operator*(const std::array<T, K> &v) const {
        std::array<T, K> w{};
        for (int i = 0; i < K; i++)
            for (int j = 0; j < K; j++) w[i] += e[i][j] * v[j];
        return w;
    }
};

int main() {
    constexpr int H = 19;
    int n, m;
    std::cin >> n >> m;
    Matrix<long long, 2 * H> A;
    for (int i = 0; i <= n; i++) {
        A.e[H + i][i] = 1;
        for (int j = 0; j <= n; j++) {
            A.e[i][j] = (i - j) * (i - j) == 4;
            A.e[i][H + j] = (i - j) * (i - j) == 1;
        }
    }
    std::array<long long, 2 * H> v{{1}};
    while (m--) v = A * v;
    std::cout << "ans=" << v[n] << std::endl;
}
