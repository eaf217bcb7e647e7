/* Linked into the zoo's C programs in place of srand, so that a check's seed fixes their moves.
   SEEDS is how many different seeds the program gets. */
#include <stdlib.h>

void __real_srand(unsigned seed);

void __wrap_srand(unsigned own) {
    (void)own;
    __real_srand((unsigned)(strtoul(getenv("GRADER_SEED"), NULL, 10) % SEEDS));
}
