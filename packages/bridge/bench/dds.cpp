// Reads deals in PBN's notation, one to a line, and prints the CPU milliseconds that DDS takes for their tables.
#include <cstdio>
#include <cstring>
#include <ctime>
#include <dds/dll.h>

int main() {
  SetResources(0, 1);
  ddTableDealPBN deal;
  ddTableResults table;
  std::clock_t start = std::clock();
  while (std::fgets(deal.cards, sizeof deal.cards, stdin)) {
    deal.cards[std::strcspn(deal.cards, "\n")] = 0;
    if (CalcDDtablePBN(deal, &table) != RETURN_NO_FAULT) return 1;
  }
  std::printf("%f\n", 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC);
}
