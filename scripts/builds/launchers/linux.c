/* A program and not a script, because file managers open a double-clicked script in an editor. */

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "words.h"

int main(int count, char **given) {
    static char python[PATH_MAX + 64];
    char **arguments = calloc(count + 5, sizeof *arguments);
    if (arguments && readlink("/proc/self/exe", python, PATH_MAX) > 0) {
        strcpy(strrchr(python, '/'), "/runtime/bin/python");
        char *first[] = {python, "-I", "-B", "-m", "deckdice.desktop"};
        memcpy(arguments, first, sizeof first);
        memcpy(arguments + 5, given + 1, (count - 1) * sizeof *given);
        execv(python, arguments);
    }
    fputs(INCOMPLETE "\n", stderr);
    execlp("zenity", "zenity", "--info", "--no-markup", "--title", TITLE, "--text", INCOMPLETE, NULL);
    execlp("kdialog", "kdialog", "--title", TITLE, "--msgbox", INCOMPLETE, NULL);
    execlp("xmessage", "xmessage", "-center", INCOMPLETE, NULL);
    return 1;
}
