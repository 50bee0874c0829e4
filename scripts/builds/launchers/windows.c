/* Runs Python in this process, so that the firewall and the taskbar say "Deck & Dice" and not "Python". */

#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#include "words.h"

#define LONGEST_PATH 32768
#define UNEXPLAINED 1 /* Python's status when it could not get as far as a window */

static int explain(void) {
    MessageBoxW(NULL, L"" INCOMPLETE, L"" TITLE, MB_ICONINFORMATION);
    return UNEXPLAINED;
}

int wmain(int count, wchar_t **given) {
    static wchar_t path[LONGEST_PATH + 64];
    if (!GetModuleFileNameW(NULL, path, LONGEST_PATH)) return explain();
    wcscpy(wcsrchr(path, L'\\'), L"\\runtime");
    AddDllDirectory(path);
    wcscat(path, L"\\" PYTHON_DLL);
    HMODULE python = LoadLibraryExW(path, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    int (*run)(int, wchar_t **) = python ? (void *)GetProcAddress(python, "Py_Main") : NULL;
    wchar_t **arguments = calloc(count + 5, sizeof *arguments);
    if (!run || !arguments) return explain();

    wchar_t *first[] = {given[0], L"-I", L"-B", L"-m", L"deckdice.desktop"};
    memcpy(arguments, first, sizeof first);
    memcpy(arguments + 5, given + 1, (count - 1) * sizeof *given);
    int status = run(count + 4, arguments);
    return status == UNEXPLAINED ? explain() : status;
}
