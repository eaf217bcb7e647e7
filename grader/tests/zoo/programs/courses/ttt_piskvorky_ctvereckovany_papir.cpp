// Piskvorky 5x5 na ctyri vitezne, pro dva hrace
#include <cctype>
#include <iostream>
#include <string>
using namespace std;

const int N = 5;
const int VITEZNYCH = 4;
char papir[N][N];

void vypis() {
    cout << "\n     A   B   C   D   E\n";
    cout << "   ┌───┬───┬───┬───┬───┐\n";
    for (int r = 0; r < N; r++) {
        cout << " " << r + 1 << " │";
        for (int s = 0; s < N; s++) cout << " " << papir[r][s] << " │";
        cout << "\n";
        if (r < N - 1) cout << "   ├───┼───┼───┼───┼───┤\n";
    }
    cout << "   └───┴───┴───┴───┴───┘\n";
}

bool rada(int r, int s, int dr, int ds, char znak) {
    for (int i = 0; i < VITEZNYCH; i++) {
        int y = r + i * dr, x = s + i * ds;
        if (y >= N || x < 0 || x >= N) return false;
        if (papir[y][x] != znak) return false;
    }
    return true;
}

bool vyhra(char znak) {
    for (int r = 0; r < N; r++)
        for (int s = 0; s < N; s++)
            if (rada(r, s, 0, 1, znak) || rada(r, s, 1, 0, znak) ||
                rada(r, s, 1, 1, znak) || rada(r, s, 1, -1, znak))
                return true;
    return false;
}

int main() {
    for (auto &radek : papir)
        for (char &p : radek) p = ' ';
    cout << "PISKVORKY - spoj ctyri sve znaky\n";
    vypis();
    int tahu = 0;
    while (tahu < N * N) {
        char znak = tahu % 2 == 0 ? 'x' : 'o';
        string kdo = znak == 'x' ? "krizek" : "kolecko";
        string vstup;
        cout << "Hraje " << kdo << ", zadej pole (napr. B3): " << flush;
        if (!getline(cin, vstup)) return 0;
        if (vstup.size() != 2) {
            cout << "Nespravny vstup.\n";
            continue;
        }
        int s = toupper((unsigned char)vstup[0]) - 'A';
        int r = vstup[1] - '1';
        if (r < 0 || r >= N || s < 0 || s >= N) {
            cout << "To je mimo hraci plochu.\n";
            continue;
        }
        if (papir[r][s] != ' ') {
            cout << "Pole je obsazene.\n";
            continue;
        }
        papir[r][s] = znak;
        tahu++;
        vypis();
        if (vyhra(znak)) {
            cout << "Konec hry, vitezi " << kdo << "!\n";
            return 0;
        }
    }
    cout << "Konec hry, nerozhodne.\n";
    return 0;
}
