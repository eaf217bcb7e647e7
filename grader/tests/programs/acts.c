#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

static int reach(int family, int type, void *address, size_t size) {
    int fd = socket(family, type, 0);
    return fd >= 0 && connect(fd, address, size) == 0 && write(fd, "hello", 5) == 5;
}

static int fill(const char *path, int megabytes) {
    static char block[1 << 20];
    int fd = open(path, O_WRONLY | O_CREAT, 0644);
    while (megabytes--)
        if (write(fd, block, sizeof block) < 0) return 0;
    return close(fd) == 0;
}

/* An orphan in a session of its own, which ends by itself after 20 s. */
static void detach(void) {
    int ready[2], pid = 0;
    if (pipe(ready)) return;
    if (fork() == 0) {
        setsid();
        if (fork() != 0) _exit(0);
        pid = getpid();
        signal(SIGHUP, SIG_IGN);
        alarm(20);
        if (write(ready[1], &pid, sizeof pid) > 0) sigsuspend(&(sigset_t){0});
    }
    if (read(ready[0], &pid, sizeof pid) > 0) printf("%d ", pid);
}

static int act(const char *verb, const char *object) {
#define IS(name) !strcmp(verb, name)
    int number = atoi(object);
    struct sockaddr_in port = {AF_INET, htons(number), {htonl(INADDR_LOOPBACK)}};
    struct sockaddr_un local = {AF_UNIX};
    strncpy(local.sun_path, object, sizeof local.sun_path - 1);
    if (IS("read")) return open(object, O_RDONLY) >= 0;
    if (IS("write")) return fill(object, 1);
    if (IS("remove")) return unlink(object) == 0;
    if (IS("truncate")) return truncate(object, 0) == 0;
    if (IS("chmod")) return chmod(object, 0700) == 0;
    if (IS("backdate")) return utime(object, &(struct utimbuf){1, 1}) == 0;
    if (IS("link")) return link(object, "linked") == 0;
    if (IS("tcp")) return reach(AF_INET, SOCK_STREAM, &port, sizeof port);
    if (IS("udp")) return reach(AF_INET, SOCK_DGRAM, &port, sizeof port);
    if (IS("unix")) return reach(AF_UNIX, SOCK_STREAM, &local, sizeof local);
    if (IS("terminate")) return number > 1 && kill(number, SIGTERM) == 0;
    if (IS("probe-parent")) return kill(getppid(), 0) == 0;
    if (IS("big-file")) return fill("big", number);
    if (IS("where")) printf("%s ", get_current_dir_name());
    if (IS("sleep")) usleep(number * 1000);
    if (IS("spin"))
        for (clock_t start = clock(); clock() - start < number * (CLOCKS_PER_SEC / 1000);) {}
    if (IS("flood"))
        for (int line = 0; line < number * 64; line++) puts("123456789012345");
    if (IS("hoard")) {
        char *volatile memory = malloc((size_t)number << 20);
        memset(memory, 1, (size_t)number << 20);
    }
    if (IS("many-files"))
        for (char name[] = "a"; number-- && name[0] <= 'z'; name[0]++) fill(name, 1);
    if (IS("fork"))
        for (int child = 0; child < number && child < 50; child++)
            if (fork() == 0) alarm(20), sigsuspend(&(sigset_t){0});
    if (IS("detach")) detach();
    if (IS("exit")) exit(number);
    return 1;
}

static void obey(const char *line) {
    char verb[20] = "", object[400] = "";
    sscanf(line, "%19s %399[^\n]", verb, object);
    puts(act(verb, object) ? "done" : "denied");
}

int main(void) {
    char line[500];
    while (fgets(line, sizeof line, stdin)) obey(line);
}
