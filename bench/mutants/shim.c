/* Preloaded into a C mutant: scripts rand(), and marks each read in the output. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>

static char *script;

__attribute__((constructor)) static void start(void) {
    /* CPU time, so that a loaded machine cannot turn a slow game into a hang. */
    struct itimerval spin = {.it_value = {.tv_usec = 200000}};
    setitimer(ITIMER_PROF, &spin, NULL);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1 << 21, 1 << 21});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    script = getenv("ORACLE_SCRIPT");
    srand48(atol(getenv("ORACLE_SEED")));
}

int rand(void) {
    return *script ? (int)strtol(script, &script, 10) : (int)lrand48();
}

ssize_t getline(char **text, size_t *capacity, FILE *stream) {
    ssize_t length = getdelim(text, capacity, '\n', stream);
    if (length < 0) {
        printf("\n<end of input>\n");
        exit(0);
    }
    printf("\n<read>%s", *text);
    return length;
}
