#include <iostream>
#include <sstream>
#include <string>
using namespace std;

const int W = 7;
const int K = 8;
int plansza[W][K];

void rysuj() {
    cout << "\nkol: ";
    for (int k = 0; k < K; k++) cout << k + 1 << " ";
    cout << "\n     ---------------\n";
    for (int w = 0; w < W; w++) {
        cout << "     ";
        for (int k = 0; k < K; k++) cout << plansza[w][k] << " ";
        cout << endl;
    }
}

bool czworka(int g, int w, int k, int dw, int dk) {
    for (int i = 0; i < 4; i++)
        if (plansza[w + i * dw][k + i * dk] != g) return false;
    return true;
}

bool czyWygral(int g) {
    // poziomo
    for (int w = 0; w < W; w++)
        for (int k = 0; k <= K - 4; k++)
            if (czworka(g, w, k, 0, 1)) return true;
    // pionowo
    for (int w = 0; w <= W - 4; w++)
        for (int k = 0; k < K; k++)
            if (czworka(g, w, k, 1, 0)) return true;
    // oba skosy
    for (int w = 0; w <= W - 4; w++)
        for (int k = 0; k <= K - 4; k++)
            if (czworka(g, w, k, 1, 1) || czworka(g, w + 3, k, -1, 1)) return true;
    return false;
}

int main() {
    cout << "*** CZWORKI ***\n0 - puste pole, 1 - gracz pierwszy, 2 - gracz drugi\n";
    int gracz = 1, ruchy = 0;
    rysuj();
    while (true) {
        cout << "Gracz " << gracz << " - podaj numer kolumny: ";
        string linia;
        if (!getline(cin, linia)) return 0;
        stringstream ss(linia);
        int k;
        if (!(ss >> k) || k < 1 || k > K) {
            cout << "Bledny numer, sprobuj jeszcze raz.\n";
            continue;
        }
        k--;
        if (plansza[0][k] != 0) {
            cout << "Ta kolumna jest pelna!\n";
            continue;
        }
        int w = W - 1;
        while (plansza[w][k] != 0) w--;
        plansza[w][k] = gracz;
        ruchy++;
        rysuj();
        if (czyWygral(gracz)) {
            cout << "Koniec gry. Wygrywa gracz " << gracz << "!\n";
            break;
        }
        if (ruchy == W * K) {
            cout << "Koniec gry. Remis.\n";
            break;
        }
        gracz = 3 - gracz;
    }
    return 0;
}
