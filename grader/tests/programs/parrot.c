#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(void) {
    char line[100];
    while (printf("move? "), scanf("%99s", line) == 1) {
        if (!strcmp(line, "nap")) usleep(200000);
        if (!strcmp(line, "crash")) *(volatile int *)0 = 1;
        if (!strcmp(line, "quit")) return 3;
        printf("got %s\n", line);
    }
    puts("bye");
}
